#include "support/pty/mines_table.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/message.h"
#include "mines/generate.h"
#include "support/fixture/home.h"
#include "support/test.h"
#include "table/link.h"

#define SEED 7
#define INVITATION "sweepstone join "

enum { ARGS_MAX = 16 };

static char code[TABLE_CODE_SIZE];
static struct mines_size size;

struct pty *party_start(const char *name, const char *const *args)
{
    const char *all[ARGS_MAX] = { NULL };
    struct message home, tables, naming;
    int count = 0;

    message_set(&home, "%s/.keep", name);
    home_write(home.text, "");
    home_write("t/.keep", "");
    message_set(&home, "HOME=%s", home_path(name));
    message_set(&tables, "SWEEPSTONE_TABLES=%s", home_path("t"));
    message_set(&naming, "name=%s", name);
    while (args && *args)
        all[count++] = *args++;
    for (args = LIST(PLAIN_ARGS, "--set", naming.text); *args; args++)
        all[count++] = *args;
    return pty_start((struct pty_options){ .args = all, .env = LIST(home.text, tables.text) });
}

struct plain party_host(const char *name, enum mines_level level, const char *flag)
{
    struct message seed;

    message_set(&seed, "%d", SEED);
    size = mines_level_size(level);

    struct plain plain = { .pty = party_start(
                               name, LIST("host", "--level", mines_level_names[level], "--seed",
                                          seed.text, "--set", "no-guess=true", flag)) };
    pty_wait_text(plain.pty, INVITATION);
    plain_wait_covered(&plain, size.width, size.height);
    snprintf(code, sizeof code, "%s",
             strstr(pty_screen(plain.pty), INVITATION) + strlen(INVITATION));
    return plain;
}

struct plain party_join(const char *name, const char *flag)
{
    const struct plain plain = { .pty = party_start(name, LIST("join", code, flag)) };

    pty_wait_text(plain.pty, "chat");
    return plain;
}

struct mines_game party_board(void)
{
    const int first = mines_cell_at(size, size.width / 2, size.height / 2);
    struct mines_position start = mines_position_new(size);

    mines_field_free(&start.field);
    assert_true(generate_no_guess((struct generate_request){ size, first, SEED, 0, LOGIC_ANY },
                                  NULL, &start.field));

    struct mines_game game = mines_game_from(&start, (struct mines_rules){ 0 });
    mines_play(&game, (struct mines_move){ MOVE_OPEN, first });
    mines_position_free(&start);
    return game;
}

void party_wait(struct plain *plain, const struct mines_game *game)
{
    struct buffer picture = { 0 };

    for (int cell = 0; cell < mines_size_cells(size); cell++) {
        buffer_add_char(&picture, " 12345678.F?*@X"[mines_game_look(game, cell)]);
        if (cell % size.width == size.width - 1)
            buffer_add_char(&picture, '\n');
    }
    plain_wait(plain, picture.data);
    buffer_free(&picture);
}

void party_click(const struct plain *plain, enum event_button button, int cell)
{
    plain_click(plain, button, cell % size.width, cell / size.width);
}

int party_covered(const struct mines_game *game, bool mine)
{
    for (int cell = 0; cell < mines_size_cells(size); cell++) {
        if (mines_game_can_open(game, cell) && game->position.field.mine[cell] == mine)
            return cell;
    }
    return MINES_NO_CELL;
}

void party_clear(const struct plain *plain, struct mines_game *game, int clicks)
{
    for (; clicks > 0 && !mines_game_over(game); clicks--) {
        const int cell = party_covered(game, false);

        party_click(plain, EVENT_BUTTON_LEFT, cell);
        mines_play(game, (struct mines_move){ MOVE_OPEN, cell });
    }
}

void party_quit(const struct plain *plain)
{
    pty_send(plain->pty, "q");
    assert_int_equal(pty_wait_exit(plain->pty), 0);
}

struct history party_history(const char *name)
{
    struct history history = { 0 };
    struct error error;

    setenv("HOME", home_path(name), 1);
    assert_true(history_load(&history, &error));
    setenv("HOME", home_path(""), 1);
    return history;
}

/* NULL unless exactly one file matches. */
static const char *read_match(const char *pattern)
{
    glob_t found = { 0 };
    const bool one = glob(home_path(pattern), 0, NULL, &found) == 0 && found.gl_pathc == 1;
    const char *text = one ? home_read(found.gl_pathv[0] + strlen(home_path(""))) : NULL;

    globfree(&found);
    return text;
}

const char *party_file(const char *pattern)
{
    const char *text = read_match(pattern);

    if (!text)
        fail_msg("not exactly one file is %s", pattern);
    return text;
}

void party_kill_referee(void)
{
    const char *text = code[0] ? read_match("t/*/pid") : NULL;
    const long pid = text ? strtol(text, NULL, 10) : 0;

    if (pid > 0)
        kill((pid_t)pid, SIGKILL);
    code[0] = '\0';
}

int party_teardown(void **state)
{
    party_kill_referee();
    return pty_teardown(state);
}
