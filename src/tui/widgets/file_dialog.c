#include "tui/widgets/file_dialog.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/buffer.h"
#include "base/language.h"
#include "base/message.h"
#include "base/policy.h"
#include "base/text.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "store/file/path.h"
#include "tui/widgets/question.h"

enum { WIDTH_MIN = 16, WIDTH_MAX = 64, LIST_ROW = 3, LIST_ROWS_MIN = 3, LIST_ROWS_MAX = 9 };
enum { ID_LIST = DIALOG_OWN };

struct file_dialog {
    struct dialog dialog;
    struct file_request request;
    struct buffer folder; /* ends in '/' */
    struct folder entries;
    struct list list; /* "../", then the entries */
    struct editor name;
    struct widget *name_widget, *list_widget;
    struct buffer path; /* the chosen file */
};

static const char name_label[] = NC_("file", "Name"), folder_label[] = N_("Folder");

static int label_columns(void)
{
    return max_int(label_width(language_text(name_label)), label_width(_(folder_label))) + 2;
}

static const char *entry_name(const struct file_dialog *self, int index)
{
    return index == 0 ? "../" : self->entries.names[index - 1];
}

static void draw_entry(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                       int index)
{
    canvas_line(canvas, rect_inset(rect, 1, 0), ALIGN_LEFT, ink, entry_name(owner, index));
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct file_dialog *self = (struct file_dialog *)dialog;

    dialog->width = clamp_int(width, WIDTH_MIN, WIDTH_MAX);

    const int other_rows = LIST_ROW + 1 + paragraph_rows(self->request.advice, dialog->width);
    const int list_rows = clamp_int(height - other_rows, LIST_ROWS_MIN, LIST_ROWS_MAX);
    dialog->height = other_rows + list_rows;
    self->name_widget->place = (struct rect){ 0, 0, dialog->width, 1 };
    self->list_widget->place = (struct rect){ 1, LIST_ROW, dialog->width - 2, list_rows };
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct file_dialog *self = (const struct file_dialog *)dialog;
    const struct ink quiet = canvas_ink(canvas, ROLE_PANEL_QUIET);
    const char *tail = buffer_text(&self->folder);
    const struct rect box = rect_inset(self->list_widget->rect, -1, -1);
    const struct rect advice = { body.x, box.y + box.h, body.w, body.y + body.h - box.y - box.h };

    while (text_width(tail) > body.w - label_columns())
        text_next(&tail);
    canvas_text(canvas, body.x, body.y + 1, quiet, _(folder_label));
    canvas_text(canvas, body.x + label_columns(), body.y + 1, quiet, tail);
    canvas_border(canvas, box, canvas_ink(canvas, ROLE_PANEL_BORDER));
    canvas_paragraph(canvas, advice, ALIGN_CENTRE, quiet, self->request.advice);
}

static void suggest_name(struct file_dialog *self)
{
    const time_t now = time(NULL);
    struct buffer name = { 0 };
    char moment[32] = "game";
    struct tm local;

    if (localtime_r(&now, &local))
        strftime(moment, sizeof moment, "%Y-%m-%d-%H%M", &local);
    buffer_printf(&name, "%s%s", moment, self->request.extension);
    editor_set(&self->name, name.data);
    self->name.selected = true;
    buffer_free(&name);
}

static void enter(struct file_dialog *self, const char *path)
{
    char *real = realpath(path, NULL);

    buffer_clear(&self->folder);
    buffer_add_text(&self->folder, real ? real : path);
    if (self->folder.data[self->folder.length - 1] != '/')
        buffer_add_char(&self->folder, '/');
    free(real);
    folder_free(&self->entries);
    self->entries = folder_read(self->folder.data);
    self->list =
        (struct list){ .count = self->entries.count + 1, .draw_row = draw_entry, .owner = self };
    editor_set(&self->name, "");
    if (self->request.extension)
        suggest_name(self);
}

/* The folder shown may not have been made yet, and then ".." cannot be looked up in it. */
static void resolve(struct file_dialog *self, const char *name)
{
    const char *home = getenv("HOME");
    struct buffer *path = &self->path;

    buffer_clear(path);
    if (home && name[0] == '~' && (name[1] == '/' || !name[1])) {
        buffer_printf(path, "%s%s", home, name + 1);
    } else if (strcmp(name, "../") == 0 && !folder_exists(self->folder.data)) {
        buffer_add_text(path, self->folder.data);
        for (char *slash; !folder_exists(path->data) && (slash = strrchr(path->data, '/'));)
            *slash = '\0';
    } else {
        buffer_printf(path, "%s%s", name[0] == '/' ? "" : self->folder.data, name);
    }
}

static void use_path(void *owner)
{
    struct file_dialog *self = owner;
    struct error error;

    if (self->request.use(self->request.owner, self->path.data, &error))
        dialog_close(&self->dialog);
    else
        question_tell(self->dialog.layer.shell, self->request.title, error.text);
}

static void accept(struct file_dialog *self)
{
    const bool listed = self->dialog.focus->id == ID_LIST;
    const char *name = listed ? entry_name(self, self->list.selected) : self->name.text;
    struct message question;

    if (!*name) {
        error_set(&self->dialog.error_text, _("Type a name, or pick one from the list."));
        return;
    }
    resolve(self, name);
    if (folder_exists(self->path.data)) {
        enter(self, self->path.data);
    } else if (self->request.extension && !file_missing(self->path.data)) {
        message_set(&question, _("%s already exists. Replace it?"),
                    strrchr(self->path.data, '/') + 1);
        question_ask(self->dialog.layer.shell, self->request.title, question.text,
                     _("&Yes, replace"), _("&No"), use_path, self);
    } else {
        use_path(self);
    }
}

static void act(struct dialog *dialog, int id)
{
    struct file_dialog *self = (struct file_dialog *)dialog;

    if (id == DIALOG_OK) {
        accept(self);
    } else if (id == ID_LIST) {
        editor_set(&self->name, entry_name(self, self->list.selected));
        self->name.selected = true;
    }
}

static void closed(struct dialog *dialog)
{
    struct file_dialog *self = (struct file_dialog *)dialog;

    buffer_free(&self->folder);
    buffer_free(&self->path);
    folder_free(&self->entries);
}

static void open_dialog(struct shell *shell, struct file_request request)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit, .closed = closed };
    struct file_dialog *self = dialog_open(shell, sizeof *self, &ops, request.title, 0, 0);
    char *folder = path_user(PATH_DATA, request.folder, NULL);

    self->request = request;
    self->name.limit = (int)sizeof self->name.text;
    enter(self, folder ? folder : ".");
    free(folder);
    if (request.path) {
        editor_set(&self->name, request.path);
        self->name.selected = true;
    }
    self->name_widget =
        dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_FIELD,
                                                   .label = language_text(name_label),
                                                   .indent = label_columns(),
                                                   .editor = &self->name });
    self->list_widget = dialog_add(
        &self->dialog, (struct widget){ .kind = WIDGET_LIST, .id = ID_LIST, .list = &self->list });
    dialog_button(&self->dialog, request.button, DIALOG_OK);
    dialog_button(&self->dialog, _("Cancel"), DIALOG_CANCEL);
}

void file_dialog_open(struct shell *shell, struct file_request request)
{
    struct error error;

    if (policy_may_browse(&error))
        open_dialog(shell, request);
    else
        question_tell(shell, request.title, error.text);
}
