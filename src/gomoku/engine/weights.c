/*
 * A point is worth the sum of its shapes, and more for each pair of them, because games are won
 * where lines cross. The search reads fours and open threes out, so they weigh little in the value.
 */
#include "gomoku/engine/weights.h"

#include "base/util.h"

static const struct {
    int value;
    int order;
    int pairing; /* two shapes on one point add the product of these */
} weights[SHAPE_COUNT] = {
    [SHAPE_OPEN_ONE] = { 0, 1, 0 },     [SHAPE_TWO] = { 1, 2, 0 },
    [SHAPE_OPEN_TWO] = { 3, 7, 2 },     [SHAPE_WIDE_TWO] = { 5, 10, 2 },
    [SHAPE_THREE] = { 5, 9, 2 },        [SHAPE_OPEN_THREE] = { 14, 20, 6 },
    [SHAPE_WIDE_THREE] = { 20, 27, 6 }, [SHAPE_FOUR] = { 14, 21, 7 },
    [SHAPE_OPEN_FOUR] = { 30, 150, 7 }, [SHAPE_FIVE] = { 30, 0, 0 },
};

struct worth weights_worth(const enum shape shapes[DIRECTIONS], enum threat threat)
{
    int value = 0;
    int order = 0;
    int pairs = 0;
    int earlier = 0;

    for (int i = 0; i < DIRECTIONS; i++) {
        value += weights[shapes[i]].value;
        order += weights[shapes[i]].order;
        pairs += weights[shapes[i]].pairing * earlier;
        earlier += weights[shapes[i]].pairing;
    }
    return (struct worth){
        .value = (int16_t)(value + pairs),
        .order =
            (uint8_t)(threat == THREAT_FIVE ? UINT8_MAX : min_int(order + pairs, UINT8_MAX - 1)),
        .threat = (uint8_t)threat,
    };
}
