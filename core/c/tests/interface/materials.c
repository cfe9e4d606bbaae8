/* Materials, levels that have them, and a whole input. */

#include "check.h"

enum { COLUMNS = 8, ROWS = 2, BELT = 1, SPRING = 2, WATER = 3, COUNT = 3 };

static const springtail_material_value values[] = {
    {BELT, SPRINGTAIL_PROPERTY_CONVEYOR, 30000000}, {SPRING, SPRINGTAIL_PROPERTY_BOUNCE, 48000000},
    {SPRING, SPRINGTAIL_PROPERTY_ID, 7000000},      {WATER, SPRINGTAIL_PROPERTY_GRAVITY, 300000}};

static springtail_material materials[COUNT];
static uint8_t tiles[ROWS * COLUMNS], made_of[ROWS * COLUMNS];
static springtail_level level;
static springtail_tuning tuning;
static P(prepared_tuning) prepared;
static P(controller) player;
static P(simulation) game;

/* A floor at y = 8 that is all of one material, and a player with its feet at (4, y). */
static void set_up(uint8_t material, number y) {
    memset(tiles + COLUMNS, SPRINGTAIL_TILE_SOLID, COLUMNS);
    memset(made_of, 0, COLUMNS);
    memset(made_of + COLUMNS, material, COLUMNS);
    OK(springtail_materials_init(materials, COUNT, values, sizeof values / sizeof *values, NULL));
    OK(springtail_level_init(&level, tiles, COLUMNS, ROWS, 8, NULL));
    OK(springtail_level_set_start(&level, 0, 0, NULL));
    OK(springtail_level_set_materials(&level, materials, COUNT, made_of, NULL));
    OK(springtail_tuning_init(&tuning, SPRINGTAIL_PRESET_DEFAULT, NULL));
    OK(springtail_tuning_set(&tuning, SPRINGTAIL_FIELD_RUN_SPEED, D(80), NULL));
    OK(P(prepared_tuning_init)(&prepared, &tuning, NULL));
    OK(P(controller_init)(&player, &prepared, (P(vec2)){N(4), y}, &level, NULL, NULL));
}

static int64_t value_of(const springtail_material *material, springtail_property property) {
    springtail_decimal value;
    OK(springtail_material_get(material, property, &value));
    return value.millionths;
}

static P(pose) pose_now(void) {
    P(pose) pose;
    OK(P(controller_get)(&player, &pose));
    return pose;
}

static springtail_status tick(springtail_input input) {
    return P(controller_tick_with)(&player, &prepared, &level, NULL, &input, NULL, NULL, NULL,
                                   NULL);
}

static void hold(springtail_input input, int ticks) {
    while (ticks-- > 0) {
        OK(tick(input));
    }
}

static uint8_t material_at(void *context, uint32_t column, uint32_t row) {
    CHECK(column < COLUMNS && row < ROWS);
    return ((const uint8_t *)context)[row * COLUMNS + column];
}

static void keep_hit(void *context, const P(hit) *hit) {
    *(P(hit) *)context = *hit;
}

