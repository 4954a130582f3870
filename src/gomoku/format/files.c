#include "gomoku/format/files.h"

#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "gomoku/format/move_list.h"
#include "gomoku/format/psq.h"
#include "gomoku/format/sgf.h"
#include "gomoku/study/line.h"
#include "store/file/encoding.h"
#include "store/file/file.h"
#include "store/file/replace.h"

static bool read_own(const char *text, const char *name, enum gomoku_rule usual,
                     struct gomoku_games *games, struct error *error)
{
    struct gomoku_session session;
    struct gomoku_record record;

    (void)usual;
    if (!gomoku_text_read(text, name, &session, error))
        return false;
    gomoku_record_from_session(&record, &session);
    gomoku_games_add(games, &record);
    return true;
}

static bool write_own(const struct gomoku_record *record, struct buffer *out, struct error *error)
{
    struct gomoku_session session;

    if (!gomoku_record_to_session(record, tree_line_end(record, TREE_ROOT), &session, error))
        return false;
    gomoku_text_write(&session, 0, out);
    return true;
}

static bool write_sgf(const struct gomoku_record *record, struct buffer *out, struct error *error)
{
    (void)error;
    sgf_write(record, out);
    return true;
}

static bool write_moves(const struct gomoku_record *record, struct buffer *out, struct error *error)
{
    if (!move_list_write(record, tree_line_end(record, TREE_ROOT), out, error))
        return false;
    buffer_add_char(out, '\n');
    return true;
}

enum { FORMAT_OWN, FORMAT_PSQ, FORMAT_SGF, FORMAT_MOVES, FORMAT_COUNT };

/* In the order in which they are recognised. */
static const struct format {
    const char *extension;
    size_t limit; /* bytes */
    bool (*recognise)(const char *text);
    bool (*read)(const char *text, const char *name, enum gomoku_rule usual,
                 struct gomoku_games *games, struct error *error);
    bool (*write)(const struct gomoku_record *record, struct buffer *out, struct error *error);
} formats[FORMAT_COUNT] = {
    { GOMOKU_EXTENSION, GOMOKU_FILE_MAX, gomoku_text_recognise, read_own, write_own },
    { PSQ_EXTENSION, GOMOKU_FILE_MAX, psq_recognise, psq_read, psq_write },
    { SGF_EXTENSION, SGF_FILE_MAX, sgf_recognise, sgf_read, write_sgf },
    { MOVE_LIST_EXTENSION, GOMOKU_FILE_MAX, move_list_recognise, move_list_read, write_moves },
};

/* From the last dot of the file's own name, unless that starts the name; else NULL. */
static const char *extension_of(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;

    return *name ? strrchr(name + 1, '.') : NULL;
}

static const struct format *format_named(const char *path)
{
    const char *dot = strrchr(path, '.');

    for (int i = 0; dot && i < FORMAT_COUNT; i++)
        if (strcasecmp(dot, formats[i].extension) == 0)
            return &formats[i];
    return NULL;
}

static const struct format *format_of_text(const char *text)
{
    for (int i = 0; i < FORMAT_COUNT; i++)
        if (formats[i].recognise(text))
            return &formats[i];
    return NULL;
}

/* Appends `text` without what a terminal's colours add to it: ESC [ 1;31 m, ESC [ K and ESC ( B. */
static void add_uncoloured(struct buffer *out, const char *text)
{
    for (const char *escape; (escape = strchr(text, '\033'));) {
        const char *end = escape[1] == '[' ? escape + 2 + strspn(escape + 2, "0123456789;:") : NULL;

        if (strncmp(escape, "\033(B", 3) == 0)
            end = escape + 2;
        else if (end && *end != 'm' && *end != 'K')
            end = NULL;
        buffer_add(out, text, (size_t)(escape - text) + !end);
        text = (end ? end : escape) + 1;
    }
    buffer_add_text(out, text);
}

/* A .txt file may hold anything, so only its content counts. */
bool gomoku_format_recognise(const char *path)
{
    const struct format *named = format_named(path);
    struct buffer text = { 0 }, plain = { 0 };

    if (named && named != &formats[FORMAT_MOVES])
        return true;
    if (file_read_text(path, SGF_FILE_MAX, &text, NULL))
        add_uncoloured(&plain, buffer_text(&text));

    const bool found = format_of_text(buffer_text(&plain)) != NULL;

    buffer_free(&text);
    buffer_free(&plain);
    return found;
}

static bool parse(const char *text, const char *name, enum gomoku_rule usual,
                  struct gomoku_games *games, struct error *error)
{
    const struct format *format = format_of_text(text);

    if (!format)
        format = format_named(name);
    if (!format)
        return error_at(error, name, 0,
                        _("is not a saved game of Gomoku, SGF, a .psq record or a list of moves"));
    if (strlen(text) > format->limit)
        return error_at(error, name, 0, _("is too large: the limit is %zu MiB"),
                        format->limit >> 20);
    return format->read(text, name, usual, games, error);
}

bool gomoku_games_parse(const char *text, const char *name, enum gomoku_rule usual,
                        struct gomoku_games *games, struct error *error)
{
    struct buffer plain = { 0 };

    add_uncoloured(&plain, text);

    const bool done = parse(buffer_text(&plain), name, usual, games, error);

    if (!done)
        gomoku_games_free(games);
    buffer_free(&plain);
    return done;
}

