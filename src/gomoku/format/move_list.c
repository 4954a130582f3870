/*
 * The text is first read into a list of points, since the size of the board may depend on all of
 * them, and is then played. A PlayOK record names seats, not colours: the seat called Black has the
 * first turn, and each turn without a stone exchanges the seats' colours.
 */
#include "gomoku/format/move_list.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/text.h"
#include "gomoku/study/line.h"
#include "store/file/file.h"

#define BLANKS " \t"
#define SPACES BLANKS "\r\n"
#define DIGITS "0123456789"
#define PAIR_LETTERS "abcdefghijklmnopqrstuv"
#define NO_BREAK_SPACE "\xc2\xa0"
#define WIDE_SPACE "\xe3\x80\x80"
#define LINK "playok.com/"

enum { QUOTED_MAX = 20 }; /* bytes of the text in an error */

enum notation {
    NOTATION_NAMES,   /* h8: x from the left, y from the bottom */
    NOTATION_PAIRS,   /* hh: from the top left */
    NOTATION_OFFSETS, /* 0,0: from the centre */
};

/* One game, before it is played. */
struct list {
    int count;
    struct entry {
        struct gomoku_point point;
        const char *text;
        int length;
    } entries[GOMOKU_POINTS_MAX];
    int size;  /* 0 if the text names none */
    int shown; /* the move that a link shows, or 0 */
    bool swapped;
    enum gomoku_result result; /* by seat */
    char seats[2][TREE_NAME_SIZE], date[TREE_NAME_SIZE];
};

struct reading {
    const char *text, *name, *at;
    enum gomoku_rule usual;
    enum notation notation;
    struct list list;
    struct gomoku_games *games;
    struct error *error;
};

static bool is_one_of(char c, const char *set)
{
    return c && strchr(set, c);
}

static int letter_index(char c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    return c >= 'a' && c <= 'z' ? c - 'a' : -1;
}

static bool take(const char **at, const char *word)
{
    if (strncasecmp(*at, word, strlen(word)) != 0)
        return false;
    *at += strlen(word);
    return true;
}

/* A number beyond any board is cut down to one that still is. */
static bool take_number(const char **at, int *number)
{
    const bool negative = **at == '-';

    if (!is_one_of((*at)[negative], DIGITS))
        return false;
    *number = 0;
    for (*at += negative; is_one_of(**at, DIGITS); ++*at)
        *number = min_int(*number * 10 + (**at - '0'), 2 * GOMOKU_POINTS_MAX);
    *number *= negative ? -1 : 1;
    return true;
}

static bool take_point(const char **text, enum notation notation, struct gomoku_point *point)
{
    const char *at = *text;

    if (notation == NOTATION_OFFSETS) {
        if (!take_number(&at, &point->x))
            return false;
        at += strspn(at, BLANKS);
        if (!take(&at, ","))
            return false;
        at += strspn(at, BLANKS);
        if (!take_number(&at, &point->y))
            return false;
    } else if ((point->x = letter_index(*at++)) < 0) {
        return false;
    } else if (notation == NOTATION_PAIRS) {
        if ((point->y = letter_index(*at++)) < 0)
            return false;
    } else {
        if (*at == '-' || !take_number(&at, &point->y))
            return false;
        point->y--;
    }
    *text = at;
    return true;
}

/* Such as "12." or "12)". */
static bool take_move_number(const char **at)
{
    const size_t digits = strspn(*at, DIGITS);

    if (digits == 0 || !is_one_of((*at)[digits], ".):"))
        return false;
    *at += digits + 1;
    return true;
}

static bool take_result(const char **at, enum gomoku_result *result)
{
    if (take(at, "1-0"))
        *result = RESULT_BLACK_WINS;
    else if (take(at, "0-1"))
        *result = RESULT_WHITE_WINS;
    else if (take(at, "1/2-1/2") || take(at, "0.5-0.5") || take(at, "½-½"))
        *result = RESULT_DRAW;
    else
        return take(at, "*");
    return true;
}

