/* Conversions, errors, hashes and vectors. */

#include "check.h"

static void macros_round_as_the_library_does(void) {
    CHECK(SPRINGTAIL_FIXED(1.5) == 98304 && SPRINGTAIL_FIXED(-0.1) == -6554);
    CHECK(D(-0.35).millionths == -350000 && D(1e30).millionths == INT64_MIN);
    CHECK(SECONDS(0.1).bits == 429496730 && springtail_time_from_decimal(D(0.1)).bits == 429496730);
    CHECK(TICK.bits == 71582788 && SPRINGTAIL_HERTZ(0).bits == INT64_MIN);
    CHECK(springtail_fixed_to_decimal(-98304).millionths == -1500000);
}

static void conversions_round_symmetrically_and_saturate(void) {
    CHECK(springtail_fixed_from_int(-3) == -196608 &&
          springtail_fixed_from_int(40000) == INT32_MAX);
    CHECK(springtail_fixed_floor(-98304) == -2 && springtail_fixed_floor(98304) == 1);
    CHECK(springtail_fixed_round(-98304) == -2 && springtail_fixed_round(98304) == 2);

    CHECK(springtail_fixed_from_24_8(-384) == -98304 && springtail_fixed_to_24_8(98304) == 384);
    CHECK(springtail_fixed_to_24_8(127) == 0 && springtail_fixed_to_24_8(128) == 1);
    CHECK(springtail_fixed_to_24_8(-127) == 0 && springtail_fixed_to_24_8(-128) == -1);
    CHECK(springtail_fixed_to_24_8(INT32_MAX) == 8388608);
    CHECK(springtail_fixed_to_24_8(INT32_MIN) == -8388608);
    CHECK(springtail_fixed_from_24_8(8388608) == INT32_MAX);
    CHECK(springtail_fixed_from_24_8(INT32_MIN) == -INT32_MAX);

    CHECK(springtail_fixed_from_20_12(6144) == 98304 && springtail_fixed_to_20_12(-98304) == -6144);
    CHECK(springtail_fixed_to_20_12(7) == 0 && springtail_fixed_to_20_12(-8) == -1);
    CHECK(springtail_fixed_from_20_12(INT32_MAX) == INT32_MAX);

    CHECK(springtail_fixed_from_float(-1.5f) == -98304 && springtail_fixed_to_float(98304) == 1.5f);
    CHECK(springtail_fixed_from_float(1e9f) == INT32_MAX);
}

static void a_failure_is_put_in_words_and_changes_nothing(void) {
    P(spring) spring, before;
    OK(P(spring_init)(&spring, SECONDS(0.1), TICK, NULL));
    before = spring;
    REFUSES(NEGATIVE, "half_life", P(spring_init)(&spring, SECONDS(-1), TICK, &error));
    CHECK(strcmp(error.message, "half_life must not be negative") == 0);
    REFUSES(NOT_FINITE, "dt", P(spring_init)(&spring, SECONDS(1), SPRINGTAIL_HERTZ(0), &error));
    GIVES(NEGATIVE, P(spring_init)(&spring, SECONDS(1), SECONDS(-1), NULL));
    P(particle) one, other;
    OK(P(particle_init)(&one, N(5), 0));
    other = one;
    OK(P(spring_step)(&spring, &one, 0));
    OK(P(spring_step)(&before, &other, 0));
    HASHES_ALIKE(true, P, particle, one, other);

    REFUSES(NULL_POINTER, "spring", P(spring_init)(NULL, SECONDS(1), TICK, &error));
    CHECK(strcmp(error.message, "spring must not be null") == 0);
    GIVES(NULL_POINTER, P(spring_step)(&spring, NULL, 0));

    P(particle_2d) wrong_kind;
    OK(P(particle_init_2d)(&wrong_kind, VEC(0, 0), VEC(0, 0)));
    GIVES(UNINITIALISED, P(spring_step)(&spring, (P(particle) *)&wrong_kind, 0));

    const char *unknown = springtail_status_message(-1);
    for (springtail_status status = SPRINGTAIL_OK; status <= SPRINGTAIL_REFUSED; status++) {
        CHECK(strcmp(springtail_status_message(status), unknown) != 0);
    }
    CHECK(springtail_is_version(SPRINGTAIL_VERSION) &&
          !springtail_is_version(SPRINGTAIL_VERSION + 1));
}

