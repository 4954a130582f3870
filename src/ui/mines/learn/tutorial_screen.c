#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/lessons/tutorial.h"
#include "ui/menus.h"
#include "ui/mines/help.h"
#include "ui/mines/learn/learn.h"
#include "ui/mines/learn/lesson_screen.h"
#include "ui/mines/words.h"

struct tutorial_screen {
    struct lesson_screen base;
    struct tutorial tutorial;
    struct mines_move shown; /* the move that is marked; its cell is MINES_NO_CELL if none is */
    int clue;                /* the number that is lit, or MINES_NO_CELL */
    int clicked;             /* the cell of the last click that was no slip */
    int64_t clicked_at;
};

/* What the teacher says, in the order in which it is shown. */
struct speech {
    const char *title, *slip, *text;
    struct message how;
};

static bool is_won(const struct tutorial_screen *self)
{
    return mines_game_over(&self->tutorial.session.game);
}

static bool is_free_play(const struct tutorial_screen *self)
{
    return self->tutorial.step == TUTORIAL_STEPS - 1;
}

/* Says how to make a move with the player's own keys and buttons. */
static struct message how_to(const struct screen *screen, enum mines_move_kind kind)
{
    const struct settings *settings = screen_settings(screen);
    const struct key_label key = screen_key(screen, kind == MOVE_OPEN   ? ACTION_OPEN
                                                    : kind == MOVE_MARK ? ACTION_FLAG
                                                                        : ACTION_CHORD);
    const char *sign = kind == MOVE_MARK ? "!" : screen->app->shell.display.unicode ? "✓" : "+";
    struct message how;

    if (kind == MOVE_CHORD && !settings->mouse)
        message_set(&how, _("Move to the highlighted number and press %s."), key.text);
    else if (kind == MOVE_CHORD && settings->click_chords)
        message_set(&how, _("Click the highlighted number, or move to it and press %s."), key.text);
    else if (kind == MOVE_CHORD)
        message_set(
            &how, _("Click the highlighted number with both buttons, or move to it and press %s."),
            key.text);
    else if (kind == MOVE_MARK && settings->mouse)
        message_set(&how, _("Flag the cell marked %s: right-click it, or move to it and press %s."),
                    sign, key.text);
    else if (kind == MOVE_MARK)
        message_set(&how, _("Flag the cell marked %s: move to it and press %s."), sign, key.text);
    else if (settings->mouse)
        message_set(&how, _("Open the cell marked %s: click it, or move to it and press %s."), sign,
                    key.text);
    else
        message_set(&how, _("Open the cell marked %s: move to it and press %s."), sign, key.text);
    return how;
}

static const char *slip_text(const struct tutorial_screen *self)
{
    switch (self->tutorial.slip) {
    case SLIP_OTHER_CELL:
        return _("Not that cell yet.");
    case SLIP_OTHER_MOVE:
        return self->shown.kind == MOVE_MARK ? _("Opening a mine loses the game. Flag it instead.")
               : self->shown.kind == MOVE_OPEN ? _("Flags are for mines, and this cell is safe.")
                                               : _("That was not a chord.");
    case SLIP_MINE:
        return _("That is a mine! A real game would have ended here.");
    case SLIP_SAFE:
        return _("That cell is not a mine, so it needs no flag.");
    case SLIP_CHORD:
        return _("A chord needs as many flags around the number as it says.");
    default:
        return "";
    }
}

static struct speech speech_of(const struct tutorial_screen *self)
{
    const struct screen *screen = &self->base.screen;
    const struct tutorial_step *step = &tutorial_steps[self->tutorial.step];
    struct speech speech = { _(step->title), slip_text(self), _(step->text), { "" } };

