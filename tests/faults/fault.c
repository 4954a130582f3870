#include "faults/fault.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

/* The linker chooses these names. */
#define REAL(name) __asm__("__real_" #name)
#define WRAP(name) __asm__("__wrap_" #name) __attribute__((used))

ssize_t real_write(int fd, const void *bytes, size_t length) REAL(write);
int real_close(int fd) REAL(close);
int real_rename(const char *from, const char *to) REAL(rename);

ssize_t wrap_write(int fd, const void *bytes, size_t length) WRAP(write);
int wrap_fsync(int fd) WRAP(fsync);
int wrap_close(int fd) WRAP(close);
int wrap_rename(const char *from, const char *to) WRAP(rename);

static struct {
    bool armed, struck;
    enum fault fault;
    int spared;
} plan;

void fault_arm(enum fault fault, int spared)
{
    plan.armed = true;
    plan.fault = fault;
    plan.spared = spared;
}

bool fault_struck(void)
{
    return plan.struck;
}

static bool is_on_disk(int fd)
{
    struct stat status;

    return fd > STDERR_FILENO && fstat(fd, &status) == 0 &&
           (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode));
}

static bool is_due(void)
{
    return plan.armed && plan.fault != FAULT_SLOW && plan.spared-- == 0;
}

static int strike(void)
{
    plan.struck = true;
    if (plan.fault == FAULT_KILL)
        raise(SIGKILL);
    errno = plan.fault == FAULT_FULL ? ENOSPC : EIO;
    return -1;
}

ssize_t wrap_write(int fd, const void *bytes, size_t length)
{
    if (!is_on_disk(fd))
        return real_write(fd, bytes, length);
    if (plan.struck && plan.fault == FAULT_FULL)
        return strike();
    if (!is_due())
        return real_write(fd, bytes, length);

    const ssize_t part = plan.fault == FAULT_ERROR ? -1 : real_write(fd, bytes, length / 2);
    strike();
    return part;
}

/* What is synced stays in memory either way, so the real disk is not kept waiting. */
int wrap_fsync(int fd)
{
    if (plan.armed && plan.fault == FAULT_SLOW)
        poll(NULL, 0, FAULT_SLOW_MS);
    return is_on_disk(fd) && is_due() ? strike() : 0;
}

int wrap_close(int fd)
{
    const bool due = is_on_disk(fd) && is_due();
    const int result = real_close(fd);

    return due ? strike() : result;
}

int wrap_rename(const char *from, const char *to)
{
    return is_due() ? strike() : real_rename(from, to);
}
