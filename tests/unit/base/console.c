/* Text for stdout and stderr, in the locale's encoding. */
#include "base/console.h"

#include <locale.h>
#include <stdlib.h>

#include "base/util.h"
#include "support/test.h"

/* A locale that is not installed is passed over. */
static void text_comes_out_in_the_encoding_of_the_locale(void **state)
{
    static const char *const cases[][2] = {
        { "C", "a ?? ?\n" },
        { "C.UTF-8", "a 扫雷 ?\n" },
        { "zh_CN.GBK", "a \xc9\xa8\xc0\xd7 ?\n" },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *written = NULL;
        size_t length = 0;

        if (!setlocale(LC_CTYPE, cases[i][0]))
            continue;

        FILE *stream = open_memstream(&written, &length);

        console_write(stream, "a 扫雷 \xff\n");
        assert_int_equal(fclose(stream), 0);
        assert_string_equal(written, cases[i][1]);
        free(written);
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_comes_out_in_the_encoding_of_the_locale),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
