/* Runs the interface's tests, on this computer or on the Game Boy Advance. */

#include "check.h"

#ifdef __ARM_ARCH_4T__
#include "console.h"
#else
#include <stdio.h>
#endif

springtail_error error;
static uint32_t checks, passes;

void check(bool passed, const char *file, int line) {
    checks++;
    passes += passed;
    if (!passed) {
#ifdef __ARM_ARCH_4T__
        console_log(file, (const uint32_t[]){line}, 1);
#else
        fprintf(stderr, "%s:%d: failed\n", file, line);
#endif
    }
}

bool within(double value, double expected, double tolerance) {
    return value >= expected - tolerance && value <= expected + tolerance;
}

int main(void) {
#ifdef __ARM_ARCH_4T__
    console_start();
#endif
    test_values();
    test_quantities();
    test_jumps();
    test_steering();
    test_bodies();
    test_collision();
    test_platformer();
    test_materials();
    test_hooks();
    test_queries();
    test_actors();
    test_scratch();
    test_recording();
#ifdef __ARM_ARCH_4T__
    console_log("done", (const uint32_t[]){passes, checks}, 2);
#else
    printf("%lu of %lu checks passed\n", (unsigned long)passes, (unsigned long)checks);
#endif
    return passes != checks;
}
