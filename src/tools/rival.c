#include "tools/rival.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/loop.h"
#include "base/spawn.h"
#include "base/stopwatch.h"
#include "gomoku/gomocup/client.h"

enum { START_MS = 20000, END_MS = 1000, NS_PER_MS = 1000000 };

/* False at the deadline or the end of the output. */
static bool read_line(struct rival *rival, int64_t deadline, struct inbox_line *line)
{
    while (!channel_take(&rival->channel, line)) {
        if (rival->channel.ended || now_ms() > deadline)
            return false;
        loop_wait(deadline + 1);
    }
    return true;
}

static void send_and_free(struct rival *rival, struct buffer *lines)
{
    channel_send(&rival->channel, buffer_text(lines));
    buffer_free(lines);
}

static bool start_program(struct rival *rival, const struct gomoku_board *board)
{
    const char *const words[] = { "/bin/sh", "-c", rival->name, NULL };
    const int64_t deadline = now_ms() + START_MS;
    struct buffer lines = { 0 };
    struct inbox_line line;
    int ends[2];

    signal(SIGPIPE, SIG_IGN);
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    rival->pid = spawn((struct spawn_request){ words, { ends[1], ends[1], STDERR_FILENO }, true });
    close(ends[1]);
    rival->channel = (struct channel){ 0 };
    channel_open(&rival->channel, ends[0]);

    gomocup_client_start(board, &lines);
    send_and_free(rival, &lines);
    do {
        if (!read_line(rival, deadline, &line))
            return false;
    } while (strcmp(line.text, "OK") != 0);
    gomocup_client_limit(board->rule, rival->terms.ms, rival->terms.nodes, &lines);
    send_and_free(rival, &lines);
    return true;
}

bool rival_start(struct rival *rival, const struct gomoku_board *board, uint64_t seed)
{
    char *rest;
    long strength = strtol(rival->name, &rest, 10);
    long threads = *rest == 'x' ? strtol(rest + 1, &rest, 10) : 1;

    rival->told = false;
    if (*rest || strength < ENGINE_STRENGTH_MIN || strength > GOMOKU_STRENGTHS)
        return start_program(rival, board);
    rival->engine = engine_new();
    rival->limits = (struct engine_limits){
        .strength = (int)strength,
        .think_ms = rival->terms.ms,
        .nodes = strength == GOMOKU_STRENGTHS ? rival->terms.nodes : 0,
        .threads = (int)threads,
        .seed = seed,
    };
    return true;
}

static bool ask_program(struct rival *rival, const struct rival_position *position,
                        struct gomoku_point *move)
{
    int64_t deadline = now_ms() + rival->terms.ms + rival->terms.grace_ms;
    struct buffer lines = { 0 };
    struct inbox_line line;

    gomocup_client_ask(position->moves, position->count, rival->told, &lines);
    send_and_free(rival, &lines);
    rival->told = true;
    while (read_line(rival, deadline, &line)) {
        if (gomocup_client_read_move(line.text, move))
            return true;
    }
    return false;
}

static bool ask_engine(struct rival *rival, const struct rival_position *position,
                       struct gomoku_point *move)
{
    enum stone side = position->count % 2 ? STONE_WHITE : STONE_BLACK;
    struct engine_result result;

    if (!engine_think(rival->engine, position->board, side, &rival->limits, &result))
        return false;
    *move = result.move;
    return true;
}

bool rival_move(struct rival *rival, const struct rival_position *position,
                struct gomoku_point *move)
{
    int64_t start = now_ns();
    bool moved =
        rival->engine ? ask_engine(rival, position, move) : ask_program(rival, position, move);
    int64_t taken = now_ns() - start;

    if (taken > rival->slowest_ns)
        rival->slowest_ns = taken;
    return moved && taken / NS_PER_MS < rival->terms.ms + rival->terms.grace_ms;
}

void rival_stop(struct rival *rival)
{
    int64_t deadline = now_ms() + END_MS;
    struct inbox_line line;

    engine_free(rival->engine);
    rival->engine = NULL;
    if (rival->pid <= 0)
        return;
    channel_send(&rival->channel, "END\r\n");
    while (read_line(rival, deadline, &line))
        continue;
    kill(-rival->pid, SIGKILL);
    waitpid(rival->pid, NULL, 0);
    channel_close(&rival->channel);
    rival->pid = 0;
}
