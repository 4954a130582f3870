#include "ui/mines/dialogs/glossary.h"

#include "base/language.h"
#include "base/text.h"
#include "tui/widgets/dialog.h"

enum { GAP = 2 };

struct glossary {
    struct dialog dialog;
    struct message values[MEASURE_COUNT];
    int label_width, value_width, help_width; /* the first two include a gap */
};

/* Where the explanations start. In a narrow dialog each goes under its label. */
static int help_column(const struct glossary *self)
{
    const int column = self->label_width + self->value_width;

    return self->dialog.width - column < self->help_width / 2 ? 0 : column;
}

static int rows_of(const struct glossary *self, enum measure measure)
{
    const int column = help_column(self);

    return (column == 0) +
           paragraph_rows(language_text(measure_words[measure].help), self->dialog.width - column);
}

static void fit(struct dialog *dialog, int width, int height)
{
    const struct glossary *self = (const struct glossary *)dialog;

    (void)height;
    dialog->width = min_int(max_int(width, DIALOG_NARROW),
                            self->label_width + self->value_width + self->help_width);
    dialog->height = 0;
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++)
        dialog->height += rows_of(self, measure);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct glossary *self = (const struct glossary *)dialog;
    const int column = help_column(self), below = column == 0;

    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const int rows = rows_of(self, measure);

        canvas_text(canvas, body.x, body.y, canvas_ink(canvas, ROLE_PANEL_TITLE),
                    language_text(measure_words[measure].label));
        canvas_line(canvas,
                    (struct rect){ body.x + self->label_width, body.y,
                                   max_int(0, self->value_width - GAP), 1 },
                    ALIGN_RIGHT, canvas_ink(canvas, ROLE_PANEL_ACCENT), self->values[measure].text);
        canvas_paragraph(
            canvas, (struct rect){ body.x + column, body.y + below, body.w - column, rows - below },
            ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL), language_text(measure_words[measure].help));
        body.y += rows;
    }
}

static void act(struct dialog *dialog, int id)
{
    if (id == DIALOG_OK)
        dialog_close(dialog);
}

void glossary_open(struct shell *shell, const struct measures *finished)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit };
    struct glossary *self = dialog_open(shell, sizeof *self, &ops, _("Measures"), 0, 0);

    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const struct measure_words words = measure_words[measure];

        self->label_width =
            max_int(self->label_width, text_width(language_text(words.label)) + GAP);
        self->help_width = max_int(self->help_width, text_width(language_text(words.help)));
        if (!finished)
            continue;
        self->values[measure] = measures_value(finished, measure);
        self->value_width =
            max_int(self->value_width, text_width(self->values[measure].text) + GAP);
    }
    dialog_button(&self->dialog, _("&OK"), DIALOG_OK);
    self->dialog.transient = true;
}
