/* Tunings, the controller and the simulation. */

#include "check.h"

enum { COLUMNS = 4, ROWS = 2, COIN = 2, UNDER_START = COLUMNS };

static uint8_t tiles[ROWS * COLUMNS];
static springtail_level level;
static springtail_tuning tuning;
static P(simulation) game, earlier;

/* A floor at y = 8, with the start at its left end and a coin two tiles on. */
static void set_up(void) {
    memset(tiles, SPRINGTAIL_TILE_EMPTY, COLUMNS);
    memset(tiles + COLUMNS, SPRINGTAIL_TILE_SOLID, COLUMNS);
    tiles[COIN] = SPRINGTAIL_TILE_COIN;
    OK(springtail_level_init(&level, tiles, COLUMNS, ROWS, 8, NULL));
    OK(springtail_level_set_start(&level, 0, 0, NULL));
    OK(springtail_tuning_init(&tuning, SPRINGTAIL_PRESET_DEFAULT, NULL));
}

static P(pose) pose_of(const P(controller) *controller) {
    P(pose) pose;
    OK(P(controller_get)(controller, &pose));
    return pose;
}

static void collect(void *context, uint32_t column, uint32_t row, uint8_t tile) {
    CHECK(column == COIN && row == 0 && tile == SPRINGTAIL_TILE_COIN);
    ((uint8_t *)context)[column] = SPRINGTAIL_TILE_EMPTY;
}

static int64_t preset_value(springtail_preset preset, springtail_field field) {
    springtail_decimal value;
    OK(springtail_tuning_init(&tuning, preset, NULL));
    OK(springtail_tuning_get(&tuning, field, &value));
    return value.millionths;
}

static void tunings_are_checked(void) {
    CHECK(preset_value(SPRINGTAIL_PRESET_ALPINE, SPRINGTAIL_FIELD_DASH_SPEED) > 0);
    CHECK(preset_value(SPRINGTAIL_PRESET_FLOATY, SPRINGTAIL_FIELD_JUMP_AIR_JUMPS) > 0);
    CHECK(preset_value(SPRINGTAIL_PRESET_CLASSIC, SPRINGTAIL_FIELD_JUMP_RELEASE) ==
          SPRINGTAIL_RELEASE_GRAVITY.millionths);
    CHECK(preset_value(SPRINGTAIL_PRESET_SUMMIT, SPRINGTAIL_FIELD_JUMP_FAST_FALL) == 240000000);
    CHECK(preset_value(SPRINGTAIL_PRESET_MOMENTUM, SPRINGTAIL_FIELD_RUN_TURN) > 0);
    CHECK(preset_value(SPRINGTAIL_PRESET_DEFAULT, SPRINGTAIL_FIELD_JUMP_HEIGHT) == 28000000);

    REFUSES(OUT_OF_RANGE, "preset", springtail_tuning_init(&tuning, 99, &error));
    REFUSES(OUT_OF_RANGE, "field", springtail_tuning_set(&tuning, 256, D(60), &error));
    REFUSES(NEGATIVE, "jump.height",
            springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_JUMP_HEIGHT, D(-1), &error));

    P(prepared_tuning) prepared;
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_JUMP_SUSTAIN, D(1), NULL));
    REFUSES(INCONSISTENT, "jump.sustain", P(prepared_tuning_init)(&prepared, &tuning, &error));
}

static void a_controller_jumps_as_high_as_it_is_told(void) {
    P(prepared_tuning) prepared;
    P(controller) player, start;
    springtail_report report;
    set_up();
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_JUMP_HEIGHT, D(40), NULL));
    OK(P(prepared_tuning_init)(&prepared, &tuning, NULL));
    REFUSES(BLOCKED, "start",
            P(controller_init)(&player, &prepared, VEC(4, 12), &level, NULL, &error));
    OK(P(controller_init)(&player, &prepared, VEC(4, 8), &level, NULL, NULL));
    start = player;
    const P(pose) pose = pose_of(&player);
    CHECK(pose.grounded && !pose.climbing && !pose.dashing && !pose.wall_sliding && !pose.facing);
    NEAR_VEC(pose.bounds, 1, 0);

    GIVES(OUT_OF_RANGE, P(controller_tick)(&player, &prepared, &level, NULL, 0x100, NULL));
    tiles[UNDER_START] = 99;
    GIVES(UNKNOWN_TILE, P(controller_tick)(&player, &prepared, &level, NULL, 0, NULL));
    HASHES_ALIKE(true, P, controller, player, start);
    tiles[UNDER_START] = SPRINGTAIL_TILE_SOLID;

    for (int tick = 0; tick < 21; tick++) {
        OK(P(controller_tick)(&player, &prepared, &level, NULL, SPRINGTAIL_BUTTON_JUMP, &report));
        CHECK(report.events == (tick == 0 ? SPRINGTAIL_EVENT_JUMP : 0));
    }
    /* A jump is never short, and at most 1/64 px too high. */
    WITHIN(pose_of(&player).position.y, 8 - 40 - 1.0 / 128, 1.0 / 128);
    OK(P(controller_tick)(&player, &prepared, &level, NULL, SPRINGTAIL_BUTTON_DASH, &report));
    CHECK(report.refusal == SPRINGTAIL_REFUSAL_DASH_OFF);

    player = start;
    for (int tick = 0; tick < 30; tick++) {
        OK(P(controller_tick_touching)(&player, &prepared, &level, NULL, SPRINGTAIL_BUTTON_RIGHT,
                                       collect, tiles, &report));
    }
    CHECK(tiles[COIN] == SPRINGTAIL_TILE_EMPTY && pose_of(&player).facing == 1);
    CHECK(report.contacts == (SPRINGTAIL_CONTACT_FLOOR | SPRINGTAIL_CONTACT_RIGHT));
}

