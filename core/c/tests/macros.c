/* The parameter macros. As C and as C++, with and without -fsingle-precision-constant, this must
 * give the same values. Defining REFUSED adds a use that must not compile. */

#include <stdio.h>

#include "springtail.h"

static int failures;

static void expect(int64_t value, int64_t expected, int line) {
    if (value != expected) {
        fprintf(stderr, "macros.c:%d: %lld is not %lld\n", line, (long long)value, (long long)expected);
        failures++;
    }
}

#define EXPECT(value, expected) expect(value, expected, __LINE__)

/* Static, to show that they are constants. */
static const springtail_fixed table[] = {SPRINGTAIL_FIXED(-32767), SPRINGTAIL_FIXED_RATIO(3001, 10)};

int main(void) {
#ifdef REFUSED
    (void)REFUSED;
#endif
    EXPECT(table[0], -2147418112);
    EXPECT(table[1], 19667354); /* 19,667,353.6 */

    /* A float holds none of these. */
    EXPECT(SPRINGTAIL_DECIMAL(32767).millionths, 32767000000);
    EXPECT(SPRINGTAIL_SECONDS(16777217).bits, INT64_C(16777217) << 32);
    EXPECT(SPRINGTAIL_SECONDS(0.1L).bits, 429496730);

    EXPECT(SPRINGTAIL_SECONDS_RATIO(1, 10).bits, 429496730); /* 429,496,729.6 */
    EXPECT(SPRINGTAIL_SECONDS_RATIO(-1, 10u).bits, -429496730);
    EXPECT(SPRINGTAIL_SECONDS_RATIO(1, 60).bits, SPRINGTAIL_HERTZ(60).bits);
    EXPECT(SPRINGTAIL_SECONDS_RATIO(INT32_MAX, INT32_MAX).bits, INT64_C(1) << 32);
    EXPECT(SPRINGTAIL_DECIMAL_RATIO(30 + 5, 50 + 50).millionths, 350000);
    EXPECT(SPRINGTAIL_DECIMAL_RATIO(-1, 2000000).millionths, -1); /* Halves go away from zero. */
    EXPECT(SPRINGTAIL_DECIMAL_RATIO(1, 2000001).millionths, 0);

    /* What the library refuses as not finite. */
    EXPECT(SPRINGTAIL_DECIMAL_RATIO(1, 0).millionths, INT64_MIN);
    EXPECT(SPRINGTAIL_DECIMAL_RATIO(1, -2).millionths, INT64_MIN);
    EXPECT(SPRINGTAIL_SECONDS_RATIO(INT64_C(1) << 31, 1).bits, INT64_MIN);
    return failures != 0;
}
