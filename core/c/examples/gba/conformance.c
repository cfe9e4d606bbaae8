/* Runs the conformance suite. The screen is blue meanwhile, then green for a pass or red. */

#include "console.h"
#include "springtail.h"

int main(void) {
    console_start();
    DISPLAY_CONTROL = 0;
    LAYER_PALETTES[0] = COLOUR(0x3050a0);

    uint32_t passed = 0;
    const size_t count = springtail_conformance_count();
    for (size_t index = 0; index < count; index++) {
        springtail_conformance_case result;
        if (springtail_conformance_run(index, &result) != SPRINGTAIL_OK) {
            break;
        }
        if (result.hash == result.expected) {
            passed++;
        } else {
            console_log(result.name, (const uint32_t[]){result.hash, result.expected}, 2);
        }
    }

    LAYER_PALETTES[0] = passed == count ? COLOUR(0x30a050) : COLOUR(0xc03030);
    console_log("done", (const uint32_t[]){passed, count}, 2);
    for (;;) {
        console_wait_for_blank();
    }
}