static void a_bad_material_is_refused_by_name(void) {
    springtail_material ice;
    OK(springtail_material_init(&ice));
    CHECK(value_of(&ice, SPRINGTAIL_PROPERTY_GRIP) == 1000000);
    OK(springtail_material_set(&ice, SPRINGTAIL_PROPERTY_GRIP, D(0.1004), NULL));
    REFUSES(OUT_OF_RANGE, "material.grip",
            springtail_material_set(&ice, SPRINGTAIL_PROPERTY_GRIP, D(-1), &error));
    REFUSES(OUT_OF_RANGE, "property", springtail_material_set(&ice, 99, D(1), &error));
    OK(springtail_material_set(&ice, SPRINGTAIL_PROPERTY_ID, D(2), NULL));
    CHECK(value_of(&ice, SPRINGTAIL_PROPERTY_GRIP) == 100000);

    static const springtail_material_value bad[] = {{2, SPRINGTAIL_PROPERTY_BOUNCE, -1},
                                                    {0, SPRINGTAIL_PROPERTY_BOUNCE, 1},
                                                    {1, -1, 1}};
    set_up(0, N(8));
    REFUSES(OUT_OF_RANGE, "material.bounce",
            springtail_materials_init(materials, 2, bad, 1, &error));
    REFUSES(OUT_OF_RANGE, "material", springtail_materials_init(materials, 1, bad, 1, &error));
    REFUSES(OUT_OF_RANGE, "material", springtail_materials_init(materials, 1, bad + 1, 1, &error));
    REFUSES(OUT_OF_RANGE, "property", springtail_materials_init(materials, 1, bad + 2, 1, &error));
    REFUSES(NULL_POINTER, "values", springtail_materials_init(materials, 1, NULL, 1, &error));
    REFUSES(FULL, "materials",
            springtail_materials_init(materials, SPRINGTAIL_MAX_MATERIALS + 1, NULL, 0, &error));
    CHECK(value_of(&materials[BELT - 1], SPRINGTAIL_PROPERTY_CONVEYOR) == 30000000);
}

static void a_level_checks_its_materials(void) {
    set_up(WATER, N(8));
    REFUSES(OUT_OF_RANGE, "made_of",
            springtail_level_set_materials(&level, materials, WATER - 1, made_of, &error));
    REFUSES(NULL_POINTER, "made_of",
            springtail_level_set_materials(&level, materials, COUNT, NULL, &error));
    REFUSES(NULL_POINTER, "materials",
            springtail_level_set_materials(&level, NULL, COUNT, made_of, &error));
    memset(&materials[COUNT - 1], 0, sizeof *materials);
    REFUSES(UNINITIALISED, "materials",
            springtail_level_set_materials(&level, materials, COUNT, made_of, &error));

    set_up(COUNT, N(8));
    const P(controller) start = player;
    made_of[COLUMNS] = COUNT + 1;
    GIVES(OUT_OF_RANGE, tick((springtail_input){.buttons = SPRINGTAIL_BUTTON_RIGHT}));
    HASHES_ALIKE(true, P, controller, player, start);
}

static void an_array_and_a_callback_make_the_same_conveyor(void) {
    for (int by_callback = 0; by_callback < 2; by_callback++) {
        set_up(BELT, N(8));
        if (by_callback) {
            OK(springtail_level_set_materials_callback(&level, materials, COUNT, material_at,
                                                       made_of, NULL));
        }
        for (int ticks = 0; ticks < 30; ticks++) {
            OK(P(controller_tick)(&player, &prepared, &level, NULL, 0, NULL));
        }
        NEAR(pose_now().position.x, 4 + 30 * 0.5);
        OK(springtail_level_set_materials(&level, NULL, 0, NULL, NULL));
        hold((springtail_input){0}, 1);
        NEAR(pose_now().position.x, 4 + 30 * 0.5);
    }
}

static void a_spring_is_hit_and_launches(void) {
    const springtail_input idle = {0};
    springtail_report report = {0};
    P(hit) hit = {0};
    set_up(SPRING, N(7));
    OK(P(controller_set_velocity)(&player, VEC(0, 120)));
    const springtail_input falling = {.manual = SPRINGTAIL_MANUAL_GRAVITY};
    OK(P(controller_tick_with)(&player, &prepared, &level, NULL, &falling, NULL, keep_hit, &hit,
                               &report));
    CHECK(report.events & SPRINGTAIL_EVENT_BOUNCE);
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_TILE && hit.side == SPRINGTAIL_CONTACT_FLOOR);
    CHECK(hit.column == 0 && hit.row == 1 && hit.tile == SPRINGTAIL_TILE_SOLID);
    CHECK(hit.material_id == 7 && value_of(&hit.material, SPRINGTAIL_PROPERTY_BOUNCE) == 48000000);
    NEAR_VEC(hit.normal, 0, -1);
    NEAR(hit.speed, 120);

    number top = N(8);
    for (int ticks = 0; ticks < 40; ticks++) {
        hold(idle, 1);
        top = pose_now().position.y < top ? pose_now().position.y : top;
    }
    WITHIN(top, 8 - 48, 1.0 / 32);
}

