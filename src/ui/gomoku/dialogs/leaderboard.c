#include "ui/gomoku/dialogs/leaderboard.h"

#include "base/language.h"
#include "base/message.h"
#include "base/text.h"
#include "tui/widgets/dialog.h"
#include "ui/dialogs/top_ten_table.h"
#include "ui/gomoku/words.h"

enum {
    WIDTH_MAX = 72,
    TABS_WIDTH = 6 * GOMOKU_TOP_TENS - 1,
    TABLE_ROW = 2,
    TALLY_ROW = TABLE_ROW + TOP_TEN_ROWS + 1,
    PROGRESS_LINES = 3,
    PROGRESS_INDENT = 2,
    LABEL_GAP = 2,
};

struct leaderboard {
    struct dialog dialog;
    const struct gomoku_records *records;
    struct widget *tabs;
    int tab;                /* the strength */
    int marked_tab, marked; /* the win that was just entered */
};

static const char tabs_label[] = N_("Strength");
static const char *const tabs[GOMOKU_TOP_TENS] = { "0", "1", "2", "3", "4", "5", "6" };

/* The figures below the top ten. */
struct progress_text {
    struct message labels[PROGRESS_LINES], values[PROGRESS_LINES];
    int values_left; /* the column of the body at which the values start */
};

static struct progress_text write_progress(const struct leaderboard *self)
{
    const struct gomoku_progress *progress = &self->records->progress;
    const struct gomoku_tally tally = progress->tallies[self->tab];
    const int solved = gomoku_records_solved(self->records);
    struct progress_text text = { 0 };

    message_set(&text.labels[0], _("Strength %d"), self->tab);
    message_set(&text.labels[1], _("Handicap"));
    message_set(&text.labels[2], _("Endgames"));
    message_set(&text.values[0], _("%d won, %d lost, %d drawn"), tally.wins, tally.losses,
                tally.draws);
    message_set(&text.values[1], _("%d of %d beaten"), progress->beaten, GOMOKU_HANDICAP_MAX);
    message_set(&text.values[2], _("%d won, %d of %d solved. Title: %s"), progress->setup_wins,
                solved, ENDGAME_COUNT, _(gomoku_words_title(solved)));
    for (int i = 0; i < PROGRESS_LINES; i++)
        text.values_left = max_int(text.values_left,
                                   PROGRESS_INDENT + text_width(text.labels[i].text) + LABEL_GAP);
    return text;
}

static void fit(struct dialog *dialog, int width, int height)
{
    struct leaderboard *self = (struct leaderboard *)dialog;
    const struct progress_text text = write_progress(self);
    const int left = PROGRESS_INDENT + text_width(_(tabs_label)) + LABEL_GAP;

    (void)height;
    dialog->width = clamp_int(width, DIALOG_NARROW, WIDTH_MAX);
    dialog->height = TALLY_ROW;
    for (int i = 0; i < PROGRESS_LINES; i++)
        dialog->height += paragraph_rows(text.values[i].text, dialog->width - text.values_left);
    self->tabs->place = (struct rect){ left, 0, min_int(dialog->width - left, TABS_WIDTH), 1 };
}

static void draw_progress(const struct leaderboard *self, const struct canvas *canvas,
                          struct rect body)
{
    const struct progress_text text = write_progress(self);
    struct rect value = { body.x + text.values_left, body.y + TALLY_ROW, body.w - text.values_left,
                          0 };

    for (int i = 0; i < PROGRESS_LINES; i++) {
        value.y += value.h;
        value.h = paragraph_rows(text.values[i].text, value.w);
        canvas_text(canvas, body.x + PROGRESS_INDENT, value.y, canvas_ink(canvas, ROLE_PANEL_QUIET),
                    text.labels[i].text);
        canvas_paragraph(canvas, value, ALIGN_LEFT, canvas_ink(canvas, ROLE_PANEL),
                         text.values[i].text);
    }
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct leaderboard *self = (const struct leaderboard *)dialog;

    canvas_text(canvas, body.x + PROGRESS_INDENT, body.y, canvas_ink(canvas, ROLE_PANEL),
                _(tabs_label));
    top_ten_table_draw(canvas, rect_row(body, TABLE_ROW), &self->records->top_tens[self->tab],
                       self->tab == self->marked_tab ? self->marked : TOP_TEN_UNPLACED,
                       gomoku_words_rules);
    draw_progress(self, canvas, body);
}

void leaderboard_open(struct shell *shell, const struct gomoku_records *records, int strength,
                      int marked)
{
    static const struct dialog_ops ops = { .draw = draw, .fit = fit };
    struct leaderboard *self = dialog_open(shell, sizeof *self, &ops, _("Leaderboard"), 0, 0);

    self->records = records;
    self->tab = self->marked_tab = strength;
    self->marked = marked;
    self->dialog.enter_id = DIALOG_CANCEL;
    self->dialog.transient = true;
    self->tabs = dialog_add_tabs(&self->dialog, tabs, GOMOKU_TOP_TENS, &self->tab, 0);
    dialog_button(&self->dialog, _("&OK"), DIALOG_CANCEL);
}
