#include "gomoku/gomocup/brain.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/stopwatch.h"
#include "base/version.h"
#include "gomoku/rules.h"

enum { LINE_BYTES_MAX = 1024 };
enum { FIELD_OWN = 1, FIELD_OPPONENT = 2 };

/* A command being obeyed: its arguments, and where its reply or error goes. */
struct order {
    char *arguments;
    struct buffer *out;
    struct error error;
};

/* Ends the word that starts `text`, and returns what follows the blanks after it. */
static char *split_word(char *text)
{
    char *rest = text + strcspn(text, " ");

    if (*rest)
        *rest++ = '\0';
    return rest + strspn(rest, " ");
}

/* Exactly `count` numbers with commas between them. `form` is what an error calls them. */
static bool read_numbers(struct order *order, int *numbers, int count, const char *form)
{
    const char *at = order->arguments;

    for (int i = 0; i < count; i++) {
        char *end;
        const long number = strtol(at, &end, 10);
        const char *next = end + strspn(end, " ");

        if (end == at || number < INT16_MIN || number > INT16_MAX ||
            *next != (i + 1 < count ? ',' : '\0'))
            return error_set(&order->error, "expected %s, not '%.40s'", form, order->arguments);
        numbers[i] = (int)number;
        at = next + 1;
    }
    return true;
}

static bool read_point(struct order *order, struct gomoku_point *point)
{
    int numbers[2] = { 0 };
    const bool read = read_numbers(order, numbers, COUNT_OF(numbers), "X,Y");

    *point = (struct gomoku_point){ numbers[0], numbers[1] };
    return read;
}

/* Whether the other side has kept to Renju is for the manager to judge. */
static bool put_stone(struct gomoku_board *board, struct gomoku_point point, enum stone stone,
                      struct error *error)
{
    const enum gomoku_ruling ruling = gomoku_judge(board, STONE_WHITE, point);

    if (ruling != RULING_LEGAL) {
        struct message name;

        message_set(&name, "%d,%d", point.x, point.y);
        return error_about(error, gomoku_ruling_sentence(ruling), name.text);
    }
    gomoku_board_set(board, point, stone);
    return true;
}

/*
 * The protocol names no colours, but the side to move is white just when it has fewer stones.
 * Repaints a board on which the brain's stones are `own` to suit, and returns their new colour.
 */
static enum stone settle_colours(struct gomoku_board *board, enum stone own)
{
    const bool fewer = gomoku_board_count(board, own) < gomoku_board_count(board, stone_other(own));
    const enum stone colour = fewer ? STONE_WHITE : STONE_BLACK;

    for (int y = 0; colour != own && y < board->size; y++)
        for (int x = 0; x < board->size; x++)
            if (board->stones[y][x] != STONE_NONE)
                board->stones[y][x] = (uint8_t)stone_other((enum stone)board->stones[y][x]);
    return colour;
}

/* Makes `board` the brain's position and asks for a move, if there is a legal one. */
static bool ask_move(struct brain *brain, struct gomoku_board board, enum stone own,
                     struct error *error)
{
    const enum stone colour = settle_colours(&board, own);

    board.rule = gomocup_limits_rule(&brain->info);
    if (!gomocup_limits_check(&brain->info, error))
        return false;
    if (!gomoku_can_move(&board, colour))
        return error_set(error, "there is nowhere left to play");
    brain->board = board;
    brain->own = colour;
    brain->state = BRAIN_TO_MOVE;
    brain->swap2 = false;
    brain->ranks = 0;
    return true;
}

static bool obey_forget(struct brain *brain, struct order *order)
{
    (void)order;
    if (brain->engine)
        engine_forget(brain->engine);
    return true;
}

static bool new_game(struct brain *brain, int size, struct order *order)
{
    if (size < GOMOKU_SIZE_MIN || size > GOMOKU_SIZE_MAX)
        return error_set(&order->error, "the size must be from %d to %d", GOMOKU_SIZE_MIN,
                         GOMOKU_SIZE_MAX);
    gomoku_board_init(&brain->board, size, gomocup_limits_rule(&brain->info));
    brain->own = STONE_BLACK;
    brain->moved = false;
    gomocup_limits_new_game(&brain->info);
    buffer_add_text(order->out, "OK\n");
    return obey_forget(brain, order);
}

