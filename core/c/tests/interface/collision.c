/* Levels, boxes, platforms and the camera. */

#include "check.h"

/* A shaft one tile wide, with a coin above its floor. */
static const uint8_t shaft[] = {SPRINGTAIL_TILE_EMPTY, SPRINGTAIL_TILE_COIN, SPRINGTAIL_TILE_SOLID};

/* A copy whose floor the tests change. */
static uint8_t tiles[sizeof shaft];

static uint8_t tile_in(void *context, uint32_t column, uint32_t row) {
    CHECK(column == 0 && row < 3);
    return ((const uint8_t *)context)[row];
}

static P(rect) bounds_of(const P(box) *box) {
    P(rect) bounds;
    OK(P(box_get)(box, &bounds));
    return bounds;
}

static void a_bad_level_is_refused(void) {
    springtail_level level;
    const uint8_t unknown[] = {0, 200};
    REFUSES(NULL_POINTER, "tiles", springtail_level_init(&level, NULL, 1, 3, 8, &error));
    REFUSES(UNKNOWN_TILE, "tiles", springtail_level_init(&level, unknown, 2, 1, 8, &error));
    REFUSES(NOT_POSITIVE, "columns", springtail_level_init(&level, shaft, 0, 3, 8, &error));
    REFUSES(NOT_POSITIVE, "rows", springtail_level_init(&level, shaft, 1, 0, 8, &error));
    REFUSES(TOO_LARGE, "level", springtail_level_init(&level, shaft, UINT32_MAX, 1, 8, &error));
    REFUSES(OUT_OF_RANGE, "tile_size", springtail_level_init(&level, shaft, 1, 3, 65544, &error));
    REFUSES(NULL_POINTER, "callback",
            springtail_level_init_callback(&level, NULL, NULL, 1, 3, 8, &error));

    const springtail_shuttle platforms[1] = {{0}};
    OK(springtail_level_init(&level, shaft, 1, 3, 8, NULL));
    REFUSES(OUT_OF_RANGE, "start", springtail_level_set_start(&level, 1, 0, &error));
    REFUSES(NULL_POINTER, "platforms", springtail_level_set_platforms(&level, NULL, 1, &error));
    REFUSES(
        FULL, "platforms",
        springtail_level_set_platforms(&level, platforms, SPRINGTAIL_MAX_PLATFORMS + 1, &error));
}

static void an_array_and_a_callback_stop_a_box_alike(void) {
    springtail_level levels[2];
    memcpy(tiles, shaft, sizeof shaft);
    OK(springtail_level_init(&levels[0], tiles, 1, 3, 8, NULL));
    OK(springtail_level_init_callback(&levels[1], tile_in, tiles, 1, 3, 8, NULL));
    for (int i = 0; i < 2; i++) {
        P(box) box, start;
        P(vec2) motion = VEC(5, 1000);
        springtail_outcome outcome;
        OK(P(box_init)(&start, RECT(1, 0, 6, 4), NULL));
        box = start;

        tiles[2] = 99;
        GIVES(UNKNOWN_TILE, P(box_move)(&box, motion, &levels[i], NULL, &outcome));
        HASHES_ALIKE(true, P, box, box, start);

        tiles[2] = SPRINGTAIL_TILE_SOLID;
        OK(P(box_move)(&box, motion, &levels[i], NULL, &outcome));
        NEAR_VEC(bounds_of(&box), 2, 12);
        CHECK(outcome.contacts == (SPRINGTAIL_CONTACT_FLOOR | SPRINGTAIL_CONTACT_RIGHT));
        CHECK(outcome.touched & 1u << SPRINGTAIL_TILE_COIN);
        CHECK(!(outcome.touched & 1u << SPRINGTAIL_TILE_HAZARD) && !outcome.crushed &&
              !outcome.fell);

        tiles[2] = SPRINGTAIL_TILE_EMPTY;
        OK(P(box_move)(&box, motion, &levels[i], NULL, &outcome));
        CHECK(outcome.fell && !outcome.crushed);
    }
}

