/* A small platformer, all in fixed point. The pad runs and climbs, and A jumps. */

#include "console.h"
#include "meadow.h"
#include "scenery.h"
#include "sprites.h"
#include "springtail.h"

#define ONE SPRINGTAIL_FIXED(1)
#define TICK SPRINGTAIL_HERTZ(60)

/* How long the player stays at the goal or on the spikes. */
enum { ENDING_FRAMES = 45 };

static springtail_level level;
static springtail_fixed_simulation game;
static springtail_fixed_camera camera;
/* The sprite's height as a share of its usual one, and the spring that wobbles it back. */
static springtail_fixed_particle stretch;
static springtail_fixed_oscillator wobble;

static bool set_up(springtail_error *error) {
    springtail_tuning tuning;
    springtail_framing framing;
    const springtail_fixed_vec2 origin = {0, 0};
    if (!meadow_load(&level, &tuning, error)) {
        return false;
    }
    springtail_framing_init(&framing, SPRINGTAIL_DECIMAL(SCREEN_WIDTH),
                            SPRINGTAIL_DECIMAL(SCREEN_HEIGHT));
    framing.dead_zone_height = SPRINGTAIL_DECIMAL(48);
    return !(springtail_fixed_simulation_init(&game, &level, &tuning, error) ||
             springtail_fixed_camera_init(&camera, &framing, TICK, &level, origin, error) ||
             springtail_fixed_oscillator_init_ratio(&wobble, SPRINGTAIL_DECIMAL(0.4),
                                                    SPRINGTAIL_SECONDS(0.15), TICK, error));
}

/* Once set_up has passed, the calls from here on have nothing to refuse. */

static void restart(void) {
    springtail_fixed_pose player;
    springtail_fixed_simulation_respawn(&game, &level);
    springtail_fixed_simulation_get(&game, &player);
    springtail_fixed_camera_snap_to(&camera, player.position);
    springtail_fixed_particle_init(&stretch, ONE, 0);
    scenery_restore_coins();
}

static uint32_t buttons_held(void) {
    const unsigned keys = console_keys();
    return (keys & KEY_LEFT ? SPRINGTAIL_BUTTON_LEFT : 0) |
           (keys & KEY_RIGHT ? SPRINGTAIL_BUTTON_RIGHT : 0) |
           (keys & KEY_UP ? SPRINGTAIL_BUTTON_UP : 0) |
           (keys & KEY_DOWN ? SPRINGTAIL_BUTTON_DOWN : 0) |
           (keys & KEY_A ? SPRINGTAIL_BUTTON_JUMP : 0);
}

static void on_touch(void *context, uint32_t column, uint32_t row, uint8_t tile) {
    (void)context;
    if (tile == SPRINGTAIL_TILE_COIN) {
        scenery_remove(column, row);
    }
}

/* Moves the camera and the wobble, and shows the result. */
static void show(uint32_t events) {
    springtail_fixed_pose player;
    springtail_fixed_rect raft;
    springtail_fixed_vec2 view;
    springtail_fixed height;
    springtail_fixed_simulation_get(&game, &player);
    springtail_fixed_simulation_get_platform(&game, 0, &raft);

    springtail_fixed_camera_follow(&camera, player.position);
    springtail_fixed_camera_get(&camera, &view, NULL);

    if (events & SPRINGTAIL_EVENT_JUMP) {
        springtail_fixed_particle_set_position(&stretch, SPRINGTAIL_FIXED(1.35));
    } else if (events & SPRINGTAIL_EVENT_LAND) {
        springtail_fixed_particle_set_position(&stretch, SPRINGTAIL_FIXED(0.65));
    }
    springtail_fixed_oscillator_step(&wobble, &stretch, ONE);
    springtail_fixed_particle_get(&stretch, &height, NULL);

    const int left = springtail_fixed_round(view.x), top = springtail_fixed_round(view.y);
    scenery_scroll(left, top);
    sprites_show_player(&player, height, left, top);
    sprites_show_raft(&raft, left, top);
}

/* Advances by one tick. Logs the hash, then the cycles for the tick, the hash and the frame. */
static uint32_t play_frame(void) {
    springtail_report report;
    uint32_t hash;
    const uint32_t buttons = buttons_held();

    const uint32_t began = console_cycles();
    springtail_fixed_simulation_tick_touching(&game, &level, buttons, on_touch, NULL, &report);
    const uint32_t ticked = console_cycles();
    springtail_fixed_simulation_hash(&game, &hash);
    const uint32_t hashed = console_cycles();
    show(report.events);
    const uint32_t shown = console_cycles();

    console_log("tick", (const uint32_t[]){hash, ticked - began, hashed - ticked, shown - began},
                4);
    return report.events;
}

int main(void) {
    springtail_error error;
    console_start();
    if (!set_up(&error)) {
        console_log(error.message, NULL, 0);
        return 1;
    }
    scenery_load();
    sprites_load();

    /* A frame's work fits in the display's blank, so nothing needs buffering. */
    for (;;) {
        console_wait_for_blank();
        restart();
        show(0);
        DISPLAY_CONTROL = SCENERY_LAYERS | SPRITES_ON;
        console_log("ready", NULL, 0);
        do {
            console_wait_for_blank();
        } while (!(play_frame() & SPRINGTAIL_EVENT_ENDINGS));
        for (int frame = 0; frame < ENDING_FRAMES; frame++) {
            console_wait_for_blank();
            show(0);
        }
    }
}
