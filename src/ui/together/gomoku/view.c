#include "ui/together/gomoku/view.h"

#include "base/language.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/words.h"
#include "ui/together/gomoku/state.h"
#include "ui/together/gomoku/words.h"

enum { ANSWERS = 2, ANSWER_WIDTH = 11, TURN_WIDTH = 14 };

static struct goban_scene scene_of(const struct gomoku_table_screen *self)
{
    const struct gomoku_step *last = gomoku_session_last(&self->session);

    return (struct goban_scene){
        .game = &self->session.game,
        .last = last ? &last->point : NULL,
        .moves = self->session.step_count,
        .opening = self->session.terms.opening,
        .cursor = table_screen_playing(&self->frame) && self->chooser.count == 0,
        .flourish = self->flourish,
    };
}

static const struct control *buttons(const struct gomoku_table_screen *self)
{
    static const struct control playing[] = { { ACTION_UNDO, N_("Ask to undo") },
                                              { ACTION_DRAW, N_("Offer draw") },
                                              { ACTION_RESIGN, N_("Resign") },
                                              { 0 } };
    static const struct control over[] = { { ACTION_REMATCH, N_("Rematch") },
                                           { ACTION_REVIEW, N_("Review") },
                                           { 0 } };
    static const struct control watching[] = { { ACTION_LEFT, N_("Step back") },
                                               { ACTION_RIGHT, N_("Step on") },
                                               { ACTION_REVIEW, N_("Review") },
                                               { 0 } };
    static const struct control answers[][3] = {
        [OFFER_UNDO] = { { ACTION_UNDO, N_("Accept") }, { ACTION_CLOSE, N_("Decline") } },
        [OFFER_DRAW] = { { ACTION_DRAW, N_("Accept") }, { ACTION_CLOSE, N_("Decline") } },
        [OFFER_REMATCH] = { { ACTION_REMATCH, N_("Accept") }, { ACTION_CLOSE, N_("Decline") } },
    };

    if (is_watcher(self))
        return watching;
    if (is_asked(self))
        return answers[self->offer];
    return table_phase(table_of(self)) == PHASE_OVER ? over : playing;
}

static struct sidebar_scene sidebar_of(const struct gomoku_table_screen *self)
{
    struct sidebar_scene scene = { .session = &self->session,
                                   .rect = self->goban.panel,
                                   .buttons = buttons(self) };

    if (table_of(self)->started)
        sidebar_read_clocks(&scene, &table_of(self)->gomoku, self->time);
    return scene;
}

/* Without a side panel, the buttons that answer an offer in mid-game end the headline's row. */
static struct rect answer_rect(const struct gomoku_table_screen *self, int index)
{
    const struct rect row = self->goban.headline;
    const int x = row.x + row.w - (ANSWERS - index) * (ANSWER_WIDTH + 1) + 1;

    if (!is_asked(self) || self->offer == OFFER_REMATCH || !rect_empty(self->goban.panel) ||
        row.w < TURN_WIDTH + ANSWERS * (ANSWER_WIDTH + 1))
        return (struct rect){ 0 };
    return (struct rect){ x, row.y, ANSWER_WIDTH, 1 };
}

static const char *turn_text(const struct gomoku_table_screen *self)
{
    return self->session.game.turn == STONE_BLACK ? _("Black to move") : _("White to move");
}

static void draw_answers(const struct gomoku_table_screen *self, const struct canvas *canvas)
{
    const struct rect row = self->goban.headline;
    const struct sidebar_scene sidebar = sidebar_of(self);

    canvas_line(canvas, row, ALIGN_LEFT, canvas_ink(canvas, ROLE_DESK_STRONG),
                sidebar_headline(&sidebar, &self->frame.screen, turn_text(self),
                                 answer_rect(self, 0).x - row.x - 1)
                    .text);
    for (int i = 0; i < ANSWERS; i++) {
        const struct control *answer = &buttons(self)[i];

        canvas_button(canvas, answer_rect(self, i),
                      screen_holding(&self->frame.screen, answer->action) ? ROLE_SELECTED
                                                                          : ROLE_BUTTON,
                      language_text(answer->label));
    }
}

