/* Rays, casts and overlaps. */

#include "check.h"

/* A coin, a wall at x = 16, and a floor at y = 8. */
static const uint8_t tiles[] = {SPRINGTAIL_TILE_COIN, 0, 1, 0, 1, 1, 1, 1};

static bool is_not_a_tile(void *context, const springtail_obstacle_info *info) {
    (void)context;
    return info->obstacle != SPRINGTAIL_OBSTACLE_TILE;
}

static bool note_kind(void *context, const springtail_obstacle_info *info) {
    *(uint32_t *)context |= 1u << info->tile;
    return true;
}

void test_queries(void) {
    springtail_level level;
    P(cast_hit) impact;
    OK(springtail_level_init(&level, tiles, 4, 2, 8, NULL));

    OK(P(ray)(VEC(4, 2), VEC(20, 6), &level, NULL, NULL, NULL, NULL, &impact));
    CHECK(impact.info.obstacle == SPRINGTAIL_OBSTACLE_TILE && impact.info.column == 2);
    NEAR_VEC(impact.point, 16, 5);
    NEAR_VEC(impact.normal, -1, 0);
    NEAR(impact.share, 0.75);
    OK(P(ray)(VEC(4, 2), VEC(60, 2), &level, NULL, NULL, is_not_a_tile, NULL, &impact));
    CHECK(impact.info.obstacle == SPRINGTAIL_OBSTACLE_BOUNDARY);
    OK(P(ray)(VEC(4, 2), VEC(16, 2), &level, NULL, NULL, NULL, NULL, &impact));
    CHECK(impact.info.obstacle == SPRINGTAIL_OBSTACLE_NONE);

    P(box) box;
    bool is_free = false;
    uint32_t kinds = 0;
    OK(P(box_init)(&box, RECT(2, 1, 4, 4), NULL));
    OK(P(box_cast)(&box, VEC(12, 12), &level, NULL, NULL, NULL, NULL, &impact));
    NEAR_VEC(impact.motion, 3, 3);
    OK(P(box_is_free)(&box, &level, NULL, NULL, NULL, NULL, &is_free));
    OK(P(box_overlaps)(&box, &level, NULL, NULL, note_kind, &kinds));
    CHECK(is_free && kinds == 1u << SPRINGTAIL_TILE_COIN);
}