static bool obey_rectstart(struct brain *brain, struct order *order)
{
    int sides[2] = { 0 };

    if (!read_numbers(order, sides, COUNT_OF(sides), "WIDTH,HEIGHT"))
        return false;
    if (sides[0] != sides[1])
        return error_set(&order->error, "the board must be square");
    return new_game(brain, sides[0], order);
}

static bool obey_start(struct brain *brain, struct order *order)
{
    char *blank = strchr(order->arguments, ' ');
    int size = 0;

    if (blank && !strchr(order->arguments, ',')) /* Yixin-Board sends the width and the height */
        *blank = ',';
    if (strchr(order->arguments, ','))
        return obey_rectstart(brain, order);
    return read_numbers(order, &size, 1, "a size") && new_game(brain, size, order);
}

static bool obey_restart(struct brain *brain, struct order *order)
{
    return new_game(brain, brain->board.size, order);
}

static bool obey_begin(struct brain *brain, struct order *order)
{
    if (gomoku_board_count(&brain->board, STONE_NONE) < brain->board.size * brain->board.size)
        return error_set(&order->error, "BEGIN needs an empty board");
    return ask_move(brain, brain->board, STONE_BLACK, &order->error);
}

static bool obey_turn(struct brain *brain, struct order *order)
{
    struct gomoku_board board = brain->board;
    struct gomoku_point point;

    return read_point(order, &point) &&
           put_stone(&board, point, stone_other(brain->own), &order->error) &&
           ask_move(brain, board, brain->own, &order->error);
}

static bool obey_nbest(struct brain *brain, struct order *order)
{
    int ranks = 0;

    if (!read_numbers(order, &ranks, 1, "a number of moves"))
        return false;
    if (ranks < 1)
        return error_set(&order->error, "the number of moves must be at least 1");
    if (!ask_move(brain, brain->board, brain->moved ? stone_other(brain->own) : brain->own,
                  &order->error))
        return false;
    brain->ranks = ranks;
    return true;
}

static bool obey_takeback(struct brain *brain, struct order *order)
{
    struct gomoku_point point;

    if (!read_point(order, &point))
        return false;
    if (gomoku_board_at(&brain->board, point) == STONE_NONE)
        return error_set(&order->error, "there is no stone at %d,%d", point.x, point.y);
    brain->moved = gomoku_board_at(&brain->board, point) != brain->own;
    gomoku_board_set(&brain->board, point, STONE_NONE);
    buffer_add_text(order->out, "OK\n");
    return true;
}

static bool open_list(struct brain *brain, enum brain_list list)
{
    gomoku_board_init(&brain->listed, brain->board.size, RULE_FREESTYLE);
    brain->list = list;
    brain->state = BRAIN_LISTING;
    return true;
}

static bool obey_board(struct brain *brain, struct order *order)
{
    (void)order;
    return open_list(brain, LIST_FOR_MOVE);
}

static bool obey_yxboard(struct brain *brain, struct order *order)
{
    (void)order;
    return open_list(brain, LIST_FOR_LATER);
}

static bool obey_swap2board(struct brain *brain, struct order *order)
{
    (void)order;
    return open_list(brain, LIST_FOR_SWAP2);
}

static int stones_listed(const struct brain *brain)
{
    return brain->listed.size * brain->listed.size - gomoku_board_count(&brain->listed, STONE_NONE);
}

/* The colours alternate from Black, whatever a third field says. */
static bool list_swap2_stone(struct brain *brain, struct order *order)
{
    const bool third = strchr(order->arguments, ',') != strrchr(order->arguments, ',');
    int numbers[3] = { 0 };

    return read_numbers(order, numbers, 2 + third, "X,Y or DONE") &&
           put_stone(&brain->listed, (struct gomoku_point){ numbers[0], numbers[1] },
                     stones_listed(brain) % 2 ? STONE_WHITE : STONE_BLACK, &order->error);
}

static bool ask_swap2(struct brain *brain, struct error *error)
{
    const int stones = stones_listed(brain);

    if (stones != 0 && stones != gomoku_choice_stones(0) && stones != gomoku_choice_stones(1))
        return error_set(error, "SWAP2BOARD takes 0, 3 or 5 stones, not %d", stones);
    if (!ask_move(brain, brain->listed, stones ? STONE_WHITE : STONE_BLACK, error))
        return false;
    brain->swap2 = true;
    return true;
}

