/* Copying the result of a daily board. */
#ifndef UI_MINES_DAILY_SHARE_H
#define UI_MINES_DAILY_SHARE_H

#include "base/message.h"
#include "mines/daily.h"

/*
 * Offers the result of a board to the clipboard, if it is done, and returns what to tell the
 * player. That has the whole line, since some terminals have no clipboard.
 */
struct message daily_share(const struct daily_log *log, const struct daily_result *result);

#endif
