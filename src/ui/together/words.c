#include "ui/together/words.h"

#include "ui/gomoku/words.h"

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

        message_set(&text, "Gomoku %s", gomoku_words_terms(&game).text);
    } else {
        message_set(&text, "%s %dx%d, %d mines", terms->game == TABLE_RACE ? "Race" : "Together",
                    terms->size.width, terms->size.height, terms->size.mines);
    }
    return text;
}

struct message table_listing_text(const struct table_listing *listing)
{
    struct message text;

    message_set(&text, "%s  %-24s  %d/%d  %s", listing->address.code,
                terms_text(&listing->terms).text, listing->players,
                listing->terms.game == TABLE_GOMOKU ? 2 : TABLE_PLAYERS_MAX, listing->host_name);
    if (listing->watchers > 0)
        message_set(&text, "%s, %d watching", text.text, listing->watchers);
    return text;
}
