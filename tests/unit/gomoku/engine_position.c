/* The incremental position and its move lists, against plain references on random boards. */
#include "base/rng.h"
#include "base/util.h"
#include "gomoku/engine/moves.h"
#include "support/oracle/duel.h"
#include "support/test.h"

static struct position position, fresh;

static enum stone stone_of(enum side side)
{
    return side == SIDE_BLACK ? STONE_BLACK : STONE_WHITE;
}

static void assert_as_from_scratch(const struct gomoku_board *board)
{
    position_set(&fresh, board, stone_of(position.side));
    assert_int_equal(position.key, fresh.key);
    assert_int_equal(position.empties, gomoku_board_count(board, STONE_NONE));
    assert_false(memcmp(position.threats, fresh.threats, sizeof(fresh.threats)));
    assert_false(memcmp(position.prospects, fresh.prospects, sizeof(fresh.prospects)));
    assert_false(memcmp(position.where, fresh.where, sizeof(fresh.where)));
    assert_false(memcmp(position.lines, fresh.lines, sizeof(fresh.lines)));
    assert_false(memcmp(position.crossings, fresh.crossings, sizeof(fresh.crossings)));
    assert_false(memcmp(position.board.stones, fresh.board.stones, sizeof(fresh.board.stones)));
}

static void play_and_undo_match_a_recomputation(void **state)
{
    static const int sizes[] = { GOMOKU_SIZE_MIN, 8, 15, 19, GOMOKU_SIZE_MAX };
    struct rng rng = rng_seeded(1);
    struct gomoku_board board;
    struct move_list list;

    (void)state;
    for (int i = 0; i < COUNT_OF(sizes) * RULE_COUNT; i++) {
        gomoku_board_init(&board, sizes[i / RULE_COUNT], i % RULE_COUNT);
        position_set(&position, &board, i % 2 ? STONE_WHITE : STONE_BLACK);
        while (!moves_none(&position)) {
            if (position.ply && rng_below(&rng, 4) == 0) {
                position_undo(&position);
                gomoku_board_set(&board, cell_point(position.marks[position.ply].cell), STONE_NONE);
            } else {
                moves_all(&position, &list);

                int cell = list.cells[rng_below(&rng, list.count)];

                gomoku_board_set(&board, cell_point(cell), stone_of(position.side));
                position_play(&position, cell);
            }
            assert_as_from_scratch(&board);
        }
    }
}

static void lines_have_their_usual_shapes(void **state)
{
    static const struct {
        const char *row; /* from the edge; the stone goes on the star */
        enum shape shape;
    } cases[] = {
        { "XX*XX", SHAPE_FIVE },         { "XXX*XX", SHAPE_FIVE },
        { ".XXX*.", SHAPE_OPEN_FOUR },   { "X.X*X.X", SHAPE_OPEN_FOUR },
        { "XXX*.", SHAPE_FOUR },         { ".XX.X*.", SHAPE_FOUR },
        { "..XX*..", SHAPE_WIDE_THREE }, { ".X.X*.", SHAPE_OPEN_THREE },
        { "O.XX*..", SHAPE_OPEN_THREE }, { "O.XX*.O", SHAPE_THREE },
        { "X.X.*", SHAPE_THREE },        { "...X*...", SHAPE_WIDE_TWO },
        { ".X..*.", SHAPE_OPEN_TWO },    { "OX*...", SHAPE_TWO },
        { "....*....", SHAPE_OPEN_ONE }, { "OXXX*O", SHAPE_DEAD },
    };
    struct gomoku_board board;

    (void)state;
    for (int i = 0; i < COUNT_OF(cases) * SIDE_COUNT; i++) {
        const char *row = cases[i / SIDE_COUNT].row;
        enum side side = i % SIDE_COUNT;
        int cell = cell_at((struct gomoku_point){ (int)strcspn(row, "*"), 0 });

        gomoku_board_init(&board, 15, RULE_FREESTYLE);
        for (int x = 0; row[x]; x++)
            if (strchr("XO", row[x]))
                board.stones[0][x] = (uint8_t)stone_of(row[x] == 'X' ? side : !side);
        position_set(&position, &board, STONE_BLACK);
        if (shape_in(position.crossings[cell][side], 0) != cases[i / SIDE_COUNT].shape)
            fail_msg("%s is shape %d", row, shape_in(position.crossings[cell][side], 0));
    }
}

/* Sets the position to a small board of any rule, with stones of either colour and no five. */
static struct gomoku_board random_position(struct rng *rng)
{
    struct gomoku_board board;

