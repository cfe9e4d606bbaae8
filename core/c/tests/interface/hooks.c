/* The calls between ticks, and a box's hits. */

#include "check.h"

/* A floor at y = 8, and a wall at x = 24. */
static const uint8_t tiles[] = {0, 0, 0, 1, 1, 1, 1, 1};

static springtail_level level;
static springtail_tuning tuning;
static P(prepared_tuning) prepared;
static P(controller) player;
static P(simulation) game;
static P(platforms) platforms;

static void set_up(void) {
    OK(springtail_level_init(&level, tiles, 4, 2, 8, NULL));
    OK(springtail_level_set_start(&level, 0, 0, NULL));
    OK(springtail_tuning_init(&tuning, SPRINGTAIL_PRESET_DEFAULT, NULL));
    OK(P(prepared_tuning_init)(&prepared, &tuning, NULL));
    OK(P(controller_init)(&player, &prepared, VEC(4, 8), &level, NULL, NULL));
}

static P(pose) pose_now(void) {
    P(pose) pose;
    OK(P(controller_get)(&player, &pose));
    return pose;
}

typedef struct {
    P(hit) hits[2];
    int count;
} hits_heard;

static void note(void *context, const P(hit) *hit) {
    hits_heard *heard = context;
    heard->hits[heard->count++ % 2] = *hit;
}

static void a_controller_is_moved_and_stays_grounded(void) {
    springtail_outcome outcome;
    P(vec2) moved;
    set_up();
    OK(P(controller_add_velocity)(&player, VEC(30, 0)));
    OK(P(controller_add_velocity)(&player, VEC(15, 0)));
    OK(P(controller_nudge)(&player, VEC(100, 0), &level, NULL, &outcome));
    CHECK(outcome.contacts & SPRINGTAIL_CONTACT_RIGHT);
    NEAR_VEC(pose_now().position, 21, 8);

    OK(P(controller_translate)(&player, VEC(2, 0)));
    GIVES(BLOCKED, P(controller_push_out)(&player, N(1.5), &level, NULL, &moved));
    NEAR_VEC(pose_now().position, 23, 8);
    OK(P(controller_push_out)(&player, N(2), &level, NULL, &moved));
    NEAR_VEC(moved, -2, 0);
    NEAR_VEC(pose_now().position, 21, 8);
    NEAR_VEC(pose_now().velocity, 45, 0);
    CHECK(pose_now().grounded);
}

static void a_jump_starts_in_the_air(void) {
    number top = N(8);
    set_up();
    OK(P(controller_teleport)(&player, VEC(4, -10)));
    GIVES(OUT_OF_RANGE, P(controller_start_jump)(&player, D(4)));
    OK(P(controller_start_jump)(&player, D(0.5)));
    for (int tick = 0; tick < 25; tick++) {
        OK(P(controller_tick)(&player, &prepared, &level, NULL, SPRINGTAIL_BUTTON_JUMP, NULL));
        top = pose_now().position.y < top ? pose_now().position.y : top;
    }
    WITHIN(top, -10 - 28 * 0.5, 1.0 / 32);
}

static void a_box_tells_of_each_hit(void) {
    hits_heard heard = {0};
    P(box) box;
    P(hit) hit;
    P(vec2) moved;
    set_up();
    OK(P(box_init)(&box, RECT(17, 1, 4, 4), NULL));
    GIVES(OUT_OF_RANGE, P(box_wall)(&box, 0, N(3), &level, NULL, &hit));
    OK(P(box_wall)(&box, 1, N(2.5), &level, NULL, &hit));
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_NONE);
    OK(P(box_wall)(&box, 1, N(3), &level, NULL, &hit));
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_TILE && hit.column == 3 && hit.row == 0);

    OK(P(box_move_with)(&box, VEC(5, 6), &level, NULL, note, &heard, NULL));
    CHECK(heard.count == 2 && heard.hits[0].side == SPRINGTAIL_CONTACT_RIGHT);
    CHECK(heard.hits[1].side == SPRINGTAIL_CONTACT_FLOOR && heard.hits[1].column == 2);
    NEAR_VEC(heard.hits[0].normal, -1, 0);
    NEAR(heard.hits[1].speed, 6);

    OK(P(box_init)(&box, RECT(4, 4.25, 4, 4), NULL));
    OK(P(box_push_out)(&box, N(1), &level, NULL, &moved));
    NEAR_VEC(moved, 0, -0.25);
}

static void a_nudge_is_not_carried_by_a_simulations_platforms(void) {
    /* The second goes right at 1 px a tick, with its top at y = -20. */
    static const springtail_shuttle lifts[] = {
        {0, -60000000, 8000000, 4000000, 0, 0, 1000000, 0},
        {0, -20000000, 16000000, 4000000, 60000000, 0, 1000000, 0}};
    P(box) box;
    P(hit) hit;
    P(rect) bounds;
    set_up();
    OK(springtail_level_set_platforms(&level, lifts, 2, NULL));
    OK(P(simulation_init)(&game, &level, &tuning, NULL));
    OK(P(simulation_tick)(&game, &level, 0, NULL));
    OK(P(platforms_init)(&platforms));
    OK(P(platforms_add)(&platforms, RECT(0, 0, 1, 1), false, NULL));
    OK(P(simulation_copy_platforms)(&game, &platforms));

    OK(P(box_init)(&box, RECT(4, -24, 4, 4), NULL));
    OK(P(box_nudge)(&box, VEC(2, 5), &level, &platforms, NULL));
    OK(P(box_get)(&box, &bounds));
    NEAR_VEC(bounds, 6, -24);
    OK(P(box_ground)(&box, &level, &platforms, &hit));
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_PLATFORM && hit.platform == 1);
}

void test_hooks(void) {
    a_controller_is_moved_and_stays_grounded();
    a_jump_starts_in_the_air();
    a_box_tells_of_each_hit();
    a_nudge_is_not_carried_by_a_simulations_platforms();
}
