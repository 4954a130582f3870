/*
 * Engines differ in what they know beyond the mandatory commands. So any position but the next of
 * the game follows a RESTART, and one that cannot stop or restart is replaced by a new process.
 */
#include "gomoku/gomocup/remote.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/keeper.h"
#include "base/memory.h"
#include "base/stopwatch.h"
#include "base/text.h"
#include "gomoku/gomocup/report.h"
#include "gomoku/rules.h"

enum {
    START_MS = 8000,
    RESTART_MS = 1000,
    REFUSAL_MS = 1000, /* for an OK that follows an ERROR, which was then only a warning */
    LATE_MS = 3000,    /* beyond one and a half times the time for a move */
    FIRST_REPORT_MS = 4000,
    STOP_MS = 300,
    DEAF_MS = 20, /* some engines drop their input for an instant after a move */
    ENDLESS_MS = 24 * 60 * 60 * 1000,
    FLOOD_BYTES = 1 << 20, /* the most that it may be ahead of the rate below */
    FLOOD_BYTES_PER_MS = 64,
};

enum state { OFF, STARTING, RESTARTING, RESTING, READY, THINKING, STOPPING };

struct remote {
    char *command;
    char name[PLAYER_NAME_SIZE];
    struct keeper keeper;
    enum state state;
    int64_t deadline; /* of the state */
    enum remote_status status;
    struct remote_request request;
    int64_t asked_at;
    struct remote_answer answer; /* a fault stays here until a question has been told of it */
    struct gomocup_fault excuse; /* to be reported if the deadline passes */
    struct gomocup_reports reports;
    struct gomoku_board board; /* as the engine has it */
    enum stone own;            /* its colour there; STONE_NONE unless a TURN may follow */
    bool fresh;                /* it has had no position since it said OK */
    int64_t backlog;           /* bytes beyond the rate that is allowed */
    int64_t counted_at;
    size_t counted;
};

static void enter(struct remote *remote, enum state state, int64_t ms)
{
    remote->state = state;
    remote->deadline = ms == NEVER ? NEVER : now_ms() + ms;
    remote->excuse = (struct gomocup_fault){ .kind = FAULT_SILENT };
}

static void send_and_free(struct remote *remote, struct buffer *lines)
{
    channel_send(&remote->keeper.channel, buffer_text(lines));
    buffer_free(lines);
}

static void shut_down(struct remote *remote)
{
    if (remote->keeper.running)
        channel_send(&remote->keeper.channel, "END\r\n");
    keeper_stop(&remote->keeper);
    enter(remote, OFF, NEVER);
}

static struct gomocup_fault fault_of(enum gomocup_fault_kind kind, const char *detail)
{
    struct gomocup_fault fault = { .kind = kind };

    text_clean(fault.detail, sizeof fault.detail, detail);
    return fault;
}

static void fail(struct remote *remote, struct gomocup_fault fault)
{
    remote->answer.fault = fault;
    shut_down(remote);
}

static void give_up_question(struct remote *remote)
{
    remote->status = REMOTE_UNABLE;
    shut_down(remote);
}

/* Whether it is on a question that an engine need not know, and has shown no sign that it does. */
static bool may_be_baffled(const struct remote *remote)
{
    return remote->state == THINKING && remote->request.question != REMOTE_MOVE &&
           remote->reports.ranking.count == 0;
}

/* The engine has ended, or has let its deadline pass. */
static void break_off(struct remote *remote, struct gomocup_fault fault)
{
    if (remote->state == RESTARTING || remote->state == STOPPING)
        shut_down(remote);
    else if (may_be_baffled(remote))
        give_up_question(remote);
    else
        fail(remote, fault);
}

static void launch(struct remote *remote, const struct gomoku_board *board)
{
    struct buffer lines = { 0 };

    shut_down(remote);
    if (!keeper_start(&remote->keeper, remote->command)) {
        fail(remote, fault_of(FAULT_NOT_STARTED, strerror(errno)));
        return;
    }
    remote->backlog = 0;
    remote->counted = 0;
    remote->counted_at = now_ms();
    gomoku_board_init(&remote->board, board->size, board->rule);
    buffer_add_text(&lines, "ABOUT\r\n");
    gomocup_client_start(board, &lines);
    send_and_free(remote, &lines);
    enter(remote, STARTING, START_MS);
}

