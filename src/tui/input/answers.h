/* What the terminal has said of itself, in answer to questions. An answer is never a key. */
#ifndef TUI_INPUT_ANSWERS_H
#define TUI_INPUT_ANSWERS_H

#include <stdbool.h>
#include <stdint.h>

#define ASK_KITTY "\033_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\033\\"
#define ASK_SIXEL_COLOURS "\033[?1;1;0S"
#define ASK_CELL_SIZE "\033[16t"
#define ASK_GROUND "\033]11;?\033\\"

/* Every terminal answers this, and in order, so its answer closes a round of questions. */
#define ASK_ATTRIBUTES "\033[c"

/* Start from { 0 }. */
struct answers {
    int rounds_open; /* the asker counts them up, and each answer to ASK_ATTRIBUTES down */
    bool answering;  /* a round has been closed */
    bool sixel, kitty;
    int sixel_colours;           /* 0 if unknown */
    int cell_width, cell_height; /* in pixels; 0 if unknown */
    uint32_t ground;             /* 0xRRGGBB; black if unknown */
};

/* Takes note of one whole escape sequence, if it is an answer. */
void answers_read(struct answers *answers, const unsigned char *bytes, int length);

#endif
