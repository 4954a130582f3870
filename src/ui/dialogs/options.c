#include "ui/dialogs/options.h"

#include <assert.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"

enum {
    COLUMN_WIDTH = 34,  /* where there is room, and no row needs more */
    CONTROL_WIDTH = 16, /* where there is room, and no choice needs more */
    USUAL_COLUMNS = 2,  /* more are used only to avoid scrolling */
    GUTTER = 3,
    ARROWS_WIDTH = 2, /* what a choice's arrows add to its value */
    NUMBER_WIDTH = 5,
    FIELD_WIDTH = 10, /* at the least */
};

struct options_group *options_reserve(struct options *options, const char *heading, int width,
                                      int rows)
{
    assert(options->group_count < OPTIONS_GROUPS_MAX);
    struct options_group *group = &options->groups[options->group_count++];

    *group = (struct options_group){ .heading = heading,
                                     .width = max_int(width, text_width(heading)),
                                     .rows = rows,
                                     .first = options->count };
    return group;
}

static int choice_width(const struct widget *widget)
{
    int widest = widget->choices ? 0 : NUMBER_WIDTH;

    if (widget->kind == WIDGET_FIELD)
        return FIELD_WIDTH;
    for (int i = 0; widget->choices && i < widget->choice_count; i++)
        widest = max_int(widest, text_width(widget_choice(widget, widget->least + i)));
    return widest + ARROWS_WIDTH;
}

static const char *text_of(const struct options *options, const struct setting *row)
{
    return (const char *)options->app->settings + row->offset;
}

static struct widget *add_field(struct options *options, const struct setting *row)
{
    assert(options->text_count < OPTIONS_TEXTS_MAX);
    struct editor *editor = &options->texts[options->text_count++];

    editor->limit = row->max;
    editor_set(editor, text_of(options, row));
    return dialog_add(&options->dialog, (struct widget){ .kind = WIDGET_FIELD,
                                                         .label = language_text(row->label),
                                                         .help = language_text(row->help),
                                                         .editor = editor });
}

/* Adds a setting's widget, and returns the least width that shows its label and every value. */
static int add_setting(struct options *options, const struct setting *row)
{
    const int index = options->count++;
    const bool check = row->type == SETTING_BOOL;

    assert(index < OPTIONS_MAX);
    options->rows[index] = row;
    if (row->type == SETTING_TEXT) {
        options->widgets[index] = add_field(options, row);
        return label_width(language_text(row->label)) + 1 + FIELD_WIDTH;
    }
    options->values[index] = setting_get(row, options->app->settings);
    options->widgets[index] = dialog_add(
        &options->dialog, (struct widget){
                              .kind = check ? WIDGET_CHECK : WIDGET_CHOICE,
                              .label = language_text(row->label),
                              .help = language_text(row->help),
                              .value = &options->values[index],
                              .choices = row->choice_labels ? row->choice_labels : row->choices,
                              .least = row->min,
                              .choice_count = check ? 0 : row->max - row->min + 1,
                          });
    if (check)
        return WIDGET_BOX_WIDTH + label_width(language_text(row->label));

    const int control = choice_width(options->widgets[index]);
    options->control_width = max_int(options->control_width, control);
    return label_width(language_text(row->label)) + 1 + control;
}

/* Adds rows to the last group. */
static void add_settings(struct options *options, const char *const *names)
{
    struct options_group *group = &options->groups[options->group_count - 1];

    for (; names && *names; names++, group->count++)
        group->width = max_int(group->width, add_setting(options, settings_row(*names)));
    group->rows = group->count;
}

void options_add_group(struct options *options, const char *heading, const char *const *names)
{
    options_reserve(options, heading, 0, 0);
    add_settings(options, names);
}

