#include "ui/gomoku/start.h"

#include <string.h>

#include "base/language.h"
#include "base/policy.h"
#include "base/rng.h"
#include "gomoku/endgame.h"
#include "ui/gomoku/archiver.h"

static void show_game(struct gomoku_shared *shared, const struct gomoku_session *session)
{
    shared->session = *session;
    gomoku_shared_show(shared, NULL);
    shared->reset(shared->play);
}

static void keep_for_undo(struct gomoku_shared *shared, bool same_game)
{
    shared->previous = (struct gomoku_previous){ .kept = true,
                                                 .same_game = same_game,
                                                 .new_options = shared->new_options,
                                                 .session = shared->session };
    gomoku_session_leave(&shared->previous.session, screen_now(shared->play));
}

/* Tells the previous game what has been counted of it since it was kept. */
static void share_counted(struct gomoku_shared *shared)
{
    if (shared->previous.same_game)
        shared->previous.session.counted |= shared->session.counted;
    shared->previous.same_game = false;
}

/* Counts the loss of the game on the board, if throwing it away is one. Returns whether it is. */
static bool count_abandoned(struct gomoku_shared *shared)
{
    struct gomoku_session ended = shared->session;

    gomoku_session_abandon(&ended, screen_now(shared->play));

    const bool lost = gomoku_scores_count(&shared->scores, &ended);
    shared->session.counted = ended.counted;
    share_counted(shared);
    return lost;
}

/* Keeps the game on the board in the archive, if it was played here and not just opened. */
static void archive(const struct gomoku_shared *shared)
{
    if (shared->touched)
        gomoku_archive_keep(shared->play->app, &shared->session, screen_now(shared->play));
}

/* With `same_start`, `next` has the same starting position: the cursor stays, and only moves go. */
static void replace(struct gomoku_shared *shared, const struct gomoku_session *next,
                    bool same_start)
{
    const struct gomoku_session *old = &shared->session;
    const struct grid grid = shared->play->grid;
    const bool lost = count_abandoned(shared);
    const bool tell =
        gomoku_shared_unfinished(shared) && !shared->play->app->screen->notice.text[0];
    const bool keep = !shared->previous.kept && gomoku_session_begun(old) &&
                      (!same_start || old->step_limit > 0 || old->committed);

    archive(shared);
    if (keep)
        keep_for_undo(shared, false);
    shared->touched = same_start;
    shared->new_options = false;
    show_game(shared, next);
    if (same_start)
        shared->play->grid = grid;
    if (keep && tell)
        screen_notify(shared->play,
                      lost ? _("The last game counts as a loss. Undo (%s) brings it back.")
                           : _("Undo (%s) brings the last game back."),
                      screen_key(shared->play, ACTION_UNDO).text);
}

static void start_on(struct gomoku_shared *shared, struct gomoku_terms terms)
{
    struct gomoku_session next;

    gomoku_session_start(&next, &terms);
    replace(shared, &next, false);
}

bool gomoku_start_has_engine(const struct settings *settings)
{
    return settings->gomoku_engine[strspn(settings->gomoku_engine, " ")] && policy_may_spawn(NULL);
}

/* The challenge keeps its own opponent, and only a game from an empty board has an opening rule. */
static struct gomoku_terms terms_of(const struct settings *settings, enum gomoku_mode mode,
                                    int handicap)
{
    const int size = settings_gomoku_size(settings);
    const enum gomoku_rule rule = (enum gomoku_rule)settings->gomoku_rule;
    const enum gomoku_scatter scatter = (enum gomoku_scatter)settings->gomoku_handicap;
    struct gomoku_terms terms =
        mode == MODE_HANDICAP
            ? gomoku_terms_handicap(size, rule, handicap, scatter, rng_fresh_seed())
            : gomoku_terms_plain(mode, size, rule, settings_gomoku_side(settings),
                                 settings_gomoku_strength(settings));

    terms.clock = settings_gomoku_clock(settings);
    if (mode == MODE_TWO_PLAYER || mode == MODE_COMPUTER)
        terms.opening = (enum gomoku_opening)settings->gomoku_opening;
    if ((mode == MODE_COMPUTER || mode == MODE_SETUP) && gomoku_start_has_engine(settings))
        gomoku_terms_set_engine(&terms, PLAYER_OUTSIDE);
    return terms;
}

void gomoku_start_mode(struct gomoku_shared *shared, enum gomoku_mode mode)
{
    if (mode == MODE_HANDICAP)
        gomoku_scores_load(&shared->scores);
    start_on(shared, terms_of(screen_settings(shared->play), mode,
                              gomoku_records_handicap(&shared->scores.shown)));
}

