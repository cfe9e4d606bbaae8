#include "scenery.h"

#include "art.h"
#include "console.h"
#include "meadow_level.h"
#include "springtail.h"

#if MEADOW_TILE_SIZE != 16 || MEADOW_COLUMNS > 32 || MEADOW_ROWS > 16
#error "the level must fit one layer: at most 32 by 16 tiles of 16 pixels"
#endif

enum layer { LEVEL, NEAR_HILLS, FAR_HILLS, SKY, LAYERS };

/* A map is 32 tiles square. The level has two, side by side. */
static const int map_block[LAYERS] = {30, 29, 28, 27};

/* The level uses palette 0. A map entry chooses another by its top four bits. */
enum { SKY_PALETTE = 1, HILL_PALETTE = 2 };

/* Tile 0 stays clear. */
static unsigned tiles_used = 1;

static unsigned new_tile(painter *paint, const void *subject, int column, int row, int palette) {
    art_paint_tile(LAYER_TILES + 8 * tiles_used, paint, subject, 8 * column, 8 * row);
    return tiles_used++ | palette << 12;
}

/* A number from 0 to 255 that looks random, and is always the same for one place. */
static unsigned noise(unsigned x, unsigned y) {
    const uint32_t mixed = (x * 0x9e3779b1u ^ y * 0x85ebca6bu) + 0x51ed270bu;
    return (mixed ^ mixed >> 15) * 0xc2b2ae35u >> 24;
}

/* ---- The sky */

enum { SKY_BANDS = 13, HALO = 14, SUN = 15, SUN_X = 196, SUN_Y = 84, SUN_RADIUS = 20 };

static const uint16_t sky_colours[16] = {
    0,
    COLOUR(0x303070), COLOUR(0x403878), COLOUR(0x504080), COLOUR(0x684888), COLOUR(0x805090),
    COLOUR(0x985890), COLOUR(0xb06090), COLOUR(0xc87090), COLOUR(0xe08088), COLOUR(0xf09888),
    COLOUR(0xf8b088), COLOUR(0xf8c090), COLOUR(0xf8d098), COLOUR(0xf8d8b0), COLOUR(0xf8f0d0),
};

/* `subject` says whether this tile has a star. */
static unsigned paint_sky(const void *subject, int x, int y) {
    const bool *starry = subject;
    const int from_sun = (x - SUN_X) * (x - SUN_X) + (y - SUN_Y) * (y - SUN_Y);
    if (from_sun < SUN_RADIUS * SUN_RADIUS) {
        return from_sun < (SUN_RADIUS - 2) * (SUN_RADIUS - 2) ? SUN : HALO;
    }
    if (*starry && noise(x / 8, y / 8 + 32) % 64 == (unsigned)(y % 8 * 8 + x % 8)) {
        return HALO;
    }
    /* Bands 8 pixels tall, which meet in a checker. */
    const int band = 1 + (y + (x + y) % 2 * 2) / 8;
    return band < SKY_BANDS ? band : SKY_BANDS;
}

static bool is_near_sun(int pixel, int middle) {
    return pixel + 8 > middle - SUN_RADIUS && pixel < middle + SUN_RADIUS;
}

static void load_sky(void) {
    for (int colour = 0; colour < 16; colour++) {
        LAYER_PALETTES[16 * SKY_PALETTE + colour] = sky_colours[colour];
    }
    for (int row = 0; row < SCREEN_HEIGHT / 8; row++) {
        const unsigned plain = new_tile(paint_sky, &(bool){false}, 0, row, SKY_PALETTE);
        for (int column = 0; column < SCREEN_WIDTH / 8; column++) {
            const bool starry = row < 5 && noise(column, row) < 56u - 10 * row;
            const bool sunny = is_near_sun(8 * column, SUN_X) && is_near_sun(8 * row, SUN_Y);
            LAYER_MAP(map_block[SKY])[32 * row + column] =
                starry || sunny ? new_tile(paint_sky, &starry, column, row, SKY_PALETTE) : plain;
        }
    }
}

/* ---- The hills */

enum { HILLS_WIDTH = 256 };

