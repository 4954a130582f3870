#include "ui/together/gomoku_screen.h"

struct table_screen *gomoku_table_screen_new(struct app *app, struct table_link *link)
{
    (void)app;
    (void)link;
    return NULL;
}
