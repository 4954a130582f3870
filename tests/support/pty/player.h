/* What a player does at the screen: using menus, looking at things, and winning honestly. */
#ifndef SUPPORT_PTY_PLAYER_H
#define SUPPORT_PTY_PLAYER_H

#include "support/pty/plain.h"

/* Starts on the plain screen with further arguments, which may be NULL, and waits for it. */
struct plain player_start(const char *const *args);

/* Waits until all input so far has been drawn, to check what it did not do. It presses F12. */
void player_settle(struct pty *pty);

/* Waits for `text`, and returns where it starts. */
struct pty_point player_find(struct pty *pty, const char *text);

/* Waits for `text` in a panel that opened unasked, and then until the panel heeds the mouse. */
void player_wait_unasked(struct pty *pty, const char *text);

/* Clicks a menu's title, then an item. `menu` may name a submenu: "Game > Level". */
void player_choose(struct pty *pty, const char *menu, const char *item);

/* Waits until one row holds `left` and, further on, `right`. */
void player_wait_row(struct pty *pty, const char *left, const char *right);

/* Presses Esc, and waits for `text` to go. */
void player_escape(struct pty *pty, const char *text);

/* Shrinks the terminal to 2x2 and back, and checks that it then shows what it did before. */
void player_squeeze(struct pty *pty);

/* Plays beginner boards by mouse, from what the screen shows, until one is won. */
void player_win(struct plain *plain);

#endif
