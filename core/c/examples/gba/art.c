#include "art.h"

#include "console.h"

static const uint16_t colours[INKS] = {
    [NIGHT] = COLOUR(0x201830),       [SOIL_DARK] = COLOUR(0x402848), [SOIL] = COLOUR(0x583858),
    [SOIL_LIGHT] = COLOUR(0x805068),  [GRASS_DARK] = COLOUR(0x286058), [GRASS] = COLOUR(0x48a060),
    [GRASS_LIGHT] = COLOUR(0xb0e070), [WOOD_DARK] = COLOUR(0x884838), [WOOD] = COLOUR(0xd09058),
    [GOLD] = COLOUR(0xf8d048),        [WHITE] = COLOUR(0xf8f8e8),     [ORANGE] = COLOUR(0xf89030),
    [RED] = COLOUR(0xd84838),         [STEEL] = COLOUR(0x98a0c0),
};

static const uint8_t ink_of_letter[128] = {
    ['k'] = NIGHT, ['s'] = SOIL_DARK,   ['S'] = SOIL,      ['p'] = SOIL_LIGHT, ['g'] = GRASS_DARK,
    ['G'] = GRASS, ['l'] = GRASS_LIGHT, ['b'] = WOOD_DARK, ['B'] = WOOD,       ['y'] = GOLD,
    ['w'] = WHITE, ['o'] = ORANGE,      ['r'] = RED,       ['m'] = STEEL,
};

unsigned art_picture(const void *subject, int x, int y) {
    const char *letters = subject;
    return ink_of_letter[letters[y * (PICTURE_SIZE + 1) + x] & 127];
}

void art_load_palette(volatile uint16_t *palette) {
    for (int ink = 0; ink < INKS; ink++) {
        palette[ink] = colours[ink];
    }
}

void art_paint_tile(volatile uint32_t *tile, painter *paint, const void *subject, int left,
                    int top) {
    for (int y = 0; y < 8; y++) {
        uint32_t row = 0;
        for (int x = 0; x < 8; x++) {
            row |= paint(subject, left + x, top + y) << 4 * x;
        }
        tile[y] = row;
    }
}

void art_paint_block(volatile uint32_t *tiles, painter *paint, const void *subject) {
    for (int quarter = 0; quarter < 4; quarter++) {
        art_paint_tile(tiles + 8 * quarter, paint, subject, quarter % 2 * 8, quarter / 2 * 8);
    }
}

const picture art_player[POSES] = {
    [STANDING] = {
        "......yy....yy..",
        "......yk....ky..",
        ".......k...k....",
        ".....kkkkkkkk...",
        "....kyyyoooook..",
        "...kyyooowwowwk.",
        "...kyoooowkowkk.",
        "..kkooooowkowkk.",
        ".kwkooooooooook.",
        "kwkkroorooookok.",
        "kwkkrooooookkok.",
        ".kwkrrooyyyyok..",
        "..kkkrrryyyrk...",
        ".....kkkkkkk....",
        ".....kk...kk....",
        ".....kkk..kkk...",
    },
    [STEPPING] = {
        ".....yy....yy...",
        ".....ykk...yk...",
        ".......k....k...",
        ".....kkkkkkkk...",
        "....kyyyoooook..",
        "...kyyooowwowwk.",
        ".k.kyoooowkowkk.",
        "kwkkooooowkowkk.",
        "kwkkooooooooook.",
        "kwkkroorooookok.",
        ".kwkrooooookkok.",
        "..kkrrooyyyyok..",
        "....krrryyyrk...",
        ".....kkkkkkk....",
        ".......kkk......",
        ".......kkkk.....",
    },
    [STRIDING] = {
        "................",
        "....yy....yy....",
        "....yykk..yykk..",
        ".....kkkkkkkk...",
        "....kyyyoooook..",
        "...kyyooowwowwk.",
        "...kyoooowkowkk.",
        "...kooooowkowkk.",
        ".kkkooooooooook.",
        "kwwkroorooookok.",
        "kwkkrooooookkok.",
        ".k.krrooyyyyok..",
        "....krrryyyrk...",
        "....kkkkkkkkkk..",
        "..kkk.......kkk.",
        "..kk............",
    },
    [LEAPING] = {
        ".....yy.....yy..",
        ".....yk.....ky..",
        "......kk...k....",
        ".....kkkkkkkk...",
        "....kyyyoooook..",
        "...kyyooowkowkk.",
        "...kyoooowkowkk.",
        "...kooooowwowwk.",
        "...kooooooooook.",
        "...krooroookkok.",
        "..kkrooooookkok.",
        ".kwkrrooyyyyok..",
        "kwkkkrrryyyrkk..",
        "kwk..kkkkkkkkk..",
        ".kwk.kk.........",
        "..k..k..........",
    },
};

const picture art_plank = {
    "kkkkkkkkkkkkkkkk",
    "yyByyyykyyyyByyk",
    "BBBBBBBkBBBBBBBk",
    "BbBBBbBkBbBBBbBk",
    "bbbbbbbkbbbbbbbk",
    "kkkkkkkkkkkkkkkk",
    "..kbk......kbk..",
    "...k........k...",
    "................",
    "................",
    "................",
    "................",
    "................",
    "................",
    "................",
    "................",
};

const picture art_ladder = {
    ".kBbk......kBbk.",
    ".kBbkkkkkkkkBbk.",
    ".kBbyyyyyyyyBbk.",
    ".kBbbbbbbbbbBbk.",
    ".kBbkkkkkkkkBbk.",
    ".kBbk......kBbk.",
    ".kBbk......kBbk.",
    ".kBbk......kBbk.",
    ".kBbk......kBbk.",
    ".kBbkkkkkkkkBbk.",
    ".kBbyyyyyyyyBbk.",
    ".kBbbbbbbbbbBbk.",
    ".kBbkkkkkkkkBbk.",
    ".kBbk......kBbk.",
    ".kBbk......kBbk.",
    ".kBbk......kBbk.",
};

const picture art_spikes = {
    "................",
    "................",
    "................",
    "................",
    "...kk......kk...",
    "...kk......kk...",
    "..kwmk....kwmk..",
    "..kwmk....kwmk..",
    "..kwmk....kwmk..",
    ".kwwmmk..kwwmmk.",
    ".kwmmmk..kwmmmk.",
    ".kwmmpk..kwmmpk.",
    "kwwmmppkkwwmmppk",
    "kwmmmppkkwmmmppk",
    "kmmmpppkkmmmpppk",
    "kkkkkkkkkkkkkkkk",
};

const picture art_coin = {
    "................",
    "................",
    "......kkkk......",
    ".....kwwyyk.....",
    "....kwyyyyok....",
    "...kwyywoyyok...",
    "...kwyywoyyok...",
    "...kyyywoyyok...",
    "...kyyywoyyok...",
    "...kyyywoyyok...",
    "....kyyyyook....",
    ".....kooook.....",
    "......kkkk......",
    "................",
    "................",
    "................",
};

const picture art_flag = {
    "...kk...........",
    "..kyykkkk.......",
    "..kyykrrrkkk....",
    "..kwmkrrrrrrkkk.",
    "..kwmkrrwwrrrrrk",
    "..kwmkrrwwrrrkk.",
    "..kwmkrrrrkkk...",
    "..kwmkrkkk......",
    "..kwmkk.........",
    "..kwmk..........",
    "..kwmk..........",
    "..kwmk..........",
    "..kwmk..........",
    "..kwmk..........",
    ".kkwmkk.........",
    "kpppppsk........",
};
