#include "mines/format/formats.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/format/avf.h"
#include "mines/format/evf.h"
#include "mines/format/mbf.h"
#include "mines/format/mine_text.h"
#include "mines/format/mvf.h"
#include "mines/format/rawvf.h"
#include "mines/format/rmv.h"
#include "mines/format/sweep_text.h"
#include "store/file/encoding.h"
#include "store/file/replace.h"

#define BLANKS " \t\r\n"

/* Bytes for each click of a game that is saved: its text, a copy of that and the game read back. */
enum { SAVING_BYTES = 192 };

static bool read_sweep(const char *text, const char *name, struct mines_replay *replay,
                       struct error *error)
{
    return sweep_text_read(text, name, replay, error) == SWEEP_READ;
}

static bool recognise_mine(const char *text)
{
    text += strspn(text, BLANKS);
    return isdigit((unsigned char)*text) &&
           tolower((unsigned char)text[strspn(text, "0123456789 \t")]) == 'x';
}

static bool read_mine(const char *text, const char *name, struct mines_replay *replay,
                      struct error *error)
{
    struct mines_position board;

    if (!mine_text_parse(name, text, &board, error))
        return false;
    mines_session_load(&replay->session, &board, (struct mines_rules){ 0 });
    mines_position_free(&board);
    replay->bare = true;
    return true;
}

static void write_mine(const struct mines_replay *replay, struct buffer *out)
{
    mine_text_write(&replay->session.start, out);
}

/* A binary format has `read_bytes`; a text has `recognise` and `read_text`. */
static const struct format {
    const char *extension;
    bool (*read_bytes)(struct bytes *in, struct mines_replay *replay);
    bool (*recognise)(const char *text);
    bool (*read_text)(const char *text, const char *name, struct mines_replay *replay,
                      struct error *error);
    void (*write)(const struct mines_replay *replay, struct buffer *out);
} formats[] = {
    { SWEEP_EXTENSION, NULL, sweep_text_recognise, read_sweep, sweep_text_write },
    { ".mine", NULL, recognise_mine, read_mine, write_mine },
    { ".rawvf", NULL, rawvf_recognise, rawvf_read, rawvf_write },
    { ".rmv", rmv_read, NULL, NULL, NULL },
    { ".mbf", mbf_read, mbf_recognise_hex, mbf_read_hex, mbf_write },
    { ".abf", mbf_read, NULL, NULL, mbf_write },
    { ".avf", avf_read, NULL, NULL, NULL },
    { ".evf", evf_read, NULL, NULL, evf_write },
    { ".mvf", mvf_read, NULL, NULL, NULL },
};

#define IS_GOMOKU N_("is a game of Gomoku, not Minesweeper; `sweepstone gomoku FILE` opens it")

/* Formats that are recognised, by their extension or a mark near the start, but not read. */
static const struct unsupported {
    const char *extension, *mark, *reason;
} unsupported_formats[] = {
    { ".gomoku", "sweepstone-gomoku", IS_GOMOKU },
    { ".psq", "Piskvorky", IS_GOMOKU },
    { ".sgf", "(;", IS_GOMOKU },
};

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');

    return dot && strcasecmp(dot, extension) == 0;
}

static const struct format *format_named(const char *path)
{
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (has_extension(path, formats[i].extension))
            return &formats[i];
    return NULL;
}

/* The first line that is neither blank nor a comment. */
static const char *first_words(const char *text)
{
    for (text += strspn(text, BLANKS); *text == '#'; text += strspn(text, BLANKS))
        text += strcspn(text, "\r\n");
    return text;
}

/* Finds an unsupported format by its mark if `text` is given, and else by its extension. */
static const struct unsupported *find_unsupported(const char *path, const char *text)
{
    for (const struct unsupported *row = unsupported_formats;
         row < unsupported_formats + COUNT_OF(unsupported_formats); row++)
        if (text ? row->mark && strncasecmp(first_words(text), row->mark, strlen(row->mark)) == 0
                 : has_extension(path, row->extension))
            return row;
    return NULL;
}

/*
 * Most binary formats have no signature, so each reader is tried. If all fail, *blamed tells
 * whether `error` has been set: by the reader that the extension names, or else one that recognised
 * it.
 */
static bool read_binary(const struct buffer *content, const char *path, struct mines_replay *replay,
                        bool *blamed, struct error *error)
{
    const struct format *named = format_named(path);

    for (const struct format *row = formats; row < formats + COUNT_OF(formats); row++) {
        struct bytes in = { .content = content };

        if (!row->read_bytes)
            continue;
        if (row->read_bytes(&in, replay))
            return true;
        mines_replay_free(replay);
        if (row == named || (in.recognised && !*blamed)) {
            error_at(error, path, 0, "%s", in.reason.text);
            *blamed = true;
        }
    }
    return false;
}

static const struct format *recognise_text(const char *text)
{
    for (int i = 0; i < COUNT_OF(formats); i++)
        if (formats[i].recognise && formats[i].recognise(text))
            return &formats[i];
    return NULL;
}

/* Fills an empty replay, which is to be freed even on failure. Text is decoded in place. */
static bool read_content(struct buffer *content, const char *path, struct mines_replay *replay,
                         struct error *error)
{
    bool blamed = false;
    struct error not_text;

