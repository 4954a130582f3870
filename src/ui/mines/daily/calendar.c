#include "ui/mines/daily/calendar.h"

#include "base/language.h"
#include "base/text.h"
#include "tui/input/key.h"
#include "tui/widgets/dialog.h"
#include "ui/mines/daily/share.h"
#include "ui/mines/daily/words.h"
#include "ui/mines/words.h"

enum { WEEK = 7, WEEKS = 6, MONTH_MAX = 31 };
enum { MONTH_ROW = 2, WEEKDAY_ROW, DAYS_ROW }; /* of the body */
enum { FOOT_ROWS = 2 };                        /* the selected day's result, and the streak */
enum { TILE_WIDTH_MIN = 5, TILE_WIDTH = 8, TILE_WIDTH_MAX = 10 }; /* with the gap to the next */
enum { TILE_HEIGHT = 2, ARROW_WIDTH = 5 };
enum { ID_COPY = DIALOG_OWN, ID_EARLIER, ID_LATER };

struct calendar {
    struct dialog dialog;
    struct calendar_request request;
    const char *level_titles[LEVEL_CUSTOM];
    struct widget *levels, *earlier, *later, *play;
    int level, today, selected;
    int tile_width, week_height;
    int pressed;           /* the day under the left button, or 0 */
    struct message copied; /* shown in place of the foot, until the selection changes */

    /* The dialog's handling of input, and a copy of it that lets the days have the mouse first. */
    const struct layer_ops *dialog_input;
    struct layer_ops input;
};

/* Days */

static int month_start(int day)
{
    return day - daily_date(day).tm_mday + 1;
}

static int next_month_start(int day)
{
    return month_start(month_start(day) + MONTH_MAX);
}

static struct daily_result result_on(const struct calendar *self, int day)
{
    return daily_find(&self->request.log, (enum mines_level)self->level, day);
}

static void select_day(struct calendar *self, int day)
{
    self->selected = clamp_int(day, DAILY_FIRST_DAY, self->today);
    self->copied.text[0] = '\0';
    self->dialog.scrolled_away = false;
}

/* Keeps the day of the month, as far as the other month has it. */
static void turn_month(struct calendar *self, bool later)
{
    const int start = month_start(self->selected);
    const int other = later ? next_month_start(start) : month_start(start - 1);

    select_day(self, min_int(other + self->selected - start, next_month_start(other) - 1));
}

/* The place in `body` of a day of the month on show. Weeks start on Monday. */
static struct rect tile_of(const struct calendar *self, struct rect body, int day)
{
    const int start = month_start(self->selected);
    const int place = (daily_date(start).tm_wday + WEEK - 1) % WEEK + day - start;

    return (struct rect){ body.x + place % WEEK * self->tile_width,
                          body.y + DAYS_ROW + place / WEEK * self->week_height,
                          self->tile_width - 1, TILE_HEIGHT };
}

/* 0 unless the point is on a day that can be played. */
static int day_at(const struct calendar *self, int x, int y)
{
    const int end = min_int(next_month_start(self->selected), self->today + 1);

    for (int day = month_start(self->selected); day < end; day++) {
        if (rect_contains(tile_of(self, self->dialog.body, day), x, y) &&
            rect_contains(self->dialog.view, x, y))
            return day;
    }
    return 0;
}

/* Drawing */

static void draw_strip(const struct canvas *canvas, struct rect tile, int row, struct ink ink,
                       const char *text)
{
    const struct rect strip = { tile.x, tile.y + row, tile.w, 1 };

    canvas_fill(canvas, strip, ink, " ");
    canvas_line(canvas, strip, ALIGN_CENTRE, ink, text);
}

static void draw_day(const struct calendar *self, const struct canvas *canvas, int day)
{
    static const enum role roles[] = { [DAILY_UNPLAYED] = ROLE_PANEL_QUIET,
                                       [DAILY_BEGUN] = ROLE_PANEL_QUIET,
                                       [DAILY_WON] = ROLE_PANEL_ACCENT,
                                       [DAILY_HELPED] = ROLE_PANEL_QUIET,
                                       [DAILY_LOST] = ROLE_PANEL_ALERT };
    const struct daily_result result = result_on(self, day);
    const struct rect tile = tile_of(self, self->dialog.body, day);
    const struct message brief = daily_words_brief(&result, tile.w);
    struct ink head = canvas_shows_buttons(canvas)
                          ? canvas_ink(canvas, ROLE_BUTTON)
                          : ink_styled(canvas_ink(canvas, ROLE_PANEL), STYLE_UNDERLINE);
    struct ink foot = canvas_ink(canvas, roles[result.outcome]);
    struct message number;

    if (day == self->selected)
        head = foot = canvas_ink(canvas, ROLE_SELECTED);
    else if (day > self->today)
        head = canvas_ink(canvas, ROLE_PANEL_QUIET);
    message_set(&number, day == self->today ? "[%d]" : "%d", daily_date(day).tm_mday);
    draw_strip(canvas, tile, 0, head, number.text);
    draw_strip(canvas, tile, 1, foot, brief.text);
}

