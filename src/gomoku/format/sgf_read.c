/* An SGF file as a whole: its character set, its games, and the size and rule of each. */
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/text.h"
#include "gomoku/format/sgf.h"
#include "gomoku/format/sgf_game.h"
#include "store/file/encoding.h"

enum { USUAL_SIZE = 15, FIRST_PART = 256 /* bytes */ };

bool sgf_recognise(const char *text)
{
    struct sgf_scanner scanner = sgf_scanner_of(text);

    return sgf_find_game(&scanner);
}

/* The value of a root property of the game that `scanner` stands before; "" if there is none. */
static const char *root_value(struct sgf_scanner scanner, const char *name, struct buffer *value)
{
    sgf_next(&scanner); /* the bracket */
    sgf_next(&scanner); /* the semicolon */
    while (sgf_next_property(&scanner))
        if (sgf_is(&scanner, name))
            return sgf_next_word(&scanner, value);
    return "";
}

static void skip_game(struct sgf_scanner *scanner)
{
    enum sgf_token token;
    int depth = 0;

    do {
        token = sgf_next(scanner);
        depth += (token == SGF_OPEN) - (token == SGF_CLOSE);
    } while (depth > 0 && token != SGF_END);
}

/* Steps over as many closing brackets of `raw` as `decoded` has. No character set changes them. */
static const char *skip_as_many_brackets(const char *raw, const char *decoded)
{
    for (; (decoded = strchr(decoded, ')')) && strchr(raw, ')'); decoded++)
        raw = strchr(raw, ')') + 1;
    return raw;
}

/*
 * GB2312 has no character with a bracket or a backslash in it, so these stay SGF's own whatever
 * comes before them. Windows programs write GBK under that name, and GB18030 holds both.
 */
static bool decode(const char *raw, size_t length, const char *charset, struct buffer *out)
{
    const bool gb2312 = strcasecmp(charset, "gb2312") == 0;
    struct buffer piece = { 0 };
    bool known = true, half = false; /* the last byte is the first of a character's two */

    for (size_t start = 0, end = 1; known && end <= length; end++) {
        half = !half && (unsigned char)raw[end - 1] > 0x80;
        if (end < length && !(gb2312 && half && strchr("]\\", raw[end])))
            continue;
        buffer_clear(&piece);
        buffer_add(&piece, raw + start, end - start);
        known = encoding_decode_from(&piece, gb2312 ? "GB18030" : charset);
        buffer_add_text(out, buffer_text(&piece));
        start = end;
    }
    buffer_free(&piece);
    return known;
}

/*
 * Appends the game at `raw` in UTF-8, and returns where it ends; NULL if `charset` is unknown. In
 * GBK the second byte of a character can be ']', so the end shows only in decoded text. Ever longer
 * parts of the file are decoded until one holds it.
 */
static const char *decode_game(const char *raw, const char *end, const char *charset,
                               struct buffer *out)
{
    struct buffer part = { 0 };
    const char *after = NULL;

    for (size_t length = FIRST_PART; !after; length *= 2) {
        const bool last = length >= (size_t)(end - raw);

        buffer_clear(&part);
        if (!decode(raw, last ? (size_t)(end - raw) : length, charset, &part) ||
            *buffer_text(&part) != '(')
            break;

        struct sgf_scanner scanner = sgf_scanner_of(part.data);

        skip_game(&scanner);
        if (*scanner.at) {
            part.data[scanner.at - part.data] = '\0';
            after = skip_as_many_brackets(raw + 1, part.data);
        } else if (last) {
            after = end;
        }
    }
    if (after)
        buffer_add_text(out, part.data);
    buffer_free(&part);
    return after;
}

static bool is_utf8(const char *text)
{
    for (uint32_t code; (code = text_next(&text));)
        if (code == TEXT_INVALID)
            return false;
    return true;
}

void sgf_decode(struct buffer *text, const char *name, struct gomoku_warnings *warnings)
{
    const char *rest = buffer_text(text), *end = rest + text->length;
    struct sgf_scanner scanner = sgf_scanner_of(rest);
    struct buffer decoded = { 0 }, value = { 0 };

    for (int game = 0; game < GOMOKU_GAMES_MAX && sgf_find_game(&scanner); game++) {
        const char *charset = root_value(scanner, "CA", &value);

        if (*charset && strncasecmp(charset, "UTF", strlen("UTF")) != 0) {
            buffer_add(&decoded, rest, (size_t)(scanner.at - rest));
            rest = scanner.at;

            const char *after = decode_game(rest, end, charset, &decoded);

            if (after) {
                scanner = sgf_scanner_of(rest = after);
                continue;
            }
            gomoku_warn(warnings,
                        _("%s: the character set '%.40s' is unknown; it is read as UTF-8"), name,
                        charset);
        }
        skip_game(&scanner);
    }
    buffer_free(&value);
    if (decoded.length > 0) {
        buffer_add_text(&decoded, rest);
        buffer_free(text);
        *text = decoded;
    } else {
        buffer_free(&decoded);
    }
    if (!is_utf8(buffer_text(text)))
        gomoku_warn(warnings,
                    _("%s: some text is not UTF-8; name its character set, as in CA[gb2312]"),
                    name);
}

