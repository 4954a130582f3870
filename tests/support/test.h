/* cmocka, with the headers that it wants first, and an assertion that it lacks. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole_text = (text), *wanted_part = (part);                                    \
        if (!strstr(whole_text, wanted_part))                                                      \
            fail_msg("\"%s\" is not in:\n%s", wanted_part, whole_text);                            \
    } while (0)

/* A list of strings that ends in NULL, for arguments and environments. */
#define LIST(...) ((const char *const[]){ __VA_ARGS__, NULL })

#endif
