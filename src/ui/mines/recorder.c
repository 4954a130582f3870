#include "ui/mines/recorder.h"

#include <poll.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "base/rng.h"
#include "mines/format/sweep_text.h"
#include "mines/metrics.h"
#include "mines/stats/archive.h"
#include "ui/mines/play_screen.h"

enum { WAIT_MS = 1, LOSS_WAIT_MS = 20 };

struct replay_file {
    enum archive_shelf shelf;
    struct history_game game;
    struct buffer text;
};

struct batch {
    struct history games; /* emptied once they are stored */
    struct replay_file *replay_files;
    int replay_file_count, replay_file_capacity;
    struct error failure; /* "" if there was none */
};

static void write_batch(void *data, const atomic_bool *cancel)
{
    struct batch *batch = data;
    struct error error;

    (void)cancel;
    if (history_store(&batch->games, &error))
        history_free(&batch->games);
    else
        error_set(&batch->failure, "The game is not in the history: %s", error.text);
    for (int i = 0; i < batch->replay_file_count; i++) {
        const struct replay_file *replay_file = &batch->replay_files[i];

        if (!archive_store(replay_file->shelf, &replay_file->game, &replay_file->text, &error) &&
            !batch->failure.text[0])
            error_set(&batch->failure, "The replay was not kept: %s", error.text);
    }
}

static void free_batch(void *data)
{
    struct batch *batch = data;

    for (int i = 0; i < batch->replay_file_count; i++)
        buffer_free(&batch->replay_files[i].text);
    free(batch->replay_files);
    history_free(&batch->games);
    free(batch);
}

static struct batch *next_batch(struct recorder *self)
{
    if (!self->next)
        self->next = memory_alloc(1, sizeof *self->next);
    return self->next;
}

static void add_all(struct history *to, const struct history *from)
{
    for (int i = 0; i < from->count; i++)
        history_add(to, &from->games[i]);
}

static void start_next(struct recorder *self)
{
    struct batch *batch = self->next;

    add_all(&self->unsaved, &batch->games);
    history_free(&batch->games);
    batch->games = self->unsaved;
    self->unsaved = (struct history){ 0 };
    self->next = NULL;
    job_start(&self->job, (struct task){ batch, write_batch, free_batch });
}

void recorder_tick(struct mines_screen *screen)
{
    struct recorder *self = &screen->recorder;
    struct batch *done = job_take(&self->job);

    if (done) {
        if (done->failure.text[0])
            self->pending = done->failure;
        add_all(&self->unsaved, &done->games);
        free_batch(done);
    }

    /* What the status line already tells, such as a lost record, matters no less. */
    if (self->pending.text[0] &&
        (!screen->screen.notice.text[0] || screen->screen.app->shell.quit)) {
        screen_notify(&screen->screen, "%s", self->pending.text);
        self->pending.text[0] = '\0';
    }
    if (self->next && !self->job.busy)
        start_next(self);
}

static void catch_up(struct mines_screen *screen, int64_t deadline)
{
    for (recorder_tick(screen); screen->recorder.job.busy && now_ms() < deadline;
         recorder_tick(screen))
        poll(NULL, 0, WAIT_MS);
}

static struct history_game describe(const struct mines_screen *screen, int64_t date)
{
    const struct mines_session *session = &screen->session;
    const struct mines_metrics metrics = mines_metrics_of(session, screen->screen.app->shell.now);
    const enum mines_unranked unranked = mines_session_unranked(session);
    const enum history_result unwon =
        metrics.state == MINES_LOST ? HISTORY_LOST : HISTORY_ABANDONED;

    return (struct history_game){
        .date = date,
        .ms = metrics.time,
        .size = session->game.size,
        .tag = (int)(rng_fresh_seed() % HISTORY_TAGS),
        .bbbv = metrics.bbbv,
        .solved = metrics.solved,
        .clicks = mines_metrics_clicks(&metrics),
        .result = metrics.state == MINES_WON ? HISTORY_WON : unwon,
        .no_guess = session->no_guess,
        .ranked = unranked == UNRANKED_NONE || unranked == UNRANKED_CUSTOM,
    };
}

static void add_replay_file(struct mines_screen *screen, enum archive_shelf shelf,
                            const struct history_game *game, const char *name)
{
    const struct mines_replay replay =
        mines_replay_of(&screen->session, screen->screen.app->shell.now, name, game->date);
    struct batch *batch = next_batch(&screen->recorder);
    struct replay_file replay_file = { .shelf = shelf, .game = *game };

    sweep_text_write(&replay, &replay_file.text);
    batch->replay_files = memory_grow(batch->replay_files, &batch->replay_file_capacity,
                                      batch->replay_file_count + 1, sizeof replay_file);
    batch->replay_files[batch->replay_file_count++] = replay_file;
}

static void count(struct mines_screen *screen)
{
    const struct history_game game = describe(screen, time(NULL));

    screen->session.counted = true;
    screen->recorder.last_date = game.date;
    history_add(&next_batch(&screen->recorder)->games, &game);
    if (game.result != HISTORY_ABANDONED)
        add_replay_file(screen, SHELF_RECENT, &game, screen->screen.app->settings->name);
    recorder_tick(screen);
}

void recorder_ended(struct mines_screen *screen)
{
    if (!screen->session.counted)
        count(screen);
    /* So that killing the program at the sight of a loss comes too late to save a streak. */
    if (screen->session.game.state == MINES_LOST)
        catch_up(screen, now_ms() + LOSS_WAIT_MS);
}

void recorder_abandoned(struct mines_screen *screen)
{
    const struct mines_session *session = &screen->session;

    if (session->begun && !session->counted && !mines_game_over(&session->game))
        count(screen);
}

void recorder_keep_top_ten_replay(struct mines_screen *screen, const char *name)
{
    const struct history_game game = describe(screen, screen->recorder.last_date);

    add_replay_file(screen, SHELF_TOP_TEN, &game, name);
    recorder_tick(screen);
}

bool recorder_read(struct mines_screen *screen, struct history *history, struct error *error)
{
    catch_up(screen, NEVER);

    const bool done = history_load(history, error);
    add_all(history, &screen->recorder.unsaved);
    return done;
}

bool recorder_erase(struct mines_screen *screen, struct error *error)
{
    catch_up(screen, NEVER);
    if (!history_erase(error))
        return false;
    history_free(&screen->recorder.unsaved);
    return true;
}

void recorder_flush(struct mines_screen *screen)
{
    struct recorder *self = &screen->recorder;

    catch_up(screen, NEVER);
    if (self->unsaved.count > 0) {
        next_batch(self);
        catch_up(screen, NEVER);
    }
    job_close(&self->job);
    history_free(&self->unsaved);
    *self = (struct recorder){ 0 };
}
