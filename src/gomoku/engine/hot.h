/* What the compiler is told about the engine's innermost code. */
#ifndef GOMOKU_ENGINE_HOT_H
#define GOMOKU_ENGINE_HOT_H

#include <stdbool.h>
#include <stdint.h>

/* UNROLLED is for a loop that should first be vectorised; UNROLLED_FULLY for a shorter one. */
#if defined(__GNUC__) && !defined(__clang__)
#define UNROLLED _Pragma("GCC unroll 7")
#define UNROLLED_FULLY _Pragma("GCC unroll 16")
#else
#define UNROLLED
#define UNROLLED_FULLY
#endif

#define ALWAYS_INLINE inline __attribute__((always_inline))

/*
 * Heads a function that is also compiled for newer processors. target_clones would do, but has
 * every run of the program ask the processor and page the engine in. A sanitizer's build has the
 * plain ones only, so its tests show that they search the same nodes.
 */
#if defined(__x86_64__) && defined(__GLIBC__) && __GLIBC_MINOR__ >= 34 &&                          \
    !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__)
#define HOT_FEATURES "avx2,bmi,bmi2,lzcnt,popcnt"
extern bool has_hot_features;

/* clang-format off */
#define HOT(type, name, parameters, arguments)                                                     \
    type name parameters;                                                                          \
    static ALWAYS_INLINE type name##_body parameters;                                              \
    __extension__ __attribute__((target(HOT_FEATURES)))                                            \
    static type name##_new parameters { return name##_body arguments; }                            \
    __extension__ __attribute__((noinline))                                                        \
    static type name##_old parameters { return name##_body arguments; }                            \
    __extension__ type name parameters                                                             \
    { return has_hot_features ? name##_new arguments : name##_old arguments; }                     \
    static ALWAYS_INLINE type name##_body parameters
/* clang-format on */
#else
#define HOT(type, name, parameters, arguments) type name parameters
#endif

enum { LANES = 16 };

/* Numbers that are added all at once. Unlike an array, they stay in a register through a loop. */
typedef int16_t lanes __attribute__((vector_size(LANES * sizeof(int16_t)), may_alias));

#endif
