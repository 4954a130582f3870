/* What the parts of the pseudo-terminal driver share. */
#ifndef SUPPORT_PTY_PTY_PRIVATE_H
#define SUPPORT_PTY_PTY_PRIVATE_H

#include <vterm.h>

#include "support/pty/child.h"
#include "support/pty/pty.h"

enum { PTY_MODES = 2048, PTY_TITLES = 16, PTY_TITLE_MAX = 128 };

struct pty {
    struct child job;
    bool exit_seen; /* by the test */
    bool stalled;
    const char *answer;
    bool x10;
    struct buffer *batch;

    struct buffer output;
    size_t drawn, scanned; /* how far into it libvterm, and our own scan, have come */
    VTerm *vterm;
    struct buffer screen;
    bool modes[PTY_MODES];
    char title[PTY_TITLE_MAX], titles[PTY_TITLES][PTY_TITLE_MAX];
    int title_depth;
    int bells;

    struct pty *next;
};

void pty_screen_open(struct pty *pty, int width, int height);
void pty_screen_take(struct pty *pty, const char *bytes, size_t length);
void pty_screen_resize(struct pty *pty, int width, int height);
void pty_screen_close(struct pty *pty);

#endif