static bool list_stone(struct brain *brain, struct order *order)
{
    int numbers[3] = { 0 };

    if (brain->list == LIST_FOR_SWAP2)
        return list_swap2_stone(brain, order);
    if (!read_numbers(order, numbers, COUNT_OF(numbers), "X,Y,F or DONE"))
        return false;
    if (numbers[2] != FIELD_OWN && numbers[2] != FIELD_OPPONENT)
        return error_set(&order->error, "F must be 1 or 2, not %d", numbers[2]);
    return put_stone(&brain->listed, (struct gomoku_point){ numbers[0], numbers[1] },
                     numbers[2] == FIELD_OWN ? STONE_BLACK : STONE_WHITE, &order->error);
}

static bool obey_done(struct brain *brain, struct order *order)
{
    const enum brain_state state = brain->state;

    brain->state = BRAIN_LISTENING;
    if (state != BRAIN_LISTING)
        return state == BRAIN_SKIPPING || error_set(&order->error, "DONE needs a BOARD before it");
    if (brain->list == LIST_FOR_SWAP2)
        return ask_swap2(brain, &order->error);
    if (brain->list == LIST_FOR_MOVE)
        return ask_move(brain, brain->listed, STONE_BLACK, &order->error);
    brain->board = brain->listed;
    brain->moved = false;
    brain->own = settle_colours(&brain->board, STONE_BLACK);
    return true;
}

/* If the counts of stones fit no game, the brain is taken to be on move. */
static bool black_to_move(const struct brain *brain)
{
    const int lead = gomoku_board_count(&brain->board, STONE_BLACK) -
                     gomoku_board_count(&brain->board, STONE_WHITE);

    return lead == 0 || (lead != 1 && brain->own == STONE_BLACK);
}

static bool obey_showforbid(struct brain *brain, struct order *order)
{
    const int size = black_to_move(brain) ? brain->board.size : 0;

    brain->board.rule = gomocup_limits_rule(&brain->info);
    buffer_add_text(order->out, "FORBID ");
    for (struct gomoku_point point = { 0, 0 }; point.y < size; point.y++)
        for (point.x = 0; point.x < size; point.x++)
            if (gomoku_ruling_forbids(gomoku_judge(&brain->board, STONE_BLACK, point)))
                buffer_printf(order->out, "%02d%02d", point.x, point.y);
    buffer_add_text(order->out, ".\n");
    return true;
}

static bool obey_info(struct brain *brain, struct order *order)
{
    const enum gomoku_rule rule = gomocup_limits_rule(&brain->info);
    const char *value = split_word(order->arguments);

    gomocup_limits_set(&brain->info, order->arguments, value, &brain->ignored);
    return gomocup_limits_rule(&brain->info) == rule || obey_forget(brain, order);
}

static bool obey_about(struct brain *brain, struct order *order)
{
    (void)brain;
    buffer_add_text(order->out, "name=\"Sweepstone\", version=\"" SWEEPSTONE_VERSION
                                "\", author=\"The Sweepstone authors\"\n");
    return true;
}

static bool obey_showinfo(struct brain *brain, struct order *order)
{
    (void)brain;
    buffer_printf(order->out, "MESSAGE INFO MAX_THREAD_NUM %d\n", ENGINE_THREADS_MAX);
    return true;
}

/* STOP acts when it arrives (see struct brain_backlog), so there is nothing left to do here. */
static bool obey_stop(struct brain *brain, struct order *order)
{
    (void)brain;
    (void)order;
    return true;
}

static bool obey_end(struct brain *brain, struct order *order)
{
    (void)order;
    brain->state = BRAIN_ENDED;
    return true;
}

enum {
    NEEDS_START = 1 << 0,
    HAS_ARGUMENTS = 1 << 1,
    OPENS_LIST = 1 << 2, /* lines follow up to DONE, even if it is refused */
    FITS_LIST = 1 << 3,  /* it may come before that DONE */
};

