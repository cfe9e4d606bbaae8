/* The steering model. */

#include "check.h"

static P(character_info) info_of(const P(character) *character) {
    P(character_info) info;
    OK(P(character_get)(character, &info));
    return info;
}

static void the_handling_has_every_default(void) {
    springtail_handling handling;
    P(steering) steering;
    memset(&handling, 0, sizeof handling);
    REFUSES(UNINITIALISED, "handling", P(steering_init)(&steering, &handling, TICK, &error));

    OK(springtail_handling_init(&handling));
    CHECK(handling.acceleration.millionths == D(800).millionths);
    CHECK(handling.deceleration.millionths == D(1400).millionths);
    CHECK(handling.rotation_half_life.bits == SECONDS(0.15).bits);
    CHECK(handling.double_rotation_spring);

    handling.deceleration_compensation = D(-1);
    REFUSES(NEGATIVE, "deceleration_compensation",
            P(steering_init)(&steering, &handling, TICK, &error));
}

static void a_character_speeds_up_and_turns(void) {
    springtail_handling handling;
    P(steering) steering;
    P(character) character, start;
    OK(springtail_handling_init(&handling));
    handling.acceleration = D(600);
    OK(P(steering_init)(&steering, &handling, TICK, NULL));
    OK(P(character_init)(&character, VEC(5, 6)));
    start = character;

    OK(P(steering_step)(&steering, &character, VEC(0, 400)));
    NEAR_VEC(info_of(&character).immediate_velocity, 0, 10);
    NEAR(info_of(&character).facing_goal, PI / 2);
    HASHES_ALIKE(false, P, character, character, start);

    for (int tick = 0; tick < 180; tick++) {
        OK(P(steering_step_facing)(&steering, &character, VEC(0, 400), N(-1)));
    }
    NEAR_VEC(info_of(&character).velocity, 0, 400);
    NEAR(info_of(&character).facing, -1);
}

static void all_of_its_state_can_be_set(void) {
    P(character) character;
    OK(P(character_init)(&character, VEC(0, 0)));
    OK(P(character_set_position)(&character, VEC(1, 2)));
    OK(P(character_set_velocity)(&character, VEC(3, 4)));
    OK(P(character_set_acceleration)(&character, VEC(5, 6)));
    OK(P(character_set_immediate_velocity)(&character, VEC(7, 8)));
    OK(P(character_set_facing)(&character, N(0.5)));
    OK(P(character_set_facing_goal)(&character, N(1.5)));
    P(character_info) info = info_of(&character);
    NEAR_VEC(info.position, 1, 2);
    NEAR_VEC(info.velocity, 3, 4);
    NEAR_VEC(info.acceleration, 5, 6);
    NEAR_VEC(info.immediate_velocity, 7, 8);
    NEAR(info.facing, 0.5);
    NEAR(info.facing_goal, 1.5);

    P(particle) visible, hidden;
    number angle;
    OK(P(particle_init)(&visible, N(1), 0));
    OK(P(particle_init)(&hidden, N(2), 0));
    OK(P(character_set_facing_springs)(&character, &visible, &hidden));
    NEAR(info_of(&character).facing, 1);
    OK(P(character_get_facing_springs)(&character, &hidden, &visible));
    OK(P(particle_get)(&visible, &angle, NULL));
    NEAR(angle, 2);

    OK(P(character_stop_against)(&character, VEC(-1, 0)));
    NEAR_VEC(info_of(&character).immediate_velocity, 0, 8);
    OK(P(character_place)(&character, VEC(9, 10)));
    info = info_of(&character);
    NEAR_VEC(info.position, 9, 10);
    NEAR_VEC(info.velocity, 0, 0);
}

void test_steering(void) {
    the_handling_has_every_default();
    a_character_speeds_up_and_turns();
    all_of_its_state_can_be_set();
}