struct rect gomoku_view_needs(const struct table_screen *frame)
{
    return goban_least_room(frame->client->table.terms.gomoku_size);
}

void gomoku_view_layout(struct screen *screen, struct rect room)
{
    struct gomoku_table_screen *self = (struct gomoku_table_screen *)screen;
    const struct goban_scene scene = scene_of(self);

    goban_layout(&self->goban, &scene, screen, room);
    self->headline_width = sidebar_headline_width(&self->goban, room);

    const struct sidebar_scene sidebar = sidebar_of(self);

    if (is_asked(self) && !can_answer(self))
        return;
    sidebar_layout(&sidebar, screen);
    for (int i = 0; i < ANSWERS; i++)
        screen_add_hotspot(screen, answer_rect(self, i), buttons(self)[i].action);
}

/* Without a side panel it also says how the game ended, if that fits. */
static struct message headline(const struct gomoku_table_screen *self)
{
    struct message line = gomoku_table_headline(&self->frame), whole;

    if (self->session.game.result != RESULT_NONE && rect_empty(self->goban.panel)) {
        message_set(&whole, C_("result, then reason", "%s. %s"), line.text,
                    gomoku_words_ending(&self->session).text);
        if (text_width(whole.text) <= self->goban.headline.w)
            return whole;
    }
    if (table_phase(table_of(self)) == PHASE_PLAYING && !self->frame.link_ended) {
        const struct sidebar_scene sidebar = sidebar_of(self);

        if (gomoku_stage_is_swap2(gomoku_session_stage(&self->session)))
            line = gomoku_words_swap2_turn(&self->session, has_turn(self));
        else if (sidebar.timed && !sidebar_head_rows(&sidebar)) /* the clocks bring the names */
            message_set(&line, "%s", has_turn(self) ? _("Your turn") : turn_text(self));
    }
    if (self->stepped_to != LATEST)
        message_set(&line, _("Move %d of %d"), self->stepped_to, self->moves);
    return line;
}

/* How the game ended, and any offer; empty if there is neither. */
static struct message news(const struct gomoku_table_screen *self)
{
    struct message text = gomoku_table_offer(self->frame.client);

    if (self->session.game.result != RESULT_NONE)
        message_set(&text, "%s%s%s", gomoku_words_ending(&self->session).text,
                    text.text[0] ? " " : "", text.text);
    return text;
}

void gomoku_view_draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct gomoku_table_screen *self = (const struct gomoku_table_screen *)screen;
    const struct goban_scene scene = scene_of(self);
    const struct message black = gomoku_table_score(table_of(self), STONE_BLACK);
    const struct message white = gomoku_table_score(table_of(self), STONE_WHITE);
    const struct message text = news(self);
    const bool answering = can_answer(self) && !rect_empty(answer_rect(self, 0));
    struct sidebar_scene sidebar = sidebar_of(self);
    const struct message line =
        sidebar_headline(&sidebar, screen, headline(self).text, self->headline_width);
    /* A watcher may have stepped back to before a swap. */
    const bool swapped =
        table_of(self)->started &&
        gomoku_session_swapped(&table_of(self)->gomoku) != gomoku_session_swapped(&self->session);

    sidebar.scores[swapped] = black.text;
    sidebar.scores[!swapped] = white.text;
    sidebar.news = text.text[0] ? text.text : gomoku_words_choices(own_stage(self));
    goban_draw(&self->goban, &scene, answering ? "" : line.text, &screen->grid, canvas);
    sidebar_draw(&sidebar, screen, canvas);
    chooser_draw(&self->chooser, canvas);
    if (answering)
        draw_answers(self, canvas);
}

static void write_players(const struct gomoku_table_screen *self, struct buffer *text)
{
    for (enum stone colour = STONE_BLACK; colour <= STONE_WHITE; colour++) {
        buffer_printf(text, C_("player's colour, name and score", "%s: %s %s"),
                      gomoku_words_colour(colour), gomoku_terms_name(&self->session.terms, colour),
                      gomoku_table_score(table_of(self), colour).text);
        buffer_add_text(text, screen_separator(&self->frame.screen));
    }
}

