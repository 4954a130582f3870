/*
 * The tree is read in one pass, without recursion. Each opening bracket puts the position on a
 * stack, and its closing bracket takes it back, so a move is checked in constant time.
 */
#include "gomoku/format/sgf_game.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "gomoku/format/sgf.h"

enum { NODE_MOVES_MAX = 8, PASS_TT_SIZE_MAX = 19 };

/* Where a line has got to. */
struct place {
    struct gomoku_board board;
    int node;
    bool over;     /* the stones have ended the game */
    bool any_turn; /* either colour may move: nobody has since the position was set up */
    bool guessed;  /* the node's turn comes from counting its stones */
    bool cut;      /* the rest of the line is left out */
};

/* The properties of one node. Gomoku Quest puts several moves in one. */
struct properties {
    struct gomoku_board board; /* with the set-up stones */
    enum stone turn;           /* of PL, or STONE_NONE */
    int move_count;
    struct move {
        enum stone colour;
        bool pass;
        struct gomoku_point point;
    } moves[NODE_MOVES_MAX];
};

struct reading {
    struct sgf_game *game;
    struct gomoku_record *record;
    struct sgf_scanner *scanner;
    struct place place, *stack;
    int depth, capacity;
    bool rooted;   /* the first node has been read */
    bool closed;   /* a line has ended, so what follows is not the main line */
    bool forked;   /* there is more than one line */
    bool main_cut; /* the first line has a bad move, which `game->reason` tells of */
    struct buffer value, comment, extras;
    struct sgf_scanner last_extra; /* at the last property in `extras` */
};

PRINTF_LIKE(2, 3)
static void pass_limit(struct reading *reading, const char *format, ...)
{
    struct message reason;
    va_list arguments;

    va_start(arguments, format);
    message_vset(&reason, format, arguments);
    va_end(arguments);
    reading->game->state = SGF_PAST_LIMIT;
    error_at(&reading->game->reason, reading->game->name, sgf_line(reading->scanner), "%s",
             reason.text);
}

/* Leaves out the rest of the line, because of what `sentence`, from N_(), says about `subject`. */
static void cut(struct reading *reading, const char *subject, const char *sentence)
{
    struct sgf_game *game = reading->game;
    const int line = sgf_line(reading->scanner);
    struct message start;
    struct error reason;

    if (reading->place.cut)
        return;
    reading->place.cut = true;
    message_set(&start, "%.20s", subject);
    error_about(&reason, _(sentence), start.text);
    error_at(&reason, game->name, line, "%s", reason.text);
    gomoku_warn(&game->warnings, _("%s; the rest of that variation is left out"), reason.text);
    if (!reading->closed) {
        reading->main_cut = true;
        game->reason = reason;
    }
}

static bool parse_point(const struct gomoku_board *board, const char *text,
                        struct gomoku_point *point)
{
    if (!text[0] || !text[1])
        return false;
    *point = (struct gomoku_point){ text[0] - 'a', text[1] - 'a' };
    return gomoku_board_contains(board, *point);
}

/* Each value is a point, or a rectangle such as aa:cc. */
static void read_stones(struct reading *reading, struct gomoku_board *board, enum stone stone)
{
    while (*reading->scanner->values == '[') {
        const char *text = sgf_next_word(reading->scanner, &reading->value);
        const size_t length = strlen(text);
        struct gomoku_point a, b;

        if (length == 0)
            continue;
        if ((length != strlen("aa") && (length != strlen("aa:cc") || text[2] != ':')) ||
            !parse_point(board, text, &a) || !parse_point(board, text + length - 2, &b)) {
            cut(reading, text, gomoku_ruling_sentence(RULING_OUTSIDE));
            return;
        }
        for (int y = min_int(a.y, b.y); y <= max_int(a.y, b.y); y++)
            memset(&board->stones[y][min_int(a.x, b.x)], (int)stone, (size_t)abs(a.x - b.x) + 1);
    }
}

