/* The application's seat at a table: taking it, and giving it up. */
#ifndef UI_TOGETHER_TOGETHER_H
#define UI_TOGETHER_TOGETHER_H

#include "table/link.h"
#include "tui/widgets/menu.h"
#include "ui/app.h"

enum { TOGETHER_LISTINGS_MAX = 200 }; /* open tables that are listed */

/* A request with the name and the ssh settings filled in. */
struct table_request together_request(const struct settings *settings);

/* Makes a request one to host at [USER@]HOST, or on this machine if that is "". */
bool together_host_at(struct table_request *request, const char *host, struct error *error);

/* Takes over a link that has a seat, and shows its table. */
void together_sit(struct app *app, struct table_link *link);

/* Hosts or joins, and shows the table. ssh gets the terminal meanwhile, for its prompts. */
bool together_open(struct app *app, const struct table_request *request, struct error *error);

/* Whether the player has a seat at a table that still runs. */
bool together_seated(const struct app *app);

/* Whether an action is one of the Together menu, which work alike on every screen. */
bool together_owns(enum action action);

struct menu_state together_describe(const struct app *app, enum action action);
void together_act(struct app *app, enum action action);

/* At the program's end: keeps the seat and says how to return, or gives up a finished one. */
void together_finish(struct app *app);

#endif
