#include "support/stones.h"

#include <stdio.h>

#include "support/test.h"

struct gomoku_session stones_session(enum gomoku_mode mode, enum stone player)
{
    const struct gomoku_terms terms =
        mode == MODE_HANDICAP ? gomoku_terms_handicap(19, RULE_FREESTYLE, 1, SCATTER_STARS, 0)
                              : gomoku_terms_plain(mode, 19, RULE_FREESTYLE, player, 2);
    struct gomoku_session session;

    gomoku_session_start(&session, &terms);
    return session;
}

struct gomoku_point stones_point(const struct gomoku_board *board, const char *name)
{
    struct gomoku_point point = { 0 };

    assert_true(gomoku_point_parse(board, name, &point));
    return point;
}

static bool next_point(const struct gomoku_session *session, const char **names,
                       struct gomoku_point *point)
{
    struct gomoku_name name;
    int length = 0;

    if (sscanf(*names, "%3s%n", name.text, &length) != 1)
        return false;
    *names += length;
    *point = stones_point(&session->game.board, name.text);
    return true;
}

void stones_put(struct gomoku_session *session, enum stone stone, const char *names)
{
    for (struct gomoku_point point; next_point(session, &names, &point);)
        assert_true(gomoku_session_put(session, point, stone));
}

void stones_play(struct gomoku_session *session, const char *names, int64_t now)
{
    for (struct gomoku_point point; next_point(session, &names, &point); now += 1000)
        assert_int_equal(gomoku_session_play(session, point, now), RULING_LEGAL);
}

enum stone stones_drawn_pattern(struct gomoku_point point)
{
    return (point.x / 2 + point.y) % 2 ? STONE_WHITE : STONE_BLACK;
}
