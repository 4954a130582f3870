/* A tour of the screens, menus and dialogs at 80x24, in search of English and of clipped text. */
#include <ctype.h>
#include <stdio.h>

#include "base/message.h"
#include "base/text.h"
#include "support/fixture/catalogue.h"
#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/fixture/waiting.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/draw/rect.h"
#include "tui/input/key.h"

enum { WIDTH = 80, HEIGHT = 24, TRIES = 40, TRY_MS = 25 };

/* Among a visit's keys, these look at the screen. */
enum {
    LOOK_AT_SCREEN = '!',
    LOOK_AT_PANEL = '|', /* the one that has opened since the last look, or else the same again */
    LOOK_AT_PAGE = '~',  /* a panel that may show only the start of a paragraph */
    FRIEND_JOINS = '+',
};

#define MENUS "m|\t|\t|\t|\t|"
#define HELP "?~j~j~j~j~j~j~j~j~j~j~j~"
#define RIGHT "\033[C"
#define GOMOKU "gomoku", "--mode"
#define BOARD "--board", "board.mine"
#define NEARLY_WON "--resume" /* no real flag: a game waits that is about to enter a top ten */

static const struct visit {
    const char *args[6];
    const char *keys;
} visits[] = {
    { { "mines" }, "!" MENUS },
    { { "mines" }, "m|v|" },
    { { "mines" }, "m|w|" },
    { { "mines" }, "mo|" },
    { { "mines" }, "mc|" },
    { { "mines" }, "ml|" },
    { { "mines" }, "s|\t|" RIGHT "|" RIGHT "|" RIGHT "|" RIGHT "|r|" },
    { { "mines" }, "O|" },
    { { "mines" }, "a|" },
    { { "mines" }, "i|" },
    { { "mines", NEARLY_WON }, "plffjjjll |\r!" },
    { { "mines" }, HELP },
    { { "mines", "--daily" }, "!" },
    { { "mines", "--level", "expert", "--no-guess" }, "!" },
    { { "mines", BOARD }, "jl !t!o!p!p!S|" },
    { { "mines", BOARD }, "jl \033[H\033[5~ !R!.!" MENUS },
    { { "learn" }, "!\r!t!" MENUS },
    { { "gomoku" }, "!" MENUS },
    { { GOMOKU, "computer" }, "!" MENUS },
    { { GOMOKU, "computer" }, "mo|" },
    { { GOMOKU, "computer" }, "L|" RIGHT "|" },
    { { GOMOKU, "computer" }, "e|" },
    { { GOMOKU, "computer" }, "mh|" },
    { { GOMOKU, "computer" }, HELP },
    { { GOMOKU, "computer", "--opening", "swap2" }, "!" },
    { { "gomoku", NEARLY_WON }, " !\r!" },
    { { GOMOKU, "handicap" }, "!" },
    { { GOMOKU, "setup" }, "!m\t\t|p|" },
    { { GOMOKU, "two-player", "--clock", "5+3" }, " j !S|" },
    { { GOMOKU, "two-player" }, " j mg|" },
    { { GOMOKU, "two-player" }, " j kl j kl j kl j kl !R!" },
    { { "study" }, "!i j !" MENUS },
    { { "study" }, "m\t\t|v|" },
    { { "study" }, "w|" },
    { { "study" }, "o|" },
    { { "study" }, HELP },
    { { "mines" }, "m\t\t\to|" },
    { { "mines" }, "m\t\t\tj|" },
    { { "host", "mines" }, "!+!ms!" MENUS },
    { { "host", "mines", "--coop" }, "!P|" },
    { { "host", "gomoku" }, "!+!" MENUS },
    { { "host", "gomoku" }, HELP },
    { { "guest", "--user", "Ann" }, "!m|\t|\t|" },
    { { "guest", "--user", "Ann" }, "jjjj |" },
    { { "guest", "--user", "Ann" }, "L|" },
    { { "guest", "--user", "Ann" }, "?~j~" },
};

struct tourist {
    struct buffer catalogue;
    const char *game;
    struct pty *pty;
    bool corners[HEIGHT][WIDTH]; /* where a panel started, at the last look */
    struct rect panel;
    int visits, faults;
    bool pseudo, quiet;
    struct message fault;
};

static uint32_t code_at(const struct tourist *tourist, int x, int y)
{
    return pty_cell(tourist->pty, x, y).code;
}

/* Empty unless all four corners show. */
static struct rect panel_at(const struct tourist *tourist, int x, int y)
{
    int right = x, bottom = y;

