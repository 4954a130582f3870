#include "gomoku/format/games.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "gomoku/study/line.h"

void gomoku_warn(struct gomoku_warnings *warnings, const char *format, ...)
{
    va_list arguments;

    if (!warnings || warnings->count++ >= GOMOKU_WARNINGS_KEPT)
        return;
    va_start(arguments, format);
    message_vset(&warnings->kept[warnings->count - 1], format, arguments);
    va_end(arguments);
}

bool gomoku_games_check_room(const struct gomoku_games *games, const char *name,
                             struct error *error)
{
    return games->total < GOMOKU_GAMES_MAX ||
           error_at(error, name, 0, _("too many games: the limit is %d"), GOMOKU_GAMES_MAX);
}

void gomoku_games_add(struct gomoku_games *games, const struct gomoku_record *record)
{
    games->records =
        memory_grow(games->records, &games->capacity, games->count + 1, sizeof *games->records);
    games->records[games->count] = *record;
    games->records[games->count++].number = ++games->total;
}

struct gomoku_record *gomoku_games_pick(const struct gomoku_games *games, int number,
                                        const char *name, struct error *error)
{
    for (int i = 0; i < games->count; i++)
        if (games->records[i].number == number)
            return &games->records[i];
    if (number >= 1 && number <= games->total)
        error_at(error, name, 0, _("game %d is damaged"), number);
    else
        error_at(error, name, 0, _("there is no game %d: the last is game %d"), number,
                 games->total);
    return NULL;
}

bool gomoku_games_playable(const struct gomoku_games *games, struct gomoku_session *session)
{
    const struct gomoku_record *record = games->records;

    return record->played && !gomoku_record_outcome(record).foul &&
           !gomoku_record_contradicts(record) &&
           gomoku_record_to_session(record, tree_line_end(record, TREE_ROOT), session, NULL);
}

void gomoku_games_free(struct gomoku_games *games)
{
    for (int i = 0; i < games->count; i++)
        gomoku_record_free(&games->records[i]);
    free(games->records);
    *games = (struct gomoku_games){ 0 };
}

enum gomoku_rule gomoku_rule_to_try(enum gomoku_rule usual, int attempt)
{
    return attempt == 0 ? usual : (enum gomoku_rule)(attempt - (attempt <= (int)usual));
}

bool gomoku_record_contradicts(const struct gomoku_record *record)
{
    const enum gomoku_result seen = tree_outcome(record, record->stated_at).result;

    return seen != RESULT_NONE && record->stated.result != RESULT_NONE &&
           seen != record->stated.result;
}

static bool contains(const char *text, const char *word)
{
    for (; *text; text++)
        if (strncasecmp(text, word, strlen(word)) == 0)
            return true;
    return false;
}

bool gomoku_rule_from_text(const char *text, enum gomoku_rule *rule)
{
    /* Gomocup's numbers, and the 2 of Yixin-Board. */
    static const char *const numbers[] = { "0", "1", "2", "4", NULL };
    /* The first that occurs decides. An opening rule of Renju stands for Renju. */
    static const struct {
        const char *word;
        enum gomoku_rule rule;
    } words[] = {
        { "renju", RULE_RENJU },        { "sakata", RULE_RENJU },   { "yamaguchi", RULE_RENJU },
        { "tarannikov", RULE_RENJU },   { "jonsson", RULE_RENJU },  { "soosyrv", RULE_RENJU },
        { "taraguchi", RULE_RENJU },    { "standard", RULE_EXACT }, { "exact", RULE_EXACT },
        { "free", RULE_FREESTYLE },     { "无禁", RULE_FREESTYLE }, { "無禁", RULE_FREESTYLE },
        { "fastgame", RULE_FREESTYLE }, { "自由", RULE_FREESTYLE }, { "有禁", RULE_RENJU },
        { "连珠", RULE_RENJU },         { "連珠", RULE_RENJU },     { "禁手", RULE_RENJU },
        { "标准", RULE_EXACT },
    };
    const int number = text_find_name(numbers, text);

    if (number >= 0) {
        *rule = (enum gomoku_rule)min_int(number, RULE_RENJU);
        return true;
    }
    if (strncasecmp(text, "RIF", 3) == 0 && !isalpha((unsigned char)text[3])) {
        *rule = RULE_RENJU;
        return true;
    }
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (contains(text, words[i].word)) {
            *rule = words[i].rule;
            return true;
        }
    }
    return false;
}

const char *gomoku_rule_text(enum gomoku_rule rule)
{
    static const char *const texts[RULE_COUNT] = { "Freestyle", "Standard", "Renju" };

    return texts[rule];
}
