/* Springtail: game-feel physics with the same bits on every CPU. For C99 and C++11.
 *
 * Generated from core/c/src. Edit that instead. The manual is docs/c.md.
 *
 * Names    springtail_fixed_ computes in Q16.16, and springtail_float_ in float. A name
 *          that ends in _2d works on vectors, where the one without works on numbers.
 * Memory   You own it all, and the library has no state of its own. Fill a structure
 *          with its _init function before any other use. Nothing needs freeing, and a
 *          copy made with = or memcpy is complete. Leave opaque, tag and reserved alone.
 * Errors   A function that returns a springtail_status checks its arguments. Unless it
 *          returns SPRINGTAIL_OK it has changed nothing. A last parameter named error
 *          may be null, or else receives the failure in words.
 * Pointers must not be null unless the function says so.
 * Callbacks must return normally, and must not touch a structure that the call in
 *          progress was given. They may change your tiles.
 * Hashes   A state's _hash function gives the hash that Rust gives for the same state.
 */

#ifndef SPRINGTAIL_H
#define SPRINGTAIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* With constant arguments these cost nothing at run time, and link no float routine. */

/* A springtail_fixed from a number within +-32,767. */
#define SPRINGTAIL_FIXED(value) ((springtail_fixed)SPRINGTAIL_NEAREST_((value) * 65536.0))
/* A springtail_decimal from a number. */
#define SPRINGTAIL_DECIMAL(value) \
    SPRINGTAIL_WRAP_(springtail_decimal, SPRINGTAIL_NEAREST_((value) * 1000000.0))
/* A springtail_time from seconds. */
#define SPRINGTAIL_SECONDS(seconds) \
    SPRINGTAIL_WRAP_(springtail_time, SPRINGTAIL_NEAREST_((seconds) * 4294967296.0))
/* The springtail_time of one tick, from a whole number of ticks a second. */
#define SPRINGTAIL_HERTZ(rate) \
    SPRINGTAIL_WRAP_(springtail_time, (rate) > 0 \
        ? ((INT64_C(1) << 32) + (rate) / 2) / ((rate) > 0 ? (rate) : 1) : INT64_MIN)

#define SPRINGTAIL_NEAREST_(value) \
    ((value) > -9e18 && (value) < 9e18 ? (int64_t)((value) + ((value) < 0 ? -0.5 : 0.5)) \
                                       : INT64_MIN)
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