static const char *skip_spaces(const char *at)
{
    do
        at += strspn(at, SPACES);
    while (take(&at, NO_BREAK_SPACE) || take(&at, WIDE_SPACE) || take(&at, TEXT_BOM));
    return at;
}

/* What follows the site's name, if the text starts with a link to PlayOK; else NULL. */
static const char *after_link(const char *at)
{
    if (!take(&at, "https://"))
        take(&at, "http://");
    take(&at, "www.");
    return take(&at, LINK) ? at : NULL;
}

/* Pairs look like words, so the text must hold nothing else, and start as a game on 15x15. */
static bool only_pairs(const char *at)
{
    for (size_t i = 0; i < strlen("hhig") && at[i]; i++)
        if (at[i] > 'o')
            return false;
    while (*(at = skip_spaces(at))) {
        const size_t length = strspn(at, PAIR_LETTERS);

        if (length == 0 || length % 2 != 0)
            return false;
        at += length;
    }
    return true;
}

static enum notation notation_of(const char *at)
{
    struct gomoku_point point;

    if (take_point(&at, NOTATION_OFFSETS, &point))
        return NOTATION_OFFSETS;
    return *at && only_pairs(at) ? NOTATION_PAIRS : NOTATION_NAMES;
}

static bool is_header(const char *at)
{
    return at[0] == '[' && letter_index(at[1]) >= 0 && at[strcspn(at, "\"]\r\n")] == '"';
}

bool move_list_recognise(const char *text)
{
    const char *at = skip_spaces(text);
    const enum notation notation = notation_of(at);
    struct gomoku_point point;

    if (take_move_number(&at))
        at = skip_spaces(at);
    return is_header(at) || after_link(at) || take_point(&at, notation, &point);
}

/* The %s of `sentence` stands for the text at `at`, in quotes. */
static bool fail(const struct reading *reading, const char *at, size_t length, const char *sentence)
{
    struct message quoted;
    struct error reason;
    int line = 1;

    for (const char *before = reading->text; before < at; before++)
        line += file_line_end(before) == 1;
    message_set(&quoted, "'%.*s'", length < QUOTED_MAX ? (int)length : QUOTED_MAX, at);
    error_about(&reason, sentence, quoted.text);
    return error_at(reading->error, reading->name, line, "%s", reason.text);
}

static struct gomoku_point on_board(struct gomoku_point point, enum notation notation, int size)
{
    if (notation == NOTATION_OFFSETS)
        return (struct gomoku_point){ size / 2 + point.x, size / 2 + point.y };
    return (struct gomoku_point){ point.x,
                                  notation == NOTATION_NAMES ? size - 1 - point.y : point.y };
}

/* The smallest of the boards in use that holds every move. */
static int size_needed(const struct reading *reading)
{
    static const int sizes[] = { 15, 19, 20, GOMOKU_SIZE_MAX };
    struct gomoku_board board = { .size = sizes[0] };

    for (int i = 0, choice = 0; i < reading->list.count; i++)
        while (board.size < GOMOKU_SIZE_MAX &&
               !gomoku_board_contains(
                   &board, on_board(reading->list.entries[i].point, reading->notation, board.size)))
            board.size = sizes[++choice];
    return board.size;
}

/* Fills a record with the moves, up to the first that the rule refuses. Says why it did. */
static enum gomoku_ruling play(const struct reading *reading, enum gomoku_rule rule,
                               struct gomoku_record *record)
{
    const struct list *list = &reading->list;
    int node = TREE_ROOT;

    gomoku_record_init(record, list->size ? list->size : size_needed(reading), rule);

    struct gomoku_game game = { .board = record->start, .turn = STONE_BLACK };

