#include "ui/keeper.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/app.h"

/* The wait keeps the work away from the frame that answers a click, and lets quick moves share it.
 */
enum { SAVE_DELAY_MS = 200 };

struct save {
    const struct keeper_ops *ops;
    struct slot *slot;
    struct waiting_note note;
    void *game;
    bool done;
    struct error remark;
};

/* FNV-1a. */
uint64_t keeper_mix(uint64_t stamp, const void *bytes, size_t size)
{
    stamp ^= UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < size; i++)
        stamp = (stamp ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001b3);
    return stamp + (stamp == KEEPER_NOTHING);
}

static struct save *prepare(struct keeper *keeper, bool closed)
{
    const struct grid *grid = &keeper->screen->grid;
    struct save *save = memory_alloc(1, sizeof *save);

    save->ops = keeper->ops;
    save->slot = &keeper->slot;
    save->note = (struct waiting_note){ .closed = closed,
                                        .column = grid->cursor_x + 1,
                                        .row = grid->cursor_y + 1 };
    save->game = keeper->ops->copy(keeper->screen, &save->note);
    keeper->due = NEVER;
    return save;
}

static void run(void *data, const atomic_bool *cancel)
{
    struct save *save = data;
    struct buffer text = { 0 };

    waiting_write(&save->note, &text);
    save->ops->write(save->game, &text);
    save->done = slot_save(save->slot, &text, cancel, &save->remark);
    if (!save->done)
        error_set(&save->remark, "The game was not saved: %s", save->remark.text);
    buffer_free(&text);
}

static void release(void *data)
{
    struct save *save = data;

    save->ops->release(save->game);
    free(save);
}

static void tell(const struct keeper *keeper, const struct error *remark)
{
    if (remark->text[0])
        screen_notify(keeper->screen->app->screen, "%s", remark->text);
}

/* Of failures in a row, only the first is told. */
static void conclude(struct keeper *keeper, struct save *save)
{
    if (!save)
        return;
    if (save->done || !keeper->failing)
        tell(keeper, &save->remark);
    keeper->failing = !save->done;
    release(save);
}

/* Empties the slot of a game that has gone, or sets the time to save one that has changed. */
static void follow(struct keeper *keeper, struct error *remark)
{
    const uint64_t stamp = keeper->ops->stamp(keeper->screen);

    if (stamp == keeper->stamp)
        return;
    keeper->stamp = stamp;
    if (stamp != KEEPER_NOTHING) {
        keeper->due = sooner(keeper->due, keeper->screen->app->shell.now + SAVE_DELAY_MS);
        return;
    }
    keeper->due = NEVER;
    job_cancel(&keeper->job);
    slot_empty(&keeper->slot, remark);
}

int64_t keeper_tick(struct keeper *keeper)
{
    struct error remark = { "" };

    if (!keeper->ops)
        return NEVER;
    conclude(keeper, job_take(&keeper->job));
    follow(keeper, &remark);
    tell(keeper, &remark);

    /* A slow save is left to finish, and its end wakes the loop. */
    if (!keeper->job.busy && keeper->due <= keeper->screen->app->shell.now)
        job_start(&keeper->job, (struct task){ prepare(keeper, false), run, release });
    return keeper->job.busy ? NEVER : keeper->due;
}

/* The finished save, to be released; NULL if there is no game to keep. */
static struct save *save_now(struct keeper *keeper, bool closed, struct error *remark)
{
    follow(keeper, remark);
    job_close(&keeper->job);
    keeper->job = (struct job){ 0 };
    if (keeper->stamp == KEEPER_NOTHING)
        return NULL;

    struct save *save = prepare(keeper, closed);
    run(save, NULL);
    return save;
}

void keeper_flush(struct keeper *keeper)
{
    struct error remark = { "" };

    if (!keeper->ops)
        return;
    conclude(keeper, save_now(keeper, false, &remark));
    tell(keeper, &remark);
}

static bool restore(void *context, const struct waiting_note *note, const char *text,
                    const char *name, struct error *error)
{
    const struct keeper *keeper = context;
    struct grid *grid = &keeper->screen->grid;
    struct waiting_note known = *note;

    known.crashed |= !note->closed;
    if (!keeper->ops->restore(keeper->screen, &known, text, name, error))
        return false;
    grid_set_cursor(grid, min_int(note->column, grid->columns) - 1,
                    min_int(note->row, grid->rows) - 1);
    return true;
}

void keeper_open(struct keeper *keeper, const struct keeper_ops *ops, struct screen *screen,
                 bool resume)
{
    struct error remark = { "" };

    *keeper = (struct keeper){ .ops = ops, .screen = screen, .due = NEVER };
    slot_open(&keeper->slot, &ops->kind);

    const bool resumed = resume && slot_resume(&keeper->slot, restore, keeper, &remark);
    tell(keeper, &remark);
    if (!resumed)
        return;

    /* The file must stop saying that it was closed before the clock can run again. */
    keeper->stamp = ~(uint64_t)KEEPER_NOTHING;
    keeper_flush(keeper);
}

void keeper_close(struct keeper *keeper, struct error *remark)
{
    if (!keeper->ops)
        return;

    struct save *save = save_now(keeper, true, remark);
    if (save) {
        *remark = save->remark;
        release(save);
    }
    slot_close(&keeper->slot);
    keeper->ops = NULL;
}
