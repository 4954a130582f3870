#include "ui/gomoku/dialogs/result.h"

#include "tui/widgets/dialog.h"
#include "ui/gomoku/words.h"

enum { WIDTH = 34 };
enum { ID_REVIEW = DIALOG_OWN };

struct result {
    struct dialog dialog;
    struct screen *screen;
    enum action next; /* what "Next game" does */
    struct buffer text;
};

static void write_reward(const struct gomoku_session *session, const struct gomoku_records *records,
                         struct buffer *text)
{
    const struct gomoku_terms *terms = &session->terms;
    const enum gomoku_penalty penalty = gomoku_credit(session, OUTCOME_WIN).penalty;
    const int solved = gomoku_records_solved(records);

    if (penalty == PENALTY_HINT)
        buffer_add_text(text, "\nA coached win does not count.");
    else if (penalty == PENALTY_FILE)
        buffer_add_text(text, "\nA win from a file does not count.");
    else if (terms->handicap == GOMOKU_HANDICAP_MAX && gomoku_records_challenge_complete(records))
        buffer_add_text(text, "\nThe challenge is complete!");
    else if (terms->handicap)
        buffer_printf(text, "\nNext comes handicap %d.", gomoku_records_handicap(records));
    else if (terms->endgame)
        buffer_printf(text, "\n%d solved. Title: %s", solved, gomoku_words_title(solved));
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    canvas_paragraph(canvas, body, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL),
                     buffer_text(&((const struct result *)dialog)->text));
}

static void act(struct dialog *dialog, int id)
{
    const struct result *self = (const struct result *)dialog;

    dialog_close(dialog);
    if (id == ID_REVIEW || id == DIALOG_OK)
        screen_act(self->screen, id == ID_REVIEW ? ACTION_REVIEW : self->next);
}

/* The game's own keys, such as Undo, need not wait for the panel to be closed. */
static bool key(struct dialog *dialog, uint32_t pressed)
{
    return screen_key_through(((struct result *)dialog)->screen, &dialog->layer, pressed);
}

static void closed(struct dialog *dialog)
{
    buffer_free(&((struct result *)dialog)->text);
}

void result_open(struct screen *screen, const struct gomoku_session *session,
                 const struct gomoku_records *records, const struct rect *spared)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .key = key, .closed = closed };
    const struct gomoku_terms *terms = &session->terms;
    struct result *self = dialog_open(screen->layer.shell, sizeof *self, &ops,
                                      gomoku_words_result(session->game.result), WIDTH, 0);

    dialog_mark_unasked(&self->dialog, NULL, NULL);
    self->screen = screen;
    self->next = terms->mode == MODE_SETUP && !terms->endgame ? ACTION_RESTART : ACTION_NEW;
    buffer_add_text(&self->text, gomoku_words_ending(session).text);
    if (gomoku_session_player_won(session))
        write_reward(session, records, &self->text);
    self->dialog.height = paragraph_rows(self->text.data, WIDTH);
    self->dialog.spared = spared;
    dialog_button(&self->dialog, "Next game", DIALOG_OK);
    dialog_button(&self->dialog, "Review", ID_REVIEW);
    dialog_button(&self->dialog, "Close", DIALOG_CANCEL);
}
