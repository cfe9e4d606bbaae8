/* A small game that records itself, on this computer or on the Game Boy Advance: a player on a
 * floor, and a gust of wind that a die decides.
 *
 * With FAULTY it keeps the die's throw in a plain char, which is signed on x86 and unsigned on ARM.
 * The host writes its recording to standard output, and the console logs it in hexadecimal. */

#include "springtail.h"

#ifdef __ARM_ARCH_4T__
#include "console.h"
#else
#include <stdio.h>
#endif

#ifdef FAULTY
typedef char gust;
#else
typedef int8_t gust;
#endif

enum { TICKS = 120, TICKS_BETWEEN_GUSTS = 15, TICKS_BETWEEN_CHECKPOINTS = 5 };

typedef struct {
    uint32_t ticks, die;
    int32_t wind;
    springtail_fixed_controller player;
} state;

static void visit(springtail_visitor *visitor, const void *given) {
    const state *game = given;
    springtail_visit_uint32(visitor, "ticks", game->ticks);
    springtail_visit_uint32(visitor, "die", game->die);
    springtail_visit_int32(visitor, "wind", game->wind);
    springtail_fixed_controller_visit(visitor, "player", &game->player);
}

static const springtail_game about = {
    .name = "gusts", .version = 1, .setup_size = 1, .input_size = 1, .visit = visit};

static const uint8_t tiles[] = {0, 0, 0, 0, 1, 1, 1, 1};
static springtail_level level;
static springtail_fixed_prepared_tuning rules;

static bool start(state *game, uint8_t seed) {
    const springtail_fixed_vec2 feet = {SPRINGTAIL_FIXED(32), SPRINGTAIL_FIXED(16)};
    springtail_tuning tuning;
    *game = (state){.die = seed};
    return !springtail_level_init(&level, tiles, 4, 2, 16, NULL) &&
           !springtail_tuning_init(&tuning, SPRINGTAIL_PRESET_DEFAULT, NULL) &&
           !springtail_fixed_prepared_tuning_init(&rules, &tuning, NULL) &&
           !springtail_fixed_controller_init(&game->player, &rules, feet, &level, NULL, NULL);
}

static void tick(state *game, uint8_t buttons) {
    if (++game->ticks % TICKS_BETWEEN_GUSTS == 0) {
        game->die = game->die * 1664525 + 1013904223;
        game->wind = (gust)(game->die >> 24);
        const springtail_fixed_vec2 push = {springtail_fixed_from_int(game->wind), 0};
        springtail_fixed_controller_add_velocity(&game->player, push);
    }
    springtail_fixed_controller_tick(&game->player, &rules, &level, NULL, buttons, NULL);
}

static bool send(void *context, const uint8_t *bytes, size_t size) {
    (void)context;
#ifdef __ARM_ARCH_4T__
    for (size_t i = 0; i < size; i++) {
        console_log("byte", (const uint32_t[]){bytes[i]}, 1);
    }
    return true;
#else
    return fwrite(bytes, 1, size, stdout) == size;
#endif
}

static bool play(void) {
    static state game;
    static springtail_recorder recorder;
    const uint8_t seed = 1;
    if (!start(&game, seed) ||
        springtail_recorder_init(&recorder, &about, &seed, &game, send, NULL, NULL)) {
        return false;
    }
    while (game.ticks < TICKS) {
        const uint8_t buttons = game.ticks % 40 < 10 ? SPRINGTAIL_BUTTON_JUMP : 0;
        tick(&game, buttons);
        springtail_recorder_tick(&recorder, &buttons, &game);
        if (game.ticks % TICKS_BETWEEN_CHECKPOINTS == 0) {
            springtail_recorder_checkpoint(&recorder, &game);
        }
    }
    return springtail_recorder_finish(&recorder) == SPRINGTAIL_OK;
}

int main(void) {
#ifdef __ARM_ARCH_4T__
    console_start();
    console_log("done", (const uint32_t[]){play()}, 1);
    return 0;
#else
    return !play();
#endif
}