/* Whether the position is the engine's own, and one move by its opponent. */
static bool follows_on(const struct remote *remote)
{
    const struct gomocup_position *position = &remote->request.position;
    struct gomoku_board board = position->board;

    if (remote->request.question != REMOTE_MOVE || remote->own != position->side ||
        position->move_count == 0)
        return false;
    gomoku_board_set(&board, position->moves[position->move_count - 1], STONE_NONE);
    return memcmp(board.stones, remote->board.stones, sizeof board.stones) == 0;
}

static void write_limits(const struct remote *remote, struct buffer *out)
{
    const struct remote_request *request = &remote->request;
    const int64_t left = request->time_left - (now_ms() - remote->asked_at);

    buffer_printf(out, "INFO timeout_turn %d\r\nINFO timeout_match %d\r\n",
                  request->question == REMOTE_RANK ? ENDLESS_MS : request->think_ms,
                  request->clock.main);
    if (request->clock.increment)
        buffer_printf(out, "INFO time_increment %d\r\n", request->clock.increment);
    if (request->ranks)
        buffer_add_text(out, "INFO show_detail 2\r\n");
    buffer_printf(out, "INFO time_left %" PRId64 "\r\n", request->clock.main ? left : INT32_MAX);
}

static void put_question(struct remote *remote)
{
    const struct remote_request *request = &remote->request;
    const struct gomocup_position *position = &request->position;
    const struct gomoku_board *board = &position->board;
    struct buffer lines = { 0 };

    write_limits(remote, &lines);
    if (request->question == REMOTE_RANK) {
        gomocup_client_list("YXBOARD", position, &lines);
        buffer_printf(&lines, "YXNBEST %d\r\n", request->ranks);
    } else if (request->question == REMOTE_SWAP2) {
        buffer_add_text(&lines, "SWAP2BOARD\r\n");
        for (int i = 0; i < position->move_count; i++)
            buffer_printf(&lines, "%d,%d\r\n", position->moves[i].x, position->moves[i].y);
        buffer_add_text(&lines, "DONE\r\n");
    } else if (!remote->fresh) {
        gomocup_client_ask(position->moves, position->move_count, true, &lines);
    } else if (gomoku_board_count(board, STONE_NONE) == board->size * board->size) {
        buffer_add_text(&lines, "BEGIN\r\n");
    } else {
        gomocup_client_list("BOARD", position, &lines);
    }
    send_and_free(remote, &lines);
    remote->fresh = false;
    remote->own = STONE_NONE;
    enter(remote, THINKING,
          request->question == REMOTE_RANK ? FIRST_REPORT_MS
                                           : (int64_t)request->think_ms * 3 / 2 + LATE_MS);
}

/* Takes the next step towards putting the question that waits. */
static void advance(struct remote *remote)
{
    const struct gomoku_board *board = &remote->request.position.board;

    if (remote->status != REMOTE_WAITING || remote->answer.fault.kind != FAULT_NONE ||
        (remote->state != OFF && remote->state != READY))
        return;
    if (remote->state == OFF || board->size != remote->board.size ||
        board->rule != remote->board.rule) {
        launch(remote, board);
    } else if (remote->fresh || follows_on(remote)) {
        put_question(remote);
    } else {
        channel_send(&remote->keeper.channel, "RESTART\r\n");
        enter(remote, RESTARTING, RESTART_MS);
    }
}

static struct gomocup_fault illegal_move(const struct gomoku_board *board,
                                         struct gomoku_point point)
{
    struct gomocup_fault fault = { .kind = FAULT_ILLEGAL };

    if (gomoku_board_contains(board, point))
        return fault_of(FAULT_ILLEGAL, gomoku_point_name(board, point).text);
    snprintf(fault.detail, sizeof fault.detail, "%d,%d", point.x, point.y);
    return fault;
}

