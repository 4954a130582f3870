#include "base/language.h"

#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/util.h"

#define TEXT_DOMAIN "sweepstone"

#ifndef LOCALEDIR
#define LOCALEDIR "/usr/local/share/locale"
#endif

const char *const language_names[] = { "auto", "en", "zh_CN", NULL };
const char *const language_labels[] = { N_("auto"), "English", "简体中文", NULL };

static _Atomic enum language in_force = LANGUAGE_ENGLISH;
static const char *problem;

const char *language_text(const char *marked)
{
    if (!marked || !*marked)
        return marked;

    const char *text = in_force == LANGUAGE_ENGLISH ? marked : gettext(marked);
    const char *context_end = strchr(text, '\004');

    return context_end ? context_end + 1 : text;
}

/* The environment */

const char *language_locale(const char *category)
{
    const char *const variables[] = { "LC_ALL", category, "LANG" };

    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);

        if (value && *value)
            return value;
    }
    return "C";
}

bool language_locale_is_plain(const char *name)
{
    return strcmp(name, "C") == 0 || strcmp(name, "POSIX") == 0;
}

bool language_locale_is_utf8(const char *name)
{
    for (; *name; name++)
        if (strncasecmp(name, "UTF-8", 5) == 0 || strncasecmp(name, "UTF8", 4) == 0)
            return true;
    return false;
}

/* The first of our languages in a list such as "fr:zh_CN.UTF-8:en". */
static enum language first_known(const char *list)
{
    for (; *list; list += strcspn(list, ":"), list += *list == ':') {
        for (enum language language = LANGUAGE_ENGLISH; language < LANGUAGE_COUNT; language++) {
            const size_t length = strlen(language_names[language]);

            if (strncmp(list, language_names[language], length) == 0 &&
                strchr(":_.@", list[length]))
                return language;
        }
    }
    return LANGUAGE_ENGLISH;
}

/* By gettext's rule, LANGUAGE outranks every locale but "C". It is read before we change it. */
static enum language from_environment(void)
{
    static enum language asked = LANGUAGE_AUTO;

    if (asked == LANGUAGE_AUTO) {
        const char *locale = language_locale("LC_MESSAGES"), *list = getenv("LANGUAGE");

        asked = first_known(list && *list && !language_locale_is_plain(locale) ? list : locale);
    }
    return asked;
}

/* Catalogues */

static bool bind_if_present(const char *folder, const char *below, const char *name)
{
    char path[2 * PATH_MAX];
    const int length = snprintf(path, PATH_MAX, "%s%s", folder, below);

    if (length >= PATH_MAX)
        return false;
    snprintf(path + length, PATH_MAX, "/%s/LC_MESSAGES/" TEXT_DOMAIN ".mo", name);
    if (access(path, R_OK) != 0)
        return false;
    path[length] = '\0';
    return bindtextdomain(TEXT_DOMAIN, path) && bind_textdomain_codeset(TEXT_DOMAIN, "UTF-8");
}

/* Looks beside the program, as in the build folder; then under its prefix; then in DATADIR. */
static bool bind_catalogue(const char *name)
{
    char folder[PATH_MAX];
    char *slash = realpath("/proc/self/exe", folder) ? strrchr(folder, '/') : NULL;

    if (slash)
        *slash = '\0';
    return (slash && (bind_if_present(folder, "/locale", name) ||
                      bind_if_present(folder, "/../share/locale", name))) ||
           bind_if_present(LOCALEDIR, "", name);
}

/*
 * gettext follows LANGUAGE under any installed locale but "C", and since glibc 2.39 but "C.UTF-8".
 * Only a catalogue that is in use translates its header.
 */
static bool find_locale(void)
{
    static const char *const locales[] = { "", "C.UTF-8", "en_US.UTF-8", "zh_CN.UTF-8" };
    static const char header[] = "";

    for (int i = 0; i < COUNT_OF(locales); i++) {
        if (setlocale(LC_MESSAGES, locales[i]) && textdomain(TEXT_DOMAIN) && *gettext(header))
            return true;
    }
    return false;
}

/* Another character set than UTF-8 will do only in an installed locale of the language itself. */
static bool has_characters_for(const char *name)
{
    const char *locale = language_locale("LC_CTYPE");

    return language_locale_is_plain(locale) || language_locale_is_utf8(locale) ||
           (strncmp(locale, name, strlen(name)) == 0 && setlocale(LC_MESSAGES, locale));
}

/* Returns NULL, or what the system lacks. That cannot be translated. */
static const char *translate_into(const char *name)
{
    if (!has_characters_for(name))
        return "Your language needs a UTF-8 locale: set LANG to one from `locale -a`.";
    if (!bind_catalogue(name))
        return "Your language was not built: run `make deps`, then build or install again.";
    bind_textdomain_codeset("libc", "UTF-8"); /* for strerror() */
    setenv("LANGUAGE", name, 1);
    if (!find_locale())
        return "Your language needs a locale: install locales-all, or run locale-gen.";
    return NULL;
}

bool language_set(enum language language)
{
    const enum language before = in_force, asked = from_environment();

    /* Beside other threads a variable may be changed, but not added: so it is added now. */
    setenv("LANGUAGE", "", 0);
    in_force = language == LANGUAGE_AUTO ? asked : language;
    problem = in_force == LANGUAGE_ENGLISH ? NULL : translate_into(language_names[in_force]);
    if (problem)
        in_force = LANGUAGE_ENGLISH;
    if (in_force == LANGUAGE_ENGLISH)
        setlocale(LC_MESSAGES, "C");
    return in_force != before;
}

const char *language_problem(void)
{
    return problem;
}
