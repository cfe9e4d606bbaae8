/* Particles and springs, for whichever quantity quantities.c has chosen. */

#define E_TO_MINUS_1 0.367879441171442
#define PARTICLE_IS(particle, expected_position, expected_velocity) \
    do {                                                            \
        QUANTITY position, velocity;                                \
        OK(Q(particle_get)(&(particle), &position, &velocity));     \
        IS(position, expected_position);                            \
        IS(velocity, expected_velocity);                            \
    } while (0)

/* The call ends in `tolerance, &is_settled`. It must hold at the wider tolerance alone. */
#define SETTLES_BETWEEN(narrow, wide, call)                   \
    for (int holds = 0; holds < 2; holds++) {                 \
        const number tolerance = holds ? N(wide) : N(narrow); \
        bool is_settled = !holds;                             \
        OK(call);                                             \
        CHECK(is_settled == holds);                           \
    }

static Q(particle) TEST(particle)(double position, double velocity) {
    Q(particle) particle;
    OK(Q(particle_init)(&particle, OF(position), OF(velocity)));
    return particle;
}

static void TEST(particles)(void) {
    Q(particle) particle = TEST(particle)(0, 0);
    const Q(particle) start = particle;
    OK(Q(particle_set_position)(&particle, OF(1)));
    OK(Q(particle_set_velocity)(&particle, OF(10)));
    PARTICLE_IS(particle, 1, 10);
    HASHES_ALIKE(false, Q, particle, particle, start);
}

static void TEST(damper)(void) {
    P(damper) damper;
    Q(damped) damped, start;
    QUANTITY value;
    OK(P(damper_init)(&damper, SECONDS(0.25), SECONDS(0.5), NULL));
    OK(Q(damped_init)(&damped, OF(20)));
    start = damped;
    OK(Q(damper_step)(&damper, &damped, OF(100)));
    OK(Q(damped_get)(&damped, &value));
    IS(value, 80);
    HASHES_ALIKE(false, Q, damped, damped, start);
    SETTLES_BETWEEN(19.9, 20.1, Q(damper_is_settled)(&damper, &damped, OF(100), tolerance, &is_settled));
}

/* With a half-life of 2 ln 2, a spring from rest has (1 + t) e^-t of its gap left. */
static void TEST(springs)(void) {
    P(spring) spring;
    Q(particle) particle = TEST(particle)(10, 0);
    OK(P(spring_init)(&spring, SECONDS(2 * LN_2), SECONDS(1), NULL));
    OK(Q(spring_step)(&spring, &particle, OF(0)));
    PARTICLE_IS(particle, 20 * E_TO_MINUS_1, -10 * E_TO_MINUS_1);

    particle = TEST(particle)(10, 0);
    OK(Q(spring_step_once)(&particle, OF(0), SECONDS(2 * LN_2), SECONDS(1)));
    PARTICLE_IS(particle, 20 * E_TO_MINUS_1, -10 * E_TO_MINUS_1);

    particle = TEST(particle)(10, 3);
    OK(Q(spring_step_moving)(&spring, &particle, OF(10), OF(3)));
    PARTICLE_IS(particle, 13, 3);
    SETTLES_BETWEEN(4.9, 5.1, Q(spring_is_settled)(&spring, &particle, OF(9), tolerance, &is_settled));

    Q(inertializer) hider, fresh;
    const Q(particle) before = TEST(particle)(15, 0);
    particle = TEST(particle)(5, 0);
    OK(Q(inertializer_init)(&hider));
    fresh = hider;
    OK(Q(inertializer_transition)(&hider, &before, &particle));
    SETTLES_BETWEEN(9.9, 10.1, Q(inertializer_is_settled)(&hider, &spring, tolerance, &is_settled));
    OK(Q(inertializer_step)(&hider, &spring));
    OK(Q(inertializer_apply)(&hider, &particle, &particle));
    PARTICLE_IS(particle, 5 + 20 * E_TO_MINUS_1, -10 * E_TO_MINUS_1);
    HASHES_ALIKE(false, Q, inertializer, hider, fresh);

    P(double_spring) gentle;
    Q(double_particle) pair, start;
    QUANTITY place, speed;
    const double closed = 1 - 2 * E_TO_MINUS_1;
    OK(P(double_spring_init)(&gentle, SECONDS(4 * LN_2), SECONDS(1), NULL));
    OK(Q(double_particle_init)(&pair, OF(1)));
    start = pair;
    SETTLES_BETWEEN(9.9, 20.1, Q(double_spring_is_settled)(&gentle, &pair, OF(11), tolerance, &is_settled));
    OK(Q(double_spring_step)(&gentle, &pair, OF(11)));
    OK(Q(double_particle_get)(&pair, &place, &speed));
    IS(place, 1 + 10 * closed * closed);
    IS(speed, 10 * closed * E_TO_MINUS_1);
    HASHES_ALIKE(false, Q, double_particle, pair, start);
}

