/* Round bodies, alone and in a world. */

#include "check.h"

#define BOX ((P(walls)){VEC(0, 0), VEC(100, 100)})

static springtail_ball_settings settings;
static P(world) world, earlier;

static P(ball) ball_at(P(vec2) position, double radius) {
    P(ball) ball;
    OK(P(ball_init)(&ball, position, N(radius), NULL));
    return ball;
}

static P(ball_info) info_of(const P(ball) *ball) {
    P(ball_info) info;
    OK(P(ball_get)(ball, &info));
    return info;
}

static void a_ball_can_be_changed(void) {
    P(ball) ball = ball_at(VEC(0, 0), 1);
    const P(ball) other = ball_at(VEC(1, 2), 5.25);
    bool close;
    REFUSES(NOT_POSITIVE, "radius", P(ball_init)(&ball, VEC(0, 0), 0, &error));
    GIVES(NOT_POSITIVE, P(ball_set_radius)(&ball, N(-1)));
    OK(P(ball_set_position)(&ball, VEC(1, 2)));
    OK(P(ball_set_radius)(&ball, N(5)));
    OK(P(ball_is_close_to)(&ball, &other, N(0.5), &close));
    CHECK(close);
    OK(P(ball_set_kind)(&ball, 7));
    OK(P(ball_is_close_to)(&ball, &other, N(0.5), &close));
    CHECK(!close && info_of(&ball).kind == 7);
    NEAR(info_of(&ball).radius, 5);
    HASHES_ALIKE(false, P, ball, ball, other);
}

static void balls_fall_settle_and_rebound(void) {
    P(ball_rules) rules;
    P(impact) impact;
    P(ball) ball = ball_at(VEC(0, 0), 1), other = ball_at(VEC(2.5, 0), 2);
    springtail_ball_settings draggy = settings;
    draggy.velocity_kept = D(0.5);
    OK(P(ball_rules_init)(&rules, &draggy, TICK, NULL));

    OK(P(ball_set_velocity)(&ball, VEC(20, 0)));
    GIVES(INCONSISTENT, P(ball_rules_collide)(&rules, &ball, &ball, NULL));
    OK(P(ball_rules_collide)(&rules, &ball, &other, &impact));
    CHECK(impact.touched);
    NEAR(impact.speed, 20);
    NEAR_VEC(info_of(&ball).position, -0.4, 0);
    NEAR_VEC(info_of(&other).velocity, 4.4, 0);

    ball = ball_at(VEC(50, 50), 4);
    OK(P(ball_rules_integrate)(&rules, &ball, VEC(0, 900)));
    NEAR_VEC(info_of(&ball).position, 50, 50.25);
    OK(P(ball_rules_settle)(&rules, &ball));
    NEAR_VEC(info_of(&ball).velocity, 0, 7.5);
    CHECK(within(IN_SECONDS(info_of(&ball).resting_time), 1.0 / 60, 1e-6));

    OK(P(ball_rules_confine)(&rules, &ball, BOX, &impact));
    CHECK(!impact.touched);
    OK(P(ball_rules_confine)(&rules, &ball, (P(walls)){VEC(0, 0), VEC(100, 52)}, &impact));
    CHECK(impact.touched);
    NEAR_VEC(info_of(&ball).velocity, 0, -0.375);
    CHECK(P(ball_rules_confine)(&rules, &ball, (P(walls)){VEC(1, 1), VEC(0, 0)}, NULL) !=
          SPRINGTAIL_OK);
}

static void count_contact(void *context, const P(contact) *contact) {
    int *with_wall_and_ball = context;
    with_wall_and_ball[contact->other >= 0]++;
    CHECK(contact->ball == 0 && (contact->other == -1 || contact->other == 1));
    NEAR_VEC(contact->normal, 0, contact->other < 0 ? -1 : 1);
}

static void a_stack_goes_to_sleep(void) {
    const P(ball) lower = ball_at(VEC(50, 85), 10), upper = ball_at(VEC(50, 60), 10);
    int contacts[2] = {0, 0};
    size_t count;
    bool asleep = false;
    P(ball_info) info;
    OK(P(world_init)(&world, &settings, BOX, VEC(0, 250), TICK, NULL));
    OK(P(world_add)(&world, &lower));
    OK(P(world_add)(&world, &upper));
    for (int tick = 0; tick < 300 && !asleep; tick++) {
        OK(P(world_step)(&world, count_contact, contacts));
        OK(P(world_get)(&world, &count, &asleep));
    }
    CHECK(asleep && count == 2 && contacts[0] > 0 && contacts[1] > 0);
    OK(P(world_get_ball)(&world, 1, &info, NULL));
    CHECK(info.asleep);
    WITHIN(info.position.y, 70, 0.2);

    earlier = world;
    OK(P(world_step)(&world, NULL, NULL));
    HASHES_ALIKE(true, P, world, world, earlier);
    OK(P(world_set_gravity)(&world, VEC(0, -250)));
    OK(P(world_step)(&world, NULL, NULL));
    OK(P(world_get_ball)(&world, 1, &info, NULL));
    CHECK(info.velocity.y < 0);

    world = earlier;
    OK(P(world_set_walls)(&world, (P(walls)){VEC(0, 0), VEC(100, 200)}));
    OK(P(world_step)(&world, NULL, NULL));
    OK(P(world_get_ball)(&world, 0, &info, NULL));
    CHECK(info.velocity.y > 0);
}

static void a_world_fills_and_empties(void) {
    P(ball) ball;
    P(ball_info) info;
    size_t count;
    OK(P(world_init)(&world, &settings, BOX, VEC(0, 250), TICK, NULL));
    for (int kind = 0; kind < SPRINGTAIL_MAX_BALLS; kind++) {
        ball = ball_at(VEC(6 + kind % 8 * 12, 50 + kind / 8 * 12), 5);
        OK(P(ball_set_kind)(&ball, kind));
        OK(P(world_add)(&world, &ball));
    }
    GIVES(FULL, P(world_add)(&world, &ball));
    OK(P(world_step)(&world, NULL, NULL));

    OK(P(world_remove)(&world, 0));
    OK(P(world_get_ball)(&world, 0, NULL, &ball));
    OK(P(world_set_ball)(&world, 5, &ball));
    OK(P(world_get_ball)(&world, 5, &info, NULL));
    CHECK(info.kind == 1);
    GIVES(OUT_OF_RANGE, P(world_get_ball)(&world, SPRINGTAIL_MAX_BALLS - 1, &info, NULL));
    GIVES(OUT_OF_RANGE, P(world_set_ball)(&world, SIZE_MAX, &ball));
    GIVES(OUT_OF_RANGE, P(world_remove)(&world, SIZE_MAX));
    OK(P(world_clear)(&world));
    OK(P(world_get)(&world, &count, NULL));
    CHECK(count == 0);
}

void test_bodies(void) {
    OK(springtail_ball_settings_init(&settings));
    a_ball_can_be_changed();
    balls_fall_settle_and_rebound();
    a_stack_goes_to_sleep();
    a_world_fills_and_empties();
}
