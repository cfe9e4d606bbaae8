/* Changes before.h in the ways that breaks.txt lists, and in others that break nothing. */
#define SPRINGTAIL_VERSION 2
#define SPRINGTAIL_RENUMBERED 2
#define SPRINGTAIL_REWRITTEN(number) (2 * (number))
#define SPRINGTAIL_RESCALED(value) ((value) * 3)
typedef struct springtail_hidden { long opaque[2]; } springtail_hidden;
typedef struct springtail_roomy { int a; int b; int reserved[1]; } springtail_roomy;
typedef struct springtail_grown { int a; int b; } springtail_grown;
typedef struct springtail_swapped { int b; int a; } springtail_swapped;
typedef void (*springtail_callback)(long value);
void springtail_added(void);
void springtail_retyped(int *value);
void springtail_renamed_parameters(int first, const int *second);