static void an_input_has_a_stick_a_material_and_manual_parts(void) {
    springtail_material wind, never_filled = {{0}};
    set_up(0, N(8));
    GIVES(OUT_OF_RANGE, tick((springtail_input){.stick = -SPRINGTAIL_FULL_STICK - 1}));
    GIVES(OUT_OF_RANGE, tick((springtail_input){.manual = 0x100}));
    GIVES(OUT_OF_RANGE, tick((springtail_input){.buttons = 0x100}));
    GIVES(UNINITIALISED, tick((springtail_input){.material = &never_filled}));

    OK(springtail_material_init(&wind));
    OK(springtail_material_set(&wind, SPRINGTAIL_PROPERTY_WIND_X, D(60), NULL));
    hold((springtail_input){.material = &wind}, 10);
    NEAR_VEC(pose_now().position, 14, 8);

    hold((springtail_input){.stick = SPRINGTAIL_FULL_STICK / 2}, 15);
    NEAR(pose_now().velocity.x, 80 / 2);
    hold((springtail_input){.buttons = SPRINGTAIL_BUTTON_JUMP,
                            .manual = SPRINGTAIL_MANUAL_STEERING | SPRINGTAIL_MANUAL_JUMPING},
         2);
    NEAR(pose_now().velocity.x, 80 / 2);
    CHECK(pose_now().grounded && pose_now().jump_waiting);
}

static void count_coin(void *context, uint32_t column, uint32_t row, uint8_t tile) {
    CHECK(column == 3 && row == 0 && tile == SPRINGTAIL_TILE_COIN);
    ((P(hit) *)context)->column++;
}

static void a_side_stops_a_simulation_until_it_is_opened(void) {
    const springtail_input right = {.stick = SPRINGTAIL_FULL_STICK};
    P(hit) hit = {0};
    P(pose) pose;
    set_up(0, N(8));
    tiles[3] = SPRINGTAIL_TILE_COIN;
    OK(P(simulation_init)(&game, &level, &tuning, NULL));
    OK(springtail_level_set_open_sides(&level, true, false));
    for (int ticks = 0; ticks < 60; ticks++) {
        OK(P(simulation_tick_with)(&game, &level, &right, count_coin, NULL, &hit, NULL));
    }
    CHECK(hit.column > 0);
    OK(P(simulation_tick_with)(&game, &level, &right, NULL, keep_hit, &hit, NULL));
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_BOUNDARY && hit.side == SPRINGTAIL_CONTACT_RIGHT);

    OK(springtail_level_set_open_sides(&level, false, true));
    for (int ticks = 0; ticks < 20; ticks++) {
        OK(P(simulation_tick_with)(&game, &level, &right, NULL, NULL, NULL, NULL));
    }
    OK(P(simulation_get)(&game, &pose));
    CHECK(pose.grounded && pose.bounds.x > N(COLUMNS * 8));
}

static void a_box_knows_what_it_is_in_and_on(void) {
    springtail_material medium;
    P(box) box;
    P(hit) hit;
    set_up(SPRING, N(8));
    made_of[0] = WATER;
    OK(P(controller_get_box)(&player, &box));
    OK(P(box_medium)(&box, &level, &medium));
    CHECK(value_of(&medium, SPRINGTAIL_PROPERTY_GRAVITY) == 300000);
    OK(P(box_ground)(&box, &level, NULL, &hit));
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_TILE && hit.material_id == 7);
    OK(P(box_ground)(&box, NULL, NULL, &hit));
    CHECK(hit.obstacle == SPRINGTAIL_OBSTACLE_NONE && hit.material_id == 0);
}

void test_materials(void) {
    a_bad_material_is_refused_by_name();
    a_level_checks_its_materials();
    an_array_and_a_callback_make_the_same_conveyor();
    a_spring_is_hit_and_launches();
    an_input_has_a_stick_a_material_and_manual_parts();
    a_side_stops_a_simulation_until_it_is_opened();
    a_box_knows_what_it_is_in_and_on();
}