static void a_game_can_add_its_own_moves(void) {
    P(prepared_tuning) prepared;
    P(controller) player;
    springtail_report report;
    set_up();
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_DASH_SPEED, D(240), NULL));
    OK(P(prepared_tuning_init)(&prepared, &tuning, NULL));
    OK(P(controller_init)(&player, &prepared, VEC(0, 0), NULL, NULL, NULL));

    OK(P(controller_teleport)(&player, VEC(100, 50)));
    OK(P(controller_set_velocity)(&player, VEC(60, -300)));
    NEAR_VEC(pose_of(&player).velocity, 60, -300);
    GIVES(OUT_OF_RANGE, P(controller_lock_steering)(&player, 65536));
    OK(P(controller_lock_steering)(&player, 5));
    OK(P(controller_tick)(&player, &prepared, NULL, NULL, SPRINGTAIL_BUTTON_LEFT, NULL));
    NEAR(pose_of(&player).position.x, 101);

    GIVES(OUT_OF_RANGE, P(controller_set_facing)(&player, 0));
    OK(P(controller_set_facing)(&player, -1));
    OK(P(controller_tick)(&player, &prepared, NULL, NULL, SPRINGTAIL_BUTTON_DASH, NULL));
    CHECK(pose_of(&player).dashing);
    NEAR_VEC(pose_of(&player).velocity, -240, 0);

    /* The cooldown is 12 ticks. */
    for (int tick = 1; tick <= 16; tick++) {
        const uint32_t buttons = tick % 2 ? 0 : SPRINGTAIL_BUTTON_DASH;
        if (tick == 15) {
            OK(P(controller_refill)(&player));
        }
        OK(P(controller_tick)(&player, &prepared, NULL, NULL, buttons, &report));
        if (tick == 10) {
            CHECK(report.refusal == SPRINGTAIL_REFUSAL_DASH_COOLING_DOWN &&
                  report.refusal_ticks == 2);
        } else if (tick == 14) {
            CHECK(report.refusal == SPRINGTAIL_REFUSAL_NO_DASHES_LEFT);
        }
    }
    CHECK(report.events == SPRINGTAIL_EVENT_DASH && report.refusal == SPRINGTAIL_REFUSAL_NONE);
}

static void a_simulation_runs_and_rolls_back(void) {
    static const springtail_shuttle lift[] = {
        {0, -40000000, 8000000, 4000000, 60000000, 0, 2000000, 0}};
    springtail_snapshot snapshot;
    P(rect) bounds;
    set_up();
    OK(springtail_level_set_platforms(&level, lift, 1, NULL));
    OK(P(simulation_init)(&game, &level, &tuning, NULL));
    OK(P(simulation_snapshot)(&game, &snapshot));
    earlier = game;

    tiles[UNDER_START] = 99;
    GIVES(UNKNOWN_TILE, P(simulation_tick)(&game, &level, 0, NULL));
    HASHES_ALIKE(true, P, simulation, game, earlier);
    tiles[UNDER_START] = SPRINGTAIL_TILE_SOLID;

    for (int tick = 0; tick < 30; tick++) {
        OK(P(simulation_tick_touching)(&game, &level, SPRINGTAIL_BUTTON_RIGHT, collect, tiles,
                                       NULL));
    }
    CHECK(tiles[COIN] == SPRINGTAIL_TILE_EMPTY);
    OK(P(simulation_get_platform)(&game, 0, &bounds));
    NEAR_VEC(bounds, 15, -40);
    GIVES(OUT_OF_RANGE, P(simulation_get_platform)(&game, 1, &bounds));
    HASHES_ALIKE(false, P, simulation, game, earlier);

    OK(P(simulation_restore)(&game, &snapshot));
    HASHES_ALIKE(true, P, simulation, game, earlier);
    memset(&snapshot, 0xff, sizeof snapshot);
    CHECK(P(simulation_restore)(&game, &snapshot) != SPRINGTAIL_OK);
    OK(P(simulation_tick)(&game, &level, SPRINGTAIL_BUTTON_JUMP, NULL));
    OK(P(simulation_respawn)(&game, &level));
    HASHES_ALIKE(true, P, simulation, game, earlier);
}

static void a_simulation_can_be_changed_in_play(void) {
    P(controller) player;
    P(pose) pose;
    set_up();
    OK(P(simulation_init)(&game, &level, &tuning, NULL));
    OK(P(simulation_get_player)(&game, &player));
    OK(P(controller_teleport)(&player, VEC(12, -20)));
    OK(P(simulation_set_player)(&game, &player));
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_BODY_HEIGHT, D(11), NULL));
    OK(P(simulation_retune)(&game, &level, &tuning, NULL));
    OK(P(simulation_get)(&game, &pose));
    NEAR_VEC(pose.position, 12, -20);
    NEAR(pose.bounds.height, 11);

    OK(springtail_level_init(&level, tiles, COLUMNS, ROWS, 8, NULL));
    REFUSES(MISSING, "start", P(simulation_init)(&game, &level, &tuning, &error));
}

void test_platformer(void) {
    tunings_are_checked();
    a_controller_jumps_as_high_as_it_is_told();
    a_game_can_add_its_own_moves();
    a_simulation_runs_and_rolls_back();
    a_simulation_can_be_changed_in_play();
}
