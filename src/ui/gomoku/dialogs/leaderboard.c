#include "ui/gomoku/dialogs/leaderboard.h"

#include "tui/widgets/dialog.h"
#include "ui/dialogs/top_ten_table.h"
#include "ui/gomoku/words.h"

enum {
    WIDTH = 72,
    TABLE_ROW = 2,
    TALLY_ROW = TABLE_ROW + TOP_TEN_ROWS + 1,
    ROWS = TALLY_ROW + 3,
};

struct leaderboard {
    struct dialog dialog;
    const struct gomoku_records *records;
    int tab;                /* the strength minus one */
    int marked_tab, marked; /* the win that was just entered */
};

static const char *const tabs[GOMOKU_STRENGTHS] = {
    "Strength 1", "2", "3", "4", "5", "6",
};

static void draw_progress(const struct leaderboard *self, const struct canvas *canvas, int x, int y)
{
    const struct gomoku_progress *progress = &self->records->progress;
    const struct gomoku_tally tally = progress->tallies[self->tab];
    const int solved = gomoku_records_solved(self->records);
    const struct ink accent = canvas_ink(canvas, ROLE_PANEL_ACCENT);
    const struct ink plain = canvas_ink(canvas, ROLE_PANEL);
    int values = canvas_printf(canvas, x, y, accent, "Strength %d", self->tab + 1);

    values = max_int(values, canvas_text(canvas, x, y + 1, accent, "Handicap"));
    values = max_int(values, canvas_text(canvas, x, y + 2, accent, "Endgames")) + 2;
    canvas_printf(canvas, values, y, plain, "%d won, %d lost, %d drawn", tally.wins, tally.losses,
                  tally.draws);
    canvas_printf(canvas, values, y + 1, plain, "%d of %d beaten", progress->beaten,
                  GOMOKU_HANDICAP_MAX);
    canvas_printf(canvas, values, y + 2, plain, "%d won, %d of %d solved. Title: %s",
                  progress->setup_wins, solved, ENDGAME_COUNT, gomoku_words_title(solved));
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct leaderboard *self = (const struct leaderboard *)dialog;

    top_ten_table_draw(canvas, rect_row(body, TABLE_ROW), &self->records->top_tens[self->tab],
                       self->tab == self->marked_tab ? self->marked : TOP_TEN_UNPLACED,
                       gomoku_words_rules);
    draw_progress(self, canvas, body.x + 2, body.y + TALLY_ROW);
}

void leaderboard_open(struct shell *shell, const struct gomoku_records *records, int strength,
                      int marked)
{
    static const struct dialog_ops ops = { .draw = draw };
    struct leaderboard *self = dialog_open(shell, sizeof *self, &ops, "Leaderboard", WIDTH, ROWS);

    self->records = records;
    self->tab = self->marked_tab = strength - 1;
    self->marked = marked;
    self->dialog.enter_id = DIALOG_CANCEL;
    dialog_add_tabs(&self->dialog, tabs, GOMOKU_STRENGTHS, &self->tab, 0);
    dialog_button(&self->dialog, "&OK", DIALOG_CANCEL);
}
