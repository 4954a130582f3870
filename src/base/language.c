#include "base/language.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DOMAIN "sweepstone"

const char *language_text(const char *marked)
{
    if (!marked || !*marked)
        return marked;

    const char *text = gettext(marked);
    const char *context_end = strchr(text, '\004');

    return context_end ? context_end + 1 : text;
}

void language_init(void)
{
    char folder[PATH_MAX + sizeof "/locale"];
    char *name = realpath("/proc/self/exe", folder) ? strrchr(folder, '/') : NULL;

    setlocale(LC_MESSAGES, "");
    if (name) {
        memcpy(name, "/locale", sizeof "/locale");
        bindtextdomain(DOMAIN, folder);
    }
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    textdomain(DOMAIN);
}
