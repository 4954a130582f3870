#include "tui/term/terminfo.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "tui/input/key.h"

/* These come last, since term.h makes a macro of every capability's name. */
#include <curses.h>
#include <term.h>

static const struct {
    const char *capability;
    uint32_t key;
} keys[] = {
    { "kcuu1", K_UP },     { "kcud1", K_DOWN },   { "kcub1", K_LEFT },   { "kcuf1", K_RIGHT },
    { "khome", K_HOME },   { "kend", K_END },     { "kpp", K_PAGE_UP },  { "knp", K_PAGE_DOWN },
    { "kich1", K_INSERT }, { "kdch1", K_DELETE }, { "kcbt", K_BACKTAB }, { "kent", K_ENTER },
    { "kf1", K_F(1) },     { "kf2", K_F(2) },     { "kf3", K_F(3) },     { "kf4", K_F(4) },
    { "kf5", K_F(5) },     { "kf6", K_F(6) },     { "kf7", K_F(7) },     { "kf8", K_F(8) },
    { "kf9", K_F(9) },     { "kf10", K_F(10) },   { "kf11", K_F(11) },   { "kf12", K_F(12) },
};

const char *terminfo_string(const char *capability)
{
    const char *text = tigetstr(capability);

    return text && (intptr_t)text != -1 ? text : "";
}

/* Curses has sent nothing yet, so dropping a screen leaves only the line to be put back. */
static bool try_start(const char *name)
{
    SCREEN *screen = name && *name ? newterm(name, stdout, stdin) : NULL;

    if (!screen)
        return false;
    if (*terminfo_string("cup") && *terminfo_string("clear"))
        return true;
    reset_shell_mode();
    delscreen(screen);
    return false;
}

bool terminfo_start(void)
{
    const char *const candidates[] = { getenv("TERM"), "xterm-256color", "xterm", "vt100" };

    for (int i = 0; i < COUNT_OF(candidates); i++)
        if (try_start(candidates[i]))
            return true;
    return false;
}

static bool starts_with_any(const char *text, const char *const *prefixes, int count)
{
    for (int i = 0; i < count; i++)
        if (strncmp(text, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    return false;
}

bool terminfo_is_ansi(void)
{
    return strncmp(terminfo_string("cup"), "\033[", 2) == 0;
}

bool terminfo_has_title(void)
{
    static const char *const families[] = { "xterm", "screen", "tmux", "rxvt", "putty" };

    return tigetflag("XT") > 0 || strncmp(terminfo_string("tsl"), "\033]", 2) == 0 ||
           starts_with_any(termname(), families, COUNT_OF(families));
}

bool terminfo_is_console(void)
{
    static const char *const families[] = { "linux", "vt1",  "vt2",    "vt3",  "vt4", "vt5",
                                            "ansi",  "cons", "pcansi", "wsvt", "sun" };

    return starts_with_any(termname(), families, COUNT_OF(families));
}

bool terminfo_is_multiplexer(void)
{
    static const char *const families[] = { "screen", "tmux" };

    return starts_with_any(termname(), families, COUNT_OF(families)) || getenv("TMUX") ||
           getenv("STY");
}

void terminfo_teach_keys(struct decoder *decoder)
{
    for (int i = 0; i < COUNT_OF(keys); i++)
        decoder_add_key(decoder, terminfo_string(keys[i].capability), keys[i].key);
}
