/* plot_column() is declared in plot.h. */
#include "tui/draw/plot.h"
