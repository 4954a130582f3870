/* SGF files. The first byte picks the usual rule. */
#include "support/fixture/game_text.h"
#include "support/fuzz.h"

void fuzz_sow(void)
{
    FUZZ_SEED(0, "(;FF[4]GM[4]SZ[15]RU[Renju]PB[A]PW[B\\]]DT[2026.12.25 16:23]RE[W+R]EV[x]"
                 ";B[hh]C[a\\\nb]LB[aa:A]LB[bb:B](;W[ig];B[](;W[tt])(;W[hh]))(;W[aa]5A[gg]);)---");
    FUZZ_SEED(1,
              "(;CA[GBK]SZ[5:5]AB[aa:da]AW[ab:db]PL[W]C[\x81]];W[eb];AE[aa:eb];B[cc])(;GN[RIF])");
    FUZZ_SEED(0, "(;CA[gb2312]PB[黑]C[\xba\xda\\];B\\[hh]\033[1;31m;B[hh]\033(B\033[m)");
    FUZZ_SEED(2, "(;ASSUMED[RU]QPR[hh,hg,jf]QSLW[ig];B[aa];W[ac];B[ba];W[cc];B[ca];W[ec];B[ea]"
                 ";W[gc];B[fa];W[ic];B[da])");
}

static void check_comments(const struct gomoku_record *record)
{
    struct buffer line = { 0 };

    for (int node = 0; node < record->node_count; node++) {
        buffer_clear(&line);
        for (const char *at = tree_comment(record, node); *at; at++)
            buffer_add_char(&line, *at == '\n' ? ' ' : *at);
        fuzz_assert_printable(buffer_text(&line));
    }
    buffer_free(&line);
}

/* A format may refuse the game, but never its own text, which Save reads back. */
static void check_saving(const struct gomoku_record *record, const char *name)
{
    struct error error;

    if (!gomoku_record_save(record, fuzz_path(name), NULL, &error))
        assert_null(strstr(error.text, name));
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    struct gomoku_games games = { 0 };
    struct error error = { "" };

    if (!gomoku_games_load(fuzz_write("game.sgf", bytes, length),
                           (enum gomoku_rule)(choice % RULE_COUNT), &games, &error)) {
        fuzz_assert_reason(error.text);
        return;
    }
    for (int i = 0; i < min_int(games.warnings.count, GOMOKU_WARNINGS_KEPT); i++)
        fuzz_assert_reason(games.warnings.kept[i].text);
    for (int i = 0; i < games.count; i++) {
        fuzz_assert_printable(games.records[i].names[0]);
        fuzz_assert_printable(games.records[i].names[1]);
        check_comments(&games.records[i]);
        game_text_assert_survives(&games.records[i]);
    }
    check_saving(games.records, "out.gomoku");
    check_saving(games.records, "out.psq");
    gomoku_games_free(&games);
}