void gomoku_start_endgame(struct gomoku_shared *shared, int number)
{
    start_on(shared, endgame_terms(number));
}

void gomoku_start_next(struct gomoku_shared *shared)
{
    const struct gomoku_terms *terms = &shared->session.terms;
    const bool won = gomoku_session_player_won(&shared->session);

    if (terms->endgame)
        gomoku_start_endgame(shared, won ? endgame_next(terms->endgame) : terms->endgame);
    else
        gomoku_start_mode(shared, terms->mode);
}

/* Gives a position that is being set up the rule, the opponent and the clock of the settings. */
static void take_options(struct gomoku_session *session, const struct settings *settings)
{
    if (gomoku_session_set_options(session, (enum gomoku_rule)settings->gomoku_rule,
                                   settings_gomoku_strength(settings))) {
        session->terms.clock = settings_gomoku_clock(settings);
        gomoku_terms_set_engine(
            &session->terms, gomoku_start_has_engine(settings) ? PLAYER_OUTSIDE : PLAYER_BUILT_IN);
        gomoku_session_restart(session);
    }
}

/* The starting position of a game in set-up mode, ready to be edited. */
static struct gomoku_session editable(const struct gomoku_shared *shared)
{
    struct gomoku_session next = shared->session;

    gomoku_session_edit(&next);
    if (shared->new_options && !next.terms.endgame)
        take_options(&next, screen_settings(shared->play));
    return next;
}

void gomoku_start_editing(struct gomoku_shared *shared)
{
    const struct gomoku_session next = editable(shared);

    replace(shared, &next, true);
}

void gomoku_start_again(struct gomoku_shared *shared)
{
    const struct gomoku_terms *terms = &shared->session.terms;
    struct gomoku_session next = shared->session;
    struct error error;

    if (terms->endgame) {
        const struct gomoku_terms endgame = endgame_terms(terms->endgame);

        gomoku_session_start(&next, &endgame); /* a file may have named a weaker opponent */
        replace(shared, &next, true);
    } else if (terms->mode == MODE_SETUP) {
        next = editable(shared);
        if (!gomoku_session_fight(&next, &error))
            screen_notify(shared->play, "%s", error.text);
        replace(shared, &next, true);
    } else if (shared->new_options) {
        start_on(shared, terms_of(screen_settings(shared->play), terms->mode, terms->handicap));
    } else {
        gomoku_session_restart(&next);
        replace(shared, &next, true);
    }
}

void gomoku_start_saved(struct gomoku_shared *shared, const struct gomoku_session *session)
{
    struct gomoku_session next = *session;

    if (!endgame_matches(&next.terms))
        next.terms.endgame = 0;
    replace(shared, &next, false);
}

void gomoku_start_from_move(struct gomoku_shared *shared, int count)
{
    archive(shared);
    if (count < shared->session.step_count || shared->session.game.result != RESULT_NONE)
        keep_for_undo(shared, true);
    gomoku_session_rewind(&shared->session, count, screen_now(shared->play));
    shared->touched = true;
    gomoku_shared_show(shared, NULL);
}

void gomoku_start_previous(struct gomoku_shared *shared)
{
    struct gomoku_previous *previous = &shared->previous;

    share_counted(shared);
    previous->kept = false;
    previous->session.helped |= gomoku_session_in_play(&previous->session);
    shared->touched = true;
    shared->new_options = previous->new_options;
    show_game(shared, &previous->session);
}

/* Returns what to tell the player if the options do not all apply at once; else NULL. */
static const char *apply_options(struct gomoku_shared *shared)
{
    const struct settings *settings = screen_settings(shared->play);
    struct gomoku_session *session = &shared->session;
    const bool laid_out = session->terms.mode == MODE_SETUP && gomoku_session_begun(session);

    if (session->terms.endgame)
        return _("Endgames keep their own rule and size. The new options are for other games.");
    if (!gomoku_session_begun(session) && !gomoku_session_can_redo(session)) {
        gomoku_start_mode(shared, session->terms.mode);
        return NULL;
    }
    take_options(session, settings);
    if (laid_out && session->terms.board.size != settings_gomoku_size(settings))
        return _("This position keeps its size. The new size starts with a new game.");
    return session->editing ? NULL : _("The new options start with the next game.");
}

void gomoku_start_with_options(struct gomoku_shared *shared)
{
    const struct app *app = shared->play->app;

    shared->new_options = shared->previous.new_options = true;
    if (app->screen->ops->scope == SCOPE_GOMOKU_MENU)
        return;

    const char *delay = apply_options(shared);
    if (delay && !app->screen->notice.text[0])
        screen_notify(app->screen, "%s", delay);
}
