#include "ui/gomoku/play/view.h"

#include "base/language.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/play/state.h"
#include "ui/gomoku/words.h"

enum { LONG_THOUGHT_MS = 1000 }; /* after which the key hints offer "move now" */

static struct sidebar_scene sidebar_of(const struct gomoku_screen *self)
{
    const struct rect top = self->screen.app->shell.top->rect;
    const struct rect covered = rect_overlap(top, self->goban.panel);

    struct sidebar_scene scene = {
        .session = self->session,
        .brush = self->brush,
        .rect = self->goban.panel,
        .covered_rows = self->ending.shown && !rect_empty(covered) ? covered.h : 0,
        .news = gomoku_words_choices(local_stage(self->session)),
    };

    sidebar_read_clocks(&scene, self->session, screen_now(&self->screen));
    return scene;
}

static struct goban_scene scene_of(const struct gomoku_screen *self)
{
    const struct gomoku_step *last = gomoku_session_last(self->session);

    return (struct goban_scene){
        .game = &self->session->game,
        .last = last ? &last->point : NULL,
        .moves = self->session->step_count,
        .line = &self->advice.hint.move,
        .line_length = self->advice.hinted,
        .opening = self->session->terms.opening,
        .cursor = self->session->game.result == RESULT_NONE && self->chooser.count == 0,
        .flourish = self->ending.flourish,
    };
}

void play_view_layout(struct screen *screen, struct rect room)
{
    struct gomoku_screen *self = (struct gomoku_screen *)screen;
    const struct goban_scene scene = scene_of(self);

    goban_layout(&self->goban, &scene, screen, room);

    const struct sidebar_scene sidebar = sidebar_of(self);
    const int head = sidebar_head_rows(&sidebar);
    struct rect *card = &self->ending.room;

    sidebar_layout(&sidebar, screen);
    self->headline_width = sidebar_headline_width(&self->goban, room);
    /* The result goes below the players, or on the plain screen in unbroken lines at the foot. */
    *card = goban_is_plain(screen) ? (struct rect){ 0 } : self->goban.beside;
    if (head)
        *card = rect_overlap(*card, (struct rect){ sidebar.rect.x - 1, card->y + head + 1,
                                                   sidebar.rect.w + 2, sidebar.rect.h - head - 1 });
}

/* Whose turn it is, or the result. */
static struct message headline(const struct gomoku_screen *self)
{
    const struct gomoku_session *session = self->session;
    const char *separator = screen_separator(&self->screen);
    const bool black = session->game.turn == STONE_BLACK;
    const char *turn = black ? _("Black to move") : _("White to move");
    const int64_t waited = screen_now(&self->screen) - self->turn_began;
    const int dots = session->terms.clock.main > 0 ? 3 : (int)(waited / DOT_MS % 4);
    struct message state = { "" };

    if (session->editing)
        message_set(&state, "%s%s%s", _("Setting up"), separator, turn);
    else if (session->game.result != RESULT_NONE)
        message_set(&state, "%s",
                    goban_is_plain(&self->screen) ? gomoku_words_result(session->game.result)
                                                  : gomoku_words_outcome(session));
    else if (gomoku_stage_is_swap2(gomoku_session_stage(session)))
        state = gomoku_words_swap2_turn(session, !gomoku_session_computer_to_move(session));
    else if (gomoku_session_computer_to_move(session))
        message_set(&state, "%s%-3.*s", black ? _("Black is thinking") : _("White is thinking"),
                    dots, "...");
    else
        message_set(&state, "%s", turn);
    return gomoku_words_headline(&session->terms, separator, state.text);
}

void play_view_draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct gomoku_screen *self = (const struct gomoku_screen *)screen;
    const struct goban_scene scene = scene_of(self);
    const struct sidebar_scene sidebar = sidebar_of(self);
    const struct message line =
        sidebar_headline(&sidebar, screen, headline(self).text, self->headline_width);

    goban_draw(&self->goban, &scene, line.text, &screen->grid, canvas);
    sidebar_draw(&sidebar, screen, canvas);
    chooser_draw(&self->chooser, canvas);
}

