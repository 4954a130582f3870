/* Paths, safe reading, encodings, and replacing files. */
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/file/encoding.h"
#include "store/file/file.h"
#include "store/file/lock.h"
#include "store/file/path.h"
#include "store/file/replace.h"
#include "support/fixture/home.h"
#include "support/test.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void assert_path(char *path, const char *expected)
{
    assert_string_equal(path, expected);
    free(path);
}

static void paths_follow_xdg(void **state)
{
    setenv("XDG_STATE_HOME", "relative", 1);
    assert_path(path_user(PATH_STATE, "a", NULL), home_path(".local/state/sweepstone/a"));
    setenv("XDG_DATA_HOME", "/data", 1);
    unsetenv("HOME");
    assert_path(path_user(PATH_DATA, "a", NULL), "/data/sweepstone/a");

    setenv("XDG_CONFIG_DIRS", "/one::relative:/two", 1);
    assert_path(path_system(1, "a"), "/two/sweepstone/a");
    assert_null(path_system(2, "a"));
    setenv("XDG_CONFIG_DIRS", "", 1);
    assert_path(path_system(0, "a"), "/etc/xdg/sweepstone/a");
    (void)state;
}

static void assert_refused(const char *name, const char *reason)
{
    struct buffer text = { 0 };
    struct error error;

    assert_false(file_read_text(home_path(name), 16, &text, &error));
    assert_contains(error.text, home_path(name));
    assert_contains(error.text, reason);
    buffer_free(&text);
}

static void what_is_no_small_text_is_refused_by_name(void **state)
{
    home_write("folder/large", "seventeen bytes..");
    home_write_bytes("binary", BYTES("one\r\ntwo\rth\0ree"));
    home_write_bytes("odd", BYTES("\xff\xfex\0y"));
    home_write_bytes("surrogate", BYTES("\xff\xfe\n\0\x3d\xd8x\0"));
    home_write_bytes("nul", BYTES("\xff\xfe\n\0\0\0\n\0"));
    assert_int_equal(mkfifo(home_path("pipe"), 0600), 0);

    assert_refused("folder", "directory");
    assert_refused("folder/large", "limit is 16 bytes");
    assert_refused("pipe", "not a regular file");
    assert_refused("binary", ":3: not a text file");
    assert_refused("odd", "UTF-16");
    assert_refused("surrogate", ":2: not a text file");
    assert_refused("nul", ":2: not a text file");
    assert_refused("absent", "No such file");
    (void)state;
}

static void encodings_are_found_and_restored(void **state)
{
    static const struct {
        const char *bytes;
        size_t length;
    } forms[] = {
        { BYTES("x=😀\n") },
        { BYTES("\xef\xbb\xbfx=😀\n") },
        { BYTES("\xff\xfex\0=\0\x3d\xd8\0\xde\n\0") },
        { BYTES("\xfe\xff\0x\0=\xd8\x3d\xde\0\0\n") },
        { BYTES("x\0=\0\x3d\xd8\0\xde\n\0") },
        { BYTES("\0x\0=\xd8\x3d\xde\0\0\n") },
    };

    for (int i = 0; i < COUNT_OF(forms); i++) {
        struct buffer text = { 0 };
        struct encoding encoding;

        buffer_add(&text, forms[i].bytes, forms[i].length);
        assert_true(encoding_decode(&text, "file", &encoding, NULL));
        assert_string_equal(text.data, "x=😀\n");
        assert_true(encoding_encode(&text, encoding));
        assert_int_equal(text.length, forms[i].length);
        assert_memory_equal(text.data, forms[i].bytes, text.length);
        buffer_free(&text);
    }
    (void)state;
}

static void a_long_text_survives_utf16(void **state)
{
    struct buffer text = { 0 }, bytes = { 0 };

    for (int i = 0; i < 5000; i++)
        buffer_printf(&text, "%d=雷😀\n", i);
    buffer_add_text(&bytes, text.data);
    assert_true(encoding_encode(&bytes, (struct encoding){ ENCODING_UTF16_BE, true }));
    assert_memory_equal(bytes.data, "\xfe\xff\0000", 4);
    assert_true(encoding_decode(&bytes, "file", NULL, NULL));
    assert_string_equal(bytes.data, text.data);
    buffer_free(&text);
    buffer_free(&bytes);
    (void)state;
}

static void lines_end_in_any_way(void **state)
{
    static const size_t lengths[] = { 1, 2, 0, 3, 4 };
    struct file_lines lines = { .rest = "a\r\nbb\n\rccc\rdddd" };

    for (int i = 0; i < COUNT_OF(lengths); i++) {
        assert_true(file_next_line(&lines));
        assert_int_equal(lines.number, i + 1);
        assert_int_equal(lines.length, lengths[i]);
    }
    assert_false(file_next_line(&lines));
    (void)state;
}

static bool replace_with(const char *name, const char *text)
{
    struct buffer bytes = { 0 };

    buffer_add_text(&bytes, text);
    const bool done = replace_file(home_path(name), &bytes, NULL);
    buffer_free(&bytes);
    return done;
}

static void replacing_keeps_links_and_modes(void **state)
{
    struct stat status;

    assert_int_equal(symlink("new/folder/real", home_path("link")), 0);
    assert_true(replace_with("link", "first"));
    assert_int_equal(chmod(home_path("link"), 0662), 0);
    assert_true(replace_with("link", "second"));
    assert_string_equal(home_read("new/folder/real"), "second");
    assert_int_equal(stat(home_path("link"), &status), 0);
    assert_int_equal(status.st_mode & 0777, 0662);
    (void)state;
}

static void only_regular_files_are_replaced(void **state)
{
    home_write_bytes("surrogate", BYTES("\xff\xfe\n\0\x3d\xd8x\0"));
    home_write_bytes("nul", BYTES("\xff\xfe\n\0\0\0\n\0"));
    assert_int_equal(mkfifo(home_path("pipe"), 0600), 0);
    assert_int_equal(symlink("loop", home_path("loop")), 0);
    assert_false(replace_with("pipe", "text"));
    assert_false(replace_with("pipe/below", "text"));
    assert_false(replace_with("loop", "text"));
    (void)state;
}

static void a_held_lock_is_given_up_on(void **state)
{
    struct lock lock;
    struct error error;
    int status = 0;

    assert_true(lock_take(&lock, home_path("file"), NULL));
    const pid_t child = fork();
    if (child == 0)
        _exit(lock_take(&lock, home_path("file"), &error) || !strstr(error.text, "locked"));
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    lock_release(&lock);
    assert_false(home_has("file.lock"));
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(paths_follow_xdg),
        home_test(what_is_no_small_text_is_refused_by_name),
        cmocka_unit_test(encodings_are_found_and_restored),
        cmocka_unit_test(a_long_text_survives_utf16),
        cmocka_unit_test(lines_end_in_any_way),
        home_test(replacing_keeps_links_and_modes),
        home_test(only_regular_files_are_replaced),
        home_test(a_held_lock_is_given_up_on),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