    gomoku_board_init(&board, 8, rng_below(rng, RULE_COUNT));
    for (int stones = 10 + rng_below(rng, 25); stones > 0; stones--) {
        struct gomoku_point point;

        point.x = rng_below(rng, board.size);
        point.y = rng_below(rng, board.size);
        gomoku_board_set(&board, point, rng_below(rng, 2) ? STONE_BLACK : STONE_WHITE);
        if (duel_five_at(&board, point))
            gomoku_board_set(&board, point, STONE_NONE);
    }
    position_set(&position, &board, rng_below(rng, 2) ? STONE_BLACK : STONE_WHITE);
    return board;
}

static void five_points_are_those_that_make_five(void **state)
{
    struct rng rng = rng_seeded(2);
    struct move_list list;

    (void)state;
    for (int round = 0; round < 500; round++) {
        struct gomoku_board board = random_position(&rng);

        moves_all(&position, &list);
        for (int i = 0; i < list.count; i++) {
            struct gomoku_point point = cell_point(list.cells[i]);

            gomoku_board_set(&board, point, stone_of(position.side));
            assert_int_equal(duel_five_at(&board, point),
                             position_threat(&position, position.side, list.cells[i]) ==
                                 THREAT_FIVE);
            gomoku_board_set(&board, point, STONE_NONE);
        }
    }
}

static bool wins_within(int stones);

/* Whether the move wins against every reply. Of the threats, this trusts only five points. */
static bool move_wins_within(int cell, int stones)
{
    struct move_list replies;

    if (position_threat(&position, position.side, cell) == THREAT_FIVE)
        return true;
    if (stones < 3)
        return false;
    position_play(&position, cell);
    moves_all(&position, &replies);

    bool wins = replies.count > 0 && !position.threats[position.side][THREAT_FIVE];

    for (int i = 0; i < replies.count && wins; i++) {
        position_play(&position, replies.cells[i]);
        wins = wins_within(stones - 2);
        position_undo(&position);
    }
    position_undo(&position);
    return wins;
}

static bool wins_within(int stones)
{
    struct move_list list;

    if (position.threats[position.side][THREAT_FIVE])
        return true;
    if (stones < 3)
        return false;
    moves_all(&position, &list);
    for (int i = 0; i < list.count; i++)
        if (move_wins_within(list.cells[i], stones))
            return true;
    return false;
}

static void settled_wins_hold_and_are_shortest(void **state)
{
    struct rng rng = rng_seeded(3);
    int longest = 0;

    (void)state;
    for (int round = 0; round < 900; round++) {
        int cell = NO_CELL;

        random_position(&rng);

        int stones = moves_settled(&position, &cell);

        if (stones)
            assert_true(moves_allowed(&position, cell));
        if (stones > 0)
            assert_true(move_wins_within(cell, stones));
        if (!position.threats[!position.side][THREAT_FIVE]) /* a forced block is not settled */
            assert_int_equal(wins_within(3), stones == 1 || stones == 3);
        longest += stones == 5;
    }
    assert_true(longest >= 5);
}

static void forced_moves_leave_out_no_defence(void **state)
{
    struct rng rng = rng_seeded(4);
    struct move_list forced, all;
    int cases = 0;

    (void)state;
    while (cases < 150) {
        random_position(&rng);
        if (position.threats[position.side][THREAT_FIVE] || !moves_forced(&position, &forced))
            continue;
        cases++;
        moves_all(&position, &all);
        for (int i = 0, next = 0; i < all.count; i++) {
            if (next < forced.count && forced.cells[next] == all.cells[i]) {
                next++;
                continue;
            }
            position_play(&position, all.cells[i]);
            assert_true(wins_within(3));
            position_undo(&position);
        }
    }
}

static void answers_to_a_four_and_three_leave_out_no_defence(void **state)
{
    struct rng rng = rng_seeded(5);
    struct move_list answers, all;
    int cell;

    (void)state;
    for (int cases = 0; cases < 300;) {
        random_position(&rng);
        if (position.rule == RULE_RENJU || moves_settled(&position, &cell) ||
            moves_forced(&position, &answers) || !moves_against_four_three(&position, &answers))
            continue;
        cases++;
        moves_all(&position, &all);
        for (int i = 0, listed = 0; i < all.count; i++) {
            if (listed < answers.count && answers.cells[listed] == all.cells[i]) {
                listed++;
                continue;
            }
            position_play(&position, all.cells[i]);
            assert_int_equal(moves_settled(&position, &cell), 5);
            position_undo(&position);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_and_undo_match_a_recomputation),
        cmocka_unit_test(lines_have_their_usual_shapes),
        cmocka_unit_test(five_points_are_those_that_make_five),
        cmocka_unit_test(settled_wins_hold_and_are_shortest),
        cmocka_unit_test(forced_moves_leave_out_no_defence),
        cmocka_unit_test(answers_to_a_four_and_three_leave_out_no_defence),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
