/* Each case has a whole sentence of its own, since other languages join the parts differently. */
#include "ui/mines/words.h"

#include "base/text.h"

const char *const mines_level_titles[] = { "Beginner", "Intermediate", "Expert", "Custom" };

struct message mines_words_board(struct mines_size size)
{
    struct message board;

    message_set(&board, size.mines == 1 ? "%dx%d, %d mine" : "%dx%d, %d mines", size.width,
                size.height, size.mines);
    return board;
}

static void add_to_list(struct message *list, const char *item)
{
    if (*item)
        message_set(list, list->text[0] ? "%s, %s" : "%s%s", list->text, item);
}

struct message mines_words_rules(struct mines_category category)
{
    static const char *const grades[] = { [LOGIC_ANY] = "no-guess",
                                          [LOGIC_EASY] = "easy no-guess",
                                          [LOGIC_MEDIUM] = "medium no-guess",
                                          [LOGIC_HARD] = "hard no-guess" };
    struct message rules = { "" };

    add_to_list(&rules, category.no_guess ? grades[category.variant.logic] : "");
    add_to_list(&rules, category.variant.four_way ? "four-way" : "");
    add_to_list(&rules, category.variant.flags_win ? "flags win" : "");
    add_to_list(&rules, category.variant.mercy ? "mercy" : "");
    return rules;
}

struct message mines_words_category(struct mines_category category)
{
    const enum mines_level level = mines_level_of(category.size);
    struct message title = mines_words_board(category.size);

    if (level != LEVEL_CUSTOM)
        message_set(&title, "%s", mines_level_titles[level]);
    add_to_list(&title, mines_words_rules(category).text);
    return title;
}

void mines_words_metrics(const struct mines_metrics *metrics, struct buffer *text)
{
    if (metrics->solved == metrics->bbbv)
        buffer_printf(text, "3BV %d", metrics->bbbv);
    else
        buffer_printf(text, "3BV %d/%d", metrics->solved, metrics->bbbv);
    buffer_printf(text, "  3BV/s %.2f  IOE %.2f  Clicks %d+%d+%d", mines_metrics_speed(metrics),
                  mines_metrics_ioe(metrics), metrics->left, metrics->right, metrics->chord);
    if (metrics->no_flag)
        buffer_add_text(text, "  NF");
    if (metrics->state != MINES_WON && metrics->solved > 0)
        buffer_printf(text, "  Est. %.1fs", (double)mines_metrics_estimate(metrics) / 1000);
}

const char *mines_words_unranked(enum mines_unranked reason)
{
    static const char *const reasons[] = {
        [UNRANKED_NONE] = "",
        [UNRANKED_TABLE] = "Unranked: played together",
        [UNRANKED_FILE] = "Unranked: board from a file",
        [UNRANKED_SEED] = "Unranked: chosen seed",
        [UNRANKED_DAILY] = "Unranked: daily board",
        [UNRANKED_RETRIED] = "Unranked: retried",
        [UNRANKED_HELPED] = "Unranked: helped",
        [UNRANKED_CRASH] = "Unranked: resumed after a crash",
        [UNRANKED_FLOOD] = "Unranked: four-way spreading",
        [UNRANKED_WIN] = "Unranked: winning by flags",
        [UNRANKED_CUSTOM] = "Unranked: custom size",
    };

    return reasons[reason];
}

void mines_words_state(const struct mines_session *session, bool dealing, const char *separator,
                       struct buffer *text)
{
    const struct mines_size size = session->game.size;
    const enum mines_unranked unranked = session->excluded;

    if (session->game.state == MINES_WON) {
        buffer_printf(text, "You win! %s seconds",
                      text_seconds(mines_session_time(session, 0)).text);
    } else if (dealing) {
        buffer_add_text(text, "Looking for a board that needs no guess");
    } else if (mines_session_start_cell(session) != MINES_NO_CELL) {
        buffer_add_text(text, "Start at the marked cell");
    } else {
        const struct message rules = mines_words_rules(mines_category_of_session(session));

        buffer_printf(text, "%s%s%s%s%s", mines_level_titles[mines_level_of(size)],
                      rules.text[0] ? ", " : "", rules.text, separator,
                      mines_words_board(size).text);
    }
    if (unranked != UNRANKED_NONE)
        buffer_printf(text, "%s%s", separator, mines_words_unranked(unranked));
}

void mines_words_paused(const char *key, bool mouse, struct buffer *text)
{
    if (key)
        buffer_printf(text,
                      mouse ? "Paused. Press %s or click the board to go on."
                            : "Paused. Press %s to go on.",
                      key);
    else
        buffer_add_text(text, mouse ? "Paused. Choose Game > Pause or click the board to go on."
                                    : "Paused. Choose Game > Pause to go on.");
}

/* Tenths are rounded down, as on a clock, and the end is exact. */
void mines_words_progress(const struct mines_replay *replay, int64_t ms, struct buffer *text)
{
    const int64_t whole = mines_replay_time(replay);
    const enum mines_state state = replay->session.game.state;

    if (ms >= whole)
        buffer_add_text(text, text_seconds(whole).text);
    else
        buffer_printf(text, "%.1f", (double)(ms - ms % 100) / 1000);
    buffer_printf(text, " of %s seconds, %s", text_seconds(whole).text,
                  state == MINES_WON    ? "won"
                  : state == MINES_LOST ? "lost"
                                        : "unfinished");
}