/* Without a side panel, the status stands in for it. */
void gomoku_view_write_status(const struct screen *screen, struct buffer *text)
{
    const struct gomoku_table_screen *self = (const struct gomoku_table_screen *)screen;
    const struct gomoku_board *board = &self->session.game.board;
    const struct sidebar_scene sidebar = sidebar_of(self);
    const bool bare = table_of(self)->started && !sidebar_head_rows(&sidebar);

    if (self->offer != OFFER_NONE) {
        buffer_add_text(text, gomoku_table_offer(self->frame.client).text);
        if (is_asked(self) && self->offer == OFFER_DRAW &&
            keymap_first_key(&screen_settings(screen)->keymap, ACTION_DRAW) == K_NONE)
            buffer_printf(text, " %s", _("Game > Offer draw accepts it."));
    } else if (!screen->notice.text[0] && own_stage(self) != STAGE_PLAY) {
        buffer_add_text(text, gomoku_words_prompt(own_stage(self), board).text);
    } else if (!screen->notice.text[0] && bare && table_screen_playing(&self->frame) &&
               gomoku_stage_is_swap2(gomoku_session_stage(&self->session))) {
        buffer_add_text(text, gomoku_words_swap2_turn(&self->session, false).text);
    } else if (!screen->notice.text[0]) {
        if (bare)
            write_players(self, text);
        if (bare && self->session.game.result != RESULT_NONE)
            buffer_add_text(text, gomoku_words_ending(&self->session).text);
        else
            buffer_add_text(text, gomoku_words_terms(&self->session.terms).text);
    }
}

#define COMMON_HINTS                                                                               \
    { ACTION_CHAT, N_("chat") }, { ACTION_MENU, N_("menu") }, { ACTION_HELP, N_("help") },         \
    {                                                                                              \
        ACTION_QUIT, N_("quit")                                                                    \
    }

const struct control *gomoku_view_hints(const struct screen *screen)
{
    static const struct control stopped[] = { { ACTION_REVIEW, N_("review") },
                                              { ACTION_MENU, N_("menu") },
                                              { ACTION_HELP, N_("help") },
                                              { ACTION_QUIT, N_("quit") },
                                              { 0 } };
    static const struct control waiting[] = { COMMON_HINTS, { 0 } };
    static const struct control playing[] = {
        { ACTION_OPEN, N_("place") }, { ACTION_UNDO, NC_("table", "undo") }, COMMON_HINTS, { 0 }
    };
    static const struct control opening[] = { { ACTION_OPEN, N_("place") }, COMMON_HINTS, { 0 } };
    static const struct control choosing[] = {
        { ACTION_RIGHT, NC_("choice", "next") }, { ACTION_OPEN, N_("choose") }, COMMON_HINTS, { 0 }
    };
    static const struct control over[] = {
        { ACTION_REMATCH, N_("rematch") }, { ACTION_REVIEW, N_("review") }, COMMON_HINTS, { 0 }
    };
    static const struct control watching[] = { { ACTION_LEFT, NC_("step", "back") },
                                               { ACTION_RIGHT, NC_("step", "on") },
                                               { ACTION_REVIEW, N_("review") },
                                               COMMON_HINTS,
                                               { 0 } };
    static const struct control answers[][7] = {
        [OFFER_UNDO] = { { ACTION_UNDO, N_("accept") },
                         { ACTION_CLOSE, N_("decline") },
                         COMMON_HINTS },
        [OFFER_DRAW] = { { ACTION_DRAW, N_("accept") },
                         { ACTION_CLOSE, N_("decline") },
                         COMMON_HINTS },
        [OFFER_REMATCH] = { { ACTION_REMATCH, N_("accept") },
                            { ACTION_CLOSE, N_("decline") },
                            COMMON_HINTS },
    };
    const struct gomoku_table_screen *self = (const struct gomoku_table_screen *)screen;

    if (self->frame.link_ended)
        return stopped;
    if (can_answer(self))
        return answers[self->offer];
    if (!table_of(self)->started)
        return waiting;
    if (is_watcher(self))
        return watching;
    if (self->chooser.count > 0)
        return choosing;
    if (table_screen_playing(&self->frame) &&
        gomoku_stage_is_swap2(gomoku_session_stage(&self->session)))
        return has_turn(self) ? opening : waiting;
    return table_screen_playing(&self->frame) ? playing : over;
}
