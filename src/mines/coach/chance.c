#include "mines/coach/chance.h"

#include <math.h>
#include <stdio.h>

#include "base/util.h"

/* `odds` in whole parts of `whole`, of which none and all are kept for certainty. */
static int parts_of(double odds, int whole)
{
    if (odds <= 0 || odds >= 1)
        return odds <= 0 ? 0 : whole;
    return clamp_int((int)lround(odds * whole), 1, whole - 1);
}

int chance_percent(double odds)
{
    return parts_of(odds, 100);
}

struct chance_text chance_text(double odds)
{
    const int tenths = parts_of(odds, 1000);
    const char *bound = "";
    struct chance_text out;

    if (tenths == 1 && odds < 0.001)
        bound = "<";
    if (tenths == 999 && odds > 0.999)
        bound = ">";
    snprintf(out.text, sizeof out.text, "%s%.*f%%", bound, tenths % 10 != 0, tenths / 10.0);
    return out;
}
