#include "tui/widgets/question.h"

#include "base/language.h"
#include "base/message.h"
#include "base/text.h"

enum { NARROWEST = 12, USUAL = 36, WIDEST = 70 };

struct question {
    struct dialog dialog;
    struct message message;
    void (*agreed)(void *owner);
    void *owner;
};

static void fit(struct dialog *dialog, int width, int height)
{
    const struct question *question = (const struct question *)dialog;

    (void)height;
    dialog->width =
        clamp_int(width, NARROWEST, clamp_int(text_width(question->message.text), USUAL, WIDEST));
    dialog->height = paragraph_rows(question->message.text, dialog->width);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    canvas_paragraph(canvas, body, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL),
                     ((const struct question *)dialog)->message.text);
}

static void act(struct dialog *dialog, int id)
{
    const struct question *question = (const struct question *)dialog;

    dialog_close(dialog);
    if (id == DIALOG_OK)
        question->agreed(question->owner);
}

static struct question *open_question(struct shell *shell, const char *title, const char *text)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .fit = fit };
    struct question *question = dialog_open(shell, sizeof *question, &ops, title, 0, 0);

    message_set(&question->message, "%s", text);
    return question;
}

void question_tell(struct shell *shell, const char *title, const char *text)
{
    dialog_button(&open_question(shell, title, text)->dialog, _("&OK"), DIALOG_CANCEL);
}

struct dialog *question_ask(struct shell *shell, const char *title, const char *text,
                            const char *yes, const char *no, void (*agreed)(void *owner),
                            void *owner)
{
    struct question *question = open_question(shell, title, text);

    question->agreed = agreed;
    question->owner = owner;
    dialog_button(&question->dialog, yes, DIALOG_OK);
    dialog_focus(&question->dialog, dialog_button(&question->dialog, no, DIALOG_CANCEL));
    return &question->dialog;
}