static void draw_headings(const struct calendar *self, const struct canvas *canvas,
                          struct rect body)
{
    static const char *const months[] = { N_("January"), N_("February"), N_("March"),
                                          N_("April"),   N_("May"),      N_("June"),
                                          N_("July"),    N_("August"),   N_("September"),
                                          N_("October"), N_("November"), N_("December") };
    static const char *const weekdays[WEEK] = { N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                                N_("Fri"), N_("Sat"), N_("Sun") };
    const struct tm date = daily_date(self->selected);
    struct message month;

    message_set(&month, C_("month and year", "%s %d"), _(months[date.tm_mon]), date.tm_year + 1900);
    canvas_line(
        canvas,
        (struct rect){ body.x + ARROW_WIDTH, body.y + MONTH_ROW, body.w - 2 * ARROW_WIDTH, 1 },
        ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_TITLE), month.text);
    for (int i = 0; i < WEEK; i++)
        canvas_line(canvas,
                    (struct rect){ body.x + i * self->tile_width, body.y + WEEKDAY_ROW,
                                   self->tile_width - 1, 1 },
                    ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_QUIET), _(weekdays[i]));
}

static void draw_foot(const struct calendar *self, const struct canvas *canvas, struct rect foot)
{
    const struct daily_result result = result_on(self, self->selected);
    const struct daily_streak streak =
        daily_streak(&self->request.log, (enum mines_level)self->level, self->today);
    struct message figures;

    if (self->copied.text[0]) {
        canvas_paragraph(canvas, foot, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL),
                         self->copied.text);
        return;
    }
    canvas_line(canvas, foot, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL),
                daily_words_result(&result).text);
    foot.y++;
    message_set(&figures, _("Streak %d, best %d"), streak.current, streak.best);
    canvas_line(canvas, foot, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ACCENT), figures.text);
}

static void draw(struct dialog *dialog, const struct canvas *canvas, struct rect body)
{
    const struct calendar *self = (const struct calendar *)dialog;

    draw_headings(self, canvas, body);
    for (int day = month_start(self->selected); day < next_month_start(self->selected); day++)
        draw_day(self, canvas, day);
    draw_foot(self, canvas,
              (struct rect){ body.x, body.y + body.h - FOOT_ROWS, body.w, FOOT_ROWS });
}

/* Scrolls a body that has `rows` of room to the selected day, or to the line that was copied. */
static void reveal_selection(struct calendar *self, int rows)
{
    struct dialog *dialog = &self->dialog;
    const int top = self->copied.text[0] ? dialog->height - FOOT_ROWS
                                         : tile_of(self, (struct rect){ 0 }, self->selected).y;

    scroller_fit(&dialog->down, dialog->height, rows, (struct rect){ 0 }, false);
    scroller_reveal(&dialog->down, top + TILE_HEIGHT - 1);
    scroller_reveal(&dialog->down, top);
}

/* A tall terminal gets wider days, and a gap between the weeks. */
static void fit(struct dialog *dialog, int width, int height)
{
    struct calendar *self = (struct calendar *)dialog;
    const bool roomy = height >= DAYS_ROW + WEEKS * (TILE_HEIGHT + 1) + FOOT_ROWS;

    self->week_height = TILE_HEIGHT + roomy;
    self->tile_width =
        clamp_int((width + 1) / WEEK, TILE_WIDTH_MIN, roomy ? TILE_WIDTH_MAX : TILE_WIDTH);
    dialog->width = WEEK * self->tile_width - 1;
    dialog->height = DAYS_ROW + WEEKS * self->week_height + FOOT_ROWS;
    self->levels->place = (struct rect){ 0, 0, dialog->width, 1 };
    self->earlier->place = (struct rect){ 0, MONTH_ROW, ARROW_WIDTH, 1 };
    self->later->place = (struct rect){ dialog->width - ARROW_WIDTH, MONTH_ROW, ARROW_WIDTH, 1 };
    if (!dialog->scrolled_away)
        reveal_selection(self, height);
}

