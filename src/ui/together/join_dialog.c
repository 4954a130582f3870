#include "base/language.h"
#include "base/policy.h"
#include "tui/widgets/question.h"
#include "ui/together/dialogs.h"
#include "ui/together/together.h"
#include "ui/together/words.h"

enum { WIDTH = 56, GAP = 2, HEADING_ROW = 3, LIST_ROWS_MAX = 6 };
enum { ID_LIST = DIALOG_OWN };

struct join_dialog {
    struct dialog dialog;
    struct app *app;
    struct editor code;
    int watch;
    struct table_listing listings[TOGETHER_LISTINGS_MAX];
    struct list list;
    struct widget *rows; /* NULL if no table is open */
};

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct join_dialog *self = owner;

    canvas_line(canvas, rect_inset(rect, 1, 0), ALIGN_LEFT, ink,
                table_listing_text(&self->listings[index]).text);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct join_dialog *self = (const struct join_dialog *)dialog;

    canvas_heading(canvas, rect_row(body, HEADING_ROW), _("Open tables"));
    if (!self->rows)
        canvas_line(canvas, rect_row(body, HEADING_ROW + 1), ALIGN_LEFT,
                    canvas_ink(canvas, ROLE_PANEL_QUIET), _("There is none on this machine."));
}

static void set_code(struct join_dialog *self, const struct table_address *address)
{
    editor_set(&self->code, table_address_text(address).text);
    self->code.selected = true;
}

/* A friend may type a space for the code's hyphen, or paste the whole line that the host sees. */
static bool read_address(const char *text, struct table_address *address, struct error *error)
{
    const char *last_word = text;

    for (const char *at = text; *at; at++) {
        if (at[0] == ' ' && at[1] && at[1] != ' ')
            last_word = at + 1;
    }
    return table_address_parse(text, address, NULL) ||
           table_address_parse(last_word, address, error);
}

/* The chosen open table is joined from the list, and also when no code has been typed. */
static void act(struct dialog *dialog, int id)
{
    struct join_dialog *self = (struct join_dialog *)dialog;
    struct table_request request = together_request(self->app->settings);
    struct error error;
    const bool listed = self->rows && (dialog->focus == self->rows || !self->code.text[0]);

    if (id != ID_LIST && id != DIALOG_OK)
        return;
    if (listed)
        set_code(self, &self->listings[self->list.selected].address);
    request.watch = self->watch;
    if (id == DIALOG_OK && !self->code.text[0])
        error_set(&dialog->error_text, _("Type the code that the host sees."));
    else if (id == DIALOG_OK &&
             read_address(self->code.text, &request.address, &dialog->error_text) &&
             !together_open(self->app, &request, &error))
        question_tell(&self->app->shell, _("You have not joined"), error.text);
}

void join_dialog_open(struct app *app)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw };
    struct join_dialog *self =
        dialog_open(&app->shell, sizeof *self, &ops, _("Join a table"), WIDTH, 0);
    struct dialog *dialog = &self->dialog;
    const int count = table_list_open(self->listings, TOGETHER_LISTINGS_MAX);
    const int rows = clamp_int(count, 1, LIST_ROWS_MAX);
    const char *label = _("Code"), *watch = _("Only &watch");
    const int indent = label_width(label) + GAP;
    struct table_address unfinished;

    self->app = app;
    self->code.limit = TABLE_HOST_SIZE + TABLE_CODE_SIZE;
    self->list = (struct list){ .count = count, .draw_row = draw_row, .owner = self };
    dialog->height = HEADING_ROW + 1 + rows;
    dialog->note = policy_may_spawn(NULL) ? _("CODE, or USER@HOST:CODE by ssh") : NULL;
    if (table_find_unfinished(&unfinished)) {
        set_code(self, &unfinished);
        dialog->note = _("Enter returns to your table");
    }
    dialog_add(dialog, (struct widget){ .kind = WIDGET_FIELD,
                                        .place = { 0, 0, WIDTH, 1 },
                                        .label = label,
                                        .indent = indent,
                                        .editor = &self->code });
    dialog_add(dialog,
               (struct widget){ .kind = WIDGET_CHECK,
                                .place = { indent, 1, WIDGET_BOX_WIDTH + label_width(watch), 1 },
                                .label = watch,
                                .value = &self->watch });
    if (count > 0)
        self->rows =
            dialog_add(dialog, (struct widget){ .kind = WIDGET_LIST,
                                                .id = ID_LIST,
                                                .place = { 0, HEADING_ROW + 1, WIDTH, rows },
                                                .list = &self->list });
    dialog_button(dialog, _("Join"), DIALOG_OK);
    dialog_button(dialog, _("Cancel"), DIALOG_CANCEL);
}
