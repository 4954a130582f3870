/* The engine's judgement of a point, set by hand. */
#ifndef GOMOKU_ENGINE_WEIGHTS_H
#define GOMOKU_ENGINE_WEIGHTS_H

#include "gomoku/engine/shape.h"

/* The order of the shapes does not matter. Four dead ones are worth nothing. */
struct worth weights_worth(const enum shape shapes[DIRECTIONS], enum threat threat);

#endif
