/* Runs springs.h and steppers.h for each quantity that they serve.
 * OF(v) has a length of v, and ALL(v) has v in every part. */

#include "check.h"

#define Q(name) P(name)
#define TEST(name) name##_of_numbers
#define QUANTITY number
#define OF(value) N(value)
#define IS(quantity, expected) NEAR(quantity, expected)
#define ALL OF
#define ALL_ARE IS
#include "springs.h"
#include "steppers.h"

#undef Q
#undef TEST
#undef QUANTITY
#undef OF
#undef IS
#undef ALL
#undef ALL_ARE

#define Q(name) P(name##_2d)
#define TEST(name) name##_of_vectors
#define QUANTITY P(vec2)
#define OF(value) VEC(0.6 * (value), -0.8 * (value))
#define IS(quantity, expected) NEAR_VEC(quantity, 0.6 * (expected), -0.8 * (expected))
#define ALL(value) VEC(value, value)
#define ALL_ARE(quantity, expected) NEAR_VEC(quantity, expected, expected)
#include "springs.h"
#include "steppers.h"

#undef Q
#undef TEST
#undef QUANTITY
#undef OF
#undef IS
#undef ALL
#undef ALL_ARE

#define Q(name) P(name##_4d)
#define TEST(name) name##_of_arrays
#define QUANTITY P(vec4)
#define OF(v) ((P(vec4)){N(0.2 * (v)), N(-0.4 * (v)), N(0.4 * (v)), N(0.8 * (v))})
#define IS(q, v) (NEAR_VEC(q, 0.2 * (v), -0.4 * (v)), NEAR((q).z, 0.4 * (v)), NEAR((q).w, 0.8 * (v)))
#define ALL(v) ((P(vec4)){N(v), N(v), N(v), N(v)})
#define ALL_ARE(q, v) (NEAR_VEC(q, v, v), NEAR((q).z, v), NEAR((q).w, v))
#include "springs.h"

void test_quantities(void) {
    steppers_of_numbers();
    steppers_of_vectors();
    drag_of_numbers();
    drag_of_vectors();
    every_spring_of_numbers();
    every_spring_of_vectors();
    every_spring_of_arrays();
}
