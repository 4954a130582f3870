/*
 * The lines in records.conf:
 *
 *     gomoku-win = {STRENGTH, MOVES, RULE, MILLISECONDS, DATE, 'NAME'}
 *     gomoku-tally = {STRENGTH, WINS, LOSSES, DRAWS}
 *     gomoku-ladder = {BEATEN, RUNG}
 *     gomoku-setup-wins = COUNT
 *     gomoku-solved = {NUMBER, ...}
 *
 * A game never writes the totals that it knows. It adds what it has gained to the totals that it
 * finds under the file's lock, so games that run at once lose nothing of each other's.
 */
#include "gomoku/records.h"

#include <string.h>

enum { COUNT_MAX = 999999999 }; /* so that two counts can be added in an int */
enum { WIN_STRENGTH, WIN_MOVES, WIN_RULE, WIN_ROW };
enum { TALLY_STRENGTH, TALLY_WINS, TALLY_LOSSES, TALLY_DRAWS, TALLY_VALUES };
enum { LADDER_BEATEN, LADDER_RUNG, LADDER_VALUES };

/* The records as they are to be, built while the file is read. */
struct merge {
    struct gomoku_records fresh;
    const struct gomoku_records *known; /* whose unsaved part is to be added */
    const struct top_ten_row *win;      /* to be added at `strength`, or NULL */
    int strength;
    int place; /* that `win` took */
};

static void add_count(int *count, int more)
{
    *count = min_int(*count + more, COUNT_MAX);
}

static void add_progress(struct gomoku_progress *total, const struct gomoku_progress *gain)
{
    for (int i = 0; i < GOMOKU_STRENGTHS; i++) {
        add_count(&total->tallies[i].wins, gain->tallies[i].wins);
        add_count(&total->tallies[i].losses, gain->tallies[i].losses);
        add_count(&total->tallies[i].draws, gain->tallies[i].draws);
    }
    total->beaten = max_int(total->beaten, gain->beaten);
    if (gain->rung > 0)
        total->rung = gain->rung;
    add_count(&total->setup_wins, gain->setup_wins);
    for (int number = 1; number <= GOMOKU_ENDGAME_MAX; number++)
        total->solved[number] |= gain->solved[number];
}

static void add_unsaved(struct merge *merge, bool still_unsaved)
{
    for (int i = 0; i < GOMOKU_STRENGTHS; i++)
        top_ten_add_unsaved(&merge->fresh.top_tens[i], &merge->known->top_tens[i], still_unsaved);
    add_progress(&merge->fresh.progress, &merge->known->unsaved);
    if (still_unsaved)
        merge->fresh.unsaved = merge->known->unsaved;
}

static bool read_number(const struct keyval_entry *entry, int index, int low, int high, int *number)
{
    int64_t value = 0;

    if (!text_to_int64(entry->values[index], &value) || value < low || value > high)
        return false;
    *number = (int)value;
    return true;
}

static bool read_win(const struct keyval_entry *entry, struct gomoku_records *found)
{
    struct top_ten_row row;
    int strength = 0;

    if (entry->count != WIN_ROW + TOP_TEN_VALUES || !top_ten_parse(entry->values + WIN_ROW, &row) ||
        !read_number(entry, WIN_STRENGTH, 1, GOMOKU_STRENGTHS, &strength) ||
        !read_number(entry, WIN_MOVES, 1, GOMOKU_POINTS_MAX, &row.moves))
        return false;
    row.rule = text_find_name(gomoku_rule_names, entry->values[WIN_RULE]);
    if (row.rule >= 0)
        top_ten_insert(&found->top_tens[strength - 1], &row);
    return row.rule >= 0;
}

static bool read_tally(const struct keyval_entry *entry, struct gomoku_progress *gain)
{
    int strength = 0;

    if (entry->count != TALLY_VALUES ||
        !read_number(entry, TALLY_STRENGTH, 1, GOMOKU_STRENGTHS, &strength))
        return false;

    struct gomoku_tally *tally = &gain->tallies[strength - 1];
    return read_number(entry, TALLY_WINS, 0, COUNT_MAX, &tally->wins) &&
           read_number(entry, TALLY_LOSSES, 0, COUNT_MAX, &tally->losses) &&
           read_number(entry, TALLY_DRAWS, 0, COUNT_MAX, &tally->draws);
}

static bool read_ladder(const struct keyval_entry *entry, struct gomoku_progress *gain)
{
    return entry->count == LADDER_VALUES &&
           read_number(entry, LADDER_BEATEN, 0, GOMOKU_HANDICAP_MAX, &gain->beaten) &&
           read_number(entry, LADDER_RUNG, 1, GOMOKU_HANDICAP_MAX, &gain->rung);
}

static bool read_setup_wins(const struct keyval_entry *entry, struct gomoku_progress *gain)
{
    return entry->count == 1 && read_number(entry, 0, 0, COUNT_MAX, &gain->setup_wins);
}

