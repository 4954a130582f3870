#include "tui/term/locale.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

#include "base/language.h"
#include "base/util.h"

bool locale_init(void)
{
    static const char *const substitutes[] = { "C.UTF-8", "en_US.UTF-8", "UTF-8" };
    const char *requested = language_locale("LC_CTYPE");

    if (!language_locale_is_plain(requested) && setlocale(LC_CTYPE, ""))
        return language_locale_is_utf8(nl_langinfo(CODESET));
    for (int i = 0; i < COUNT_OF(substitutes); i++)
        if (setlocale(LC_CTYPE, substitutes[i]))
            return language_locale_is_utf8(requested);
    return false;
}

bool locale_is_east_asian(void)
{
    static const char *const languages[] = { "zh_", "ja_", "ko_" };

    for (int i = 0; i < COUNT_OF(languages); i++)
        if (strncmp(language_locale("LC_CTYPE"), languages[i], strlen(languages[i])) == 0)
            return true;
    return false;
}
