/* How autosave stores and resumes a game of Minesweeper. */
#ifndef UI_MINES_RESUME_H
#define UI_MINES_RESUME_H

#include "mines/session.h"
#include "ui/autosave.h"

extern const struct autosave_ops mines_resume_ops;

/* Leaves a paused game that is not the play screen's waiting, in a save slot of its own. */
bool mines_resume_store(const struct mines_session *session, int cursor, struct error *error);

#endif
