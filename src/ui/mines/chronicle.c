#include "ui/mines/chronicle.h"

void chronicle_ended(struct mines_screen *screen)
{
    (void)screen;
}

void chronicle_abandoned(struct mines_screen *screen)
{
    (void)screen;
}

void chronicle_tick(struct mines_screen *screen)
{
    (void)screen;
}

void chronicle_flush(struct mines_screen *screen)
{
    (void)screen;
}
