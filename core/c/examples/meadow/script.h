/* Reads an input script: on each line a count of ticks, then the buttons held, in lower case. */

#ifndef SCRIPT_H
#define SCRIPT_H

#include <stdio.h>

#include "springtail.h"

typedef struct script {
    FILE *file;
    unsigned long ticks_left;
    /* The SPRINGTAIL_BUTTON_ bits of the current tick. */
    uint32_t buttons;
} script;

/* Moves on by one tick. Returns false at the end, and exits if a word means nothing. */
bool script_next(script *inputs);

#endif