static const struct command {
    const char *name;
    bool (*obey)(struct brain *brain, struct order *order);
    unsigned traits;
} commands[] = {
    { "START", obey_start, HAS_ARGUMENTS },
    { "RECTSTART", obey_rectstart, HAS_ARGUMENTS },
    { "RESTART", obey_restart, NEEDS_START },
    { "BEGIN", obey_begin, NEEDS_START },
    { "TURN", obey_turn, NEEDS_START | HAS_ARGUMENTS },
    { "TAKEBACK", obey_takeback, NEEDS_START | HAS_ARGUMENTS },
    { "BOARD", obey_board, NEEDS_START | OPENS_LIST },
    { "YXBOARD", obey_yxboard, NEEDS_START | OPENS_LIST },
    { "SWAP2BOARD", obey_swap2board, NEEDS_START | OPENS_LIST },
    { "YXNBEST", obey_nbest, NEEDS_START | HAS_ARGUMENTS },
    { "DONE", obey_done, FITS_LIST },
    { "YXSHOWFORBID", obey_showforbid, NEEDS_START },
    { "YXSHOWINFO", obey_showinfo, 0 },
    { "YXHASHCLEAR", obey_forget, 0 },
    { "INFO", obey_info, HAS_ARGUMENTS | FITS_LIST },
    { "ABOUT", obey_about, 0 },
    { "STOP", obey_stop, FITS_LIST },
    { "YXSTOP", obey_stop, FITS_LIST },
    { "END", obey_end, FITS_LIST },
};

static const struct command *find_command(const char *text)
{
    const size_t length = strcspn(text, " ");

    for (const struct command *row = commands; row < commands + COUNT_OF(commands); row++)
        if (strlen(row->name) == length && strncasecmp(row->name, text, length) == 0)
            return row;
    return NULL;
}

static bool check_length(const struct inbox_line *line, struct error *error)
{
    return (!line->cut && strlen(line->text) <= LINE_BYTES_MAX) ||
           error_set(error, "the line is longer than %d bytes", LINE_BYTES_MAX);
}

static bool obey(struct brain *brain, const struct command *command, struct inbox_line *line,
                 struct order *order)
{
    const bool fits = check_length(line, &order->error);

    order->arguments = split_word(line->text);
    if (!fits) {
        if (command->obey == obey_info)
            return true; /* INFO is never answered, and its `folder` may be long */
        return false;
    }
    if (*order->arguments && !(command->traits & HAS_ARGUMENTS))
        return error_set(&order->error, "%s takes nothing after it", command->name);
    if (brain->board.size == 0 && (command->traits & NEEDS_START))
        return error_set(&order->error, "%s needs a START before it", command->name);
    return command->obey(brain, order);
}

static void refuse(const char *word, const struct order *order)
{
    buffer_printf(order->out, "%s %s\n", word, order->error.text);
}

/* A list with a bad line is refused at once, and only once. */
static void hear_listed(struct brain *brain, const struct inbox_line *line, struct order *order)
{
    if (brain->state == BRAIN_SKIPPING ||
        (check_length(line, &order->error) && list_stone(brain, order)))
        return;
    brain->state = BRAIN_SKIPPING;
    refuse("ERROR", order);
}

void brain_hear(struct brain *brain, const struct inbox_line *line, int64_t arrival,
                struct buffer *out)
{
    assert(brain->state != BRAIN_TO_MOVE);

    struct inbox_line words = *line;
    struct order order = { .arguments = words.text, .out = out };
    const struct command *command = find_command(line->text);

    if (brain->state == BRAIN_ENDED)
        return;
    /* A request that had to wait for the one before it is not charged for that. */
    brain->asked_at = arrival > brain->answered_at ? arrival : brain->answered_at;
    if (!command && brain->state != BRAIN_LISTENING) {
        hear_listed(brain, line, &order);
        return;
    }
    if (command && !(command->traits & FITS_LIST)) {
        if (brain->state == BRAIN_LISTING)
            buffer_printf(out, "ERROR expected DONE before %s\n", command->name);
        brain->state = command->traits & OPENS_LIST ? BRAIN_SKIPPING : BRAIN_LISTENING;
    }
    if (!command) {
        error_set(&order.error, "command '%.40s'", line->text);
        refuse("UNKNOWN", &order);
    } else if (!obey(brain, command, &words, &order)) {
        refuse("ERROR", &order);
    }
}

void brain_backlog_count(struct brain_backlog *backlog, const struct inbox_line *line, int change)
{
    const struct command *command = strchr(line->text, ' ') ? NULL : find_command(line->text);

    if (command && !line->cut) {
        backlog->stops += command->obey == obey_stop ? change : 0;
        backlog->ends += command->obey == obey_end ? change : 0;
    }
}

void brain_free(struct brain *brain)
{
    engine_free(brain->engine);
}
