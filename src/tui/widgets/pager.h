/* A list of topics beside a scrolling text, or tabs above it in a narrow terminal. */
#ifndef TUI_WIDGETS_PAGER_H
#define TUI_WIDGETS_PAGER_H

#include "base/buffer.h"
#include "tui/widgets/dialog.h"

/*
 * Each line of a topic is a paragraph. One that starts with "# " is a heading, and one with a tab
 * is a term with its meaning.
 */
struct pager_source {
    const char *const *titles; /* N_() text; ends at NULL */
    void (*write)(const void *owner, int topic, struct buffer *text);
    const void *owner;
};

void pager_open(struct shell *shell, const char *title, struct pager_source source, int topic);

#endif
