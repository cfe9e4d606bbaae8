/* Steppers, drag and springs, for whichever quantity quantities.c has chosen. */

#define E_TO_MINUS_1 0.367879441171442
#define PARTICLE_IS(particle, expected_position, expected_velocity) \
    do {                                                            \
        QUANTITY position, velocity;                                \
        OK(Q(particle_get)(&(particle), &position, &velocity));     \
        IS(position, expected_position);                            \
        IS(velocity, expected_velocity);                            \
    } while (0)

static Q(particle) TEST(particle)(double position, double velocity) {
    Q(particle) particle;
    OK(Q(particle_init)(&particle, OF(position), OF(velocity)));
    return particle;
}

static void TEST(steppers)(void) {
    const springtail_stepper steppers[] = {
        SPRINGTAIL_STEPPER_EXPLICIT, SPRINGTAIL_STEPPER_MIDPOINT, SPRINGTAIL_STEPPER_SEMI_IMPLICIT};
    for (int i = 0; i < 3; i++) {
        const Q(particle) start = TEST(particle)(1, 10);
        Q(particle) particle = start;
        HASHES_ALIKE(true, Q, particle, particle, start);
        OK(Q(particle_step)(&particle, steppers[i], OF(-8), SECONDS(0.5)));
        PARTICLE_IS(particle, 6 - i, 6);
        HASHES_ALIKE(false, Q, particle, particle, start);

        Q(flight) flight, launched;
        QUANTITY place;
        OK(Q(flight_init)(&flight, steppers[i], &start, OF(-8), SECONDS(0.5), NULL));
        launched = flight;
        OK(Q(flight_step)(&flight, &place));
        IS(place, 6 - i);
        OK(Q(flight_get)(&flight, &particle));
        PARTICLE_IS(particle, 6 - i, 6);
        HASHES_ALIKE(false, Q, flight, flight, launched);
    }

    Q(particle) particle = TEST(particle)(0, 0);
    OK(Q(particle_set_position)(&particle, OF(1)));
    OK(Q(particle_set_velocity)(&particle, OF(10)));
    GIVES(OUT_OF_RANGE, Q(particle_step)(&particle, 3, OF(0), TICK));
    GIVES(NEGATIVE, Q(particle_step)(&particle, SPRINGTAIL_STEPPER_MIDPOINT, OF(0), SECONDS(-1)));
    OK(Q(particle_predict)(&particle, OF(-8), SECONDS(2), &particle));
    PARTICLE_IS(particle, 5, -6);
}

static void TEST(drag)(void) {
    const struct {
        springtail_drag_method method;
        double position, velocity;
    } cases[] = {
        {SPRINGTAIL_DRAG_EXACT, 3 * E_TO_MINUS_1, 6 - 6 * E_TO_MINUS_1},
        {SPRINGTAIL_DRAG_EXPLICIT, 3, 6},
        {SPRINGTAIL_DRAG_IMPLICIT, 1.5, 3},
    };
    P(drag) drag;
    for (int i = 0; i < 3; i++) {
        Q(particle) particle = TEST(particle)(0, 0);
        OK(P(drag_init)(&drag, D(2), cases[i].method, SECONDS(0.5), NULL));
        OK(Q(drag_step)(&drag, &particle, OF(12)));
        PARTICLE_IS(particle, cases[i].position, cases[i].velocity);
    }
    REFUSES(OUT_OF_RANGE, "method", P(drag_init)(&drag, D(2), 3, TICK, &error));

    QUANTITY velocity;
    OK(Q(terminal_velocity)(OF(-25), D(4), &velocity));
    IS(velocity, -6.25);
    GIVES(NOT_POSITIVE, Q(terminal_velocity)(OF(-25), D(0), &velocity));
    OK(Q(limit_speed)(OF(-40), N(12), &velocity));
    IS(velocity, -12);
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

    Q(inertializer) hider, fresh;
    const Q(particle) before = TEST(particle)(15, 0);
    particle = TEST(particle)(5, 0);
    OK(Q(inertializer_init)(&hider));
    fresh = hider;
    OK(Q(inertializer_transition)(&hider, &before, &particle));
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
}

static void TEST(everything)(void) {
    TEST(steppers)();
    TEST(drag)();
    TEST(damper)();
    TEST(springs)();
    TEST(oscillators)();
    TEST(lean)();
}
