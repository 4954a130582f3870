#include "tui/input/answers.h"

#include <stdio.h>
#include <string.h>

#include "tui/input/sequence.h"

void answers_read(struct answers *answers, const unsigned char *bytes, int length)
{
    char text[SEQUENCE_MAX + 1];
    const unsigned char final = bytes[length - 1];
    int height, width, colours;
    unsigned red, green, blue;

    snprintf(text, sizeof text, "%.*s", length, (const char *)bytes);
    if (strncmp(text, "\033[?", 3) == 0 && final == 'c') {
        answers->sixel = strstr(text, ";4;") || strstr(text, ";4c");
        answers->answering = true;
        answers->rounds_open -= answers->rounds_open > 0;
    } else if (strcmp(text, "\033_Gi=31;OK\033\\") == 0) {
        answers->kitty = true;
    } else if (final == 'S' && sscanf(text, "\033[?1;0;%6d", &colours) == 1) {
        answers->sixel_colours = colours;
    } else if (final == 't' && sscanf(text, "\033[6;%4d;%4d", &height, &width) == 2) {
        answers->cell_width = width;
        answers->cell_height = height;
    } else if (sscanf(text, "\033]11;rgb:%2x%*2x/%2x%*2x/%2x", &red, &green, &blue) == 3) {
        answers->ground = (red & 0xff) << 16 | (green & 0xff) << 8 | (blue & 0xff);
    }
}
