/* What moves: the player and the raft. `left` and `top` are the view's corner in the level. */

#ifndef SPRITES_H
#define SPRITES_H

#include "springtail.h"

/* For DISPLAY_CONTROL: sprites shown, with their tiles in a row. */
#define SPRITES_ON 0x1040

void sprites_load(void);

/* `height` is a share of the usual one. The width changes to make up for it. */
void sprites_show_player(const springtail_fixed_pose *player, springtail_fixed height, int left,
                         int top);

void sprites_show_raft(const springtail_fixed_rect *bounds, int left, int top);

#endif
