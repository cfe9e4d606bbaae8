/* Starts a test in QEMU. Its output and exit status leave by semihosting. */

#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

extern char stack_top[];
void initialise_monitor_handles(void);
int main(void);

void reset(void) {
#ifdef __ARM_FP
    /* CPACR: turns the FPU on. */
    *(volatile uint32_t *)0xe000ed88 |= 0xfu << 20;
    __asm__ volatile("dsb; isb");
#endif
    initialise_monitor_handles();
    const int status = main();
    fflush(stdout);
    _exit(status);
}

static void fault(void) {
    fputs("error: the CPU faulted\n", stderr);
    _exit(2);
}

__attribute__((section(".vectors"), used)) static const uintptr_t vectors[] = {
    (uintptr_t)stack_top, (uintptr_t)reset, (uintptr_t)fault, (uintptr_t)fault};
