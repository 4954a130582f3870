#include "support/pty/seat.h"

#include <stdio.h>

#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/run.h"
#include "support/test.h"

enum { ARGS_MAX = 32, CELL_WIDTH = 2, USUAL_SIZE = 19 };

struct pty *seat_start(const char *const *args)
{
    const char *all[ARGS_MAX] = { "gomoku", PLAIN_ARGS };
    int count = 0;

    while (all[count])
        count++;
    for (; args && *args && count < ARGS_MAX - 1; args++)
        all[count++] = *args;

    struct pty *pty = pty_start((struct pty_options){ .args = all });
    pty_wait_text(pty, "quit");
    player_settle(pty);
    return pty;
}

/* Takes the first name off a list. */
static bool next_name(const char **list, struct gomoku_name *name)
{
    int length = 0;

    if (sscanf(*list, "%3s%n", name->text, &length) != 1)
        return false;
    *list += length;
    return true;
}

const char *seat_write_game(const char *mode, int strength, const char *moves)
{
    const bool challenge = strcmp(mode, "handicap") == 0;
    struct buffer text = { 0 };
    struct gomoku_name name;

    buffer_printf(&text,
                  "sweepstone-gomoku = 1\nmode = %s\nrule = freestyle\nsize = %d\nstrength = %d\n"
                  "side = black\nfirst = black\nhandicap = %d\nendgame = 0\nhelped = false\n"
                  "editing = false\n%s",
                  mode, USUAL_SIZE, strength, challenge, challenge ? "stone = {white, j10}\n" : "");
    for (int i = 0; next_name(&moves, &name); i++)
        buffer_printf(&text, "move = {%s, %s, 0}\n", i % 2 ? "white" : "black", name.text);
    buffer_add_text(&text, "result = {unfinished, none, 0}\n");

    const char *path = home_write("game.gomoku", text.data);
    buffer_free(&text);
    return path;
}

void seat_make_waiting(const char *path, int slot)
{
    struct buffer game = { 0 }, text = { 0 };
    char name[64];

    assert_true(file_read(path, 1 << 20, &game, NULL));
    buffer_printf(&text,
                  "sweepstone-waiting = 1\nclosed = true\ncrashed = false\nfrom-file = false\n"
                  "counted = 0\ncolumn = 10\nrow = 10\n%s",
                  game.data);
    snprintf(name, sizeof name, WAITING_FOLDER "gomoku-%d.game", slot);
    home_write(name, text.data);
    buffer_free(&game);
    buffer_free(&text);
}

struct pty *seat_resume(const char *mode, int strength, const char *moves)
{
    seat_make_waiting(seat_write_game(mode, strength, moves), 1);
    return seat_start(NULL);
}

void seat_resign(struct pty *pty)
{
    player_choose(pty, "Game", "Resign");
    pty_click_text(pty, "Yes, resign");
}

/* Finds the board by the letters above it, and reads it. */
static struct plain look(struct pty *pty, struct gomoku_board *board)
{
    player_settle(pty);

    struct plain plain = { .pty = pty, .origin = player_find(pty, "a b c d e f") };
    int size = 0;

    while (plain_cell(&plain, size, 0).code == (uint32_t)('a' + size))
        size++;
    plain.origin.y++;
    gomoku_board_init(board, size, RULE_FREESTYLE);
    for (int i = 0; i < size * size; i++) {
        const struct gomoku_point point = { i % size, i / size };
        const uint32_t code = plain_cell(&plain, point.x, point.y).code;

        if (code == 'X' || code == 'O')
            gomoku_board_set(board, point, code == 'X' ? STONE_BLACK : STONE_WHITE);
    }
    return plain;
}

static struct gomoku_point parse(const struct gomoku_board *board, const char *name)
{
    struct gomoku_point point = { 0, 0 };

    assert_true(gomoku_point_parse(board, name, &point));
    return point;
}

struct gomoku_board seat_board(struct pty *pty)
{
    struct gomoku_board board;

    look(pty, &board);
    return board;
}

struct pty_point seat_place(struct pty *pty, const char *point)
{
    struct gomoku_board board;
    const struct plain plain = look(pty, &board);
    const struct gomoku_point at = parse(&board, point);

    return (struct pty_point){ plain.origin.x + at.x * CELL_WIDTH, plain.origin.y + at.y };
}

struct pty_cell seat_cell(struct pty *pty, const char *point)
{
    const struct pty_point at = seat_place(pty, point);

    return pty_cell(pty, at.x, at.y);
}

int seat_count(struct pty *pty, enum stone stone)
{
    const struct gomoku_board board = seat_board(pty);

    return gomoku_board_count(&board, stone);
}

void seat_click(struct pty *pty, enum event_button button, const char *points)
{
    for (struct gomoku_name name; next_name(&points, &name);) {
        const struct pty_point at = seat_place(pty, name.text);

        pty_click(pty, button, at.x, at.y);
    }
}

void seat_wait_reply(struct pty *pty)
{
    player_settle(pty);
    pty_wait_gone(pty, "is thinking");
    player_settle(pty);
}

void seat_play(struct pty *pty, const char *points)
{
    for (struct gomoku_name name; next_name(&points, &name);) {
        seat_click(pty, EVENT_BUTTON_LEFT, name.text);
        seat_wait_reply(pty);
    }
}

void seat_play_at(struct pty *pty, struct gomoku_point point)
{
    const struct gomoku_board board = seat_board(pty);
    const struct gomoku_name name = gomoku_point_name(&board, point);

    seat_play(pty, name.text);
}

void seat_expect(struct pty *pty, const char *black, const char *white)
{
    const struct gomoku_board shown = seat_board(pty);
    struct gomoku_board wanted;
    struct gomoku_name name;

    gomoku_board_init(&wanted, shown.size, shown.rule);
    for (const char *list = black; next_name(&list, &name);)
        gomoku_board_set(&wanted, parse(&wanted, name.text), STONE_BLACK);
    for (const char *list = white; next_name(&list, &name);)
        gomoku_board_set(&wanted, parse(&wanted, name.text), STONE_WHITE);
    if (memcmp(shown.stones, wanted.stones, sizeof shown.stones) != 0)
        fail_msg("expected black \"%s\" and white \"%s\" on:\n%s", black, white, pty_screen(pty));
}

static bool records_hold(struct pty *pty, const void *text)
{
    (void)pty;
    return strstr(run_game("records").out, text) != NULL;
}

void seat_wait_records(struct pty *pty, const char *text)
{
    pty_wait_until(pty, records_hold, text, text);
}
