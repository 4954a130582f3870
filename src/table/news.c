#include "table/news.h"

static bool is_game_line(enum table_verb verb)
{
    return verb >= VERB_ROUND && verb != VERB_CURSOR;
}

enum table_refusal news_announce(struct seats *seats, struct table_message message)
{
    const enum table_refusal refusal = table_apply(&seats->table, &message);

    if (!refusal)
        table_message_write(message, &seats->news);
    if (!refusal && is_game_line(message.verb))
        table_message_write(message, &seats->log);
    return refusal;
}

static struct table_message member_message(int seat, const struct table_member *member)
{
    return (struct table_message){ VERB_MEMBER,
                                   { seat, (int)member->presence, member->host, member->wins },
                                   member->name };
}

void news_set_member(struct seats *seats, int seat, struct table_member member)
{
    news_announce(seats, member_message(seat, &member));
}

void news_chat(struct seats *seats, enum table_chat_kind kind, int seat, const char *text)
{
    struct buffer line = { 0 };

    buffer_printf(&line, "%s:%s", seats->table.members[seat].name, text);
    news_announce(seats, (struct table_message){ VERB_CHAT, { (int)kind, seat }, line.data });
    buffer_free(&line);
}

void news_write_members(const struct seats *seats, struct buffer *out)
{
    table_message_write(table_terms_message(&seats->table.terms), out);
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        if (seats->table.members[seat].presence != PRESENCE_EMPTY)
            table_message_write(member_message(seat, &seats->table.members[seat]), out);
    }
}

void news_write_all(const struct seats *seats, int64_t now, struct buffer *out)
{
    const struct table *table = &seats->table;
    struct buffer text = { 0 };

    news_write_members(seats, out);
    for (const struct table_chat_line *line = table->chat; line < table->chat + table->chat_count;
         line++) {
        buffer_clear(&text);
        buffer_printf(&text, "%s:%s", line->name, line->text);
        table_message_write(
            (struct table_message){ VERB_CHAT, { (int)line->kind, line->seat }, text.data }, out);
    }
    buffer_free(&text);
    buffer_add(out, buffer_text(&seats->log), seats->log.length);
    if (table->started)
        table_message_write((struct table_message){ VERB_CLOCK, { seats_time(seats, now) }, NULL },
                            out);
}
