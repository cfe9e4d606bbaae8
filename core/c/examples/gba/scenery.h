/* The four background layers: the level, two ranges of hills and the sky. */

#ifndef SCENERY_H
#define SCENERY_H

#include <stdint.h>

/* For DISPLAY_CONTROL. */
#define SCENERY_LAYERS 0x0f00

void scenery_load(void);

/* Shows the view whose top left is at this pixel of the level. */
void scenery_scroll(int left, int top);

void scenery_remove(uint32_t column, uint32_t row);

void scenery_restore_coins(void);

#endif