void options_add_shared_groups(struct options *options, const char *const *own_look,
                               const char *const *own_mouse)
{
    static const char *const look_choices[] = { "language", "theme",      "graphics", "cell-size",
                                                "glyphs",   "side-panel", NULL };
    static const char *const look_switches[] = { "colour", "animation", NULL };
    static const char *const mouse[] = { "sound", "mouse", "follow-pointer", NULL };

    options_add_group(options, _("Look"), look_choices);
    add_settings(options, own_look);
    add_settings(options, look_switches);
    options_add_group(options, _("Sound and mouse"), mouse);
    add_settings(options, own_mouse);
}

/* Stacks the groups in columns of `width`, starting another past `height`. Returns their number. */
static int flow(struct options *options, int width, int height)
{
    int column = 0, y = 0;

    for (int i = 0; i < options->group_count; i++) {
        struct options_group *group = &options->groups[i];

        if (y > 0 && y + 1 + group->rows > height) {
            column++;
            y = 0;
        }
        group->place = (struct rect){ column * (width + GUTTER), y + 1, width, group->rows };
        y += group->rows + 2;
    }
    return column + 1;
}

/* Lays the groups out in the lowest body that has at most `columns` columns. */
static void balance(struct options *options, int width, int columns)
{
    struct dialog *dialog = &options->dialog;

    for (int height = 1; flow(options, width, height) > columns;)
        height++;
    dialog->width = dialog->height = 0;
    for (int i = 0; i < options->group_count; i++) {
        const struct rect place = options->groups[i].place;

        dialog->width = max_int(dialog->width, place.x + place.w);
        dialog->height = max_int(dialog->height, place.y + place.h);
    }
}

static void place_settings(struct options *options, const struct options_group *group)
{
    const int indent = group->place.w - max_int(options->control_width, CONTROL_WIDTH);
    int labels = 0;

    for (int i = group->first; i < group->first + group->count; i++) {
        if (options->widgets[i]->kind != WIDGET_CHECK)
            labels = max_int(labels, label_width(options->widgets[i]->label) + 1);
    }
    for (int row = 0; row < group->count; row++) {
        struct widget *widget = options->widgets[group->first + row];

        widget->place = rect_row(group->place, row);
        widget->indent = min_int(max_int(indent, labels), widget->place.w - choice_width(widget));
    }
}

void options_fit(struct dialog *dialog, int width, int height)
{
    struct options *options = (struct options *)dialog;
    int least = 0;

    for (int i = 0; i < options->group_count; i++)
        least = max_int(least, options->groups[i].width);

    const int most = max_int(1, (width + GUTTER) / (least + GUTTER));
    int columns = min_int(most, USUAL_COLUMNS);
    do
        balance(options, clamp_int((width + GUTTER) / columns - GUTTER, least, COLUMN_WIDTH),
                columns);
    while (dialog->height > height && ++columns <= most);
    for (int i = 0; i < options->group_count; i++)
        place_settings(options, &options->groups[i]);
}

void options_draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct options *options = (const struct options *)dialog;

    for (int i = 0; i < options->group_count; i++) {
        const struct options_group *group = &options->groups[i];

        canvas_heading(canvas, rect_row(rect_moved(group->place, body.x, body.y), -1),
                       group->heading);
    }
}

bool options_check(struct options *options)
{
    struct settings trial = *options->app->settings;

    for (int i = 0; i < options->count; i++) {
        struct widget *widget = options->widgets[i];

        if (widget->editor) {
            struct setting row = *options->rows[i];

            row.name = language_text(row.label);
            if (!setting_parse_word(&row, &trial, widget->editor->text,
                                    &options->dialog.error_text)) {
                dialog_focus(&options->dialog, widget);
                return false;
            }
        }
    }
    return true;
}

void options_commit(const struct options *options)
{
    struct app *app = options->app;

    for (int i = 0; i < options->count; i++) {
        const struct setting *row = options->rows[i];
        const struct editor *editor = options->widgets[i]->editor;

        if (!editor && options->values[i] != setting_get(row, app->settings))
            app_change(app, row->name, options->values[i]);
        if (editor && strcmp(editor->text, text_of(options, row)) != 0 &&
            setting_parse_word(row, app->settings, editor->text, NULL))
            app_save_setting(app, row->name);
    }
}
