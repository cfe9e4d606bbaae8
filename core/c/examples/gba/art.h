/* Pictures, and how pixels become the console's tiles. */

#ifndef ART_H
#define ART_H

#include <stdint.h>

/* The palette of the level and the sprites, with each colour's letter in a picture. */
enum ink {
    CLEAR,       /* . */
    NIGHT,       /* k */
    SOIL_DARK,   /* s */
    SOIL,        /* S */
    SOIL_LIGHT,  /* p */
    GRASS_DARK,  /* g */
    GRASS,       /* G */
    GRASS_LIGHT, /* l */
    WOOD_DARK,   /* b */
    WOOD,        /* B */
    GOLD,        /* y */
    WHITE,       /* w */
    ORANGE,      /* o */
    RED,         /* r */
    STEEL,       /* m */
    INKS
};

enum { PICTURE_SIZE = 16 };

typedef char picture[PICTURE_SIZE][PICTURE_SIZE + 1];

enum pose { STANDING, STEPPING, STRIDING, LEAPING, POSES };

extern const picture art_player[POSES], art_plank, art_ladder, art_spikes, art_coin, art_flag;

/* Gives the colour at a place in some `subject`. */
typedef unsigned painter(const void *subject, int x, int y);

/* The painter of a picture. */
painter art_picture;

void art_load_palette(volatile uint16_t *palette);

/* Fills an 8 by 8 tile with the part of `subject` whose top left is given. */
void art_paint_tile(volatile uint32_t *tile, painter *paint, const void *subject, int left,
                    int top);

/* Fills four tiles in a row with the quarters of a 16 by 16 subject. */
void art_paint_block(volatile uint32_t *tiles, painter *paint, const void *subject);

#endif
