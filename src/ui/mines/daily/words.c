#include "ui/mines/daily/words.h"

#include "base/language.h"
#include "base/text.h"
#include "ui/mines/words.h"

struct day_text daily_words_date(int day)
{
    const struct tm date = daily_date(day);
    struct day_text text = { "" };

    strftime(text.text, sizeof text.text, "%Y-%m-%d", &date);
    return text;
}

static void write_standing(const struct mines_session *session, const struct daily_result *result,
                           struct buffer *text)
{
    const struct day_text date = daily_words_date(session->day);

    if (daily_is_done(result) && session->excluded == UNRANKED_DAILY &&
        mines_game_over(&session->game))
        buffer_printf(text, _("Daily board of %s: done"), date.text);
    else if (result->outcome == DAILY_WON)
        buffer_printf(text, _("Daily board of %s: done in %s seconds"), date.text,
                      text_seconds(result->ms).text);
    else if (result->outcome == DAILY_HELPED)
        buffer_printf(text, _("Daily board of %s: done, with help"), date.text);
    else if (result->outcome == DAILY_LOST)
        buffer_printf(text, _("Daily board of %s: done, and lost"), date.text);
    else if (session->excluded != UNRANKED_DAILY)
        buffer_printf(text, _("Practice on the daily board of %s"), date.text);
    else if (session->helped)
        buffer_printf(text, _("Helped on the daily board of %s, not done yet"), date.text);
    else
        buffer_printf(text, _("Unranked: daily board of %s, not done yet"), date.text);
}

void daily_words_state(const struct mines_session *session, const struct daily_result *result,
                       bool named, const char *separator, struct buffer *text)
{
    const size_t start = text->length;

    if (session->game.state == MINES_WON)
        buffer_printf(text, _("You win! %s seconds"),
                      text_seconds(mines_session_time(session, 0)).text);
    else if (mines_session_start_cell(session) != MINES_NO_CELL)
        buffer_add_text(text, _("Start at the marked cell"));
    else if (!named)
        buffer_add_text(text, mines_words_level(
                                  mines_category_of_level(mines_level_of(session->game.size), true))
                                  .text);
    if (text->length > start)
        buffer_add_text(text, separator);
    write_standing(session, result, text);
}

static bool is_late(const struct daily_result *result)
{
    return result->played > result->day;
}

struct message daily_words_result(const struct daily_result *result)
{
    const struct day_text date = daily_words_date(result->day);
    const struct seconds_text seconds = text_seconds(result->ms);
    struct message text;

    if (result->outcome == DAILY_WON)
        message_set(&text,
                    is_late(result) ? _("%s: won in %s seconds, on a later day")
                                    : _("%s: won in %s seconds"),
                    date.text, seconds.text);
    else if (result->outcome == DAILY_HELPED)
        message_set(&text, _("%s: won with help in %s seconds"), date.text, seconds.text);
    else if (result->outcome == DAILY_LOST)
        message_set(&text, _("%s: lost after %s seconds"), date.text, seconds.text);
    else if (result->outcome == DAILY_BEGUN)
        message_set(&text, _("%s: begun, and not finished"), date.text);
    else
        message_set(&text, _("%s: not played yet"), date.text);
    return text;
}

/* Tenths are rounded down, as on a clock. */
struct message daily_words_brief(const struct daily_result *result, int width)
{
    static const char *const words[] = { [DAILY_UNPLAYED] = "",
                                         [DAILY_BEGUN] = N_("begun"),
                                         [DAILY_HELPED] = N_("helped"),
                                         [DAILY_LOST] = NC_("a game of Minesweeper", "lost") };
    const long long seconds = result->ms / 1000, tenths = result->ms / 100 % 10;
    struct message text;

    if (result->outcome != DAILY_WON) {
        message_set(&text, "%s", language_text(words[result->outcome]));
        return text;
    }
    message_set(&text, is_late(result) ? "(%lld.%lld)" : "%lld.%lld", seconds, tenths);
    if (text_width(text.text) > width)
        message_set(&text, is_late(result) ? "(%lld)" : "%lld", seconds);
    return text;
}

struct message daily_words_share(const struct daily_result *result, int streak)
{
    const char *level = _(mines_level_titles[result->level]);
    const struct day_text date = daily_words_date(result->day);
    const struct seconds_text seconds = text_seconds(result->ms);
    struct message line;

    if (result->outcome == DAILY_LOST)
        message_set(&line, _("Sweepstone daily %s, %s: lost after %s s"), date.text, level,
                    seconds.text);
    else if (result->outcome == DAILY_HELPED)
        message_set(&line, _("Sweepstone daily %s, %s: %s s, with help"), date.text, level,
                    seconds.text);
    else if (is_late(result))
        message_set(&line, _("Sweepstone daily %s, %s: %s s, played late"), date.text, level,
                    seconds.text);
    else
        message_set(&line, _("Sweepstone daily %s, %s: %s s, streak %d"), date.text, level,
                    seconds.text, streak);
    return line;
}
