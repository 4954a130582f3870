#include "ui/mines/dialogs/options.h"

#include <stdio.h>

#include "base/language.h"
#include "base/policy.h"
#include "base/text.h"
#include "ui/dialogs/options.h"
#include "ui/mines/words.h"

enum {

    RANGE_WIDTH = 11,              /* for a field's range, as digits */
    TOGGLE_WIDTH = 5,              /* what a radio button or check box adds to its label */
    FIELDS_ROW = LEVEL_CUSTOM + 1, /* of the level's group */
    FIELD_LEFT = 4,
    BOX_WIDTH = 6
};
enum field { FIELD_HEIGHT, FIELD_WIDTH, FIELD_MINES, FIELD_COUNT };
enum { LARGE_ROW = FIELDS_ROW + FIELD_COUNT };
enum { ID_LEVEL = DIALOG_OWN };

static const struct {
    const char *label, *setting;
    int digits;
} fields[FIELD_COUNT] = {
    [FIELD_HEIGHT] = { N_("Height"), "height", 3 },
    [FIELD_WIDTH] = { N_("Width"), "width", 3 },
    [FIELD_MINES] = { N_("Mines"), "mines", 5 },
};

static const char *const level_help[LEVEL_CUSTOM + 1] = {
    N_("A small board on which about one cell in eight is a mine"),
    N_("A larger board on which about one cell in six is a mine"),
    N_("The largest classic board: about one cell in five is a mine"),
    N_("A board of your own size; each size has its own top ten"),
};

static const char large_label[] = N_("Large board");

static const char *const game_settings[] = { "first-click",    "flood", "win",   "no-guess",
                                             "no-guess-logic", "mercy", "marks", NULL };
static const char *const look_settings[] = { "counters", "live-speed", NULL };
static const char *const mouse_settings[] = { "click-chords", NULL };

struct mines_options {
    struct options options;
    struct mines_options_request request;
    int label_width, level_width;      /* of the fields' labels, and of the levels' radio buttons */
    const struct options_group *group; /* of the levels and the fields */
    int level, large;
    struct editor editors[FIELD_COUNT];
    struct widget *radios[LEVEL_CUSTOM + 1], *inputs[FIELD_COUNT], *large_box;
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