    for (int i = 0; i < list->count; i++) {
        const struct gomoku_point point =
            on_board(list->entries[i].point, reading->notation, game.board.size);
        const enum gomoku_ruling ruling = gomoku_play_recorded(&game, point);

        if (ruling != RULING_LEGAL)
            return ruling;
        node = tree_append(record, node, TREE_MOVE, record->nodes[node].turn, point);
        if (i + 1 == list->shown)
            record->shown = node;
    }
    return RULING_LEGAL;
}

/* Gives the record the names and the result, by colour. */
static void describe(const struct list *list, struct gomoku_record *record)
{
    const enum stone winner = gomoku_winner(list->result);
    struct tree_outcome outcome = { .result = list->result };

    if (winner != STONE_NONE && list->swapped)
        outcome.result = gomoku_victory(stone_other(winner));
    record->rule_assumed = true;
    gomoku_record_set_name(record, STONE_BLACK, list->seats[list->swapped]);
    gomoku_record_set_name(record, STONE_WHITE, list->seats[!list->swapped]);
    gomoku_record_set_date(record, list->date);
    if (tree_outcome(record, tree_line_end(record, TREE_ROOT)).result == RESULT_NONE)
        gomoku_record_conclude(record, outcome);
}

/* Makes a game of the list, and empties that. */
static bool end_game(struct reading *reading)
{
    int furthest = -1;
    enum gomoku_ruling refusal = RULING_LEGAL;

    if (!gomoku_games_check_room(reading->games, reading->name, reading->error))
        return false;
    for (int i = 0; i < RULE_COUNT; i++) {
        struct gomoku_record record;
        const enum gomoku_ruling ruling =
            play(reading, gomoku_rule_to_try(reading->usual, i), &record);
        const int played = record.node_count - 1;

        if (ruling == RULING_LEGAL) {
            describe(&reading->list, &record);
            gomoku_games_add(reading->games, &record);
            reading->list = (struct list){ 0 };
            return true;
        }
        gomoku_record_free(&record);
        if (played > furthest) {
            furthest = played;
            refusal = ruling;
        }
    }

    const struct entry *bad = &reading->list.entries[furthest];

    return fail(reading, bad->text, (size_t)bad->length,
                refusal == RULING_NOT_IN_PLAY ? _("%s is played after the end of the game")
                                              : _(gomoku_ruling_sentence(refusal)));
}

/* Reads such as [Black "Ann"]. A name may hold quotes and brackets. */
static bool read_header(struct reading *reading)
{
    struct list *list = &reading->list;
    const char *line = reading->at, *key = line + 1, *start = strchr(line, '"') + 1, *end = start;
    char value[TREE_NAME_SIZE] = "";

    while (*end && !file_line_end(end) && strncmp(end, "\"]", 2) != 0)
        end++;
    if (*end != '"')
        return fail(reading, line, (size_t)(end - line), _("%s is a header without its end"));
    reading->at = end + 2;
    memcpy(value, start, end - start < TREE_NAME_SIZE ? (size_t)(end - start) : TREE_NAME_SIZE - 1);

    const char *at = value;

    if (take(&key, "Black ")) {
        memcpy(list->seats[0], value, sizeof value);
    } else if (take(&key, "White ")) {
        memcpy(list->seats[1], value, sizeof value);
    } else if (take(&key, "Date ")) {
        memcpy(list->date, value, sizeof value);
    } else if (take(&key, "Result ")) {
        take_result(&at, &list->result);
    } else if (take(&key, "GameType ") && (at = strchr(at, ',')) && take(&at, ",") &&
               take_number(&at, &list->size) &&
               (list->size < GOMOKU_SIZE_MIN || list->size > GOMOKU_SIZE_MAX)) {
        return fail(reading, start, (size_t)(end - start),
                    _("%s names a size of board that is not played"));
    }
    return true;
}

