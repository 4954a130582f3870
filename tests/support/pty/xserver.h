/* An X server of the test's own, with no window manager, whose pixels can be read. */
#ifndef SUPPORT_PTY_XSERVER_H
#define SUPPORT_PTY_XSERVER_H

#include <stdint.h>

enum { XSERVER_WIDTH = 1000, XSERVER_HEIGHT = 640 };

/* Starts Xvfb until the teardown of support/pty/program.h, and sets DISPLAY and XAUTHORITY. */
void xserver_start(void);

/* Copies the whole screen, row by row, as 0xRRGGBB. */
void xserver_read(uint32_t pixels[XSERVER_WIDTH * XSERVER_HEIGHT]);

#endif
