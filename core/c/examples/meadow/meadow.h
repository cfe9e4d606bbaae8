/* The level and the tuning that both examples play. */

#ifndef MEADOW_H
#define MEADOW_H

#include "springtail.h"

/* Returns false, and fills `error`, if either is refused. */
bool meadow_load(springtail_level *level, springtail_tuning *tuning, springtail_error *error);

#endif