    if (code_at(tourist, x, y) != U'╭')
        return (struct rect){ 0 };
    while (right < WIDTH && code_at(tourist, right, y) != U'╮')
        right++;
    while (bottom < HEIGHT && code_at(tourist, x, bottom) != U'╰')
        bottom++;
    return code_at(tourist, right, bottom) == U'╯'
               ? (struct rect){ x, y, right + 1 - x, bottom + 1 - y }
               : (struct rect){ 0 };
}

static struct rect newest_panel(const struct tourist *tourist)
{
    struct rect largest = { 0 };

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const struct rect panel = panel_at(tourist, x, y);

            if (!tourist->corners[y][x] && panel.w * panel.h > largest.w * largest.h)
                largest = panel;
        }
    }
    return rect_empty(largest) ? panel_at(tourist, tourist->panel.x, tourist->panel.y) : largest;
}

static void note_corners(struct tourist *tourist)
{
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++)
            tourist->corners[y][x] = code_at(tourist, x, y) == U'╭';
    }
}

static struct buffer text_in(const struct tourist *tourist, struct rect rect)
{
    struct buffer text = { 0 };

    for (int y = rect.y; y < rect.y + rect.h; y++) {
        for (int x = rect.x; x < rect.x + rect.w; x++) {
            char bytes[TEXT_CHAR_MAX];

            if (code_at(tourist, x, y))
                buffer_add(&text, bytes, (size_t)text_encode(code_at(tourist, x, y), bytes));
        }
        buffer_add_char(&text, '\n');
    }
    return text;
}

/* Keys, names, paths and tables' codes are the same in every language. */
static bool is_english(const struct tourist *tourist, const char *word)
{
    static const char *const names[] = { "Ann",       "Sweepstone", "sweepstone", "join",
                                         "Copyright", "authors",    "Ctrl",       "Alt",
                                         "Shift",     "swap",       "pro",        NULL };
    uint32_t key;

    return strlen(word) > 2 && islower((unsigned char)word[1]) && !key_parse(word, &key) &&
           text_find_name(names, word) < 0 &&
           (tourist->pseudo || !catalogue_says(&tourist->catalogue, word));
}

static bool finds_english(struct tourist *tourist, const char *text)
{
    for (const char *at = text; *at; at += *at != '\0') {
        const char *start = at;

        while (isalnum((unsigned char)*at) || (*at && strchr("/-_.", *at)))
            at++;

        char word[WIDTH + 1];
        snprintf(word, sizeof word, "%.*s", (int)(at - start - (at > start && at[-1] == '.')),
                 start);
        if (strncmp(start, "The Sweepstone", strlen("The Sweepstone")) != 0 &&
            !strpbrk(word, "/-_.0123456789") && is_english(tourist, word)) {
            message_set(&tourist->fault, "'%s' is not translated", word);
            return true;
        }
    }
    return false;
}

static bool finds_clipping(struct tourist *tourist, const char *text, bool whole)
{
    int open = 0;

    for (const char *at = text, *before = text; *at;) {
        const char *start = at;
        const uint32_t code = text_next(&at);

        message_set(&tourist->fault, "%.*s", (int)(at - before), before);
        if (code == U'…' && !catalogue_says(&tourist->catalogue, tourist->fault.text)) {
            message_set(&tourist->fault, "a text is cut at an ellipsis");
            return true;
        }
        open += (code == CATALOGUE_FIRST) - (code == CATALOGUE_LAST);
        before = start;
    }
    message_set(&tourist->fault, "a text has lost its %s", open > 0 ? "end" : "start");
    return whole && open != 0;
}

static bool finds_fault(struct tourist *tourist, char look)
{
    const struct rect rect =
        look == LOOK_AT_SCREEN ? (struct rect){ 0, 0, WIDTH, HEIGHT } : newest_panel(tourist);
    static const char paged[] = "/2 \n"; /* ends a status that is shown in two pages */
    struct buffer text = text_in(tourist, rect);

    message_set(&tourist->fault, "no whole panel is open");

    const bool found =
        rect_empty(rect) || finds_english(tourist, text.data) ||
        finds_clipping(tourist, text.data,
                       tourist->pseudo && look != LOOK_AT_PAGE && !strstr(text.data, paged));
    buffer_free(&text);
    return found;
}

/* A frame may still be on its way, so only a fault that stays counts. */
static void look(struct tourist *tourist, char kind, const struct visit *visit, const char *key)
{
    int tries = 0;

    player_settle(tourist->pty);
    while (finds_fault(tourist, kind) && ++tries < TRIES)
        pty_pass_time(tourist->pty, TRY_MS);
    tourist->faults += tries == TRIES;
    if (tries == TRIES && !tourist->quiet)
        fprintf(stderr, "visit %d, key %d: %s\n%s", (int)(visit - visits), (int)(key - visit->keys),
                tourist->fault.text, pty_screen(tourist->pty));
    tourist->panel = newest_panel(tourist);
    note_corners(tourist);
}

