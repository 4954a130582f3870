/*
 * The buttons that are down form a grip, and the first release ends it. Any others are then
 * spent: their release does nothing, and nothing waits for it, since it may never come.
 *
 * tmux before 3.5 drops a press that follows another button's within 300 ms, and a chord's second
 * release. So the release of a button that was never seen to go down is a chord while another is
 * held, and a whole click otherwise. A release outside the window is lost on many terminals, so
 * each press first asks whether the buttons believed to be down still can be.
 */
#include "mines/gesture.h"

static unsigned bit(enum mines_button button)
{
    return 1U << button;
}

static bool emit(struct mines_move *move, enum mines_move_kind kind, int cell)
{
    *move = (struct mines_move){ kind, cell };
    return true;
}

/* A finished board is treated as no board at all. */
static bool in_play(const struct mines_game *game, int cell)
{
    return cell >= 0 && cell < mines_size_cells(game->size) && !mines_game_over(game);
}

void mines_gesture_cancel(struct mines_gesture *gesture)
{
    gesture->spent |= gesture->held;
    gesture->held = 0;
    gesture->grip = GRIP_NONE;
    gesture->sliding = false;
}

/*
 * Decides which other buttons are really down at a press. The pointer is reported only while one
 * is, so a press away from where it was last seen suggests that none is. The exception is a jump
 * across the board to an open cell: that is a chord on a terminal that reports no drags.
 */
static void settle(struct mines_gesture *gesture, const struct mines_game *game,
                   enum mines_button button, int cell)
{
    bool jumped = cell != gesture->cell;
    bool jumped_to_chord =
        gesture->cell != MINES_NO_CELL && cell != MINES_NO_CELL && mines_game_is_open(game, cell);

    if (jumped)
        gesture->spent = 0;
    if (gesture->sliding && !(gesture->spent & bit(button))) {
        gesture->held = gesture->spent;
        gesture->spent = 0;
    }
    gesture->doubted = gesture->spent & ~bit(button);
    if ((gesture->held & bit(button)) || (jumped && !jumped_to_chord))
        mines_gesture_cancel(gesture);
    gesture->spent &= ~bit(button);
    gesture->sliding = false;
}

/* Flag mode starts after the first opening, since a flag is of no use before it. */
static bool swapped(const struct mines_gesture *gesture, const struct mines_game *game)
{
    return gesture->flag_mode && game->opened > 0;
}

/* The grip of one button going down by itself. */
static enum mines_grip grip_of(const struct mines_gesture *gesture, const struct mines_game *game,
                               enum mines_button button, int cell)
{
    if (button == MINES_BUTTON_MIDDLE)
        return GRIP_CHORD;
    if (button == (gesture->flag_mode ? MINES_BUTTON_RIGHT : MINES_BUTTON_LEFT) ||
        (button == MINES_BUTTON_LEFT && !swapped(gesture, game)))
        return GRIP_OPEN;
    return mines_game_is_open(game, cell) ? GRIP_NUMBER : GRIP_MARKED;
}

/* Whether releasing the grip over `cell` chords. */
static bool chords(const struct mines_gesture *gesture, const struct mines_game *game,
                   enum mines_grip grip, int cell)
{
    if (grip == GRIP_OPEN || grip == GRIP_NUMBER)
        return gesture->click_chords && mines_game_is_open(game, cell);
    return grip == GRIP_CHORD;
}

static bool press(struct mines_gesture *gesture, const struct mines_game *game,
                  enum mines_button button, int cell, struct mines_move *move)
{
    if (button == MINES_BUTTON_UNKNOWN)
        return false;
    settle(gesture, game, button, cell);
    gesture->last = button;
    gesture->any_pressed = true;
    if (!gesture->held && cell == MINES_NO_CELL) {
        gesture->spent |= bit(button);
        return false;
    }
    gesture->grip = gesture->held ? GRIP_CHORD : grip_of(gesture, game, button, cell);
    gesture->held |= bit(button);
    return gesture->grip == GRIP_MARKED && emit(move, MOVE_MARK, cell);
}

