/* Springtail: game-feel physics with the same bits on every CPU. For C99 and C++11.
 *
 * Generated from core/c/src. Edit that instead. The manual is docs/c.md.
 *
 * Names    springtail_fixed_ computes in Q16.16, and springtail_float_ in float. A name
 *          that ends in _2d works on vectors, where the one without works on numbers.
 *          Springs also have _4d, for a colour or a point in space.
 * Memory   You own it all, and the library has no state of its own. Fill a structure
 *          with its _init function before any other use. Nothing needs freeing, and a
 *          copy made with = or memcpy is complete. Leave opaque, tag and reserved alone.
 * Errors   A function that returns a springtail_status checks its arguments. Unless it
 *          returns SPRINGTAIL_OK it has changed nothing. A last parameter named error
 *          may be null, or else receives the failure in words.
 * Pointers must not be null unless the function says so.
 * Callbacks must return normally, and must not touch a structure that the call in
 *          progress was given. They may change your tiles.
 * Stack    On a Cortex-M a call takes at most 1.5 KB, besides your callbacks, unless
 *          it has a twin that ends in _with_scratch. The conformance suite takes 8 KB.
 * Hashes   A state's _hash function gives the hash that Rust gives for the same state.
 *          Its _visit function lists its fields among your own, by Rust's names.
 */

#ifndef SPRINGTAIL_H
#define SPRINGTAIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* With constant arguments these cost nothing at run time, and link no float routine. */

/* A springtail_fixed from a number within +-32,767. */
#define SPRINGTAIL_FIXED(value) ((springtail_fixed)SPRINGTAIL_SCALED_(value, 65536))
/* A springtail_decimal from a number. */
#define SPRINGTAIL_DECIMAL(value) \
    SPRINGTAIL_WRAP_(springtail_decimal, SPRINGTAIL_SCALED_(value, 1000000))
/* A springtail_time from seconds. */
#define SPRINGTAIL_SECONDS(seconds) \
    SPRINGTAIL_WRAP_(springtail_time, SPRINGTAIL_SCALED_(seconds, INT64_C(1) << 32))
/* The springtail_time of one tick, from a whole number of ticks a second. */
#define SPRINGTAIL_HERTZ(rate) \
    SPRINGTAIL_WRAP_(springtail_time, (rate) > 0 \
        ? ((INT64_C(1) << 32) + (rate) / 2) / ((rate) > 0 ? (rate) : 1) : INT64_MIN)

/* The first three again, from whole numbers: 0.35 is 35 over 100. `over` is within
 * +-2,147,483,647, and `under` is from 1 to the same. No compiler flag changes these. */
#define SPRINGTAIL_FIXED_RATIO(over, under) \
    ((springtail_fixed)SPRINGTAIL_RATIO_(over, under, 65536))
#define SPRINGTAIL_DECIMAL_RATIO(over, under) \
    SPRINGTAIL_WRAP_(springtail_decimal, SPRINGTAIL_RATIO_(over, under, 1000000))
#define SPRINGTAIL_SECONDS_RATIO(over, under) \
    SPRINGTAIL_WRAP_(springtail_time, SPRINGTAIL_RATIO_(over, under, INT64_C(1) << 32))

/* `| 0` refuses a fraction, which the cast would cut short. */
#define SPRINGTAIL_RATIO_(over, under, scale) \
    SPRINGTAIL_DIVIDED_((int64_t)((over) | 0), (int64_t)((under) | 0), scale)
#define SPRINGTAIL_DIVIDED_(over, under, scale) \
    (under > 0 && under <= INT32_MAX && over >= -INT32_MAX && over <= INT32_MAX \
        ? (over * (scale) + (over < 0 ? -under : under) / 2) / (under > 0 ? under : 1) : INT64_MIN)

#define SPRINGTAIL_SCALED_(value, scale) \
    (SPRINGTAIL_UNROUNDED_(value) ? SPRINGTAIL_NEAREST_((value) * (double)(scale)) : INT64_MIN)
#define SPRINGTAIL_NEAREST_(value) \
    ((value) > -SPRINGTAIL_MOST_ && (value) < SPRINGTAIL_MOST_ \
        ? (int64_t)((value) + (double)((value) < 0 ? -0.5 : 0.5)) : INT64_MIN)
#define SPRINGTAIL_MOST_ ((double)INT64_C(9000000000000000000))

/* -fsingle-precision-constant rounds 0.1 to a float before a macro sees it, and the device would
 * then differ from the desktop. So under that flag a float does not compile here. */
#define SPRINGTAIL_ROUNDED_(value) \
    (sizeof(0.1) < sizeof(double) && sizeof((value) + INT64_C(0)) < sizeof(int64_t))
#if !defined(__GNUC__) && !defined(__clang__)
#define SPRINGTAIL_UNROUNDED_(value) true
#elif defined(__cplusplus)
extern "C++" {
template <bool rounded> struct springtail_unrounded_ {
    static_assert(!rounded, "with -fsingle-precision-constant, write SPRINGTAIL_SECONDS(0.1) as "
                            "SPRINGTAIL_SECONDS_RATIO(1, 10), and so for _DECIMAL and _FIXED");
};
}
#define SPRINGTAIL_UNROUNDED_(value) (sizeof(springtail_unrounded_<SPRINGTAIL_ROUNDED_(value)>) > 0)
#else
/* C99 has no static assertion. The compiler shows the field's name and the line that it is on. */
#define SPRINGTAIL_UNROUNDED_(value) (__extension__ sizeof(struct { int \
    with_fsingle_precision_constant_use_RATIO /* 0.1 s is SPRINGTAIL_SECONDS_RATIO(1, 10) */ \
    : SPRINGTAIL_ROUNDED_(value) ? -1 : 1; }) > 0)
#endif

#ifdef __cplusplus
#define SPRINGTAIL_WRAP_(type, value) (type{value})
extern "C" {
#else
#define SPRINGTAIL_WRAP_(type, value) ((type){value})
#endif

/* Q16.16: +-32,768 in steps of 1/65,536. Results saturate, and never wrap. */
typedef int32_t springtail_fixed;

/* Each of these takes the constants named after it. They are not enums, whose size
 * differs between compilers. */
typedef int32_t springtail_status;
typedef uint32_t springtail_stepper;
typedef uint32_t springtail_y_axis;
typedef uint32_t springtail_drag_method;
typedef uint32_t springtail_preset;
typedef uint32_t springtail_field;
typedef uint32_t springtail_refusal;
typedef uint32_t springtail_property;
typedef uint32_t springtail_obstacle;
typedef uint32_t springtail_role;
