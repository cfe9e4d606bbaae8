/* Runs a Game Boy Advance ROM in mGBA, with no BIOS, and prints its log with frame numbers.
 *
 *   mgba ROM [FRAME PICTURE.png] < SCRIPT
 *
 * Once the ROM logs "ready", each frame gets the keys of the script's next tick, and frames
 * are numbered from 1. It stops at the script's end, or when the ROM logs "done".
 * "ready" is followed by the register that holds the cartridge's wait states. */

/* This must come first: it sets the layout of mGBA's structures. */
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <png.h>

#include "script.h"

enum { WIDTH = 240, HEIGHT = 160, ZOOM = 3 };

/* Five emulated minutes, after which a ROM that is not ready is taken to have hung. */
enum { PATIENCE = 5 * 60 * 60 };

static color_t screen[HEIGHT][WIDTH];
static long frame;
static bool ready, done, faulted;

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments) {
    (void)logger;
    char text[512];
    vsnprintf(text, sizeof text, format, arguments);
    if (strcmp(mLogCategoryId(category), "gba.debug") == 0) {
        printf("%ld %s\n", frame, text);
        ready |= strcmp(text, "ready") == 0;
        done |= strncmp(text, "done", 4) == 0;
    } else if (level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR)) {
        fprintf(stderr, "error: mGBA says: %s\n", text);
        faulted = true;
    }
}

static uint32_t keys_for(uint32_t buttons) {
    /* In the order of the console's key bits. */
    static const uint32_t meanings[] = {
        SPRINGTAIL_BUTTON_JUMP,
        SPRINGTAIL_BUTTON_DASH,
        0,
        0,
        SPRINGTAIL_BUTTON_RIGHT,
        SPRINGTAIL_BUTTON_LEFT,
        SPRINGTAIL_BUTTON_UP,
        SPRINGTAIL_BUTTON_DOWN,
    };
    uint32_t keys = 0;
    for (unsigned bit = 0; bit < sizeof meanings / sizeof *meanings; bit++) {
        keys |= (buttons & meanings[bit]) ? 1u << bit : 0;
    }
    return keys;
}

static bool save_picture(const char *path) {
    static uint8_t pixels[HEIGHT * ZOOM][WIDTH * ZOOM][3];
    for (int y = 0; y < HEIGHT * ZOOM; y++) {
        for (int x = 0; x < WIDTH * ZOOM; x++) {
            for (int channel = 0; channel < 3; channel++) {
                pixels[y][x][channel] = (uint8_t)(screen[y / ZOOM][x / ZOOM] >> 8 * channel);
            }
        }
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = WIDTH * ZOOM,
                       .height = HEIGHT * ZOOM,
                       .format = PNG_FORMAT_RGB};
    return png_image_write_to_file(&image, path, 0, pixels, 0, NULL);
}

static int fail(const char *problem, const char *path) {
    fprintf(stderr, "error: %s %s\n", problem, path);
    return 1;
}

int main(int count, char **arguments) {
    if (count != 2 && count != 4) {
        fputs("usage: mgba ROM [FRAME PICTURE.png] < SCRIPT\n", stderr);
        return 2;
    }
    const char *rom = arguments[1];
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);

    struct mCore *core = mCoreFind(rom);
    if (!core || !core->init(core) || !mCoreLoadFile(core, rom)) {
        return fail("mGBA cannot load", rom);
    }
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, &screen[0][0], WIDTH);
    core->reset(core);

    for (int waited = 0; !ready && !done && !faulted; waited++) {
        if (waited == PATIENCE) {
            return fail("there is no 'ready' or 'done' from", rom);
        }
        core->runFrame(core);
    }
    if (ready) {
        printf("0 waitcnt %04x\n", (unsigned)core->busRead16(core, 0x04000204));
    }
    script inputs = {stdin, 0, 0};
    while (!done && !faulted && script_next(&inputs)) {
        frame++;
        core->setKeys(core, keys_for(inputs.buttons));
        core->runFrame(core);
        if (count == 4 && frame == atol(arguments[2]) && !save_picture(arguments[3])) {
            return fail("cannot write", arguments[3]);
        }
    }
    mCoreConfigDeinit(&core->config);
    core->deinit(core);
    return faulted;
}
