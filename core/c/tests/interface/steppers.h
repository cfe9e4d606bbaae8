/* Steppers and drag, for whichever quantity quantities.c has chosen. It follows springs.h. */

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

    Q(particle) particle = TEST(particle)(1, 10);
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
