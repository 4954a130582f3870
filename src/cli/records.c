/* `sweepstone records`: both games' top tens, and Gomoku's progress, as plain text. */
#include "gomoku/records.h"

#include <stdio.h>

#include "cli/cli.h"
#include "mines/stats/records.h"
#include "ui/gomoku/words.h"

/* The name comes last, so that the columns line up whatever its width. */
static void print_top_ten(const struct top_ten *table, enum app_game game)
{
    for (int i = 0; i < table->count; i++) {
        const struct top_ten_row *row = &table->rows[i];
        const struct top_ten_text text = top_ten_text(row);

        printf("  %2d", i + 1);
        if (game == GAME_GOMOKU)
            printf("  %3d moves  %-9s", row->moves, gomoku_words_rules[row->rule]);
        printf("  %8s s  %s  %s\n", text.seconds, text.date, row->name);
    }
}

/* Unless the file was read `whole`, what is empty is left out: "No wins yet" might be untrue. */
static void print_mines(const struct mines_records *records, bool no_guess, bool whole)
{
    static const char *const titles[LEVEL_CUSTOM] = { "Beginner", "Intermediate", "Expert" };

    for (enum mines_level level = 0; level < LEVEL_CUSTOM; level++) {
        const struct top_ten *table = mines_records_table(records, level, no_guess);

        if (!whole && table->count == 0)
            continue;
        printf(no_guess ? "%s, no-guess\n" : "%s\n", titles[level]);
        print_top_ten(table, GAME_MINES);
        puts(table->count == 0 ? "  No wins yet.\n" : "");
    }
}

static void print_gomoku(const struct gomoku_records *records, bool whole)
{
    const struct gomoku_progress *progress = &records->progress;
    const int solved = gomoku_records_solved(records);

    for (int i = 0; i < GOMOKU_STRENGTHS; i++) {
        const struct gomoku_tally *tally = &progress->tallies[i];

        if (!whole && !records->top_tens[i].count && !tally->wins && !tally->losses &&
            !tally->draws)
            continue;
        printf("Gomoku, strength %d: %d won, %d lost, %d drawn\n", i + 1, tally->wins,
               tally->losses, tally->draws);
        print_top_ten(&records->top_tens[i], GAME_GOMOKU);
    }
    if (whole || progress->beaten > 0)
        printf("\nHandicap challenge%s\n  Highest handicap beaten: %d\n  Next handicap: %d\n",
               gomoku_records_challenge_complete(records) ? ": complete" : "", progress->beaten,
               gomoku_records_handicap(records));
    if (whole || progress->setup_wins > 0 || solved > 0)
        printf("\nEndgames\n  Wins in set-up mode: %d\n  Endgames solved: %d\n  Title: %s\n",
               progress->setup_wins, solved, gomoku_words_title(solved));
}

enum cli_status cli_records(const struct cli_request *request, struct settings *settings,
                            struct error *error)
{
    struct mines_records mines = { 0 };
    struct gomoku_records gomoku = { 0 };
    const bool gomoku_whole = gomoku_records_load(&gomoku, error);
    const bool mines_whole = mines_records_load(&mines, error);

    (void)request;
    (void)settings;
    print_mines(&mines, false, mines_whole);
    print_mines(&mines, true, mines_whole);
    print_gomoku(&gomoku, gomoku_whole);
    return mines_whole && gomoku_whole ? STATUS_DONE : STATUS_FAILED;
}
