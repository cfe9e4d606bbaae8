#include "sprites.h"

#include "art.h"
#include "console.h"

enum { SPRITES = 128, PLAYER_SPRITE = 0, FIRST_RAFT_SPRITE = 1, PLANK_PICTURE = POSES };

/* A scaled sprite is drawn in a box of twice its size, so that it has room to stretch. */
enum mode { PLAIN = 0, HIDDEN = 0x200, SCALED = 0x300 };

static void place(int sprite, enum mode mode, int picture_index, int x, int y) {
    const bool visible = x > -32 && x < SCREEN_WIDTH && y > -32 && y < SCREEN_HEIGHT;
    const unsigned size_16 = 0x4000;
    SPRITE_ATTRIBUTES[4 * sprite] = (visible ? mode : HIDDEN) | (y & 0xff);
    SPRITE_ATTRIBUTES[4 * sprite + 1] = size_16 | (x & 0x1ff);
    SPRITE_ATTRIBUTES[4 * sprite + 2] = 4 * picture_index;
}

void sprites_load(void) {
    art_load_palette(SPRITE_PALETTES);
    for (int pose = 0; pose < POSES; pose++) {
        art_paint_block(SPRITE_TILES + 32 * pose, art_picture, art_player[pose]);
    }
    art_paint_block(SPRITE_TILES + 32 * PLANK_PICTURE, art_picture, art_plank);
    for (int sprite = 0; sprite < SPRITES; sprite++) {
        place(sprite, HIDDEN, 0, 0, 0);
    }
}

static enum pose pose_of(const springtail_fixed_pose *player) {
    const int travelled = springtail_fixed_floor(player->position.x + player->position.y);
    if (player->climbing || (player->grounded && player->velocity.x != 0)) {
        return travelled & 8 ? STEPPING : STRIDING;
    }
    return player->grounded ? STANDING : LEAPING;
}

void sprites_show_player(const springtail_fixed_pose *player, springtail_fixed height, int left,
                         int top) {
    /* The console's matrix maps the screen to the picture, so it holds each scale's inverse. */
    const int32_t tall = springtail_fixed_to_24_8(height);
    SPRITE_ATTRIBUTES[3] = player->facing < 0 ? -tall : tall;
    SPRITE_ATTRIBUTES[7] = SPRITE_ATTRIBUTES[11] = 0;
    SPRITE_ATTRIBUTES[15] = 256 * 256 / tall;

    const int feet_to_middle = springtail_fixed_round(height * (PICTURE_SIZE / 2));
    place(PLAYER_SPRITE, SCALED, pose_of(player),
          springtail_fixed_round(player->position.x) - left - PICTURE_SIZE,
          springtail_fixed_round(player->position.y) - top - feet_to_middle - PICTURE_SIZE);
}

void sprites_show_raft(const springtail_fixed_rect *bounds, int left, int top) {
    const int x = springtail_fixed_round(bounds->x) - left;
    const int y = springtail_fixed_round(bounds->y) - top;
    const int planks = springtail_fixed_round(bounds->width) / PICTURE_SIZE;
    for (int plank = 0; plank < planks; plank++) {
        place(FIRST_RAFT_SPRITE + plank, PLAIN, PLANK_PICTURE, x + plank * PICTURE_SIZE, y);
    }
}
