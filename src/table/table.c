#include "table/table.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "table/moves.h"

static void clear_round(struct table *table)
{
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        mines_session_free(&table->hands[seat].board);
        table->hands[seat] =
            (struct table_hand){ .cursor = MINES_NO_CELL, .hit_cell = MINES_NO_CELL };
    }
    mines_field_free(&table->field);
    mines_session_free(&table->shared);
    free(table->opened_by);
    free(table->opened_at_start);
    table->field = (struct mines_field){ 0 };
    table->shared = (struct mines_session){ 0 };
    table->opened_by = NULL;
    table->opened_at_start = NULL;
    table->rows_laid = 0;
    table->started = false;
    table->offer = OFFER_NONE;
    table->last_mover = TABLE_NO_SEAT;
}

void table_free(struct table *table)
{
    clear_round(table);
    for (int i = 0; i < table->chat_count; i++)
        free(table->chat[i].name);
    memset(table, 0, sizeof *table);
}

static bool within(int value, int limit)
{
    return value >= 0 && value < limit;
}

static bool check_gomoku_terms(const struct table_terms *terms, struct error *error)
{
    if (terms->gomoku_size < GOMOKU_SIZE_MIN || terms->gomoku_size > GOMOKU_SIZE_MAX ||
        terms->rule >= RULE_COUNT)
        return error_set(error, _("Gomoku has no such size or rule"));
    if (terms->opening >= GOMOKU_OPENINGS ||
        !gomoku_opening_fits(terms->opening, terms->gomoku_size))
        return error_set(error, _("Gomoku has no such opening for this board"));
    return (within(terms->clock.main, GOMOKU_CLOCK_MAX + 1) &&
            within(terms->clock.increment, GOMOKU_CLOCK_MAX + 1)) ||
           error_set(error, _("a clock holds 24 hours at most"));
}

bool table_terms_check(const struct table_terms *terms, struct error *error)
{
    if (terms->game == TABLE_GOMOKU)
        return check_gomoku_terms(terms, error);
    if (terms->game != TABLE_RACE && terms->game != TABLE_COOP)
        return error_set(error, _("there is no such game"));
    if (terms->size.width > TABLE_SIDE_MAX || terms->size.height > TABLE_SIDE_MAX)
        return error_set(error, _("a table's board is at most %dx%d"), TABLE_SIDE_MAX,
                         TABLE_SIDE_MAX);
    return mines_size_check(terms->size, error);
}

struct table_message table_terms_message(const struct table_terms *terms)
{
    return (struct table_message){ VERB_TERMS,
                                   { (int)terms->game, terms->open, terms->size.width,
                                     terms->size.height, terms->size.mines, terms->no_guess,
                                     terms->gomoku_size, (int)terms->rule, (int)terms->opening,
                                     terms->clock.main, terms->clock.increment },
                                   NULL };
}

struct gomoku_terms table_gomoku_terms(const struct table_terms *terms)
{
    struct gomoku_terms game =
        gomoku_terms_plain(MODE_TWO_PLAYER, terms->gomoku_size, terms->rule, STONE_BLACK, 1);

    game.opening = terms->opening;
    game.clock = terms->clock;
    return game;
}

int table_player_seats(const struct table_terms *terms)
{
    return terms->game == TABLE_GOMOKU ? 2 : TABLE_PLAYERS_MAX;
}

static bool is_still_playing(const struct table_hand *hand)
{
    return hand->dealt && !hand->resigned && hand->board.game.state != MINES_WON;
}

enum table_phase table_phase(const struct table *table)
{
    bool playing = false;

    if (!table->started)
        return PHASE_WAITING;
    if (table->terms.game == TABLE_GOMOKU)
        return table->gomoku.game.result == RESULT_NONE ? PHASE_PLAYING : PHASE_OVER;
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++)
        playing |= is_still_playing(&table->hands[seat]);
    return playing && !mines_game_over(&table->shared.game) ? PHASE_PLAYING : PHASE_OVER;
}

/* A player who is away does not hold up the next round, once the others are done. */
enum table_refusal table_can_begin(const struct table *table)
{
    int here = 0;

    if (table->terms.game == TABLE_GOMOKU)
        return REFUSAL_NOT_NOW;
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        if (table->members[seat].presence != PRESENCE_HERE)
            continue;
        if (table_phase(table) == PHASE_PLAYING && is_still_playing(&table->hands[seat]))
            return REFUSAL_NOT_NOW;
        here++;
    }
    return here < 2 ? REFUSAL_TOO_FEW : REFUSAL_NONE;
}

int table_seat_of(const struct table *table, enum stone colour)
{
    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++) {
        if (table->hands[seat].dealt && table->hands[seat].colour == colour)
            return seat;
    }
    return TABLE_NO_SEAT;
}

