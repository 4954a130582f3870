/* `sweepstone guest`: confines a visitor, then shows the lobby or runs the relay. */
#include "cli/play/guest.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/language.h"
#include "base/policy.h"
#include "base/text.h"
#include "cli/cli.h"
#include "store/guest_home.h"
#include "tui/term/locale.h"

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.+@"

extern char **environ;

/*
 * The variables that stay. A guest may have sent one that is a word, so it must not be able to name
 * a file. The command is only compared. The others are the owner's: sshd sets HOME itself, and the
 * manual's lines do not accept SWEEPSTONE_TABLES.
 */
static const struct {
    const char *name;
    bool word;
} kept_variables[] = {
    { "TERM", true },  { "NO_COLOR", true },           { "SSH_ORIGINAL_COMMAND", false },
    { "HOME", false }, { "SWEEPSTONE_TABLES", false },
};

static bool is_word(const char *value)
{
    return value[0] != '.' && !value[strspn(value, WORD_CHARACTERS)];
}

/* A locale of our own naming that tells the same about the terminal as the guest's does. */
static const char *similar_locale(void)
{
    const char *sent = language_locale("LC_CTYPE");

    if (language_locale_is_plain(sent))
        return "C";
    if (!language_locale_is_utf8(sent))
        return "en_US.ISO-8859-1";
    return locale_is_east_asian() ? "zh_CN.UTF-8" : "C.UTF-8";
}

/* English opens no file, and the first language_set() notes which language the guest asks for. */
static void clean_environment(void)
{
    static char *empty[] = { NULL };
    const char *locale = similar_locale();
    const char *values[COUNT_OF(kept_variables)];

    language_set(LANGUAGE_ENGLISH);
    for (int i = 0; i < COUNT_OF(kept_variables); i++)
        values[i] = getenv(kept_variables[i].name);
    environ = empty;
    for (int i = 0; i < COUNT_OF(kept_variables); i++)
        if (values[i] && (!kept_variables[i].word || is_word(values[i])))
            setenv(kept_variables[i].name, values[i], 1);
    setenv("LC_CTYPE", locale, 1);
    language_set(LANGUAGE_AUTO);
}

void guest_prepare(int argc, char **argv)
{
    struct cli_request request;

    cli_parse(argc, argv, &request, &(struct error){ "" });
    free(request.assignments);
    if (request.command == COMMAND_GUEST)
        clean_environment();
}

/* The command is only compared, never run, so the program may have any folder and any quotes. */
static bool asks_for_relay(const char *command)
{
    const char *slash = strrchr(command, '/');
    struct buffer bare = { 0 };

    for (const char *at = slash ? slash + 1 : command; *at; at++)
        if (!strchr("'\"", *at))
            buffer_add_char(&bare, *at);

    const bool relay = strcmp(buffer_text(&bare), "sweepstone relay") == 0;
    buffer_free(&bare);
    return relay;
}

static bool check_user(const char *user, struct error *error)
{
    int length = 0;

    for (uint32_t code; (code = text_next(&user)); length++)
        if (!text_printable(code))
            return error_set(error, _("--user: the name must be printable text"));
    return (length > 0 && length <= PLAYER_NAME_MAX) ||
           error_set(error, _("--user: the name must have 1 to %d characters"), PLAYER_NAME_MAX);
}

/* Ctrl-\ would leave a core file outside the guests' folders. */
static void limit_process(void)
{
    const rlim_t disk = (rlim_t)policy_limits()->disk_bytes;

    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ disk, disk });
    signal(SIGTSTP, SIG_IGN);
}

static enum cli_status show_lobby(const struct cli_request *request, struct settings *settings,
                                  struct error *error)
{
    const char *user = request->values[OPTION_USER];
    struct app_start start = cli_usual_start(settings, GAME_MINES);

    if (!settings->name[0])
        snprintf(settings->name, sizeof settings->name, "%s", user ? user : "Guest");
    start.lobby = true;
    start.lasting = user != NULL;
    return app_run(settings, &start, error) ? STATUS_DONE : STATUS_FAILED;
}

static enum cli_status play(const struct cli_request *request, struct error *error)
{
    const struct settings_request wanted = { NULL, request->assignments,
                                             request->assignment_count };
    struct settings settings;
    enum cli_status status = STATUS_USAGE;

    if (settings_load(&settings, &wanted, error) == SETTINGS_LOADED)
        status = show_lobby(request, &settings, error);
    else
        error_set(error, "--set: %s", error->text);
    settings_free(&settings);
    return status;
}

enum cli_status cli_guest(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    const char *user = request->values[OPTION_USER];
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    const bool relay = command && asks_for_relay(command);
    struct guest_home home;

    if (user && !check_user(user, error))
        return STATUS_USAGE;
    if (request->values[OPTION_CONFIG]) {
        error_set(error, _("--config: guests' settings go in guests/common/sweepstone.conf"));
        return STATUS_USAGE;
    }
    if (!relay && !isatty(STDIN_FILENO)) {
        error_set(error, _("this account only plays Sweepstone: connect from a terminal, "
                           "with no command"));
        return STATUS_FAILED;
    }
    clean_environment();
    unsetenv("SSH_ORIGINAL_COMMAND");
    if (!guest_home_enter(&home, user, error))
        return STATUS_FAILED;
    limit_process();

    const enum cli_status status =
        relay ? cli_relay(request, settings, error) : play(request, error);
    guest_home_leave(&home);
    return status;
}