    return (struct range){ MINES_SIDE_MIN,
                           self->large ? min_int(MINES_SIDE_MAX, policy_limits()->board_side)
                                       : most };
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

static void fit(struct dialog *dialog, int width, int height)
{
    struct mines_options *self = (struct mines_options *)dialog;

    options_fit(dialog, width, height);

    const int x = self->group->place.x, y = self->group->place.y;
    for (int level = 0; level <= LEVEL_CUSTOM; level++)
        self->radios[level]->place = (struct rect){ x, y + level, self->level_width, 1 };
    for (int field = 0; field < FIELD_COUNT; field++)
        self->inputs[field]->place = (struct rect){ x + FIELD_LEFT, y + FIELDS_ROW + field,
                                                    self->label_width + BOX_WIDTH, 1 };
    self->large_box->place = (struct rect){ x + FIELD_LEFT, y + LARGE_ROW,
                                            TOGGLE_WIDTH + label_width(_(large_label)), 1 };
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct mines_options *self = (const struct mines_options *)dialog;
    const struct ink quiet = canvas_ink(canvas, ROLE_PANEL_QUIET);
    const struct rect group = rect_moved(self->group->place, body.x, body.y);

    options_draw(dialog, canvas, body);
    for (int level = 0; level < LEVEL_CUSTOM; level++) {
        const struct mines_size size = mines_level_size((enum mines_level)level);

        canvas_text(canvas, group.x + self->level_width + 1, group.y + level, quiet,
                    mines_words_board(size).text);
    }
    for (int field = 0; field < FIELD_COUNT; field++) {
        const struct range range = range_of(self, (enum field)field);

        canvas_printf(canvas, group.x + FIELD_LEFT + self->label_width + BOX_WIDTH + 1,
                      group.y + FIELDS_ROW + field, quiet, "(%d-%d)", range.least, range.most);
    }
}

static void enable_fields(struct mines_options *self)
{
    self->large_box->disabled = self->level != LEVEL_CUSTOM;
    for (int field = 0; field < FIELD_COUNT; field++)
        self->inputs[field]->disabled = self->large_box->disabled;
}

/* Too many mines are not an error: the count is lowered to the most that fit. */
static bool fields_are_valid(struct mines_options *self)
{
    for (int field = 0; field < FIELD_COUNT; field++) {
        const struct range range = range_of(self, (enum field)field);
        const int value = typed(self, (enum field)field);

        if (value < range.least || (value > range.most && field != FIELD_MINES)) {
            dialog_focus(&self->options.dialog, self->inputs[field]);
            return error_set(&self->options.dialog.error_text,
                             field == FIELD_HEIGHT  ? _("Height must be from %d to %d.")
                             : field == FIELD_WIDTH ? _("Width must be from %d to %d.")
                                                    : _("Mines must be from %d to %d."),
                             range.least, range.most);
        }
    }
    return true;
}

/* Saves the custom size, and returns whether it differs from the one in play. */
static bool commit_custom(const struct mines_options *self)
{
    const struct mines_size old = self->request.size;
    const int was[FIELD_COUNT] = { old.height, old.width, old.mines };
    bool changed = self->request.level != LEVEL_CUSTOM;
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
    if (id != DIALOG_OK || (level == LEVEL_CUSTOM && !fields_are_valid(self)))
        return;
    dialog_close(dialog);
    options_commit(&self->options);
    if (level == LEVEL_CUSTOM ? commit_custom(self) : level != self->request.level)
        self->request.level_chosen(self->request.owner, level);
    else
        self->request.settings_changed(self->request.owner, &before);
}

static void add_fields(struct mines_options *self)
{
    const struct settings *settings = self->options.app->settings;
    const struct mines_size size = self->request.level == LEVEL_CUSTOM
                                       ? self->request.size
                                       : settings_mines_size(settings, LEVEL_CUSTOM);
    const int values[FIELD_COUNT] = { size.height, size.width, size.mines };

    for (int field = 0; field < FIELD_COUNT; field++) {
        char text[16];

        snprintf(text, sizeof text, "%d", values[field]);
        self->editors[field] =
            (struct editor){ .limit = fields[field].digits, .digits_only = true };
        editor_set(&self->editors[field], text);
        self->inputs[field] = dialog_add(&self->options.dialog,
                                         (struct widget){
                                             .kind = WIDGET_FIELD,
                                             .label = language_text(fields[field].label),
                                             .help = _(settings_row(fields[field].setting)->help),
                                             .indent = self->label_width,
                                             .editor = &self->editors[field],
                                         });
    }
    self->large = size.width > MINES_WIDTH_MAX || size.height > MINES_HEIGHT_MAX;
    self->large_box = dialog_add(&self->options.dialog,
                                 (struct widget){
                                     .kind = WIDGET_CHECK,
                                     .label = _(large_label),
                                     .help = _("Whether the custom board may be larger than 30x24"),
                                     .value = &self->large,
                                 });
}

/* Sizes the level's group from its labels, and returns its width. */
static int measure(struct mines_options *self)
{
    for (int level = 0; level <= LEVEL_CUSTOM; level++)
        self->level_width =
            max_int(self->level_width, TOGGLE_WIDTH + label_width(_(mines_level_titles[level])));
    for (int field = 0; field < FIELD_COUNT; field++)
        self->label_width =
            max_int(self->label_width, label_width(language_text(fields[field].label)) + 2);

    const int custom_width = FIELD_LEFT + max_int(self->label_width + BOX_WIDTH + RANGE_WIDTH,
                                                  TOGGLE_WIDTH + label_width(_(large_label)));
    const int size_width = text_width(mines_words_board(mines_level_size(LEVEL_EXPERT)).text);
    return max_int(self->level_width + 1 + size_width, custom_width);
}

void mines_options_open(struct app *app, struct mines_options_request request)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit };
    struct mines_options *self = dialog_open(&app->shell, sizeof *self, &ops, _("Options"), 0, 0);
    struct dialog *dialog = &self->options.dialog;

    self->options.app = app;
    self->request = request;
    self->group = options_reserve(&self->options, _("Level"), measure(self), LARGE_ROW + 1);
    self->level = (int)(request.custom ? LEVEL_CUSTOM : request.level);
    for (int level = 0; level <= LEVEL_CUSTOM; level++)
        self->radios[level] = dialog_add(dialog, (struct widget){
                                                     .kind = WIDGET_RADIO,
                                                     .id = ID_LEVEL,
                                                     .label = _(mines_level_titles[level]),
                                                     .help = _(level_help[level]),
                                                     .value = &self->level,
                                                     .option = level,
                                                 });
    add_fields(self);
    options_add_group(&self->options, C_("a group of options", "Play"), game_settings);
    options_add_shared_groups(&self->options, look_settings, mouse_settings);
    dialog_button(dialog, _("&OK"), DIALOG_OK);
    dialog_button(dialog, _("&Cancel"), DIALOG_CANCEL);
    enable_fields(self);
    dialog_focus(dialog, request.custom ? self->inputs[FIELD_HEIGHT] : self->radios[self->level]);
}
