#include "mines/format/mouse.h"

#include "base/language.h"
#include "mines/replay.h"

/* A clock may be set back a little while it records. More than this is damage. */
enum { SETBACK_MAX_MS = 1000 };

/* Division rounds towards zero, which would put the pixel at -1 on the board. */
static int cell_under(const struct mouse *mouse, struct mouse_event event)
{
    const int64_t column = event.x / mouse->square;
    const int64_t row = event.y / mouse->square;

    if (event.x < 0 || event.y < 0 || column >= MINES_SIDE_MAX || row >= MINES_SIDE_MAX)
        return MINES_NO_CELL;
    return mines_cell_at(mouse->session->game.size, (int)column, (int)row);
}

static bool is_open(const struct mouse *mouse, int cell)
{
    return cell != MINES_NO_CELL && mines_game_is_open(&mouse->session->game, cell);
}

/* Off the board, a left or right click is only counted, and a chord leaves no trace. */
static void play(struct mouse *mouse, enum mines_move_kind kind, int cell)
{
    struct mines_session *session = mouse->session;

    if (cell != MINES_NO_CELL)
        mines_session_enter(session, (struct mines_step){ .move = { kind, cell },
                                                          .marks = session->game.rules.marks });
    else if (kind == MOVE_OPEN)
        session->off_board_left++;
    else if (kind == MOVE_MARK)
        session->off_board_right++;
}

static void press_left(struct mouse *mouse, bool shift)
{
    mouse->left = true;
    mouse->shift = shift;
    mouse->left_spent = mouse->right_idle = false;
}

static void release_left(struct mouse *mouse, int cell)
{
    const bool chords = mouse->shift || (mouse->super_click && is_open(mouse, cell));

    if (mouse->right)
        play(mouse, MOVE_CHORD, cell);
    else if (!mouse->left_spent && !mouse->middle)
        play(mouse, chords ? MOVE_CHORD : MOVE_OPEN, cell);
    mouse->left = mouse->shift = mouse->left_spent = mouse->right_idle = false;
}

static void press_right(struct mouse *mouse, int cell)
{
    mouse->right = true;
    mouse->right_idle = !mouse->left && (cell == MINES_NO_CELL || is_open(mouse, cell));
    mouse->right_cell = cell;
    if (!mouse->left && !mouse->right_idle)
        play(mouse, MOVE_MARK, cell);
}

static void release_right(struct mouse *mouse, int cell)
{
    if (mouse->left && mouse->right) {
        play(mouse, MOVE_CHORD, cell);
        mouse->left_spent = true;
    } else if (mouse->right_idle) {
        play(mouse, MOVE_MARK, mouse->right_cell);
    }
    mouse->right = mouse->right_idle = false;
}

static enum mouse_action settled(const struct mouse *mouse, enum mouse_action action)
{
    if (action == MOUSE_LEFT_CHANGE)
        return mouse->left ? MOUSE_LEFT_RELEASE : MOUSE_LEFT_PRESS;
    if (action == MOUSE_RIGHT_CHANGE)
        return mouse->right ? MOUSE_RIGHT_RELEASE : MOUSE_RIGHT_PRESS;
    if (action == MOUSE_MIDDLE_CHANGE)
        return mouse->middle ? MOUSE_MIDDLE_RELEASE : MOUSE_MIDDLE_PRESS;
    return action;
}

static void act(struct mouse *mouse, enum mouse_action action, int cell)
{
    const struct mines_game *game = &mouse->session->game;

    switch (action) {
    case MOUSE_LEFT_PRESS:
    case MOUSE_SHIFT_PRESS:
        press_left(mouse, action == MOUSE_SHIFT_PRESS);
        break;
    case MOUSE_BOTH_PRESS:
        press_left(mouse, false);
        mouse->right = true;
        break;
    case MOUSE_LEFT_RELEASE:
        release_left(mouse, cell);
        break;
    case MOUSE_RIGHT_PRESS:
        press_right(mouse, cell);
        break;
    case MOUSE_RIGHT_RELEASE:
        release_right(mouse, cell);
        break;
    case MOUSE_MIDDLE_PRESS:
        mouse->middle = true;
        break;
    case MOUSE_MIDDLE_RELEASE:
        mouse->middle = false;
        play(mouse, MOVE_CHORD, cell);
        break;
    case MOUSE_TOGGLE_MARKS:
        mines_session_set_marks(mouse->session, !game->rules.marks);
        break;
    case MOUSE_EARLY_FLAG:
        if (cell != MINES_NO_CELL && game->position.cover[cell] == COVER_PLAIN)
            play(mouse, MOVE_MARK, cell);
        break;
    default:
        break;
    }
}

static bool run_clock(struct mouse *mouse, struct mouse_event event, struct error *reason)
{
    int64_t *clock = &mouse->session->watch.banked;

    if (!mouse->session->begun)
        mouse->origin = event.time;

    const int64_t time = event.time - mouse->origin;
    if (time > REPLAY_TIME_MAX)
        return error_set(reason, _("the time is too large"));
    if (time < *clock - SETBACK_MAX_MS && event.action != MOUSE_MOVE)
        return error_set(reason, _("the time runs backwards"));
    if (time > *clock)
        *clock = time;
    return true;
}

bool mouse_feed(struct mouse *mouse, struct mouse_event event, struct error *reason)
{
    if (++mouse->events > REPLAY_EVENTS_MAX)
        return error_set(reason, _("too many events: the limit is %d"), REPLAY_EVENTS_MAX);
    if (mines_game_over(&mouse->session->game))
        return true;
    if (!run_clock(mouse, event, reason) || !mines_replay_check_step(mouse->session, reason))
        return false;
    act(mouse, settled(mouse, event.action), cell_under(mouse, event));
    return true;
}
