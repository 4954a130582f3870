#include "net/listener.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/language.h"

#define PREFIX "sweepstone-"
#define SOCKET_FILE "socket"
#define LISTED_FILE "open"
#define MAKER_FILE "maker"
#define PID_FILE "pid"

enum {
    ROOT_MODE = 0755,
    FOLDER_MODE = 0711, /* others cannot open it, and so cannot lock it */
    SOCKET_MODE = 0666,
    FILE_MODE = 0600,
    NAME_TRIES = 100,
    BACKLOG = 128,
};

static const char *root_path(void)
{
    const char *root = getenv("SWEEPSTONE_TABLES");

    return root && *root ? root : "/tmp";
}

/* The path of a code's folder, followed by `rest`; to be freed. */
static char *path_in(const char *root, const char *code, const char *rest)
{
    struct buffer path = { 0 };

    buffer_printf(&path, "%s/" PREFIX "%.*s%s", root, CODE_NAME_LENGTH, code, rest);
    return path.data;
}

static int open_folder(const char *path)
{
    return open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

static void close_keeping_errno(int fd)
{
    const int cause = errno;

    close(fd);
    errno = cause;
}

static int without_blocking(int fd)
{
    if (fd >= 0) {
        fcntl(fd, F_SETFL, O_NONBLOCK);
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
    return fd;
}

static int bind_or_connect(int fd, const struct sockaddr_un *address, bool binding)
{
    const struct sockaddr *general = (const struct sockaddr *)address;

    return binding ? bind(fd, general, sizeof *address) : connect(fd, general, sizeof *address);
}

/*
 * A socket that is bound or connected to the one in `folder`, or -1. An address holds only about a
 * hundred bytes. For a longer path a child, which shares the socket, goes into the folder and
 * does the work from there, so that this process's threads keep their working folder.
 */
static int socket_in(const char *folder, bool binding)
{
    struct sockaddr_un address = { .sun_family = AF_UNIX };
    const int fd = without_blocking(socket(AF_UNIX, SOCK_STREAM, 0));
    const int room = (int)sizeof address.sun_path;
    int status = 0;

    if (fd < 0)
        return -1;
    if (snprintf(address.sun_path, (size_t)room, "%s/" SOCKET_FILE, folder) < room) {
        status = bind_or_connect(fd, &address, binding);
    } else {
        const pid_t child = fork();

        address = (struct sockaddr_un){ .sun_family = AF_UNIX, .sun_path = SOCKET_FILE };
        if (child == 0)
            _exit(chdir(folder) == 0 && bind_or_connect(fd, &address, binding) == 0 ? 0 : errno);
        if (child < 0 || waitpid(child, &status, 0) < 0)
            status = -1;
        else
            errno = WEXITSTATUS(status);
    }
    if (status == 0)
        return fd;
    close_keeping_errno(fd);
    return -1;
}

static void remove_folder(int folder, const char *path)
{
    unlinkat(folder, SOCKET_FILE, 0);
    unlinkat(folder, LISTED_FILE, 0);
    unlinkat(folder, MAKER_FILE, 0);
    unlinkat(folder, PID_FILE, 0);
    rmdir(path);
}

static bool write_file(const struct listener *listener, const char *name, const char *text)
{
    const int fd = openat(listener->folder, name, O_WRONLY | O_CREAT | O_CLOEXEC, FILE_MODE);

    if (fd < 0)
        return false;

    const bool written = dprintf(fd, "%s", text) >= 0;
    close_keeping_errno(fd);
    return written;
}

/* Modes are set outright, whatever the umask. Fails with errno. */
static bool furnish(struct listener *listener, bool listed, const char *maker)
{
    listener->folder = open_folder(listener->path);
    if (listener->folder < 0 || flock(listener->folder, LOCK_EX | LOCK_NB) != 0 ||
        fchmod(listener->folder, FOLDER_MODE) != 0)
        return false;
    listener->socket = socket_in(listener->path, true);
    return listener->socket >= 0 && fchmodat(listener->folder, SOCKET_FILE, SOCKET_MODE, 0) == 0 &&
           listen(listener->socket, BACKLOG) == 0 &&
           (!listed || write_file(listener, LISTED_FILE, "")) &&
           write_file(listener, MAKER_FILE, maker);
}

/* Returns 0, or the errno of the failure. mkdir() never follows a link or takes an old folder. */
static int claim(struct listener *listener, const char *root, bool listed, const char *maker)
{
    listener->path = path_in(root, listener->name, "");
    listener->folder = listener->socket = -1;

    const bool made = mkdir(listener->path, S_IRWXU) == 0;
    if (made && furnish(listener, listed, maker))
        return 0;

    const int cause = errno;
    if (made)
        listener_remove(listener);
    listener_close(listener);
    return cause;
}

static bool cannot_host(const char *reason, struct error *error)
{
    return error_set(error,
                     _("No table can be made in %s (%s): set SWEEPSTONE_TABLES to another folder."),
                     root_path(), reason);
}

static bool open_under(struct listener *listener, const char *root, bool listed, const char *maker,
                       struct error *error)
{
    struct stat status;
    int cause = EEXIST;

    if (stat(root, &status) == 0 && status.st_mode & S_IWOTH && !(status.st_mode & S_ISVTX))
        return cannot_host(_("anyone could replace it there, without the sticky bit"), error);

    for (int i = 0; i < NAME_TRIES && cause == EEXIST; i++) {
        if (!code_draw(listener->name, CODE_NAME_LENGTH, CODE_ALPHABET, error))
            return false;
        cause = claim(listener, root, listed, maker);
    }
    return cause == 0 || cannot_host(strerror(cause), error);
}

bool listener_open(struct listener *listener, bool listed, const char *maker, struct error *error)
{
    if (mkdir(root_path(), ROOT_MODE) == 0)
        chmod(root_path(), ROOT_MODE);

    char *root = realpath(root_path(), NULL);
    const bool opened = root ? open_under(listener, root, listed, maker, error)
                             : cannot_host(strerror(errno), error);

    free(root);
    return opened;
}

void listener_sign(const struct listener *listener)
{
    char line[32];

    snprintf(line, sizeof line, "%ld\n", (long)getpid());
    write_file(listener, PID_FILE, line);
}

int listener_accept(const struct listener *listener)
{
    return without_blocking(accept(listener->socket, NULL, NULL));
}

void listener_remove(const struct listener *listener)
{
    remove_folder(listener->folder, listener->path);
}

void listener_close(struct listener *listener)
{
    close(listener->socket);
    close(listener->folder);
    free(listener->path);
    listener->path = NULL;
}

/* The name of the next entry in the root that is named like a socket's folder; NULL at the end. */
static const char *next_name(DIR *root)
{
    for (const struct dirent *entry; root && (entry = readdir(root));) {
        if (strncmp(entry->d_name, PREFIX, strlen(PREFIX)) != 0)
            continue;

        const char *name = entry->d_name + strlen(PREFIX);
        if (strspn(name, CODE_ALPHABET) == CODE_NAME_LENGTH && !name[CODE_NAME_LENGTH])
            return name;
    }
    return NULL;
}

static bool made_by(int folder, const char *maker)
{
    char text[PATH_MAX] = "";
    const int fd = openat(folder, MAKER_FILE, O_RDONLY | O_CLOEXEC);

    if (fd < 0)
        return false;

    const bool same = read(fd, text, sizeof text - 1) >= 0 && strcmp(text, maker) == 0;
    close(fd);
    return same;
}

struct listener_census listener_sweep(const char *maker)
{
    DIR *root = opendir(root_path());
    struct listener_census census = { 0 };

    for (const char *name; (name = next_name(root));) {
        char *path = path_in(root_path(), name, "");
        const int folder = open_folder(path);
        struct stat status;

        /* A folder of ours gets its mode only once it is locked. */
        if (folder >= 0 && fstat(folder, &status) == 0 && status.st_uid == geteuid() &&
            (status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO)) == FOLDER_MODE) {
            if (flock(folder, LOCK_EX | LOCK_NB) == 0) {
                remove_folder(folder, path);
            } else {
                census.live++;
                census.made += made_by(folder, maker);
            }
        }
        if (folder >= 0)
            close(folder);
        free(path);
    }
    if (root)
        closedir(root);
    return census;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

int listener_list(char (*names)[CODE_NAME_LENGTH + 1], int most)
{
    DIR *root = opendir(root_path());
    int count = 0;

    for (const char *name; count < most && (name = next_name(root));) {
        char *mark = path_in(root_path(), name, "/" LISTED_FILE);

        if (access(mark, F_OK) == 0)
            memcpy(names[count++], name, sizeof *names);
        free(mark);
    }
    if (root)
        closedir(root);
    qsort(names, (size_t)count, sizeof *names, compare_names);
    return count;
}

/* Whether the folder and its socket are as listener_open() makes them, and no links to others. */
static bool genuine(const char *folder, const char *code)
{
    char *path = path_in(root_path(), code, "/" SOCKET_FILE);
    struct stat outer;
    struct stat inner;

    errno = ENOENT;
    const bool sound = lstat(folder, &outer) == 0 && S_ISDIR(outer.st_mode) &&
                       !(outer.st_mode & (S_IWGRP | S_IWOTH)) && lstat(path, &inner) == 0 &&
                       S_ISSOCK(inner.st_mode) && inner.st_uid == outer.st_uid;
    free(path);
    return sound;
}

int listener_connect(const char *code)
{
    char *folder = path_in(root_path(), code, "");
    const int fd = genuine(folder, code) ? socket_in(folder, false) : -1;
    const int cause = errno == ECONNREFUSED || errno == ENOTDIR ? ENOENT : errno;

    free(folder);
    errno = cause;
    return fd;
}
