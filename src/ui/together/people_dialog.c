#include <string.h>

#include "base/language.h"
#include "tui/widgets/question.h"
#include "ui/together/dialogs.h"
#include "ui/together/table_screen.h"

enum { WIDTH_MIN = 20, WIDTH_MAX = 52, ROWS_MIN = 3, ROWS_MAX = 12 };
enum { ID_MUTE = DIALOG_OWN, ID_REMOVE };

struct people_dialog {
    struct dialog dialog;
    struct table_screen *frame;
    int seats[TABLE_SEATS]; /* of the list's rows */
    struct list list;
    struct widget *rows, *mute, *remove;
    int doomed; /* the seat that the host is being asked about, and its name then */
    char doomed_name[TABLE_NAME_SIZE];
};

static const struct table_member *member_at(const struct people_dialog *self, int seat)
{
    return &self->frame->client->table.members[seat];
}

static int chosen_seat(const struct people_dialog *self)
{
    return self->seats[self->list.selected];
}

static struct message notes_of(const struct people_dialog *self, int seat)
{
    const struct table_member *member = member_at(self, seat);
    const char *const notes[] = {
        seat == self->frame->client->seat ? C_("person", "you") : NULL,
        member->host ? C_("person", "host") : NULL,
        seat < TABLE_PLAYERS_MAX ? C_("person", "playing") : C_("person", "watching"),
        member->presence == PRESENCE_AWAY ? C_("person", "away") : NULL,
        chat_is_muted(&self->frame->chat, member->name) ? C_("person", "muted") : NULL,
    };
    struct message list = { "" };

    for (int i = 0; i < COUNT_OF(notes); i++) {
        if (notes[i] && list.text[0])
            message_set(&list, C_("list of notes", "%s, %s"), list.text, notes[i]);
        else if (notes[i])
            message_set(&list, " %s", notes[i]);
    }
    return list;
}

static void draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                     int index)
{
    const struct people_dialog *self = owner;
    const int seat = self->seats[index];
    const struct table_member *member = member_at(self, seat);
    const struct message notes = notes_of(self, seat);

    rect = rect_inset(rect, 1, 0);
    canvas_line(canvas, rect, ALIGN_RIGHT, ink, notes.text);
    rect.w = max_int(rect.w - text_width(notes.text), WIDTH_MIN / 2);
    canvas_line(canvas, rect, ALIGN_LEFT, ink, member->name);
}

/* People come and go under the dialog, and the selection stays with its seat. */
static void list_people(struct people_dialog *self)
{
    const int chosen = chosen_seat(self);

    self->list.count = self->list.selected = 0;
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        if (member_at(self, seat)->presence == PRESENCE_EMPTY)
            continue;
        if (seat <= chosen)
            self->list.selected = self->list.count;
        self->seats[self->list.count++] = seat;
    }
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct people_dialog *self = (struct people_dialog *)dialog;
    const int own = self->frame->client->seat;

    list_people(self);
    dialog->width = clamp_int(width, WIDTH_MIN, WIDTH_MAX);
    dialog->height = clamp_int(min_int(height, self->list.count), ROWS_MIN, ROWS_MAX);
    self->rows->place = (struct rect){ 0, 0, dialog->width, dialog->height };
    self->mute->label = chat_is_muted(&self->frame->chat, member_at(self, chosen_seat(self))->name)
                            ? _("Un&mute")
                            : _("&Mute");
    self->mute->disabled = chosen_seat(self) == own;
    self->remove->disabled = chosen_seat(self) == own || !member_at(self, own)->host;
}

static void remove_doomed(void *owner)
{
    struct people_dialog *self = owner;

    if (strcmp(member_at(self, self->doomed)->name, self->doomed_name) == 0)
        table_screen_ask(self->frame, VERB_REMOVE, self->doomed, 0);
}

static void act(struct dialog *dialog, int id)
{
    struct people_dialog *self = (struct people_dialog *)dialog;
    const char *name = member_at(self, chosen_seat(self))->name;
    struct message question;

    if (id == ID_MUTE) {
        chat_toggle_mute(&self->frame->chat, name);
    } else if (id == ID_REMOVE) {
        self->doomed = chosen_seat(self);
        memcpy(self->doomed_name, name, sizeof self->doomed_name);
        message_set(&question, _("Remove %s from the table?"), name);
        question_ask(dialog->layer.shell, C_("person", "Remove"), question.text,
                     C_("person", "&Remove"), _("&Cancel"), remove_doomed, self);
    }
}

void people_dialog_open(struct app *app)
{
    static const struct dialog_ops ops = { .act = act, .fit = fit };
    struct people_dialog *self = dialog_open(&app->shell, sizeof *self, &ops, _("People"), 0, 0);
    struct dialog *dialog = &self->dialog;

    self->frame = app->table;
    self->list = (struct list){ .draw_row = draw_row, .owner = self };
    self->rows = dialog_add(dialog, (struct widget){ .kind = WIDGET_LIST, .list = &self->list });
    self->mute = dialog_button(dialog, _("&Mute"), ID_MUTE);
    self->remove = dialog_button(dialog, C_("person", "&Remove"), ID_REMOVE);
    dialog_button(dialog, _("&Close"), DIALOG_CANCEL);
    dialog->enter_id = DIALOG_CANCEL;
}
