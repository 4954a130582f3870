#include "tui/term/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/loop.h"
#include "base/policy.h"
#include "base/stopwatch.h"
#include "base/util.h"

/* A request to end that is repeated after this long finds the program stuck, and is fatal. */
enum { GRACE_SECONDS = 3 };

static const int quit_signals[] = { SIGINT, SIGTERM, SIGHUP };

static const int fatal_signals[] = {
    SIGQUIT,   SIGILL,  SIGTRAP, SIGABRT, SIGBUS,    SIGFPE,  SIGSEGV,
    SIGSYS,    SIGALRM, SIGUSR1, SIGUSR2, SIGVTALRM, SIGPROF, SIGXCPU,
#ifdef SIGEMT
    SIGEMT,
#endif
#ifdef __linux__
    SIGPOLL,   SIGPWR,
#endif
#ifdef SIGSTKFLT
    SIGSTKFLT,
#endif
};

static const struct {
    int number;
    enum signal_flag flag;
} flagged_signals[] = {
    { SIGWINCH, SIGNAL_RESIZE },
    { SIGTSTP, SIGNAL_SUSPEND },
    { SIGCONT, SIGNAL_CONTINUE },
    { SIGCHLD, SIGNAL_CHILD },
};

/* Handlers may run on any thread, so what they share is atomic. */
static atomic_uint flags;
static atomic_int quit_signal;
static atomic_int quit_second;
static void (*rescue_terminal)(void);

/* Returns whether the signal was ignored until now. */
static bool set_handler(int number, void (*handler)(int))
{
    struct sigaction action = { .sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK }, old;

    sigfillset(&action.sa_mask);
    return sigaction(number, &action, &old) == 0 && old.sa_handler == SIG_IGN;
}

/* The signal must be blocked, since it is caught for a moment in any case. */
static void catch_unless_ignored(int number, void (*handler)(int))
{
    if (set_handler(number, handler))
        set_handler(number, SIG_IGN);
}

static void die_by(int number)
{
    sigset_t only;

    set_handler(number, SIG_DFL);
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, NULL);
    raise(number);
    _exit(128 + number); /* the first process of a container survives its own signals */
}

static void on_fatal(int number)
{
    rescue_terminal();
    die_by(number);
}

static void on_quit(int number)
{
    const int second = (int)(now_ms() / 1000);

    if (!quit_signal) {
        quit_second = second;
        quit_signal = number;
    } else if (second - quit_second >= GRACE_SECONDS) {
        on_fatal(number);
    }
    loop_wake();
}

static void on_flagged(int number)
{
    for (int i = 0; i < COUNT_OF(flagged_signals); i++)
        if (flagged_signals[i].number == number)
            flags |= flagged_signals[i].flag;
    loop_wake();
}

/* A stack that has overflowed has no room for the handler. */
static void provide_stack(void)
{
    static char space[1 << 16];
    stack_t stack;

    if (sigaltstack(NULL, &stack) == 0 && (stack.ss_flags & SS_DISABLE))
        sigaltstack(&(stack_t){ .ss_sp = space, .ss_size = sizeof space }, NULL);
}

void signals_install(void (*rescue)(void))
{
    sigset_t all, before;

    rescue_terminal = rescue;
    provide_stack();
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    for (int i = 0; i < COUNT_OF(fatal_signals); i++)
        catch_unless_ignored(fatal_signals[i], on_fatal);
#ifdef SIGRTMIN
    for (int number = SIGRTMIN; number <= SIGRTMAX; number++)
        catch_unless_ignored(number, on_fatal);
#endif
    for (int i = 0; i < COUNT_OF(quit_signals); i++)
        catch_unless_ignored(quit_signals[i], on_quit);
    catch_unless_ignored(SIGTSTP, on_flagged);
    set_handler(SIGWINCH, on_flagged);
    set_handler(SIGCONT, on_flagged);
    set_handler(SIGCHLD, on_flagged);
    set_handler(SIGPIPE, SIG_IGN); /* a write to a reader that has gone fails with EPIPE instead */
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

bool signals_take(enum signal_flag flag)
{
    return atomic_fetch_and(&flags, ~(unsigned)flag) & flag;
}

bool signals_quitting(void)
{
    return quit_signal != 0;
}

void signals_finish(void)
{
    if (quit_signal)
        die_by(quit_signal);
}

bool signals_stop(int number, bool whole_job)
{
    struct sigaction old;

    sigaction(number, NULL, &old);
    if (old.sa_handler == SIG_IGN || !policy_may_suspend())
        return false;
    signals_take(SIGNAL_CONTINUE);
    set_handler(number, SIG_DFL);
    kill(whole_job ? 0 : getpid(), number);
    sigaction(number, &old, NULL);
    return signals_take(SIGNAL_CONTINUE);
}
