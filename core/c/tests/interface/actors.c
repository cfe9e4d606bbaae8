/* Actors, alone and in a set. */

#include "check.h"

/* A floor at y = 8 that ends at x = 56. */
static const uint8_t tiles[] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0};
static springtail_level level;
static P(actors) actors;

static P(actor) make(springtail_role role, P(rect) bounds, P(vec2) velocity) {
    springtail_actor_settings settings;
    P(actor) actor;
    OK(springtail_actor_settings_init(&settings, role));
    OK(P(actor_init)(&actor, &settings, bounds, NULL));
    OK(P(actor_set_velocity)(&actor, velocity));
    return actor;
}

static void alone(void) {
    P(actor) walker = make(SPRINGTAIL_ROLE_WALKER, RECT(40, 4, 6, 4), VEC(60, 0));
    P(actor_info) info;
    P(box) box;
    bool is_at_ledge = false;
    for (int tick = 0; tick < 20 && !is_at_ledge; tick++) {
        OK(P(actor_step)(&walker, &level, NULL, NULL));
        OK(P(actor_is_at_ledge)(&walker, 1, &level, NULL, &is_at_ledge));
    }
    OK(P(actor_set_layers)(&walker, 4, 0));
    OK(P(actor_get)(&walker, &info, &box));
    NEAR(info.bounds.x, 51);
    CHECK(info.outcome.contacts == SPRINGTAIL_CONTACT_FLOOR && info.layers == 4);

    P(actor) shot = make(SPRINGTAIL_ROLE_SHOT, RECT(0, 0, 2, 2), VEC(600, 600));
    P(hit) hit;
    OK(P(actor_step)(&shot, &level, NULL, NULL));
    OK(P(actor_hit)(&shot, &level, NULL, &hit));
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_TILE && hit.column == 0 && hit.row == 1);
    OK(P(actor_set_box)(&shot, &box));
    OK(P(actor_wake)(&shot));
    OK(P(actor_get)(&shot, &info, NULL));
    NEAR(info.bounds.x, 51);
    NEAR_VEC(info.velocity, 0, 0);

    springtail_actor_settings settings;
    GIVES(OUT_OF_RANGE, springtail_actor_settings_init(&settings, 9));
    OK(springtail_actor_settings_init(&settings, SPRINGTAIL_ROLE_SOLID));
    settings.mask = 0x10000;
    REFUSES(OUT_OF_RANGE, "mask", P(actor_init)(&shot, &settings, RECT(0, 0, 1, 1), &error));
}

static void in_a_set(void) {
    static springtail_tuning tuning;
    static P(prepared_tuning) prepared;
    static P(platforms) platforms;
    P(controller) player;
    P(actor) actor = make(SPRINGTAIL_ROLE_SENSOR, RECT(0, 0, 1, 1), VEC(0, 0));
    uint64_t hero = 0, wood = 0, found = 0;
    OK(springtail_tuning_init(&tuning, SPRINGTAIL_PRESET_DEFAULT, NULL));
    OK(P(prepared_tuning_init)(&prepared, &tuning, NULL));
    OK(P(controller_init)(&player, &prepared, VEC(6, 8), &level, NULL, NULL));
    OK(P(actors_init)(&actors));
    OK(P(actors_add)(&actors, &actor, &hero));
    actor = make(SPRINGTAIL_ROLE_SOLID, RECT(16, 0, 8, 8), VEC(0, 0));
    OK(P(actors_add)(&actors, &actor, &wood));

    /* The player pushes the crate at its limit. */
    const springtail_input input = {.buttons = SPRINGTAIL_BUTTON_RIGHT};
    springtail_meeting meeting;
    P(actor_info) info;
    size_t count = 0;
    for (int tick = 0; tick < 25; tick++) {
        OK(P(actors_step)(&actors, &level, NULL));
        OK(P(actors_tick_controller)(&actors, hero, &player, &prepared, &level, &input, NULL, NULL,
                                     NULL, NULL));
    }
    OK(P(actors_meet)(&actors, &meeting, 1, &count));
    CHECK(count == 1 && meeting.actor == hero && meeting.other == wood && meeting.side == 0);
    OK(P(actors_get)(&actors, wood, &actor));
    OK(P(actor_get)(&actor, &info, NULL));
    NEAR_VEC(info.velocity, 60, 0);

    P(rect) bounds;
    P(cast_hit) impact;
    OK(P(platforms_init)(&platforms));
    OK(P(actors_get_platforms)(&actors, &platforms));
    OK(P(platforms_get)(&platforms, 0, &bounds));
    OK(P(actors_solid_at)(&actors, 0, &found));
    CHECK(found == wood && bounds.x == info.bounds.x);
    OK(P(ray)(VEC(63, 4), VEC(0, 4), &level, NULL, &actors, NULL, NULL, &impact));
    CHECK(impact.info.obstacle == SPRINGTAIL_OBSTACLE_ACTOR && impact.info.actor == wood);

    OK(P(actors_list)(&actors, &found, 1, &count));
    CHECK(count == 2 && found == hero);
    GIVES(NULL_POINTER, P(actors_list)(&actors, NULL, 1, &count));
    OK(P(actors_set)(&actors, wood, &actor));
    OK(P(actors_remove)(&actors, wood));
    GIVES(MISSING, P(actors_set)(&actors, wood, &actor));
    for (int added = 1; added < SPRINGTAIL_MAX_ACTORS; added++) {
        OK(P(actors_add)(&actors, &actor, NULL));
    }
    GIVES(FULL, P(actors_add)(&actors, &actor, NULL));
    GIVES(FULL, P(actors_step)(&actors, &level, NULL));
}

static void hashes_follow_the_state(void) {
    P(actor) still = make(SPRINGTAIL_ROLE_WALKER, RECT(0, 0, 4, 4), VEC(0, 0)), copy = still;
    P(actor) moving = make(SPRINGTAIL_ROLE_WALKER, RECT(0, 0, 4, 4), VEC(9, 0));
    HASHES_ALIKE(true, P, actor, still, copy);
    HASHES_ALIKE(false, P, actor, still, moving);

    uint32_t empty = 0, with_one = 0;
    uint64_t handle = 0;
    OK(P(actors_init)(&actors));
    OK(P(actors_hash)(&actors, &empty));
    OK(P(actors_add)(&actors, &still, &handle));
    OK(P(actors_hash)(&actors, &with_one));
    CHECK(empty != with_one);
    CHECK(hash_by_visit((any_function)P(actors_visit), &actors) == with_one);
}

void test_actors(void) {
    OK(springtail_level_init(&level, tiles, 8, 2, 8, NULL));
    alone();
    in_a_set();
    hashes_follow_the_state();
}
