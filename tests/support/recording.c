#include "support/recording.h"

#include "support/test.h"

int64_t recording_play(struct mines_session *session, struct rng *rng, int moves, int64_t now)
{
    const struct mines_game *game = &session->game;

    for (int i = 0; i < moves && !mines_game_over(game); i++) {
        const int cell = rng_below(rng, mines_size_cells(game->size));
        enum mines_move_kind kind = game->position.field.mine[cell] ? MOVE_MARK : MOVE_OPEN;

        if (mines_game_is_open(game, cell) || rng_below(rng, 12) == 0)
            kind = (enum mines_move_kind)rng_below(rng, MOVE_CHORD + 1);
        if (rng_below(rng, 10) == 0)
            mines_session_set_marks(session, !game->rules.marks);
        now += rng_below(rng, 700);
        mines_session_play(session, (struct mines_move){ kind, cell }, now);
    }
    return now;
}

void recording_assert_same(const struct mines_session *a, const struct mines_session *b)
{
    const size_t cells = (size_t)mines_size_cells(a->game.size);

    assert_memory_equal(&a->game.size, &b->game.size, sizeof a->game.size);
    assert_memory_equal(a->start.field.mine, b->start.field.mine, cells);
    assert_memory_equal(a->start.cover, b->start.cover, cells);
    assert_memory_equal(a->game.position.cover, b->game.position.cover, cells);
    assert_int_equal(a->game.state, b->game.state);
    assert_int_equal(a->watch.banked, b->watch.banked);
    assert_int_equal(a->step_count, b->step_count);
    for (int i = 0; i < a->step_count; i++) {
        assert_int_equal(a->steps[i].time, b->steps[i].time);
        assert_int_equal(a->steps[i].move.kind, b->steps[i].move.kind);
        assert_int_equal(a->steps[i].move.cell, b->steps[i].move.cell);
        assert_int_equal(a->steps[i].outcome, b->steps[i].outcome);
        assert_int_equal(a->steps[i].marks, b->steps[i].marks);
    }
}
