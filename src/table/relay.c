#include "table/relay.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/channel.h"
#include "base/language.h"
#include "base/loop.h"
#include "base/memory.h"
#include "base/stopwatch.h"
#include "net/listener.h"
#include "table/server.h"

struct relay {
    struct channel input, output, referee;
    int64_t beat_at;
};

const char *relay_operand(const char *line, const char *word)
{
    const size_t length = strlen(word);

    return strncmp(line, word, length) == 0 && line[length] == ' ' ? line + length + 1 : NULL;
}

/* The terms are read as a client reads them. */
static bool read_terms(const char *line, struct table_terms *terms)
{
    struct table *table = memory_alloc(1, sizeof *table);
    struct table_message message;
    const bool valid = table_message_read(line, &message) && message.verb == VERB_TERMS &&
                       table_apply(table, &message) == REFUSAL_NONE;

    *terms = table->terms;
    table_free(table);
    free(table);
    return valid;
}

bool relay_request_read(const char *line, struct relay_request *request)
{
    const char *dial = relay_operand(line, RELAY_DIAL), *host = relay_operand(line, RELAY_HOST);
    struct table_terms *terms = &request->terms;
    char seed[21];
    int rest = 0;

    *request = (struct relay_request){ 0 };
    if (dial)
        return code_parse(dial, request->code);
    if (!host || sscanf(host, "%32[0-9a-f]%*[ ]%20s %n", request->token, seed, &rest) != 2 ||
        strlen(request->token) != TABLE_TOKEN_SIZE - 1 || !read_terms(host + rest, terms))
        return false;
    terms->seeded = strcmp(seed, "-") != 0;
    return !terms->seeded || text_to_uint64(seed, &terms->seed);
}

void relay_request_write(const struct relay_request *request, struct buffer *out)
{
    if (request->code[0]) {
        buffer_printf(out, RELAY_DIAL " %.*s\n", CODE_NAME_LENGTH, request->code);
        return;
    }
    buffer_printf(out, RELAY_HOST " %s ", request->token);
    if (request->terms.seeded)
        buffer_printf(out, "%" PRIu64 " ", request->terms.seed);
    else
        buffer_add_text(out, "- ");
    table_message_write(table_terms_message(&request->terms), out);
}

static void say(struct relay *relay, const char *word, const char *operand)
{
    struct buffer line = { 0 };

    buffer_printf(&line, "%s%s%s\n", word, *operand ? " " : "", operand);
    channel_send(&relay->output, line.data);
    buffer_free(&line);
}

/* Sleeps until there is work, and beats. False once the pipe has been silent for too long. */
static bool wait_for_work(struct relay *relay)
{
    loop_wait(sooner(relay->beat_at, relay->input.heard_at + RELAY_SILENCE_MS));
    if (now_ms() >= relay->beat_at) {
        say(relay, RELAY_BEAT, "");
        relay->beat_at = now_ms() + RELAY_BEAT_MS;
    }
    return now_ms() < relay->input.heard_at + RELAY_SILENCE_MS && !relay->output.ended;
}

static bool not_understood(struct error *error)
{
    return error_set(error, _("The relay was not asked for a table: it is run by 'sweepstone join' "
                              "and 'sweepstone host --at' of the same version."));
}

/* Waits for the link's request, and takes up the language that comes before it. */
static bool await_request(struct relay *relay, struct relay_request *request, struct error *error)
{
    for (struct inbox_line line;;) {
        while (!channel_take(&relay->input, &line)) {
            if (relay->input.ended || !wait_for_work(relay))
                return not_understood(error);
        }

        const char *language = relay_operand(line.text, RELAY_LANGUAGE);

        if (language)
            language_set(
                (enum language)max_int(text_find_name(language_names, language), LANGUAGE_ENGLISH));
        else if (strcmp(line.text, RELAY_BEAT) != 0)
            return relay_request_read(line.text, request) || not_understood(error);
    }
}

static bool reach_table(struct relay *relay, struct error *error)
{
    struct relay_request request;
    char *code = request.code;

    if (!await_request(relay, &request, error) ||
        (!*code && !table_server_start(&request.terms, request.token, code, error))) {
        say(relay, RELAY_FAILED, error->text);
        return false;
    }

    const int fd = listener_connect(code);
    if (fd >= 0) {
        channel_open(&relay->referee, fd);
        say(relay, RELAY_TABLE, code);
        return true;
    }

    const bool missing = errno == ENOENT;
    error_set(error, _("Table %.*s cannot be reached: %s."), CODE_NAME_LENGTH, code,
              strerror(errno));
    say(relay, missing ? RELAY_MISSING : RELAY_FAILED, missing ? "" : error->text);
    return false;
}

static void pass_lines(struct channel *from, struct channel *to)
{
    struct buffer lines = { 0 };
    struct inbox_line line;

    /* A line that was too long stays too long, for its receiver to refuse. */
    while (channel_take(from, &line)) {
        if (strcmp(line.text, RELAY_BEAT) != 0)
            buffer_printf(&lines, "%-*s%s\n", line.cut ? INBOX_LINE_MAX : 0, line.text,
                          line.cut ? "?" : "");
    }
    if (lines.length > 0)
        channel_send(to, lines.data);
    buffer_free(&lines);
}

static void tie(struct relay *relay)
{
    do {
        pass_lines(&relay->input, &relay->referee);
        pass_lines(&relay->referee, &relay->output);
        if (relay->input.ended && relay->referee.queue.length == 0)
            shutdown(relay->referee.fd, SHUT_WR); /* the referee answers, and then hangs up */
    } while (!relay->referee.ended && wait_for_work(relay));
    channel_close(&relay->referee);
}

bool table_relay(struct error *error)
{
    struct relay relay = {
        .input = { .whole_lines = true, .heard_at = now_ms() },
        .output = { .send_only = true },
        .referee = { .whole_lines = true },
        .beat_at = now_ms() + RELAY_BEAT_MS,
    };
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    char version[16];

    signal(SIGPIPE, SIG_IGN);
    if (!isatty(STDOUT_FILENO)) /* a terminal's flags are shared with the shell */
        fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    channel_open(&relay.input, dup(STDIN_FILENO));
    channel_open(&relay.output, dup(STDOUT_FILENO));

    /* The empty line ends whatever a login script has left unfinished. */
    snprintf(version, sizeof version, "%d", RELAY_VERSION);
    say(&relay, "\n" RELAY_GREETING, version);

    const bool reached = reach_table(&relay, error);
    if (reached)
        tie(&relay);

    const int64_t deadline = relay.input.heard_at + RELAY_SILENCE_MS;
    while (relay.output.queue.length > 0 && !relay.output.ended && now_ms() < deadline)
        channel_wait(&(struct channel *){ &relay.output }, 1, deadline);
    channel_close(&relay.input);
    channel_close(&relay.output);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    return reached;
}
