#include "tools/rival.h"

#include <ctype.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/stopwatch.h"

enum { START_MS = 20000, END_MS = 1000, LINE_MAX_BYTES = 256, NS_PER_MS = 1000000 };

/* False at the deadline or the end of the output. */
static bool read_line(const struct rival *rival, int64_t deadline, char line[LINE_MAX_BYTES])
{
    struct pollfd wait = { .fd = rival->socket, .events = POLLIN };
    int length = 0;
    char byte;

    while (now_ms() <= deadline && poll(&wait, 1, (int)(deadline - now_ms()) + 1) > 0 &&
           read(rival->socket, &byte, 1) == 1) {
        line[length] = '\0';
        if (byte == '\n' || byte == '\r')
            return true;
        if (length + 1 < LINE_MAX_BYTES)
            line[length++] = byte;
    }
    return false;
}

static bool launch(struct rival *rival)
{
    int ends[2];

    signal(SIGPIPE, SIG_IGN);
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    rival->pid = fork();
    if (rival->pid == 0) {
        setpgid(0, 0);
        dup2(ends[1], STDIN_FILENO);
        dup2(ends[1], STDOUT_FILENO);
        execl("/bin/sh", "sh", "-c", rival->name, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    rival->socket = ends[0];
    return rival->pid > 0;
}

static bool start_program(struct rival *rival, const struct gomoku_board *board)
{
    static const int rule_bits[RULE_COUNT] = { [RULE_EXACT] = 1, [RULE_RENJU] = 4 };
    int64_t deadline = now_ms() + START_MS;
    char line[LINE_MAX_BYTES];

    if (!launch(rival))
        return false;
    dprintf(rival->socket, "INFO rule %d\r\nSTART %d\r\n", rule_bits[board->rule], board->size);
    do {
        if (!read_line(rival, deadline, line))
            return false;
    } while (strcmp(line, "OK") != 0);
    dprintf(rival->socket, "INFO timeout_turn %d\r\nINFO timeout_match 0\r\nINFO rule %d\r\n",
            rival->terms.ms, rule_bits[board->rule]);
    if (rival->terms.nodes)
        dprintf(rival->socket, "INFO max_node %" PRId64 "\r\n", rival->terms.nodes);
    return true;
}

bool rival_start(struct rival *rival, const struct gomoku_board *board, uint64_t seed)
{
    char *rest;
    long strength = strtol(rival->name, &rest, 10);
    long threads = *rest == 'x' ? strtol(rest + 1, &rest, 10) : 1;

    rival->told = false;
    if (*rest || strength < ENGINE_STRENGTH_MIN || strength > ENGINE_STRENGTH_MAX)
        return start_program(rival, board);
    rival->engine = engine_new();
    rival->limits = (struct engine_limits){
        .strength = (int)strength,
        .think_ms = rival->terms.ms,
        .nodes = strength == ENGINE_STRENGTH_MAX ? rival->terms.nodes : 0,
        .threads = (int)threads,
        .seed = seed,
    };
    return true;
}

static void tell(struct rival *rival, const struct rival_position *position)
{
    const struct gomoku_point *moves = position->moves;
    int count = position->count;

    if (rival->told) {
        dprintf(rival->socket, "TURN %d,%d\r\n", moves[count - 1].x, moves[count - 1].y);
        return;
    }
    dprintf(rival->socket, "BOARD\r\n");
    for (int i = 0; i < count; i++)
        dprintf(rival->socket, "%d,%d,%d\r\n", moves[i].x, moves[i].y, 1 + (count - i) % 2);
    dprintf(rival->socket, "DONE\r\n");
    rival->told = true;
}

static bool ask_program(struct rival *rival, const struct rival_position *position,
                        struct gomoku_point *move)
{
    int64_t deadline = now_ms() + rival->terms.ms + rival->terms.grace_ms;
    char line[LINE_MAX_BYTES];
    char *rest;

    tell(rival, position);
    while (read_line(rival, deadline, line)) {
        move->x = (int)strtol(line, &rest, 10);
        if (isdigit((unsigned char)line[0]) && *rest == ',') {
            move->y = (int)strtol(rest + 1, NULL, 10);
            return true;
        }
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
    bool moved = (rival->engine ? ask_engine : ask_program)(rival, position, move);
    int64_t taken = now_ns() - start;

    if (taken > rival->slowest_ns)
        rival->slowest_ns = taken;
    return moved && taken / NS_PER_MS < rival->terms.ms + rival->terms.grace_ms;
}

void rival_stop(struct rival *rival)
{
    int64_t deadline = now_ms() + END_MS;
    char line[LINE_MAX_BYTES];

    engine_free(rival->engine);
    rival->engine = NULL;
    if (rival->pid <= 0)
        return;
    dprintf(rival->socket, "END\r\n");
    while (read_line(rival, deadline, line))
        continue;
    kill(-rival->pid, SIGKILL);
    waitpid(rival->pid, NULL, 0);
    close(rival->socket);
    rival->pid = 0;
}
