#include "ui/dialogs/name_dialog.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "tui/widgets/dialog.h"

enum {
    WIDTH_MIN = 16,
    WIDTH_BESIDE_MIN =
        20, /* a dialog beside the board is no narrower, even if it then hides some */
    WIDTH_MAX = 44,
    SPARED_GAP = 2,
};

struct name_dialog {
    struct dialog dialog;
    struct app *app;
    struct name_request request;
    char result[128];
    struct editor name;
    struct widget *field;
    bool settled;
};

static const char *praise(int place)
{
    if (place == 0)
        return _("Superb! That is a new record.");
    return place < 3 ? _("Excellent! That is in the top three.")
                     : _("Well done! That is in the top ten.");
}

/* Narrows a body of `width` columns so that its dialog fits beside the spared area. */
static int width_beside(const struct dialog *dialog, int width)
{
    const struct rect spared = *dialog->spared;
    const int taken = min_int(spared.x + spared.w, dialog->screen.w - spared.x) + SPARED_GAP;

    return min_int(width, max_int(width - taken, WIDTH_BESIDE_MIN));
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct name_dialog *self = (struct name_dialog *)dialog;

    (void)height;
    if (dialog->spared)
        width = width_beside(dialog, width);
    dialog->width = clamp_int(width, WIDTH_MIN, max_int(WIDTH_MAX, text_width(self->result)));
    dialog->height = paragraph_rows(self->result, dialog->width) +
                     paragraph_rows(praise(self->request.place), dialog->width) + 2;
    self->field->place = (struct rect){ 0, dialog->height - 1, dialog->width, 1 };
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct name_dialog *self = (const struct name_dialog *)dialog;

    canvas_paragraph(canvas, body, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_TITLE),
                     self->result);
    canvas_paragraph(canvas, rect_moved(body, 0, paragraph_rows(self->result, body.w)),
                     ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ACCENT),
                     praise(self->request.place));
}

static void act(struct dialog *dialog, int id)
{
    struct name_dialog *self = (struct name_dialog *)dialog;
    struct settings *settings = self->app->settings;

    self->settled = true;
    dialog_close(dialog);
    if (id == DIALOG_CANCEL) {
        self->request.withdraw(self->request.owner);
        return;
    }
    editor_trim(&self->name);
    if (strcmp(settings->name, self->name.text) != 0) {
        text_clean(settings->name, sizeof settings->name, self->name.text);
        app_save_setting(self->app, "name");
    }
    self->request.rename(self->request.owner, settings->name, true);
}

static void closed(struct dialog *dialog)
{
    const struct name_dialog *self = (const struct name_dialog *)dialog;

    if (!self->settled)
        self->request.rename(self->request.owner, self->app->settings->name, false);
}

static bool game_key(void *screen, struct layer *panel, uint32_t key)
{
    return screen_key_through(screen, panel, key);
}

void name_dialog_open(struct app *app, struct name_request request)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit, .closed = closed };
    const char *label = _("Name");
    struct name_dialog *self = dialog_open(&app->shell, sizeof *self, &ops, _("Top ten"), 0, 0);

    dialog_mark_unasked(&self->dialog, game_key, app->screen);
    self->app = app;
    self->request = request;
    self->dialog.spared = request.spared;
    snprintf(self->result, sizeof self->result, "%s", request.result);
    self->name.limit = PLAYER_NAME_MAX;
    editor_set(&self->name, app->settings->name);
    self->field = dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_FIELD,
                                                             .label = label,
                                                             .indent = label_width(label) + 2,
                                                             .editor = &self->name });
    dialog_button(&self->dialog, _("OK"), DIALOG_OK);
    dialog_button(&self->dialog, _("Cancel"), DIALOG_CANCEL);
}