/*
 * Names an anonymous release: a button that is down, if any is. Otherwise its press was dropped,
 * which happens only to a button other than the one last pressed.
 */
static enum mines_button guess_button(const struct mines_gesture *gesture)
{
    unsigned down = gesture->held ? gesture->held : gesture->spent;

    for (enum mines_button button = MINES_BUTTON_LEFT; button < MINES_BUTTON_UNKNOWN; button++) {
        if (down & bit(button))
            return button;
    }
    if (gesture->any_pressed && gesture->last == MINES_BUTTON_LEFT)
        return MINES_BUTTON_RIGHT;
    return MINES_BUTTON_LEFT;
}

/* A click that achieves nothing is still a move, because efficiency counts it. */
static bool finish(const struct mines_gesture *gesture, const struct mines_game *game,
                   enum mines_grip grip, int cell, struct mines_move *move)
{
    if (chords(gesture, game, grip, cell))
        return emit(move, MOVE_CHORD, cell);
    if (grip == GRIP_OPEN)
        return emit(move, MOVE_OPEN, cell);
    return grip == GRIP_NUMBER && mines_game_is_open(game, cell) && emit(move, MOVE_MARK, cell);
}

/*
 * Had a doubted button really been down all the while, its way here would have been reported. Not
 * every terminal reports drags, so that is trusted to set a mark but never to open a cell.
 */
static bool is_spent(const struct mines_gesture *gesture, enum mines_button button, int cell)
{
    bool marks = button == (gesture->flag_mode ? MINES_BUTTON_LEFT : MINES_BUTTON_RIGHT);
    bool disproved = marks && (gesture->doubted & bit(button)) && cell != gesture->cell;

    return (gesture->spent & bit(button)) && !disproved;
}

static bool release(struct mines_gesture *gesture, const struct mines_game *game,
                    enum mines_button named, int cell, struct mines_move *move)
{
    enum mines_button button = named == MINES_BUTTON_UNKNOWN ? guess_button(gesture) : named;
    enum mines_grip grip = gesture->held == bit(button) ? gesture->grip : GRIP_CHORD;
    bool lone = !gesture->held;
    bool spent = is_spent(gesture, button, cell);

    mines_gesture_cancel(gesture);
    gesture->spent &= ~bit(button);
    if (cell == MINES_NO_CELL || (lone && spent))
        return false;
    if (lone) {
        grip = grip_of(gesture, game, button, cell);
        if (grip == GRIP_MARKED)
            return emit(move, MOVE_MARK, cell);
    }
    return finish(gesture, game, grip, cell, move);
}

bool mines_gesture_feed(struct mines_gesture *gesture, const struct mines_game *game,
                        struct mines_pointer event, struct mines_move *move)
{
    int cell = in_play(game, event.cell) ? event.cell : MINES_NO_CELL;
    bool moved = false;

    if (event.action == POINTER_PRESS)
        moved = press(gesture, game, event.button, cell, move);
    else if (event.action == POINTER_RELEASE)
        moved = release(gesture, game, event.button, cell, move);
    else
        gesture->sliding = !gesture->held && gesture->spent;
    gesture->cell = cell;
    return moved;
}

bool mines_gesture_holding(const struct mines_gesture *gesture, const struct mines_game *game)
{
    return in_play(game, gesture->cell) &&
           (gesture->grip == GRIP_OPEN || chords(gesture, game, gesture->grip, gesture->cell));
}

bool mines_gesture_presses(const struct mines_gesture *gesture, const struct mines_game *game,
                           int cell)
{
    if (!mines_gesture_holding(gesture, game) || !mines_game_can_open(game, cell))
        return false;
    if (chords(gesture, game, gesture->grip, gesture->cell))
        return mines_cell_near(game->size, gesture->cell, cell);
    return cell == gesture->cell;
}

struct mines_move mines_gesture_primary(const struct mines_gesture *gesture,
                                        const struct mines_game *game, int cell)
{
    if (mines_game_is_open(game, cell))
        return (struct mines_move){ MOVE_CHORD, cell };
    return (struct mines_move){ swapped(gesture, game) ? MOVE_MARK : MOVE_OPEN, cell };
}
