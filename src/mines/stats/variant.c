#include "mines/stats/variant.h"

#include <string.h>
#include <strings.h>

enum { WORD_FOUR_WAY = LOGIC_HARD + 1, WORD_FLAGS_WIN, WORD_MERCY, WORD_COUNT };

static const char *const words[WORD_COUNT] = { "any",      "easy",      "medium", "hard",
                                               "four-way", "flags-win", "mercy" };

const char *mines_variant_logic_name(struct mines_variant variant)
{
    return words[variant.logic];
}

void mines_variant_write(struct mines_variant variant, const char *separator, struct buffer *out)
{
    bool said[WORD_COUNT] = { [WORD_FOUR_WAY] = variant.four_way,
                              [WORD_FLAGS_WIN] = variant.flags_win,
                              [WORD_MERCY] = variant.mercy };

    said[variant.logic] = true;
    for (int word = LOGIC_EASY; word < WORD_COUNT; word++) {
        if (said[word])
            buffer_printf(out, "%s%s", separator, words[word]);
    }
}

bool mines_variant_read(struct mines_variant *variant, const char *word, size_t length)
{
    for (int i = LOGIC_EASY; i < WORD_COUNT; i++) {
        if (strlen(words[i]) != length || strncasecmp(word, words[i], length) != 0)
            continue;
        if (i <= LOGIC_HARD)
            variant->logic = (enum mines_logic)i;
        variant->four_way |= i == WORD_FOUR_WAY;
        variant->flags_win |= i == WORD_FLAGS_WIN;
        variant->mercy |= i == WORD_MERCY;
        return true;
    }
    return false;
}