static bool take_stone(struct reading *reading)
{
    struct list *list = &reading->list;
    const char *start = reading->at;
    struct gomoku_point point;

    if (!take_point(&reading->at, reading->notation, &point))
        return fail(reading, start, strcspn(start, SPACES), _("%s is not a move, such as h8"));
    if (list->count == GOMOKU_POINTS_MAX)
        return end_game(reading) && fail(reading, start, (size_t)(reading->at - start),
                                         _("%s is played on a full board"));
    list->entries[list->count++] = (struct entry){ point, start, (int)(reading->at - start) };
    return true;
}

/* Steps to the moves of a link such as playok.com/p/?g=gm+h8i9j10#2. */
static bool enter_link(struct reading *reading)
{
    const char *link = reading->at;
    const size_t length = strcspn(link, SPACES);

    for (reading->at = after_link(link); reading->at < link + length; reading->at++)
        if (take(&reading->at, "+") || take(&reading->at, "%2B") || take(&reading->at, "%20"))
            return true;
    return fail(reading, link, length,
                _("%s is a link without moves; paste the game's record instead"));
}

/* Reads one move, or one thing that may stand among the moves. */
static bool read_item(struct reading *reading)
{
    static const char *const wide_marks[] = { "，", "、", "；", "。" };
    struct list *list = &reading->list;
    const char **at = &reading->at;

    if (is_header(*at))
        return (list->count == 0 || end_game(reading)) && read_header(reading);
    if (after_link(*at))
        return (list->count == 0 || end_game(reading)) && enter_link(reading);
    if (reading->notation == NOTATION_NAMES) {
        if (take(at, "white") || take(at, "black") || take(at, "--")) {
            list->swapped = !list->swapped;
            return true;
        }
        if (take_result(at, &list->result) || take_move_number(at) || take(at, "-"))
            return true;
        if (**at == '#' && is_one_of((*at)[1], DIGITS))
            return take(at, "#") && take_number(at, &list->shown);
    }
    if (is_one_of(**at, ",;.+")) {
        ++*at;
        return true;
    }
    for (int i = 0; i < COUNT_OF(wide_marks); i++)
        if (take(at, wide_marks[i]))
            return true;
    return take_stone(reading);
}

/* Gomocup's files of offsets hold an opening on each line, which no comma continues. */
static bool at_end_of_opening(const struct reading *reading)
{
    const struct list *list = &reading->list;
    const char *at = reading->at;

    if (reading->notation != NOTATION_OFFSETS || list->count < 2)
        return false;

    const struct entry *last = &list->entries[list->count - 1];

    return last->text + last->length == at && file_line_end(at + strspn(at, BLANKS)) &&
           last[-1].text + strcspn(last[-1].text, "\r\n") > last->text;
}

bool move_list_read(const char *text, const char *name, enum gomoku_rule usual,
                    struct gomoku_games *games, struct error *error)
{
    struct reading reading = {
        text, name, text, usual, notation_of(skip_spaces(text)), .games = games, .error = error,
    };

    while (*(reading.at = skip_spaces(reading.at)))
        if (!read_item(&reading) || (at_end_of_opening(&reading) && !end_game(&reading)))
            return false;
    if (reading.list.count > 0)
        return end_game(&reading);
    return games->count > 0 || error_at(error, name, 0, _("holds no moves"));
}

bool move_list_write(const struct gomoku_record *record, int node, struct buffer *out,
                     struct error *error)
{
    const struct gomoku_board *start = &record->start;
    struct tree_line line;

    if (!tree_line_to(record, node, &line, error))
        return false;
    if (gomoku_board_count(start, STONE_NONE) < start->size * start->size)
        return error_set(error, _("A list of moves cannot hold set-up stones; save it as .sgf"));
    if (line.count == 0)
        return error_set(error, _("There are no moves to list"));
    if (line.first != STONE_BLACK)
        return error_set(error, _("A list of moves cannot start with White; save it as .sgf"));
    for (int i = 0; i < line.count; i++)
        buffer_add_text(out, gomoku_point_name(start, line.points[i]).text);
    return true;
}
