/*
 * What playing together costs: 200 real referees with scripted players whose lines are cut at
 * random, and one idle referee. Its wake-ups and memory come from /proc, where there is one.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "base/loop.h"
#include "base/rng.h"
#include "support/fixture/tables.h"
#include "support/pty/seat.h"
#include "support/test.h"

enum {
    TABLES = 200,
    SIZE = 15,
    MOVES = 4 * SIZE, /* four rows of alternating stones, which hold no five */
    THINK_MS = 300,   /* at most, before each move */
    CUT_ODDS = 10,    /* one move in this many meets a cut */
    PATIENCE_MS = 60000,
    IDLE_SECONDS = 5,
};

struct match {
    struct table_link *links[2]; /* Black's and White's */
    int played;                  /* moves that have reached the other player */
    int64_t move_at;             /* NEVER while a move is on its way */
    int64_t sent_ns;
};

static const struct table_terms terms = { .game = TABLE_GOMOKU, .gomoku_size = SIZE };

static struct match matches[TABLES];
static int64_t times[TABLES * MOVES];
static int time_count, cut_count;
static struct rng rng;
static bool over_budget;

static void report(const char *what, double value, double budget, const char *unit)
{
    if (value < 0) {
        printf("%-50s cannot be measured here\n", what);
        return;
    }
    printf("%-50s %8.4g %-8s budget %5g%s\n", what, value, unit, budget,
           value > budget ? "  OVER" : "");
    over_budget |= value > budget;
}

static int by_size(const void *a, const void *b)
{
    const int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;

    return (x > y) - (x < y);
}

static double percentile_ms(int percent)
{
    const int index = time_count * percent / 100;

    qsort(times, (size_t)time_count, sizeof *times, by_size);
    return (double)times[index] / 1e6;
}

static struct gomoku_point scripted(int move)
{
    return (struct gomoku_point){ move % SIZE, SIZE - 1 - move / SIZE };
}

static const struct gomoku_session *game_of(struct table_link *link)
{
    return &table_link_client(link)->table.gomoku;
}

/* A cut loses the move before it is sent, or its answer, or its way to the other player. */
static void make_move(struct match *match)
{
    struct table_link *mover = match->links[match->played % 2];
    struct table_client *client = table_link_client(mover);
    const struct gomoku_point point = scripted(match->played);
    const int cut = rng_below(&rng, 3 * CUT_ODDS);

    match->sent_ns = now_ns();
    match->move_at = NEVER;
    assert_int_equal(table_client_act(client, VERB_PLACE, point.x, point.y, now_ms()), 0);
    if (cut == 0)
        buffer_clear(&client->out);
    if (cut < 3) {
        table_link_hang_up(cut < 2 ? mover : match->links[1 - match->played % 2]);
        cut_count++;
    }
}

/* Returns when next to be called. */
static int64_t play(struct match *match)
{
    struct table_link *mover = match->links[match->played % 2];

    if (now_ms() >= match->move_at && table_client_settled(table_link_client(mover)))
        make_move(match);

    const int64_t due = sooner(table_link_tick(match->links[0], now_ms()),
                               table_link_tick(match->links[1], now_ms()));
    if (game_of(match->links[1 - match->played % 2])->step_count > match->played) {
        times[time_count++] = now_ns() - match->sent_ns;
        if (++match->played < MOVES)
            match->move_at = now_ms() + rng_below(&rng, THINK_MS);
    }
    return sooner(due, match->move_at);
}

static int count_faults(struct table_link *link)
{
    const struct gomoku_session *game = game_of(link);
    int faults = abs(game->step_count - MOVES) + (table_link_client(link)->denied != REFUSAL_NONE);

    for (int i = 0; i < min_int(game->step_count, MOVES); i++)
        faults +=
            game->steps[i].point.x != scripted(i).x || game->steps[i].point.y != scripted(i).y;
    return faults;
}

static bool all_settled(void)
{
    bool settled = time_count == TABLES * MOVES;

    for (int i = 0; settled && i < 2 * TABLES; i++)
        settled = table_client_settled(table_link_client(matches[i / 2].links[i % 2]));
    return settled;
}

static void seat_players(struct match *match)
{
    struct table_request request = { .hosting = true, .terms = terms };
    struct error error;

    for (int side = 0; side < 2; side++) {
        match->links[side] = table_link_open(&request, &error);
        if (!match->links[side])
            fail_msg("%s", error.text);
        request = (struct table_request){ .address = *table_link_address(match->links[side]) };
    }
    while (table_phase(&table_link_client(match->links[0])->table) != PHASE_PLAYING) {
        loop_wait(now_ms() + 1);
        table_link_tick(match->links[0], now_ms());
    }
}