int table_actor(const struct table *table)
{
    return table_seat_of(table, gomoku_session_actor(&table->gomoku));
}

/* An undo takes back the last stone of whoever asked for it, and any reply to that stone. */
int table_undo_target(const struct table *table, enum stone colour)
{
    const struct gomoku_session *session = &table->gomoku;
    const int target = session->step_count - 1 - (session->game.turn == colour);

    if (gomoku_stage_is_swap2(gomoku_session_stage(session)))
        return -1;
    return session->chosen > 0 && target < gomoku_choice_stones(session->chosen - 1) ? -1 : target;
}

int table_place(const struct table *table, int seat)
{
    const struct table_hand *own = &table->hands[seat];
    int place = 1;

    if (own->board.game.state != MINES_WON)
        return 0;
    for (int other = 0; other < TABLE_PLAYERS_MAX; other++) {
        const struct table_hand *hand = &table->hands[other];

        place += hand->board.game.state == MINES_WON &&
                 (hand->last_move < own->last_move ||
                  (hand->last_move == own->last_move && other < seat));
    }
    return place;
}

/* The lines that describe the table. Each returns whether its line is valid. */

static bool is_clean_name(const char *name)
{
    char clean[TABLE_NAME_SIZE];

    table_name_clean(clean, name);
    return strcmp(clean, name) == 0;
}

static bool set_terms(struct table *table, const int *numbers)
{
    const struct table_terms terms = {
        .game = (enum table_game)numbers[0],
        .open = numbers[1],
        .size = { numbers[2], numbers[3], numbers[4] },
        .no_guess = numbers[5],
        .gomoku_size = numbers[6],
        .rule = (enum gomoku_rule)numbers[7],
        .opening = (enum gomoku_opening)numbers[8],
        .clock = { numbers[9], numbers[10] },
    };

    if (table->has_terms || !table_terms_check(&terms, NULL))
        return false;
    table->terms = terms;
    table->has_terms = true;
    clear_round(table);
    return true;
}

static bool set_member(struct table *table, const int *numbers, const char *name)
{
    if (!within(numbers[0], TABLE_SEATS) || !within(numbers[1], PRESENCE_AWAY + 1) ||
        (numbers[0] < TABLE_PLAYERS_MAX && numbers[0] >= table_player_seats(&table->terms)) ||
        numbers[3] < 0 || !is_clean_name(name))
        return false;

    struct table_member *member = &table->members[numbers[0]];
    *member = (struct table_member){ (enum table_presence)numbers[1], numbers[2], numbers[3], "" };
    if (member->presence != PRESENCE_EMPTY)
        memcpy(member->name, name, strlen(name) + 1);
    return true;
}

int table_chat_length(const char *text)
{
    int length = 0;

    while (text_next(&text))
        length++;
    return length;
}

static bool add_chat(struct table *table, const int *numbers, const char *text)
{
    const char *colon = strchr(text, ':');

    if (!within(numbers[0], CHAT_KINDS) || !within(numbers[1], TABLE_SEATS) || !colon ||
        (numbers[0] == CHAT_SAID) != (colon[1] != '\0') ||
        table_chat_length(colon + 1) > TABLE_CHAT_MAX)
        return false;

    char *name = memory_string(text);
    name[colon - text] = '\0';
    if (!is_clean_name(name)) {
        free(name);
        return false;
    }
    if (table->chat_count == TABLE_CHAT_KEPT) {
        free(table->chat[0].name);
        memmove(table->chat, table->chat + 1, (size_t)--table->chat_count * sizeof table->chat[0]);
    }
    table->chat[table->chat_count++] =
        (struct table_chat_line){ (enum table_chat_kind)numbers[0], numbers[1], name,
                                  name + (colon + 1 - text) };
    return true;
}

static bool set_round(struct table *table, int round)
{
    if (round <= table->round)
        return false;
    clear_round(table);
    table->round = round;
    if (table->terms.game != TABLE_GOMOKU)
        table->field = mines_field_new(table->terms.size);
    return true;
}

static bool deal_hand(struct table *table, const int *numbers, const char *name)
{
    const bool gomoku = table->terms.game == TABLE_GOMOKU;
    const enum stone colour = (enum stone)numbers[1];

    if (!within(numbers[0], table_player_seats(&table->terms)) || table->hands[numbers[0]].dealt ||
        !is_clean_name(name) ||
        (gomoku ? colour != STONE_BLACK && colour != STONE_WHITE : colour != STONE_NONE))
        return false;

    struct table_hand *hand = &table->hands[numbers[0]];
    hand->dealt = true;
    hand->colour = colour;
    memcpy(hand->name, name, strlen(name) + 1);
    return true;
}

