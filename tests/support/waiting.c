#include "support/waiting.h"

#include <signal.h>

#include "store/file.h"
#include "store/folder.h"
#include "store/waiting.h"
#include "support/home.h"
#include "support/player.h"
#include "support/test.h"

enum { PATIENCE_MS = 10000, GLANCE_MS = 10 };

void waiting_leave(struct pty *pty, enum departure departure)
{
    player_settle(pty);
    if (departure == LEAVE_BY_QUIT)
        pty_send(pty, "q");
    else if (departure == LEAVE_BY_HANG_UP)
        pty_hang_up(pty);
    else
        pty_signal(pty, departure == LEAVE_BY_TERM ? SIGTERM : SIGKILL);
    pty_wait_exit(pty);
}

void waiting_expect_saved(struct pty *pty, const char *name, const char *text)
{
    struct buffer path = { 0 };
    struct buffer found = { 0 };

    buffer_printf(&path, "%s%s", home_path(WAITING_FOLDER), name);
    for (int waited = 0; waited < PATIENCE_MS; waited += GLANCE_MS) {
        if (file_read(path.data, WAITING_FILE_MAX, &found, NULL) &&
            strstr(buffer_text(&found), text))
            break;
        pty_pass_time(pty, GLANCE_MS);
    }
    assert_contains(buffer_text(&found), text);
    buffer_free(&path);
    buffer_free(&found);
}

void waiting_expect_files(const char *names)
{
    struct folder folder = folder_read(home_path(WAITING_FOLDER));
    struct buffer found = { 0 };

    for (int i = 0; i < folder.count; i++)
        buffer_printf(&found, "%s ", folder.names[i]);
    assert_string_equal(buffer_text(&found), names);
    buffer_free(&found);
    folder_free(&folder);
}

void waiting_plant(const char *sample, const char *name)
{
    struct buffer path = { 0 };
    struct buffer text = { 0 };

    buffer_printf(&path, "tests/samples/%s", sample);
    assert_true(file_read(path.data, WAITING_FILE_MAX, &text, NULL));
    buffer_clear(&path);
    buffer_printf(&path, WAITING_FOLDER "%s", name);
    home_write(path.data, text.data);
    buffer_free(&path);
    buffer_free(&text);
}