static void add_move(struct reading *reading, struct properties *node, enum stone colour,
                     const char *text)
{
    struct move move = {
        .colour = colour,
        .pass = !*text || (node->board.size <= PASS_TT_SIZE_MAX && strcmp(text, "tt") == 0),
    };

    if (!move.pass && (!parse_point(&node->board, text, &move.point) || text[2]))
        cut(reading, text, gomoku_ruling_sentence(RULING_OUTSIDE));
    else if (node->move_count == NODE_MOVES_MAX)
        cut(reading, text, N_("%s is one move too many for its node"));
    else
        node->moves[node->move_count++] = move;
}

/* Gomoku Quest's first three moves, as in QPR[hh,hg,jf]. */
static void read_opening(struct reading *reading, struct properties *node)
{
    enum stone colour = STONE_BLACK;
    char *rest = NULL;

    if (!*sgf_next_word(reading->scanner, &reading->value))
        return;
    for (const char *text = strtok_r(reading->value.data, ", ", &rest); text;
         text = strtok_r(NULL, ", ", &rest), colour = stone_other(colour))
        add_move(reading, node, colour, text);
}

static enum stone parse_colour(const char *text)
{
    if (*text && strchr("Bb1", *text))
        return STONE_BLACK;
    return *text && strchr("Ww2", *text) ? STONE_WHITE : STONE_NONE;
}

static struct tree_outcome parse_result(const char *text)
{
    static const char *const draws[] = { "0", "draw", "jigo", "1/2-1/2", "和棋", NULL };
    const char *reason = strchr(text, '+') ? strchr(text, '+') + 1 : "";
    enum stone winner = *text > '9' ? parse_colour(text) : STONE_NONE;

    if (text_find_name(draws, text) >= 0 || strcasecmp(reason, "draw") == 0)
        return (struct tree_outcome){ RESULT_DRAW, ENDING_AGREED, false };
    if (strncmp(text, "黑", strlen("黑")) == 0)
        winner = STONE_BLACK;
    if (strncmp(text, "白", strlen("白")) == 0)
        winner = STONE_WHITE;
    if (winner == STONE_NONE)
        return (struct tree_outcome){ 0 };

    struct tree_outcome outcome = { .result = gomoku_victory(winner) };

    if (strncasecmp(reason, "R", 1) == 0)
        outcome.ending = ENDING_RESIGNED;
    else if (strncasecmp(reason, "T", 1) == 0)
        outcome.ending = ENDING_TIME;
    else if (strcasecmp(reason, "F") == 0 || strcasecmp(reason, "Forfeit") == 0)
        outcome.ending = ENDING_FORFEIT;
    return outcome;
}

/* Takes a property that is about the whole game. False if it is another. */
static bool read_game_info(struct reading *reading)
{
    static const char *const names[] = { "PB", "PW", "DT", "RE", "FF",        "GM",
                                         "CA", "AP", "SZ", "RU", SGF_ASSUMED, NULL };
    struct sgf_scanner *scanner = reading->scanner;

    if (text_find_name(names, scanner->name) < 0)
        return false;

    const char *text = sgf_next_word(scanner, &reading->value);

    if (reading->closed || !*text)
        return true;
    if (sgf_is(scanner, "PB") || sgf_is(scanner, "PW"))
        gomoku_record_set_name(reading->record, parse_colour(scanner->name + 1), text);
    else if (sgf_is(scanner, "DT"))
        gomoku_record_set_date(reading->record, text);
    else if (sgf_is(scanner, "RE"))
        reading->record->stated = parse_result(text);
    return true;
}

static void read_comment(struct reading *reading)
{
    while (sgf_next_value(reading->scanner, &reading->value))
        buffer_printf(&reading->comment, "%s%s", reading->comment.length > 0 ? "\n" : "",
                      buffer_text(&reading->value));
    if (reading->comment.length > TREE_COMMENT_MAX)
        pass_limit(reading, _("this comment has too many bytes: the limit is %d"),
                   TREE_COMMENT_MAX);
}