/* Each digit holds four cells, the leftmost in its lowest bit. */
static bool lay_row(struct table *table, int row, const char *hex)
{
    static const char digits[] = TABLE_HEX_DIGITS;
    const struct mines_size size = table->terms.size;
    const size_t length = (size_t)(size.width + 3) / 4;

    if (table->terms.game == TABLE_GOMOKU || row != table->rows_laid || row >= size.height ||
        strlen(hex) != length || strspn(hex, digits) != length)
        return false;
    for (int x = 0; x < size.width; x++) {
        if ((strchr(digits, hex[x / 4]) - digits) >> x % 4 & 1)
            mines_field_add(&table->field, row * size.width + x);
    }
    table->rows_laid++;
    return true;
}

static bool start_gomoku(struct table *table)
{
    const struct gomoku_terms terms = table_gomoku_terms(&table->terms);

    if (table_seat_of(table, STONE_BLACK) == TABLE_NO_SEAT ||
        table_seat_of(table, STONE_WHITE) == TABLE_NO_SEAT)
        return false;
    gomoku_session_start(&table->gomoku, &terms);
    gomoku_session_resume(&table->gomoku, 0);
    return true;
}

static void open_board(struct mines_session *session, const struct mines_field *field, int first)
{
    const struct mines_position start = {
        *field, memory_alloc((size_t)mines_size_cells(field->size), sizeof *start.cover)
    };

    mines_session_load(session, &start, (struct mines_rules){ .first_click = FIRST_CLICK_OPENING });
    mines_session_play(session, (struct mines_move){ MOVE_OPEN, first }, 0);
    free(start.cover);
}

static bool start_mines(struct table *table, int first)
{
    const int cells = mines_size_cells(table->terms.size);
    int mines = 0;

    for (int cell = 0; cell < cells; cell++)
        mines += table->field.mine[cell];
    if (table->rows_laid < table->terms.size.height || mines != table->terms.size.mines ||
        !within(first, cells) || table->field.mine[first])
        return false;
    table->field.laid = true;
    for (int seat = 0; table->terms.game == TABLE_RACE && seat < TABLE_PLAYERS_MAX; seat++) {
        if (table->hands[seat].dealt)
            open_board(&table->hands[seat].board, &table->field, first);
    }
    if (table->terms.game == TABLE_COOP) {
        open_board(&table->shared, &table->field, first);
        table->opened_by = memory_alloc((size_t)cells, sizeof *table->opened_by);
        table->opened_at_start = memory_copy(table->shared.game.position.cover, (size_t)cells, 1);
    }
    return true;
}

static bool describe(struct table *table, const struct table_message *message)
{
    const int *numbers = message->numbers;
    const bool dealing = table->round > 0 && !table->started;

    switch (message->verb) {
    case VERB_MEMBER:
        return set_member(table, numbers, message->text);
    case VERB_CHAT:
        return add_chat(table, numbers, message->text);
    case VERB_ROUND:
        return set_round(table, numbers[0]);
    case VERB_HAND:
        return dealing && deal_hand(table, numbers, message->text);
    case VERB_MINES:
        return dealing && lay_row(table, numbers[0], message->text);
    case VERB_START:
        if (dealing)
            table->started = table->terms.game == TABLE_GOMOKU ? start_gomoku(table)
                                                               : start_mines(table, numbers[0]);
        return dealing && table->started;
    default:
        return false;
    }
}

static enum table_refusal act(struct table *table, const struct table_message *action)
{
    const int seat = action->numbers[AT_SEAT];
    const bool counted =
        action->verb != VERB_CURSOR && action->verb != VERB_RESIGN && action->verb != VERB_TIMEOUT;

    if (!within(seat, TABLE_PLAYERS_MAX) || !table->started || !table->hands[seat].dealt ||
        table->hands[seat].resigned)
        return REFUSAL_NOT_PLAYING;
    if (counted && table->hands[seat].moves >= TABLE_MOVES_MAX)
        return REFUSAL_TOO_MANY_MOVES;

    const enum table_refusal refusal = table->terms.game == TABLE_GOMOKU
                                           ? table_play_gomoku(table, action)
                                           : table_play_mines(table, action);
    table->hands[seat].moves += counted && !refusal;
    return refusal;
}

enum table_refusal table_apply(struct table *table, const struct table_message *message)
{
    if (message->verb == VERB_TERMS)
        return set_terms(table, message->numbers) ? REFUSAL_NONE : REFUSAL_NONSENSE;
    if (table->has_terms && message->verb >= VERB_FIRST_ACTION)
        return act(table, message);
    return table->has_terms && describe(table, message) ? REFUSAL_NONE : REFUSAL_NONSENSE;
}
