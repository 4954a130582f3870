#include "base/words.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"

void words_add(struct words *words, const char *word)
{
    words->list = memory_grow(words->list, &words->capacity, words->count + 2, sizeof *words->list);
    words->list[words->count++] = memory_string(word);
    words->list[words->count] = NULL;
}

void words_free(struct words *words)
{
    for (int i = 0; i < words->count; i++)
        free(words->list[i]);
    free(words->list);
}

void words_split(struct words *words, const char *text)
{
    struct buffer word = { 0 };

    while (*(text += strspn(text, " \t"))) {
        for (char quote = '\0'; *text && (quote || !strchr(" \t", *text)); text++) {
            if (*text == quote)
                quote = '\0';
            else if (!quote && strchr("'\"", *text))
                quote = *text;
            else
                buffer_add_char(&word, *text);
        }
        words_add(words, buffer_text(&word));
        buffer_clear(&word);
    }
    buffer_free(&word);
}