static void platforms_stop_and_carry(void) {
    P(platforms) platforms, still;
    P(box) box;
    P(rect) bounds;
    bool overlaps;
    OK(P(platforms_init)(&platforms));
    OK(P(platforms_add)(&platforms, RECT(0, 20, 30, 4), true, NULL));
    OK(P(platforms_add)(&platforms, RECT(0, 0, 30, 4), false, NULL));
    still = platforms;

    /* Up through the one-way platform, to the solid one, and back down. */
    OK(P(box_init)(&box, RECT(10, 40, 5, 5), NULL));
    OK(P(box_move)(&box, VEC(0, -100), NULL, &platforms, NULL));
    NEAR_VEC(bounds_of(&box), 10, 4);
    OK(P(box_move)(&box, VEC(0, 100), NULL, &platforms, NULL));
    OK(P(platforms_move_to)(&platforms, 0, VEC(3, 18)));
    OK(P(box_move)(&box, VEC(0, 0), NULL, &platforms, NULL));
    NEAR_VEC(bounds_of(&box), 13, 13);
    HASHES_ALIKE(false, P, platforms, platforms, still);

    OK(P(platforms_get)(&platforms, 0, &bounds));
    NEAR(bounds.width, 30);
    NEAR(bounds.height, 4);
    OK(P(rect_overlaps)(bounds, bounds_of(&box), &overlaps));
    CHECK(!overlaps);
    OK(P(rect_overlaps)(bounds, RECT(13, 14, 5, 5), &overlaps));
    CHECK(overlaps);

    GIVES(OUT_OF_RANGE, P(platforms_get)(&platforms, 2, &bounds));
    GIVES(OUT_OF_RANGE, P(platforms_move_to)(&platforms, 2, VEC(0, 0)));
    CHECK(P(platforms_add)(&platforms, RECT(0, 0, 0, 4), false, NULL) != SPRINGTAIL_OK);
    for (int count = 2; count < SPRINGTAIL_MAX_PLATFORMS; count++) {
        OK(P(platforms_add)(&platforms, bounds, false, NULL));
    }
    REFUSES(FULL, "platform", P(platforms_add)(&platforms, bounds, false, &error));
}

static void a_camera_follows_inside_its_level(void) {
    springtail_level level;
    springtail_framing framing;
    P(camera) camera, start;
    P(vec2) top_left, centre;
    OK(springtail_level_init(&level, shaft, 1, 3, 100, NULL));
    OK(springtail_framing_init(&framing, D(40), D(60)));
    framing.half_life = SECONDS(0);
    framing.dead_zone_height = D(20);
    OK(P(camera_init)(&camera, &framing, TICK, &level, VEC(0, 100), NULL));
    start = camera;
    OK(P(camera_follow)(&camera, VEC(0, 150)));
    OK(P(camera_get)(&camera, &top_left, &centre));
    NEAR_VEC(top_left, 0, 110);
    NEAR_VEC(centre, 20, 140);
    HASHES_ALIKE(false, P, camera, camera, start);

    OK(P(camera_init)(&camera, &framing, TICK, NULL, VEC(0, 0), NULL));
    OK(P(camera_snap_to)(&camera, VEC(-500, 7)));
    OK(P(camera_get)(&camera, NULL, &centre));
    NEAR_VEC(centre, -500, 7);
    framing.lead_y = D(-1);
    REFUSES(NEGATIVE, "lead_y", P(camera_init)(&camera, &framing, TICK, NULL, centre, &error));
}

static void a_rigid_camera_is_bounded_offset_cut_and_shaken(void) {
    springtail_framing framing;
    P(camera) camera;
    P(vec2) centre;
    const P(rect) room = {N(100), N(0), N(200), N(60)}, backward = {0, 0, N(-1), 0};
    OK(springtail_framing_init(&framing, D(40), D(60)));
    framing.half_life = SECONDS(0);
    OK(P(camera_init)(&camera, &framing, TICK, NULL, VEC(0, 0), NULL));
    REFUSES(NEGATIVE, "bounds", P(camera_set_bounds)(&camera, backward, &error));
    OK(P(camera_set_bounds)(&camera, room, NULL));
    OK(P(camera_set_offset)(&camera, VEC(15, 0)));
    OK(P(camera_follow)(&camera, VEC(150, 0)));
    OK(P(camera_translate)(&camera, VEC(-100, 0)));
    OK(P(camera_get)(&camera, NULL, &centre));
    NEAR_VEC(centre, 65, 30);

    OK(P(camera_clear_bounds)(&camera));
    OK(P(camera_cut_to)(&camera, VEC(-7, 500)));
    OK(P(camera_get)(&camera, NULL, &centre));
    NEAR_VEC(centre, -7, 500);

    REFUSES(NEGATIVE, "duration", P(camera_shake)(&camera, VEC(6, 0), SECONDS(-1), &error));
    OK(P(camera_shake)(&camera, VEC(6, 0), SECONDS(0.1), NULL));
    OK(P(camera_follow)(&camera, VEC(0, 0)));
    OK(P(camera_get)(&camera, NULL, &centre));
    NEAR_VEC(centre, 20, 0);
}

void test_collision(void) {
    a_bad_level_is_refused();
    an_array_and_a_callback_stop_a_box_alike();
    platforms_stop_and_carry();
    a_camera_follows_inside_its_level();
    a_rigid_camera_is_bounded_offset_cut_and_shaken();
}
