/* A made-up history, stored in the home of support/home.h. */
#ifndef SUPPORT_CAREER_H
#define SUPPORT_CAREER_H

#define CAREER_DATA ".local/share/sweepstone/"
#define CAREER_FILE CAREER_DATA "history"

/* Adds `count` beginner games, always the same. Every fourth is lost; the wins grow faster. */
void career_store(int count);

#endif
