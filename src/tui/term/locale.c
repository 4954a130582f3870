#include "tui/term/locale.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/util.h"

static const char *requested_locale(void)
{
    static const char *const variables[] = { "LC_ALL", "LC_CTYPE", "LANG" };

    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);

        if (value && *value)
            return value;
    }
    return "C";
}

static bool mentions_utf8(const char *name)
{
    for (; *name; name++)
        if (strncasecmp(name, "UTF-8", 5) == 0 || strncasecmp(name, "UTF8", 4) == 0)
            return true;
    return false;
}

bool locale_init(void)
{
    static const char *const substitutes[] = { "C.UTF-8", "en_US.UTF-8", "UTF-8" };
    const char *requested = requested_locale();
    const bool plain = strcmp(requested, "C") == 0 || strcmp(requested, "POSIX") == 0;

    if (!plain && setlocale(LC_CTYPE, ""))
        return mentions_utf8(nl_langinfo(CODESET));
    for (int i = 0; i < COUNT_OF(substitutes); i++)
        if (setlocale(LC_CTYPE, substitutes[i]))
            return mentions_utf8(requested);
    return false;
}

bool locale_is_east_asian(void)
{
    static const char *const languages[] = { "zh_", "ja_", "ko_" };

    for (int i = 0; i < COUNT_OF(languages); i++)
        if (strncmp(requested_locale(), languages[i], strlen(languages[i])) == 0)
            return true;
    return false;
}
