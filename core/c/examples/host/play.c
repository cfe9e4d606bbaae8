/* Plays the script on standard input, and prints each tick's place and hash as CSV.
 * The hashes are those of `springtail run --csv`. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "meadow.h"
#include "script.h"
#include "springtail.h"

/* The two number types have the same functions, so one macro chooses between them. */
#ifdef USE_FLOAT
#define PHYSICS(name) springtail_float_##name
#define PIXELS(number) ((double)(number))
#else
#define PHYSICS(name) springtail_fixed_##name
#define PIXELS(number) ((number) / 65536.0)
#endif

static void check(springtail_status status) {
    if (status != SPRINGTAIL_OK) {
        fprintf(stderr, "error: an argument %s\n", springtail_status_message(status));
        exit(2);
    }
}

static void print_row(unsigned long tick, const PHYSICS(simulation) *game) {
    PHYSICS(pose) player;
    uint32_t hash;
    check(PHYSICS(simulation_get)(game, &player));
    check(PHYSICS(simulation_hash)(game, &hash));
    printf("%lu,%.3f,%.3f,%08" PRIx32 "\n", tick, PIXELS(player.position.x),
           PIXELS(player.position.y), hash);
}

int main(void) {
    springtail_level level;
    springtail_tuning tuning;
    springtail_error error;
    PHYSICS(simulation) game;
    if (!meadow_load(&level, &tuning, &error) ||
        PHYSICS(simulation_init)(&game, &level, &tuning, &error) != SPRINGTAIL_OK) {
        fprintf(stderr, "error: %s\n", error.message);
        return 2;
    }

    puts("tick,x,y,hash");
    print_row(0, &game);
    script inputs = {stdin, 0, 0};
    for (unsigned long tick = 1; script_next(&inputs); tick++) {
        /* As a networked game would: guess the buttons, then roll back for the real ones. */
        springtail_snapshot before;
        check(PHYSICS(simulation_snapshot)(&game, &before));
        check(PHYSICS(simulation_tick)(&game, &level, SPRINGTAIL_BUTTON_LEFT, NULL));
        check(PHYSICS(simulation_restore)(&game, &before));

        springtail_report report;
        check(PHYSICS(simulation_tick)(&game, &level, inputs.buttons, &report));
        print_row(tick, &game);
        if (report.events & SPRINGTAIL_EVENT_ENDINGS) {
            break;
        }
    }
    return 0;
}