static void measure_many_tables(void)
{
    char what[80];
    int faults = 0;

    for (int i = 0; i < TABLES; i++)
        seat_players(&matches[i]);

    const int64_t start = now_ms();
    for (int i = 0; i < TABLES; i++)
        matches[i].move_at = start + rng_below(&rng, THINK_MS);
    for (int64_t due = start; !all_settled() && now_ms() < start + PATIENCE_MS;) {
        loop_wait(due);
        due = start + PATIENCE_MS;
        for (int i = 0; i < TABLES; i++)
            due = sooner(due, play(&matches[i]));
    }
    printf("%d tables: %d moves and %d cuts in %.1f s; the median move takes %.2f ms\n", TABLES,
           time_count, cut_count, (double)(now_ms() - start) / 1000, percentile_ms(50));
    for (int i = 0; i < 2 * TABLES; i++) {
        faults += count_faults(matches[i / 2].links[i % 2]);
        table_link_close(matches[i / 2].links[i % 2], false);
    }
    snprintf(what, sizeof what, "%d tables: moves lost, doubled or reordered", TABLES);
    report(what, faults, 0, "moves");
    snprintf(what, sizeof what, "%d tables: 99%% of moves are relayed within", TABLES);
    report(what, percentile_ms(99), 20, "ms");
}

/* The sum of the numbers after `label` in a file under /proc/PID, or -1. */
static long process_figure(pid_t pid, const char *name, const char *label)
{
    char path[64], line[256];
    long figure = 0;

    snprintf(path, sizeof path, "/proc/%ld/%s", (long)pid, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return -1;
    while (fgets(line, sizeof line, file))
        if (strstr(line, label))
            figure += strtol(strstr(line, label) + strlen(label), NULL, 10);
    fclose(file);
    return figure;
}

static void report_memory(const char *what, pid_t pid)
{
    report(what, (double)process_figure(pid, "status", "RssAnon:") / 1024, 2, "MB");
}

/* A move's bytes are those from the mover, and the referee's to both players. */
static void measure_one_table(void)
{
    struct table_link *black =
        tables_open((struct table_request){ .hosting = true, .terms = terms });
    struct table_link *white =
        tables_open((struct table_request){ .address = *table_link_address(black) });
    struct table_client *client = table_link_client(black);
    const pid_t referee = tables_referee(table_link_address(black)->code);

    tables_until(table_phase(&client->table) == PHASE_PLAYING);

    const long wakes = process_figure(referee, "status", "ctxt_switches:");
    poll(NULL, 0, IDLE_SECONDS * 1000);
    report("an idle referee, in 5 s",
           wakes < 0 ? -1 : (double)(process_figure(referee, "status", "ctxt_switches:") - wakes),
           1, "wake-ups");
    report_memory("an idle referee's own memory", referee);

    const long written = process_figure(referee, "io", "wchar:");
    table_client_act(client, VERB_PLACE, SIZE - 1, SIZE - 1, now_ms());

    const long sent = (long)client->out.length;
    tables_until(table_client_settled(client) && game_of(white)->step_count == 1);
    report("a Gomoku move, on both players' lines",
           written < 0 ? -1 : (double)(sent + process_figure(referee, "io", "wchar:") - written),
           100, "B");
}

static bool shows_stone(struct pty *pty, const void *place)
{
    const struct pty_point *at = place;
    const uint32_t code = pty_cell(pty, at->x, at->y).code;

    return code == 'X' || code == 'O';
}

/* Two real games on terminals. The time is the median of the moves. */
static void measure_screens(void)
{
    struct pty *players[2] = { pty_start((struct pty_options){
        .args = LIST("host", "gomoku", "--size", "19", "--open", PLAIN_ARGS) }) };
    struct table_listing listing;

    pty_wait_text(players[0], "Waiting for a second player");
    assert_int_equal(table_list_open(&listing, 1), 1);
    players[1] =
        pty_start((struct pty_options){ .args = LIST("join", listing.address.code, PLAIN_ARGS) });
    pty_wait_text(players[1], "Black to move");
    for (time_count = 0; time_count < MOVES; time_count++) {
        struct pty *mover = players[time_count % 2], *other = players[1 - time_count % 2];
        struct message point;

        message_set(&point, "%c%d", 'a' + scripted(time_count).x, 1 + scripted(time_count).y);
        pty_wait_text(mover, "Your turn");

        const struct pty_point from = seat_place(mover, point.text);
        const struct pty_point to = seat_place(other, point.text);
        const int64_t start = now_ns();

        pty_click(mover, EVENT_BUTTON_LEFT, from.x, from.y);
        pty_wait_until(other, shows_stone, &to, point.text);
        times[time_count] = now_ns() - start;
    }
    report("a move, from the click to the other's screen", percentile_ms(50), 3, "ms");
    report_memory("the memory of a referee that the game started",
                  tables_referee(listing.address.code));
    pty_close_all();
    time_count = 0;
}

int main(void)
{
    struct rlimit files;

    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max < 8 * TABLES ? files.rlim_max : 8 * TABLES;
    setrlimit(RLIMIT_NOFILE, &files);
    rng = rng_seeded(1);
    tables_setup(NULL);
    atexit(tables_stop);
    measure_one_table();
    measure_screens();
    measure_many_tables();
    return over_budget ? EXIT_FAILURE : EXIT_SUCCESS;
}
