#include "ui/mines/play/daily.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/mines/daily/calendar.h"
#include "ui/mines/daily/share.h"
#include "ui/mines/play/games.h"

enum { STORE_WAIT_MS = 500 }; /* the longest that a reading waits for lines not yet written */

/* One task for the writer. */
struct entry {
    struct play_screen *screen;
    struct daily_result result;
    struct message failure;
};

static void write_entry(void *data)
{
    struct entry *entry = data;
    struct error error;

    if (!daily_store(&entry->result, &error))
        message_set(&entry->failure, _("The game is not in the daily calendar: %s"), error.text);
}

static void finish_entry(void *data)
{
    struct entry *entry = data;
    struct play_screen *self = entry->screen;

    self->daily_writes--;
    if (entry->failure.text[0])
        self->recorder.report(self->recorder.owner, entry->failure.text, true);
    free(entry);
}

static bool read_log(struct play_screen *self, struct daily_log *log, struct error *error)
{
    if (self->daily_writes > 0)
        writer_wait(&self->screen.app->writer, now_ms() + STORE_WAIT_MS);
    return daily_load(log, error);
}

/* What the screen last noted stands in for lines that could not be stored. */
static struct daily_result result_of(const struct play_screen *self, const struct daily_log *log,
                                     enum mines_level level, int day)
{
    const struct daily_result stored = daily_find(log, level, day);
    const struct daily_result *noted = &self->daily;
    const bool behind = stored.outcome == DAILY_UNPLAYED ||
                        (stored.outcome == DAILY_BEGUN && stored.attempt == noted->attempt);

    return behind && noted->day == day && noted->level == level ? *noted : stored;
}

/* A log that cannot be read is reported when a line is added to it. */
void play_daily_look_up(struct play_screen *self)
{
    struct mines_session *session = &self->session;
    struct daily_log log = { 0 };
    struct error error;

    if (session->day == 0)
        return;
    read_log(self, &log, &error);
    self->daily = result_of(self, &log, mines_level_of(session->game.size), session->day);
    if (self->daily.outcome != DAILY_UNPLAYED && self->daily.attempt != session->game.seed)
        mines_session_repeat_daily(session);
    daily_free(&log);
}

void play_daily_record(struct play_screen *self)
{
    const struct mines_session *session = &self->session;

    play_daily_look_up(self); /* another copy of the program may have begun the board meanwhile */
    if (session->day == 0 || session->excluded != UNRANKED_DAILY || daily_is_done(&self->daily))
        return;

    const struct entry entry = { self, daily_result_of(session, daily_today()), { "" } };
    const int played = self->daily.outcome == DAILY_BEGUN ? self->daily.played : daily_today();

    self->daily = entry.result;
    self->daily.played = played;
    self->daily_writes++;
    writer_add(
        &self->screen.app->writer,
        (struct writer_task){ memory_copy(&entry, 1, sizeof entry), write_entry, finish_entry });
}

static enum mines_level level_in_view(const struct play_screen *self)
{
    return daily_level(mines_level_of(self->session.game.size));
}

static int day_in_view(const struct play_screen *self)
{
    return self->session.day != 0 ? self->session.day : daily_today();
}

void play_show_calendar(struct play_screen *self)
{
    struct daily_log log = { 0 };
    struct error error;
    const bool read = read_log(self, &log, &error);

    calendar_open(&self->screen.app->shell,
                  (struct calendar_request){ .log = log,
                                             .failure = read ? NULL : error.text,
                                             .level = level_in_view(self),
                                             .day = day_in_view(self),
                                             .keymap = &screen_settings(&self->screen)->keymap,
                                             .play = play_day,
                                             .owner = self });
}

void play_copy_daily(struct play_screen *self)
{
    struct daily_log log = { 0 };
    struct error error;
    const bool read = read_log(self, &log, &error);
    const struct daily_result result =
        result_of(self, &log, level_in_view(self), day_in_view(self));

    if (read || daily_is_done(&result))
        screen_notify(&self->screen, "%s", daily_share(&log, &result).text);
    else
        screen_notify(&self->screen, "%s", error.text);
    daily_free(&log);
}
