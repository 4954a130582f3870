/* `sweepstone records`: the top tens, as plain text. */
#include "mines/records.h"

#include <ctype.h>
#include <stdio.h>

#include "cli/cli.h"

/* The name comes last, so that the columns line up whatever its width. */
static void print_top_ten(const char *level, const struct mines_top_ten *table)
{
    printf("%c%s\n", toupper((unsigned char)level[0]), level + 1);
    if (table->count == 0)
        puts("  No wins yet.");
    for (int i = 0; i < table->count; i++) {
        const struct mines_record *row = &table->rows[i];
        const struct mines_record_text text = mines_record_text(row);

        printf("  %2d  %8s s  %s  %s\n", i + 1, text.seconds, text.date, row->name);
    }
}

enum cli_status cli_records(const struct cli_request *request, struct settings *settings,
                            struct error *error)
{
    struct mines_records records = { 0 };
    const bool whole = mines_records_load(&records, error);

    (void)request;
    (void)settings;
    for (int level = 0; level < MINES_RANKED_LEVELS; level++) {
        if (!whole && records.levels[level].count == 0)
            continue; /* "No wins yet" might be untrue. */
        print_top_ten(mines_level_names[level], &records.levels[level]);
        if (level + 1 < MINES_RANKED_LEVELS)
            putchar('\n');
    }
    return whole ? STATUS_DONE : STATUS_FAILED;
}
