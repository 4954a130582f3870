#include "ui/gomoku/study/shelf.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "gomoku/format/files.h"
#include "gomoku/format/sgf.h"
#include "store/conf/document.h"

static const struct document_format format = { "sweepstone-study", SHELF_TEXT_VERSION,
                                               N_("not unsaved study") };

void shelf_free(struct shelf *shelf)
{
    for (int i = 0; i < shelf->count; i++)
        study_game_free(&shelf->games[i]);
    free(shelf->games);
    *shelf = (struct shelf){ 0 };
}

void shelf_clear(struct shelf *shelf)
{
    int kept = 0;

    for (int i = 0; i < shelf->count; i++) {
        if (study_game_unsaved(&shelf->games[i]))
            shelf->games[kept++] = shelf->games[i];
        else
            study_game_free(&shelf->games[i]);
    }
    shelf->count = kept;
    shelf->current = 0;
}

static void set_path(struct study_game *game, const char *path)
{
    char *real = realpath(path, NULL);

    free(game->path);
    game->path = real ? real : memory_string(path);
}

struct study_game *shelf_add(struct shelf *shelf, struct gomoku_record *record, const char *path)
{
    shelf->games =
        memory_grow(shelf->games, &shelf->capacity, shelf->count + 1, sizeof *shelf->games);
    shelf->current = shelf->count++;

    struct study_game *game = &shelf->games[shelf->current];
    *game = (struct study_game){ .record = *record, .path = path ? memory_string(path) : NULL };
    *record = (struct gomoku_record){ 0 };
    return game;
}

void shelf_remove(struct shelf *shelf, int index)
{
    study_game_free(&shelf->games[index]);
    shelf->count--;
    memmove(shelf->games + index, shelf->games + index + 1,
            (size_t)(shelf->count - index) * sizeof *shelf->games);
    shelf->current = clamp_int(shelf->current - (index < shelf->current), 0, shelf->count - 1);
}

int shelf_count_unsaved(const struct shelf *shelf)
{
    int count = 0;

    for (int i = 0; i < shelf->count; i++)
        count += study_game_unsaved(&shelf->games[i]);
    return count;
}

struct shelf shelf_copy_unsaved(const struct shelf *shelf)
{
    struct shelf copy = { 0 };
    int current = 0;

    for (int i = 0; i < shelf->count; i++) {
        const struct study_game *game = &shelf->games[i];

        if (!study_game_unsaved(game))
            continue;

        struct gomoku_record record = gomoku_record_copy(&game->record);
        shelf_add(&copy, &record, game->path)->node = game->node;
        if (i <= shelf->current)
            current = copy.current;
    }
    copy.current = current;
    return copy;
}

/* A file names a node by its place in a walk of the tree, since reading changes the indices. */
static int place_of(const struct gomoku_record *record, int node)
{
    int place = 0;

    for (int at = TREE_ROOT; at != node; at = tree_next(record, at))
        place++;
    return place;
}

static int node_at(const struct gomoku_record *record, int place)
{
    int node = TREE_ROOT;

    while (place-- > 0 && tree_next(record, node) != TREE_NONE)
        node = tree_next(record, node);
    return node;
}

void shelf_write(const struct shelf *shelf, struct buffer *out)
{
    buffer_printf(out, "%s = %d\n", format.key, format.version);
    for (int i = 0; i < shelf->count; i++) {
        const struct study_game *game = &shelf->games[i];

        buffer_add_text(out, "game = {");
        keyval_add_quoted(out, game->path ? game->path : "");
        buffer_printf(out, ", %d, %d}\n", game->record.number, place_of(&game->record, game->node));
    }
    buffer_printf(out, "current = %d\n\n", shelf->current + 1);
    for (int i = 0; i < shelf->count; i++)
        sgf_write(&shelf->games[i].record, out);
}

/* Adds a game without a tree for each `game` line. Its `node` is a place in the walk. */
static bool read_entries(struct document *document, struct shelf *shelf)
{
    int64_t number = 0, place = 0, current = 0;

    while (document_next(document) && document_is(document, "game")) {
        if (!document_values(document, "game", 3) ||
            !document_int(document, 1, NC_("value in a file", "game's number"), 0, INT_MAX,
                          &number) ||
            !document_int(document, 2, NC_("value in a file", "position"), 0, INT_MAX, &place))
            return false;

        const char *path = document->entry->values[0];
        struct gomoku_record record = { .number = (int)number };
        shelf_add(shelf, &record, *path ? path : NULL)->node = (int)place;
    }
    if (!document->entry || document->entry->problem || !document_values(document, "current", 1) ||
        !document_int(document, 0, NC_("value in a file", "current game"), 1, shelf->count,
                      &current))
        return false;
    shelf->current = (int)current - 1;
    return true;
}

static bool read_trees(const char *text, const char *name, struct shelf *shelf, struct error *error)
{
    struct gomoku_games games = { 0 };
    struct error reason; /* a reading that succeeds may leave one too */

    if (!gomoku_games_parse(text, name, RULE_FREESTYLE, &games, &reason))
        return error_set(error, "%s", reason.text);

    const bool whole = games.count == shelf->count;
    for (int i = 0; i < games.count && whole; i++) {
        struct study_game *game = &shelf->games[i];

        games.records[i].number = game->record.number;
        game->record = games.records[i];
        game->node = node_at(&game->record, game->node);
        game->saved_at = STUDY_NEVER_SAVED;
        games.records[i] = (struct gomoku_record){ 0 };
    }
    gomoku_games_free(&games);
    return whole || error_at(error, name, 0, _("the games do not match their list"));
}

bool shelf_read(const char *text, const char *name, struct shelf *shelf, struct error *error)
{
    struct document document;
    const bool listed = document_open(&document, text, &format) && read_entries(&document, shelf);
    const char *trees = listed ? text + document.entry->end : NULL;

    if (document_close(&document, listed, name, error) && read_trees(trees, name, shelf, error))
        return true;
    shelf_free(shelf);
    return false;
}

static bool save_among(const struct gomoku_games *games, const struct gomoku_record *record,
                       const char *path, struct error *error)
{
    struct gomoku_record *place = gomoku_games_pick(games, record->number, path, error);

    if (!place)
        return false;
    if (games->warnings.count > 0 || games->count < games->total)
        return error_at(error, path, 0,
                        _("what could not be read of it would be lost; use another name"));
    gomoku_record_free(place);
    *place = gomoku_record_copy(record);
    return gomoku_games_save(games, path, NULL, error);
}

static bool came_from(const struct study_game *game, const char *path)
{
    char *real = realpath(path, NULL);
    const bool same = real && game->path && strcmp(real, game->path) == 0;

    free(real);
    return same;
}

bool shelf_save(struct study_game *game, const char *path, struct gomoku_warnings *warnings,
                struct error *error)
{
    struct gomoku_games games = { 0 };
    const bool among = came_from(game, path) &&
                       gomoku_games_load(path, game->record.start.rule, &games, NULL) &&
                       games.total > 1;
    const bool saved = among ? save_among(&games, &game->record, path, error)
                             : gomoku_record_save(&game->record, path, warnings, error);

    gomoku_games_free(&games);
    if (saved && warnings->count == 0) {
        game->saved_at = game->edit_count;
        game->record.number = among ? game->record.number : 1;
        set_path(game, path);
    }
    return saved;
}
