/* The Measures dialog: a line on what each figure of a game means. */
#ifndef UI_MINES_DIALOGS_GLOSSARY_H
#define UI_MINES_DIALOGS_GLOSSARY_H

#include "tui/shell.h"
#include "ui/mines/measures.h"

/* Also shows the values of `finished`, unless that is NULL. */
void glossary_open(struct shell *shell, const struct measures *finished);

#endif