/* Input */

static void act(struct dialog *dialog, int id)
{
    struct calendar *self = (struct calendar *)dialog;

    if (id == DIALOG_OK) {
        dialog_close(dialog);
        self->request.play(self->request.owner, (enum mines_level)self->level, self->selected);
    } else if (id == ID_COPY) {
        const struct daily_result result = result_on(self, self->selected);

        self->copied = daily_share(&self->request.log, &result);
        dialog->scrolled_away = false;
    } else if (id == ID_EARLIER || id == ID_LATER) {
        turn_month(self, id == ID_LATER);
    } else if (id == DIALOG_TAB) {
        select_day(self, self->selected);
    }
}

/* The arrows move among the days, unless the tabs have the focus, which Down takes from them. */
static bool key(struct dialog *dialog, uint32_t pressed)
{
    struct calendar *self = (struct calendar *)dialog;

    if (keymap_action(self->request.keymap, SCOPE_MINES_PLAY, pressed) == ACTION_COPY)
        act(dialog, ID_COPY);
    else if (pressed == K_PAGE_UP || pressed == K_PAGE_DOWN)
        turn_month(self, pressed == K_PAGE_DOWN);
    else if (dialog->focus == self->levels && pressed == K_DOWN)
        dialog_focus(dialog, self->play);
    else if (dialog->focus == self->levels)
        return false;
    else if (pressed == K_LEFT || pressed == K_RIGHT)
        select_day(self, self->selected + (pressed == K_LEFT ? -1 : 1));
    else if (pressed == K_UP || pressed == K_DOWN)
        select_day(self, self->selected + (pressed == K_UP ? -WEEK : WEEK));
    else if (pressed == K_HOME || pressed == K_END)
        select_day(self, pressed == K_HOME ? month_start(self->selected) : self->today);
    else
        return false;
    return true;
}

/* A click selects a day, and a click on the selected day plays it. */
static bool handle(struct layer *layer, const struct event *event)
{
    struct calendar *self = (struct calendar *)layer;
    const bool button = event->type == EVENT_PRESS || event->type == EVENT_RELEASE;
    const int day = button ? day_at(self, event->x, event->y) : 0;
    const bool clicked = event->type == EVENT_RELEASE && day != 0 && day == self->pressed;

    if (button)
        self->pressed = event->type == EVENT_PRESS && event->button == EVENT_BUTTON_LEFT ? day : 0;
    if (!clicked)
        return self->dialog_input->handle(layer, event);
    dialog_focus(&self->dialog, self->play);
    if (day == self->selected) {
        act(&self->dialog, DIALOG_OK);
    } else {
        select_day(self, day);
        self->dialog.scrolled_away = true; /* so that the day stays under the pointer */
    }
    return true;
}

static void closed(struct dialog *dialog)
{
    daily_free(&((struct calendar *)dialog)->request.log);
}

void calendar_open(struct shell *shell, struct calendar_request request)
{
    static const struct dialog_ops ops = {
        .act = act, .draw = draw, .fit = fit, .key = key, .closed = closed
    };
    struct calendar *self = dialog_open(shell, sizeof *self, &ops, _("Daily calendar"), 0, 0);
    struct dialog *dialog = &self->dialog;

    self->request = request;
    self->level = (int)request.level;
    self->today = daily_today();
    select_day(self, request.day);
    self->dialog_input = dialog->layer.ops;
    self->input = *dialog->layer.ops;
    self->input.handle = handle;
    dialog->layer.ops = &self->input;

    self->earlier = dialog_button(dialog, "<", ID_EARLIER);
    self->later = dialog_button(dialog, ">", ID_LATER);
    for (int level = 0; level < LEVEL_CUSTOM; level++)
        self->level_titles[level] = _(mines_level_titles[level]);
    self->levels = dialog_add_tabs(dialog, self->level_titles, LEVEL_CUSTOM, &self->level, 0);
    self->play = dialog_button(dialog, C_("a daily board", "&Play"), DIALOG_OK);
    dialog_button(dialog, _("Cop&y"), ID_COPY);
    dialog_button(dialog, _("&Close"), DIALOG_CANCEL);
    dialog_focus(dialog, self->play);
    dialog->note = _("A streak needs a win on the day, without help");
    if (request.failure)
        error_set(&dialog->error_text, "%s", request.failure);
}
