#include "ui/together/gomoku/keep.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/policy.h"
#include "gomoku/format/files.h"
#include "store/file/path.h"
#include "ui/app.h"
#include "ui/gomoku/archiver.h"
#include "ui/gomoku/shared.h"

struct keeping {
    struct app *app;
    struct gomoku_session session;
    struct message stem; /* of the file's name */
    struct buffer path;
    bool saved;
    struct error error;
};

static bool same_name(const struct gomoku_session *a, const struct gomoku_session *b,
                      enum stone colour)
{
    return strcmp(gomoku_terms_name(&a->terms, colour), gomoku_terms_name(&b->terms, colour)) == 0;
}

/* Whether the file holds this game, or the game as it stood earlier. Codes recur in time. */
static bool holds_game(const char *path, const struct gomoku_session *session)
{
    struct gomoku_session old;

    if (!gomoku_format_load(path, session->terms.board.rule, &old, NULL) ||
        !same_name(&old, session, STONE_BLACK) || !same_name(&old, session, STONE_WHITE))
        return false;
    return old.game.result == RESULT_NONE ||
           (old.game.result == session->game.result &&
            memcmp(old.game.board.stones, session->game.board.stones,
                   sizeof old.game.board.stones) == 0);
}

static void write_game(void *data)
{
    struct keeping *task = data;
    char *folder = path_user(PATH_DATA, GOMOKU_SAVE_FOLDER, &task->error);

    if (!folder)
        return;
    buffer_printf(&task->path, "%s/%s" GOMOKU_EXTENSION, folder, task->stem.text);
    for (int number = 2;
         access(task->path.data, F_OK) == 0 && !holds_game(task->path.data, &task->session);
         number++) {
        buffer_clear(&task->path);
        buffer_printf(&task->path, "%s/%s-%d" GOMOKU_EXTENSION, folder, task->stem.text, number);
    }
    task->saved = gomoku_format_save(&task->session, 0, task->path.data, &task->error);
    free(folder);
}

/* A guest cannot reach the file, so is not told of it. */
static void game_written(void *data)
{
    struct keeping *task = data;
    struct screen *screen = task->app->screen;
    struct message reminder;

    if (!task->saved) {
        screen_notify(screen, _("The game was not saved: %s"), task->error.text);
    } else if (!policy_is_guest()) {
        screen_notify(screen, _("Saved as %s"), task->path.data);
        message_set(&reminder, _("The game so far is saved as %s"), task->path.data);
        if (task->session.game.result == RESULT_NONE)
            app_add_exit_message(task->app, reminder.text);
    }
    buffer_free(&task->path);
    free(task);
}

void gomoku_keep(const struct table_screen *frame, const struct gomoku_session *session)
{
    const char *code = table_link_address(frame->link)->code;

    if (session->step_count == 0 && session->game.result == RESULT_NONE)
        return;

    struct keeping *task = memory_alloc(1, sizeof *task);

    task->app = frame->screen.app;
    task->session = *session;
    gomoku_session_pause(&task->session,
                         table_client_time(frame->client, screen_now(&frame->screen)));
    if (table_client_hand(frame->client, frame->client->seat))
        gomoku_archive_keep(task->app, &task->session, 0);
    /* The code's second group is a secret. */
    message_set(&task->stem, "table-%.*s-%d", (int)strcspn(code, "-"), code,
                frame->client->table.round);
    writer_add(&task->app->writer, (struct writer_task){ task, write_game, game_written });
}
