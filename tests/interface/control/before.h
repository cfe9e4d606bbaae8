/* A release, which after.h changes. */
#define SPRINGTAIL_VERSION 1
#define SPRINGTAIL_RENUMBERED 1
#define SPRINGTAIL_REWRITTEN(value) ((value) * 2)
#define SPRINGTAIL_RESCALED(value) ((value) * 2)
typedef struct springtail_hidden { long opaque[1]; } springtail_hidden;
typedef struct springtail_roomy { int a; int reserved[2]; } springtail_roomy;
typedef struct springtail_grown { int a; } springtail_grown;
typedef struct springtail_swapped { int a; int b; } springtail_swapped;
typedef void (*springtail_callback)(int value);
void springtail_removed(void);
void springtail_retyped(const int *value);
void springtail_renamed_parameters(int a, const int *b);
