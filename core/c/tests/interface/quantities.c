/* Runs quantity.h for numbers and then for vectors. A vector of length v is (0.6 v, -0.8 v). */

#include "check.h"

#define Q(name) P(name)
#define TEST(name) name##_of_numbers
#define QUANTITY number
#define OF(value) N(value)
#define IS(quantity, expected) NEAR(quantity, expected)
#include "quantity.h"

#undef Q
#undef TEST
#undef QUANTITY
#undef OF
#undef IS

#define Q(name) P(name##_2d)
#define TEST(name) name##_of_vectors
#define QUANTITY P(vec2)
#define OF(value) VEC(0.6 * (value), -0.8 * (value))
#define IS(quantity, expected) NEAR_VEC(quantity, 0.6 * (expected), -0.8 * (expected))
#include "quantity.h"

void test_quantities(void) {
    everything_of_numbers();
    everything_of_vectors();
}
