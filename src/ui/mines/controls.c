#include "ui/mines/controls.h"

enum { FLASH_MS = 200 };

/* A number with a neighbour that is covered and has no flag. */
static bool is_unfinished(const struct mines_game *game, int cell)
{
    const enum mines_look look = mines_game_look(game, cell);
    int around[MINES_NEIGHBOURS_MAX];

    if (look == LOOK_0 || look > LOOK_8)
        return false;
    for (int i = mines_neighbours(game->size, cell, around); i-- > 0;) {
        if (mines_game_can_open(game, around[i]))
            return true;
    }
    return false;
}

/* Moves the cursor to the next cell that is `wanted`; `by` is 1 or -1. It wraps around. */
static void seek(struct grid *grid, const struct mines_session *session,
                 bool (*wanted)(const struct mines_game *, int), int by)
{
    const int cells = mines_size_cells(session->game.size);
    int cell = minefield_cursor(grid);

    for (int tried = 0; tried < cells && !session->paused; tried++) {
        cell = (cell + by + cells) % cells;
        if (wanted(&session->game, cell)) {
            minefield_set_cursor(grid, cell);
            return;
        }
    }
}

bool mines_controls_act(struct mines_controls *controls, struct screen *screen,
                        const struct mines_session *session, enum action action,
                        struct mines_move *move)
{
    struct grid *grid = &screen->grid;
    const int cursor = minefield_cursor(grid);

    switch (action) {
    case ACTION_OPEN:
        *move = mines_gesture_primary(&controls->gesture, &session->game, cursor);
        return true;
    case ACTION_FLAG:
    case ACTION_CHORD:
        *move = (struct mines_move){ action == ACTION_FLAG ? MOVE_MARK : MOVE_CHORD, cursor };
        return true;
    case ACTION_NEXT_COVERED:
    case ACTION_PREVIOUS_COVERED:
        seek(grid, session, mines_game_can_open, action == ACTION_NEXT_COVERED ? 1 : -1);
        break;
    case ACTION_NEXT_NUMBER:
        seek(grid, session, is_unfinished, 1);
        break;
    case ACTION_FLAG_MODE:
        controls->gesture.flag_mode = !controls->gesture.flag_mode;
        break;
    default:
        action_move_cursor(action, grid);
    }
    return false;
}

bool mines_controls_point(struct mines_controls *controls, struct screen *screen,
                          const struct mines_session *session, const struct event *event,
                          struct mines_move *move)
{
    controls->gesture.click_chords = screen_settings(screen)->click_chords;
    return minefield_point(&screen->grid, &controls->gesture, session, event, move);
}

void mines_controls_prepare(struct mines_controls *controls, const struct screen *screen,
                            const struct mines_game *game)
{
    if (!mines_game_over(game) && screen_animates(screen))
        flourish_prepare(&controls->flourish, game);
}

void mines_controls_answer(struct mines_controls *controls, const struct mines_game *game, int cell,
                           enum mines_outcome outcome, int64_t now)
{
    if (controls->flourish.cover && !controls->flourish.wave)
        flourish_start(&controls->flourish, game, cell, now);
    controls->flash_cell = cell;
    controls->flash_until = outcome == OUTCOME_REFUSED ? now + FLASH_MS : 0;
}

void mines_controls_annotate(const struct mines_controls *controls, const struct screen *screen,
                             struct minefield_scene *scene)
{
    scene->gesture = &controls->gesture;
    scene->flourish = &controls->flourish;
    scene->face_pressed = screen_holding(screen, ACTION_NEW);
    if (controls->flash_until > screen_now(screen))
        scene->flash_cell = controls->flash_cell;
}

int64_t mines_controls_tick(struct mines_controls *controls, int64_t now)
{
    return sooner(flourish_tick(&controls->flourish, now),
                  controls->flash_until > now ? controls->flash_until : NEVER);
}

void mines_controls_reset(struct mines_controls *controls)
{
    mines_gesture_cancel(&controls->gesture);
    flourish_stop(&controls->flourish);
    controls->flash_until = 0;
}