/* Three ways to give the spring above. */
static void TEST(oscillators)(void) {
    P(oscillator) oscillators[3];
    const springtail_time half_life = SECONDS(2 * LN_2), dt = SECONDS(1);
    OK(P(oscillator_init)(&oscillators[0], D(1), D(2), dt, NULL));
    OK(P(oscillator_init_frequency)(&oscillators[1], D(0.5 / PI), half_life, dt, NULL));
    OK(P(oscillator_init_ratio)(&oscillators[2], D(1), half_life, dt, NULL));
    for (int i = 0; i < 3; i++) {
        Q(particle) particle = TEST(particle)(10, 0);
        OK(Q(oscillator_step)(&oscillators[i], &particle, OF(0)));
        PARTICLE_IS(particle, 20 * E_TO_MINUS_1, -10 * E_TO_MINUS_1);

        /* A goal velocity q moves the point of balance by damping * q / stiffness. */
        particle = TEST(particle)(10, 0);
        OK(Q(oscillator_step_moving)(&oscillators[i], &particle, OF(4), OF(3)));
        PARTICLE_IS(particle, 10, 0);
        SETTLES_BETWEEN(5.9, 6.1,
            Q(oscillator_is_settled)(&oscillators[i], &particle, OF(4), tolerance, &is_settled));
    }
}

/* With y = 1 and a step of 1 s, 2/e of the gap is left. */
static void TEST(lean)(void) {
    P(lean_spring) spring;
    Q(lean_particle) particle, start;
    QUANTITY place;
    REFUSES(NOT_POSITIVE, "dt", P(lean_spring_init)(&spring, SECONDS(1), SECONDS(0), &error));
    OK(P(lean_spring_init)(&spring, SECONDS(2 * LN_2), SECONDS(1), NULL));
    OK(Q(lean_particle_init)(&particle, OF(1)));
    start = particle;
    OK(Q(lean_spring_step)(&spring, &particle, OF(11)));
    OK(Q(lean_particle_get)(&particle, &place));
    IS(place, 11 - 20 * E_TO_MINUS_1);
    HASHES_ALIKE(false, Q, lean_particle, particle, start);
    SETTLES_BETWEEN(7.3, 7.4, Q(lean_spring_is_settled)(&spring, &particle, OF(11), tolerance, &is_settled));
}

/* Half way, x is e/2 + w T/8 and v is -3 e/(2 T) - w/4. */
static void TEST(timed)(void) {
    P(timed_spring) spring;
    Q(timed_particle) particle, start;
    QUANTITY place, speed;
    REFUSES(NEGATIVE, "duration", P(timed_spring_init)(&spring, SECONDS(-1), TICK, &error));
    OK(P(timed_spring_init)(&spring, SECONDS(0.5), SECONDS(0.25), NULL));
    OK(Q(timed_particle_init)(&particle, OF(10), OF(40)));
    start = particle;
    OK(Q(timed_spring_step)(&spring, &particle, OF(0)));
    OK(Q(timed_particle_get)(&particle, &place, &speed));
    IS(place, 7.5);
    IS(speed, -40);
    HASHES_ALIKE(false, Q, timed_particle, particle, start);
    SETTLES_BETWEEN(7.4, 9, Q(timed_spring_is_settled)(&spring, &particle, OF(0), tolerance, &is_settled));
}

/* Half way, it shows half of where the old motion has got to. */
static void TEST(dead_blend)(void) {
    P(timed_spring) spring;
    Q(dead_blend) blend, fresh;
    Q(particle) shown = TEST(particle)(10, 50);
    const Q(particle) input = TEST(particle)(0, 0);
    OK(P(timed_spring_init)(&spring, SECONDS(0.4), SECONDS(0.2), NULL));
    OK(Q(dead_blend_init)(&blend));
    fresh = blend;
    OK(Q(dead_blend_transition)(&blend, &shown));
    OK(Q(dead_blend_step)(&blend, &spring));
    OK(Q(dead_blend_apply)(&blend, &input, &shown));
    PARTICLE_IS(shown, 10, -50);
    HASHES_ALIKE(false, Q, dead_blend, blend, fresh);
    SETTLES_BETWEEN(9.9, 15.1, Q(dead_blend_is_settled)(&blend, &spring, &input, tolerance, &is_settled));
}