/* The protocol names no colours, so after a set-up an engine may not know that it is Black. */
static bool counts_show_colour(const struct gomocup_position *position)
{
    return gomoku_board_count(&position->board, STONE_BLACK) -
               gomoku_board_count(&position->board, STONE_WHITE) ==
           (position->side == STONE_WHITE);
}

static bool fits_question(const struct remote_request *request, int stones)
{
    if (request->question != REMOTE_SWAP2)
        return stones == 1;
    if (request->position.move_count == 0)
        return stones == SWAP2_STONES_MAX;
    return stones <= (request->position.move_count == SWAP2_STONES_MAX ? 2 : 1);
}

static void take_answer(struct remote *remote, const struct swap2_turn *turn)
{
    const struct gomocup_position *position = &remote->request.position;
    struct gomoku_game game = { .board = position->board, .turn = position->side };

    for (int i = 0; i < turn->count; i++) {
        const enum gomoku_ruling ruling = gomoku_play(&game, turn->stones[i]);

        if (ruling == RULING_LEGAL)
            continue;
        if (gomoku_ruling_forbids(ruling) && !counts_show_colour(position))
            give_up_question(remote);
        else
            fail(remote, illegal_move(&game.board, turn->stones[i]));
        return;
    }
    remote->board = game.board;
    if (remote->request.question == REMOTE_MOVE)
        remote->own = position->side;
    remote->answer.turn = *turn;
    remote->status = REMOTE_ANSWERED;
    enter(remote, RESTING, DEAF_MS);
}

/* A line that is no answer is skipped, but explains the silence if no answer ever comes. */
static void hear_other(struct remote *remote, const char *line)
{
    const char *reason = gomocup_client_after(line, "ERROR");

    if (gomocup_client_after(line, "MESSAGE") || gomocup_client_after(line, "DEBUG") ||
        gomocup_client_after(line, "INFO"))
        return;
    if (remote->state == RESTARTING || may_be_baffled(remote)) {
        if (reason || gomocup_client_after(line, "UNKNOWN"))
            break_off(remote, remote->excuse);
    } else if (reason && remote->state == STARTING) {
        remote->excuse = fault_of(FAULT_BOARD, reason);
        remote->deadline = sooner(remote->deadline, now_ms() + REFUSAL_MS);
    } else if (reason) {
        remote->excuse = fault_of(FAULT_REFUSED, reason);
    } else if (remote->excuse.kind == FAULT_SILENT) {
        remote->excuse = fault_of(FAULT_NONSENSE, line);
    }
}

static void hear_thinking(struct remote *remote, const char *line)
{
    const struct remote_request *request = &remote->request;
    const char *suggestion = gomocup_client_after(line, "SUGGEST");
    struct swap2_turn turn = { 0 };
    struct buffer lines = { 0 };

    if ((strcasecmp(line, "SWAP") == 0 || gomocup_client_read_points(line, &turn)) &&
        fits_question(request, turn.count)) {
        take_answer(remote, &turn);
    } else if (suggestion && gomocup_client_read_points(suggestion, &turn)) {
        buffer_printf(&lines, "PLAY %d,%d\r\n", turn.stones[0].x, turn.stones[0].y);
        send_and_free(remote, &lines);
    } else {
        if (request->ranks)
            gomocup_reports_read(&remote->reports, line, &request->position.board,
                                 request->position.side);
        if (request->question == REMOTE_RANK && remote->reports.ranking.count > 0)
            remote->deadline = NEVER;
        hear_other(remote, line);
    }
}

static void hear(struct remote *remote, const char *line)
{
    struct swap2_turn turn;

    if (remote->state == THINKING) {
        hear_thinking(remote, line);
    } else if (remote->state == STOPPING) {
        if (gomocup_client_read_points(line, &turn))
            enter(remote, RESTING, DEAF_MS);
    } else if (remote->state == STARTING || remote->state == RESTARTING) {
        if (gomocup_client_after(line, "OK")) {
            remote->fresh = true;
            enter(remote, READY, NEVER);
        } else if (!gomocup_client_read_name(line, remote->name, sizeof remote->name)) {
            hear_other(remote, line);
        }
    }
}

