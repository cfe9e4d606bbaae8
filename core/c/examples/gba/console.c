#include "console.h"

#define DISPLAY_STATUS REGISTER(0x004)
#define TIMER_COUNT(timer) REGISTER(0x100 + 4 * (timer))
#define TIMER_CONTROL(timer) REGISTER(0x102 + 4 * (timer))
#define KEYS_UP REGISTER(0x130)
#define INTERRUPTS_ENABLED REGISTER(0x200)
#define INTERRUPTS_RAISED REGISTER(0x202)
#define CARTRIDGE_TIMING REGISTER(0x204)

#define LOG_TEXT ((volatile char *)0x04fff600)
#define LOG_SEND REGISTER(0xfff700)
#define LOG_ENABLE REGISTER(0xfff780)

enum { BLANK_INTERRUPT = 1, SIGNAL_BLANK = 8, TIMER_CHAINED = 4, TIMER_ON = 0x80 };

void console_start(void) {
    /* Prefetch, with the wait states of power-on. 0x4317 is faster, but crashes slow flash carts. */
    CARTRIDGE_TIMING = 0x4000;
    /* The interrupt only wakes the CPU. The master switch stays off, so it needs no handler. */
    DISPLAY_STATUS = SIGNAL_BLANK;
    INTERRUPTS_ENABLED = BLANK_INTERRUPT;
    TIMER_CONTROL(1) = TIMER_ON | TIMER_CHAINED;
    TIMER_CONTROL(0) = TIMER_ON;
    LOG_ENABLE = 0xc0de;
}

void console_wait_for_blank(void) {
    INTERRUPTS_RAISED = BLANK_INTERRUPT;
    /* The BIOS call Halt. */
    __asm__ volatile("swi 2" ::: "r0", "r1", "r2", "r3", "memory");
}

unsigned console_keys(void) {
    return ~KEYS_UP & 0x3ffu;
}

uint32_t console_cycles(void) {
    uint32_t high, low;
    do {
        high = TIMER_COUNT(1);
        low = TIMER_COUNT(0);
    } while (high != TIMER_COUNT(1));
    return high << 16 | low;
}

void console_log(const char *text, const uint32_t *numbers, unsigned count) {
    volatile char *next = LOG_TEXT;
    while (*text) {
        *next++ = *text++;
    }
    for (unsigned i = 0; i < count; i++) {
        *next++ = ' ';
        for (int shift = 28; shift >= 0; shift -= 4) {
            *next++ = "0123456789abcdef"[numbers[i] >> shift & 15];
        }
    }
    *next = '\0';
    /* At the level "info". */
    LOG_SEND = 0x103;
}
