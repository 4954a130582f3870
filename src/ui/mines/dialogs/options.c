#include "ui/mines/dialogs/options.h"

#include <stdio.h>

#include "base/text.h"
#include "ui/dialogs/options.h"
#include "ui/mines/dialogs/statistics.h"
#include "ui/mines/play.h"

enum {
    LEFT_WIDTH = 32,
    GUTTER = 3,
    ROWS = 16,
    FIELDS_ROW = 6,
    FIELD_LEFT = 4,
    LABEL_WIDTH = 8,
    BOX_WIDTH = 6
};
enum field { FIELD_HEIGHT, FIELD_WIDTH, FIELD_MINES, FIELD_COUNT };
enum { ID_LEVEL = DIALOG_OWN };

static const struct {
    const char *label, *setting;
    int digits;
} fields[FIELD_COUNT] = {
    [FIELD_HEIGHT] = { "Height", "height", 3 },
    [FIELD_WIDTH] = { "Width", "width", 3 },
    [FIELD_MINES] = { "Mines", "mines", 5 },
};

static const char *const game_settings[] = {
    "first-click", "flood", "win", "counters", "no-guess", "marks", "click-chords", NULL,
};

struct mines_options {
    struct options options;
    struct mines_screen *screen;
    int level, large;
    struct editor editors[FIELD_COUNT];
    struct widget *inputs[FIELD_COUNT], *large_box;
};

struct range {
    int least, most;
};

static int typed(const struct mines_options *self, enum field field)
{
    int64_t value = 0;

    return text_to_int64(self->editors[field].text, &value) ? (int)value : 0;
}

static struct range side_range(const struct mines_options *self, enum field field)
{
    const int most = field == FIELD_HEIGHT ? MINES_HEIGHT_MAX : MINES_WIDTH_MAX;

    return (struct range){ MINES_SIDE_MIN, self->large ? MINES_SIDE_MAX : most };
}

static int side(const struct mines_options *self, enum field field)
{
    const struct range range = side_range(self, field);

    return clamp_int(typed(self, field), range.least, range.most);
}

static struct range range_of(const struct mines_options *self, enum field field)
{
    if (field != FIELD_MINES)
        return side_range(self, field);
    return (struct range){ MINES_COUNT_MIN,
                           mines_count_max(side(self, FIELD_WIDTH), side(self, FIELD_HEIGHT)) };
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct mines_options *self = (const struct mines_options *)dialog;
    const struct ink quiet = canvas_ink(canvas, ROLE_PANEL_QUIET);
    const struct ink accent = canvas_ink(canvas, ROLE_PANEL_ACCENT);
    const int right = body.x + LEFT_WIDTH + GUTTER;

    canvas_text(canvas, body.x, body.y, accent, "Level");
    canvas_text(canvas, right, body.y, accent, "Play");
    canvas_text(canvas, right, body.y + ROWS - OPTIONS_SHARED_ROWS - 1, accent, "Look and sound");
    for (int level = 0; level < LEVEL_CUSTOM; level++) {
        const struct mines_size size = mines_level_size((enum mines_level)level);

        canvas_printf(canvas, body.x + 18, body.y + 1 + level, quiet, "%dx%d, %d", size.width,
                      size.height, size.mines);
    }
    for (int field = 0; field < FIELD_COUNT; field++) {
        const struct range range = range_of(self, (enum field)field);

        canvas_printf(canvas, body.x + FIELD_LEFT + LABEL_WIDTH + BOX_WIDTH + 1,
                      body.y + FIELDS_ROW + field, quiet, "(%d-%d)", range.least, range.most);
    }
}

static void enable_fields(struct mines_options *self)
{
    self->large_box->disabled = self->level != LEVEL_CUSTOM;
    for (int field = 0; field < FIELD_COUNT; field++)
        self->inputs[field]->disabled = self->large_box->disabled;
}

/* Too many mines are no mistake: they become the most that fit. */
static bool fields_are_right(struct mines_options *self)
{
    for (int field = 0; field < FIELD_COUNT; field++) {
        const struct range range = range_of(self, (enum field)field);
        const int value = typed(self, (enum field)field);

        if (value < range.least || (value > range.most && field != FIELD_MINES)) {
            dialog_focus(&self->options.dialog, self->inputs[field]);
            return error_set(&self->options.dialog.error_text, "%s must be from %d to %d.",
                             fields[field].label, range.least, range.most);
        }
    }
    return true;
}

