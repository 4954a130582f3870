/* Renju's forbidden points by the letter of the definitions: slow, and plainly right. */
#ifndef SUPPORT_ORACLE_PLAIN_RENJU_H
#define SUPPORT_ORACLE_PLAIN_RENJU_H

#include "gomoku/rules.h"

/* The ruling on a black stone at an empty point. */
enum gomoku_ruling plain_renju_judge(struct gomoku_board board, struct gomoku_point point);

#endif
