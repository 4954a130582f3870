/*
 * The lines in records.conf:
 *
 *     gomoku-win = {STRENGTH, MOVES, RULE, MILLISECONDS, DATE, 'NAME'}
 *     gomoku-tally = {STRENGTH, WINS, LOSSES, DRAWS}
 *     gomoku-ladder = {BEATEN, NEXT HANDICAP}
 *     gomoku-setup-wins = COUNT
 *     gomoku-solved = {NUMBER, ...}
 *
 * Strength 0 has the keys gomoku-v2-win and gomoku-v2-tally. A program that has no such strength
 * keeps lines whose keys it does not know, and would take these for damage under the old keys.
 *
 * A game never writes the totals that it knows. It adds what it has gained to the totals that it
 * finds under the file's lock, so games that run at once lose nothing of each other's.
 */
#include "gomoku/records.h"

#include <string.h>

#include "gomoku/credit.h"

enum { COUNT_MAX = 999999999 }; /* so that two counts can be added in an int */
enum { WIN_STRENGTH, WIN_MOVES, WIN_RULE, WIN_ROW };
enum { TALLY_STRENGTH, TALLY_WINS, TALLY_LOSSES, TALLY_DRAWS, TALLY_VALUES };
enum { LADDER_BEATEN, LADDER_NEXT, LADDER_VALUES };

/* The progress in the file, summed while it is read, and what this game has to add to it. */
struct merge {
    struct gomoku_progress total;
    const struct gomoku_progress *unsaved;
};

static void add_count(int *count, int more)
{
    *count = min_int(*count + more, COUNT_MAX);
}

static void add_progress(struct gomoku_progress *total, const struct gomoku_progress *gain)
{
    for (int i = 0; i < GOMOKU_TOP_TENS; i++) {
        add_count(&total->tallies[i].wins, gain->tallies[i].wins);
        add_count(&total->tallies[i].losses, gain->tallies[i].losses);
        add_count(&total->tallies[i].draws, gain->tallies[i].draws);
    }
    total->beaten = max_int(total->beaten, gain->beaten);
    if (gain->chosen > 0)
        total->chosen = gain->chosen;
    add_count(&total->setup_wins, gain->setup_wins);
    for (int number = 1; number <= GOMOKU_ENDGAME_MAX; number++)
        total->solved[number] |= gain->solved[number];
}

static bool read_number(const struct keyval_entry *entry, int index, int low, int high, int *number)
{
    int64_t value = 0;

    if (!text_to_int64(entry->values[index], &value) || value < low || value > high)
        return false;
    *number = (int)value;
    return true;
}

static bool read_win(const struct keyval_entry *entry, struct top_ten *found)
{
    struct top_ten_row row;
    int strength = 0;

    if (entry->count != WIN_ROW + TOP_TEN_VALUES || !top_ten_parse(entry->values + WIN_ROW, &row) ||
        !read_number(entry, WIN_STRENGTH, 0, GOMOKU_STRENGTHS, &strength) ||
        !read_number(entry, WIN_MOVES, 1, GOMOKU_POINTS_MAX, &row.moves))
        return false;
    row.rule = text_find_name(gomoku_rule_names, entry->values[WIN_RULE]);
    if (row.rule >= 0)
        top_ten_insert(&found[strength], &row);
    return row.rule >= 0;
}

static bool read_tally(const struct keyval_entry *entry, struct gomoku_progress *gain)
{
    int strength = 0;

    if (entry->count != TALLY_VALUES ||
        !read_number(entry, TALLY_STRENGTH, 0, GOMOKU_STRENGTHS, &strength))
        return false;

    struct gomoku_tally *tally = &gain->tallies[strength];
    return read_number(entry, TALLY_WINS, 0, COUNT_MAX, &tally->wins) &&
           read_number(entry, TALLY_LOSSES, 0, COUNT_MAX, &tally->losses) &&
           read_number(entry, TALLY_DRAWS, 0, COUNT_MAX, &tally->draws);
}

