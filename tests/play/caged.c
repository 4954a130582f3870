/*
 * The game for tests/play/monkey.c, which may type or pick any path. Its file dialogs enter no
 * folder, and use no file, outside HOME; and it soon gives up looking for a no-guess board. It is
 * linked with the game's own main(), and tests/fuzz/rules.mk sends three calls through here.
 */
#include <stdlib.h>
#include <string.h>

#include "mines/generate.h"
#include "tui/widgets/file_dialog.h"

enum { SMALL_WORK = 9000 };

bool __real_generate_no_guess(struct generate_request request, const atomic_bool *cancel,
                              struct mines_field *field);
bool __wrap_generate_no_guess(struct generate_request request, const atomic_bool *cancel,
                              struct mines_field *field);
bool __real_folder_exists(const char *path);
bool __wrap_folder_exists(const char *path);
void __real_file_dialog_open(struct shell *shell, struct file_request request);
void __wrap_file_dialog_open(struct shell *shell, struct file_request request);

bool __wrap_generate_no_guess(struct generate_request request, const atomic_bool *cancel,
                              struct mines_field *field)
{
    request.work = SMALL_WORK;
    return __real_generate_no_guess(request, cancel, field);
}

/* The monkey sees to it that HOME is a real path, with no link in it or under it. */
static bool is_in_home(const char *path)
{
    const char *home = getenv("HOME");

    return home && strncmp(path, home, strlen(home)) == 0 && strchr("/", path[strlen(home)]) &&
           !strstr(path, "/../");
}

bool __wrap_folder_exists(const char *path)
{
    char *real = realpath(path, NULL);
    const bool inside = real && is_in_home(real) && __real_folder_exists(real);

    free(real);
    return inside;
}

static struct file_request wanted; /* only one is open at a time */

static bool use_in_home(void *owner, const char *path, struct error *error)
{
    return is_in_home(path) ? wanted.use(owner, path, error)
                            : error_set(error, "That is outside the cage.");
}

void __wrap_file_dialog_open(struct shell *shell, struct file_request request)
{
    wanted = request;
    request.use = use_in_home;
    __real_file_dialog_open(shell, request);
}

/* Without this the game's own handlers take a crash, and it leaves no trace of where it was. */
const char *__asan_default_options(void);

const char *__asan_default_options(void)
{
    return "handle_segv=2:handle_sigbus=2:handle_sigfpe=2:handle_abort=2";
}
