/* The words of a command that is to be started without a shell. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

/* Start from { 0 }. Once it has a word, the list ends in NULL. */
struct words {
    char **list;
    int count, capacity;
};

void words_add(struct words *words, const char *word);

/* Adds the words of `text`. Blanks part them, except between quotes; nothing else is special. */
void words_split(struct words *words, const char *text);

void words_free(struct words *words);

#endif