/* What must be known of a game before its moves are read. */
struct header {
    int size;
    enum gomoku_rule rule; /* the one to try first, if it is not `named` */
    bool named, assumed;
};

static void read_rule(struct sgf_scanner scanner, struct header *header, struct buffer *value)
{
    const char *text = root_value(scanner, "RU", value);
    enum gomoku_rule in_title = RULE_FREESTYLE;

    header->named = gomoku_rule_from_text(text, &header->rule);
    if (strcasecmp(text, "gomoku") == 0 && header->rule == RULE_RENJU)
        header->rule = RULE_FREESTYLE;
    if (!header->named && gomoku_rule_from_text(root_value(scanner, "GN", value), &in_title) &&
        in_title == RULE_RENJU) {
        header->named = true;
        header->rule = RULE_RENJU;
    }
    header->assumed = !header->named || *root_value(scanner, SGF_ASSUMED, value);
}

/* Reads SZ[15] or SZ[15:15]. */
static bool parse_size(const char *text, int *size)
{
    const size_t length = strcspn(text, ":");
    const char *last = text[length] ? text + length + 1 : text;
    int64_t number = USUAL_SIZE;

    if (*text && (strlen(last) != length || strncmp(text, last, length) != 0 ||
                  !text_to_int64(last, &number)))
        return false;
    if (number < GOMOKU_SIZE_MIN || number > GOMOKU_SIZE_MAX)
        return false;
    *size = (int)number;
    return true;
}

static bool read_header(struct sgf_game *game, struct header *header)
{
    struct buffer value = { 0 };
    const char *size = root_value(game->scanner, "SZ", &value);
    const bool valid = parse_size(size, &header->size) ||
                       error_at(&game->reason, game->name, sgf_line(&game->scanner),
                                _("the board must be square, with %d to %d lines, not '%.20s'"),
                                GOMOKU_SIZE_MIN, GOMOKU_SIZE_MAX, size);

    read_rule(game->scanner, header, &value);
    buffer_free(&value);
    return valid;
}

/* How badly the rule suits the game; 0 if nothing speaks against it. */
static int misfit(const struct sgf_game *game)
{
    return 2 * game->late_moves + gomoku_record_contradicts(&game->record);
}

/* Reads the game under its own rule, or else under the one that suits it best. */
static void read_game(struct sgf_game *game, enum gomoku_rule usual)
{
    struct header header = { .rule = usual };

    sgf_line(&game->scanner); /* so that no attempt counts the earlier lines again */
    if (!read_header(game, &header)) {
        game->state = SGF_DAMAGED;
        skip_game(&game->scanner);
        return;
    }

    const struct sgf_game unread = *game;

    for (int i = 0; i == 0 || (i < RULE_COUNT && !header.named && misfit(game) > 0); i++) {
        struct sgf_game attempt = unread;

        gomoku_record_init(&attempt.record, header.size, gomoku_rule_to_try(header.rule, i));
        attempt.record.rule_assumed = header.assumed;
        sgf_game_read(&attempt);
        if (i == 0 || attempt.state < game->state ||
            (attempt.state == game->state && misfit(&attempt) < misfit(game))) {
            gomoku_record_free(&game->record);
            *game = attempt;
        } else {
            gomoku_record_free(&attempt.record);
        }
    }
}

bool sgf_read(const char *text, const char *name, enum gomoku_rule usual,
              struct gomoku_games *games, struct error *error)
{
    struct sgf_scanner scanner = sgf_scanner_of(text);
    int nodes = 0;

    error_at(error, name, 0, _("holds no game: one in SGF starts with '(;'"));
    while (sgf_find_game(&scanner)) {
        struct sgf_game game = {
            .name = name, .scanner = scanner, .nodes = nodes, .warnings = games->warnings
        };

        if (!gomoku_games_check_room(games, name, error))
            return false;
        read_game(&game, usual);
        scanner = game.scanner;
        nodes = game.nodes;
        if (game.state == SGF_READ) {
            games->warnings = game.warnings;
            gomoku_games_add(games, &game.record);
            continue;
        }
        gomoku_record_free(&game.record);
        if (games->total++ == 0 || game.state == SGF_PAST_LIMIT)
            error_set(error, "%s", game.reason.text);
        if (game.state == SGF_PAST_LIMIT)
            return false;
        gomoku_warn(&games->warnings, _("%s; game %d is left out"), game.reason.text, games->total);
    }
    return games->count > 0;
}
