#include "ui/together/words.h"

#include "base/language.h"
#include "ui/gomoku/words.h"

enum { TERMS_WIDTH = 24 };

struct message table_address_text(const struct table_address *address)
{
    struct message text;

    message_set(&text, "%s%s%s", address->host, address->host[0] ? ":" : "", address->code);
    return text;
}

struct message table_join_line(const struct table_address *address)
{
    struct message line;

    message_set(&line, "sweepstone join %s", table_address_text(address).text);
    return line;
}

static struct message terms_text(const struct table_terms *terms)
{
    struct message text;

    if (terms->game == TABLE_GOMOKU) {
        const struct gomoku_terms game = table_gomoku_terms(terms);

        message_set(&text, _("Gomoku %s"), gomoku_words_terms(&game).text);
    } else {
        const struct mines_size size = terms->size;
        const unsigned long mines = (unsigned long)size.mines;

        message_set(&text,
                    terms->game == TABLE_RACE
                        ? ngettext("Race %dx%d, %d mine", "Race %dx%d, %d mines", mines)
                        : ngettext("Together %dx%d, %d mine", "Together %dx%d, %d mines", mines),
                    size.width, size.height, size.mines);
    }
    return text;
}

struct message table_listing_text(const struct table_listing *listing)
{
    const struct message terms = terms_text(&listing->terms);
    struct message text;

    message_set(&text, "%s  %s%*s  %d/%d  %s", listing->address.code, terms.text,
                max_int(0, TERMS_WIDTH - text_width(terms.text)), "", listing->players,
                table_player_seats(&listing->terms), listing->host_name);
    if (listing->watchers > 0)
        message_set(&text, _("%s, %d watching"), text.text, listing->watchers);
    return text;
}
