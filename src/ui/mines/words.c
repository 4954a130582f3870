/* Each case has a whole sentence of its own, since other languages join the parts differently. */
#include "ui/mines/words.h"

#include <stdio.h>

#include "base/language.h"
#include "base/text.h"

const char *const mines_level_titles[] = { N_("Beginner"), N_("Intermediate"), N_("Expert"),
                                           N_("Custom") };

struct message mines_words_board(struct mines_size size)
{
    struct message board;

    message_set(&board, ngettext("%dx%d, %d mine", "%dx%d, %d mines", (unsigned long)size.mines),
                size.width, size.height, size.mines);
    return board;
}

/* Lists after a title how a category's rules differ from the classic ones. */
static struct message with_rules(const char *title, struct mines_category category, bool translate)
{
    static const char *const grades[] = { [LOGIC_ANY] = N_("no-guess"),
                                          [LOGIC_EASY] = N_("easy no-guess"),
                                          [LOGIC_MEDIUM] = N_("medium no-guess"),
                                          [LOGIC_HARD] = N_("hard no-guess") };
    const char *const rules[] = {
        category.no_guess ? grades[category.variant.logic] : NULL,
        category.variant.four_way ? N_("four-way") : NULL,
        category.variant.flags_win ? N_("flags win") : NULL,
        category.variant.mercy ? N_("mercy") : NULL,
    };
    struct message list;

    message_set(&list, "%s", title);
    for (int i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i] && translate)
            message_set(&list, C_("list", "%s, %s"), list.text, _(rules[i]));
        else if (rules[i])
            message_set(&list, "%s, %s", list.text, rules[i]);
    }
    return list;
}

struct message mines_words_level(struct mines_category category)
{
    return with_rules(_(mines_level_titles[mines_level_of(category.size)]), category, true);
}

struct message mines_words_title(struct mines_category category)
{
    if (mines_level_of(category.size) != LEVEL_CUSTOM)
        return mines_words_level(category);
    return with_rules(mines_words_board(category.size).text, category, true);
}

struct message mines_words_category(struct mines_category category)
{
    const struct mines_size size = category.size;
    const enum mines_level level = mines_level_of(size);
    struct message board;

    message_set(&board, size.mines == 1 ? "%dx%d, %d mine" : "%dx%d, %d mines", size.width,
                size.height, size.mines);
    return with_rules(level == LEVEL_CUSTOM ? board.text : mines_level_titles[level], category,
                      false);
}

void mines_words_add(struct buffer *text, const char *format, ...)
{
    struct message sentence;
    va_list arguments;

    va_start(arguments, format);
    message_vset(&sentence, format, arguments);
    va_end(arguments);
    if (text->length > 0) {
        const char *last = text_previous(text->data, text->data + text->length);

        if (*last != '\n' && text_width(last) == 1)
            buffer_add_char(text, ' ');
    }
    buffer_add_text(text, sentence.text);
}

void mines_words_metrics(const struct mines_metrics *metrics, struct buffer *text)
{
    if (metrics->solved == metrics->bbbv)
        buffer_printf(text, _("3BV %d"), metrics->bbbv);
    else
        buffer_printf(text, _("3BV %d/%d"), metrics->solved, metrics->bbbv);
    buffer_add_text(text, "  ");
    buffer_printf(text, _("3BV/s %.2f  IOE %.2f  Clicks %d+%d+%d"), mines_metrics_speed(metrics),
                  mines_metrics_ioe(metrics), metrics->left, metrics->right, metrics->chord);
    if (metrics->no_flag)
        buffer_printf(text, "  %s", _("NF"));
    if (metrics->state != MINES_WON && metrics->solved > 0) {
        buffer_add_text(text, "  ");
        buffer_printf(text, _("Est. %.1fs"), (double)mines_metrics_estimate(metrics) / 1000);
    }
}

const char *mines_words_unranked(enum mines_unranked reason)
{
    static const char *const reasons[] = {
        [UNRANKED_NONE] = "",
        [UNRANKED_TABLE] = N_("Unranked: played together"),
        [UNRANKED_FILE] = N_("Unranked: board from a file"),
        [UNRANKED_SEED] = N_("Unranked: chosen seed"),
        [UNRANKED_DAILY] = N_("Unranked: daily board"),
        [UNRANKED_RETRIED] = N_("Unranked: retried"),
        [UNRANKED_HELPED] = N_("Unranked: helped"),
        [UNRANKED_CRASH] = N_("Unranked: resumed after a crash"),
        [UNRANKED_FLOOD] = N_("Unranked: four-way spreading"),
        [UNRANKED_WIN] = N_("Unranked: winning by flags"),
        [UNRANKED_CUSTOM] = N_("Unranked: custom size"),
    };

    return language_text(reasons[reason]);
}

void mines_words_state(const struct mines_session *session, bool dealing, const char *separator,
                       struct buffer *text)
{
    const struct mines_size size = session->game.size;
    const enum mines_unranked unranked = session->excluded;

    if (session->game.state == MINES_WON) {
        buffer_printf(text, _("You win! %s seconds"),
                      text_seconds(mines_session_time(session, 0)).text);
    } else if (dealing) {
        buffer_add_text(text, _("Looking for a board that needs no guess"));
    } else if (mines_session_start_cell(session) != MINES_NO_CELL) {
        buffer_add_text(text, _("Start at the marked cell"));
    } else {
        buffer_printf(text, "%s%s%s", mines_words_level(mines_category_of_session(session)).text,
                      separator, mines_words_board(size).text);
    }
    if (unranked != UNRANKED_NONE)
        buffer_printf(text, "%s%s", separator, mines_words_unranked(unranked));
}

void mines_words_paused(const char *key, bool mouse, struct buffer *text)
{
    if (key)
        buffer_printf(text,
                      mouse ? _("Paused. Press %s or click the board to go on.")
                            : _("Paused. Press %s to go on."),
                      key);
    else
        buffer_add_text(text, mouse ? _("Paused. Choose Game > Pause or click the board to go on.")
                                    : _("Paused. Choose Game > Pause to go on."));
}

/* Tenths are rounded down, as on a clock, and the end is exact. */
void mines_words_progress(const struct mines_replay *replay, int64_t ms, struct buffer *text)
{
    const int64_t whole = mines_replay_time(replay);
    const enum mines_state state = replay->session.game.state;
    struct seconds_text reached = text_seconds(whole);

    if (ms < whole)
        snprintf(reached.text, sizeof reached.text, "%.1f", (double)(ms - ms % 100) / 1000);
    buffer_printf(text,
                  state == MINES_WON    ? _("%s of %s seconds, won")
                  : state == MINES_LOST ? _("%s of %s seconds, lost")
                                        : _("%s of %s seconds, unfinished"),
                  reached.text, text_seconds(whole).text);
}