/* A leaky bucket, so that a burst is allowed but not a steady stream. */
static bool is_flooding(struct remote *remote)
{
    const size_t received = remote->keeper.channel.received;
    const int64_t now = now_ms();

    remote->backlog +=
        (int64_t)(received - remote->counted) - (now - remote->counted_at) * FLOOD_BYTES_PER_MS;
    if (remote->backlog < 0)
        remote->backlog = 0;
    remote->counted = received;
    remote->counted_at = now;
    return remote->backlog > FLOOD_BYTES;
}

static void listen_to(struct remote *remote)
{
    struct channel *channel = &remote->keeper.channel;
    struct inbox_line line;

    /* After a suspension the deadline has passed, though the answer may be waiting in the pipe. */
    if (remote->state != OFF && now_ms() >= remote->deadline)
        channel_wait(&channel, 1, now_ms());
    while (remote->state != OFF && channel_take(channel, &line))
        hear(remote, line.text);
    if (remote->state == OFF)
        return;
    if (is_flooding(remote)) {
        fail(remote, fault_of(FAULT_FLOOD, ""));
    } else if (channel->ended) {
        const int failure = keeper_failure(&remote->keeper);
        const bool refused =
            remote->excuse.kind == FAULT_BOARD || remote->excuse.kind == FAULT_REFUSED;

        if (failure)
            fail(remote, fault_of(FAULT_NOT_STARTED, strerror(failure)));
        else
            break_off(remote, refused ? remote->excuse : fault_of(FAULT_ENDED, ""));
    } else if (now_ms() >= remote->deadline) {
        if (remote->state == RESTING)
            enter(remote, READY, NEVER);
        else
            break_off(remote, remote->excuse);
    }
}

struct remote *remote_new(const char *command)
{
    struct remote *remote = memory_alloc(1, sizeof *remote);

    remote->command = memory_string(command);
    enter(remote, OFF, NEVER);
    return remote;
}

void remote_free(struct remote *remote)
{
    if (!remote)
        return;
    shut_down(remote);
    free(remote->command);
    free(remote);
}

void remote_prepare(struct remote *remote, const struct gomoku_board *board)
{
    const bool other = board->size != remote->board.size || board->rule != remote->board.rule;

    if (other && remote->answer.fault.kind == FAULT_BOARD)
        remote->answer.fault.kind = FAULT_NONE;
    if (remote->answer.fault.kind == FAULT_NONE && (remote->state == OFF || other))
        launch(remote, board);
}

void remote_drop(struct remote *remote)
{
    if (remote->state == THINKING) {
        remote_hurry(remote);
        enter(remote, STOPPING, STOP_MS);
    }
    remote->status = REMOTE_IDLE;
}

void remote_ask(struct remote *remote, const struct remote_request *request)
{
    remote_drop(remote);
    remote->request = *request;
    remote->asked_at = now_ms();
    remote->reports = (struct gomocup_reports){ .rank = 0 };
    remote->status = REMOTE_WAITING;
}

void remote_hurry(struct remote *remote)
{
    if (remote->state == THINKING)
        channel_send(&remote->keeper.channel, "YXSTOP\r\n");
    else
        remote->request.think_ms = 0;
}

enum remote_status remote_poll(struct remote *remote, struct remote_answer *answer)
{
    listen_to(remote);
    advance(remote);
    if (remote->status == REMOTE_WAITING && remote->answer.fault.kind != FAULT_NONE)
        remote->status = REMOTE_FAILED;

    const enum remote_status status = remote->status;

    if (status != REMOTE_WAITING)
        remote->status = REMOTE_IDLE;
    *answer = remote->answer;
    if (status == REMOTE_FAILED)
        remote->answer.fault.kind = FAULT_NONE;
    return status;
}

int64_t remote_deadline(const struct remote *remote)
{
    return remote->deadline;
}

const char *remote_name(const struct remote *remote)
{
    return remote->name;
}

const struct engine_ranking *remote_ranking(const struct remote *remote)
{
    return &remote->reports.ranking;
}
