#include "ui/autosave.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/policy.h"
#include "ui/app.h"

/* The delay keeps a save out of the frame that answers a click, and lets quick moves share one. */
enum { SAVE_DELAY_MS = 200 };

struct save {
    const struct autosave_ops *ops;
    struct save_slot *slot;
    struct waiting_note note;
    void *game;
    bool done;
    struct error message;
};

/* FNV-1a. */
uint64_t autosave_mix(uint64_t stamp, const void *bytes, size_t size)
{
    stamp ^= UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size; i++)
        stamp = (stamp ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return stamp + (stamp == AUTOSAVE_NOTHING);
}

static struct save *prepare(struct autosave *autosave, bool closed)
{
    const struct grid *grid = &autosave->screen->grid;
    struct save *save = memory_alloc(1, sizeof *save);

    save->ops = autosave->ops;
    save->slot = &autosave->slot;
    save->note = (struct waiting_note){ .closed = closed,
                                        .column = grid->cursor_x + 1,
                                        .row = grid->cursor_y + 1 };
    save->game = autosave->ops->copy(autosave->screen, &save->note);
    autosave->due = NEVER;
    return save;
}

static void run(void *data, const atomic_bool *cancel)
{
    struct save *save = data;
    struct buffer text = { 0 };

    waiting_write(&save->note, &text);
    save->ops->write(save->game, &text);

    const size_t most =
        policy_is_guest() && save->ops->guest_bytes ? save->ops->guest_bytes : WAITING_FILE_MAX;
    save->done = text.length > most
                     ? error_set(&save->message, _("it is larger than %zu KB"), most >> 10)
                     : save_slot_store(save->slot, &text, cancel, &save->message);
    if (!save->done)
        error_set(&save->message, _("The game was not saved: %s"), save->message.text);
    buffer_free(&text);
}

static void release(void *data)
{
    struct save *save = data;

    save->ops->release(save->game);
    free(save);
}

static void tell(const struct autosave *autosave, const struct error *message)
{
    if (message->text[0])
        screen_notify(autosave->screen->app->screen, "%s", message->text);
}

/* The note as a game's owner gets it: a run that did not close its game counts as a crash. */
static struct waiting_note with_last_run(const struct waiting_note *note)
{
    struct waiting_note known = *note;

    known.crashed |= !note->closed;
    return known;
}

static bool hand_over(void *context, const struct waiting_note *note, const char *text,
                      const char *name, struct error *error)
{
    const struct autosave *autosave = context;
    const struct waiting_note known = with_last_run(note);
    save_slot_reader *evicted = autosave->ops->evicted;

    if (evicted && !evicted(autosave->screen, &known, text, name, error))
        return false;
    writer_wait(&autosave->screen->app->writer, now_ms() + AUTOSAVE_FLUSH_MS);
    return true;
}

/*
 * Reports a finished save, if there is one. Only the first of a run of failures is reported. A save
 * that found every slot full makes room, and is due again at once.
 */
static void conclude(struct autosave *autosave, struct save *save)
{
    struct error eviction = { "" };

    if (!save)
        return;
    if (!save->done && save_slot_evict(&autosave->slot, hand_over, autosave, &eviction)) {
        tell(autosave, &eviction);
        autosave->due = screen_now(autosave->screen);
    } else {
        if (!save->done && !autosave->failing)
            tell(autosave, &save->message);
        autosave->failing = !save->done;
    }
    release(save);
}

/* Empties the slot of a game that has gone, or sets the time to save one that has changed. */
static void follow(struct autosave *autosave)
{
    const uint64_t stamp = autosave->ops->stamp(autosave->screen);

    if (stamp == autosave->stamp)
        return;
    autosave->stamp = stamp;
    if (stamp != AUTOSAVE_NOTHING) {
        autosave->due = sooner(autosave->due, screen_now(autosave->screen) + SAVE_DELAY_MS);
        return;
    }
    autosave->due = NEVER;
    job_cancel(&autosave->job);

    struct error error;
    if (!save_slot_empty(&autosave->slot, &error))
        tell(autosave, &error);
}

int64_t autosave_tick(struct autosave *autosave)
{
    if (!autosave->ops)
        return NEVER;
    conclude(autosave, job_take(&autosave->job));
    follow(autosave);

    /* A slow save is left to finish, and its end wakes the loop. */
    if (!job_busy(&autosave->job) && autosave->due <= screen_now(autosave->screen))
        job_start(&autosave->job, (struct task){ prepare(autosave, false), run, release });
    return job_busy(&autosave->job) ? NEVER : autosave->due;
}

static void save_now(struct autosave *autosave, bool closed, int64_t deadline)
{
    follow(autosave);
    if (autosave->stamp == AUTOSAVE_NOTHING)
        return;
    do {
        job_start(&autosave->job, (struct task){ prepare(autosave, closed), run, release });
        job_wait(&autosave->job, deadline);
        conclude(autosave, job_take(&autosave->job));
    } while (autosave->due != NEVER);
}

void autosave_flush(struct autosave *autosave)
{
    if (autosave->ops)
        save_now(autosave, false, now_ms() + AUTOSAVE_FLUSH_MS);
}

static bool restore(void *context, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    const struct autosave *autosave = context;
    struct grid *grid = &autosave->screen->grid;
    const struct waiting_note known = with_last_run(note);

    if (!autosave->ops->restore(autosave->screen, &known, text, name, error))
        return false;
    grid_set_cursor(grid, min_int(note->column, grid->columns) - 1,
                    min_int(note->row, grid->rows) - 1);
    return true;
}

void autosave_open(struct autosave *autosave, const struct autosave_ops *ops, struct screen *screen,
                   bool resume)
{
    struct error message = { "" };

    *autosave = (struct autosave){ .ops = ops, .screen = screen, .due = NEVER };
    save_slot_open(&autosave->slot, &ops->kind);

    const bool resumed = resume && save_slot_resume(&autosave->slot, restore, autosave, &message);
    tell(autosave, &message);
    if (!resumed)
        return;

    /* Saving at once tells the player of a failing disk before the clock runs again. */
    autosave->stamp = ~(uint64_t)AUTOSAVE_NOTHING;
    autosave_flush(autosave);
}

void autosave_close(struct autosave *autosave)
{
    if (!autosave->ops)
        return;
    autosave->failing = false; /* so that a failure is reported again, on stderr */
    save_now(autosave, true, NEVER);
    job_close(&autosave->job);
    save_slot_close(&autosave->slot);
    autosave->ops = NULL;
}