static bool read_solved(const struct keyval_entry *entry, struct gomoku_progress *gain)
{
    for (int i = 0, number = 0; i < entry->count; i++) {
        if (!read_number(entry, i, 1, GOMOKU_ENDGAME_MAX, &number))
            return false;
        gain->solved[number] = true;
    }
    return true;
}

static enum records_file_claim take_record(void *context, const struct keyval_entry *entry)
{
    static const struct {
        const char *key;
        bool (*read)(const struct keyval_entry *entry, struct gomoku_progress *gain);
    } readers[] = {
        { "gomoku-tally", read_tally },
        { "gomoku-ladder", read_ladder },
        { "gomoku-setup-wins", read_setup_wins },
        { "gomoku-solved", read_solved },
    };
    struct merge *merge = context;
    struct gomoku_progress gain = { 0 };

    if (strcmp(entry->key, "gomoku-win") == 0)
        return read_win(entry, &merge->fresh) ? RECORDS_FILE_TAKEN : RECORDS_FILE_BROKEN;
    for (int i = 0; i < COUNT_OF(readers); i++) {
        if (strcmp(entry->key, readers[i].key) != 0)
            continue;
        if (!readers[i].read(entry, &gain))
            return RECORDS_FILE_BROKEN;
        add_progress(&merge->fresh.progress, &gain);
        return RECORDS_FILE_TAKEN;
    }
    return RECORDS_FILE_FOREIGN;
}

static void write_strength(const struct gomoku_records *records, int strength, struct buffer *out)
{
    const struct top_ten *table = &records->top_tens[strength - 1];
    const struct gomoku_tally *tally = &records->progress.tallies[strength - 1];

    for (const struct top_ten_row *row = table->rows; row < table->rows + table->count; row++) {
        buffer_printf(out, "gomoku-win = {%d, %d, %s, ", strength, row->moves,
                      gomoku_rule_names[row->rule]);
        top_ten_add_values(row, out);
        buffer_add_text(out, "}\n");
    }
    if (tally->wins > 0 || tally->losses > 0 || tally->draws > 0)
        buffer_printf(out, "gomoku-tally = {%d, %d, %d, %d}\n", strength, tally->wins,
                      tally->losses, tally->draws);
}

static void write_solved(const struct gomoku_progress *progress, struct buffer *out)
{
    bool any = false;

    for (int number = 1; number <= GOMOKU_ENDGAME_MAX; number++) {
        if (progress->solved[number])
            buffer_printf(out, "%s%d", any ? ", " : "gomoku-solved = {", number);
        any |= progress->solved[number];
    }
    if (any)
        buffer_add_text(out, "}\n");
}

static void give_merged(void *context, struct buffer *out)
{
    struct merge *merge = context;
    const struct gomoku_progress *progress = &merge->fresh.progress;

    add_unsaved(merge, false);
    if (merge->win)
        merge->place = top_ten_insert(&merge->fresh.top_tens[merge->strength - 1], merge->win);
    for (int strength = 1; strength <= GOMOKU_STRENGTHS; strength++)
        write_strength(&merge->fresh, strength, out);
    if (progress->beaten > 0)
        buffer_printf(out, "gomoku-ladder = {%d, %d}\n", progress->beaten,
                      gomoku_records_rung(&merge->fresh));
    if (progress->setup_wins > 0)
        buffer_printf(out, "gomoku-setup-wins = %d\n", progress->setup_wins);
    write_solved(progress, out);
}

bool gomoku_records_load(struct gomoku_records *records, struct error *error)
{
    struct merge merge = { .known = records };
    const enum records_file_result result = records_file_read(
        &(struct records_file_owner){ .take = take_record, .context = &merge }, error);

    if (result != RECORDS_FILE_FAILED) {
        add_unsaved(&merge, true);
        *records = merge.fresh;
    }
    return result == RECORDS_FILE_OK;
}

static enum records_file_result update(struct gomoku_records *records, struct merge *merge,
                                       struct error *error)
{
    merge->known = records;

    const enum records_file_result result =
        records_file_update(&(struct records_file_owner){ take_record, give_merged, merge }, error);
    if (result != RECORDS_FILE_FAILED)
        *records = merge->fresh;
    return result;
}

static bool store_gain(struct gomoku_records *records, const struct gomoku_progress *gain,
                       struct error *error)
{
    add_progress(&records->progress, gain);
    add_progress(&records->unsaved, gain);
    return update(records, &(struct merge){ 0 }, error) == RECORDS_FILE_OK;
}

static bool has_unsaved(const struct gomoku_records *records)
{
    const struct gomoku_progress *unsaved = &records->unsaved;
    bool any = unsaved->beaten || unsaved->rung || unsaved->setup_wins;

    for (int i = 0; i < GOMOKU_STRENGTHS; i++) {
        const struct gomoku_tally *tally = &unsaved->tallies[i];

        any |= tally->wins || tally->losses || tally->draws ||
               top_ten_has_unsaved(&records->top_tens[i]);
    }
    return any;
}