/* Each visit has a home of its own, so that none resumes the game of another. */
static struct pty *start(struct tourist *tourist, const char *const *words, const char *name)
{
    const char *args[16] = { "--set", name, "--set", "animation=false" };
    struct message home, waiting = { "XDG_STATE_HOME=" };

    for (int i = 4; *words; words++) {
        if (strcmp(*words, NEARLY_WON) == 0)
            message_set(&waiting, "XDG_STATE_HOME=%s", home_path(".local/state"));
        else
            args[i++] = strcmp(*words, "board.mine") == 0 ? home_path(*words) : *words;
    }
    message_set(&home, "HOME=%s/%d", home_path(""), tourist->visits++);

    struct pty *pty =
        pty_start((struct pty_options){ .program = tourist->game,
                                        .args = args,
                                        .env = LIST("LANGUAGE=zh_CN", home.text, waiting.text) });
    pty_wait_mode(pty, PTY_MODE_MOUSE, true);
    player_settle(pty);
    return pty;
}

static struct pty *join(struct tourist *tourist)
{
    static const char command[] = "sweepstone join ";
    char code[16];

    pty_wait_text(tourist->pty, command);
    assert_int_equal(
        sscanf(strstr(pty_screen(tourist->pty), command) + strlen(command), "%11s", code), 1);

    struct pty *friend = start(tourist, LIST("join", code), "name=Bo");
    pty_wait_text(tourist->pty, "Bo");
    return friend;
}

static void pay(struct tourist *tourist, const struct visit *visit)
{
    struct pty *friend = NULL;

    tourist->pty = start(tourist, visit->args, "name=Ann");
    if (strcmp(visit->args[0], "host") == 0)
        pty_wait_text(tourist->pty, "Ann");
    note_corners(tourist);
    tourist->panel = (struct rect){ 0 };
    for (const char *key = visit->keys; *key; key++) {
        const size_t length = *key == '\033' ? 3 + strspn(key + 2, "0123456789") : 1;

        if (*key == LOOK_AT_SCREEN || *key == LOOK_AT_PANEL || *key == LOOK_AT_PAGE)
            look(tourist, *key, visit, key);
        else if (*key == FRIEND_JOINS)
            friend = join(tourist);
        else
            pty_send_bytes(tourist->pty, key, length);
        key += length - 1;
    }
    if (friend)
        pty_close(friend);
    pty_close(tourist->pty);
    tables_stop();
}

/* Takes over the catalogue, and returns the number of faults. */
static int tour(struct buffer catalogue, const struct visit *first, int count)
{
    struct tourist tourist = { .catalogue = catalogue,
                               .game = catalogue_copy_game("bin/sweepstone"),
                               .pseudo = !catalogue_says(&catalogue, "扫雷"),
                               .quiet = first != visits };

    home_write_bytes("bin/" CATALOGUE_NAME, catalogue.data, catalogue.length);
    home_write("board.mine", "9x9x10\n" PLAIN_EASY_BOARD);
    waiting_plant("waiting-mines-v1.game", "mines-1.game");
    seat_make_waiting(seat_write_game("computer", 1, "f10 a19 g10 c19 h10 e19 i10 g19"), 1);
    for (int i = 0; i < count; i++)
        pay(&tourist, &first[i]);
    buffer_free(&tourist.catalogue);
    return tourist.faults;
}

static void every_label_is_translated_and_fits_at_the_english_width(void **state)
{
    (void)state;
    assert_int_equal(tour(catalogue_pseudo(100, NULL), visits, COUNT_OF(visits)), 0);
}

static void every_label_fits_in_chinese(void **state)
{
    (void)state;
    assert_int_equal(tour(catalogue_chinese(), visits, COUNT_OF(visits)), 0);
}

static void the_tour_finds_english_and_clipped_labels(void **state)
{
    (void)state;
    static const struct visit menu = { { "mines" }, "m|" };

    assert_int_equal(tour(catalogue_pseudo(100, "&Pause"), &menu, 1), 1);
    assert_int_equal(tour(catalogue_pseudo(600, NULL), &menu, 1), 1);
}

static int teardown(void **state)
{
    const bool closed = pty_close_all();

    return tables_teardown(state) || !closed ? -1 : 0;
}

#define tour_test(test) cmocka_unit_test_setup_teardown(test, tables_setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        tour_test(every_label_is_translated_and_fits_at_the_english_width),
        tour_test(every_label_fits_in_chinese),
        tour_test(the_tour_finds_english_and_clipped_labels),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
