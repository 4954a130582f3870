#include "ui/together/dialogs.h"

void host_dialog_open(struct app *app)
{
    (void)app;
}

void join_dialog_open(struct app *app)
{
    (void)app;
}
