#include "ui/gomoku/dialogs/result.h"

#include <time.h>

#include "tui/input/key.h"
#include "ui/dialogs/name_dialog.h"
#include "ui/gomoku/dialogs/leaderboard.h"
#include "ui/gomoku/match.h"
#include "ui/gomoku/words.h"

enum { WIDTH = 34 };
enum { ID_REVIEW = DIALOG_OWN };

struct ending {
    struct dialog dialog;
    struct gomoku_screen *screen;
    struct buffer text;
};

static bool player_won(const struct gomoku_session *session)
{
    return session->terms.mode != MODE_TWO_PLAYER &&
           gomoku_winner(session->game.result) == session->terms.player;
}

static void write_manner(const struct gomoku_session *session, struct buffer *text)
{
    const enum stone winner = gomoku_winner(session->game.result);

    switch (gomoku_session_ending(session)) {
    case ENDING_RESIGNED:
        buffer_printf(text, "%s resigned.", words_colour(stone_other(winner)));
        break;
    case ENDING_AGREED:
        buffer_add_text(text, "Both sides agreed.");
        break;
    case ENDING_FULL:
        buffer_add_text(text, "There is nowhere left to play.");
        break;
    default:
        buffer_printf(text, "Five in a row at move %d.", gomoku_session_moves(session, winner));
    }
}

static void write_reward(const struct gomoku_screen *screen, struct buffer *text)
{
    const struct gomoku_terms *terms = &screen->session.terms;
    const int solved = gomoku_records_solved(&screen->records);

    if (terms->handicap == GOMOKU_HANDICAP_MAX && gomoku_records_ladder_complete(&screen->records))
        buffer_add_text(text, "\nThe challenge is complete!");
    else if (terms->handicap)
        buffer_printf(text, "\nNext comes handicap %d.", gomoku_records_rung(&screen->records));
    else if (terms->endgame)
        buffer_printf(text, "\n%d solved. Title: %s", solved, gomoku_title(solved).name);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    canvas_paragraph(canvas, body, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL),
                     buffer_text(&((const struct ending *)dialog)->text));
}

static void act(struct dialog *dialog, int id)
{
    struct gomoku_screen *screen = ((struct ending *)dialog)->screen;
    const struct gomoku_terms *terms = &screen->session.terms;

    dialog_close(dialog);
    if (id == ID_REVIEW)
        screen_act(&screen->screen, ACTION_REVIEW);
    else if (id == DIALOG_OK && terms->mode == MODE_SETUP && !terms->endgame)
        screen_act(&screen->screen, ACTION_RESTART);
    else if (id == DIALOG_OK)
        match_next(screen);
}

/* The game's own keys, such as Undo, need not wait for the panel to be closed. */
static bool key(struct dialog *dialog, uint32_t pressed)
{
    return screen_key_through(&((struct ending *)dialog)->screen->screen, &dialog->layer, pressed);
}

static void closed(struct dialog *dialog)
{
    buffer_free(&((struct ending *)dialog)->text);
}

static void open_panel(struct gomoku_screen *screen)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw, .key = key, .closed = closed };
    struct ending *self = dialog_open(&screen->screen.app->shell, sizeof *self, &ops,
                                      words_result(screen->session.game.result), WIDTH, 0);

    self->screen = screen;
    write_manner(&screen->session, &self->text);
    if (player_won(&screen->session))
        write_reward(screen, &self->text);
    self->dialog.height = paragraph_rows(self->text.data, WIDTH);
    self->dialog.spared = &screen->five;
    dialog_button(&self->dialog, "Next game", DIALOG_OK);
    dialog_button(&self->dialog, "Review", ID_REVIEW);
    dialog_button(&self->dialog, "Close", DIALOG_CANCEL);
}

static void keep(void *owner, const char *name, bool show)
{
    struct gomoku_screen *screen = owner;
    int place = TOP_TEN_UNPLACED;
    struct error error;

    if (!gomoku_records_add(&screen->records, &screen->session, time(NULL), name, &place, &error))
        screen_notify(&screen->screen, "%s", error.text);
    if (!screen->screen.app->shell.quit)
        open_panel(screen);
    if (show)
        leaderboard_open(screen, place);
}

static void discard(void *owner)
{
    match_next(owner);
}

void result_tell(struct gomoku_screen *screen)
{
    const struct gomoku_session *session = &screen->session;
    struct app *app = screen->screen.app;
    struct error result;

    if (!screen->pending || app->shell.top != &screen->screen.layer)
        return;
    screen->pending = false;

    const int place = gomoku_records_place(&screen->records, session);
    if (place == TOP_TEN_UNPLACED) {
        open_panel(screen);
        return;
    }
    error_set(&result, "%s in %d moves at strength %d", words_result(session->game.result),
              gomoku_session_moves(session, session->terms.player), session->terms.strength);
    name_dialog_open(
        app, (struct name_request){ result.text, place, keep, discard, screen, &screen->five });
}

void result_announce(struct gomoku_screen *screen)
{
    struct gomoku_session *session = &screen->session;
    const bool lost = session->terms.mode != MODE_TWO_PLAYER && !player_won(session);
    struct error error;

    /* Counting reads the records only for a result that is new to them. */
    if (player_won(session))
        match_load_records(screen);
    if (!gomoku_records_count(&screen->records, session, &error))
        screen_notify(&screen->screen, "%s", error.text);
    if (session->game.result != RESULT_DRAW)
        app_sound(screen->screen.app, lost ? SOUND_LOSS : SOUND_WIN);
    screen->pending = true;
    result_tell(screen);
}
