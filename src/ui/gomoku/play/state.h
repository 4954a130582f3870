/* The state of Gomoku's play screen, which the files of this folder share. */
#ifndef UI_GOMOKU_PLAY_STATE_H
#define UI_GOMOKU_PLAY_STATE_H

#include "ui/gomoku/board/chooser.h"
#include "ui/gomoku/board/goban.h"
#include "ui/gomoku/board/pointer.h"
#include "ui/gomoku/ending.h"
#include "ui/gomoku/players/player.h"
#include "ui/gomoku/thinker.h"

enum { DOT_MS = 300 }; /* the pace of the dots that show thinking, in a game without a clock */

struct gomoku_screen {
    struct screen screen;
    struct gomoku_shared *shared;
    struct gomoku_session *session; /* the one in `shared` */
    struct player *opponent;        /* NULL until a computer has had something to do */
    enum gomoku_player_kind opponent_kind;
    int64_t turn_began;
    struct thinker thinker;
    struct thought advice;  /* the hint for the position on the board, if `hinted` */
    struct message message; /* about the last move; on the status line until the next */
    struct ending ending;
    enum stone brush; /* the colour that setting up places */
    struct goban goban;
    int headline_width;
    struct pointer pointer;
    struct chooser chooser;
};

/* The colour that the keys and the mouse act for: between two people, the one who must act. */
static inline enum stone local_colour(const struct gomoku_session *session)
{
    return gomoku_terms_both_local(&session->terms) ? gomoku_session_actor(session)
                                                    : gomoku_terms_person(&session->terms);
}

/* What the opening asks of the person at this terminal; STAGE_PLAY while it is not their turn. */
static inline enum gomoku_stage local_stage(const struct gomoku_session *session)
{
    return gomoku_session_in_play(session) && !gomoku_session_computer_to_move(session)
               ? gomoku_session_stage(session)
               : STAGE_PLAY;
}

#endif