bool gomoku_games_load(const char *path, enum gomoku_rule usual, struct gomoku_games *games,
                       struct error *error)
{
    struct buffer text = { 0 };
    struct encoding found = { 0 };
    bool done =
        file_read(path, SGF_FILE_MAX, &text, error) && encoding_decode(&text, path, &found, error);

    if (done && found.form == ENCODING_UTF8 && !found.bom &&
        format_of_text(text.data) == &formats[FORMAT_SGF])
        sgf_decode(&text, path, &games->warnings);
    done = done && gomoku_games_parse(buffer_text(&text), path, usual, games, error);
    buffer_free(&text);
    return done;
}

bool gomoku_format_load(const char *path, enum gomoku_rule usual, struct gomoku_session *session,
                        struct error *error)
{
    struct gomoku_games games = { 0 };
    struct error reason;

    if (!gomoku_games_load(path, usual, &games, error))
        return false;

    const bool done =
        gomoku_record_to_session(games.records, tree_line_end(games.records, TREE_ROOT), session,
                                 &reason) ||
        error_at(error, path, 0, _("%s; `sweepstone study` opens it"), reason.text);

    gomoku_games_free(&games);
    return done;
}

bool gomoku_format_check_extension(const char *path, struct error *error)
{
    return format_named(path) ||
           error_at(error, path, 0, _("the extension must be %s"), _(GOMOKU_FORMATS));
}

static const struct format *format_to_write(const char *path, struct error *error)
{
    if (!format_named(path) && !extension_of(path))
        return &formats[FORMAT_OWN];
    return gomoku_format_check_extension(path, error) ? format_named(path) : NULL;
}

static bool has_notes(const struct gomoku_record *record)
{
    for (int node = TREE_ROOT; node != TREE_NONE; node = tree_next(record, node))
        if (record->nodes[node].comment || (node != TREE_ROOT && record->nodes[node].extras))
            return true;
    return false;
}

/* Warns of each thing that `was` has and that did not come `back` from the file, gravest first. */
static void warn_of_losses(const struct gomoku_record *was, const struct gomoku_record *back,
                           const char *path, struct gomoku_warnings *warnings)
{
    const struct tree_outcome outcome = gomoku_record_outcome(was);
    const struct {
        bool lost;
        const char *text;
    } losses[] = {
        { was->start.size != back->start.size,
          _("this format names no size, so the moves will open on another board") },
        { tree_count_moves(was) > was->nodes[tree_line_end(was, TREE_ROOT)].number,
          _("this format holds only the main line; .sgf keeps the variations") },
        { has_notes(was), _("this format holds no comments or labels; .sgf keeps them") },
        { outcome.foul && !gomoku_record_outcome(back).foul,
          _("this format cannot hold the forbidden last move, so Black forfeits without it") },
        { outcome.result != gomoku_record_outcome(back).result,
          _("this format cannot hold the result; .sgf keeps it") },
        { back->rule_assumed && !was->rule_assumed && was->start.rule != RULE_FREESTYLE,
          _("this format names no rule; .sgf keeps it") },
        { strcmp(was->names[0], back->names[0]) != 0 || strcmp(was->names[1], back->names[1]) != 0,
          _("this format cannot hold the players' names; .sgf keeps them") },
    };

    for (int i = 0; i < COUNT_OF(losses); i++)
        if (losses[i].lost)
            gomoku_warn(warnings, "%s: %s", path, losses[i].text);
}

/* The text is read back before it is saved, so that no file is written that would not open. */
static bool save(const struct gomoku_record *records, int count, const char *path,
                 struct gomoku_warnings *warnings, struct error *error)
{
    const struct format *format = format_to_write(path, error);
    const bool sgf = format == &formats[FORMAT_SGF];
    struct gomoku_games back = { 0 };
    struct buffer text = { 0 };
    bool done = format != NULL;

    for (int i = 0; done && i < (sgf ? count : 1); i++)
        done = format->write(&records[i], &text, error);
    done = done &&
           gomoku_games_parse(buffer_text(&text), path, records->start.rule, &back, error) &&
           replace_file(path, &text, error);
    if (done && !sgf && count > 1)
        gomoku_warn(warnings, _("%s: this format holds one game, so it has only the first"), path);
    if (done && !sgf)
        warn_of_losses(records, back.records, path, warnings);
    gomoku_games_free(&back);
    buffer_free(&text);
    return done;
}

bool gomoku_record_save(const struct gomoku_record *record, const char *path,
                        struct gomoku_warnings *warnings, struct error *error)
{
    return save(record, 1, path, warnings, error);
}

bool gomoku_games_save(const struct gomoku_games *games, const char *path,
                       struct gomoku_warnings *warnings, struct error *error)
{
    return save(games->records, games->count, path, warnings, error);
}

bool gomoku_session_save(const struct gomoku_session *session, int64_t now, const char *path,
                         struct gomoku_warnings *warnings, struct error *error)
{
    struct gomoku_record record = { 0 };
    struct buffer text = { 0 };
    bool done;

    if (format_to_write(path, NULL) == &formats[FORMAT_OWN]) {
        gomoku_text_write(session, now, &text);
        done = replace_file(path, &text, error);
    } else {
        gomoku_record_from_session(&record, session);
        done = gomoku_record_save(&record, path, warnings, error);
    }
    gomoku_record_free(&record);
    buffer_free(&text);
    return done;
}
