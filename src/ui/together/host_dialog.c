#include <stdio.h>

#include "base/language.h"
#include "base/policy.h"
#include "tui/widgets/question.h"
#include "ui/together/dialogs.h"
#include "ui/together/together.h"

enum { WIDTH = 40, GAP = 2, NUMBER_WIDTH = 7, SEED_DIGITS = 20 };
enum { ID_RESHAPE = DIALOG_OWN };
enum side { SIDE_WIDTH, SIDE_HEIGHT, SIDE_MINES, SIDE_COUNT };

struct host_dialog {
    struct dialog dialog;
    struct app *app;
    int game; /* enum table_game */
    int level, no_guess, gomoku_size, rule, opening, open;
    struct editor sides[SIDE_COUNT], seed, clock, machine;
    int row; /* of the next widget to be added */
};

static struct widget *add(struct host_dialog *self, struct widget widget)
{
    widget.place = (struct rect){ 0, self->row++, 0, 1 };
    return dialog_add(&self->dialog, widget);
}

static void add_check(struct host_dialog *self, const char *label, int *value)
{
    add(self, (struct widget){ .kind = WIDGET_CHECK, .label = label, .value = value });
}

static struct widget *add_field(struct host_dialog *self, const char *label, struct editor *editor)
{
    return add(self, (struct widget){ .kind = WIDGET_FIELD, .label = label, .editor = editor });
}

/* Adds a choice among the values of a setting. */
static struct widget *add_choice(struct host_dialog *self, const char *setting, int *value)
{
    const struct setting *row = settings_row(setting);

    return add(self,
               (struct widget){ .kind = WIDGET_CHOICE,
                                .label = _(row->label),
                                .value = value,
                                .choices = row->choice_labels ? row->choice_labels : row->choices,
                                .choice_count = row->max + 1 });
}

static void add_mines_terms(struct host_dialog *self)
{
    static const char *const labels[SIDE_COUNT] = { N_("Width"), N_("Height"), N_("Mines") };
    const struct mines_size size =
        settings_mines_size(self->app->settings, (enum mines_level)self->level);
    const int numbers[SIDE_COUNT] = { size.width, size.height, size.mines };

    add_choice(self, "level", &self->level)->id = ID_RESHAPE;
    for (int side = 0; side < SIDE_COUNT; side++) {
        struct widget *field = add_field(self, _(labels[side]), &self->sides[side]);
        char digits[16];

        snprintf(digits, sizeof digits, "%d", numbers[side]);
        self->sides[side] = (struct editor){ .limit = 5, .digits_only = true };
        editor_set(&self->sides[side], digits);
        field->place.w = NUMBER_WIDTH;
        field->disabled = self->level != LEVEL_CUSTOM;
    }
    add_field(self, _("Seed"), &self->seed);
    if (self->game == TABLE_COOP)
        add_check(self, _("No guessing"), &self->no_guess);
}

/* Lines the controls up after the longest label. One with no width of its own fills its row. */
static void line_up(struct dialog *dialog)
{
    struct widget *const end = dialog->widgets + dialog->count;
    int indent = 0;

    dialog->width = WIDTH;
    for (const struct widget *widget = dialog->widgets; widget < end; widget++) {
        if (widget->kind == WIDGET_CHECK)
            dialog->width = max_int(dialog->width, WIDGET_BOX_WIDTH + label_width(widget->label));
        else
            indent = max_int(indent, label_width(widget->label) + GAP);
    }
    for (struct widget *widget = dialog->widgets; widget < end; widget++) {
        widget->indent = indent;
        widget->place.w = widget->place.w ? indent + widget->place.w : dialog->width;
    }
}

