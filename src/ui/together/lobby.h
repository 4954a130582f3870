/* A guest's first screen: the games, the open tables, the top tens and the guest's name. */
#ifndef UI_TOGETHER_LOBBY_H
#define UI_TOGETHER_LOBBY_H

#include "ui/screen.h"

struct screen *lobby_new(struct app *app);

#endif
