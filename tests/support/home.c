#include "support/home.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "support/test.h"

static struct buffer folder;

/* The strings that have been handed out. */
static char **lent;
static int lent_count, lent_capacity;

static char *lend(struct buffer *text)
{
    lent = memory_grow(lent, &lent_capacity, lent_count + 1, sizeof *lent);
    lent[lent_count] = text->data ? text->data : memory_string("");
    return lent[lent_count++];
}

static void remove_at_exit(void)
{
    home_teardown(NULL);
}

int home_setup(void **state)
{
    static const char *const unset[] = { "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME",
                                         "NO_COLOR" };
    static bool registered;
    const char *temporary = getenv("TMPDIR");

    if (!registered)
        registered = atexit(remove_at_exit) == 0;
    home_teardown(state);
    buffer_printf(&folder, "%s/home.XXXXXX", temporary && *temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(folder.data));
    setenv("HOME", folder.data, 1);
    setenv("XDG_CONFIG_DIRS", home_path("etc"), 1);
    for (int i = 0; i < COUNT_OF(unset); i++)
        unsetenv(unset[i]);
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

int home_teardown(void **state)
{
    (void)state;
    if (folder.data)
        nftw(folder.data, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    buffer_free(&folder);
    while (lent_count > 0)
        free(lent[--lent_count]);
    return 0;
}

static char *path_of(const char *name)
{
    struct buffer path = { 0 };

    if (!folder.data)
        home_setup(NULL);
    buffer_printf(&path, "%s%s%s", folder.data, *name ? "/" : "", name);
    return lend(&path);
}

const char *home_path(const char *name)
{
    return path_of(name);
}

bool home_has(const char *name)
{
    return access(home_path(name), F_OK) == 0;
}

const char *home_write_bytes(const char *name, const void *bytes, size_t length)
{
    char *path = path_of(name);

    for (char *slash = path + folder.length; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }

    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *home_write(const char *name, const char *text)
{
    return home_write_bytes(name, text, strlen(text));
}

const char *home_read(const char *name)
{
    FILE *file = fopen(home_path(name), "rb");
    struct buffer text = { 0 };

    if (!file)
        return NULL;
    for (int c; (c = getc(file)) != EOF;)
        buffer_add_char(&text, (char)c);
    fclose(file);
    return lend(&text);
}
