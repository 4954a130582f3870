#include "support/pty/player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/test.h"
#include "tui/input/key.h"
#include "tui/widgets/dialog.h"

enum { ARGS_MAX = 32, SIDE = 9, CELLS = SIDE * SIDE, GAMES_MAX = 100 };

struct plain player_start(const char *const *args)
{
    const char *all[ARGS_MAX] = { PLAIN_ARGS };
    int count = 0;

    while (all[count])
        count++;
    while (args && *args && count < ARGS_MAX - 1)
        all[count++] = *args++;

    const struct plain plain = { .pty = pty_start((struct pty_options){ .args = all }) };
    pty_wait_text(plain.pty, "quit");
    player_settle(plain.pty);
    return plain;
}

/* The game draws before it reads again, so once it has read a later key the frame is out. */
void player_settle(struct pty *pty)
{
    pty_wait_read(pty);
    pty_key(pty, K_F(12));
    pty_wait_read(pty);
    pty_pass_time(pty, 2);
}

struct pty_point player_find(struct pty *pty, const char *text)
{
    struct pty_point at = { 0, 0 };

    pty_wait_text(pty, text);
    pty_find(pty, text, &at);
    return at;
}

/* The panel's time began before it was drawn, so it is over by the end of this wait. */
void player_wait_unasked(struct pty *pty, const char *text)
{
    pty_wait_text(pty, text);
    pty_pass_time(pty, DIALOG_UNASKED_MS + 1);
}

void player_choose(struct pty *pty, const char *menu, const char *item)
{
    const char *submenu = strstr(menu, " > ");
    char *title = memory_string(menu);

    title[submenu ? (size_t)(submenu - menu) : strlen(menu)] = '\0';
    pty_click_text(pty, title);
    free(title);
    player_settle(pty);
    if (submenu) {
        pty_click_text(pty, submenu + strlen(" > "));
        player_settle(pty);
    }
    pty_click_text(pty, item);
    player_settle(pty);
}

static bool shows_row(struct pty *pty, const void *context)
{
    const char *const *texts = context;

    for (const char *at = pty_screen(pty); (at = strstr(at, texts[0])); at++) {
        const char *right = strstr(at + strlen(texts[0]), texts[1]);

        if (right && right < strchr(at, '\n'))
            return true;
    }
    return false;
}

void player_wait_row(struct pty *pty, const char *left, const char *right)
{
    pty_wait_until(pty, shows_row, LIST(left, right), right);
}

void player_escape(struct pty *pty, const char *text)
{
    pty_wait_text(pty, text);
    pty_key(pty, K_ESCAPE);
    pty_wait_gone(pty, text);
}

static bool shows_screen(struct pty *pty, const void *screen)
{
    return strcmp(pty_screen(pty), screen) == 0;
}

void player_squeeze(struct pty *pty)
{
    const struct pty_point size = pty_size(pty);

    player_settle(pty);

    char *before = memory_string(pty_screen(pty));
    pty_resize(pty, 2, 2);
    player_settle(pty);
    pty_resize(pty, size.x, size.y);
    pty_wait_until(pty, shows_screen, before, before);
    free(before);
}

enum knowledge { UNKNOWN, SAFE, MINE };

static uint32_t shown(const struct plain *plain, int cell)
{
    return plain_cell(plain, cell % SIDE, cell / SIDE).code;
}

static bool touch(int a, int b)
{
    return abs(a % SIDE - b % SIDE) <= 1 && abs(a / SIDE - b / SIDE) <= 1;
}

/* Settles the neighbours of a number that has all its mines, or no cell to spare. */
static bool deduce(enum knowledge *known, int centre, int number)
{
    int count[MINE + 1] = { 0 };

    for (int cell = 0; cell < CELLS; cell++)
        count[known[cell]] += touch(centre, cell);
    if (!count[UNKNOWN] || (count[MINE] != number && count[MINE] + count[UNKNOWN] != number))
        return false;
    for (int cell = 0; cell < CELLS; cell++) {
        if (known[cell] == UNKNOWN && touch(centre, cell))
            known[cell] = count[MINE] == number ? SAFE : MINE;
    }
    return true;
}

/* A covered cell that single numbers prove safe, or else one that they do not prove mined. */
static int next_cell(const struct plain *plain)
{
    enum knowledge known[CELLS];
    int guess = 0;

    for (int cell = 0; cell < CELLS; cell++)
        known[cell] = shown(plain, cell) == '.' ? UNKNOWN : SAFE;
    for (bool learnt = true; learnt;) {
        learnt = false;
        for (int cell = 0; cell < CELLS; cell++) {
            const uint32_t code = shown(plain, cell);

            if (code >= '1' && code <= '8')
                learnt |= deduce(known, cell, (int)(code - '0'));
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (known[cell] == SAFE && shown(plain, cell) == '.')
            return cell;
        if (known[cell] == UNKNOWN)
            guess = cell;
    }
    return guess;
}

/* More than half of such games are won, so a hundred losses mean a fault. */
void player_win(struct plain *plain)
{
    for (int game = 0; game < GAMES_MAX; game++) {
        pty_send(plain->pty, "n");
        player_settle(plain->pty);
        plain_wait_covered(plain, SIDE, SIDE);
        for (int move = 0; move < CELLS && !pty_find(plain->pty, "Game over", NULL); move++) {
            const int cell = next_cell(plain);

            plain_click(plain, EVENT_BUTTON_LEFT, cell % SIDE, cell / SIDE);
            player_settle(plain->pty);
            if (pty_find(plain->pty, "You win", NULL))
                return;
        }
    }
    fail_msg("no win in %d games", GAMES_MAX);
}