static void floats_must_be_finite(void) {
    const uint32_t patterns[] = {0x7f800000, 0xff800000, 0x7fc00000, 0xffffffff};
    springtail_float_particle_2d particle;
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        springtail_float_vec2 fine = {3.4e38f, -0.0f}, bad = {0, 0};
        memcpy(&bad.y, &patterns[i], sizeof bad.y);
        OK(springtail_float_particle_init_2d(&particle, fine, fine));
        GIVES(NOT_FINITE, springtail_float_particle_set_velocity_2d(&particle, bad));
    }
}

static void words_hash_as_murmur3_does(void) {
    uint32_t hash;
    OK(springtail_hash_words((const uint32_t[]){0x87654321}, 1, &hash));
    CHECK(hash == 0xf55b516b);
    OK(springtail_hash_words(NULL, 0, &hash));
    CHECK(hash == 0);
    GIVES(NULL_POINTER, springtail_hash_words(NULL, 1, &hash));
    GIVES(OUT_OF_RANGE, springtail_hash_words(&hash, SIZE_MAX, &hash));
}

static void vectors_and_angles(void) {
    number result;
    P(vec2) direction;
    OK(P(vec2_length)(VEC(300, -400), &result));
    NEAR(result, 500);
    OK(P(vec2_normalize)(VEC(300, -400), &direction));
    NEAR_VEC(direction, 0.6, -0.8);
    OK(P(vec2_angle)(VEC(0, 2), &result));
    NEAR(result, PI / 2);
    OK(P(vec2_from_angle)(N(PI / 3), &direction));
    NEAR_VEC(direction, 0.5, 0.866);
    OK(P(vec2_from_angle_fast)(N(-PI / 3), &direction));
    NEAR_VEC(direction, 0.5, -0.866);
    OK(P(vec2_from_phase)(UINT32_MAX / 3, &direction));
    NEAR_VEC(direction, -0.5, 0.866);
    OK(P(angle_between)(N(3), N(-3), &result));
    NEAR(result, 2 * PI - 6);
}

static void angles_spring_the_shorter_way(void) {
    number angle;
    P(spring) spring;
    P(particle) particle;
    OK(P(spring_init)(&spring, SECONDS(0.1), SECONDS(10), NULL));
    OK(P(particle_init)(&particle, N(3), 0));
    OK(P(spring_step_angle)(&spring, &particle, N(-3)));
    OK(P(particle_get)(&particle, &angle, NULL));
    NEAR(angle, -3);

    /* From 3 to -3 the shorter way is upward, through pi. */
    OK(P(spring_init)(&spring, SECONDS(0.1), TICK, NULL));
    OK(P(particle_init)(&particle, N(3), 0));
    OK(P(spring_step_angle)(&spring, &particle, N(-3)));
    OK(P(particle_get)(&particle, NULL, &angle));
    CHECK(angle > 0);

    P(double_spring) gentle;
    P(double_particle) pair;
    OK(P(double_spring_init)(&gentle, SECONDS(0.1), TICK, NULL));
    OK(P(double_particle_init)(&pair, N(3)));
    OK(P(double_spring_step_angle)(&gentle, &pair, N(-3)));
    OK(P(double_particle_get)(&pair, NULL, &angle));
    CHECK(angle > 0);
}

static void half_lives_convert(void) {
    springtail_decimal damping;
    springtail_time time;
    OK(springtail_half_life_to_damping(SECONDS(0.5), &damping));
    CHECK(within(damping.millionths / 1e6, 8 * LN_2, 1e-5));
    OK(springtail_damping_to_half_life(D(2), &time));
    CHECK(within(IN_SECONDS(time), 2 * LN_2, 1e-6));
    OK(springtail_half_life_to_lag(SECONDS(1), &time));
    CHECK(within(IN_SECONDS(time), 1 / LN_2, 1e-6));
    OK(springtail_lag_to_half_life(SECONDS(1), &time));
    CHECK(within(IN_SECONDS(time), LN_2, 1e-6));
    GIVES(NOT_POSITIVE, springtail_half_life_to_damping(SECONDS(0), &damping));
}

static void conformance_cases_are_named(void) {
    springtail_conformance_case result;
    OK(springtail_conformance_run(0, &result));
    CHECK(result.hash == result.expected && strstr(result.name, " in i16f16"));
    GIVES(OUT_OF_RANGE, springtail_conformance_run(springtail_conformance_count(), &result));
}

void test_values(void) {
    macros_round_as_the_library_does();
    conversions_round_symmetrically_and_saturate();
    a_failure_is_put_in_words_and_changes_nothing();
    floats_must_be_finite();
    words_hash_as_murmur3_does();
    vectors_and_angles();
    angles_spring_the_shorter_way();
    half_lives_convert();
    conformance_cases_are_named();
}