static bool read_ladder(const struct keyval_entry *entry, struct gomoku_progress *gain)
{
    return entry->count == LADDER_VALUES &&
           read_number(entry, LADDER_BEATEN, 0, GOMOKU_HANDICAP_MAX, &gain->beaten) &&
           read_number(entry, LADDER_NEXT, 1, GOMOKU_HANDICAP_MAX, &gain->chosen);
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

static enum records_file_claim take_record(void *context, struct top_ten *found,
                                           const struct keyval_entry *entry)
{
    static const struct {
        const char *key;
        bool (*read)(const struct keyval_entry *entry, struct gomoku_progress *gain);
    } readers[] = {
        { "gomoku-tally", read_tally },   { "gomoku-v2-tally", read_tally },
        { "gomoku-ladder", read_ladder }, { "gomoku-setup-wins", read_setup_wins },
        { "gomoku-solved", read_solved },
    };
    struct gomoku_progress gain = { 0 };

    if (strcmp(entry->key, "gomoku-win") == 0 || strcmp(entry->key, "gomoku-v2-win") == 0)
        return read_win(entry, found) ? RECORDS_FILE_TAKEN : RECORDS_FILE_BROKEN;
    for (int i = 0; i < COUNT_OF(readers); i++) {
        if (strcmp(entry->key, readers[i].key) != 0)
            continue;
        if (!readers[i].read(entry, &gain))
            return RECORDS_FILE_BROKEN;
        add_progress(&((struct merge *)context)->total, &gain);
        return RECORDS_FILE_TAKEN;
    }
    return RECORDS_FILE_FOREIGN;
}

static void write_strength(int strength, const struct top_ten *table,
                           const struct gomoku_tally *tally, struct buffer *out)
{
    const char *prefix = strength == 0 ? "gomoku-v2" : "gomoku";

    for (const struct top_ten_row *row = table->rows; row < table->rows + table->count; row++) {
        buffer_printf(out, "%s-win = {%d, %d, %s, ", prefix, strength, row->moves,
                      gomoku_rule_names[row->rule]);
        top_ten_add_values(row, out);
        buffer_add_text(out, "}\n");
    }
    if (tally->wins > 0 || tally->losses > 0 || tally->draws > 0)
        buffer_printf(out, "%s-tally = {%d, %d, %d, %d}\n", prefix, strength, tally->wins,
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

static int next_handicap(const struct gomoku_progress *progress)
{
    return progress->beaten == GOMOKU_HANDICAP_MAX ? progress->chosen : progress->beaten + 1;
}

static void give_merged(void *context, const struct top_ten *tables, struct buffer *out)
{
    struct merge *merge = context;
    struct gomoku_progress *total = &merge->total;

    add_progress(total, merge->unsaved);
    for (int i = 0; i < GOMOKU_TOP_TENS; i++)
        write_strength(i, &tables[i], &total->tallies[i], out);
    if (total->beaten > 0)
        buffer_printf(out, "gomoku-ladder = {%d, %d}\n", total->beaten, next_handicap(total));
    if (total->setup_wins > 0)
        buffer_printf(out, "gomoku-setup-wins = %d\n", total->setup_wins);
    write_solved(total, out);
}

static struct top_ten_owner owner_of(struct gomoku_records *records, struct merge *merge)
{
    *merge = (struct merge){ .unsaved = &records->unsaved };
    return (struct top_ten_owner){ records->top_tens, GOMOKU_TOP_TENS, take_record, give_merged,
                                   merge };
}

bool gomoku_records_load(struct gomoku_records *records, struct error *error)
{
    struct merge merge;
    const struct top_ten_owner owner = owner_of(records, &merge);
    const enum records_file_result result = top_ten_load(&owner, error);

    if (result != RECORDS_FILE_FAILED) {
        records->progress = merge.total;
        add_progress(&records->progress, &records->unsaved);
    }
    return result == RECORDS_FILE_OK;
}

static bool has_progress(const struct gomoku_progress *progress)
{
    bool any = progress->beaten || progress->chosen || progress->setup_wins;

    for (int i = 0; i < GOMOKU_TOP_TENS; i++)
        any |=
            progress->tallies[i].wins || progress->tallies[i].losses || progress->tallies[i].draws;
    return any;
}

enum records_file_result gomoku_records_flush(struct gomoku_records *records, struct error *error)
{
    struct merge merge;
    const struct top_ten_owner owner = owner_of(records, &merge);

    if (!has_progress(&records->unsaved) && !top_ten_needs_store(&owner))
        return RECORDS_FILE_OK;

    const enum records_file_result result = top_ten_store(&owner, error);
    if (result != RECORDS_FILE_FAILED) {
        records->progress = merge.total;
        records->unsaved = (struct gomoku_progress){ 0 };
    }
    return result;
}

int gomoku_records_add(struct gomoku_records *records, const struct gomoku_gain *gain)
{
    add_progress(&records->progress, &gain->progress);
    add_progress(&records->unsaved, &gain->progress);
    if (!gain->ranked)
        return TOP_TEN_UNPLACED;

    struct top_ten *table = &records->top_tens[gain->strength];
    if (gain->change == GAIN_INSERT)
        return top_ten_insert(table, &gain->win);
    if (gain->change == GAIN_RENAME)
        return top_ten_rename(table, &gain->win, gain->name);
    top_ten_withdraw(table, &gain->win);
    return TOP_TEN_UNPLACED;
}

bool gomoku_records_count(const struct gomoku_records *records, struct gomoku_session *session,
                          struct gomoku_gain *gain)
{
    const struct gomoku_terms *terms = &session->terms;
    const enum gomoku_result result = session->game.result;
    const bool won = gomoku_session_player_won(session), drawn = result == RESULT_DRAW;
    const struct gomoku_credit credit = gomoku_credit(session, won     ? OUTCOME_WIN
                                                               : drawn ? OUTCOME_DRAW
                                                                       : OUTCOME_LOSS);
    /* A waiting game may have a higher handicap than these records have reached. */
    const bool reached = terms->handicap <= records->progress.beaten + 1;
    struct gomoku_progress *progress = &gain->progress;

    *gain = (struct gomoku_gain){ 0 };
    if (result == RESULT_NONE || (session->counted & 1U << result))
        return false;
    session->counted |= 1U << result;
    if (credit.tally) {
        progress->tallies[gomoku_terms_strength(terms)] =
            (struct gomoku_tally){ won, !won && !drawn, drawn };
    } else if (credit.handicap && reached) {
        progress->beaten = terms->handicap;
        progress->chosen = min_int(terms->handicap + 1, GOMOKU_HANDICAP_MAX);
    } else if (credit.title) {
        progress->setup_wins = 1;
        progress->solved[terms->endgame] = terms->endgame > 0;
    } else {
        return false;
    }
    return true;
}

struct gomoku_gain gomoku_records_win(const struct gomoku_session *session, int64_t date,
                                      const char *name)
{
    struct gomoku_gain gain = { 0 };

    if (!gomoku_session_player_won(session) || !gomoku_credit(session, OUTCOME_WIN).top_ten)
        return gain;
    gain.ranked = true;
    gain.strength = gomoku_terms_strength(&session->terms);
    gain.win = top_ten_row(gomoku_session_time(session, 0), date, name); /* the clock has stopped */
    gain.win.moves = gomoku_session_moves(session, gomoku_winner(session->game.result));
    gain.win.rule = (int)session->terms.board.rule;
    gain.win.unsaved = true;
    return gain;
}

int gomoku_records_handicap(const struct gomoku_records *records)
{
    return next_handicap(&records->progress);
}

bool gomoku_records_challenge_complete(const struct gomoku_records *records)
{
    return records->progress.beaten == GOMOKU_HANDICAP_MAX;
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
    static const int next_at[] = {
        1, 3, 5, 7, 9, 12, 15, 18, 21, 24, 28, 32, 36, 40, 44, 48, 52, 56, GOMOKU_MASTER_AT, 0
    };
    int rank = 0;

    while (next_at[rank] > 0 && solved >= next_at[rank])
        rank++;
    return (struct gomoku_title){ rank, next_at[rank] };
}
