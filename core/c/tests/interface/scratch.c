/* Each _with_scratch function gives what its twin gives, whatever the scratch held. */

#include "check.h"

static springtail_scratch memory;

static springtail_scratch *dirty(void) {
    return memset(&memory, 0xa5, sizeof memory);
}

static void a_simulation_starts_and_retunes(void) {
    static const springtail_shuttle lift[] = {
        {0, -40000000, 8000000, 4000000, 60000000, 0, 2000000, 0}};
    static P(simulation) game, twin;
    uint8_t tiles[] = {0, 0, 1, 1};
    springtail_level level;
    springtail_tuning tuning;
    P(rect) bounds;
    OK(springtail_level_init(&level, tiles, 2, 2, 8, NULL));
    OK(springtail_level_set_start(&level, 0, 0, NULL));
    OK(springtail_level_set_platforms(&level, lift, 1, NULL));
    OK(springtail_tuning_init(&tuning, SPRINGTAIL_PRESET_DEFAULT, NULL));
    OK(P(simulation_init)(&twin, &level, &tuning, NULL));
    OK(P(simulation_init_with_scratch)(&game, &level, &tuning, dirty(), NULL));
    HASHES_ALIKE(true, P, simulation, game, twin);

    /* Half a second at each rate. The lift goes 30 px a second. */
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_TICK_RATE, D(30), NULL));
    for (int tick = 0; tick < 30 + 15; tick++) {
        if (tick == 30) {
            OK(P(simulation_retune)(&twin, &level, &tuning, NULL));
            OK(P(simulation_retune_with_scratch)(&game, &level, &tuning, dirty(), NULL));
        }
        OK(P(simulation_tick)(&twin, &level, SPRINGTAIL_BUTTON_RIGHT, NULL));
        OK(P(simulation_tick)(&game, &level, SPRINGTAIL_BUTTON_RIGHT, NULL));
    }
    OK(P(simulation_get_platform)(&game, 0, &bounds));
    NEAR_VEC(bounds, 30, -40);

    /* A failure that is found last changes nothing. */
    memset(tiles, 99, sizeof tiles);
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_TICK_RATE, D(50), NULL));
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_BODY_HEIGHT, D(11), NULL));
    REFUSES(UNKNOWN_TILE, "level",
            P(simulation_init_with_scratch)(&game, &level, &tuning, dirty(), &error));
    REFUSES(UNKNOWN_TILE, "level",
            P(simulation_retune_with_scratch)(&game, &level, &tuning, dirty(), &error));
    REFUSES(NULL_POINTER, "scratch",
            P(simulation_retune_with_scratch)(&game, &level, &tuning, NULL, &error));
    HASHES_ALIKE(true, P, simulation, game, twin);
}

static void count(void *context, const P(contact) *contact) {
    *(int *)context += contact != NULL;
}

static void a_full_world_steps(void) {
    static P(world) world, twin;
    springtail_ball_settings settings;
    const P(walls) walls = {VEC(0, 0), VEC(100, 100)};
    OK(springtail_ball_settings_init(&settings));
    OK(P(world_init)(&world, &settings, walls, VEC(0, 250), TICK, NULL));
    for (int index = 0; index < SPRINGTAIL_MAX_BALLS; index++) {
        P(ball) ball;
        OK(P(ball_init)(&ball, VEC(6 + index % 8 * 10, 65 + index / 8 * 10), N(5), NULL));
        OK(P(world_add)(&world, &ball));
    }
    twin = world;
    int contacts = 0, twin_contacts = 0;
    for (int step = 0; step < 3; step++) {
        OK(P(world_step)(&twin, count, &twin_contacts));
        OK(P(world_step_with_scratch)(&world, count, &contacts, dirty()));
    }
    GIVES(NULL_POINTER, P(world_step_with_scratch)(&world, NULL, NULL, NULL));
    CHECK(contacts > 0 && contacts == twin_contacts);
    HASHES_ALIKE(true, P, world, world, twin);
}

void test_scratch(void) {
    a_simulation_starts_and_retunes();
    a_full_world_steps();
}
