/*
 * The game for tests/play/monkey.c, which may type or pick any path. Its file dialogs enter no
 * folder, and use no file, outside HOME; and it soon gives up looking for a no-guess board. For
 * that it holds two of the game's own files, so that the linker never takes the library's.
 */
#include "mines/generate.h"
#include "store/file/folder.h"
#include "tui/widgets/file_dialog.h"

enum { SMALL_WORK = 9000 };

static bool generate_briefly(struct generate_request request, const atomic_bool *cancel,
                             struct mines_field *field)
{
    request.work = SMALL_WORK;
    return generate_no_guess(request, cancel, field);
}

#define generate_no_guess generate_briefly
#include "ui/mines/dealer.c" /* NOLINT(bugprone-suspicious-include) */

static bool folder_in_home(const char *path);
void free_file_dialog_open(struct shell *shell, struct file_request request);

#define folder_exists folder_in_home
#define file_dialog_open free_file_dialog_open
#include "tui/widgets/file_dialog.c" /* NOLINT(bugprone-suspicious-include) */
#undef folder_exists
#undef file_dialog_open

#include "main.c" /* NOLINT(bugprone-suspicious-include) */

/* The monkey sees to it that HOME is a real path, with no link in it or under it. */
static bool is_in_home(const char *path)
{
    const char *home = getenv("HOME");

    return home && strncmp(path, home, strlen(home)) == 0 && strchr("/", path[strlen(home)]) &&
           !strstr(path, "/../");
}

static bool folder_in_home(const char *path)
{
    char *real = realpath(path, NULL);
    const bool inside = real && is_in_home(real) && folder_exists(real);

    free(real);
    return inside;
}

static struct file_request wanted; /* only one is open at a time */

static bool use_in_home(void *owner, const char *path, struct error *error)
{
    return is_in_home(path) ? wanted.use(owner, path, error)
                            : error_set(error, "That is outside the cage.");
}

void file_dialog_open(struct shell *shell, struct file_request request)
{
    wanted = request;
    request.use = use_in_home;
    free_file_dialog_open(shell, request);
}

/* Without this the game's own handlers take a crash, and it leaves no trace of where it was. */
const char *__asan_default_options(void);

const char *__asan_default_options(void)
{
    return "handle_segv=2:handle_sigbus=2:handle_sigfpe=2:handle_abort=2";
}
