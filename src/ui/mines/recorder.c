#include "ui/mines/recorder.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/text.h"
#include "mines/format/sweep_text.h"
#include "mines/stats/archive.h"
#include "mines/stats/credit.h"

/* One task for the writer. */
struct entry {
    struct recorder *recorder;
    struct history_game game;
    struct buffer replay; /* empty if there is none to keep */
    char name[REPLAY_TEXT_SIZE];
    struct top_ten_row stored; /* the row to rename or withdraw */

    /* The outcome. */
    struct mines_records *records; /* NULL if the writer has not needed them yet */
    bool history_complete;         /* every game so far has been stored */
    bool added, revised; /* the history gained `game`; it may have changed in another way */
    int place;           /* of a win */
    struct message history_failure, records_failure;
};

/* The tables are large, and most games never reach them. */
static struct mines_records *tables(struct mines_records **records)
{
    if (!*records)
        *records = memory_alloc(1, sizeof **records);
    return *records;
}

/* On the writer's thread */

static void store_history(struct entry *entry)
{
    struct history *unsaved = &entry->recorder->writer_unsaved;
    struct error error;

    if (history_store(unsaved, &error))
        history_free(unsaved);
    else
        message_set(&entry->history_failure, _("The game is not in the history: %s"), error.text);
}

static void store_replay(struct entry *entry, enum archive_shelf shelf)
{
    struct error error;

    if (entry->replay.length > 0 && !archive_store(shelf, &entry->game, &entry->replay, &error) &&
        !entry->history_failure.text[0])
        message_set(&entry->history_failure, _("The replay was not kept: %s"), error.text);
}

/* Copies the writer's state for the main thread. */
static void publish(struct entry *entry)
{
    const struct mines_records *records = entry->recorder->writer_records;

    entry->records = records ? memory_copy(records, 1, sizeof *records) : NULL;
    entry->history_complete = entry->recorder->writer_unsaved.count == 0;
}

static void write_game(void *data)
{
    struct entry *entry = data;

    history_add(&entry->recorder->writer_unsaved, &entry->game);
    store_history(entry);
    store_replay(entry, SHELF_RECENT);
    entry->added = true;
    publish(entry);
}

static void write_table_game(void *data)
{
    struct entry *entry = data;
    struct history history = { 0 };
    struct error error;

    if (history_load(&history, &error) && history_has_table_game(&history, &entry->game))
        publish(entry);
    else
        write_game(entry);
    history_free(&history);
}

static void write_win(void *data)
{
    struct entry *entry = data;
    const struct mines_category category = mines_category_of_game(&entry->game);
    struct mines_records *records = tables(&entry->recorder->writer_records);
    struct error error;

    /* If the file cannot be written, the win is ranked among the rows that were read. */
    mines_records_hold(records, category);
    mines_records_load(records, &error);
    if (!mines_records_enter(records, category, entry->stored, &entry->place, &error))
        message_set(&entry->records_failure, "%s", error.text);
    if (entry->place != TOP_TEN_UNPLACED)
        store_replay(entry, SHELF_TOP_TEN);
    publish(entry);
}

static void rename_win(void *data)
{
    struct entry *entry = data;
    const struct history_game *game = &entry->game;
    struct error error;

    if (!mines_records_rename(tables(&entry->recorder->writer_records),
                              mines_category_of_game(game), &entry->stored, entry->name,
                              &entry->place, &error))
        message_set(&entry->records_failure, "%s", error.text);
    if (entry->place != TOP_TEN_UNPLACED && strcmp(entry->name, entry->stored.name) != 0) {
        store_replay(entry, SHELF_TOP_TEN);
        store_replay(entry, SHELF_RECENT);
    }
    publish(entry);
}

static void withdraw_win(void *data)
{
    struct entry *entry = data;
    const struct history_game *game = &entry->game;
    struct error error;

    if (!mines_records_withdraw(tables(&entry->recorder->writer_records),
                                mines_category_of_game(game), &entry->stored, &error))
        message_set(&entry->records_failure, "%s", error.text);
    history_add(&entry->recorder->writer_unsaved, game);
    store_history(entry);
    archive_remove(SHELF_TOP_TEN, game);
    publish(entry);
}

static void write_unsaved(void *data)
{
    struct entry *entry = data;
    struct mines_records *records = entry->recorder->writer_records;
    struct error error;

    store_history(entry);
    if (records && !mines_records_flush(records, &error))
        message_set(&entry->records_failure, "%s", error.text);
    publish(entry);
}

static void erase(void *data)
{
    struct entry *entry = data;
    struct error error;

    if (history_erase(&error))
        history_free(&entry->recorder->writer_unsaved);
    else
        message_set(&entry->records_failure, "%s", error.text);
    if (!mines_records_reset(tables(&entry->recorder->writer_records), &error))
        message_set(&entry->records_failure, "%s", error.text);
    publish(entry);
}

/* On the main thread */

struct mines_records *recorder_records(struct recorder *recorder)
{
    return tables(&recorder->records);
}

