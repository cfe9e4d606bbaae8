#include "script.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

static void refuse(const char *word, const char *wanted) {
    fprintf(stderr, "error: the script has '%s' where it needs %s\n", word, wanted);
    exit(2);
}

static uint32_t button_named(const char *word) {
    static const struct {
        const char *name;
        uint32_t bit;
    } buttons[] = {
        {"left", SPRINGTAIL_BUTTON_LEFT}, {"right", SPRINGTAIL_BUTTON_RIGHT},
        {"up", SPRINGTAIL_BUTTON_UP},     {"down", SPRINGTAIL_BUTTON_DOWN},
        {"jump", SPRINGTAIL_BUTTON_JUMP}, {"dash", SPRINGTAIL_BUTTON_DASH},
    };
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++) {
        if (strcmp(word, buttons[i].name) == 0) {
            return buttons[i].bit;
        }
    }
    refuse(word, "left, right, up, down, jump or dash");
    return 0;
}

bool script_next(script *inputs) {
    while (inputs->ticks_left == 0) {
        char line[1024];
        if (!fgets(line, sizeof line, inputs->file)) {
            return false;
        }
        line[strcspn(line, "#")] = '\0';
        const char *word = strtok(line, SPACES);
        if (!word) {
            continue;
        }
        char *end;
        inputs->ticks_left = strtoul(word, &end, 10);
        if (!isdigit((unsigned char)*word) || *end) {
            refuse(word, "a count of ticks");
        }
        inputs->buttons = 0;
        while ((word = strtok(NULL, SPACES))) {
            inputs->buttons |= button_named(word);
        }
    }
    inputs->ticks_left--;
    return true;
}
