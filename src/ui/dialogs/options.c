#include "ui/dialogs/options.h"

#include <assert.h>

enum { CHOICE_WIDTH = 16 };

void options_add(struct options *options, const char *const *names, int x, int y)
{
    for (; *names; names++, y++) {
        if (!**names)
            continue;

        const struct setting *row = settings_row(*names);
        const int index = options->count++;

        assert(index < OPTIONS_MAX);
        options->rows[index] = row;
        options->values[index] = setting_get(row, options->app->settings);
        dialog_add(&options->dialog,
                   (struct widget){
                       .kind = row->type == SETTING_BOOL ? WIDGET_CHECK : WIDGET_CHOICE,
                       .place = { x, y, OPTIONS_WIDTH, 1 },
                       .label = row->label,
                       .value = &options->values[index],
                       .choices = row->choice_labels ? row->choice_labels : row->choices,
                       .least = row->min,
                       .choice_count = row->type == SETTING_BOOL ? 0 : row->max - row->min + 1,
                       .indent = max_int(OPTIONS_WIDTH - CHOICE_WIDTH, label_width(row->label) + 1),
                   });
    }
}

void options_add_shared(struct options *options, int x, int y)
{
    static const char *const names[OPTIONS_SHARED_ROWS + 1] = {
        "theme", "cell-size", "glyphs", "sound", "colour", "mouse", NULL,
    };

    options_add(options, names, x, y);
}

void options_commit(const struct options *options)
{
    for (int i = 0; i < options->count; i++) {
        if (options->values[i] != setting_get(options->rows[i], options->app->settings))
            app_change(options->app, options->rows[i]->name, options->values[i]);
    }
}
