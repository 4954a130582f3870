#include "table/moves.h"

static enum table_refusal command(struct table *table, const struct table_message *action,
                                  unsigned kind)
{
    const int *numbers = action->numbers;
    const struct gomoku_command order = { kind, { numbers[AT_FIRST], numbers[AT_SECOND] } };
    const enum gomoku_ruling ruling = gomoku_session_apply(
        &table->gomoku, table->hands[numbers[AT_SEAT]].colour, order, numbers[AT_TIME]);

    if (ruling == RULING_NOT_IN_PLAY || ruling == RULING_OUT_OF_TURN || ruling == RULING_NO_OFFER)
        return REFUSAL_NOT_NOW;
    return ruling == RULING_LEGAL ? REFUSAL_NONE : REFUSAL_ILLEGAL_MOVE;
}

static enum table_refusal make_offer(struct table *table, const struct table_message *action)
{
    const int seat = action->numbers[AT_SEAT], offer = action->numbers[AT_FIRST];
    const bool over = table_phase(table) == PHASE_OVER;
    const bool moved = table_undo_target(table, table->hands[seat].colour) >= 0;
    const bool alone = table->members[!seat].presence == PRESENCE_EMPTY;

    if (table->offer != OFFER_NONE || alone ||
        !(over ? offer == OFFER_REMATCH : offer == OFFER_DRAW || (offer == OFFER_UNDO && moved)))
        return REFUSAL_NOT_NOW;
    table->offer = (enum table_offer)offer;
    table->offered_by = seat;
    return offer == OFFER_DRAW ? command(table, action, GOMOKU_OFFER_DRAW) : REFUSAL_NONE;
}

static enum table_refusal answer_offer(struct table *table, const struct table_message *action)
{
    struct gomoku_session *session = &table->gomoku;
    const enum table_offer offer = table->offer;
    const bool accepted = action->verb == VERB_ACCEPT;

    if (offer == OFFER_NONE || (int)offer != action->numbers[AT_FIRST] ||
        table->offered_by == action->numbers[AT_SEAT])
        return REFUSAL_NOT_NOW;
    table->offer = OFFER_NONE;
    if (offer == OFFER_DRAW)
        return command(table, action, accepted ? GOMOKU_ACCEPT_DRAW : GOMOKU_DECLINE_DRAW);
    if (offer == OFFER_UNDO && accepted)
        gomoku_session_rewind(session,
                              table_undo_target(table, table->hands[table->offered_by].colour),
                              action->numbers[AT_TIME]);
    return REFUSAL_NONE;
}

static enum table_refusal choose(struct table *table, const struct table_message *action)
{
    const int choice = action->numbers[AT_FIRST];

    if (choice < 0 || choice > CHOICE_TWO_MORE)
        return REFUSAL_ILLEGAL_MOVE;

    const enum table_refusal refusal =
        command(table, action, gomoku_choice_command((enum gomoku_choice)choice).kind);

    if (!refusal && gomoku_session_swapped(&table->gomoku)) {
        table->hands[0].colour = stone_other(table->hands[0].colour);
        table->hands[1].colour = stone_other(table->hands[1].colour);
    }
    return refusal;
}

static enum table_refusal change_game(struct table *table, const struct table_message *action)
{
    switch (action->verb) {
    case VERB_PLACE:
        return command(table, action, GOMOKU_PLACE);
    case VERB_CHOOSE:
        return choose(table, action);
    case VERB_RESIGN:
        return command(table, action, GOMOKU_RESIGN);
    case VERB_TIMEOUT:
        return action->numbers[AT_SEAT] == table_actor(table)
                   ? command(table, action, GOMOKU_LOSE_ON_TIME)
                   : REFUSAL_NOT_NOW;
    default:
        return REFUSAL_NOT_NOW;
    }
}

/* Once a flag has fallen, calling it is the only action left. Until then nobody can call it. */
enum table_refusal table_play_gomoku(struct table *table, const struct table_message *action)
{
    const bool fallen = action->numbers[AT_TIME] >= gomoku_session_flag_at(&table->gomoku);

    if (fallen != (action->verb == VERB_TIMEOUT))
        return REFUSAL_NOT_NOW;
    if (action->verb == VERB_OFFER)
        return make_offer(table, action);
    if (action->verb == VERB_ACCEPT || action->verb == VERB_DECLINE)
        return answer_offer(table, action);

    const enum table_refusal refusal = change_game(table, action);
    if (!refusal)
        table->offer = OFFER_NONE;
    return refusal;
}

/*
 * The move that an action means on a board. A flag that is there already, as when two players put
 * one on a cell at the same moment, becomes a click that does nothing.
 */
