/* The application on the screen. */
#ifndef UI_APP_H
#define UI_APP_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "mines/game.h"
#include "ui/settings.h"

/* The first game, as the command line and the settings ask for it. */
struct app_start {
    enum mines_level level; /* LEVEL_CUSTOM with --size, --mines or --board */
    struct mines_size size; /* always valid, whatever the level */
    bool seeded;
    uint64_t seed;
    const struct mines_position *board; /* borrowed; NULL unless a file was given */
};

/* Plays until the player leaves. Fails if there is no terminal to play on. */
bool app_run(struct settings *settings, const struct app_start *start, struct error *error);

#endif
