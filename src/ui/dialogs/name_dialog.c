#include "ui/dialogs/name_dialog.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "tui/widgets/dialog.h"

enum { WIDTH_MIN = 42 };

struct name_dialog {
    struct dialog dialog;
    struct app *app;
    struct name_request request;
    char result[128];
    struct editor name;
    bool settled;
};

static const char *praise(int place)
{
    if (place == 0)
        return "Superb! That is a new record.";
    return place < 3 ? "Excellent! That is in the top three."
                     : "Well done! That is in the top ten.";
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct name_dialog *self = (const struct name_dialog *)dialog;

    canvas_line(canvas, body, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ACCENT), self->result);
    canvas_line(canvas, rect_row(body, 1), ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL),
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
    static const struct dialog_ops ops = { .act = act, .draw = draw, .closed = closed };
    const char *label = "Name";
    const int width =
        max_int(WIDTH_MIN, max_int(text_width(request.result), text_width(praise(request.place))));
    struct name_dialog *self = dialog_open(&app->shell, sizeof *self, &ops, "Top ten", width, 4);

    dialog_mark_unasked(&self->dialog, game_key, app->screen);
    self->app = app;
    self->request = request;
    self->dialog.spared = request.spared;
    snprintf(self->result, sizeof self->result, "%s", request.result);
    self->name.limit = PLAYER_NAME_MAX;
    editor_set(&self->name, app->settings->name);
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_FIELD,
                                               .place = { 0, 3, width, 1 },
                                               .label = label,
                                               .indent = label_width(label) + 2,
                                               .editor = &self->name });
    dialog_button(&self->dialog, "OK", DIALOG_OK);
    dialog_button(&self->dialog, "Cancel", DIALOG_CANCEL);
}
