#include "ui/mines/daily/share.h"

#include "base/language.h"
#include "tui/term/terminal.h"
#include "ui/mines/daily/words.h"

struct message daily_share(const struct daily_log *log, const struct daily_result *result)
{
    struct message told;

    if (!daily_is_done(result)) {
        message_set(&told, _("Nothing to copy: the daily board of %s is not done."),
                    daily_words_date(result->day).text);
        return told;
    }

    const struct message line =
        daily_words_share(result, daily_streak(log, result->level, result->day).current);
    terminal_copy(line.text);
    message_set(&told, _("Copied: %s"), line.text);
    return told;
}
