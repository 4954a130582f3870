/* `sweepstone records`: both games' top tens, and Gomoku's progress, as plain text. */
#include "gomoku/records.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "mines/stats/records.h"
#include "mines/stats/tally.h"
#include "ui/gomoku/words.h"
#include "ui/mines/words.h"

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
        const struct top_ten *table =
            mines_records_table(records, mines_category_of_level(level, no_guess));

        if (!whole && table->count == 0)
            continue;
        printf(no_guess ? "%s, no-guess\n" : "%s\n", titles[level]);
        print_top_ten(table, GAME_MINES);
        puts(table->count == 0 ? "  No wins yet.\n" : "");
    }
}

/* What follows the classic tables and Gomoku, so that their lines stay where scripts find them. */
struct appendix {
    struct mines_categories categories;
    struct top_ten *tables;    /* for each category that is not classic */
    struct tally_bests *bests; /* for each category */
};

static void list_category(void *categories, struct mines_category category,
                          const struct top_ten_row *win)
{
    (void)win;
    mines_categories_add(categories, category);
}

static void file_win(void *context, struct mines_category category, const struct top_ten_row *win)
{
    struct appendix *appendix = context;
    const int index = mines_categories_find(&appendix->categories, category);

    if (index >= 0)
        top_ten_insert(&appendix->tables[index], win);
}

/* Loading the classic tables has found whatever is wrong with the records. */
static struct appendix appendix_of(const struct history *history)
{
    struct appendix appendix = { 0 };
    struct mines_categories *categories = &appendix.categories;
    struct error known;

    for (enum mines_level level = 0; level < LEVEL_CUSTOM; level++) {
        mines_categories_add(categories, mines_category_of_level(level, false));
        mines_categories_add(categories, mines_category_of_level(level, true));
    }
    for (int i = 0; i < history->count; i++)
        mines_categories_add(categories, mines_category_of_game(&history->games[i]));
    mines_records_each_other(list_category, categories, &known);
    mines_categories_sort(categories);
    appendix.tables = memory_alloc((size_t)categories->count, sizeof *appendix.tables);
    appendix.bests = memory_alloc((size_t)categories->count, sizeof *appendix.bests);
    mines_records_each_other(file_win, &appendix, &known);
    for (int i = 0; i < history->count; i++) {
        const struct history_game *game = &history->games[i];

        tally_bests_add(
            &appendix.bests[mines_categories_find(categories, mines_category_of_game(game))], game);
    }
    return appendix;
}

/* A classic table's rows have been printed already. Prints nothing if there is nothing to add. */
static void print_category(struct mines_category category, const struct top_ten *table,
                           struct tally_bests bests)
{
    const bool classic = mines_category_is_classic(category);
    struct buffer notes = { 0 };

    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].interrupted)
            buffer_printf(&notes, "  Place %d was paused or resumed.\n", i + 1);
    }
    if (bests.speed)
        buffer_printf(&notes, "  Best 3BV/s: %.3f\n", history_speed(bests.speed));
    if (bests.ioe)
        buffer_printf(&notes, "  Best IOE: %.3f\n", history_ioe(bests.ioe));
    if (bests.no_flag)
        buffer_printf(&notes, "  Best without flags: %s s\n", text_seconds(bests.no_flag->ms).text);
    if (notes.length > 0 || (!classic && table->count > 0)) {
        printf("\nMinesweeper, %s\n", mines_words_category(category).text);
        if (!classic)
            print_top_ten(table, GAME_MINES);
        fputs(buffer_text(&notes), stdout);
    }
    buffer_free(&notes);
}

/* A history that cannot be read costs only the bests. */
static void print_appendix(const struct mines_records *records)
{
    struct history history = { 0 };
    struct error error;

    if (!history_load(&history, &error))
        cli_remark(error.text);

    struct appendix appendix = appendix_of(&history);
    for (int i = 0; i < appendix.categories.count; i++) {
        const struct mines_category category = appendix.categories.items[i];

        print_category(category,
                       mines_category_is_classic(category) ? mines_records_table(records, category)
                                                           : &appendix.tables[i],
                       appendix.bests[i]);
    }
    mines_categories_free(&appendix.categories);
    free(appendix.tables);
    free(appendix.bests);
    history_free(&history);
}

static bool was_played(const struct gomoku_records *records, int strength)
{
    const struct gomoku_tally *tally = &records->progress.tallies[strength];

    return records->top_tens[strength].count || tally->wins || tally->losses || tally->draws;
}

static void print_strength(const struct gomoku_records *records, int strength)
{
    const struct gomoku_tally *tally = &records->progress.tallies[strength];

    printf("Gomoku, strength %d: %d won, %d lost, %d drawn\n", strength, tally->wins, tally->losses,
           tally->draws);
    print_top_ten(&records->top_tens[strength], GAME_GOMOKU);
}

/* Strength 0 follows the rest, so that their lines stay where scripts find them. */
static void print_gomoku(const struct gomoku_records *records, bool whole)
{
    const struct gomoku_progress *progress = &records->progress;
    const int solved = gomoku_records_solved(records);

    for (int strength = 1; strength <= GOMOKU_STRENGTHS; strength++) {
        if (whole || was_played(records, strength))
            print_strength(records, strength);
    }
    if (whole || progress->beaten > 0)
        printf("\nHandicap challenge%s\n  Highest handicap beaten: %d\n  Next handicap: %d\n",
               gomoku_records_challenge_complete(records) ? ": complete" : "", progress->beaten,
               gomoku_records_handicap(records));
    if (whole || progress->setup_wins > 0 || solved > 0)
        printf("\nEndgames\n  Wins in set-up mode: %d\n  Endgames solved: %d\n  Title: %s\n",
               progress->setup_wins, solved, gomoku_words_title(solved));
    if (was_played(records, 0)) {
        putchar('\n');
        print_strength(records, 0);
    }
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
    print_appendix(&mines);
    return mines_whole && gomoku_whole ? STATUS_DONE : STATUS_FAILED;
}
