/* The application's seat at a table: taking it, and giving it up. */
#ifndef UI_TOGETHER_TOGETHER_H
#define UI_TOGETHER_TOGETHER_H

#include "table/link.h"
#include "ui/app.h"

/* A request with the name and the ssh settings filled in. */
struct table_request together_request(const struct settings *settings);

/* Takes over a link that has a seat, and shows its table. */
void together_sit(struct app *app, struct table_link *link);

/* Hosts or joins, and shows the table. ssh gets the terminal meanwhile, for its prompts. */
bool together_open(struct app *app, const struct table_request *request, struct error *error);

#endif