typedef struct hills {
    uint8_t skyline[HILLS_WIDTH];
    /* The colour of the rim. The next one fills. */
    unsigned rim;
} hills;

static unsigned paint_hills(const void *subject, int x, int y) {
    const hills *range = subject;
    const int depth = y - range->skyline[x];
    return depth < 0 ? CLEAR : range->rim + (depth > 0);
}

/* Rises from 0 to `height` and falls back, once in each `period`. In 256ths of a pixel. */
static int zigzag(int x, int period, int height) {
    const int along = x % period;
    return (along < period / 2 ? along : period - along) * 512 * height / period;
}

static void load_range(enum layer layer, const hills *range) {
    const unsigned filled = new_tile(paint_hills, range, 0, 31, HILL_PALETTE);
    for (int column = 0; column < 32; column++) {
        int highest = 255, lowest = 0;
        for (int x = 8 * column; x < 8 * column + 8; x++) {
            highest = range->skyline[x] < highest ? range->skyline[x] : highest;
            lowest = range->skyline[x] > lowest ? range->skyline[x] : lowest;
        }
        for (int row = highest / 8; row < 32; row++) {
            LAYER_MAP(map_block[layer])[32 * row + column] =
                8 * row > lowest ? filled : new_tile(paint_hills, range, column, row, HILL_PALETTE);
        }
    }
}

static void load_hills(void) {
    static const uint16_t colours[] = {
        0, COLOUR(0xe8a098), COLOUR(0xb878a0), COLOUR(0x9868a0), COLOUR(0x786098),
    };
    for (unsigned colour = 0; colour < sizeof colours / sizeof *colours; colour++) {
        LAYER_PALETTES[16 * HILL_PALETTE + colour] = colours[colour];
    }
    hills peaks = {.rim = 1}, pines = {.rim = 3};
    for (int x = 0; x < HILLS_WIDTH; x++) {
        const int ridge = zigzag(x + 24, 128, 26) + zigzag(x + 70, 256, 18) + zigzag(x, 32, 4);
        const int trees = zigzag(x + 30, 128, 8) + zigzag(x, 8, 8 + noise(x / 8, 1) % 10);
        peaks.skyline[x] = 118 - ridge / 256;
        pines.skyline[x] = 138 - trees / 256;
    }
    load_range(FAR_HILLS, &peaks);
    load_range(NEAR_HILLS, &pines);
}

/* ---- The level */

/* A tile, and as much of its neighbours as changes its look. */
typedef struct block {
    uint8_t tile, above;
    bool open_left, open_right;
} block;

/* How high a tile's ground stands at its left and right edges, in half tiles. */
static const uint8_t ground_heights[SPRINGTAIL_TILE_GOAL + 1][2] = {
    [SPRINGTAIL_TILE_SOLID] = {2, 2},           [SPRINGTAIL_TILE_SLOPE_UP] = {0, 2},
    [SPRINGTAIL_TILE_SLOPE_DOWN] = {2, 0},      [SPRINGTAIL_TILE_GENTLE_UP_LOW] = {0, 1},
    [SPRINGTAIL_TILE_GENTLE_UP_HIGH] = {1, 2},  [SPRINGTAIL_TILE_GENTLE_DOWN_HIGH] = {2, 1},
    [SPRINGTAIL_TILE_GENTLE_DOWN_LOW] = {1, 0},
};

static const picture *const pictures[SPRINGTAIL_TILE_GOAL + 1] = {
    [SPRINGTAIL_TILE_ONE_WAY] = &art_plank, [SPRINGTAIL_TILE_LADDER] = &art_ladder,
    [SPRINGTAIL_TILE_HAZARD] = &art_spikes, [SPRINGTAIL_TILE_COIN] = &art_coin,
    [SPRINGTAIL_TILE_GOAL] = &art_flag,
};

static int ground_height(uint8_t tile, int x) {
    return (ground_heights[tile][0] * (31 - 2 * x) + ground_heights[tile][1] * (2 * x + 1) + 2) / 4;
}