/* Returns whether the custom board is now another than the one in play. */
static bool commit_custom(const struct mines_options *self)
{
    const struct mines_size old = self->screen->size;
    const int was[FIELD_COUNT] = { old.height, old.width, old.mines };
    bool changed = self->screen->level != LEVEL_CUSTOM;
    int values[FIELD_COUNT];

    for (int field = 0; field < FIELD_COUNT; field++) {
        values[field] =
            min_int(typed(self, (enum field)field), range_of(self, (enum field)field).most);
        changed |= values[field] != was[field];
    }
    for (int field = 0; field < FIELD_COUNT && changed; field++)
        app_change(self->options.app, fields[field].setting, values[field]);
    return changed;
}

static void act(struct dialog *dialog, int id)
{
    struct mines_options *self = (struct mines_options *)dialog;
    const enum mines_level level = (enum mines_level)self->level;
    const struct settings before = *self->options.app->settings;

    enable_fields(self);
    if (id != DIALOG_OK || (level == LEVEL_CUSTOM && !fields_are_right(self)))
        return;
    dialog_close(dialog);
    options_commit(&self->options);
    if (level == LEVEL_CUSTOM ? commit_custom(self) : level != self->screen->level)
        play_choose_level(self->screen, level);
    else
        play_follow_settings(self->screen, &before);
}

static void add_fields(struct mines_options *self)
{
    const struct settings *settings = self->options.app->settings;
    const struct mines_size size = self->screen->level == LEVEL_CUSTOM
                                       ? self->screen->size
                                       : settings_mines_size(settings, LEVEL_CUSTOM);
    const int values[FIELD_COUNT] = { size.height, size.width, size.mines };

    for (int field = 0; field < FIELD_COUNT; field++) {
        char text[16];

        snprintf(text, sizeof text, "%d", values[field]);
        self->editors[field] =
            (struct editor){ .limit = fields[field].digits, .digits_only = true };
        editor_set(&self->editors[field], text);
        self->inputs[field] =
            dialog_add(&self->options.dialog,
                       (struct widget){
                           .kind = WIDGET_FIELD,
                           .place = { FIELD_LEFT, FIELDS_ROW + field, LABEL_WIDTH + BOX_WIDTH, 1 },
                           .label = fields[field].label,
                           .indent = LABEL_WIDTH,
                           .editor = &self->editors[field],
                       });
    }
    self->large = size.width > MINES_WIDTH_MAX || size.height > MINES_HEIGHT_MAX;
    self->large_box = dialog_add(&self->options.dialog,
                                 (struct widget){
                                     .kind = WIDGET_CHECK,
                                     .place = { FIELD_LEFT, FIELDS_ROW + FIELD_COUNT + 1, 16, 1 },
                                     .label = "Large board",
                                     .value = &self->large,
                                 });
}

void mines_options_open(struct mines_screen *screen, bool custom)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw };
    struct app *app = screen->screen.app;
    struct mines_options *self = dialog_open(&app->shell, sizeof *self, &ops, "Options",
                                             LEFT_WIDTH + GUTTER + OPTIONS_WIDTH, ROWS);
    struct dialog *dialog = &self->options.dialog;

    self->options.app = app;
    self->screen = screen;
    self->level = (int)(custom ? LEVEL_CUSTOM : screen->level);
    for (int level = 0; level <= LEVEL_CUSTOM; level++)
        dialog_add(dialog, (struct widget){
                               .kind = WIDGET_RADIO,
                               .id = ID_LEVEL,
                               .place = { 0, 1 + level, 17, 1 },
                               .label = level_title((enum mines_level)level),
                               .value = &self->level,
                               .option = level,
                           });
    add_fields(self);
    options_add(&self->options, game_settings, LEFT_WIDTH + GUTTER, 1);
    options_add_shared(&self->options, LEFT_WIDTH + GUTTER, ROWS - OPTIONS_SHARED_ROWS);
    dialog_button(dialog, "&OK", DIALOG_OK);
    dialog_button(dialog, "&Cancel", DIALOG_CANCEL);
    enable_fields(self);
    dialog_focus(dialog, custom ? self->inputs[FIELD_HEIGHT] : &dialog->widgets[self->level]);
}
