#include "ui/gomoku/dialogs/options.h"

#include "ui/dialogs/options.h"
#include "ui/gomoku/match.h"

enum { GUTTER = 3, RIGHT = OPTIONS_WIDTH + GUTTER };

static const char *const game_settings[] = {
    "gomoku-size",       "gomoku-rule",     "gomoku-side", "gomoku-strength",
    "gomoku-think-time", "gomoku-handicap", NULL,
};

struct gomoku_options {
    struct options options;
    struct gomoku_screen *screen;
};

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    (void)dialog;
    canvas_text(canvas, body.x, body.y, canvas_ink(canvas, ROLE_PANEL_ACCENT), "Play");
    canvas_text(canvas, body.x + RIGHT, body.y, canvas_ink(canvas, ROLE_PANEL_ACCENT),
                "Look and sound");
}

static bool same_terms(const struct settings *a, const struct settings *b)
{
    return a->gomoku_size == b->gomoku_size && a->gomoku_rule == b->gomoku_rule &&
           a->gomoku_side == b->gomoku_side && a->gomoku_strength == b->gomoku_strength &&
           a->gomoku_handicap == b->gomoku_handicap;
}

/* Returns whether the game on the board could take the new terms with nothing lost. */
static bool renew_terms(struct gomoku_screen *screen)
{
    const struct settings *settings = screen->screen.app->settings;
    struct gomoku_session *session = &screen->session;
    const struct gomoku_terms *terms = &session->terms;
    const int size = terms->board.size;

    if (terms->mode == MODE_SETUP && gomoku_board_count(&terms->board, STONE_NONE) < size * size)
        return !terms->endgame &&
               gomoku_session_retune(session, (enum gomoku_rule)settings->gomoku_rule,
                                     settings_gomoku_strength(settings)) &&
               size == settings_gomoku_size(settings);
    if (gomoku_session_moves(session, terms->player) > 0 || gomoku_session_can_redo(session))
        return false;
    match_start(screen, terms->mode);
    return true;
}

static void act(struct dialog *dialog, int id)
{
    struct gomoku_options *self = (struct gomoku_options *)dialog;
    struct gomoku_screen *screen = self->screen;
    const struct settings before = *self->options.app->settings;

    if (id != DIALOG_OK)
        return;
    dialog_close(dialog);
    options_commit(&self->options);
    if (screen->choosing || same_terms(&before, self->options.app->settings))
        return;
    if (!renew_terms(screen) && !screen->screen.notice.text[0])
        screen_notify(&screen->screen, "The new options start with the next game.");
}

void gomoku_options_open(struct gomoku_screen *screen)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw };
    struct app *app = screen->screen.app;
    struct gomoku_options *self = dialog_open(&app->shell, sizeof *self, &ops, "Options",
                                              RIGHT + OPTIONS_WIDTH, 1 + OPTIONS_SHARED_ROWS);

    self->options.app = app;
    self->screen = screen;
    options_add(&self->options, game_settings, 0, 1);
    options_add_shared(&self->options, RIGHT, 1);
    dialog_button(&self->options.dialog, "&OK", DIALOG_OK);
    dialog_button(&self->options.dialog, "&Cancel", DIALOG_CANCEL);
}
