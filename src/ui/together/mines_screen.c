#include "ui/together/mines_screen.h"

struct table_screen *mines_table_screen_new(struct app *app, struct table_link *link)
{
    (void)app;
    (void)link;
    return NULL;
}