    if (content->length == 0)
        return error_at(error, path, 0, _("is empty"));
    if (read_binary(content, path, replay, &blamed, error))
        return true;

    const bool is_text = encoding_decode(content, path, NULL, &not_text);
    const char *text = buffer_text(content);
    const struct unsupported *unsupported = find_unsupported(path, text);
    const struct format *format = is_text && !unsupported ? recognise_text(text) : NULL;
    if (format)
        return format->read_text(text, path, replay, error);
    if (!unsupported)
        unsupported = find_unsupported(path, NULL);
    if (unsupported)
        return error_at(error, path, 0, "%s", _(unsupported->reason));
    if (blamed)
        return false;
    format = format_named(path);
    if (format && format->read_text)
        return is_text ? format->read_text(text, path, replay, error)
                       : error_set(error, "%s", not_text.text);
    return error_at(error, path, 0,
                    _("is not a board or a replay in a supported format: .sweep, .mine, MBF, "
                      "RAWVF, AVF, EVF, MVF or RMV; nor a game of Gomoku: .gomoku, SGF, .psq or a "
                      "list of moves"));
}

bool formats_load(const char *path, struct mines_replay *replay, struct error *error)
{
    struct buffer content = { 0 };
    struct mines_replay candidate = { 0 };
    const bool valid = file_read(path, REPLAY_FILE_MAX, &content, error) &&
                       read_content(&content, path, &candidate, error);

    buffer_free(&content);
    mines_replay_free(valid ? replay : &candidate);
    if (valid)
        *replay = candidate;
    return valid;
}

bool formats_load_board(const char *path, struct mines_position *board, struct error *error)
{
    struct mines_replay replay = { 0 };

    if (!formats_load(path, &replay, error))
        return false;

    const bool laid = replay.session.start.field.laid;
    if (laid)
        *board = mines_position_copy(&replay.session.start);
    mines_replay_free(&replay);
    return laid || error_at(error, path, 0, _("has no board: its mines are not laid yet"));
}

bool formats_check_extension(const char *path, struct error *error)
{
    const struct format *format = format_named(path);

    return (format && format->write) ||
           error_at(error, path, 0, _("the extension must be %s"), _(FORMATS_WRITTEN));
}

/* A question mark counts as a plain cover, since EVF has none. */
static bool same_covers(const struct mines_game *a, const struct mines_game *b)
{
    for (int cell = 0; cell < mines_size_cells(a->size); cell++)
        if (a->position.cover[cell] != b->position.cover[cell] &&
            !(mines_game_can_open(a, cell) && mines_game_can_open(b, cell)))
            return false;
    return true;
}

/* What a format lost of a game, as it can if it has only the classic rules; NULL if nothing. */
static const char *difference(const struct mines_session *was, const struct mines_session *back)
{
    const size_t cells = (size_t)mines_size_cells(was->game.size);

    if (memcmp(was->start.cover, back->start.cover, cells) != 0)
        return _(
            "this format cannot hold a board that starts with open or marked cells; use .sweep");
    if (was->game.state == back->game.state && same_covers(&was->game, &back->game))
        return NULL;
    return was->game.rules.flood == FLOOD_4
               ? _("this format cannot hold this game, played with flood = 4; use .sweep")
               : _("this format cannot hold this game, played with win = flags; use .sweep");
}

static bool check_reads_back(const struct mines_replay *replay, const struct buffer *content,
                             const char *path, struct error *error)
{
    struct mines_replay back = { 0 };
    struct buffer copy = { 0 };
    bool same = false;

    if (content->length > REPLAY_FILE_MAX)
        return error_at(error, path, 0, _("would be too large: the limit is %d MiB"),
                        REPLAY_FILE_MAX >> 20);
    buffer_add(&copy, content->data, content->length);
    if (read_content(&copy, path, &back, error)) {
        const char *lost = back.bare ? NULL : difference(&replay->session, &back.session);

        same = !lost || error_at(error, path, 0, "%s", lost);
    }
    buffer_free(&copy);
    mines_replay_free(&back);
    return same;
}

static bool check_room_to_save(const struct mines_session *session, const char *path,
                               struct error *error)
{
    const int clicks = session->step_count + session->off_board_left + session->off_board_right;

    return memory_has_room((size_t)clicks * SAVING_BYTES) ||
           error_at(error, path, 0, _("would be too large for the memory that is free"));
}

bool formats_save(const struct mines_replay *replay, const char *path, struct error *error)
{
    const struct format *format = format_named(path);
    struct buffer content = { 0 };

    if (!format || !format->write)
        return formats_check_extension(path, error);
    if (!replay->session.start.field.laid && format->write != sweep_text_write)
        return error_at(error, path, 0, _("there is no board to write until a cell is opened"));
    if (format->write == evf_write && mines_replay_time(replay) > EVF_TIME_MAX)
        return error_at(error, path, 0, _("this format cannot hold a game of over 49 days"));
    if (format->write != write_mine && format->write != mbf_write &&
        !check_room_to_save(&replay->session, path, error))
        return false;
    format->write(replay, &content);

    const bool saved =
        check_reads_back(replay, &content, path, error) && replace_file(path, &content, error);
    buffer_free(&content);
    return saved;
}
