#include "support/fuzz.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/rng.h"
#include "base/text.h"
#include "store/file/encoding.h"
#include "store/file/file.h"
#include "support/fixture/home.h"

enum { SAMPLE_MAX = 1 << 20, PATHS_MAX = 32, EDGE_ODDS = 6 };

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t room);

static void write_whole(const char *path, const void *bytes, size_t length)
{
    const int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);

    assert_true(fd >= 0);
    assert_int_equal(write(fd, bytes, length), length);
    close(fd);
}

void fuzz_seed(int choice, const void *bytes, size_t length)
{
    static int count;
    const char *corpus = getenv("FUZZ_CORPUS");
    struct buffer path = { 0 }, seed = { 0 };

    if (!corpus)
        return;
    buffer_printf(&path, "%s/seed-%d", corpus, ++count);
    buffer_add_char(&seed, (char)choice);
    buffer_add(&seed, bytes, length);
    write_whole(path.data, seed.data, seed.length);
    buffer_free(&path);
    buffer_free(&seed);
}

/* No mutation is likely to turn a text into UTF-16, so each sample is given in that too. */
void fuzz_seed_sample(int choice, const char *name)
{
    struct buffer path = { 0 }, text = { 0 };
    struct error error;

    buffer_printf(&path, "tests/samples/%s", name);
    if (!file_read(path.data, SAMPLE_MAX, &text, &error))
        fail_msg("%s", error.text);
    fuzz_seed(choice, text.data, text.length);
    encoding_encode(&text, (struct encoding){ ENCODING_UTF16_LE, true });
    fuzz_seed(choice, text.data, text.length);
    buffer_free(&path);
    buffer_free(&text);
}

const char *fuzz_path(const char *name)
{
    static const char *names[PATHS_MAX], *paths[PATHS_MAX];
    int i = 0;

    while (i < PATHS_MAX - 1 && names[i] && strcmp(names[i], name) != 0)
        i++;
    if (!names[i]) {
        paths[i] = home_write(name, ""); /* for the sake of its folders */
        names[i] = paths[i] + strlen(paths[i]) - strlen(name);
        unlink(paths[i]);
    }
    assert_string_equal(names[i], name);
    return paths[i];
}

const char *fuzz_write(const char *name, const void *bytes, size_t length)
{
    const char *path = fuzz_path(name);

    write_whole(path, bytes, length);
    return path;
}

void fuzz_assert_printable(const char *text)
{
    for (uint32_t code; (code = text_next(&text));)
        assert_true(text_printable(code));
}

void fuzz_assert_reason(const char *text)
{
    assert_true(*text);
    fuzz_assert_printable(text);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    home_setup(NULL);
    fuzz_sow();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    if (length > 0)
        fuzz_try(bytes[0], (const char *)bytes + 1, length - 1);
    return 0;
}

/* Sometimes swaps a number in the text for one at a limit, which changing bytes would seldom do. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t room, unsigned seed)
{
    /* clang-format off */
    static const char *const edges[] = {
        "-1", "0", "1", "255", "256", "65025", "2147483647", "2147483648", "-2147483648",
        "99999999999", "253402300799", "999999999999", "2305843009213693951",
        "9223372036854775807", "-9223372036854775808", "18446744073709551615",
    };
    /* clang-format on */
    struct rng rng = rng_seeded(seed);
    const char *edge = edges[rng_below(&rng, COUNT_OF(edges))];
    const size_t size = strlen(edge);
    size_t start = 1 + (size_t)rng_below(&rng, (int)length + 1);

    while (start < length && !isdigit(bytes[start]))
        start++;
    if (start >= length || length + size > room || rng_below(&rng, EDGE_ODDS) > 0)
        return LLVMFuzzerMutate(bytes, length, room);

    size_t end = start;
    while (end < length && isdigit(bytes[end]))
        end++;
    memmove(bytes + start + size, bytes + end, length - end);
    memcpy(bytes + start, edge, size); /* NOLINT(bugprone-not-null-terminated-result) */
    return length - (end - start) + size;
}
