/* What the interface's tests share. They are compiled once as they are, and once with USE_FLOAT.
 * Their expected values come from the mathematics. */

#ifndef CHECK_H
#define CHECK_H

#include <string.h>

#include "springtail.h"

#ifdef USE_FLOAT
typedef float number;
#define P(name) springtail_float_##name
#define N(value) ((float)(value))
#define REAL(value) ((double)(value))
#else
typedef springtail_fixed number;
#define P(name) springtail_fixed_##name
#define N(value) SPRINGTAIL_FIXED(value)
#define REAL(value) ((value) / 65536.0)
#endif

#define VEC(x, y) ((P(vec2)){N(x), N(y)})
#define RECT(x, y, width, height) ((P(rect)){N(x), N(y), N(width), N(height)})
#define D SPRINGTAIL_DECIMAL
#define SECONDS SPRINGTAIL_SECONDS
#define TICK SPRINGTAIL_HERTZ(60)
#define IN_SECONDS(time) ((double)(time).bits / 4294967296.0)

#define PI 3.14159265358979
#define LN_2 0.693147180559945

void check(bool passed, const char *file, int line);
bool within(double value, double expected, double tolerance);

#define CHECK(condition) check(condition, __FILE__, __LINE__)
#define GIVES(status, call) CHECK((call) == SPRINGTAIL_##status)
#define OK(call) GIVES(OK, call)
#define WITHIN(value, expected, tolerance) CHECK(within(REAL(value), expected, tolerance))
#define NEAR(value, expected) WITHIN(value, expected, 0.002)
#define NEAR_VEC(vector, expected_x, expected_y) \
    (NEAR((vector).x, expected_x), NEAR((vector).y, expected_y))

/* The call must be given `&error`. */
extern springtail_error error;
#define REFUSES(code, name, call)                                                    \
    (CHECK((call) == SPRINGTAIL_##code), CHECK(error.status == SPRINGTAIL_##code), \
     CHECK(strcmp(error.parameter, name) == 0))

/* The hash of what a _visit function lists. It stands for one of any type. */
typedef void (*any_function)(void);
uint32_t hash_by_visit(any_function visit, const void *state);

/* Two states of one type must hash alike, or must not. Their listed fields must hash as they do.
 * `prefixed` makes a full name, as P does. */
#define HASHES_ALIKE(alike, prefixed, type, one, other)                                \
    do {                                                                               \
        uint32_t first = 0, second = 1;                                                \
        OK(prefixed(type##_hash)(&(one), &first));                                     \
        OK(prefixed(type##_hash)(&(other), &second));                                  \
        CHECK((first == second) == (alike));                                           \
        CHECK(hash_by_visit((any_function)prefixed(type##_visit), &(one)) == first);   \
    } while (0)

void test_recording(void);
void test_values(void), test_quantities(void), test_jumps(void), test_steering(void),
    test_bodies(void), test_collision(void), test_platformer(void), test_materials(void),
    test_hooks(void), test_queries(void), test_actors(void), test_scratch(void);

#endif
