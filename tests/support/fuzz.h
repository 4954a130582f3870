/*
 * What the libFuzzer targets in tests/fuzz share. Each runs in the home of support/fixture/home.h,
 * and a failed assertion aborts it, so that the input is kept.
 */
#ifndef SUPPORT_FUZZ_H
#define SUPPORT_FUZZ_H

#include "base/buffer.h"
#include "support/test.h"

/* Each target defines these two. `choice` is an input's first byte, and `bytes` are the rest. */
void fuzz_sow(void);
void fuzz_try(int choice, const char *bytes, size_t length);

/* For fuzz_sow(): these add a seed to the folder that FUZZ_CORPUS names, if it names one. */
void fuzz_seed(int choice, const void *bytes, size_t length);
void fuzz_seed_sample(int choice, const char *name); /* of a file in tests/samples */

#define FUZZ_SEED(choice, literal) fuzz_seed((choice), (literal), sizeof(literal) - 1)

/* Like home_path() and home_write_bytes(), but calling them again takes no more memory. */
const char *fuzz_path(const char *name);
const char *fuzz_write(const char *name, const void *bytes, size_t length);

void fuzz_assert_printable(const char *text);

/* A reason is printable and not empty. */
void fuzz_assert_reason(const char *text);

#endif