/* The pacer gets 10 ahead, and the spring above chases it. */
static void TEST(cruise)(void) {
    P(cruise_spring) spring;
    Q(cruise_particle) particle, start;
    QUANTITY place, speed;
    REFUSES(NOT_POSITIVE, "speed", P(cruise_spring_init)(&spring, SECONDS(1), D(0), TICK, &error));
    OK(P(cruise_spring_init)(&spring, SECONDS(2 * LN_2), D(10), SECONDS(1), NULL));
    OK(Q(cruise_particle_init)(&particle, OF(0)));
    start = particle;
    SETTLES_BETWEEN(49, 101, Q(cruise_spring_is_settled)(&spring, &particle, OF(50), tolerance, &is_settled));
    OK(Q(cruise_spring_step)(&spring, &particle, OF(50)));
    OK(Q(cruise_particle_get)(&particle, &place, &speed));
    IS(place, 10 - 20 * E_TO_MINUS_1);
    IS(speed, 10 * E_TO_MINUS_1);
    HASHES_ALIKE(false, Q, cruise_particle, particle, start);
}

/* From 1 to 4 it is at 4 to the power of 1 - 2/e, and gains ln 4/e of that a second. */
static void TEST(scale)(void) {
    P(scale_spring) spring;
    Q(scale_particle) particle, start;
    QUANTITY place, speed;
    GIVES(NOT_POSITIVE, Q(scale_particle_init)(&particle, ALL(0)));
    OK(P(scale_spring_init)(&spring, SECONDS(2 * LN_2), SECONDS(1), NULL));
    OK(Q(scale_particle_init)(&particle, ALL(1)));
    start = particle;
    OK(Q(scale_spring_step)(&spring, &particle, ALL(4)));
    OK(Q(scale_particle_get)(&particle, &place, &speed));
    ALL_ARE(place, 1.44241);
    ALL_ARE(speed, 1.44241 * 2 * LN_2 * E_TO_MINUS_1);
    HASHES_ALIKE(false, Q, scale_particle, particle, start);
    SETTLES_BETWEEN(2.5, 20, Q(scale_spring_is_settled)(&spring, &particle, ALL(4), tolerance, &is_settled));
}

/* Stopping from 10, the velocity is 10 (1 + t) e^-t, whose integral is 20 - 10 (2 + t) e^-t. */
static void TEST(velocity)(void) {
    P(velocity_spring) spring;
    Q(velocity_particle) particle, start, later;
    QUANTITY place, speed, acceleration;
    OK(P(velocity_spring_init)(&spring, SECONDS(2 * LN_2), SECONDS(1), NULL));
    OK(Q(velocity_particle_init)(&particle, OF(0), OF(0)));
    OK(Q(velocity_particle_set_position)(&particle, OF(1)));
    OK(Q(velocity_particle_set_velocity)(&particle, OF(10)));
    start = particle;
    SETTLES_BETWEEN(9.9, 10.1, Q(velocity_spring_is_settled)(&spring, &particle, OF(0), tolerance, &is_settled));
    OK(Q(velocity_spring_step)(&spring, &particle, OF(0)));
    OK(Q(velocity_particle_get)(&particle, &place, &speed, &acceleration));
    IS(place, 21 - 30 * E_TO_MINUS_1);
    IS(speed, 20 * E_TO_MINUS_1);
    IS(acceleration, -10 * E_TO_MINUS_1);
    HASHES_ALIKE(false, Q, velocity_particle, particle, start);

    GIVES(NEGATIVE, Q(velocity_spring_predict)(&spring, &start, OF(0), SECONDS(-1), &later));
    OK(Q(velocity_spring_predict)(&spring, &start, OF(0), SECONDS(30), &later));
    OK(Q(velocity_particle_get)(&later, &place, NULL, NULL));
    IS(place, 21);
}

static void TEST(every_spring)(void) {
    TEST(particles)();
    TEST(damper)();
    TEST(springs)();
    TEST(oscillators)();
    TEST(lean)();
    TEST(timed)();
    TEST(dead_blend)();
    TEST(cruise)();
    TEST(scale)();
    TEST(velocity)();
}