bool gomoku_records_flush(struct gomoku_records *records, struct error *error)
{
    return !has_unsaved(records) || update(records, &(struct merge){ 0 }, error) == RECORDS_FILE_OK;
}

static bool player_won(const struct gomoku_session *session)
{
    return gomoku_winner(session->game.result) == session->terms.player;
}

/* A saved game may come from further up someone else's ladder; it skips no rung of this one. */
static bool within_reach(struct gomoku_records *records, int handicap)
{
    gomoku_records_load(records, NULL);
    return handicap <= records->progress.beaten + 1;
}

bool gomoku_records_count(struct gomoku_records *records, struct gomoku_session *session,
                          struct error *error)
{
    const struct gomoku_terms *terms = &session->terms;
    const enum gomoku_result result = session->game.result;
    const bool won = player_won(session);
    struct gomoku_progress gain = { 0 };

    if (result == RESULT_NONE || (session->counted & 1U << result))
        return true;
    session->counted |= 1U << result;
    if (terms->mode == MODE_COMPUTER) {
        const bool drawn = result == RESULT_DRAW;

        gain.tallies[terms->strength - 1] = (struct gomoku_tally){ won, !won && !drawn, drawn };
    } else if (won && terms->mode == MODE_HANDICAP && within_reach(records, terms->handicap)) {
        gain.beaten = terms->handicap;
        gain.rung = min_int(terms->handicap + 1, GOMOKU_HANDICAP_MAX);
    } else if (won && terms->mode == MODE_SETUP) {
        gain.setup_wins = 1;
        gain.solved[terms->endgame] = terms->endgame > 0;
    } else {
        return true;
    }
    return store_gain(records, &gain, error);
}

static bool is_ranking_win(const struct gomoku_session *session)
{
    return gomoku_session_ranks(session) && player_won(session);
}

/* The clock of a finished game has stopped, so the time of asking does not matter. */
static struct top_ten_row row_of(const struct gomoku_session *session, int64_t date,
                                 const char *name)
{
    struct top_ten_row row = top_ten_row(gomoku_session_time(session, 0), date, name);

    row.moves = gomoku_session_moves(session, session->terms.player);
    row.rule = (int)session->terms.board.rule;
    return row;
}

int gomoku_records_place(const struct gomoku_records *records, const struct gomoku_session *session)
{
    if (!is_ranking_win(session))
        return TOP_TEN_UNPLACED;

    const struct top_ten_row win = row_of(session, 0, "");
    return top_ten_place(&records->top_tens[session->terms.strength - 1], win.moves, win.ms);
}

bool gomoku_records_add(struct gomoku_records *records, const struct gomoku_session *session,
                        int64_t date, const char *name, int *place, struct error *error)
{
    *place = TOP_TEN_UNPLACED;
    if (!is_ranking_win(session))
        return true;

    struct top_ten_row win = row_of(session, date, name);
    struct merge merge = { .win = &win, .strength = session->terms.strength };
    const enum records_file_result result = update(records, &merge, error);

    win.unsaved = result == RECORDS_FILE_FAILED;
    *place =
        win.unsaved ? top_ten_insert(&records->top_tens[merge.strength - 1], &win) : merge.place;
    return result == RECORDS_FILE_OK;
}

int gomoku_records_rung(const struct gomoku_records *records)
{
    const struct gomoku_progress *progress = &records->progress;

    return gomoku_records_ladder_complete(records) ? progress->rung : progress->beaten + 1;
}

bool gomoku_records_ladder_complete(const struct gomoku_records *records)
{
    return records->progress.beaten == GOMOKU_HANDICAP_MAX;
}

bool gomoku_records_choose_rung(struct gomoku_records *records, int rung, struct error *error)
{
    const struct gomoku_progress gain = { .rung = clamp_int(rung, 1, GOMOKU_HANDICAP_MAX) };

    return !gomoku_records_ladder_complete(records) || store_gain(records, &gain, error);
}

int gomoku_records_solved(const struct gomoku_records *records)
{
    int count = 0;

    for (int number = 1; number <= GOMOKU_ENDGAME_MAX; number++)
        count += records->progress.solved[number];
    return count;
}

struct gomoku_title gomoku_title(int solved)
{
    static const struct gomoku_title titles[] = {
        { "Novice", 1 },
        { "9 kyu", 3 },
        { "8 kyu", 5 },
        { "7 kyu", 7 },
        { "6 kyu", 9 },
        { "5 kyu", 12 },
        { "4 kyu", 15 },
        { "3 kyu", 18 },
        { "2 kyu", 21 },
        { "1 kyu", 24 },
        { "1 dan", 28 },
        { "2 dan", 32 },
        { "3 dan", 36 },
        { "4 dan", 40 },
        { "5 dan", 44 },
        { "6 dan", 48 },
        { "7 dan", 52 },
        { "8 dan", 56 },
        { "9 dan", GOMOKU_MASTER_AT },
        { "Master", 0 },
    };
    const struct gomoku_title *title = titles;

    while (title->next_at > 0 && solved >= title->next_at)
        title++;
    return *title;
}
