#include "store/file/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "base/policy.h"

enum {
    FOLDER_MODE = 0700, /* as XDG asks */
    WALK_DESCRIPTORS = 8,
    STAT_BLOCK = 512, /* the unit of st_blocks */
};

static bool is_folder_at(int base, const char *path)
{
    struct stat status;

    return fstatat(base, path, &status, 0) == 0 && S_ISDIR(status.st_mode);
}

bool folder_exists(const char *path)
{
    return policy_may_open(path, NULL) && is_folder_at(AT_FDCWD, path);
}

bool folder_make_parents(char *file)
{
    if (!policy_may_open(file, NULL))
        return false;
    for (char *slash = strchr(file, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool there =
            !*file || access(file, F_OK) == 0 || mkdir(file, FOLDER_MODE) == 0 || errno == EEXIST;
        *slash = '/';
        if (!there)
            return false;
    }
    return true;
}

static int compare_names(const void *a, const void *b)
{
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    const int by_kind = (strchr(second, '/') != NULL) - (strchr(first, '/') != NULL);

    return by_kind ? by_kind : strcmp(first, second);
}

struct folder folder_read(const char *path)
{
    struct folder folder = { 0 };
    DIR *stream = policy_may_open(path, NULL) ? opendir(path) : NULL;

    if (!stream)
        return folder;
    for (const struct dirent *entry; (entry = readdir(stream));) {
        struct buffer name = { 0 };

        if (entry->d_name[0] == '.')
            continue;
        buffer_printf(&name, "%s%s", entry->d_name,
                      is_folder_at(dirfd(stream), entry->d_name) ? "/" : "");
        folder.names =
            memory_grow(folder.names, &folder.capacity, folder.count + 1, sizeof *folder.names);
        folder.names[folder.count++] = name.data;
    }
    closedir(stream);
    if (folder.count > 1)
        qsort(folder.names, (size_t)folder.count, sizeof *folder.names, compare_names);
    return folder;
}

void folder_free(struct folder *folder)
{
    for (int i = 0; i < folder->count; i++)
        free(folder->names[i]);
    free(folder->names);
    *folder = (struct folder){ 0 };
}

static _Thread_local int64_t measured; /* nftw() passes no context */

static int measure_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)path, (void)walk;
    if (type != FTW_NS)
        measured += (int64_t)status->st_blocks * STAT_BLOCK;
    return 0;
}

int64_t folder_size(const char *path)
{
    measured = 0;
    if (policy_may_open(path, NULL))
        nftw(path, measure_entry, WALK_DESCRIPTORS, FTW_PHYS);
    return measured;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

void folder_remove(const char *path)
{
    if (policy_may_open(path, NULL))
        nftw(path, remove_entry, WALK_DESCRIPTORS, FTW_DEPTH | FTW_PHYS);
}