    if (is_won(self)) {
        speech.title = _("You win!");
        speech.text = _("Every safe cell is open. Those are all the rules; the lessons teach what "
                        "to do when no one number is enough.");
        message_set(&speech.how, _("Press %s to play a real game, or %s for the lessons."),
                    screen_key(screen, ACTION_OPEN).text, screen_key(screen, ACTION_CLOSE).text);
    } else if (self->shown.cell == MINES_NO_CELL) {
        message_set(&speech.how, _("If you are stuck, press %s for a hint."),
                    screen_key(screen, ACTION_HINT).text);
    } else {
        speech.how = how_to(screen, self->shown.kind);
        if (is_free_play(self))
            speech.text =
                self->shown.kind == MOVE_OPEN
                    ? _("The highlighted number has all its flags, so the rest around it is safe.")
                    : _("The highlighted number has just enough covered cells for its mines.");
    }
    return speech;
}

/* What the panel would say, for a window too small to have one. */
static void write_speech(const struct speech *speech, struct buffer *text)
{
    buffer_add_text(text, speech->slip[0] ? speech->slip : speech->text);
    mines_words_add(text, "%s", speech->how.text);
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct tutorial_screen *self = (const struct tutorial_screen *)screen;
    const struct speech speech = speech_of(self);

    if (!lesson_screen_has_panel(&self->base))
        write_speech(&speech, text);
    else if (self->tutorial.step == 1 && screen_settings(screen)->mouse)
        buffer_add_text(text, _("No right button? Hold Ctrl or Alt as you click."));
    else if (self->tutorial.step == 2)
        buffer_add_text(text,
                        _("The left counter is the mines less your flags. The right one is time."));
    else if (!is_won(self))
        buffer_printf(text, _("The keys %s, %s, %s and %s move the cursor."),
                      screen_key(screen, ACTION_LEFT).text, screen_key(screen, ACTION_RIGHT).text,
                      screen_key(screen, ACTION_UP).text, screen_key(screen, ACTION_DOWN).text);
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control playing[] = {
        { ACTION_OPEN, NC_("a cell", "open") },
        { ACTION_FLAG, N_("flag") },
        { ACTION_CHORD, N_("chord") },
        { ACTION_HINT, N_("hint") },
        { ACTION_CLOSE, N_("lessons") },
        { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };
    static const struct control won[] = {
        { ACTION_OPEN, NC_("a real game", "play") },
        { ACTION_NEW, N_("again") },
        { ACTION_CLOSE, N_("lessons") },
        { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };

    return is_won((const struct tutorial_screen *)screen) ? won : playing;
}

static void layout(struct screen *screen, struct rect room)
{
    struct tutorial_screen *self = (struct tutorial_screen *)screen;

    lesson_screen_layout(&self->base, self->tutorial.session.game.size, room,
                         is_won(self) ? _("Play a real game") : NULL);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct tutorial_screen *self = (const struct tutorial_screen *)screen;
    const struct speech speech = speech_of(self);
    struct minefield_scene scene = minefield_scene_of(&self->tutorial.session, screen_now(screen));
    struct message count;

    minefield_scene_mark(&scene, self->shown.cell,
                         self->shown.kind == MOVE_MARK ? TILE_MINE : TILE_SAFE);
    minefield_scene_mark(&scene, self->clue, TILE_CLUE);

    struct learn_page page = lesson_screen_draw(&self->base, &scene, canvas);
    if (rect_empty(page.rest))
        return;
    message_set(&count, _("%d of %d"), self->tutorial.step + 1, TUTORIAL_STEPS);
    learn_page_title(&page, speech.title, is_won(self) ? "" : count.text);
    learn_page_text(&page, ROLE_DESK, speech.text);
    learn_page_text(&page, ROLE_DESK_ACCENT, speech.how.text);
    learn_page_text(&page, ROLE_DESK_ALERT, speech.slip);
}

static void show_step(struct tutorial_screen *self)
{
    self->shown = tutorial_steps[self->tutorial.step].move;
    self->clue = tutorial_steps[self->tutorial.step].clue;
}

static void show_hint(struct tutorial_screen *self)
{
    if (is_free_play(self))
        self->shown = tutorial_suggest(&self->tutorial, &self->clue);
}

static void restart(struct tutorial_screen *self)
{
    tutorial_start(&self->tutorial);
    lesson_screen_reset(&self->base, self->tutorial.session.game.size, 0);
    show_step(self);
}

static void play(struct tutorial_screen *self, struct mines_move move)
{
    struct screen *screen = &self->base.screen;
    const struct mines_session *session = &self->tutorial.session;

    mines_controls_prepare(&self->base.controls, screen, &session->game);

    const enum mines_outcome outcome = tutorial_play(&self->tutorial, move, screen_now(screen));
    if (outcome == OUTCOME_ILLEGAL)
        return;
    mines_controls_answer(&self->base.controls, &session->game, move.cell, outcome,
                          screen_now(screen));
    if (outcome >= OUTCOME_MARKED)
        show_step(self);
    else if (self->tutorial.slip != SLIP_NONE)
        show_hint(self);
    if (outcome != OUTCOME_WON)
        return;
    app_sound(screen->app, SOUND_WIN);
    learn_progress_add(screen->app, (struct lesson_answer){ .lesson = LESSON_TUTORIAL,
                                                            .right = true,
                                                            .ms = mines_session_time(session, 0) });
}

static void act(struct screen *screen, enum action action)
{
    struct tutorial_screen *self = (struct tutorial_screen *)screen;
    struct mines_move move;

    if (action == ACTION_CLOSE) {
        learn_open_list(screen->app);
    } else if (action == ACTION_NEW) {
        restart(self);
    } else if (action == ACTION_OPEN && is_won(self)) {
        app_pop_screen(screen->app);
    } else if (action == ACTION_HINT) {
        self->tutorial.slip = SLIP_NONE;
        show_hint(self);
        if (self->shown.cell != MINES_NO_CELL)
            minefield_set_cursor(&screen->grid, self->shown.cell);
    } else if (mines_controls_act(&self->base.controls, screen, &self->tutorial.session, action,
                                  &move)) {
        play(self, move);
    }
}

/* Flag mode would swap the buttons that the steps name. */
static struct menu_state describe(const struct screen *screen, enum action action)
{
    const bool won = is_won((const struct tutorial_screen *)screen);

    return (struct menu_state){ .disabled = action == ACTION_FLAG_MODE || action == ACTION_ODDS ||
                                            (action == ACTION_HINT && won) };
}

static void point(struct screen *screen, const struct event *event)
{
    struct tutorial_screen *self = (struct tutorial_screen *)screen;
    struct mines_move move;

    if (!mines_controls_point(&self->base.controls, screen, &self->tutorial.session, event,
                              &move) ||
        (move.cell == self->clicked &&
         screen_now(screen) < self->clicked_at + LESSON_DOUBLE_CLICK_MS))
        return;
    play(self, move);
    if (self->tutorial.slip == SLIP_NONE) {
        self->clicked = move.cell;
        self->clicked_at = screen_now(screen);
    }
}

static int64_t tick(struct screen *screen)
{
    struct tutorial_screen *self = (struct tutorial_screen *)screen;

    return sooner(mines_session_next_tick(&self->tutorial.session, screen_now(screen)),
                  mines_controls_tick(&self->base.controls, screen_now(screen)));
}

static void free_screen(struct screen *screen)
{
    struct tutorial_screen *self = (struct tutorial_screen *)screen;

    mines_controls_reset(&self->base.controls);
    mines_session_free(&self->tutorial.session);
    free(self);
}

void learn_open_tutorial(struct app *app)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Minesweeper tutorial"),
        .scope = SCOPE_MINES_LESSON,
        .menus = mines_lesson_menus,
        .help_topics = mines_help_topics,
        .write_help = mines_help_write,
        .write_status = write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = act,
        .describe = describe,
        .point = point,
        .tick = tick,
        .let_go = lesson_screen_let_go,
        .leave = lesson_screen_let_go,
        .free = free_screen,
    };
    struct tutorial_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->base.screen, app, &ops);
    restart(self);
    app_push_screen(app, &self->base.screen);
}