static void read_properties(struct reading *reading, struct properties *node)
{
    struct sgf_scanner *scanner = reading->scanner;

    while (reading->game->state == SGF_READ && sgf_next_property(scanner)) {
        if (sgf_hides_move(scanner)) {
            cut(reading, scanner->name,
                N_("%s runs on into the next move: a ']' is missing, or CA is wrong"));
        } else if (sgf_is(scanner, "B") || sgf_is(scanner, "W") || sgf_is(scanner, "QSLW")) {
            add_move(reading, node, sgf_is(scanner, "B") ? STONE_BLACK : STONE_WHITE,
                     sgf_next_word(scanner, &reading->value));
        } else if (sgf_is(scanner, "C")) {
            read_comment(reading);
        } else if (sgf_is(scanner, "AB") || sgf_is(scanner, "AW") || sgf_is(scanner, "AE")) {
            read_stones(reading, &node->board, parse_colour(scanner->name + 1));
        } else if (sgf_is(scanner, "PL")) {
            node->turn = parse_colour(sgf_next_word(scanner, &reading->value));
        } else if (sgf_is(scanner, "QPR")) {
            read_opening(reading, node);
        } else if (!read_game_info(reading)) {
            /* A property that is repeated, as LB often is, becomes one list. */
            buffer_add_text(&reading->extras,
                            sgf_is(&reading->last_extra, scanner->name) ? "" : scanner->name);
            reading->last_extra = *scanner;
            while (sgf_next_value(scanner, &reading->value))
                sgf_add_value(&reading->extras, buffer_text(&reading->value));
        }
    }
}

/* Steps into the next node if it holds no move, as when the set-up stones follow the root. */
static bool enter_node_without_move(struct sgf_scanner *scanner)
{
    struct sgf_scanner ahead = *scanner;

    if (sgf_next(&ahead) != SGF_NODE)
        return false;
    while (sgf_next_property(&ahead))
        if (sgf_is(&ahead, "B") || sgf_is(&ahead, "W") || sgf_is(&ahead, "QPR") ||
            sgf_is(&ahead, "QSLW"))
            return false;
    return sgf_next(scanner) == SGF_NODE;
}

static struct tree_node *current(const struct reading *reading)
{
    return &reading->record->nodes[reading->place.node];
}

static void count_nodes(struct reading *reading, int count)
{
    reading->game->nodes += count;
    if (reading->game->nodes > SGF_NODES_MAX)
        pass_limit(reading, _("too many nodes: the limit is %d"), SGF_NODES_MAX);
    else if (current(reading)->depth > TREE_DEPTH_MAX)
        pass_limit(reading, _("too many nodes in one line: the limit is %d"), TREE_DEPTH_MAX);
}

static void append(struct reading *reading, enum tree_kind kind, struct move move)
{
    reading->place.node =
        tree_append(reading->record, reading->place.node, kind, move.colour, move.point);
    reading->place.guessed = false;
    count_nodes(reading, 1);
}

static void keep_changes(struct reading *reading, const struct gomoku_board *board)
{
    struct tree_stone stones[GOMOKU_POINTS_MAX];
    int count = 0;

    for (int y = 0; y < board->size; y++)
        for (int x = 0; x < board->size; x++)
            if (board->stones[y][x] != reading->place.board.stones[y][x])
                stones[count++] =
                    (struct tree_stone){ (uint8_t)x, (uint8_t)y, board->stones[y][x] };
    current(reading)->stones = memory_copy(stones, (size_t)count, sizeof *stones);
    current(reading)->stone_count = count;
    count_nodes(reading, count);
}

/* Makes the current node set up `board`. */
static void set_up(struct reading *reading, const struct gomoku_board *board)
{
    struct gomoku_game game = { .board = *board };
    const bool black_leads =
        gomoku_board_count(board, STONE_BLACK) > gomoku_board_count(board, STONE_WHITE);

    if (reading->place.node == TREE_ROOT)
        reading->record->start = *board;
    else
        keep_changes(reading, board);
    gomoku_judge_position(&game);
    current(reading)->turn = black_leads ? STONE_WHITE : STONE_BLACK;
    reading->place.board = *board;
    reading->place.over = game.result != RESULT_NONE;
    reading->place.any_turn = reading->place.guessed = true;
}

