#include "ui/gomoku/board/letters.h"

#include "gomoku/board.h"

enum { WIDTH = 6, HEIGHT = 10, POINTS_MAX = 12 };

/*
 * A point is a digit for x and a letter for y: a is the top, d the top of a small letter, and k the
 * baseline. Lines join the points of a stroke, and a comma ends it.
 */
static const char *const strokes[GOMOKU_SIZE_MAX] = {
    "1d 4d 6e 6k, 6g 2g 0h 0j 1k 4k 6i,",
    "0a 0k, 0f 2d 4d 6f 6i 4k 2k 0i,",
    "6e 4d 2d 0f 0i 2k 4k 6j,",
    "6a 6k, 6f 4d 2d 0f 0i 2k 4k 6i,",
    "0g 6g 6f 4d 2d 0f 0i 2k 5k,",
    "6a 4a 3b 3k, 1d 6d,",
    "6d 6l 4n 1n, 6f 4d 2d 0f 0i 2k 4k 6i,",
    "0a 0k, 0f 2d 5d 6e 6k,",
    "1d 3d 3k, 1k 5k, 3a 3a,",
    "1d 4d 4m 3n 1n, 4a 4a,",
    "1a 1k, 6d 1h, 3g 6k,",
    "1a 3a 3j 4k 6k,",
    "0d 0k, 0e 1d 2d 3e 3k, 3e 4d 5d 6e 6k,",
    "0d 0k, 0f 2d 5d 6e 6k,",
    "2d 4d 6f 6i 4k 2k 0i 0f 2d,",
    "0d 0n, 0f 2d 4d 6f 6i 4k 2k 0i,",
    "6d 6n, 6f 4d 2d 0f 0i 2k 4k 6i,",
    "1d 1k, 1f 3d 5d 6e,",
    "5d 2d 0e 0f 1g 5h 6i 6j 4k 0k,",
    "2b 2j 3k 6k, 0d 6d,",
    "0d 0j 1k 4k 6i, 6d 6k,",
    "0d 3k 6d,",
};

void letters_write(struct image *image, char letter, struct vertex centre, double height,
                   double thickness, struct brush brush)
{
    const double scale = (height - thickness) / HEIGHT;
    struct vertex points[POINTS_MAX];
    int count = 0;

    for (const char *at = strokes[letter - 'a']; *at; at++) {
        if (*at == ',') {
            image_stroke(image, points, count, thickness, brush);
            count = 0;
        } else if (*at >= 'a') {
            points[count++] = (struct vertex){ centre.x + (at[-1] - '0' - WIDTH / 2.0) * scale,
                                               centre.y + (*at - 'a' - HEIGHT / 2.0) * scale };
        }
    }
}