/* Gives the dialog the widgets of the chosen game. The first two keep their places. */
static void shape(struct host_dialog *self)
{
    static const char *const games[] = { [TABLE_GOMOKU] = N_("Gomoku"),
                                         [TABLE_RACE] = N_("Minesweeper race"),
                                         [TABLE_COOP] = N_("Minesweeper together") };
    struct dialog *dialog = &self->dialog;
    struct widget *focus = dialog->focus;

    dialog->count = self->row = 0;
    add(self, (struct widget){ .kind = WIDGET_CHOICE,
                               .id = ID_RESHAPE,
                               .label = _("Game"),
                               .value = &self->game,
                               .choices = games,
                               .choice_count = COUNT_OF(games) });
    self->row++;
    if (self->game == TABLE_GOMOKU) {
        add_choice(self, "gomoku-size", &self->gomoku_size);
        add_choice(self, "gomoku-rule", &self->rule);
        add_choice(self, "gomoku-opening", &self->opening);
        add_field(self, _("Clock"), &self->clock)->help = _(settings_row("gomoku-clock")->help);
    } else {
        add_mines_terms(self);
    }
    self->row++;
    add_check(self, _("Open to anyone, without the code"), &self->open);
    add_field(self, _("At ssh host"), &self->machine)->disabled = !policy_may_spawn(NULL);
    line_up(dialog);
    dialog->height = self->row;
    dialog_button(dialog, C_("button", "Host"), DIALOG_OK);
    dialog_button(dialog, _("Cancel"), DIALOG_CANCEL);
    if (focus)
        dialog_focus(dialog, focus);
}

static int typed(const struct host_dialog *self, enum side side)
{
    int64_t value = 0;

    return text_to_int64(self->sides[side].text, &value) ? (int)value : 0;
}

static bool read_gomoku_terms(const struct host_dialog *self, struct table_terms *terms,
                              struct error *error)
{
    struct settings chosen = { .gomoku_size = self->gomoku_size };
    struct setting clock = *settings_row("gomoku-clock");

    clock.name = _(clock.label);
    if (!setting_parse_word(&clock, &chosen, self->clock.text, error))
        return false;
    terms->gomoku_size = settings_gomoku_size(&chosen);
    terms->rule = (enum gomoku_rule)self->rule;
    terms->opening = (enum gomoku_opening)self->opening;
    terms->clock = settings_gomoku_clock(&chosen);
    return true;
}

static bool read_terms(const struct host_dialog *self, struct table_terms *terms,
                       struct error *error)
{
    *terms = (struct table_terms){ .game = (enum table_game)self->game, .open = self->open };
    if (self->game == TABLE_GOMOKU)
        return read_gomoku_terms(self, terms, error);
    terms->size = (struct mines_size){ typed(self, SIDE_WIDTH), typed(self, SIDE_HEIGHT),
                                       typed(self, SIDE_MINES) };
    terms->no_guess = self->game == TABLE_RACE || self->no_guess;
    terms->seeded = self->seed.text[0] != '\0';
    if (terms->seeded && !text_to_uint64(self->seed.text, &terms->seed))
        return error_set(error, _("The seed is too large: use 19 digits or fewer."));
    return table_terms_check(terms, error);
}

static void act(struct dialog *dialog, int id)
{
    struct host_dialog *self = (struct host_dialog *)dialog;
    struct table_request request = together_request(self->app->settings);
    struct error error;

    if (id == ID_RESHAPE)
        shape(self);
    if (id == DIALOG_OK && read_terms(self, &request.terms, &dialog->error_text) &&
        together_host_at(&request, self->machine.text, &dialog->error_text) &&
        !together_open(self->app, &request, &error))
        question_tell(&self->app->shell, _("No table was opened"), error.text);
}

void host_dialog_open(struct app *app)
{
    static const struct dialog_ops ops = { .act = act };
    const struct settings *settings = app->settings;
    struct host_dialog *self =
        dialog_open(&app->shell, sizeof *self, &ops, _("Host a table"), WIDTH, 0);

    self->app = app;
    self->game = app->game == GAME_GOMOKU ? TABLE_GOMOKU : TABLE_RACE;
    self->level = settings->level;
    self->no_guess = settings->no_guess;
    self->gomoku_size = settings->gomoku_size;
    self->rule = settings->gomoku_rule;
    self->opening = settings->gomoku_opening;
    self->clock.limit = SETTINGS_CLOCK_MAX;
    editor_set(&self->clock, settings->gomoku_clock);
    self->seed = (struct editor){ .limit = SEED_DIGITS, .digits_only = true };
    self->machine.limit = TABLE_HOST_SIZE - 1;
    if (policy_may_spawn(NULL))
        self->dialog.note = _("No ssh host means this machine");
    shape(self);
}
