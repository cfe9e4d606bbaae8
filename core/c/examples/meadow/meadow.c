#include "meadow.h"

/* Made by `springtail level meadow.txt --emit c`. */
#include "meadow_level.h"

static springtail_status load_tuning(springtail_tuning *tuning, springtail_error *error) {
    const struct {
        springtail_field field;
        springtail_decimal value;
    } changes[] = {
        {SPRINGTAIL_FIELD_BODY_WIDTH, SPRINGTAIL_DECIMAL(10)},
        {SPRINGTAIL_FIELD_BODY_HEIGHT, SPRINGTAIL_DECIMAL(12)},
        {SPRINGTAIL_FIELD_RUN_SPEED, SPRINGTAIL_DECIMAL(110)},
        {SPRINGTAIL_FIELD_JUMP_HEIGHT, SPRINGTAIL_DECIMAL(54)},
        {SPRINGTAIL_FIELD_JUMP_TIME_UP, SPRINGTAIL_DECIMAL(0.4)},
        {SPRINGTAIL_FIELD_JUMP_TIME_DOWN, SPRINGTAIL_DECIMAL(0.32)},
        {SPRINGTAIL_FIELD_JUMP_MAX_FALL, SPRINGTAIL_DECIMAL(320)},
        {SPRINGTAIL_FIELD_JUMP_CORNER_CORRECTION, SPRINGTAIL_DECIMAL(4)},
    };
    springtail_status status = springtail_tuning_init(tuning, SPRINGTAIL_PRESET_DEFAULT, error);
    for (size_t i = 0; status == SPRINGTAIL_OK && i < sizeof changes / sizeof *changes; i++) {
        status = springtail_tuning_set(tuning, changes[i].field, changes[i].value, error);
    }
    return status;
}

bool meadow_load(springtail_level *level, springtail_tuning *tuning, springtail_error *error) {
    /* SPRINGTAIL_OK is 0, so this stops at the first failure. */
    return !(
        springtail_level_init(level, meadow_tiles, MEADOW_COLUMNS, MEADOW_ROWS, MEADOW_TILE_SIZE,
                              error) ||
        springtail_level_set_start(level, MEADOW_START_COLUMN, MEADOW_START_ROW, error) ||
        springtail_level_set_platforms(level, meadow_platforms, MEADOW_PLATFORM_COUNT, error) ||
        load_tuning(tuning, error));
}
