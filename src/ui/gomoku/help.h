/* The text of Gomoku's help. */
#ifndef UI_GOMOKU_HELP_H
#define UI_GOMOKU_HELP_H

#include "base/buffer.h"

extern const char *const gomoku_help_topics[];

void gomoku_help_write(const void *screen, int topic, struct buffer *text);

/* The shorter help of a table. */
extern const char *const gomoku_table_help_topics[];

void gomoku_table_help_write(const void *screen, int topic, struct buffer *text);

/* The study board's. */
extern const char *const gomoku_study_help_topics[];

void gomoku_study_help_write(const void *screen, int topic, struct buffer *text);

#endif
