/* Jumps and throws. Most jumps are 2 high and 0.4 s up, for a launch of 10 against a gravity of 25. */

#include "check.h"

static P(jump) jump;

static P(jump_figures) solve(const springtail_jump_shape *shape, springtail_y_axis axis) {
    P(jump_figures) figures;
    OK(P(jump_init)(&jump, shape, axis, NULL));
    OK(P(jump_get)(&jump, &figures));
    return figures;
}

static void every_way_to_give_a_jump_agrees(void) {
    springtail_jump_shape shapes[5];
    OK(springtail_jump_shape_init(&shapes[0], D(2), SECONDS(0.4)));
    OK(springtail_jump_shape_init_airtime(&shapes[1], D(2), SECONDS(0.8)));
    OK(springtail_jump_shape_init_gravity(&shapes[2], D(2), D(25)));
    OK(springtail_jump_shape_init_distance(&shapes[3], D(2), D(4), D(5)));
    OK(springtail_jump_shape_init_launch(&shapes[4], D(10), D(25)));
    for (int i = 0; i < 5; i++) {
        const P(jump_figures) figures = solve(&shapes[i], SPRINGTAIL_Y_UP);
        NEAR(figures.launch, 10);
        NEAR(figures.gravity, -25);
        NEAR(figures.height, 2);
        CHECK(within(IN_SECONDS(figures.time_up), 0.4, 1e-6));
    }
    NEAR(solve(&shapes[0], SPRINGTAIL_Y_DOWN).launch, -10);

    REFUSES(OUT_OF_RANGE, "axis", P(jump_init)(&jump, &shapes[0], 2, &error));
    OK(springtail_jump_shape_init(&shapes[0], D(0), SECONDS(0.4)));
    REFUSES(NOT_POSITIVE, "height", P(jump_init)(&jump, &shapes[0], SPRINGTAIL_Y_UP, &error));
}

static void falls_and_cuts(void) {
    number result;
    springtail_jump_shape shape;
    OK(springtail_jump_shape_init(&shape, D(2), SECONDS(0.4)));
    OK(springtail_jump_shape_set_fall_multiple(&shape, D(4)));
    CHECK(within(IN_SECONDS(solve(&shape, SPRINGTAIL_Y_UP).time_down), 0.2, 1e-6));
    OK(springtail_jump_shape_set_time_down(&shape, SECONDS(0.25)));
    OK(springtail_jump_shape_set_keep(&shape, D(0.25)));
    NEAR(solve(&shape, SPRINGTAIL_Y_UP).fall_gravity, -64);

    OK(P(jump_gravity_at)(&jump, N(-1), &result));
    NEAR(result, -64);
    OK(P(jump_height_to_come)(&jump, N(5), &result));
    NEAR(result, 0.5);
    OK(P(jump_cut_by_scaling)(&jump, N(8), &result));
    NEAR(result, 2);
    OK(P(jump_cut_by_clamping)(&jump, N(8), &result));
    NEAR(result, 2.5);
    OK(P(limit_fall)(N(40), N(12), SPRINGTAIL_Y_DOWN, &result));
    NEAR(result, 12);
    OK(P(limit_fall)(N(40), N(12), SPRINGTAIL_Y_UP, &result));
    NEAR(result, 40);
}

static void a_stepper_misses_the_peak_unless_allowed_for(void) {
    const springtail_stepper stepper = SPRINGTAIL_STEPPER_SEMI_IMPLICIT;
    const springtail_time dt = SPRINGTAIL_HERTZ(10);
    number result;
    springtail_jump_shape shape;
    OK(springtail_jump_shape_init(&shape, D(2), SECONDS(0.4)));
    solve(&shape, SPRINGTAIL_Y_UP);
    OK(P(jump_stepped_peak)(&jump, stepper, dt, &result));
    NEAR(result, 1.5);
    OK(P(stepper_drift)(stepper, N(-25), dt, 4, &result));
    NEAR(result, -0.5);
    OK(P(sampling_loss)(N(-25), SECONDS(0.2), &result));
    NEAR(result, 0.5);

    OK(springtail_jump_shape_set_stepper(&shape, stepper, dt));
    solve(&shape, SPRINGTAIL_Y_UP);
    OK(P(jump_stepped_peak)(&jump, stepper, dt, &result));
    NEAR(result, 2);
}

static P(launch) launch_of(const springtail_aim *aim) {
    P(launch) launch;
    OK(P(aim_solve)(aim, VEC(120, -30), N(900), &launch, NULL, NULL));
    return launch;
}

static void each_aim_gives_its_launch(void) {
    springtail_aim aim;
    OK(springtail_aim_init_time(&aim, SECONDS(0.6)));
    NEAR_VEC(launch_of(&aim).velocity, 200, -320);
    OK(springtail_aim_init_low_arc(&aim, D(400)));
    NEAR_VEC(launch_of(&aim).velocity, 311.1827, -251.3272);
    OK(springtail_aim_init_high_arc(&aim, D(400)));
    NEAR_VEC(launch_of(&aim).velocity, 168.3503, -362.8473);
    OK(springtail_aim_init_apex(&aim, D(50)));
    NEAR_VEC(launch_of(&aim).velocity, 220.5267, -300);

    /* That takes 32.65 ticks, which become 33. */
    OK(springtail_aim_set_stepper(&aim, SPRINGTAIL_STEPPER_SEMI_IMPLICIT, TICK));
    CHECK(launch_of(&aim).time.bits == 33 * TICK.bits);
    NEAR_VEC(launch_of(&aim).velocity, 218.1818, -309.5455);
}

static void a_throw_that_falls_short_gives_the_least_speed(void) {
    const P(vec2) target = VEC(120, -30);
    springtail_aim aim;
    springtail_decimal least = D(0);
    P(launch) launch;
    OK(springtail_aim_init_low_arc(&aim, D(0)));
    REFUSES(NOT_POSITIVE, "speed", P(aim_solve)(&aim, target, N(900), &launch, &least, &error));
    CHECK(least.millionths == 0);

    OK(springtail_aim_init_low_arc(&aim, D(371)));
    GIVES(OUT_OF_RANGE, P(aim_solve)(&aim, target, N(900), &launch, NULL, NULL));
    REFUSES(OUT_OF_RANGE, "speed", P(aim_solve)(&aim, target, N(900), &launch, &least, &error));
    CHECK(within((double)least.millionths / 1e6, 371.92, 0.005));
    OK(springtail_aim_init_low_arc(&aim, least));
    OK(P(aim_solve)(&aim, target, N(900), &launch, NULL, NULL));
}

void test_jumps(void) {
    every_way_to_give_a_jump_agrees();
    falls_and_cuts();
    a_stepper_misses_the_peak_unless_allowed_for();
    each_aim_gives_its_launch();
    a_throw_that_falls_short_gives_the_least_speed();
}
