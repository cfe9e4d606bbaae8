/* Runs the conformance suite, and measures its stack. It takes no input, so that is exact. */

#include <stdio.h>

#include "springtail.h"

enum { PAINTED_WORDS = 8192, MOST_STACK = 8192 };
#define PAINT 0x5ac3a53cu

/* Wrong on purpose: see CMakeLists.txt. */
uint32_t __wrap___aeabi_fadd(void) {
    return 0;
}

uint32_t __wrap___aeabi_fmul(void) {
    return 0;
}

/* Returns the bytes of stack that it took. */
static unsigned run(size_t index, springtail_conformance_case *result) {
    volatile uint32_t *top;
    __asm__ volatile("mov %0, sp" : "=r"(top));
    for (int word = 1; word <= PAINTED_WORDS; word++) {
        top[-word] = PAINT;
    }
    springtail_conformance_run(index, result);
    int words = PAINTED_WORDS;
    while (words > 0 && top[-words] == PAINT) {
        words--;
    }
    return 4u * (unsigned)words;
}

int main(void) {
    const unsigned count = springtail_conformance_count();
    unsigned passed = 0, deepest = 0;
    for (unsigned index = 0; index < count; index++) {
        springtail_conformance_case result = {0, 1, "no result"};
        const unsigned stack = run(index, &result);
        deepest = stack > deepest ? stack : deepest;
        if (result.hash != result.expected) {
            printf("%s gives the wrong hash\n", result.name);
        } else if (stack > MOST_STACK) {
            printf("%s takes %u bytes of stack, over %d\n", result.name, stack, MOST_STACK);
        } else {
            passed++;
        }
    }
    printf("%u of %u cases passed, in %u bytes of stack\n", passed, count, deepest);
    return count == 0 || passed != count;
}