static void play(struct reading *reading, struct move move)
{
    struct place *place = &reading->place;
    struct gomoku_game game = { .board = place->board, .turn = move.colour };
    enum gomoku_ruling ruling = RULING_LEGAL;

    if (place->over && move.pass)
        return;
    if (place->over)
        ruling = RULING_NOT_IN_PLAY;
    else if (!place->any_turn && move.colour != current(reading)->turn)
        ruling = RULING_OUT_OF_TURN;
    else if (!move.pass)
        ruling = gomoku_play_recorded(&game, move.point);
    if (ruling != RULING_LEGAL) {
        reading->game->late_moves += place->over;
        if (move.pass)
            cut(reading, "", N_("a pass is played out of turn"));
        else
            cut(reading, gomoku_point_name(&game.board, move.point).text,
                place->over ? N_("%s is played after the end of the game")
                            : gomoku_ruling_sentence(ruling));
        return;
    }
    if (place->guessed && current(reading)->child == TREE_NONE)
        current(reading)->turn = move.colour;
    append(reading, move.pass ? TREE_PASS : TREE_MOVE, move);
    place->board = game.board;
    place->over = game.result != RESULT_NONE;
    place->any_turn = false;
}

static void annotate(struct reading *reading, int node)
{
    if (reading->comment.length > 0)
        tree_set_comment(reading->record, node, reading->comment.data);
    if (reading->extras.length > 0)
        reading->record->nodes[node].extras = memory_string(reading->extras.data);
}

/* Adds a set-up node if the properties call for one, and then the moves. An empty node vanishes. */
static void read_node(struct reading *reading)
{
    struct place *place = &reading->place;
    struct properties node = { .board = place->board };
    const bool root = !reading->rooted;
    const int before = place->node;

    reading->rooted = true;
    buffer_clear(&reading->comment);
    buffer_clear(&reading->extras);
    reading->last_extra.name[0] = '\0';
    do
        read_properties(reading, &node);
    while (root && node.move_count == 0 && enter_node_without_move(reading->scanner));
    if (place->cut || reading->game->state != SGF_READ)
        return;

    const bool changed =
        memcmp(node.board.stones, place->board.stones, sizeof node.board.stones) != 0;
    const bool turned = node.turn != STONE_NONE && node.turn != current(reading)->turn;
    const bool noted = reading->comment.length > 0 || reading->extras.length > 0;

    if (!root && (changed || turned || (noted && node.move_count == 0)))
        append(reading, TREE_SETUP, (struct move){ 0 });
    if (root || changed)
        set_up(reading, &node.board);
    if (node.turn != STONE_NONE) {
        current(reading)->turn = node.turn;
        place->guessed = false;
    }
    for (int i = 0; i < node.move_count && !place->cut; i++)
        play(reading, node.moves[i]);
    if (root || place->node != before)
        annotate(reading, root ? TREE_ROOT : place->node);
}

static void open_line(struct reading *reading)
{
    if (reading->depth > TREE_DEPTH_MAX) {
        pass_limit(reading, _("variations are nested too deeply: the limit is %d"), TREE_DEPTH_MAX);
        return;
    }
    reading->stack =
        memory_grow(reading->stack, &reading->capacity, reading->depth + 1, sizeof *reading->stack);
    reading->stack[reading->depth++] = reading->place;
    reading->forked |= reading->closed && !reading->place.cut;
}

static void read_tree(struct reading *reading)
{
    struct sgf_game *game = reading->game;

    do {
        const enum sgf_token token = sgf_next(reading->scanner);

        if (token == SGF_OPEN) {
            open_line(reading);
        } else if (token == SGF_CLOSE) {
            reading->place = reading->stack[--reading->depth];
            reading->closed = true;
        } else if (token == SGF_NODE && !reading->place.cut) {
            read_node(reading);
        } else if (token == SGF_END) {
            game->state = SGF_DAMAGED;
            error_at(&game->reason, game->name, sgf_line(reading->scanner),
                     _("the game is cut short: a closing bracket is missing"));
        }
    } while (reading->depth > 0 && game->state == SGF_READ);
}

void sgf_game_read(struct sgf_game *game)
{
    struct reading reading = {
        .game = game,
        .record = &game->record,
        .scanner = &game->scanner,
        .place = { .board = game->record.start, .node = TREE_ROOT },
    };

    read_tree(&reading);
    if (game->state == SGF_READ && reading.main_cut && !reading.forked)
        game->state = SGF_DAMAGED;
    gomoku_record_conclude(&game->record, game->record.stated);
    free(reading.stack);
    buffer_free(&reading.value);
    buffer_free(&reading.comment);
    buffer_free(&reading.extras);
}