static unsigned paint_ground(const void *subject, int x, int y) {
    const block *place = subject;
    const int depth = y - 16 + ground_height(place->tile, x) + ground_height(place->above, x);
    const int turf = 4 + noise(x / 2, 0) % 3;
    if (depth < 0) {
        return CLEAR;
    } else if (depth <= turf) {
        return depth < 2 ? GRASS_LIGHT : depth < turf ? GRASS : GRASS_DARK;
    } else if ((place->open_left && x == 0) || (place->open_right && x == 15)) {
        return NIGHT;
    } else if (depth <= turf + 2) {
        return SOIL_DARK;
    }
    const unsigned grit = noise(x / 2, y / 2 + 7);
    return grit < 14 ? SOIL_LIGHT : grit < 48 ? SOIL_DARK : SOIL;
}

static uint8_t tile_at(int column, int row) {
    if (column < 0 || column >= MEADOW_COLUMNS) {
        return SPRINGTAIL_TILE_SOLID;
    }
    return row < 0 ? SPRINGTAIL_TILE_EMPTY : meadow_tiles[row * MEADOW_COLUMNS + column];
}

static bool is_open(int column, int row) {
    const uint8_t tile = tile_at(column, row);
    return tile == SPRINGTAIL_TILE_EMPTY || pictures[tile];
}

/* The first of a block's four tiles, which are painted when it is first met. */
static unsigned tiles_for(int column, int row) {
    static uint16_t painted[SPRINGTAIL_TILE_GOAL + 1][SPRINGTAIL_TILE_GOAL + 1][2][2];
    block place = {tile_at(column, row), SPRINGTAIL_TILE_EMPTY, false, false};
    if (place.tile == SPRINGTAIL_TILE_SOLID) {
        place.above = is_open(column, row - 1) ? SPRINGTAIL_TILE_EMPTY : tile_at(column, row - 1);
        place.open_left = is_open(column - 1, row);
        place.open_right = is_open(column + 1, row);
    }
    uint16_t *first = &painted[place.tile][place.above][place.open_left][place.open_right];
    if (*first == 0) {
        *first = tiles_used;
        tiles_used += 4;
        if (pictures[place.tile]) {
            art_paint_block(LAYER_TILES + 8 * *first, art_picture, pictures[place.tile]);
        } else {
            art_paint_block(LAYER_TILES + 8 * *first, paint_ground, &place);
        }
    }
    return *first;
}

/* A first tile of 0 clears the block. */
static void show_block(int column, int row, unsigned first_tile) {
    volatile uint16_t *entries =
        LAYER_MAP(map_block[LEVEL] + column / 16) + 64 * row + 2 * (column % 16);
    for (int quarter = 0; quarter < 4; quarter++) {
        entries[quarter / 2 * 32 + quarter % 2] = first_tile ? first_tile + quarter : 0;
    }
}

static void show_all(uint8_t tile) {
    for (int index = 0; index < MEADOW_ROWS * MEADOW_COLUMNS; index++) {
        if (meadow_tiles[index] == tile) {
            const int column = index % MEADOW_COLUMNS, row = index / MEADOW_COLUMNS;
            show_block(column, row, tiles_for(column, row));
        }
    }
}

void scenery_load(void) {
    const unsigned double_width = 0x4000;
    for (int layer = 0; layer < LAYERS; layer++) {
        LAYER_CONTROL(layer) = layer | map_block[layer] << 8 | (layer == LEVEL ? double_width : 0);
    }
    art_load_palette(LAYER_PALETTES);
    load_sky();
    load_hills();
    for (uint8_t tile = SPRINGTAIL_TILE_SOLID; tile <= SPRINGTAIL_TILE_GOAL; tile++) {
        show_all(tile);
    }
}

void scenery_scroll(int left, int top) {
    /* Each layer moves half as far as the one in front, and the sky stays still. */
    for (int layer = LEVEL; layer < SKY; layer++) {
        LAYER_X(layer) = left >> layer;
        LAYER_Y(layer) = top >> layer;
    }
}

void scenery_remove(uint32_t column, uint32_t row) {
    show_block(column, row, 0);
}

void scenery_restore_coins(void) {
    show_all(SPRINGTAIL_TILE_COIN);
}
