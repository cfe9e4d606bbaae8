/* As much of the Game Boy Advance as the examples need. */

#ifndef CONSOLE_H
#define CONSOLE_H

#include <stdint.h>

#define SCREEN_WIDTH 240
#define SCREEN_HEIGHT 160

#define REGISTER(offset) (*(volatile uint16_t *)(0x04000000 + (offset)))
#define DISPLAY_CONTROL REGISTER(0x000)
#define LAYER_CONTROL(layer) REGISTER(0x008 + 2 * (layer))
#define LAYER_X(layer) REGISTER(0x010 + 4 * (layer))
#define LAYER_Y(layer) REGISTER(0x012 + 4 * (layer))

/* Video memory takes no single bytes. */
#define LAYER_PALETTES ((volatile uint16_t *)0x05000000)
#define SPRITE_PALETTES ((volatile uint16_t *)0x05000200)
#define LAYER_TILES ((volatile uint32_t *)0x06000000)
#define LAYER_MAP(block) ((volatile uint16_t *)(0x06000000 + 0x800 * (block)))
#define SPRITE_TILES ((volatile uint32_t *)0x06010000)
#define SPRITE_ATTRIBUTES ((volatile uint16_t *)0x07000000)

/* From 0xRRGGBB. */
#define COLOUR(rgb) ((((rgb) >> 19) & 31) | (((rgb) >> 11) & 31) << 5 | (((rgb) >> 3) & 31) << 10)

enum key { KEY_A = 1, KEY_B = 2, KEY_RIGHT = 16, KEY_LEFT = 32, KEY_UP = 64, KEY_DOWN = 128 };

void console_start(void);

/* Sleeps until the display has finished a frame. */
void console_wait_for_blank(void);

/* The keys that are down. */
unsigned console_keys(void);

/* CPU cycles since the start, of which a frame has 280,896. */
uint32_t console_cycles(void);

/* Writes a line to mGBA's log: the text, then each number in hexadecimal. A console ignores it. */
void console_log(const char *text, const uint32_t *numbers, unsigned count);

#endif
