#include "ui/mines/statistics.h"

#include <stdio.h>
#include <time.h>

#include "tui/question.h"
#include "ui/mines/play.h"
#include "ui/naming.h"
#include "ui/top_ten.h"

enum { WIDTH = 62, TABLE_ROW = 3 };
enum { ID_RESET = DIALOG_OWN };

static const char *const level_titles[] = { "Beginner", "Intermediate", "Expert", "Custom" };

struct statistics {
    struct dialog dialog;
    struct mines_screen *screen;
    int level, no_guess;
    const struct top_ten *marked_table;
    int marked; /* the row that has just been entered */
};

const char *level_title(enum mines_level level)
{
    return level_titles[level];
}

static const struct top_ten *shown_table(const struct statistics *self)
{
    return mines_records_table(&self->screen->records, (enum mines_level)self->level,
                               self->no_guess);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct statistics *self = (const struct statistics *)dialog;

    top_ten_draw(canvas, rect_row(body, TABLE_ROW), shown_table(self),
                 shown_table(self) == self->marked_table ? self->marked : TOP_TEN_UNPLACED, NULL);
}

static void reset(void *owner)
{
    struct statistics *self = owner;
    struct error error;

    self->marked = TOP_TEN_UNPLACED;
    if (!mines_records_reset(&self->screen->records, &error))
        screen_notify(&self->screen->screen, "%s", error.text);
}

static void act(struct dialog *dialog, int id)
{
    if (id == DIALOG_OK)
        dialog_close(dialog);
    else if (id == ID_RESET)
        question_ask(dialog->layer.shell, "Reset", "Erase the top tens of all three levels?",
                     "&Yes, erase", "&No", reset, dialog);
}

static void show(struct mines_screen *screen, enum mines_level level, int marked)
{
    static const struct dialog_ops ops = { .act = act, .draw = draw };
    struct statistics *self = dialog_open(&screen->screen.app->shell, sizeof *self, &ops,
                                          "Statistics", WIDTH, TABLE_ROW + TOP_TEN_ROWS);

    self->screen = screen;
    self->no_guess = screen->session.no_guess;
    self->level = level == LEVEL_CUSTOM ? LEVEL_BEGINNER : (int)level;
    self->marked_table = shown_table(self);
    self->marked = marked;
    dialog_add_tabs(&self->dialog, level_titles, MINES_RANKED_LEVELS, &self->level, 0);
    dialog_add(&self->dialog, (struct widget){ .kind = WIDGET_CHECK,
                                               .place = { WIDTH - 19, 1, 19, 1 },
                                               .label = "&No-guess boards",
                                               .value = &self->no_guess });
    dialog_button(&self->dialog, "&OK", DIALOG_OK);
    dialog_button(&self->dialog, "&Reset", ID_RESET);
}

static void load(struct mines_screen *screen)
{
    struct error error;

    if (!mines_records_load(&screen->records, &error))
        screen_notify(&screen->screen, "%s", error.text);
}

void statistics_open(struct mines_screen *screen)
{
    load(screen);
    show(screen, mines_level_of(screen->session.game.size), TOP_TEN_UNPLACED);
}

static void keep(void *owner, const char *name, bool shown)
{
    struct mines_screen *screen = owner;
    const enum mines_level level = mines_level_of(screen->session.game.size);
    int place = TOP_TEN_UNPLACED;
    struct error error;

    if (!mines_records_add(&screen->records, level, screen->session.no_guess,
                           mines_session_time(&screen->session, 0), time(NULL), name, &place,
                           &error))
        screen_notify(&screen->screen, "%s", error.text);
    if (shown)
        show(screen, level, place);
}

static void discard(void *owner)
{
    play_new(owner, NULL);
}

void statistics_offer_win(struct mines_screen *screen)
{
    const enum mines_level level = mines_level_of(screen->session.game.size);
    const struct top_ten_row win = { .ms = mines_session_time(&screen->session, 0) };
    char result[64];

    if (mines_session_unranked(&screen->session) != UNRANKED_NONE)
        return;
    load(screen);
    if (!mines_records_would_rank(&screen->records, level, screen->session.no_guess, win.ms))
        return;

    const int place = top_ten_place(
        mines_records_table(&screen->records, level, screen->session.no_guess), 0, win.ms);
    snprintf(result, sizeof result, "%s in %s seconds", level_title(level),
             top_ten_text(&win).seconds);
    naming_open(screen->screen.app, (struct naming){ result, place, keep, discard, screen, NULL });
}