static void write_terms(const struct gomoku_session *session, const char *separator,
                        struct buffer *text)
{
    const struct gomoku_terms *terms = &session->terms;
    const char *unranked = gomoku_words_unranked(gomoku_credit(session, OUTCOME_WIN).penalty);

    buffer_printf(text, "%s%s%s", gomoku_words_mode(terms->mode), separator,
                  gomoku_words_terms(terms).text);
    if (terms->handicap && !unranked)
        buffer_printf(text, "%s%s", separator, gomoku_words_suits(terms->handicap));
    if (unranked)
        buffer_printf(text, "%s%s", separator, unranked);
}

static void write_task(struct endgame endgame, struct buffer *text)
{
    const unsigned long count = (unsigned long)endgame.moves;

    buffer_printf(text,
                  endgame.player == STONE_BLACK
                      ? ngettext("Black to play and win in %d move.",
                                 "Black to play and win in %d moves.", count)
                      : ngettext("White to play and win in %d move.",
                                 "White to play and win in %d moves.", count),
                  endgame.moves);
}

void play_view_write_status(const struct screen *screen, struct buffer *text)
{
    const struct gomoku_screen *self = (const struct gomoku_screen *)screen;
    const struct gomoku_session *session = self->session;
    const bool black = gomoku_terms_person(&session->terms) == STONE_BLACK;

    /* An endgame's task stays beside a notice, such as that about the game before it. */
    if (screen->notice.text[0] && !(session->terms.endgame && session->step_count == 0))
        return;
    if (local_stage(session) != STAGE_PLAY)
        buffer_add_text(text, gomoku_words_prompt(local_stage(session), &session->game.board).text);
    else if (self->advice.hinted)
        buffer_add_text(text, gomoku_words_hint(&session->game.board, self->advice.hint).text);
    else if (job_busy(&self->thinker.job))
        buffer_add_text(text, _("Looking for the best move"));
    else if (self->message.text[0])
        buffer_add_text(text, self->message.text);
    else if (session->editing && !sidebar_head_rows(&(struct sidebar_scene){
                                     .session = session, .rect = self->goban.panel }))
        buffer_printf(text, "%s%s%s",
                      self->brush == STONE_BLACK ? _("Placing Black") : _("Placing White"),
                      screen_separator(screen), black ? _("You play Black") : _("You play White"));
    else if (session->editing)
        buffer_add_text(
            text, _("Click to place or remove a stone; the right button places the other colour."));
    else if (session->terms.endgame && session->step_count == 0)
        write_task(endgame_get(session->terms.endgame), text);
    else
        write_terms(session, screen_separator(screen), text);
}

const struct control *play_view_hints(const struct screen *screen)
{
    static const struct control controls[] = {
        { ACTION_OPEN, N_("place") },
        { ACTION_UNDO, NC_("Gomoku", "undo") },
        { ACTION_HINT, N_("hint") },
        { ACTION_REVIEW, N_("review") },
        { ACTION_NEW, N_("new") },
        { ACTION_MENU, N_("menu") },
        { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };
    static const struct control editing_controls[] = {
        { ACTION_FIGHT, N_("fight") },       { ACTION_OPEN, N_("place") },
        { ACTION_SWAP_STONE, N_("colour") }, { ACTION_UNDO, N_("undo") },
        { ACTION_MENU, N_("menu") },         { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },         { 0 },
    };
    static const struct control choosing_controls[] = {
        { ACTION_RIGHT, NC_("choice", "next") },
        { ACTION_OPEN, N_("choose") },
        { ACTION_UNDO, NC_("Gomoku", "undo") },
        { ACTION_MENU, N_("menu") },
        { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };
    static const struct control waiting_controls[] = {
        { ACTION_MOVE_NOW, N_("move now") }, { ACTION_UNDO, NC_("Gomoku", "undo") },
        { ACTION_REVIEW, N_("review") },     { ACTION_NEW, N_("new") },
        { ACTION_MENU, N_("menu") },         { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },         { 0 },
    };
    const struct gomoku_screen *self = (const struct gomoku_screen *)screen;

    if (self->session->editing)
        return editing_controls;
    if (gomoku_session_computer_to_move(self->session) &&
        screen_now(screen) - self->turn_began >= LONG_THOUGHT_MS)
        return waiting_controls;
    return self->chooser.count > 0 ? choosing_controls : controls;
}
