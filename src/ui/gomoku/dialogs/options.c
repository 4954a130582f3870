#include "ui/gomoku/dialogs/options.h"

#include <string.h>

#include "base/language.h"
#include "base/policy.h"
#include "ui/dialogs/options.h"

static const char *const game_settings[] = { "gomoku-size",    "gomoku-rule",  "gomoku-side",
                                             "gomoku-opening", "gomoku-clock", NULL };
static const char *const computer_settings[] = { "gomoku-strength", "gomoku-think-time",
                                                 "gomoku-handicap", "gomoku-engine", NULL };

struct gomoku_options {
    struct options options;
    void (*terms_changed)(void *owner);
    void *owner;
};

static bool same_terms(const struct settings *a, const struct settings *b)
{
    return a->gomoku_size == b->gomoku_size && a->gomoku_rule == b->gomoku_rule &&
           a->gomoku_side == b->gomoku_side && a->gomoku_strength == b->gomoku_strength &&
           a->gomoku_handicap == b->gomoku_handicap && a->gomoku_opening == b->gomoku_opening &&
           strcmp(a->gomoku_clock, b->gomoku_clock) == 0 &&
           strcmp(a->gomoku_engine, b->gomoku_engine) == 0;
}

static void act(struct dialog *dialog, int id)
{
    struct gomoku_options *self = (struct gomoku_options *)dialog;
    const struct settings before = *self->options.app->settings;

    if (id != DIALOG_OK || !options_check(&self->options))
        return;
    dialog_close(dialog);
    options_commit(&self->options);
    if (!same_terms(&before, self->options.app->settings))
        self->terms_changed(self->owner);
}

void gomoku_options_open(struct app *app, void (*terms_changed)(void *owner), void *owner)
{
    static const struct dialog_ops ops = { .act = act, .draw = options_draw, .fit = options_fit };
    struct gomoku_options *self = dialog_open(&app->shell, sizeof *self, &ops, _("Options"), 0, 0);

    self->options.app = app;
    self->terms_changed = terms_changed;
    self->owner = owner;
    options_add_group(&self->options, C_("group of options", "Play"), game_settings);
    options_add_group(&self->options, _("Computer"), computer_settings);
    self->options.widgets[self->options.count - 1]->disabled = !policy_may_spawn(NULL);
    options_add_shared_groups(&self->options, NULL, NULL);
    dialog_button(&self->options.dialog, _("&OK"), DIALOG_OK);
    dialog_button(&self->options.dialog, _("&Cancel"), DIALOG_CANCEL);
}