static void finish(void *data)
{
    struct entry *entry = data;
    struct recorder *recorder = entry->recorder;

    recorder->games_written += entry->added;
    recorder->revisions += entry->revised;
    if (entry->added)
        recorder->last_written = entry->game;
    if (entry->records)
        *recorder_records(recorder) = *entry->records;
    recorder->last_place = entry->place;
    if (--recorder->tasks == 0 && entry->history_complete)
        history_free(&recorder->unsaved);
    if (entry->records_failure.text[0])
        recorder->report(recorder->owner, entry->records_failure.text, true);
    if (entry->history_failure.text[0])
        recorder->report(recorder->owner, entry->history_failure.text, false);
    if (recorder->written)
        recorder->written(recorder->observer);
    buffer_free(&entry->replay);
    free(entry->records);
    free(entry);
}

static void submit(struct recorder *recorder, struct entry entry, void (*run)(void *data))
{
    recorder->tasks++;
    entry.recorder = recorder;
    entry.place = recorder->last_place = TOP_TEN_UNPLACED;
    writer_add(recorder->writer,
               (struct writer_task){ memory_copy(&entry, 1, sizeof entry), run, finish });
}

/* An entry for the game that was last added, which is the session's. */
static struct entry entry_of(const struct recorder *recorder, const struct mines_session *session,
                             const char *name)
{
    struct entry entry = { .game = recorder->last_game, .stored = recorder->last_win };

    text_clean(entry.name, sizeof entry.name, name);
    if (mines_game_over(&session->game)) {
        const struct mines_replay replay = mines_replay_of(session, 0, name, entry.game.date);

        sweep_text_write(&replay, &entry.replay);
    }
    return entry;
}

bool recorder_add_game(struct recorder *recorder, struct mines_session *session, int64_t now,
                       const char *name)
{
    if (!session->begun || session->counted)
        return false;
    session->counted = true;
    recorder->last_game = mines_credit_facts(session, now, time(NULL));
    history_add(&recorder->unsaved, &recorder->last_game);
    submit(recorder, entry_of(recorder, session, name), write_game);
    return true;
}

void recorder_add_table_game(struct recorder *recorder, const struct mines_session *session,
                             const char *name, uint64_t identity)
{
    recorder->last_game = mines_credit_facts(session, 0, time(NULL));
    recorder->last_game.tag = (int)(identity % HISTORY_TAGS);
    submit(recorder, entry_of(recorder, session, name), write_table_game);
}

int recorder_add_win(struct recorder *recorder, const struct mines_session *session,
                     const char *name)
{
    const struct history_game *game = &recorder->last_game;
    struct error error;

    if (!mines_credit_of(game, false).timed)
        return TOP_TEN_UNPLACED;
    mines_records_hold(recorder_records(recorder), mines_category_of_game(game));
    if (!mines_records_load(recorder_records(recorder), &error))
        recorder->report(recorder->owner, error.text, true);

    const struct top_ten *table =
        mines_records_table(recorder_records(recorder), mines_category_of_game(game));
    const int place = top_ten_place(table, 0, game->ms);

    if (place != TOP_TEN_UNPLACED) {
        recorder->last_win = top_ten_row(game->ms, game->date, name);
        recorder->last_win.interrupted = game->interrupted;
        submit(recorder, entry_of(recorder, session, name), write_win);
    }
    return place;
}

void recorder_rename_win(struct recorder *recorder, const struct mines_session *session,
                         const char *name)
{
    submit(recorder, entry_of(recorder, session, name), rename_win);
}

void recorder_withdraw_win(struct recorder *recorder)
{
    struct entry entry = { .game = recorder->last_game, .stored = recorder->last_win };

    entry.revised = entry.game.withdrawn = true;
    entry.game.ranked = false;
    history_add(&recorder->unsaved, &entry.game);
    submit(recorder, entry, withdraw_win);
}

static bool has_game(const struct history *history, const struct history_game *game)
{
    for (int i = history->count; i-- > 0;) {
        if (history->games[i].date == game->date && history->games[i].tag == game->tag)
            return true;
    }
    return false;
}

bool recorder_read(struct recorder *recorder, struct history *history, struct error *error)
{
    const bool history_read = history_load(history, error);

    for (int i = 0; i < recorder->unsaved.count; i++) {
        const struct history_game *game = &recorder->unsaved.games[i];

        if (game->withdrawn)
            history_withdraw(history, game);
        else if (!has_game(history, game))
            history_add(history, game);
    }
    return mines_records_load(recorder_records(recorder), error) && history_read;
}

void recorder_erase(struct recorder *recorder)
{
    submit(recorder, (struct entry){ .revised = true }, erase);
}

void recorder_close(struct recorder *recorder)
{
    if (recorder->last_game.date != 0) /* a game has been entered */
        submit(recorder, (struct entry){ 0 }, write_unsaved);
    writer_wait(recorder->writer, NEVER);
    history_free(&recorder->unsaved);
    history_free(&recorder->writer_unsaved);
    free(recorder->records);
    free(recorder->writer_records);
}