static enum table_refusal read_move(const struct mines_game *game,
                                    const struct table_message *action, struct mines_move *move)
{
    const int cell = action->numbers[AT_FIRST];

    if (action->verb < VERB_OPEN || action->verb > VERB_UNFLAG || mines_game_over(game))
        return REFUSAL_NOT_NOW;
    if (cell < 0 || cell >= mines_size_cells(game->size))
        return REFUSAL_ILLEGAL_MOVE;

    const bool flagged = game->position.cover[cell] == COVER_FLAG;
    const bool needless = action->verb == (flagged ? VERB_FLAG : VERB_UNFLAG);
    *move = (struct mines_move){ action->verb == VERB_OPEN    ? MOVE_OPEN
                                 : action->verb == VERB_CHORD ? MOVE_CHORD
                                                              : MOVE_MARK,
                                 needless ? MINES_NO_CELL : cell };
    return REFUSAL_NONE;
}

/* The first mine that a move would open, or MINES_NO_CELL. */
static int mine_in_the_way(const struct mines_game *game, struct mines_move move)
{
    const struct mines_field *field = &game->position.field;
    int around[MINES_NEIGHBOURS_MAX];
    int flags = 0, mine = MINES_NO_CELL;

    if (move.kind == MOVE_OPEN && mines_game_can_open(game, move.cell) && field->mine[move.cell])
        return move.cell;
    if (move.kind != MOVE_CHORD || !mines_game_is_open(game, move.cell))
        return MINES_NO_CELL;
    for (int i = mines_neighbours(game->size, move.cell, around); i-- > 0;) {
        flags += game->position.cover[around[i]] == COVER_FLAG;
        if (mines_game_can_open(game, around[i]) && field->mine[around[i]])
            mine = around[i];
    }
    return flags == field->number[move.cell] ? mine : MINES_NO_CELL;
}

enum table_refusal table_hand_play(struct table_hand *hand, const struct table_message *action)
{
    const struct mines_game *game = &hand->board.game;
    const int time = action->numbers[AT_TIME], opened = game->opened;
    struct mines_move move;
    const enum table_refusal refusal = read_move(game, action, &move);

    if (refusal)
        return refusal;
    if (hand->resigned || time < hand->last_move || time < hand->frozen_until)
        return REFUSAL_NOT_NOW;

    const int mine = mine_in_the_way(game, move);
    if (mine != MINES_NO_CELL) {
        move = (struct mines_move){ MOVE_MARK, mine };
        hand->hits++;
        hand->hit_cell = mine;
        hand->frozen_until = (int64_t)time + TABLE_FREEZE_MS;
    }
    mines_session_play(&hand->board, move, time);
    hand->last_move = time;
    hand->cursor = action->numbers[AT_FIRST];
    hand->cleared += game->opened - opened;
    return REFUSAL_NONE;
}

static enum table_refusal play_shared(struct table *table, const struct table_message *action)
{
    const struct mines_game *game = &table->shared.game;
    const int seat = action->numbers[AT_SEAT], opened = game->opened;
    struct mines_move move;
    const enum table_refusal refusal = read_move(game, action, &move);

    if (refusal)
        return refusal;
    mines_session_play(&table->shared, move, action->numbers[AT_TIME]);
    table->last_mover = seat;
    table->hands[seat].cursor = action->numbers[AT_FIRST];
    table->hands[seat].cleared += game->opened - opened;
    for (int cell = 0; game->opened > opened && cell < mines_size_cells(game->size); cell++) {
        if (mines_game_is_open(game, cell) && !table->opened_by[cell] &&
            !table->opened_at_start[cell])
            table->opened_by[cell] = (uint8_t)(1 + seat);
    }
    return REFUSAL_NONE;
}

enum table_refusal table_play_mines(struct table *table, const struct table_message *action)
{
    struct table_hand *hand = &table->hands[action->numbers[AT_SEAT]];
    const int cell = action->numbers[AT_FIRST];

    if (table_phase(table) != PHASE_PLAYING)
        return REFUSAL_NOT_NOW;
    if (action->verb == VERB_CURSOR) {
        if (cell < 0 || cell >= mines_size_cells(table->terms.size))
            return REFUSAL_ILLEGAL_MOVE;
        hand->cursor = cell;
        return REFUSAL_NONE;
    }
    if (action->verb == VERB_RESIGN) {
        hand->resigned = hand->board.game.state != MINES_WON;
        return hand->resigned ? REFUSAL_NONE : REFUSAL_NOT_NOW;
    }
    return table->terms.game == TABLE_RACE ? table_hand_play(hand, action)
                                           : play_shared(table, action);
}
