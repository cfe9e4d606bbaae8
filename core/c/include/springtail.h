/* Springtail: game-feel physics with the same bits on every CPU. For C99 and C++11.
 *
 * Generated from core/c/src. Edit that instead. The manual is docs/c.md.
 *
 * Names    springtail_fixed_ computes in Q16.16, and springtail_float_ in float. A name
 *          that ends in _2d works on vectors, where the one without works on numbers.
 *          Springs also have _4d, for a colour or a point in space.
 * Memory   You own it all, and the library has no state of its own. Fill a structure
 *          with its _init function before any other use. Nothing needs freeing, and a
 *          copy made with = or memcpy is complete. Leave opaque, tag and reserved alone.
 * Errors   A function that returns a springtail_status checks its arguments. Unless it
 *          returns SPRINGTAIL_OK it has changed nothing. A last parameter named error
 *          may be null, or else receives the failure in words.
 * Pointers must not be null unless the function says so.
 * Callbacks must return normally, and must not touch a structure that the call in
 *          progress was given. They may change your tiles.
 * Stack    On a Cortex-M a call takes at most 1.5 KB, besides your callbacks, unless
 *          it has a twin that ends in _with_scratch. The conformance suite takes 8 KB.
 * Hashes   A state's _hash function gives the hash that Rust gives for the same state.
 *          Its _visit function lists its fields among your own, by Rust's names.
 */

#ifndef SPRINGTAIL_H
#define SPRINGTAIL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* With constant arguments these cost nothing at run time, and link no float routine. */

/* A springtail_fixed from a number within +-32,767. */
#define SPRINGTAIL_FIXED(value) ((springtail_fixed)SPRINGTAIL_SCALED_(value, 65536))
/* A springtail_decimal from a number. */
#define SPRINGTAIL_DECIMAL(value) \
    SPRINGTAIL_WRAP_(springtail_decimal, SPRINGTAIL_SCALED_(value, 1000000))
/* A springtail_time from seconds. */
#define SPRINGTAIL_SECONDS(seconds) \
    SPRINGTAIL_WRAP_(springtail_time, SPRINGTAIL_SCALED_(seconds, INT64_C(1) << 32))
/* The springtail_time of one tick, from a whole number of ticks a second. */
#define SPRINGTAIL_HERTZ(rate) \
    SPRINGTAIL_WRAP_(springtail_time, (rate) > 0 \
        ? ((INT64_C(1) << 32) + (rate) / 2) / ((rate) > 0 ? (rate) : 1) : INT64_MIN)

/* The first three again, from whole numbers: 0.35 is 35 over 100. `over` is within
 * +-2,147,483,647, and `under` is from 1 to the same. No compiler flag changes these. */
#define SPRINGTAIL_FIXED_RATIO(over, under) \
    ((springtail_fixed)SPRINGTAIL_RATIO_(over, under, 65536))
#define SPRINGTAIL_DECIMAL_RATIO(over, under) \
    SPRINGTAIL_WRAP_(springtail_decimal, SPRINGTAIL_RATIO_(over, under, 1000000))
#define SPRINGTAIL_SECONDS_RATIO(over, under) \
    SPRINGTAIL_WRAP_(springtail_time, SPRINGTAIL_RATIO_(over, under, INT64_C(1) << 32))

/* `| 0` refuses a fraction, which the cast would cut short. */
#define SPRINGTAIL_RATIO_(over, under, scale) \
    SPRINGTAIL_DIVIDED_((int64_t)((over) | 0), (int64_t)((under) | 0), scale)
#define SPRINGTAIL_DIVIDED_(over, under, scale) \
    (under > 0 && under <= INT32_MAX && over >= -INT32_MAX && over <= INT32_MAX \
        ? (over * (scale) + (over < 0 ? -under : under) / 2) / (under > 0 ? under : 1) : INT64_MIN)

#define SPRINGTAIL_SCALED_(value, scale) \
    (SPRINGTAIL_UNROUNDED_(value) ? SPRINGTAIL_NEAREST_((value) * (double)(scale)) : INT64_MIN)
#define SPRINGTAIL_NEAREST_(value) \
    ((value) > -SPRINGTAIL_MOST_ && (value) < SPRINGTAIL_MOST_ \
        ? (int64_t)((value) + (double)((value) < 0 ? -0.5 : 0.5)) : INT64_MIN)
#define SPRINGTAIL_MOST_ ((double)INT64_C(9000000000000000000))

/* -fsingle-precision-constant rounds 0.1 to a float before a macro sees it, and the device would
 * then differ from the desktop. So under that flag a float does not compile here. */
#define SPRINGTAIL_ROUNDED_(value) \
    (sizeof(0.1) < sizeof(double) && sizeof((value) + INT64_C(0)) < sizeof(int64_t))
#if !defined(__GNUC__) && !defined(__clang__)
#define SPRINGTAIL_UNROUNDED_(value) true
#elif defined(__cplusplus)
extern "C++" {
template <bool rounded> struct springtail_unrounded_ {
    static_assert(!rounded, "with -fsingle-precision-constant, write SPRINGTAIL_SECONDS(0.1) as "
                            "SPRINGTAIL_SECONDS_RATIO(1, 10), and so for _DECIMAL and _FIXED");
};
}
#define SPRINGTAIL_UNROUNDED_(value) (sizeof(springtail_unrounded_<SPRINGTAIL_ROUNDED_(value)>) > 0)
#else
/* C99 has no static assertion. The compiler shows the field's name and the line that it is on. */
#define SPRINGTAIL_UNROUNDED_(value) (__extension__ sizeof(struct { int \
    with_fsingle_precision_constant_use_RATIO /* 0.1 s is SPRINGTAIL_SECONDS_RATIO(1, 10) */ \
    : SPRINGTAIL_ROUNDED_(value) ? -1 : 1; }) > 0)
#endif

#ifdef __cplusplus
#define SPRINGTAIL_WRAP_(type, value) (type{value})
extern "C" {
#else
#define SPRINGTAIL_WRAP_(type, value) ((type){value})
#endif

/* Q16.16: +-32,768 in steps of 1/65,536. Results saturate, and never wrap. */
typedef int32_t springtail_fixed;

/* Each of these takes the constants named after it. They are not enums, whose size
 * differs between compilers. */
typedef int32_t springtail_status;
typedef uint32_t springtail_stepper;
typedef uint32_t springtail_y_axis;
typedef uint32_t springtail_drag_method;
typedef uint32_t springtail_preset;
typedef uint32_t springtail_field;
typedef uint32_t springtail_refusal;
typedef uint32_t springtail_property;
typedef uint32_t springtail_obstacle;
typedef uint32_t springtail_role;

/* The major version times 1,000,000, plus the minor times 1,000, plus the patch. */
#define SPRINGTAIL_VERSION 1000

/* ==== Errors ================================================================================== */

/* The values of springtail_status. Later versions may add more. */
#define SPRINGTAIL_OK 0 /* It was done. */
#define SPRINGTAIL_NULL_POINTER 1 /* A pointer that is needed is null. */
#define SPRINGTAIL_UNINITIALISED 2 /* A structure was not filled by its _init function. */
#define SPRINGTAIL_NOT_FINITE 3 /* A value is NaN or infinite. */
#define SPRINGTAIL_NEGATIVE 4 /* A value is below zero. */
#define SPRINGTAIL_NOT_POSITIVE 5 /* A value must be above zero, and is not. */
#define SPRINGTAIL_OUT_OF_RANGE 6 /* A value, an index or a choice is outside its range. */
#define SPRINGTAIL_TOO_LARGE 7 /* A value or its result is too large for the number type. */
#define SPRINGTAIL_TOO_SMALL 8 /* A value or its result is too small for the number type. */
#define SPRINGTAIL_INCONSISTENT 9 /* A value contradicts another. */
#define SPRINGTAIL_MISSING 10 /* Something that is needed was not given. */
#define SPRINGTAIL_FULL 11 /* A container has no room. */
#define SPRINGTAIL_BLOCKED 12 /* The place is inside a solid. */
#define SPRINGTAIL_UNKNOWN_TILE 13 /* A level gave a number that is no SPRINGTAIL_TILE_. */
#define SPRINGTAIL_REFUSED 14 /* Refused for a reason that has no code of its own. */

/* A failure in words. It is written only when a call fails. */
typedef struct springtail_error {
    /* What the call returned. */
    springtail_status status;
    /* What was refused, such as "half_life" or "jump.height". */
    char parameter[44];
    /* Such as "half_life must not be negative". */
    char message[96];
} springtail_error;

/* What a status says of the value that caused it, such as "must not be negative". */
const char *springtail_status_message(springtail_status status);

/* Whether the library comes from the version that a header does. Pass SPRINGTAIL_VERSION. */
bool springtail_is_version(uint32_t version);

/* ==== Numbers and vectors ===================================================================== */

/* A parameter's value, the same for both number types. See SPRINGTAIL_DECIMAL. */
typedef struct springtail_decimal {
    /* INT64_MIN stands for "not finite". */
    int64_t millionths;
} springtail_decimal;

/* A span of time. See SPRINGTAIL_SECONDS and SPRINGTAIL_HERTZ. */
typedef struct springtail_time {
    /* Seconds, with 32 fraction bits. INT64_MIN stands for "not finite". */
    int64_t bits;
} springtail_time;

/* A position, velocity or acceleration in the plane. */
typedef struct springtail_fixed_vec2 {
    springtail_fixed x;
    springtail_fixed y;
} springtail_fixed_vec2;
typedef struct springtail_float_vec2 {
    float x;
    float y;
} springtail_float_vec2;

/* Four numbers for a spring to move as one: a colour, or a point in space and a spare part
 * that you keep still. */
typedef struct springtail_fixed_vec4 {
    springtail_fixed x;
    springtail_fixed y;
    springtail_fixed z;
    springtail_fixed w;
} springtail_fixed_vec4;
typedef struct springtail_float_vec4 {
    float x;
    float y;
    float z;
    float w;
} springtail_float_vec4;

/* An upright box in pixels, by its top left and its size. */
typedef struct springtail_fixed_rect {
    springtail_fixed x;
    springtail_fixed y;
    springtail_fixed width;
    springtail_fixed height;
} springtail_fixed_rect;
typedef struct springtail_float_rect {
    float x;
    float y;
    float width;
    float height;
} springtail_float_rect;

/* From a whole number, saturating. */
springtail_fixed springtail_fixed_from_int(int32_t value);

/* The whole number at or below it: the pixel that holds a position. */
int32_t springtail_fixed_floor(springtail_fixed value);

/* The nearest whole number, halves away from zero. */
int32_t springtail_fixed_round(springtail_fixed value);

/* From 24.8, the format of libtonc and of the console's affine registers, saturating. */
springtail_fixed springtail_fixed_from_24_8(int32_t value);

/* The nearest 24.8 value, halves away from zero. */
int32_t springtail_fixed_to_24_8(springtail_fixed value);

/* From 20.12, the data() of Butano's bn::fixed, saturating. */
springtail_fixed springtail_fixed_from_20_12(int32_t value);

/* The nearest 20.12 value, halves away from zero, for bn::fixed::from_data. */
int32_t springtail_fixed_to_20_12(springtail_fixed value);

/* The nearest value to a float, saturating. NaN gives zero. It links float routines. */
springtail_fixed springtail_fixed_from_float(float value);

/* The nearest float. It links float routines. */
float springtail_fixed_to_float(springtail_fixed value);

/* The nearest millionth, to make a parameter at run time with no float. */
springtail_decimal springtail_fixed_to_decimal(springtail_fixed value);

/* The nearest time to a decimal count of seconds, with no float. */
springtail_time springtail_time_from_decimal(springtail_decimal seconds);

/* A vector's length, correctly rounded, saturating. */
springtail_status springtail_fixed_vec2_length(
    springtail_fixed_vec2 vector, springtail_fixed *length);
springtail_status springtail_float_vec2_length(springtail_float_vec2 vector, float *length);

/* The same direction at length 1. The zero vector stays zero. */
springtail_status springtail_fixed_vec2_normalize(
    springtail_fixed_vec2 vector, springtail_fixed_vec2 *direction);
springtail_status springtail_float_vec2_normalize(
    springtail_float_vec2 vector, springtail_float_vec2 *direction);

/* A vector's direction in radians, from +x toward +y, in (-pi, pi]. */
springtail_status springtail_fixed_vec2_angle(
    springtail_fixed_vec2 vector, springtail_fixed *radians);
springtail_status springtail_float_vec2_angle(springtail_float_vec2 vector, float *radians);

/* The cosine and sine of an angle. */
springtail_status springtail_fixed_vec2_from_angle(
    springtail_fixed radians, springtail_fixed_vec2 *direction);
springtail_status springtail_float_vec2_from_angle(float radians, springtail_float_vec2 *direction);

/* The same from a table: quicker, and within about 1e-5. */
springtail_status springtail_fixed_vec2_from_angle_fast(
    springtail_fixed radians, springtail_fixed_vec2 *direction);
springtail_status springtail_float_vec2_from_angle_fast(
    float radians, springtail_float_vec2 *direction);

/* The same from the table, of an angle whose whole turn is 2^32. */
springtail_status springtail_fixed_vec2_from_phase(
    uint32_t phase, springtail_fixed_vec2 *direction);
springtail_status springtail_float_vec2_from_phase(
    uint32_t phase, springtail_float_vec2 *direction);

/* The shorter turn from one angle to another, in (-pi, pi]. From 0, it wraps an angle. */
springtail_status springtail_fixed_angle_between(
    springtail_fixed from, springtail_fixed to, springtail_fixed *turn);
springtail_status springtail_float_angle_between(float from, float to, float *turn);

/* ==== Scratch memory ========================================================================== */

/* Working memory for a function whose name ends in _with_scratch. It needs no _init and keeps
 * nothing, so one static scratch serves every call, as long as they do not overlap. */
typedef struct springtail_scratch {
    uint64_t opaque[1152];
} springtail_scratch;

/* ==== Hashing ================================================================================= */

/* Hashes a game's own fields, or joins other hashes into one. It is the function behind
 * every _hash: MurmurHash3 (x86, 32-bit, seed 0) of the words, little-endian. */
springtail_status springtail_hash_words(const uint32_t *words, size_t count, uint32_t *hash);

/* ==== Your game's fields ====================================================================== */

/* Lists each field of your game that can affect its future, always in the same order, by the
 * visit_ functions and those of Springtail's states, such as fixed_controller_visit. If one of
 * them fails, so does the call that ran this. The visitor lasts only until this returns. */
typedef struct springtail_visitor springtail_visitor;
typedef void (*springtail_state_callback)(springtail_visitor *visitor, const void *state);

/* Lists one field, for a hash or a checkpoint. Rust gives the same hash for the same values
 * in the same order. Only the first 64 bytes of a name are kept. With a null name the value
 * belongs to whatever was last entered, such as an element. */
springtail_status springtail_visit_bool(springtail_visitor *visitor, const char *name, bool value);

/* The same, for a signed integer of up to 32 bits. */
springtail_status springtail_visit_int32(
    springtail_visitor *visitor, const char *name, int32_t value);

/* The same, for an unsigned integer of up to 32 bits, or an enum. */
springtail_status springtail_visit_uint32(
    springtail_visitor *visitor, const char *name, uint32_t value);

/* The same, for 64 bits, or a long, whose size differs between CPUs. */
springtail_status springtail_visit_int64(
    springtail_visitor *visitor, const char *name, int64_t value);

/* The same, for 64 bits, or a size_t. */
springtail_status springtail_visit_uint64(
    springtail_visitor *visitor, const char *name, uint64_t value);

/* The same, for Q16.16. */
springtail_status springtail_visit_fixed(
    springtail_visitor *visitor, const char *name, springtail_fixed value);

/* The same, for any float, even NaN. */
springtail_status springtail_visit_float(
    springtail_visitor *visitor, const char *name, float value);

/* What follows belongs to a structure or an array with this name, until visit_leave. */
springtail_status springtail_visit_enter(springtail_visitor *visitor, const char *name);

/* What follows belongs to this element of an array, until visit_leave. */
springtail_status springtail_visit_element(springtail_visitor *visitor, uint32_t index);

/* Ends the latest visit_enter or visit_element. */
springtail_status springtail_visit_leave(springtail_visitor *visitor);

/* Hashes the fields that `visit` lists. `state` is only passed on, and may be null. */
springtail_status springtail_hash_state(
    springtail_state_callback visit, const void *state, uint32_t *hash);

/* ==== Recording =============================================================================== */

/* What a recorder needs to know of your game. */
typedef struct springtail_game {
    /* Tells its recordings from another game's: at most 64 bytes of UTF-8. */
    const char *name;
    /* Raise it when a change to the game makes old recordings play differently. */
    uint32_t version;
    /* The bytes of what is chosen before play, such as a seed: from 0 to 64. */
    size_t setup_size;
    /* The bytes of each tick's input, for all the players: from 0 to 64. */
    size_t input_size;
    springtail_state_callback visit;
} springtail_game;

/* Takes all of a record, of at most 252 bytes, and returns true; or takes none, and returns
 * false. What it refuses is left out, a gap counts the ticks in it, and recording goes on. */
typedef bool (*springtail_sink_callback)(void *context, const uint8_t *bytes, size_t size);

/* Records one run of your game, for `springtail diff`. It holds back at most 30 ticks. */
typedef struct springtail_recorder { uint64_t opaque[48]; } springtail_recorder;

/* Begins a recording of `state`, which your game has just made from `setup`. Nothing goes to
 * the sink yet. Here and below, `state` and `context` are only passed on, and may be null. */
springtail_status springtail_recorder_init(
    springtail_recorder *recorder, const springtail_game *game, const uint8_t *setup,
    const void *state, springtail_sink_callback sink, void *context, springtail_error *error);

/* Records the input of the tick that was just played, and the hash of the state after it. */
springtail_status springtail_recorder_tick(
    springtail_recorder *recorder, const uint8_t *input, const void *state);

/* Records every field by name, as the last tick left it, so that a desync can be told by its
 * fields. That takes about 20 bytes a value, all sent at once. */
springtail_status springtail_recorder_checkpoint(springtail_recorder *recorder, const void *state);

/* Sends the ticks that are held back, as when the game is paused. */
springtail_status springtail_recorder_flush(springtail_recorder *recorder);

/* Writes the end, without which a recording is refused as cut short. If the sink does not take
 * it, this gives SPRINGTAIL_FULL: call it again later. Once it is done, no call sends more. */
springtail_status springtail_recorder_finish(springtail_recorder *recorder);

/* ==== Steppers ================================================================================ */

/* The values of springtail_stepper. */
#define SPRINGTAIL_STEPPER_MIDPOINT 0 /* Velocity Verlet, which is exact: the one to choose. */
#define SPRINGTAIL_STEPPER_EXPLICIT 1 /* Moves by the old velocity, so jumps go too high. */
#define SPRINGTAIL_STEPPER_SEMI_IMPLICIT 2 /* Moves by the new velocity, so jumps fall short. */

/* A position and a velocity, with what rounding left over: the state that steppers and
 * springs move. */
typedef struct springtail_fixed_particle { uint64_t opaque[4]; } springtail_fixed_particle;
typedef struct springtail_fixed_particle_2d { uint64_t opaque[7]; } springtail_fixed_particle_2d;
typedef struct springtail_fixed_particle_4d { uint64_t opaque[13]; } springtail_fixed_particle_4d;
typedef struct springtail_float_particle { uint64_t opaque[4]; } springtail_float_particle;
typedef struct springtail_float_particle_2d { uint64_t opaque[7]; } springtail_float_particle_2d;
typedef struct springtail_float_particle_4d { uint64_t opaque[13]; } springtail_float_particle_4d;
springtail_status springtail_fixed_particle_hash(
    const springtail_fixed_particle *state, uint32_t *hash);
springtail_status springtail_fixed_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_particle *state);
springtail_status springtail_fixed_particle_hash_2d(
    const springtail_fixed_particle_2d *state, uint32_t *hash);
springtail_status springtail_fixed_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_particle_2d *state);
springtail_status springtail_fixed_particle_hash_4d(
    const springtail_fixed_particle_4d *state, uint32_t *hash);
springtail_status springtail_fixed_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_particle_4d *state);
springtail_status springtail_float_particle_hash(
    const springtail_float_particle *state, uint32_t *hash);
springtail_status springtail_float_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_particle *state);
springtail_status springtail_float_particle_hash_2d(
    const springtail_float_particle_2d *state, uint32_t *hash);
springtail_status springtail_float_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_particle_2d *state);
springtail_status springtail_float_particle_hash_4d(
    const springtail_float_particle_4d *state, uint32_t *hash);
springtail_status springtail_float_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_float_particle_4d *state);

/* A particle under one acceleration and one step, for which a step is a few additions. */
typedef struct springtail_fixed_flight { uint64_t opaque[9]; } springtail_fixed_flight;
typedef struct springtail_fixed_flight_2d { uint64_t opaque[14]; } springtail_fixed_flight_2d;
typedef struct springtail_float_flight { uint64_t opaque[9]; } springtail_float_flight;
typedef struct springtail_float_flight_2d { uint64_t opaque[14]; } springtail_float_flight_2d;
springtail_status springtail_fixed_flight_hash(
    const springtail_fixed_flight *state, uint32_t *hash);
springtail_status springtail_fixed_flight_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_flight *state);
springtail_status springtail_fixed_flight_hash_2d(
    const springtail_fixed_flight_2d *state, uint32_t *hash);
springtail_status springtail_fixed_flight_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_flight_2d *state);
springtail_status springtail_float_flight_hash(
    const springtail_float_flight *state, uint32_t *hash);
springtail_status springtail_float_flight_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_flight *state);
springtail_status springtail_float_flight_hash_2d(
    const springtail_float_flight_2d *state, uint32_t *hash);
springtail_status springtail_float_flight_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_flight_2d *state);

/* Starts a particle at `position`, in any unit, moving at `velocity` of them a second. */
springtail_status springtail_fixed_particle_init(
    springtail_fixed_particle *particle, springtail_fixed position, springtail_fixed velocity);
springtail_status springtail_fixed_particle_init_2d(
    springtail_fixed_particle_2d *particle, springtail_fixed_vec2 position,
    springtail_fixed_vec2 velocity);
springtail_status springtail_fixed_particle_init_4d(
    springtail_fixed_particle_4d *particle, springtail_fixed_vec4 position,
    springtail_fixed_vec4 velocity);
springtail_status springtail_float_particle_init(
    springtail_float_particle *particle, float position, float velocity);
springtail_status springtail_float_particle_init_2d(
    springtail_float_particle_2d *particle, springtail_float_vec2 position,
    springtail_float_vec2 velocity);
springtail_status springtail_float_particle_init_4d(
    springtail_float_particle_4d *particle, springtail_float_vec4 position,
    springtail_float_vec4 velocity);

/* Reads it. Either result may be null. */
springtail_status springtail_fixed_particle_get(
    const springtail_fixed_particle *particle, springtail_fixed *position,
    springtail_fixed *velocity);
springtail_status springtail_fixed_particle_get_2d(
    const springtail_fixed_particle_2d *particle, springtail_fixed_vec2 *position,
    springtail_fixed_vec2 *velocity);
springtail_status springtail_fixed_particle_get_4d(
    const springtail_fixed_particle_4d *particle, springtail_fixed_vec4 *position,
    springtail_fixed_vec4 *velocity);
springtail_status springtail_float_particle_get(
    const springtail_float_particle *particle, float *position, float *velocity);
springtail_status springtail_float_particle_get_2d(
    const springtail_float_particle_2d *particle, springtail_float_vec2 *position,
    springtail_float_vec2 *velocity);
springtail_status springtail_float_particle_get_4d(
    const springtail_float_particle_4d *particle, springtail_float_vec4 *position,
    springtail_float_vec4 *velocity);

/* Moves it, keeping its velocity. */
springtail_status springtail_fixed_particle_set_position(
    springtail_fixed_particle *particle, springtail_fixed position);
springtail_status springtail_fixed_particle_set_position_2d(
    springtail_fixed_particle_2d *particle, springtail_fixed_vec2 position);
springtail_status springtail_fixed_particle_set_position_4d(
    springtail_fixed_particle_4d *particle, springtail_fixed_vec4 position);
springtail_status springtail_float_particle_set_position(
    springtail_float_particle *particle, float position);
springtail_status springtail_float_particle_set_position_2d(
    springtail_float_particle_2d *particle, springtail_float_vec2 position);
springtail_status springtail_float_particle_set_position_4d(
    springtail_float_particle_4d *particle, springtail_float_vec4 position);

/* Sets its velocity, in units a second. */
springtail_status springtail_fixed_particle_set_velocity(
    springtail_fixed_particle *particle, springtail_fixed velocity);
springtail_status springtail_fixed_particle_set_velocity_2d(
    springtail_fixed_particle_2d *particle, springtail_fixed_vec2 velocity);
springtail_status springtail_fixed_particle_set_velocity_4d(
    springtail_fixed_particle_4d *particle, springtail_fixed_vec4 velocity);
springtail_status springtail_float_particle_set_velocity(
    springtail_float_particle *particle, float velocity);
springtail_status springtail_float_particle_set_velocity_2d(
    springtail_float_particle_2d *particle, springtail_float_vec2 velocity);
springtail_status springtail_float_particle_set_velocity_4d(
    springtail_float_particle_4d *particle, springtail_float_vec4 velocity);

/* Advances it by `dt` under `acceleration`, in units a second squared. */
springtail_status springtail_fixed_particle_step(
    springtail_fixed_particle *particle, springtail_stepper stepper, springtail_fixed acceleration,
    springtail_time dt);
springtail_status springtail_fixed_particle_step_2d(
    springtail_fixed_particle_2d *particle, springtail_stepper stepper,
    springtail_fixed_vec2 acceleration, springtail_time dt);
springtail_status springtail_float_particle_step(
    springtail_float_particle *particle, springtail_stepper stepper, float acceleration,
    springtail_time dt);
springtail_status springtail_float_particle_step_2d(
    springtail_float_particle_2d *particle, springtail_stepper stepper,
    springtail_float_vec2 acceleration, springtail_time dt);

/* Where it will be after `time`, by the closed form. */
springtail_status springtail_fixed_particle_predict(
    const springtail_fixed_particle *particle, springtail_fixed acceleration, springtail_time time,
    springtail_fixed_particle *later);
springtail_status springtail_fixed_particle_predict_2d(
    const springtail_fixed_particle_2d *particle, springtail_fixed_vec2 acceleration,
    springtail_time time, springtail_fixed_particle_2d *later);
springtail_status springtail_float_particle_predict(
    const springtail_float_particle *particle, float acceleration, springtail_time time,
    springtail_float_particle *later);
springtail_status springtail_float_particle_predict_2d(
    const springtail_float_particle_2d *particle, springtail_float_vec2 acceleration,
    springtail_time time, springtail_float_particle_2d *later);

/* A stepper's position minus the exact one after some steps. */
springtail_status springtail_fixed_stepper_drift(
    springtail_stepper stepper, springtail_fixed acceleration, springtail_time dt, uint32_t steps,
    springtail_fixed *drift);
springtail_status springtail_float_stepper_drift(
    springtail_stepper stepper, float acceleration, springtail_time dt, uint32_t steps,
    float *drift);

/* By how much a tick misses an apex that is `offset` away from it. */
springtail_status springtail_fixed_sampling_loss(
    springtail_fixed acceleration, springtail_time offset, springtail_fixed *loss);
springtail_status springtail_float_sampling_loss(
    float acceleration, springtail_time offset, float *loss);

/* Launches a copy of `particle` under `acceleration`, in steps of `dt`. */
springtail_status springtail_fixed_flight_init(
    springtail_fixed_flight *flight, springtail_stepper stepper,
    const springtail_fixed_particle *particle, springtail_fixed acceleration, springtail_time dt,
    springtail_error *error);
springtail_status springtail_fixed_flight_init_2d(
    springtail_fixed_flight_2d *flight, springtail_stepper stepper,
    const springtail_fixed_particle_2d *particle, springtail_fixed_vec2 acceleration,
    springtail_time dt, springtail_error *error);
springtail_status springtail_float_flight_init(
    springtail_float_flight *flight, springtail_stepper stepper,
    const springtail_float_particle *particle, float acceleration, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_flight_init_2d(
    springtail_float_flight_2d *flight, springtail_stepper stepper,
    const springtail_float_particle_2d *particle, springtail_float_vec2 acceleration,
    springtail_time dt, springtail_error *error);

/* Advances it by one step, and gives its new position unless that is null. */
springtail_status springtail_fixed_flight_step(
    springtail_fixed_flight *flight, springtail_fixed *position);
springtail_status springtail_fixed_flight_step_2d(
    springtail_fixed_flight_2d *flight, springtail_fixed_vec2 *position);
springtail_status springtail_float_flight_step(springtail_float_flight *flight, float *position);
springtail_status springtail_float_flight_step_2d(
    springtail_float_flight_2d *flight, springtail_float_vec2 *position);

/* Fills `particle` with its position and velocity, to bounce or steer it. */
springtail_status springtail_fixed_flight_get(
    const springtail_fixed_flight *flight, springtail_fixed_particle *particle);
springtail_status springtail_fixed_flight_get_2d(
    const springtail_fixed_flight_2d *flight, springtail_fixed_particle_2d *particle);
springtail_status springtail_float_flight_get(
    const springtail_float_flight *flight, springtail_float_particle *particle);
springtail_status springtail_float_flight_get_2d(
    const springtail_float_flight_2d *flight, springtail_float_particle_2d *particle);

/* ==== Jumps =================================================================================== */

/* The values of springtail_y_axis: which way y grows in your game. */
#define SPRINGTAIL_Y_DOWN 0 /* As on a screen, so a launch is negative. */
#define SPRINGTAIL_Y_UP 1 /* As on a graph, so a launch is positive. */

/* A solved jump's figures. The launch and the gravities have the signs of its y axis. */
typedef struct springtail_fixed_jump_figures {
    springtail_time time_up;
    springtail_time time_down;
    /* The velocity to leave the ground with, in units a second. */
    springtail_fixed launch;
    /* The acceleration while rising, in units a second squared. */
    springtail_fixed gravity;
    /* The same while falling. */
    springtail_fixed fall_gravity;
    /* The height of the apex. */
    springtail_fixed height;
    uint32_t reserved[4];
} springtail_fixed_jump_figures;
typedef struct springtail_float_jump_figures {
    springtail_time time_up;
    springtail_time time_down;
    /* The velocity to leave the ground with, in units a second. */
    float launch;
    /* The acceleration while rising, in units a second squared. */
    float gravity;
    /* The same while falling. */
    float fall_gravity;
    /* The height of the apex. */
    float height;
    uint32_t reserved[4];
} springtail_float_jump_figures;

/* A jump as a designer gives it. Every length, speed, gravity and time is above zero,
 * which is checked when the jump is solved. */
typedef struct springtail_jump_shape { uint64_t opaque[16]; } springtail_jump_shape;

/* A solved jump. */
typedef struct springtail_fixed_jump { uint64_t opaque[12]; } springtail_fixed_jump;
typedef struct springtail_float_jump { uint64_t opaque[12]; } springtail_float_jump;

/* Rises by `height` in `time_up`. */
springtail_status springtail_jump_shape_init(
    springtail_jump_shape *shape, springtail_decimal height, springtail_time time_up);

/* Rises by `height` and is back down after `airtime`. */
springtail_status springtail_jump_shape_init_airtime(
    springtail_jump_shape *shape, springtail_decimal height, springtail_time airtime);

/* Rises by `height` against `gravity`, in units a second squared. */
springtail_status springtail_jump_shape_init_gravity(
    springtail_jump_shape *shape, springtail_decimal height, springtail_decimal gravity);

/* Rises by `height` and lands `distance` away, at `run_speed` units a second. */
springtail_status springtail_jump_shape_init_distance(
    springtail_jump_shape *shape, springtail_decimal height, springtail_decimal distance,
    springtail_decimal run_speed);

/* The jump that a game already has, to learn its apex. */
springtail_status springtail_jump_shape_init_launch(
    springtail_jump_shape *shape, springtail_decimal launch, springtail_decimal gravity);

/* Falls back in `time_down`. It replaces any fall multiple. */
springtail_status springtail_jump_shape_set_time_down(
    springtail_jump_shape *shape, springtail_time time_down);

/* Falls under this many times the rise's gravity, 1 by default. It replaces any time down. */
springtail_status springtail_jump_shape_set_fall_multiple(
    springtail_jump_shape *shape, springtail_decimal fall_multiple);

/* The share of speed that a cut keeps, from 0 to 1; 0.5 by default. */
springtail_status springtail_jump_shape_set_keep(
    springtail_jump_shape *shape, springtail_decimal keep);

/* Adjusts the launch so that `stepper`, in steps of `dt`, peaks at exactly the height. */
springtail_status springtail_jump_shape_set_stepper(
    springtail_jump_shape *shape, springtail_stepper stepper, springtail_time dt);

/* Solves a shape. */
springtail_status springtail_fixed_jump_init(
    springtail_fixed_jump *jump, const springtail_jump_shape *shape, springtail_y_axis axis,
    springtail_error *error);
springtail_status springtail_float_jump_init(
    springtail_float_jump *jump, const springtail_jump_shape *shape, springtail_y_axis axis,
    springtail_error *error);

/* Reads it. */
springtail_status springtail_fixed_jump_get(
    const springtail_fixed_jump *jump, springtail_fixed_jump_figures *figures);
springtail_status springtail_float_jump_get(
    const springtail_float_jump *jump, springtail_float_jump_figures *figures);

/* The rise's gravity if `velocity` is upward, else the fall's. */
springtail_status springtail_fixed_jump_gravity_at(
    const springtail_fixed_jump *jump, springtail_fixed velocity, springtail_fixed *gravity);
springtail_status springtail_float_jump_gravity_at(
    const springtail_float_jump *jump, float velocity, float *gravity);

/* How much higher something at `velocity` will go. */
springtail_status springtail_fixed_jump_height_to_come(
    const springtail_fixed_jump *jump, springtail_fixed velocity, springtail_fixed *height);
springtail_status springtail_float_jump_height_to_come(
    const springtail_float_jump *jump, float velocity, float *height);

/* An upward velocity times keep. Call it once, when the button is let go. */
springtail_status springtail_fixed_jump_cut_by_scaling(
    const springtail_fixed_jump *jump, springtail_fixed velocity, springtail_fixed *cut);
springtail_status springtail_float_jump_cut_by_scaling(
    const springtail_float_jump *jump, float velocity, float *cut);

/* An upward velocity held to keep times the launch. Call it whenever the button is up. */
springtail_status springtail_fixed_jump_cut_by_clamping(
    const springtail_fixed_jump *jump, springtail_fixed velocity, springtail_fixed *cut);
springtail_status springtail_float_jump_cut_by_clamping(
    const springtail_float_jump *jump, float velocity, float *cut);

/* The height that `stepper` reaches in steps of `dt`. */
springtail_status springtail_fixed_jump_stepped_peak(
    const springtail_fixed_jump *jump, springtail_stepper stepper, springtail_time dt,
    springtail_fixed *peak);
springtail_status springtail_float_jump_stepped_peak(
    const springtail_float_jump *jump, springtail_stepper stepper, springtail_time dt, float *peak);

/* ==== Aiming ================================================================================== */

/* How to throw, and when the throw arrives. */
typedef struct springtail_fixed_launch {
    /* From the launch to the target. With a stepper it is a whole number of steps. */
    springtail_time time;
    /* In units a second. */
    springtail_fixed_vec2 velocity;
    uint32_t reserved[4];
} springtail_fixed_launch;
typedef struct springtail_float_launch {
    /* From the launch to the target. With a stepper it is a whole number of steps. */
    springtail_time time;
    /* In units a second. */
    springtail_float_vec2 velocity;
    uint32_t reserved[4];
} springtail_float_launch;

/* Which arc to take to a target. It is checked when it is solved. */
typedef struct springtail_aim { uint64_t opaque[8]; } springtail_aim;

/* Arrives after `time`, which is above zero. */
springtail_status springtail_aim_init_time(springtail_aim *aim, springtail_time time);

/* Rises to `apex` units above the start, zero or more, and comes down on the target. */
springtail_status springtail_aim_init_apex(springtail_aim *aim, springtail_decimal apex);

/* The flatter of the two arcs that start at `speed` units a second, which is above zero. */
springtail_status springtail_aim_init_low_arc(springtail_aim *aim, springtail_decimal speed);

/* The steeper of the two. */
springtail_status springtail_aim_init_high_arc(springtail_aim *aim, springtail_decimal speed);

/* Rounds the flight to whole steps of `dt`, so that `stepper` lands on the target. */
springtail_status springtail_aim_set_stepper(
    springtail_aim *aim, springtail_stepper stepper, springtail_time dt);

/* The launch toward a target that is `displacement` away. `gravity` is the acceleration
 * along y, in units a second squared, so it is positive if y points down.
 *
 * If the speed or the apex is too low, it returns SPRINGTAIL_OUT_OF_RANGE and writes the
 * least that is enough to `least`, which may be null. Otherwise it leaves `least` alone. */
springtail_status springtail_fixed_aim_solve(
    const springtail_aim *aim, springtail_fixed_vec2 displacement, springtail_fixed gravity,
    springtail_fixed_launch *launch, springtail_decimal *least, springtail_error *error);
springtail_status springtail_float_aim_solve(
    const springtail_aim *aim, springtail_float_vec2 displacement, float gravity,
    springtail_float_launch *launch, springtail_decimal *least, springtail_error *error);

/* ==== Drag and limits ========================================================================= */

/* The values of springtail_drag_method. They cost the same. */
#define SPRINGTAIL_DRAG_EXACT 0 /* The solution itself: the one to choose. */
#define SPRINGTAIL_DRAG_EXPLICIT 1 /* v += (a - drag v) dt. It diverges if drag dt > 2. */
#define SPRINGTAIL_DRAG_IMPLICIT 2 /* v = (v + a dt) / (1 + drag dt), stable at any step. */

/* Linear drag, prepared for one step. */
typedef struct springtail_fixed_drag { uint64_t opaque[16]; } springtail_fixed_drag;
typedef struct springtail_float_drag { uint64_t opaque[16]; } springtail_float_drag;

/* Prepares steps of `dt` for v' = a - drag * v, with a drag per second of zero or more. */
springtail_status springtail_fixed_drag_init(
    springtail_fixed_drag *prepared, springtail_decimal drag, springtail_drag_method method,
    springtail_time dt, springtail_error *error);
springtail_status springtail_float_drag_init(
    springtail_float_drag *prepared, springtail_decimal drag, springtail_drag_method method,
    springtail_time dt, springtail_error *error);

/* Advances a particle under `acceleration`, in units a second squared. */
springtail_status springtail_fixed_drag_step(
    const springtail_fixed_drag *drag, springtail_fixed_particle *particle,
    springtail_fixed acceleration);
springtail_status springtail_fixed_drag_step_2d(
    const springtail_fixed_drag *drag, springtail_fixed_particle_2d *particle,
    springtail_fixed_vec2 acceleration);
springtail_status springtail_float_drag_step(
    const springtail_float_drag *drag, springtail_float_particle *particle, float acceleration);
springtail_status springtail_float_drag_step_2d(
    const springtail_float_drag *drag, springtail_float_particle_2d *particle,
    springtail_float_vec2 acceleration);

/* The velocity at which a drag per second, above zero, balances `acceleration`. */
springtail_status springtail_fixed_terminal_velocity(
    springtail_fixed acceleration, springtail_decimal drag, springtail_fixed *velocity);
springtail_status springtail_fixed_terminal_velocity_2d(
    springtail_fixed_vec2 acceleration, springtail_decimal drag, springtail_fixed_vec2 *velocity);
springtail_status springtail_float_terminal_velocity(
    float acceleration, springtail_decimal drag, float *velocity);
springtail_status springtail_float_terminal_velocity_2d(
    springtail_float_vec2 acceleration, springtail_decimal drag, springtail_float_vec2 *velocity);

/* A vertical velocity that falls no faster than `limit`. A rise is untouched. */
springtail_status springtail_fixed_limit_fall(
    springtail_fixed velocity, springtail_fixed limit, springtail_y_axis axis,
    springtail_fixed *limited);
springtail_status springtail_float_limit_fall(
    float velocity, float limit, springtail_y_axis axis, float *limited);

/* A velocity slowed to a speed of `limit` if it is faster. */
springtail_status springtail_fixed_limit_speed(
    springtail_fixed velocity, springtail_fixed limit, springtail_fixed *limited);
springtail_status springtail_fixed_limit_speed_2d(
    springtail_fixed_vec2 velocity, springtail_fixed limit, springtail_fixed_vec2 *limited);
springtail_status springtail_float_limit_speed(float velocity, float limit, float *limited);
springtail_status springtail_float_limit_speed_2d(
    springtail_float_vec2 velocity, float limit, springtail_float_vec2 *limited);

/* ==== Springs ================================================================================= */

/* The quickest spring that does not oscillate, prepared for one step. Like the other
 * prepared forms it holds no motion, so one serves any number of particles. */
typedef struct springtail_fixed_spring { uint64_t opaque[16]; } springtail_fixed_spring;
typedef struct springtail_float_spring { uint64_t opaque[16]; } springtail_float_spring;

/* Closes half of the gap to a goal in each half-life. */
typedef struct springtail_fixed_damper { uint64_t opaque[6]; } springtail_fixed_damper;
typedef struct springtail_float_damper { uint64_t opaque[6]; } springtail_float_damper;

/* The value that a damper moves. */
typedef struct springtail_fixed_damped { uint64_t opaque[3]; } springtail_fixed_damped;
typedef struct springtail_fixed_damped_2d { uint64_t opaque[5]; } springtail_fixed_damped_2d;
typedef struct springtail_fixed_damped_4d { uint64_t opaque[9]; } springtail_fixed_damped_4d;
typedef struct springtail_float_damped { uint64_t opaque[3]; } springtail_float_damped;
typedef struct springtail_float_damped_2d { uint64_t opaque[5]; } springtail_float_damped_2d;
typedef struct springtail_float_damped_4d { uint64_t opaque[9]; } springtail_float_damped_4d;
springtail_status springtail_fixed_damped_hash(
    const springtail_fixed_damped *state, uint32_t *hash);
springtail_status springtail_fixed_damped_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_damped *state);
springtail_status springtail_fixed_damped_hash_2d(
    const springtail_fixed_damped_2d *state, uint32_t *hash);
springtail_status springtail_fixed_damped_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_damped_2d *state);
springtail_status springtail_fixed_damped_hash_4d(
    const springtail_fixed_damped_4d *state, uint32_t *hash);
springtail_status springtail_fixed_damped_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_damped_4d *state);
springtail_status springtail_float_damped_hash(
    const springtail_float_damped *state, uint32_t *hash);
springtail_status springtail_float_damped_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_damped *state);
springtail_status springtail_float_damped_hash_2d(
    const springtail_float_damped_2d *state, uint32_t *hash);
springtail_status springtail_float_damped_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_damped_2d *state);
springtail_status springtail_float_damped_hash_4d(
    const springtail_float_damped_4d *state, uint32_t *hash);
springtail_status springtail_float_damped_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_float_damped_4d *state);

/* A spring that chases a spring, for a start with no jolt. */
typedef struct springtail_fixed_double_spring { uint64_t opaque[16]; }
    springtail_fixed_double_spring;
typedef struct springtail_float_double_spring { uint64_t opaque[16]; }
    springtail_float_double_spring;

/* The state that a double spring moves. */
typedef struct springtail_fixed_double_particle { uint64_t opaque[7]; }
    springtail_fixed_double_particle;
typedef struct springtail_fixed_double_particle_2d { uint64_t opaque[13]; }
    springtail_fixed_double_particle_2d;
typedef struct springtail_fixed_double_particle_4d { uint64_t opaque[25]; }
    springtail_fixed_double_particle_4d;
typedef struct springtail_float_double_particle { uint64_t opaque[7]; }
    springtail_float_double_particle;
typedef struct springtail_float_double_particle_2d { uint64_t opaque[13]; }
    springtail_float_double_particle_2d;
typedef struct springtail_float_double_particle_4d { uint64_t opaque[25]; }
    springtail_float_double_particle_4d;
springtail_status springtail_fixed_double_particle_hash(
    const springtail_fixed_double_particle *state, uint32_t *hash);
springtail_status springtail_fixed_double_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_double_particle *state);
springtail_status springtail_fixed_double_particle_hash_2d(
    const springtail_fixed_double_particle_2d *state, uint32_t *hash);
springtail_status springtail_fixed_double_particle_visit_2d(
    springtail_visitor *visitor, const char *name,
    const springtail_fixed_double_particle_2d *state);
springtail_status springtail_fixed_double_particle_hash_4d(
    const springtail_fixed_double_particle_4d *state, uint32_t *hash);
springtail_status springtail_fixed_double_particle_visit_4d(
    springtail_visitor *visitor, const char *name,
    const springtail_fixed_double_particle_4d *state);
springtail_status springtail_float_double_particle_hash(
    const springtail_float_double_particle *state, uint32_t *hash);
springtail_status springtail_float_double_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_double_particle *state);
springtail_status springtail_float_double_particle_hash_2d(
    const springtail_float_double_particle_2d *state, uint32_t *hash);
springtail_status springtail_float_double_particle_visit_2d(
    springtail_visitor *visitor, const char *name,
    const springtail_float_double_particle_2d *state);
springtail_status springtail_float_double_particle_hash_4d(
    const springtail_float_double_particle_4d *state, uint32_t *hash);
springtail_status springtail_float_double_particle_visit_4d(
    springtail_visitor *visitor, const char *name,
    const springtail_float_double_particle_4d *state);

/* A spring of any stiffness and damping, which may overshoot. */
typedef struct springtail_fixed_oscillator { uint64_t opaque[18]; } springtail_fixed_oscillator;
typedef struct springtail_float_oscillator { uint64_t opaque[18]; } springtail_float_oscillator;

/* Hides a jump in an input, such as a change of animation, as an offset that fades. */
typedef struct springtail_fixed_inertializer { uint64_t opaque[4]; } springtail_fixed_inertializer;
typedef struct springtail_fixed_inertializer_2d { uint64_t opaque[7]; }
    springtail_fixed_inertializer_2d;
typedef struct springtail_fixed_inertializer_4d { uint64_t opaque[13]; }
    springtail_fixed_inertializer_4d;
typedef struct springtail_float_inertializer { uint64_t opaque[4]; } springtail_float_inertializer;
typedef struct springtail_float_inertializer_2d { uint64_t opaque[7]; }
    springtail_float_inertializer_2d;
typedef struct springtail_float_inertializer_4d { uint64_t opaque[13]; }
    springtail_float_inertializer_4d;
springtail_status springtail_fixed_inertializer_hash(
    const springtail_fixed_inertializer *state, uint32_t *hash);
springtail_status springtail_fixed_inertializer_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_inertializer *state);
springtail_status springtail_fixed_inertializer_hash_2d(
    const springtail_fixed_inertializer_2d *state, uint32_t *hash);
springtail_status springtail_fixed_inertializer_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_inertializer_2d *state);
springtail_status springtail_fixed_inertializer_hash_4d(
    const springtail_fixed_inertializer_4d *state, uint32_t *hash);
springtail_status springtail_fixed_inertializer_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_inertializer_4d *state);
springtail_status springtail_float_inertializer_hash(
    const springtail_float_inertializer *state, uint32_t *hash);
springtail_status springtail_float_inertializer_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_inertializer *state);
springtail_status springtail_float_inertializer_hash_2d(
    const springtail_float_inertializer_2d *state, uint32_t *hash);
springtail_status springtail_float_inertializer_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_inertializer_2d *state);
springtail_status springtail_float_inertializer_hash_4d(
    const springtail_float_inertializer_4d *state, uint32_t *hash);
springtail_status springtail_float_inertializer_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_float_inertializer_4d *state);

/* Prepares steps of `dt`. A shorter half-life is a stiffer spring. */
springtail_status springtail_fixed_spring_init(
    springtail_fixed_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_spring_init(
    springtail_float_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);

/* Moves a particle one step toward `goal`. */
springtail_status springtail_fixed_spring_step(
    const springtail_fixed_spring *spring, springtail_fixed_particle *particle,
    springtail_fixed goal);
springtail_status springtail_fixed_spring_step_2d(
    const springtail_fixed_spring *spring, springtail_fixed_particle_2d *particle,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_spring_step_4d(
    const springtail_fixed_spring *spring, springtail_fixed_particle_4d *particle,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_spring_step(
    const springtail_float_spring *spring, springtail_float_particle *particle, float goal);
springtail_status springtail_float_spring_step_2d(
    const springtail_float_spring *spring, springtail_float_particle_2d *particle,
    springtail_float_vec2 goal);
springtail_status springtail_float_spring_step_4d(
    const springtail_float_spring *spring, springtail_float_particle_4d *particle,
    springtail_float_vec4 goal);

/* Follows a goal that moves at `goal_velocity` units a second, with no lag. */
springtail_status springtail_fixed_spring_step_moving(
    const springtail_fixed_spring *spring, springtail_fixed_particle *particle,
    springtail_fixed goal, springtail_fixed goal_velocity);
springtail_status springtail_fixed_spring_step_moving_2d(
    const springtail_fixed_spring *spring, springtail_fixed_particle_2d *particle,
    springtail_fixed_vec2 goal, springtail_fixed_vec2 goal_velocity);
springtail_status springtail_fixed_spring_step_moving_4d(
    const springtail_fixed_spring *spring, springtail_fixed_particle_4d *particle,
    springtail_fixed_vec4 goal, springtail_fixed_vec4 goal_velocity);
springtail_status springtail_float_spring_step_moving(
    const springtail_float_spring *spring, springtail_float_particle *particle, float goal,
    float goal_velocity);
springtail_status springtail_float_spring_step_moving_2d(
    const springtail_float_spring *spring, springtail_float_particle_2d *particle,
    springtail_float_vec2 goal, springtail_float_vec2 goal_velocity);
springtail_status springtail_float_spring_step_moving_4d(
    const springtail_float_spring *spring, springtail_float_particle_4d *particle,
    springtail_float_vec4 goal, springtail_float_vec4 goal_velocity);

/* Prepares a spring and takes one step, for a half-life or a `dt` that keeps changing. */
springtail_status springtail_fixed_spring_step_once(
    springtail_fixed_particle *particle, springtail_fixed goal, springtail_time half_life,
    springtail_time dt);
springtail_status springtail_fixed_spring_step_once_2d(
    springtail_fixed_particle_2d *particle, springtail_fixed_vec2 goal, springtail_time half_life,
    springtail_time dt);
springtail_status springtail_fixed_spring_step_once_4d(
    springtail_fixed_particle_4d *particle, springtail_fixed_vec4 goal, springtail_time half_life,
    springtail_time dt);
springtail_status springtail_float_spring_step_once(
    springtail_float_particle *particle, float goal, springtail_time half_life, springtail_time dt);
springtail_status springtail_float_spring_step_once_2d(
    springtail_float_particle_2d *particle, springtail_float_vec2 goal, springtail_time half_life,
    springtail_time dt);
springtail_status springtail_float_spring_step_once_4d(
    springtail_float_particle_4d *particle, springtail_float_vec4 goal, springtail_time half_life,
    springtail_time dt);

/* Turns an angle in radians toward `goal`, the shorter way round. */
springtail_status springtail_fixed_spring_step_angle(
    const springtail_fixed_spring *spring, springtail_fixed_particle *particle,
    springtail_fixed goal);
springtail_status springtail_float_spring_step_angle(
    const springtail_float_spring *spring, springtail_float_particle *particle, float goal);

/* Prepares steps of `dt`. */
springtail_status springtail_fixed_damper_init(
    springtail_fixed_damper *damper, springtail_time half_life, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_damper_init(
    springtail_float_damper *damper, springtail_time half_life, springtail_time dt,
    springtail_error *error);

/* Moves a value one step toward `goal`. */
springtail_status springtail_fixed_damper_step(
    const springtail_fixed_damper *damper, springtail_fixed_damped *damped, springtail_fixed goal);
springtail_status springtail_fixed_damper_step_2d(
    const springtail_fixed_damper *damper, springtail_fixed_damped_2d *damped,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_damper_step_4d(
    const springtail_fixed_damper *damper, springtail_fixed_damped_4d *damped,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_damper_step(
    const springtail_float_damper *damper, springtail_float_damped *damped, float goal);
springtail_status springtail_float_damper_step_2d(
    const springtail_float_damper *damper, springtail_float_damped_2d *damped,
    springtail_float_vec2 goal);
springtail_status springtail_float_damper_step_4d(
    const springtail_float_damper *damper, springtail_float_damped_4d *damped,
    springtail_float_vec4 goal);

/* Starts it at `value`. */
springtail_status springtail_fixed_damped_init(
    springtail_fixed_damped *damped, springtail_fixed value);
springtail_status springtail_fixed_damped_init_2d(
    springtail_fixed_damped_2d *damped, springtail_fixed_vec2 value);
springtail_status springtail_fixed_damped_init_4d(
    springtail_fixed_damped_4d *damped, springtail_fixed_vec4 value);
springtail_status springtail_float_damped_init(springtail_float_damped *damped, float value);
springtail_status springtail_float_damped_init_2d(
    springtail_float_damped_2d *damped, springtail_float_vec2 value);
springtail_status springtail_float_damped_init_4d(
    springtail_float_damped_4d *damped, springtail_float_vec4 value);

/* Reads it. */
springtail_status springtail_fixed_damped_get(
    const springtail_fixed_damped *damped, springtail_fixed *value);
springtail_status springtail_fixed_damped_get_2d(
    const springtail_fixed_damped_2d *damped, springtail_fixed_vec2 *value);
springtail_status springtail_fixed_damped_get_4d(
    const springtail_fixed_damped_4d *damped, springtail_fixed_vec4 *value);
springtail_status springtail_float_damped_get(const springtail_float_damped *damped, float *value);
springtail_status springtail_float_damped_get_2d(
    const springtail_float_damped_2d *damped, springtail_float_vec2 *value);
springtail_status springtail_float_damped_get_4d(
    const springtail_float_damped_4d *damped, springtail_float_vec4 *value);

/* Prepares steps of `dt`. */
springtail_status springtail_fixed_double_spring_init(
    springtail_fixed_double_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_double_spring_init(
    springtail_float_double_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);

/* Moves a double particle one step toward `goal`. */
springtail_status springtail_fixed_double_spring_step(
    const springtail_fixed_double_spring *spring, springtail_fixed_double_particle *particle,
    springtail_fixed goal);
springtail_status springtail_fixed_double_spring_step_2d(
    const springtail_fixed_double_spring *spring, springtail_fixed_double_particle_2d *particle,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_double_spring_step_4d(
    const springtail_fixed_double_spring *spring, springtail_fixed_double_particle_4d *particle,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_double_spring_step(
    const springtail_float_double_spring *spring, springtail_float_double_particle *particle,
    float goal);
springtail_status springtail_float_double_spring_step_2d(
    const springtail_float_double_spring *spring, springtail_float_double_particle_2d *particle,
    springtail_float_vec2 goal);
springtail_status springtail_float_double_spring_step_4d(
    const springtail_float_double_spring *spring, springtail_float_double_particle_4d *particle,
    springtail_float_vec4 goal);

/* Turns an angle in radians toward `goal`, the shorter way round. */
springtail_status springtail_fixed_double_spring_step_angle(
    const springtail_fixed_double_spring *spring, springtail_fixed_double_particle *particle,
    springtail_fixed goal);
springtail_status springtail_float_double_spring_step_angle(
    const springtail_float_double_spring *spring, springtail_float_double_particle *particle,
    float goal);

/* Starts it at rest at `position`. */
springtail_status springtail_fixed_double_particle_init(
    springtail_fixed_double_particle *particle, springtail_fixed position);
springtail_status springtail_fixed_double_particle_init_2d(
    springtail_fixed_double_particle_2d *particle, springtail_fixed_vec2 position);
springtail_status springtail_fixed_double_particle_init_4d(
    springtail_fixed_double_particle_4d *particle, springtail_fixed_vec4 position);
springtail_status springtail_float_double_particle_init(
    springtail_float_double_particle *particle, float position);
springtail_status springtail_float_double_particle_init_2d(
    springtail_float_double_particle_2d *particle, springtail_float_vec2 position);
springtail_status springtail_float_double_particle_init_4d(
    springtail_float_double_particle_4d *particle, springtail_float_vec4 position);

/* Reads it. Either result may be null. */
springtail_status springtail_fixed_double_particle_get(
    const springtail_fixed_double_particle *particle, springtail_fixed *position,
    springtail_fixed *velocity);
springtail_status springtail_fixed_double_particle_get_2d(
    const springtail_fixed_double_particle_2d *particle, springtail_fixed_vec2 *position,
    springtail_fixed_vec2 *velocity);
springtail_status springtail_fixed_double_particle_get_4d(
    const springtail_fixed_double_particle_4d *particle, springtail_fixed_vec4 *position,
    springtail_fixed_vec4 *velocity);
springtail_status springtail_float_double_particle_get(
    const springtail_float_double_particle *particle, float *position, float *velocity);
springtail_status springtail_float_double_particle_get_2d(
    const springtail_float_double_particle_2d *particle, springtail_float_vec2 *position,
    springtail_float_vec2 *velocity);
springtail_status springtail_float_double_particle_get_4d(
    const springtail_float_double_particle_4d *particle, springtail_float_vec4 *position,
    springtail_float_vec4 *velocity);

/* Prepares steps of `dt` for x'' = stiffness * (goal - x) - damping * x', per second. */
springtail_status springtail_fixed_oscillator_init(
    springtail_fixed_oscillator *oscillator, springtail_decimal stiffness,
    springtail_decimal damping, springtail_time dt, springtail_error *error);
springtail_status springtail_float_oscillator_init(
    springtail_float_oscillator *oscillator, springtail_decimal stiffness,
    springtail_decimal damping, springtail_time dt, springtail_error *error);

/* The same, from the undamped frequency in hertz and a half-life. */
springtail_status springtail_fixed_oscillator_init_frequency(
    springtail_fixed_oscillator *oscillator, springtail_decimal frequency,
    springtail_time half_life, springtail_time dt, springtail_error *error);
springtail_status springtail_float_oscillator_init_frequency(
    springtail_float_oscillator *oscillator, springtail_decimal frequency,
    springtail_time half_life, springtail_time dt, springtail_error *error);

/* The same, from a damping ratio and a half-life. Below 1 it overshoots. */
springtail_status springtail_fixed_oscillator_init_ratio(
    springtail_fixed_oscillator *oscillator, springtail_decimal damping_ratio,
    springtail_time half_life, springtail_time dt, springtail_error *error);
springtail_status springtail_float_oscillator_init_ratio(
    springtail_float_oscillator *oscillator, springtail_decimal damping_ratio,
    springtail_time half_life, springtail_time dt, springtail_error *error);

/* Moves a particle one step toward `goal`. */
springtail_status springtail_fixed_oscillator_step(
    const springtail_fixed_oscillator *oscillator, springtail_fixed_particle *particle,
    springtail_fixed goal);
springtail_status springtail_fixed_oscillator_step_2d(
    const springtail_fixed_oscillator *oscillator, springtail_fixed_particle_2d *particle,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_oscillator_step_4d(
    const springtail_fixed_oscillator *oscillator, springtail_fixed_particle_4d *particle,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_oscillator_step(
    const springtail_float_oscillator *oscillator, springtail_float_particle *particle, float goal);
springtail_status springtail_float_oscillator_step_2d(
    const springtail_float_oscillator *oscillator, springtail_float_particle_2d *particle,
    springtail_float_vec2 goal);
springtail_status springtail_float_oscillator_step_4d(
    const springtail_float_oscillator *oscillator, springtail_float_particle_4d *particle,
    springtail_float_vec4 goal);

/* Follows a goal that moves at `goal_velocity` units a second, with no lag. */
springtail_status springtail_fixed_oscillator_step_moving(
    const springtail_fixed_oscillator *oscillator, springtail_fixed_particle *particle,
    springtail_fixed goal, springtail_fixed goal_velocity);
springtail_status springtail_fixed_oscillator_step_moving_2d(
    const springtail_fixed_oscillator *oscillator, springtail_fixed_particle_2d *particle,
    springtail_fixed_vec2 goal, springtail_fixed_vec2 goal_velocity);
springtail_status springtail_fixed_oscillator_step_moving_4d(
    const springtail_fixed_oscillator *oscillator, springtail_fixed_particle_4d *particle,
    springtail_fixed_vec4 goal, springtail_fixed_vec4 goal_velocity);
springtail_status springtail_float_oscillator_step_moving(
    const springtail_float_oscillator *oscillator, springtail_float_particle *particle, float goal,
    float goal_velocity);
springtail_status springtail_float_oscillator_step_moving_2d(
    const springtail_float_oscillator *oscillator, springtail_float_particle_2d *particle,
    springtail_float_vec2 goal, springtail_float_vec2 goal_velocity);
springtail_status springtail_float_oscillator_step_moving_4d(
    const springtail_float_oscillator *oscillator, springtail_float_particle_4d *particle,
    springtail_float_vec4 goal, springtail_float_vec4 goal_velocity);

/* Starts it with no offset. */
springtail_status springtail_fixed_inertializer_init(springtail_fixed_inertializer *inertializer);
springtail_status springtail_fixed_inertializer_init_2d(
    springtail_fixed_inertializer_2d *inertializer);
springtail_status springtail_fixed_inertializer_init_4d(
    springtail_fixed_inertializer_4d *inertializer);
springtail_status springtail_float_inertializer_init(springtail_float_inertializer *inertializer);
springtail_status springtail_float_inertializer_init_2d(
    springtail_float_inertializer_2d *inertializer);
springtail_status springtail_float_inertializer_init_4d(
    springtail_float_inertializer_4d *inertializer);

/* Notes that the input jumps from `before` to `after`. */
springtail_status springtail_fixed_inertializer_transition(
    springtail_fixed_inertializer *inertializer, const springtail_fixed_particle *before,
    const springtail_fixed_particle *after);
springtail_status springtail_fixed_inertializer_transition_2d(
    springtail_fixed_inertializer_2d *inertializer, const springtail_fixed_particle_2d *before,
    const springtail_fixed_particle_2d *after);
springtail_status springtail_fixed_inertializer_transition_4d(
    springtail_fixed_inertializer_4d *inertializer, const springtail_fixed_particle_4d *before,
    const springtail_fixed_particle_4d *after);
springtail_status springtail_float_inertializer_transition(
    springtail_float_inertializer *inertializer, const springtail_float_particle *before,
    const springtail_float_particle *after);
springtail_status springtail_float_inertializer_transition_2d(
    springtail_float_inertializer_2d *inertializer, const springtail_float_particle_2d *before,
    const springtail_float_particle_2d *after);
springtail_status springtail_float_inertializer_transition_4d(
    springtail_float_inertializer_4d *inertializer, const springtail_float_particle_4d *before,
    const springtail_float_particle_4d *after);

/* Fades the offset by one step of `spring`. */
springtail_status springtail_fixed_inertializer_step(
    springtail_fixed_inertializer *inertializer, const springtail_fixed_spring *spring);
springtail_status springtail_fixed_inertializer_step_2d(
    springtail_fixed_inertializer_2d *inertializer, const springtail_fixed_spring *spring);
springtail_status springtail_fixed_inertializer_step_4d(
    springtail_fixed_inertializer_4d *inertializer, const springtail_fixed_spring *spring);
springtail_status springtail_float_inertializer_step(
    springtail_float_inertializer *inertializer, const springtail_float_spring *spring);
springtail_status springtail_float_inertializer_step_2d(
    springtail_float_inertializer_2d *inertializer, const springtail_float_spring *spring);
springtail_status springtail_float_inertializer_step_4d(
    springtail_float_inertializer_4d *inertializer, const springtail_float_spring *spring);

/* What to show: `input` plus the offset. */
springtail_status springtail_fixed_inertializer_apply(
    const springtail_fixed_inertializer *inertializer, const springtail_fixed_particle *input,
    springtail_fixed_particle *shown);
springtail_status springtail_fixed_inertializer_apply_2d(
    const springtail_fixed_inertializer_2d *inertializer, const springtail_fixed_particle_2d *input,
    springtail_fixed_particle_2d *shown);
springtail_status springtail_fixed_inertializer_apply_4d(
    const springtail_fixed_inertializer_4d *inertializer, const springtail_fixed_particle_4d *input,
    springtail_fixed_particle_4d *shown);
springtail_status springtail_float_inertializer_apply(
    const springtail_float_inertializer *inertializer, const springtail_float_particle *input,
    springtail_float_particle *shown);
springtail_status springtail_float_inertializer_apply_2d(
    const springtail_float_inertializer_2d *inertializer, const springtail_float_particle_2d *input,
    springtail_float_particle_2d *shown);
springtail_status springtail_float_inertializer_apply_4d(
    const springtail_float_inertializer_4d *inertializer, const springtail_float_particle_4d *input,
    springtail_float_particle_4d *shown);

/* The damping, per second, of a spring with this half-life. */
springtail_status springtail_half_life_to_damping(
    springtail_time half_life, springtail_decimal *damping);

/* The half-life of a spring with this damping, per second. */
springtail_status springtail_damping_to_half_life(
    springtail_decimal damping, springtail_time *half_life);

/* How long a spring trails a steadily moving goal. */
springtail_status springtail_half_life_to_lag(springtail_time half_life, springtail_time *lag);

/* The half-life of a spring that trails by `lag`. */
springtail_status springtail_lag_to_half_life(springtail_time lag, springtail_time *half_life);

/* ==== The lean spring ========================================================================= */

/* The path of a spring for a third of the instructions, with no velocity to read or set. */
typedef struct springtail_fixed_lean_spring { uint64_t opaque[4]; } springtail_fixed_lean_spring;
typedef struct springtail_float_lean_spring { uint64_t opaque[4]; } springtail_float_lean_spring;

/* The state that a lean spring moves. */
typedef struct springtail_fixed_lean_particle { uint64_t opaque[3]; }
    springtail_fixed_lean_particle;
typedef struct springtail_fixed_lean_particle_2d { uint64_t opaque[5]; }
    springtail_fixed_lean_particle_2d;
typedef struct springtail_fixed_lean_particle_4d { uint64_t opaque[9]; }
    springtail_fixed_lean_particle_4d;
typedef struct springtail_float_lean_particle { uint64_t opaque[3]; }
    springtail_float_lean_particle;
typedef struct springtail_float_lean_particle_2d { uint64_t opaque[5]; }
    springtail_float_lean_particle_2d;
typedef struct springtail_float_lean_particle_4d { uint64_t opaque[9]; }
    springtail_float_lean_particle_4d;
springtail_status springtail_fixed_lean_particle_hash(
    const springtail_fixed_lean_particle *state, uint32_t *hash);
springtail_status springtail_fixed_lean_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_lean_particle *state);
springtail_status springtail_fixed_lean_particle_hash_2d(
    const springtail_fixed_lean_particle_2d *state, uint32_t *hash);
springtail_status springtail_fixed_lean_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_lean_particle_2d *state);
springtail_status springtail_fixed_lean_particle_hash_4d(
    const springtail_fixed_lean_particle_4d *state, uint32_t *hash);
springtail_status springtail_fixed_lean_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_lean_particle_4d *state);
springtail_status springtail_float_lean_particle_hash(
    const springtail_float_lean_particle *state, uint32_t *hash);
springtail_status springtail_float_lean_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_lean_particle *state);
springtail_status springtail_float_lean_particle_hash_2d(
    const springtail_float_lean_particle_2d *state, uint32_t *hash);
springtail_status springtail_float_lean_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_lean_particle_2d *state);
springtail_status springtail_float_lean_particle_hash_4d(
    const springtail_float_lean_particle_4d *state, uint32_t *hash);
springtail_status springtail_float_lean_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_float_lean_particle_4d *state);

/* Prepares steps of `dt`, which must be above zero. */
springtail_status springtail_fixed_lean_spring_init(
    springtail_fixed_lean_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_lean_spring_init(
    springtail_float_lean_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);

/* Moves a lean particle one step toward `goal`. */
springtail_status springtail_fixed_lean_spring_step(
    const springtail_fixed_lean_spring *spring, springtail_fixed_lean_particle *particle,
    springtail_fixed goal);
springtail_status springtail_fixed_lean_spring_step_2d(
    const springtail_fixed_lean_spring *spring, springtail_fixed_lean_particle_2d *particle,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_lean_spring_step_4d(
    const springtail_fixed_lean_spring *spring, springtail_fixed_lean_particle_4d *particle,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_lean_spring_step(
    const springtail_float_lean_spring *spring, springtail_float_lean_particle *particle,
    float goal);
springtail_status springtail_float_lean_spring_step_2d(
    const springtail_float_lean_spring *spring, springtail_float_lean_particle_2d *particle,
    springtail_float_vec2 goal);
springtail_status springtail_float_lean_spring_step_4d(
    const springtail_float_lean_spring *spring, springtail_float_lean_particle_4d *particle,
    springtail_float_vec4 goal);

/* Starts it at rest at `position`. */
springtail_status springtail_fixed_lean_particle_init(
    springtail_fixed_lean_particle *particle, springtail_fixed position);
springtail_status springtail_fixed_lean_particle_init_2d(
    springtail_fixed_lean_particle_2d *particle, springtail_fixed_vec2 position);
springtail_status springtail_fixed_lean_particle_init_4d(
    springtail_fixed_lean_particle_4d *particle, springtail_fixed_vec4 position);
springtail_status springtail_float_lean_particle_init(
    springtail_float_lean_particle *particle, float position);
springtail_status springtail_float_lean_particle_init_2d(
    springtail_float_lean_particle_2d *particle, springtail_float_vec2 position);
springtail_status springtail_float_lean_particle_init_4d(
    springtail_float_lean_particle_4d *particle, springtail_float_vec4 position);

/* Reads it. */
springtail_status springtail_fixed_lean_particle_get(
    const springtail_fixed_lean_particle *particle, springtail_fixed *position);
springtail_status springtail_fixed_lean_particle_get_2d(
    const springtail_fixed_lean_particle_2d *particle, springtail_fixed_vec2 *position);
springtail_status springtail_fixed_lean_particle_get_4d(
    const springtail_fixed_lean_particle_4d *particle, springtail_fixed_vec4 *position);
springtail_status springtail_float_lean_particle_get(
    const springtail_float_lean_particle *particle, float *position);
springtail_status springtail_float_lean_particle_get_2d(
    const springtail_float_lean_particle_2d *particle, springtail_float_vec2 *position);
springtail_status springtail_float_lean_particle_get_4d(
    const springtail_float_lean_particle_4d *particle, springtail_float_vec4 *position);

/* ==== Springs with a deadline ================================================================= */

/* Comes to exact rest on its goal after a set time. */
typedef struct springtail_fixed_timed_spring { uint64_t opaque[8]; } springtail_fixed_timed_spring;
typedef struct springtail_float_timed_spring { uint64_t opaque[8]; } springtail_float_timed_spring;

/* The state that a timed spring moves. */
typedef struct springtail_fixed_timed_particle { uint64_t opaque[11]; }
    springtail_fixed_timed_particle;
typedef struct springtail_fixed_timed_particle_2d { uint64_t opaque[18]; }
    springtail_fixed_timed_particle_2d;
typedef struct springtail_fixed_timed_particle_4d { uint64_t opaque[32]; }
    springtail_fixed_timed_particle_4d;
typedef struct springtail_float_timed_particle { uint64_t opaque[11]; }
    springtail_float_timed_particle;
typedef struct springtail_float_timed_particle_2d { uint64_t opaque[18]; }
    springtail_float_timed_particle_2d;
typedef struct springtail_float_timed_particle_4d { uint64_t opaque[32]; }
    springtail_float_timed_particle_4d;
springtail_status springtail_fixed_timed_particle_hash(
    const springtail_fixed_timed_particle *state, uint32_t *hash);
springtail_status springtail_fixed_timed_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_timed_particle *state);
springtail_status springtail_fixed_timed_particle_hash_2d(
    const springtail_fixed_timed_particle_2d *state, uint32_t *hash);
springtail_status springtail_fixed_timed_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_timed_particle_2d *state);
springtail_status springtail_fixed_timed_particle_hash_4d(
    const springtail_fixed_timed_particle_4d *state, uint32_t *hash);
springtail_status springtail_fixed_timed_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_timed_particle_4d *state);
springtail_status springtail_float_timed_particle_hash(
    const springtail_float_timed_particle *state, uint32_t *hash);
springtail_status springtail_float_timed_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_timed_particle *state);
springtail_status springtail_float_timed_particle_hash_2d(
    const springtail_float_timed_particle_2d *state, uint32_t *hash);
springtail_status springtail_float_timed_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_timed_particle_2d *state);
springtail_status springtail_float_timed_particle_hash_4d(
    const springtail_float_timed_particle_4d *state, uint32_t *hash);
springtail_status springtail_float_timed_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_float_timed_particle_4d *state);

/* Hides a jump in an input by fading, in a set time, from where the old motion would have gone. */
typedef struct springtail_fixed_dead_blend { uint64_t opaque[8]; } springtail_fixed_dead_blend;
typedef struct springtail_fixed_dead_blend_2d { uint64_t opaque[11]; }
    springtail_fixed_dead_blend_2d;
typedef struct springtail_fixed_dead_blend_4d { uint64_t opaque[17]; }
    springtail_fixed_dead_blend_4d;
typedef struct springtail_float_dead_blend { uint64_t opaque[8]; } springtail_float_dead_blend;
typedef struct springtail_float_dead_blend_2d { uint64_t opaque[11]; }
    springtail_float_dead_blend_2d;
typedef struct springtail_float_dead_blend_4d { uint64_t opaque[17]; }
    springtail_float_dead_blend_4d;
springtail_status springtail_fixed_dead_blend_hash(
    const springtail_fixed_dead_blend *state, uint32_t *hash);
springtail_status springtail_fixed_dead_blend_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_dead_blend *state);
springtail_status springtail_fixed_dead_blend_hash_2d(
    const springtail_fixed_dead_blend_2d *state, uint32_t *hash);
springtail_status springtail_fixed_dead_blend_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_dead_blend_2d *state);
springtail_status springtail_fixed_dead_blend_hash_4d(
    const springtail_fixed_dead_blend_4d *state, uint32_t *hash);
springtail_status springtail_fixed_dead_blend_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_dead_blend_4d *state);
springtail_status springtail_float_dead_blend_hash(
    const springtail_float_dead_blend *state, uint32_t *hash);
springtail_status springtail_float_dead_blend_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_dead_blend *state);
springtail_status springtail_float_dead_blend_hash_2d(
    const springtail_float_dead_blend_2d *state, uint32_t *hash);
springtail_status springtail_float_dead_blend_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_dead_blend_2d *state);
springtail_status springtail_float_dead_blend_hash_4d(
    const springtail_float_dead_blend_4d *state, uint32_t *hash);
springtail_status springtail_float_dead_blend_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_float_dead_blend_4d *state);

/* Prepares steps of `dt`, for moves that take `duration`. */
springtail_status springtail_fixed_timed_spring_init(
    springtail_fixed_timed_spring *spring, springtail_time duration, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_timed_spring_init(
    springtail_float_timed_spring *spring, springtail_time duration, springtail_time dt,
    springtail_error *error);

/* Moves a timed particle one step toward `goal`. A new goal restarts the move. */
springtail_status springtail_fixed_timed_spring_step(
    const springtail_fixed_timed_spring *spring, springtail_fixed_timed_particle *particle,
    springtail_fixed goal);
springtail_status springtail_fixed_timed_spring_step_2d(
    const springtail_fixed_timed_spring *spring, springtail_fixed_timed_particle_2d *particle,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_timed_spring_step_4d(
    const springtail_fixed_timed_spring *spring, springtail_fixed_timed_particle_4d *particle,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_timed_spring_step(
    const springtail_float_timed_spring *spring, springtail_float_timed_particle *particle,
    float goal);
springtail_status springtail_float_timed_spring_step_2d(
    const springtail_float_timed_spring *spring, springtail_float_timed_particle_2d *particle,
    springtail_float_vec2 goal);
springtail_status springtail_float_timed_spring_step_4d(
    const springtail_float_timed_spring *spring, springtail_float_timed_particle_4d *particle,
    springtail_float_vec4 goal);

/* Starts it at `position`, moving at `velocity` units a second. */
springtail_status springtail_fixed_timed_particle_init(
    springtail_fixed_timed_particle *particle, springtail_fixed position,
    springtail_fixed velocity);
springtail_status springtail_fixed_timed_particle_init_2d(
    springtail_fixed_timed_particle_2d *particle, springtail_fixed_vec2 position,
    springtail_fixed_vec2 velocity);
springtail_status springtail_fixed_timed_particle_init_4d(
    springtail_fixed_timed_particle_4d *particle, springtail_fixed_vec4 position,
    springtail_fixed_vec4 velocity);
springtail_status springtail_float_timed_particle_init(
    springtail_float_timed_particle *particle, float position, float velocity);
springtail_status springtail_float_timed_particle_init_2d(
    springtail_float_timed_particle_2d *particle, springtail_float_vec2 position,
    springtail_float_vec2 velocity);
springtail_status springtail_float_timed_particle_init_4d(
    springtail_float_timed_particle_4d *particle, springtail_float_vec4 position,
    springtail_float_vec4 velocity);

/* Reads it. Either result may be null. */
springtail_status springtail_fixed_timed_particle_get(
    const springtail_fixed_timed_particle *particle, springtail_fixed *position,
    springtail_fixed *velocity);
springtail_status springtail_fixed_timed_particle_get_2d(
    const springtail_fixed_timed_particle_2d *particle, springtail_fixed_vec2 *position,
    springtail_fixed_vec2 *velocity);
springtail_status springtail_fixed_timed_particle_get_4d(
    const springtail_fixed_timed_particle_4d *particle, springtail_fixed_vec4 *position,
    springtail_fixed_vec4 *velocity);
springtail_status springtail_float_timed_particle_get(
    const springtail_float_timed_particle *particle, float *position, float *velocity);
springtail_status springtail_float_timed_particle_get_2d(
    const springtail_float_timed_particle_2d *particle, springtail_float_vec2 *position,
    springtail_float_vec2 *velocity);
springtail_status springtail_float_timed_particle_get_4d(
    const springtail_float_timed_particle_4d *particle, springtail_float_vec4 *position,
    springtail_float_vec4 *velocity);

/* Starts it showing its input as it is. */
springtail_status springtail_fixed_dead_blend_init(springtail_fixed_dead_blend *blend);
springtail_status springtail_fixed_dead_blend_init_2d(springtail_fixed_dead_blend_2d *blend);
springtail_status springtail_fixed_dead_blend_init_4d(springtail_fixed_dead_blend_4d *blend);
springtail_status springtail_float_dead_blend_init(springtail_float_dead_blend *blend);
springtail_status springtail_float_dead_blend_init_2d(springtail_float_dead_blend_2d *blend);
springtail_status springtail_float_dead_blend_init_4d(springtail_float_dead_blend_4d *blend);

/* Notes that the input jumps away from `before`. */
springtail_status springtail_fixed_dead_blend_transition(
    springtail_fixed_dead_blend *blend, const springtail_fixed_particle *before);
springtail_status springtail_fixed_dead_blend_transition_2d(
    springtail_fixed_dead_blend_2d *blend, const springtail_fixed_particle_2d *before);
springtail_status springtail_fixed_dead_blend_transition_4d(
    springtail_fixed_dead_blend_4d *blend, const springtail_fixed_particle_4d *before);
springtail_status springtail_float_dead_blend_transition(
    springtail_float_dead_blend *blend, const springtail_float_particle *before);
springtail_status springtail_float_dead_blend_transition_2d(
    springtail_float_dead_blend_2d *blend, const springtail_float_particle_2d *before);
springtail_status springtail_float_dead_blend_transition_4d(
    springtail_float_dead_blend_4d *blend, const springtail_float_particle_4d *before);

/* Takes the blend one step of `spring` further. */
springtail_status springtail_fixed_dead_blend_step(
    springtail_fixed_dead_blend *blend, const springtail_fixed_timed_spring *spring);
springtail_status springtail_fixed_dead_blend_step_2d(
    springtail_fixed_dead_blend_2d *blend, const springtail_fixed_timed_spring *spring);
springtail_status springtail_fixed_dead_blend_step_4d(
    springtail_fixed_dead_blend_4d *blend, const springtail_fixed_timed_spring *spring);
springtail_status springtail_float_dead_blend_step(
    springtail_float_dead_blend *blend, const springtail_float_timed_spring *spring);
springtail_status springtail_float_dead_blend_step_2d(
    springtail_float_dead_blend_2d *blend, const springtail_float_timed_spring *spring);
springtail_status springtail_float_dead_blend_step_4d(
    springtail_float_dead_blend_4d *blend, const springtail_float_timed_spring *spring);

/* What to show for `input`. */
springtail_status springtail_fixed_dead_blend_apply(
    const springtail_fixed_dead_blend *blend, const springtail_fixed_particle *input,
    springtail_fixed_particle *shown);
springtail_status springtail_fixed_dead_blend_apply_2d(
    const springtail_fixed_dead_blend_2d *blend, const springtail_fixed_particle_2d *input,
    springtail_fixed_particle_2d *shown);
springtail_status springtail_fixed_dead_blend_apply_4d(
    const springtail_fixed_dead_blend_4d *blend, const springtail_fixed_particle_4d *input,
    springtail_fixed_particle_4d *shown);
springtail_status springtail_float_dead_blend_apply(
    const springtail_float_dead_blend *blend, const springtail_float_particle *input,
    springtail_float_particle *shown);
springtail_status springtail_float_dead_blend_apply_2d(
    const springtail_float_dead_blend_2d *blend, const springtail_float_particle_2d *input,
    springtail_float_particle_2d *shown);
springtail_status springtail_float_dead_blend_apply_4d(
    const springtail_float_dead_blend_4d *blend, const springtail_float_particle_4d *input,
    springtail_float_particle_4d *shown);

/* ==== The spring with a top speed ============================================================= */

/* Eases up to a set speed, holds it, and eases to rest on its goal. */
typedef struct springtail_fixed_cruise_spring { uint64_t opaque[20]; }
    springtail_fixed_cruise_spring;
typedef struct springtail_float_cruise_spring { uint64_t opaque[20]; }
    springtail_float_cruise_spring;

/* The state that a cruise spring moves. */
typedef struct springtail_fixed_cruise_particle { uint64_t opaque[5]; }
    springtail_fixed_cruise_particle;
typedef struct springtail_fixed_cruise_particle_2d { uint64_t opaque[9]; }
    springtail_fixed_cruise_particle_2d;
typedef struct springtail_fixed_cruise_particle_4d { uint64_t opaque[17]; }
    springtail_fixed_cruise_particle_4d;
typedef struct springtail_float_cruise_particle { uint64_t opaque[5]; }
    springtail_float_cruise_particle;
typedef struct springtail_float_cruise_particle_2d { uint64_t opaque[9]; }
    springtail_float_cruise_particle_2d;
typedef struct springtail_float_cruise_particle_4d { uint64_t opaque[17]; }
    springtail_float_cruise_particle_4d;
springtail_status springtail_fixed_cruise_particle_hash(
    const springtail_fixed_cruise_particle *state, uint32_t *hash);
springtail_status springtail_fixed_cruise_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_cruise_particle *state);
springtail_status springtail_fixed_cruise_particle_hash_2d(
    const springtail_fixed_cruise_particle_2d *state, uint32_t *hash);
springtail_status springtail_fixed_cruise_particle_visit_2d(
    springtail_visitor *visitor, const char *name,
    const springtail_fixed_cruise_particle_2d *state);
springtail_status springtail_fixed_cruise_particle_hash_4d(
    const springtail_fixed_cruise_particle_4d *state, uint32_t *hash);
springtail_status springtail_fixed_cruise_particle_visit_4d(
    springtail_visitor *visitor, const char *name,
    const springtail_fixed_cruise_particle_4d *state);
springtail_status springtail_float_cruise_particle_hash(
    const springtail_float_cruise_particle *state, uint32_t *hash);
springtail_status springtail_float_cruise_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_cruise_particle *state);
springtail_status springtail_float_cruise_particle_hash_2d(
    const springtail_float_cruise_particle_2d *state, uint32_t *hash);
springtail_status springtail_float_cruise_particle_visit_2d(
    springtail_visitor *visitor, const char *name,
    const springtail_float_cruise_particle_2d *state);
springtail_status springtail_float_cruise_particle_hash_4d(
    const springtail_float_cruise_particle_4d *state, uint32_t *hash);
springtail_status springtail_float_cruise_particle_visit_4d(
    springtail_visitor *visitor, const char *name,
    const springtail_float_cruise_particle_4d *state);

/* Prepares steps of `dt`, with a top `speed` in units a second. */
springtail_status springtail_fixed_cruise_spring_init(
    springtail_fixed_cruise_spring *spring, springtail_time half_life, springtail_decimal speed,
    springtail_time dt, springtail_error *error);
springtail_status springtail_float_cruise_spring_init(
    springtail_float_cruise_spring *spring, springtail_time half_life, springtail_decimal speed,
    springtail_time dt, springtail_error *error);

/* Moves a cruise particle one step toward `goal`. */
springtail_status springtail_fixed_cruise_spring_step(
    const springtail_fixed_cruise_spring *spring, springtail_fixed_cruise_particle *particle,
    springtail_fixed goal);
springtail_status springtail_fixed_cruise_spring_step_2d(
    const springtail_fixed_cruise_spring *spring, springtail_fixed_cruise_particle_2d *particle,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_cruise_spring_step_4d(
    const springtail_fixed_cruise_spring *spring, springtail_fixed_cruise_particle_4d *particle,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_cruise_spring_step(
    const springtail_float_cruise_spring *spring, springtail_float_cruise_particle *particle,
    float goal);
springtail_status springtail_float_cruise_spring_step_2d(
    const springtail_float_cruise_spring *spring, springtail_float_cruise_particle_2d *particle,
    springtail_float_vec2 goal);
springtail_status springtail_float_cruise_spring_step_4d(
    const springtail_float_cruise_spring *spring, springtail_float_cruise_particle_4d *particle,
    springtail_float_vec4 goal);

/* Starts it at rest at `position`. */
springtail_status springtail_fixed_cruise_particle_init(
    springtail_fixed_cruise_particle *particle, springtail_fixed position);
springtail_status springtail_fixed_cruise_particle_init_2d(
    springtail_fixed_cruise_particle_2d *particle, springtail_fixed_vec2 position);
springtail_status springtail_fixed_cruise_particle_init_4d(
    springtail_fixed_cruise_particle_4d *particle, springtail_fixed_vec4 position);
springtail_status springtail_float_cruise_particle_init(
    springtail_float_cruise_particle *particle, float position);
springtail_status springtail_float_cruise_particle_init_2d(
    springtail_float_cruise_particle_2d *particle, springtail_float_vec2 position);
springtail_status springtail_float_cruise_particle_init_4d(
    springtail_float_cruise_particle_4d *particle, springtail_float_vec4 position);

/* Reads it. Either result may be null. */
springtail_status springtail_fixed_cruise_particle_get(
    const springtail_fixed_cruise_particle *particle, springtail_fixed *position,
    springtail_fixed *velocity);
springtail_status springtail_fixed_cruise_particle_get_2d(
    const springtail_fixed_cruise_particle_2d *particle, springtail_fixed_vec2 *position,
    springtail_fixed_vec2 *velocity);
springtail_status springtail_fixed_cruise_particle_get_4d(
    const springtail_fixed_cruise_particle_4d *particle, springtail_fixed_vec4 *position,
    springtail_fixed_vec4 *velocity);
springtail_status springtail_float_cruise_particle_get(
    const springtail_float_cruise_particle *particle, float *position, float *velocity);
springtail_status springtail_float_cruise_particle_get_2d(
    const springtail_float_cruise_particle_2d *particle, springtail_float_vec2 *position,
    springtail_float_vec2 *velocity);
springtail_status springtail_float_cruise_particle_get_4d(
    const springtail_float_cruise_particle_4d *particle, springtail_float_vec4 *position,
    springtail_float_vec4 *velocity);

/* ==== The spring for ratios =================================================================== */

/* A spring on the logarithm of a positive value, so that zooming in and out mirror each other. */
typedef struct springtail_fixed_scale_spring { uint64_t opaque[16]; } springtail_fixed_scale_spring;
typedef struct springtail_float_scale_spring { uint64_t opaque[16]; } springtail_float_scale_spring;

/* The state that a scale spring moves. */
typedef struct springtail_fixed_scale_particle { uint64_t opaque[5]; }
    springtail_fixed_scale_particle;
typedef struct springtail_fixed_scale_particle_2d { uint64_t opaque[9]; }
    springtail_fixed_scale_particle_2d;
typedef struct springtail_fixed_scale_particle_4d { uint64_t opaque[17]; }
    springtail_fixed_scale_particle_4d;
typedef struct springtail_float_scale_particle { uint64_t opaque[5]; }
    springtail_float_scale_particle;
typedef struct springtail_float_scale_particle_2d { uint64_t opaque[9]; }
    springtail_float_scale_particle_2d;
typedef struct springtail_float_scale_particle_4d { uint64_t opaque[17]; }
    springtail_float_scale_particle_4d;
springtail_status springtail_fixed_scale_particle_hash(
    const springtail_fixed_scale_particle *state, uint32_t *hash);
springtail_status springtail_fixed_scale_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_scale_particle *state);
springtail_status springtail_fixed_scale_particle_hash_2d(
    const springtail_fixed_scale_particle_2d *state, uint32_t *hash);
springtail_status springtail_fixed_scale_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_scale_particle_2d *state);
springtail_status springtail_fixed_scale_particle_hash_4d(
    const springtail_fixed_scale_particle_4d *state, uint32_t *hash);
springtail_status springtail_fixed_scale_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_fixed_scale_particle_4d *state);
springtail_status springtail_float_scale_particle_hash(
    const springtail_float_scale_particle *state, uint32_t *hash);
springtail_status springtail_float_scale_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_scale_particle *state);
springtail_status springtail_float_scale_particle_hash_2d(
    const springtail_float_scale_particle_2d *state, uint32_t *hash);
springtail_status springtail_float_scale_particle_visit_2d(
    springtail_visitor *visitor, const char *name, const springtail_float_scale_particle_2d *state);
springtail_status springtail_float_scale_particle_hash_4d(
    const springtail_float_scale_particle_4d *state, uint32_t *hash);
springtail_status springtail_float_scale_particle_visit_4d(
    springtail_visitor *visitor, const char *name, const springtail_float_scale_particle_4d *state);

/* Prepares steps of `dt`. */
springtail_status springtail_fixed_scale_spring_init(
    springtail_fixed_scale_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_scale_spring_init(
    springtail_float_scale_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);

/* Moves a scale particle one step toward `goal`. Zero or less stands for
 * the least positive value. */
springtail_status springtail_fixed_scale_spring_step(
    const springtail_fixed_scale_spring *spring, springtail_fixed_scale_particle *particle,
    springtail_fixed goal);
springtail_status springtail_fixed_scale_spring_step_2d(
    const springtail_fixed_scale_spring *spring, springtail_fixed_scale_particle_2d *particle,
    springtail_fixed_vec2 goal);
springtail_status springtail_fixed_scale_spring_step_4d(
    const springtail_fixed_scale_spring *spring, springtail_fixed_scale_particle_4d *particle,
    springtail_fixed_vec4 goal);
springtail_status springtail_float_scale_spring_step(
    const springtail_float_scale_spring *spring, springtail_float_scale_particle *particle,
    float goal);
springtail_status springtail_float_scale_spring_step_2d(
    const springtail_float_scale_spring *spring, springtail_float_scale_particle_2d *particle,
    springtail_float_vec2 goal);
springtail_status springtail_float_scale_spring_step_4d(
    const springtail_float_scale_spring *spring, springtail_float_scale_particle_4d *particle,
    springtail_float_vec4 goal);

/* Starts it at rest at `position`, every part of which must be above zero. */
springtail_status springtail_fixed_scale_particle_init(
    springtail_fixed_scale_particle *particle, springtail_fixed position);
springtail_status springtail_fixed_scale_particle_init_2d(
    springtail_fixed_scale_particle_2d *particle, springtail_fixed_vec2 position);
springtail_status springtail_fixed_scale_particle_init_4d(
    springtail_fixed_scale_particle_4d *particle, springtail_fixed_vec4 position);
springtail_status springtail_float_scale_particle_init(
    springtail_float_scale_particle *particle, float position);
springtail_status springtail_float_scale_particle_init_2d(
    springtail_float_scale_particle_2d *particle, springtail_float_vec2 position);
springtail_status springtail_float_scale_particle_init_4d(
    springtail_float_scale_particle_4d *particle, springtail_float_vec4 position);

/* Reads it. Either result may be null. */
springtail_status springtail_fixed_scale_particle_get(
    const springtail_fixed_scale_particle *particle, springtail_fixed *position,
    springtail_fixed *velocity);
springtail_status springtail_fixed_scale_particle_get_2d(
    const springtail_fixed_scale_particle_2d *particle, springtail_fixed_vec2 *position,
    springtail_fixed_vec2 *velocity);
springtail_status springtail_fixed_scale_particle_get_4d(
    const springtail_fixed_scale_particle_4d *particle, springtail_fixed_vec4 *position,
    springtail_fixed_vec4 *velocity);
springtail_status springtail_float_scale_particle_get(
    const springtail_float_scale_particle *particle, float *position, float *velocity);
springtail_status springtail_float_scale_particle_get_2d(
    const springtail_float_scale_particle_2d *particle, springtail_float_vec2 *position,
    springtail_float_vec2 *velocity);
springtail_status springtail_float_scale_particle_get_4d(
    const springtail_float_scale_particle_4d *particle, springtail_float_vec4 *position,
    springtail_float_vec4 *velocity);

/* ==== The spring for a velocity =============================================================== */

/* Eases a velocity toward the one that is wanted, and moves a position by its exact integral. */
typedef struct springtail_fixed_velocity_spring { uint64_t opaque[22]; }
    springtail_fixed_velocity_spring;
typedef struct springtail_float_velocity_spring { uint64_t opaque[22]; }
    springtail_float_velocity_spring;

/* The state that a velocity spring moves: a position, a velocity and an acceleration. */
typedef struct springtail_fixed_velocity_particle { uint64_t opaque[5]; }
    springtail_fixed_velocity_particle;
typedef struct springtail_fixed_velocity_particle_2d { uint64_t opaque[9]; }
    springtail_fixed_velocity_particle_2d;
typedef struct springtail_fixed_velocity_particle_4d { uint64_t opaque[17]; }
    springtail_fixed_velocity_particle_4d;
typedef struct springtail_float_velocity_particle { uint64_t opaque[5]; }
    springtail_float_velocity_particle;
typedef struct springtail_float_velocity_particle_2d { uint64_t opaque[9]; }
    springtail_float_velocity_particle_2d;
typedef struct springtail_float_velocity_particle_4d { uint64_t opaque[17]; }
    springtail_float_velocity_particle_4d;
springtail_status springtail_fixed_velocity_particle_hash(
    const springtail_fixed_velocity_particle *state, uint32_t *hash);
springtail_status springtail_fixed_velocity_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_velocity_particle *state);
springtail_status springtail_fixed_velocity_particle_hash_2d(
    const springtail_fixed_velocity_particle_2d *state, uint32_t *hash);
springtail_status springtail_fixed_velocity_particle_visit_2d(
    springtail_visitor *visitor, const char *name,
    const springtail_fixed_velocity_particle_2d *state);
springtail_status springtail_fixed_velocity_particle_hash_4d(
    const springtail_fixed_velocity_particle_4d *state, uint32_t *hash);
springtail_status springtail_fixed_velocity_particle_visit_4d(
    springtail_visitor *visitor, const char *name,
    const springtail_fixed_velocity_particle_4d *state);
springtail_status springtail_float_velocity_particle_hash(
    const springtail_float_velocity_particle *state, uint32_t *hash);
springtail_status springtail_float_velocity_particle_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_velocity_particle *state);
springtail_status springtail_float_velocity_particle_hash_2d(
    const springtail_float_velocity_particle_2d *state, uint32_t *hash);
springtail_status springtail_float_velocity_particle_visit_2d(
    springtail_visitor *visitor, const char *name,
    const springtail_float_velocity_particle_2d *state);
springtail_status springtail_float_velocity_particle_hash_4d(
    const springtail_float_velocity_particle_4d *state, uint32_t *hash);
springtail_status springtail_float_velocity_particle_visit_4d(
    springtail_visitor *visitor, const char *name,
    const springtail_float_velocity_particle_4d *state);

/* Prepares steps of `dt`. */
springtail_status springtail_fixed_velocity_spring_init(
    springtail_fixed_velocity_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_velocity_spring_init(
    springtail_float_velocity_spring *spring, springtail_time half_life, springtail_time dt,
    springtail_error *error);

/* Moves a velocity particle one step, toward a velocity of `wanted` units a second. */
springtail_status springtail_fixed_velocity_spring_step(
    const springtail_fixed_velocity_spring *spring, springtail_fixed_velocity_particle *particle,
    springtail_fixed wanted);
springtail_status springtail_fixed_velocity_spring_step_2d(
    const springtail_fixed_velocity_spring *spring, springtail_fixed_velocity_particle_2d *particle,
    springtail_fixed_vec2 wanted);
springtail_status springtail_fixed_velocity_spring_step_4d(
    const springtail_fixed_velocity_spring *spring, springtail_fixed_velocity_particle_4d *particle,
    springtail_fixed_vec4 wanted);
springtail_status springtail_float_velocity_spring_step(
    const springtail_float_velocity_spring *spring, springtail_float_velocity_particle *particle,
    float wanted);
springtail_status springtail_float_velocity_spring_step_2d(
    const springtail_float_velocity_spring *spring, springtail_float_velocity_particle_2d *particle,
    springtail_float_vec2 wanted);
springtail_status springtail_float_velocity_spring_step_4d(
    const springtail_float_velocity_spring *spring, springtail_float_velocity_particle_4d *particle,
    springtail_float_vec4 wanted);

/* What `particle` will be after `time`, if `wanted` stays as it is. */
springtail_status springtail_fixed_velocity_spring_predict(
    const springtail_fixed_velocity_spring *spring,
    const springtail_fixed_velocity_particle *particle, springtail_fixed wanted,
    springtail_time time, springtail_fixed_velocity_particle *later);
springtail_status springtail_fixed_velocity_spring_predict_2d(
    const springtail_fixed_velocity_spring *spring,
    const springtail_fixed_velocity_particle_2d *particle, springtail_fixed_vec2 wanted,
    springtail_time time, springtail_fixed_velocity_particle_2d *later);
springtail_status springtail_fixed_velocity_spring_predict_4d(
    const springtail_fixed_velocity_spring *spring,
    const springtail_fixed_velocity_particle_4d *particle, springtail_fixed_vec4 wanted,
    springtail_time time, springtail_fixed_velocity_particle_4d *later);
springtail_status springtail_float_velocity_spring_predict(
    const springtail_float_velocity_spring *spring,
    const springtail_float_velocity_particle *particle, float wanted, springtail_time time,
    springtail_float_velocity_particle *later);
springtail_status springtail_float_velocity_spring_predict_2d(
    const springtail_float_velocity_spring *spring,
    const springtail_float_velocity_particle_2d *particle, springtail_float_vec2 wanted,
    springtail_time time, springtail_float_velocity_particle_2d *later);
springtail_status springtail_float_velocity_spring_predict_4d(
    const springtail_float_velocity_spring *spring,
    const springtail_float_velocity_particle_4d *particle, springtail_float_vec4 wanted,
    springtail_time time, springtail_float_velocity_particle_4d *later);

/* Starts it at `position`, moving steadily at `velocity` units a second. */
springtail_status springtail_fixed_velocity_particle_init(
    springtail_fixed_velocity_particle *particle, springtail_fixed position,
    springtail_fixed velocity);
springtail_status springtail_fixed_velocity_particle_init_2d(
    springtail_fixed_velocity_particle_2d *particle, springtail_fixed_vec2 position,
    springtail_fixed_vec2 velocity);
springtail_status springtail_fixed_velocity_particle_init_4d(
    springtail_fixed_velocity_particle_4d *particle, springtail_fixed_vec4 position,
    springtail_fixed_vec4 velocity);
springtail_status springtail_float_velocity_particle_init(
    springtail_float_velocity_particle *particle, float position, float velocity);
springtail_status springtail_float_velocity_particle_init_2d(
    springtail_float_velocity_particle_2d *particle, springtail_float_vec2 position,
    springtail_float_vec2 velocity);
springtail_status springtail_float_velocity_particle_init_4d(
    springtail_float_velocity_particle_4d *particle, springtail_float_vec4 position,
    springtail_float_vec4 velocity);

/* Reads it. Any result may be null. */
springtail_status springtail_fixed_velocity_particle_get(
    const springtail_fixed_velocity_particle *particle, springtail_fixed *position,
    springtail_fixed *velocity, springtail_fixed *acceleration);
springtail_status springtail_fixed_velocity_particle_get_2d(
    const springtail_fixed_velocity_particle_2d *particle, springtail_fixed_vec2 *position,
    springtail_fixed_vec2 *velocity, springtail_fixed_vec2 *acceleration);
springtail_status springtail_fixed_velocity_particle_get_4d(
    const springtail_fixed_velocity_particle_4d *particle, springtail_fixed_vec4 *position,
    springtail_fixed_vec4 *velocity, springtail_fixed_vec4 *acceleration);
springtail_status springtail_float_velocity_particle_get(
    const springtail_float_velocity_particle *particle, float *position, float *velocity,
    float *acceleration);
springtail_status springtail_float_velocity_particle_get_2d(
    const springtail_float_velocity_particle_2d *particle, springtail_float_vec2 *position,
    springtail_float_vec2 *velocity, springtail_float_vec2 *acceleration);
springtail_status springtail_float_velocity_particle_get_4d(
    const springtail_float_velocity_particle_4d *particle, springtail_float_vec4 *position,
    springtail_float_vec4 *velocity, springtail_float_vec4 *acceleration);

/* Moves it, keeping its motion. */
springtail_status springtail_fixed_velocity_particle_set_position(
    springtail_fixed_velocity_particle *particle, springtail_fixed position);
springtail_status springtail_fixed_velocity_particle_set_position_2d(
    springtail_fixed_velocity_particle_2d *particle, springtail_fixed_vec2 position);
springtail_status springtail_fixed_velocity_particle_set_position_4d(
    springtail_fixed_velocity_particle_4d *particle, springtail_fixed_vec4 position);
springtail_status springtail_float_velocity_particle_set_position(
    springtail_float_velocity_particle *particle, float position);
springtail_status springtail_float_velocity_particle_set_position_2d(
    springtail_float_velocity_particle_2d *particle, springtail_float_vec2 position);
springtail_status springtail_float_velocity_particle_set_position_4d(
    springtail_float_velocity_particle_4d *particle, springtail_float_vec4 position);

/* Sets its velocity in units a second, keeping its acceleration. */
springtail_status springtail_fixed_velocity_particle_set_velocity(
    springtail_fixed_velocity_particle *particle, springtail_fixed velocity);
springtail_status springtail_fixed_velocity_particle_set_velocity_2d(
    springtail_fixed_velocity_particle_2d *particle, springtail_fixed_vec2 velocity);
springtail_status springtail_fixed_velocity_particle_set_velocity_4d(
    springtail_fixed_velocity_particle_4d *particle, springtail_fixed_vec4 velocity);
springtail_status springtail_float_velocity_particle_set_velocity(
    springtail_float_velocity_particle *particle, float velocity);
springtail_status springtail_float_velocity_particle_set_velocity_2d(
    springtail_float_velocity_particle_2d *particle, springtail_float_vec2 velocity);
springtail_status springtail_float_velocity_particle_set_velocity_4d(
    springtail_float_velocity_particle_4d *particle, springtail_float_vec4 velocity);

/* ==== Settling ================================================================================ */

/* Whether a particle is within `tolerance` of `goal`, and too slow to leave again. One that
 * is only passing through its goal has not settled. */
springtail_status springtail_fixed_spring_is_settled(
    const springtail_fixed_spring *spring, const springtail_fixed_particle *particle,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_spring_is_settled_2d(
    const springtail_fixed_spring *spring, const springtail_fixed_particle_2d *particle,
    springtail_fixed_vec2 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_spring_is_settled_4d(
    const springtail_fixed_spring *spring, const springtail_fixed_particle_4d *particle,
    springtail_fixed_vec4 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_spring_is_settled(
    const springtail_float_spring *spring, const springtail_float_particle *particle, float goal,
    float tolerance, bool *is_settled);
springtail_status springtail_float_spring_is_settled_2d(
    const springtail_float_spring *spring, const springtail_float_particle_2d *particle,
    springtail_float_vec2 goal, float tolerance, bool *is_settled);
springtail_status springtail_float_spring_is_settled_4d(
    const springtail_float_spring *spring, const springtail_float_particle_4d *particle,
    springtail_float_vec4 goal, float tolerance, bool *is_settled);

/* The same, for a damper. */
springtail_status springtail_fixed_damper_is_settled(
    const springtail_fixed_damper *damper, const springtail_fixed_damped *damped,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_damper_is_settled_2d(
    const springtail_fixed_damper *damper, const springtail_fixed_damped_2d *damped,
    springtail_fixed_vec2 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_damper_is_settled_4d(
    const springtail_fixed_damper *damper, const springtail_fixed_damped_4d *damped,
    springtail_fixed_vec4 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_damper_is_settled(
    const springtail_float_damper *damper, const springtail_float_damped *damped, float goal,
    float tolerance, bool *is_settled);
springtail_status springtail_float_damper_is_settled_2d(
    const springtail_float_damper *damper, const springtail_float_damped_2d *damped,
    springtail_float_vec2 goal, float tolerance, bool *is_settled);
springtail_status springtail_float_damper_is_settled_4d(
    const springtail_float_damper *damper, const springtail_float_damped_4d *damped,
    springtail_float_vec4 goal, float tolerance, bool *is_settled);

/* The same, for an oscillator. */
springtail_status springtail_fixed_oscillator_is_settled(
    const springtail_fixed_oscillator *oscillator, const springtail_fixed_particle *particle,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_oscillator_is_settled_2d(
    const springtail_fixed_oscillator *oscillator, const springtail_fixed_particle_2d *particle,
    springtail_fixed_vec2 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_oscillator_is_settled_4d(
    const springtail_fixed_oscillator *oscillator, const springtail_fixed_particle_4d *particle,
    springtail_fixed_vec4 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_oscillator_is_settled(
    const springtail_float_oscillator *oscillator, const springtail_float_particle *particle,
    float goal, float tolerance, bool *is_settled);
springtail_status springtail_float_oscillator_is_settled_2d(
    const springtail_float_oscillator *oscillator, const springtail_float_particle_2d *particle,
    springtail_float_vec2 goal, float tolerance, bool *is_settled);
springtail_status springtail_float_oscillator_is_settled_4d(
    const springtail_float_oscillator *oscillator, const springtail_float_particle_4d *particle,
    springtail_float_vec4 goal, float tolerance, bool *is_settled);

/* The same, for a double spring. */
springtail_status springtail_fixed_double_spring_is_settled(
    const springtail_fixed_double_spring *spring, const springtail_fixed_double_particle *particle,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_double_spring_is_settled_2d(
    const springtail_fixed_double_spring *spring,
    const springtail_fixed_double_particle_2d *particle, springtail_fixed_vec2 goal,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_double_spring_is_settled_4d(
    const springtail_fixed_double_spring *spring,
    const springtail_fixed_double_particle_4d *particle, springtail_fixed_vec4 goal,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_double_spring_is_settled(
    const springtail_float_double_spring *spring, const springtail_float_double_particle *particle,
    float goal, float tolerance, bool *is_settled);
springtail_status springtail_float_double_spring_is_settled_2d(
    const springtail_float_double_spring *spring,
    const springtail_float_double_particle_2d *particle, springtail_float_vec2 goal,
    float tolerance, bool *is_settled);
springtail_status springtail_float_double_spring_is_settled_4d(
    const springtail_float_double_spring *spring,
    const springtail_float_double_particle_4d *particle, springtail_float_vec4 goal,
    float tolerance, bool *is_settled);

/* The same, for a lean spring. */
springtail_status springtail_fixed_lean_spring_is_settled(
    const springtail_fixed_lean_spring *spring, const springtail_fixed_lean_particle *particle,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_lean_spring_is_settled_2d(
    const springtail_fixed_lean_spring *spring, const springtail_fixed_lean_particle_2d *particle,
    springtail_fixed_vec2 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_lean_spring_is_settled_4d(
    const springtail_fixed_lean_spring *spring, const springtail_fixed_lean_particle_4d *particle,
    springtail_fixed_vec4 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_lean_spring_is_settled(
    const springtail_float_lean_spring *spring, const springtail_float_lean_particle *particle,
    float goal, float tolerance, bool *is_settled);
springtail_status springtail_float_lean_spring_is_settled_2d(
    const springtail_float_lean_spring *spring, const springtail_float_lean_particle_2d *particle,
    springtail_float_vec2 goal, float tolerance, bool *is_settled);
springtail_status springtail_float_lean_spring_is_settled_4d(
    const springtail_float_lean_spring *spring, const springtail_float_lean_particle_4d *particle,
    springtail_float_vec4 goal, float tolerance, bool *is_settled);

/* The same, for a timed spring. */
springtail_status springtail_fixed_timed_spring_is_settled(
    const springtail_fixed_timed_spring *spring, const springtail_fixed_timed_particle *particle,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_timed_spring_is_settled_2d(
    const springtail_fixed_timed_spring *spring, const springtail_fixed_timed_particle_2d *particle,
    springtail_fixed_vec2 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_timed_spring_is_settled_4d(
    const springtail_fixed_timed_spring *spring, const springtail_fixed_timed_particle_4d *particle,
    springtail_fixed_vec4 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_timed_spring_is_settled(
    const springtail_float_timed_spring *spring, const springtail_float_timed_particle *particle,
    float goal, float tolerance, bool *is_settled);
springtail_status springtail_float_timed_spring_is_settled_2d(
    const springtail_float_timed_spring *spring, const springtail_float_timed_particle_2d *particle,
    springtail_float_vec2 goal, float tolerance, bool *is_settled);
springtail_status springtail_float_timed_spring_is_settled_4d(
    const springtail_float_timed_spring *spring, const springtail_float_timed_particle_4d *particle,
    springtail_float_vec4 goal, float tolerance, bool *is_settled);

/* The same, for a cruise spring. */
springtail_status springtail_fixed_cruise_spring_is_settled(
    const springtail_fixed_cruise_spring *spring, const springtail_fixed_cruise_particle *particle,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_cruise_spring_is_settled_2d(
    const springtail_fixed_cruise_spring *spring,
    const springtail_fixed_cruise_particle_2d *particle, springtail_fixed_vec2 goal,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_cruise_spring_is_settled_4d(
    const springtail_fixed_cruise_spring *spring,
    const springtail_fixed_cruise_particle_4d *particle, springtail_fixed_vec4 goal,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_cruise_spring_is_settled(
    const springtail_float_cruise_spring *spring, const springtail_float_cruise_particle *particle,
    float goal, float tolerance, bool *is_settled);
springtail_status springtail_float_cruise_spring_is_settled_2d(
    const springtail_float_cruise_spring *spring,
    const springtail_float_cruise_particle_2d *particle, springtail_float_vec2 goal,
    float tolerance, bool *is_settled);
springtail_status springtail_float_cruise_spring_is_settled_4d(
    const springtail_float_cruise_spring *spring,
    const springtail_float_cruise_particle_4d *particle, springtail_float_vec4 goal,
    float tolerance, bool *is_settled);

/* The same, for a scale spring. */
springtail_status springtail_fixed_scale_spring_is_settled(
    const springtail_fixed_scale_spring *spring, const springtail_fixed_scale_particle *particle,
    springtail_fixed goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_scale_spring_is_settled_2d(
    const springtail_fixed_scale_spring *spring, const springtail_fixed_scale_particle_2d *particle,
    springtail_fixed_vec2 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_scale_spring_is_settled_4d(
    const springtail_fixed_scale_spring *spring, const springtail_fixed_scale_particle_4d *particle,
    springtail_fixed_vec4 goal, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_scale_spring_is_settled(
    const springtail_float_scale_spring *spring, const springtail_float_scale_particle *particle,
    float goal, float tolerance, bool *is_settled);
springtail_status springtail_float_scale_spring_is_settled_2d(
    const springtail_float_scale_spring *spring, const springtail_float_scale_particle_2d *particle,
    springtail_float_vec2 goal, float tolerance, bool *is_settled);
springtail_status springtail_float_scale_spring_is_settled_4d(
    const springtail_float_scale_spring *spring, const springtail_float_scale_particle_4d *particle,
    springtail_float_vec4 goal, float tolerance, bool *is_settled);

/* Whether the velocity has settled within `tolerance` of `wanted`, in units a second. */
springtail_status springtail_fixed_velocity_spring_is_settled(
    const springtail_fixed_velocity_spring *spring,
    const springtail_fixed_velocity_particle *particle, springtail_fixed wanted,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_velocity_spring_is_settled_2d(
    const springtail_fixed_velocity_spring *spring,
    const springtail_fixed_velocity_particle_2d *particle, springtail_fixed_vec2 wanted,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_velocity_spring_is_settled_4d(
    const springtail_fixed_velocity_spring *spring,
    const springtail_fixed_velocity_particle_4d *particle, springtail_fixed_vec4 wanted,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_velocity_spring_is_settled(
    const springtail_float_velocity_spring *spring,
    const springtail_float_velocity_particle *particle, float wanted, float tolerance,
    bool *is_settled);
springtail_status springtail_float_velocity_spring_is_settled_2d(
    const springtail_float_velocity_spring *spring,
    const springtail_float_velocity_particle_2d *particle, springtail_float_vec2 wanted,
    float tolerance, bool *is_settled);
springtail_status springtail_float_velocity_spring_is_settled_4d(
    const springtail_float_velocity_spring *spring,
    const springtail_float_velocity_particle_4d *particle, springtail_float_vec4 wanted,
    float tolerance, bool *is_settled);

/* Whether what an inertializer shows has settled within `tolerance` of its input. */
springtail_status springtail_fixed_inertializer_is_settled(
    const springtail_fixed_inertializer *inertializer, const springtail_fixed_spring *spring,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_inertializer_is_settled_2d(
    const springtail_fixed_inertializer_2d *inertializer, const springtail_fixed_spring *spring,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_inertializer_is_settled_4d(
    const springtail_fixed_inertializer_4d *inertializer, const springtail_fixed_spring *spring,
    springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_inertializer_is_settled(
    const springtail_float_inertializer *inertializer, const springtail_float_spring *spring,
    float tolerance, bool *is_settled);
springtail_status springtail_float_inertializer_is_settled_2d(
    const springtail_float_inertializer_2d *inertializer, const springtail_float_spring *spring,
    float tolerance, bool *is_settled);
springtail_status springtail_float_inertializer_is_settled_4d(
    const springtail_float_inertializer_4d *inertializer, const springtail_float_spring *spring,
    float tolerance, bool *is_settled);

/* The same, for a dead blend and an `input` that keeps its velocity. */
springtail_status springtail_fixed_dead_blend_is_settled(
    const springtail_fixed_dead_blend *blend, const springtail_fixed_timed_spring *spring,
    const springtail_fixed_particle *input, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_dead_blend_is_settled_2d(
    const springtail_fixed_dead_blend_2d *blend, const springtail_fixed_timed_spring *spring,
    const springtail_fixed_particle_2d *input, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_fixed_dead_blend_is_settled_4d(
    const springtail_fixed_dead_blend_4d *blend, const springtail_fixed_timed_spring *spring,
    const springtail_fixed_particle_4d *input, springtail_fixed tolerance, bool *is_settled);
springtail_status springtail_float_dead_blend_is_settled(
    const springtail_float_dead_blend *blend, const springtail_float_timed_spring *spring,
    const springtail_float_particle *input, float tolerance, bool *is_settled);
springtail_status springtail_float_dead_blend_is_settled_2d(
    const springtail_float_dead_blend_2d *blend, const springtail_float_timed_spring *spring,
    const springtail_float_particle_2d *input, float tolerance, bool *is_settled);
springtail_status springtail_float_dead_blend_is_settled_4d(
    const springtail_float_dead_blend_4d *blend, const springtail_float_timed_spring *spring,
    const springtail_float_particle_4d *input, float tolerance, bool *is_settled);

/* ==== Steering ================================================================================ */

/* How a character speeds up, slows down and turns. */
typedef struct springtail_handling {
    uint32_t tag;
    /* In units a second squared; 800 by default. */
    springtail_decimal acceleration;
    /* In units a second squared; 1400 by default. */
    springtail_decimal deceleration;
    /* From 0, the default, to 1. More gives wider turns that lose less speed. */
    springtail_decimal directional_acceleration;
    /* How many times a second the gap to the wanted direction halves; 1 by default. */
    springtail_decimal turn_strength;
    /* The smoothing of velocity while speeding up or cruising; 0.1 s by default. */
    springtail_time acceleration_half_life;
    /* The same while slowing down; 0.05 s by default. */
    springtail_time deceleration_half_life;
    /* The share of the smoothing's lag that is made up while speeding up; 1 by default. */
    springtail_decimal acceleration_compensation;
    /* The same while slowing down; 0 by default. */
    springtail_decimal deceleration_compensation;
    /* The smoothing of the facing; 0.15 s by default. */
    springtail_time rotation_half_life;
    /* Whether the facing follows a double spring, which starts gently; true by default. */
    bool double_rotation_spring;
    int64_t reserved[8];
} springtail_handling;

/* A character's motion. */
typedef struct springtail_fixed_character_info {
    springtail_fixed_vec2 position;
    /* In units a second. */
    springtail_fixed_vec2 velocity;
    /* In units a second squared. */
    springtail_fixed_vec2 acceleration;
    /* The velocity before smoothing. */
    springtail_fixed_vec2 immediate_velocity;
    /* In radians from +x toward +y. It can jump by whole turns. */
    springtail_fixed facing;
    /* The angle that it is turning toward. */
    springtail_fixed facing_goal;
    uint32_t reserved[4];
} springtail_fixed_character_info;
typedef struct springtail_float_character_info {
    springtail_float_vec2 position;
    /* In units a second. */
    springtail_float_vec2 velocity;
    /* In units a second squared. */
    springtail_float_vec2 acceleration;
    /* The velocity before smoothing. */
    springtail_float_vec2 immediate_velocity;
    /* In radians from +x toward +y. It can jump by whole turns. */
    float facing;
    /* The angle that it is turning toward. */
    float facing_goal;
    uint32_t reserved[4];
} springtail_float_character_info;

/* A handling, prepared for one step. Any number of characters can share one. */
typedef struct springtail_fixed_steering { uint64_t opaque[80]; } springtail_fixed_steering;
typedef struct springtail_float_steering { uint64_t opaque[80]; } springtail_float_steering;

/* The state that steering moves. */
typedef struct springtail_fixed_character { uint64_t opaque[20]; } springtail_fixed_character;
typedef struct springtail_float_character { uint64_t opaque[20]; } springtail_float_character;
springtail_status springtail_fixed_character_hash(
    const springtail_fixed_character *state, uint32_t *hash);
springtail_status springtail_fixed_character_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_character *state);
springtail_status springtail_float_character_hash(
    const springtail_float_character *state, uint32_t *hash);
springtail_status springtail_float_character_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_character *state);

/* Fills it with the defaults. */
springtail_status springtail_handling_init(springtail_handling *handling);

/* Prepares steps of `dt`. */
springtail_status springtail_fixed_steering_init(
    springtail_fixed_steering *steering, const springtail_handling *handling, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_steering_init(
    springtail_float_steering *steering, const springtail_handling *handling, springtail_time dt,
    springtail_error *error);

/* Moves a character one step toward a velocity of `wanted` units a second, and turns it
 * that way. */
springtail_status springtail_fixed_steering_step(
    const springtail_fixed_steering *steering, springtail_fixed_character *character,
    springtail_fixed_vec2 wanted);
springtail_status springtail_float_steering_step(
    const springtail_float_steering *steering, springtail_float_character *character,
    springtail_float_vec2 wanted);

/* The same, but turns it toward `facing`, in radians. */
springtail_status springtail_fixed_steering_step_facing(
    const springtail_fixed_steering *steering, springtail_fixed_character *character,
    springtail_fixed_vec2 wanted, springtail_fixed facing);
springtail_status springtail_float_steering_step_facing(
    const springtail_float_steering *steering, springtail_float_character *character,
    springtail_float_vec2 wanted, float facing);

/* At rest at `position`, facing along +x. */
springtail_status springtail_fixed_character_init(
    springtail_fixed_character *character, springtail_fixed_vec2 position);
springtail_status springtail_float_character_init(
    springtail_float_character *character, springtail_float_vec2 position);

/* Reads it. */
springtail_status springtail_fixed_character_get(
    const springtail_fixed_character *character, springtail_fixed_character_info *info);
springtail_status springtail_float_character_get(
    const springtail_float_character *character, springtail_float_character_info *info);

/* Puts it at `position` and brings everything to rest. It keeps its facing. */
springtail_status springtail_fixed_character_place(
    springtail_fixed_character *character, springtail_fixed_vec2 position);
springtail_status springtail_float_character_place(
    springtail_float_character *character, springtail_float_vec2 position);

/* Takes away all motion into a wall. `normal` points out of the wall, at any length. */
springtail_status springtail_fixed_character_stop_against(
    springtail_fixed_character *character, springtail_fixed_vec2 normal);
springtail_status springtail_float_character_stop_against(
    springtail_float_character *character, springtail_float_vec2 normal);

/* Moves it, keeping its motion. */
springtail_status springtail_fixed_character_set_position(
    springtail_fixed_character *character, springtail_fixed_vec2 position);
springtail_status springtail_float_character_set_position(
    springtail_float_character *character, springtail_float_vec2 position);

/* Sets the velocity, which soon springs back to the immediate one. Set both for a push. */
springtail_status springtail_fixed_character_set_velocity(
    springtail_fixed_character *character, springtail_fixed_vec2 velocity);
springtail_status springtail_float_character_set_velocity(
    springtail_float_character *character, springtail_float_vec2 velocity);

/* Sets the velocity before smoothing. */
springtail_status springtail_fixed_character_set_immediate_velocity(
    springtail_fixed_character *character, springtail_fixed_vec2 velocity);
springtail_status springtail_float_character_set_immediate_velocity(
    springtail_float_character *character, springtail_float_vec2 velocity);

/* Sets the acceleration. */
springtail_status springtail_fixed_character_set_acceleration(
    springtail_fixed_character *character, springtail_fixed_vec2 acceleration);
springtail_status springtail_float_character_set_acceleration(
    springtail_float_character *character, springtail_float_vec2 acceleration);

/* Turns it at once to an angle, to rest there. */
springtail_status springtail_fixed_character_set_facing(
    springtail_fixed_character *character, springtail_fixed radians);
springtail_status springtail_float_character_set_facing(
    springtail_float_character *character, float radians);

/* Sets the angle that it turns toward, until a step gives it another. */
springtail_status springtail_fixed_character_set_facing_goal(
    springtail_fixed_character *character, springtail_fixed radians);
springtail_status springtail_float_character_set_facing_goal(
    springtail_float_character *character, float radians);

/* The facing with its rate of turn, and the hidden angle that a double spring chases. */
springtail_status springtail_fixed_character_get_facing_springs(
    const springtail_fixed_character *character, springtail_fixed_particle *visible,
    springtail_fixed_particle *hidden);
springtail_status springtail_float_character_get_facing_springs(
    const springtail_float_character *character, springtail_float_particle *visible,
    springtail_float_particle *hidden);

/* Sets those. */
springtail_status springtail_fixed_character_set_facing_springs(
    springtail_fixed_character *character, const springtail_fixed_particle *visible,
    const springtail_fixed_particle *hidden);
springtail_status springtail_float_character_set_facing_springs(
    springtail_float_character *character, const springtail_float_particle *visible,
    const springtail_float_particle *hidden);

/* ==== Round bodies ============================================================================ */

/* How balls bounce and come to rest. The defaults suit a box of 100 by 100, a gravity
 * of 250 and radii from 4 to 24. */
typedef struct springtail_ball_settings {
    uint32_t tag;
    /* The share of its velocity that a ball keeps for each 1/60 s; 0.997 by default. */
    springtail_decimal velocity_kept;
    /* A ball slower than this, in units a second, stops at once; 0.05 by default. */
    springtail_decimal rest_speed;
    /* A ball slower than this counts as resting; 8 by default. With 0, nothing sleeps. */
    springtail_decimal quiet_speed;
    /* How long a ball rests before it stops; 0.5 s by default. */
    springtail_time sleep_time;
    /* The share of a hard impact's speed that comes back; 0.1 by default. */
    springtail_decimal restitution;
    /* The impact speed below which the restitution fades; 15 by default. */
    springtail_decimal bounce_speed;
    int64_t reserved[8];
} springtail_ball_settings;

/* The box that balls stay in, by the corners with the least and the greatest x and y. */
typedef struct springtail_fixed_walls {
    springtail_fixed_vec2 min;
    springtail_fixed_vec2 max;
} springtail_fixed_walls;
typedef struct springtail_float_walls {
    springtail_float_vec2 min;
    springtail_float_vec2 max;
} springtail_float_walls;

/* What a ball is and does. */
typedef struct springtail_fixed_ball_info {
    /* How long it has been resting, up to the sleep time. */
    springtail_time resting_time;
    /* Its centre. */
    springtail_fixed_vec2 position;
    /* In units a second. */
    springtail_fixed_vec2 velocity;
    springtail_fixed radius;
    uint32_t kind;
    /* A world has put it to sleep. */
    bool asleep;
    uint8_t reserved[15];
} springtail_fixed_ball_info;
typedef struct springtail_float_ball_info {
    /* How long it has been resting, up to the sleep time. */
    springtail_time resting_time;
    /* Its centre. */
    springtail_float_vec2 position;
    /* In units a second. */
    springtail_float_vec2 velocity;
    float radius;
    uint32_t kind;
    /* A world has put it to sleep. */
    bool asleep;
    uint8_t reserved[15];
} springtail_float_ball_info;

/* Whether a ball met something, and how hard. */
typedef struct springtail_fixed_impact {
    /* The closing speed in units a second, or 0 if they were not closing. */
    springtail_fixed speed;
    bool touched;
    uint8_t reserved[11];
} springtail_fixed_impact;
typedef struct springtail_float_impact {
    /* The closing speed in units a second, or 0 if they were not closing. */
    float speed;
    bool touched;
    uint8_t reserved[11];
} springtail_float_impact;

/* A round body, whose mass is its radius squared. */
typedef struct springtail_fixed_ball { uint64_t opaque[12]; } springtail_fixed_ball;
typedef struct springtail_float_ball { uint64_t opaque[12]; } springtail_float_ball;
springtail_status springtail_fixed_ball_hash(const springtail_fixed_ball *state, uint32_t *hash);
springtail_status springtail_fixed_ball_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_ball *state);
springtail_status springtail_float_ball_hash(const springtail_float_ball *state, uint32_t *hash);
springtail_status springtail_float_ball_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_ball *state);

/* Settings prepared for one step, for balls that meet now and then. Stacks need a world. */
typedef struct springtail_fixed_ball_rules { uint64_t opaque[16]; } springtail_fixed_ball_rules;
typedef struct springtail_float_ball_rules { uint64_t opaque[16]; } springtail_float_ball_rules;

/* Fills it with the defaults. */
springtail_status springtail_ball_settings_init(springtail_ball_settings *settings);

/* A still ball of kind 0, with its centre at `position`. */
springtail_status springtail_fixed_ball_init(
    springtail_fixed_ball *ball, springtail_fixed_vec2 position, springtail_fixed radius,
    springtail_error *error);
springtail_status springtail_float_ball_init(
    springtail_float_ball *ball, springtail_float_vec2 position, float radius,
    springtail_error *error);

/* Reads it. */
springtail_status springtail_fixed_ball_get(
    const springtail_fixed_ball *ball, springtail_fixed_ball_info *info);
springtail_status springtail_float_ball_get(
    const springtail_float_ball *ball, springtail_float_ball_info *info);

/* Moves its centre, and wakes it. */
springtail_status springtail_fixed_ball_set_position(
    springtail_fixed_ball *ball, springtail_fixed_vec2 position);
springtail_status springtail_float_ball_set_position(
    springtail_float_ball *ball, springtail_float_vec2 position);

/* Sets its velocity in units a second, and wakes it. */
springtail_status springtail_fixed_ball_set_velocity(
    springtail_fixed_ball *ball, springtail_fixed_vec2 velocity);
springtail_status springtail_float_ball_set_velocity(
    springtail_float_ball *ball, springtail_float_vec2 velocity);

/* Resizes it, and wakes it. */
springtail_status springtail_fixed_ball_set_radius(
    springtail_fixed_ball *ball, springtail_fixed radius);
springtail_status springtail_float_ball_set_radius(springtail_float_ball *ball, float radius);

/* Sets a number for your own use, which the physics ignores. */
springtail_status springtail_fixed_ball_set_kind(springtail_fixed_ball *ball, uint32_t kind);
springtail_status springtail_float_ball_set_kind(springtail_float_ball *ball, uint32_t kind);

/* Whether the kinds are equal, and radii, positions and velocities are within `tolerance`. */
springtail_status springtail_fixed_ball_is_close_to(
    const springtail_fixed_ball *ball, const springtail_fixed_ball *other,
    springtail_fixed tolerance, bool *close);
springtail_status springtail_float_ball_is_close_to(
    const springtail_float_ball *ball, const springtail_float_ball *other, float tolerance,
    bool *close);

/* Prepares steps of `dt`. */
springtail_status springtail_fixed_ball_rules_init(
    springtail_fixed_ball_rules *rules, const springtail_ball_settings *settings,
    springtail_time dt, springtail_error *error);
springtail_status springtail_float_ball_rules_init(
    springtail_float_ball_rules *rules, const springtail_ball_settings *settings,
    springtail_time dt, springtail_error *error);

/* Takes a semi-implicit step under `acceleration`, in units a second squared. */
springtail_status springtail_fixed_ball_rules_integrate(
    const springtail_fixed_ball_rules *rules, springtail_fixed_ball *ball,
    springtail_fixed_vec2 acceleration);
springtail_status springtail_float_ball_rules_integrate(
    const springtail_float_ball_rules *rules, springtail_float_ball *ball,
    springtail_float_vec2 acceleration);

/* Damps the velocity, and stops a ball that is slow or has been quiet for long enough. */
springtail_status springtail_fixed_ball_rules_settle(
    const springtail_fixed_ball_rules *rules, springtail_fixed_ball *ball);
springtail_status springtail_float_ball_rules_settle(
    const springtail_float_ball_rules *rules, springtail_float_ball *ball);

/* Moves a ball back inside the walls, and makes it rebound. `impact` may be null. */
springtail_status springtail_fixed_ball_rules_confine(
    const springtail_fixed_ball_rules *rules, springtail_fixed_ball *ball,
    springtail_fixed_walls walls, springtail_fixed_impact *impact);
springtail_status springtail_float_ball_rules_confine(
    const springtail_float_ball_rules *rules, springtail_float_ball *ball,
    springtail_float_walls walls, springtail_float_impact *impact);

/* Separates two different balls if they overlap, and makes them rebound if they are
 * closing. `impact` may be null. */
springtail_status springtail_fixed_ball_rules_collide(
    const springtail_fixed_ball_rules *rules, springtail_fixed_ball *first,
    springtail_fixed_ball *second, springtail_fixed_impact *impact);
springtail_status springtail_float_ball_rules_collide(
    const springtail_float_ball_rules *rules, springtail_float_ball *first,
    springtail_float_ball *second, springtail_float_impact *impact);

/* ==== Worlds of round bodies ================================================================== */

/* A ball that pressed on another, or on a wall, during a step. */
typedef struct springtail_fixed_contact {
    /* Its index. */
    int32_t ball;
    /* The other ball's index, which is the higher of the two, or -1 for a wall. */
    int32_t other;
    /* The direction in which `ball` was pushed, of length 1. */
    springtail_fixed_vec2 normal;
    /* How fast they were closing, in units a second: about 0 for a ball at rest. */
    springtail_fixed speed;
    uint32_t reserved[3];
} springtail_fixed_contact;
typedef struct springtail_float_contact {
    /* Its index. */
    int32_t ball;
    /* The other ball's index, which is the higher of the two, or -1 for a wall. */
    int32_t other;
    /* The direction in which `ball` was pushed, of length 1. */
    springtail_float_vec2 normal;
    /* How fast they were closing, in units a second: about 0 for a ball at rest. */
    float speed;
    uint32_t reserved[3];
} springtail_float_contact;

/* Hears of a contact, which lasts only for the call. */
typedef void (*springtail_fixed_contact_callback)(
    void *context, const springtail_fixed_contact *contact);
typedef void (*springtail_float_contact_callback)(
    void *context, const springtail_float_contact *contact);

/* The most balls in a world. */
#define SPRINGTAIL_MAX_BALLS 32

/* Up to SPRINGTAIL_MAX_BALLS balls under gravity, in which stacks stand still and sleep. */
typedef struct springtail_fixed_world { uint64_t opaque[352]; } springtail_fixed_world;
typedef struct springtail_float_world { uint64_t opaque[352]; } springtail_float_world;
springtail_status springtail_fixed_world_hash(const springtail_fixed_world *state, uint32_t *hash);
springtail_status springtail_fixed_world_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_world *state);
springtail_status springtail_float_world_hash(const springtail_float_world *state, uint32_t *hash);
springtail_status springtail_float_world_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_world *state);

/* An empty world, for steps of `dt` under `gravity`, in units a second squared. */
springtail_status springtail_fixed_world_init(
    springtail_fixed_world *world, const springtail_ball_settings *settings,
    springtail_fixed_walls walls, springtail_fixed_vec2 gravity, springtail_time dt,
    springtail_error *error);
springtail_status springtail_float_world_init(
    springtail_float_world *world, const springtail_ball_settings *settings,
    springtail_float_walls walls, springtail_float_vec2 gravity, springtail_time dt,
    springtail_error *error);

/* Advances every awake ball by one step. `on_contact` and `context` may be null. */
springtail_status springtail_fixed_world_step(
    springtail_fixed_world *world, springtail_fixed_contact_callback on_contact, void *context);
springtail_status springtail_float_world_step(
    springtail_float_world *world, springtail_float_contact_callback on_contact, void *context);

/* The same, with little stack. */
springtail_status springtail_fixed_world_step_with_scratch(
    springtail_fixed_world *world, springtail_fixed_contact_callback on_contact, void *context,
    springtail_scratch *scratch);
springtail_status springtail_float_world_step_with_scratch(
    springtail_float_world *world, springtail_float_contact_callback on_contact, void *context,
    springtail_scratch *scratch);

/* How many balls it has, and whether none is awake. Either result may be null. */
springtail_status springtail_fixed_world_get(
    const springtail_fixed_world *world, size_t *count, bool *asleep);
springtail_status springtail_float_world_get(
    const springtail_float_world *world, size_t *count, bool *asleep);

/* Adds a copy of a ball. They are numbered from 0 in the order they were added. */
springtail_status springtail_fixed_world_add(
    springtail_fixed_world *world, const springtail_fixed_ball *ball);
springtail_status springtail_float_world_add(
    springtail_float_world *world, const springtail_float_ball *ball);

/* Reads one ball. Either result may be null. */
springtail_status springtail_fixed_world_get_ball(
    const springtail_fixed_world *world, size_t index, springtail_fixed_ball_info *info,
    springtail_fixed_ball *copy);
springtail_status springtail_float_world_get_ball(
    const springtail_float_world *world, size_t index, springtail_float_ball_info *info,
    springtail_float_ball *copy);

/* Replaces one ball. A new position, velocity or radius wakes it and its old neighbours. */
springtail_status springtail_fixed_world_set_ball(
    springtail_fixed_world *world, size_t index, const springtail_fixed_ball *ball);
springtail_status springtail_float_world_set_ball(
    springtail_float_world *world, size_t index, const springtail_float_ball *ball);

/* Takes one ball out. Those after it move down by one. */
springtail_status springtail_fixed_world_remove(springtail_fixed_world *world, size_t index);
springtail_status springtail_float_world_remove(springtail_float_world *world, size_t index);

/* Takes every ball out. */
springtail_status springtail_fixed_world_clear(springtail_fixed_world *world);
springtail_status springtail_float_world_clear(springtail_float_world *world);

/* Sets the gravity. A change wakes every ball. */
springtail_status springtail_fixed_world_set_gravity(
    springtail_fixed_world *world, springtail_fixed_vec2 gravity);
springtail_status springtail_float_world_set_gravity(
    springtail_float_world *world, springtail_float_vec2 gravity);

/* Moves the walls. A change wakes every ball. */
springtail_status springtail_fixed_world_set_walls(
    springtail_fixed_world *world, springtail_fixed_walls walls);
springtail_status springtail_float_world_set_walls(
    springtail_float_world *world, springtail_float_walls walls);

/* ==== Materials =============================================================================== */

/* The values of springtail_property: what a material says. */
/* Underfoot, the share of ground acceleration and deceleration. From 0 to 16; 1 by default. */
#define SPRINGTAIL_PROPERTY_GRIP 0
/* Underfoot, px/s to the right. It carries as a platform does. From -10000 to 10000; 0 by default.
 * */
#define SPRINGTAIL_PROPERTY_CONVEYOR 1
/* On landing, launches to this height in px. From 0 to 10000; 0 by default. */
#define SPRINGTAIL_PROPERTY_BOUNCE 2
/* Inside, the share of gravity. From 0 to 16; 1 by default. */
#define SPRINGTAIL_PROPERTY_GRAVITY 3
/* Inside, the top fall speed in px/s, in place of the tuning's. From 0.1 to 10000; 0 by default. */
#define SPRINGTAIL_PROPERTY_MAX_FALL 4
/* Inside, px/s to the right, added to the move and not to the velocity. From -10000 to 10000; 0 by
 * default. */
#define SPRINGTAIL_PROPERTY_WIND_X 5
/* Inside, px/s downward, added to the move and not to the velocity. From -10000 to 10000; 0 by
 * default. */
#define SPRINGTAIL_PROPERTY_WIND_Y 6
/* The game's own whole number. From 0 to 65535; 0 by default. */
#define SPRINGTAIL_PROPERTY_ID 7

/* The most materials in a level. */
#define SPRINGTAIL_MAX_MATERIALS 32

/* One row of a table of materials: a material's number, counted from 1; a
 * SPRINGTAIL_PROPERTY_; and its value in millionths. */
typedef int64_t springtail_material_value[3];

/* How a tile acts on what stands on it or is inside it: ice, a conveyor, a spring, water,
 * wind. It has a value for each SPRINGTAIL_PROPERTY_, the same for both number types. */
typedef struct springtail_material { uint64_t opaque[8]; } springtail_material;

/* One that changes nothing. */
springtail_status springtail_material_init(springtail_material *material);

/* Changes one property, to the nearest thousandth, if the value is in that property's range. */
springtail_status springtail_material_set(
    springtail_material *material, springtail_property property, springtail_decimal value,
    springtail_error *error);

/* Reads one property. */
springtail_status springtail_material_get(
    const springtail_material *material, springtail_property property, springtail_decimal *value);

/* Fills an array of up to SPRINGTAIL_MAX_MATERIALS from a table of values. A property that
 * the table leaves out has its default. */
springtail_status springtail_materials_init(
    springtail_material *materials, size_t count, const springtail_material_value *values,
    size_t value_count, springtail_error *error);

/* ==== Levels ================================================================================== */

/* Tile numbers, each with its character in a text level. A slope is named as it is met
 * from left to right, and a gentle one takes two tiles to climb one. */
#define SPRINGTAIL_TILE_EMPTY 0 /* '.' */
#define SPRINGTAIL_TILE_SOLID 1 /* '#' */
#define SPRINGTAIL_TILE_ONE_WAY 2 /* '=' */
#define SPRINGTAIL_TILE_SLOPE_UP 3 /* '/' */
#define SPRINGTAIL_TILE_SLOPE_DOWN 4 /* '\' */
#define SPRINGTAIL_TILE_GENTLE_UP_LOW 5 /* '(' */
#define SPRINGTAIL_TILE_GENTLE_UP_HIGH 6 /* '[' */
#define SPRINGTAIL_TILE_GENTLE_DOWN_HIGH 7 /* ']' */
#define SPRINGTAIL_TILE_GENTLE_DOWN_LOW 8 /* ')' */
#define SPRINGTAIL_TILE_LADDER 9 /* 'H' */
#define SPRINGTAIL_TILE_HAZARD 10 /* '^' */
#define SPRINGTAIL_TILE_COIN 11 /* 'o' */
#define SPRINGTAIL_TILE_GOAL 12 /* 'G' */

/* The most platforms in a level or a set. */
#define SPRINGTAIL_MAX_PLATFORMS 32

/* Returns the SPRINGTAIL_TILE_ at a place, or the number of its material. */
typedef uint8_t (*springtail_tile_callback)(
    void *context, uint32_t column, uint32_t row);

/* A platform that goes to and fro: x, y, width, height, dx and dy in pixels and the
 * seconds each way, all in millionths; then 1 if it is one-way, or 0. */
typedef int64_t springtail_shuttle[8];

/* A grid of square tiles. Column 0, row 0 is at the top left, with its corner at pixel
 * (0, 0). The top and bottom are open, and the sides are walls until you open them.
 *
 * It points to your arrays, which must outlast it. Tiles may change at any time,
 * and materials between calls. */
typedef struct springtail_level { uint64_t opaque[20]; } springtail_level;

/* A level from an array of columns * rows tile numbers, row by row from the top left.
 * A tile is from 1 to 1024 pixels square. */
springtail_status springtail_level_init(
    springtail_level *level, const uint8_t *tiles, uint32_t columns, uint32_t rows,
    uint32_t tile_size, springtail_error *error);

/* A level in your own format. `callback` is given `context`, which may be null, and is
 * asked only about places inside the level. */
springtail_status springtail_level_init_callback(
    springtail_level *level, springtail_tile_callback callback, void *context, uint32_t columns,
    uint32_t rows, uint32_t tile_size, springtail_error *error);

/* Starts a simulation's player with its feet at the middle of this tile's bottom edge. */
springtail_status springtail_level_set_start(
    springtail_level *level, uint32_t column, uint32_t row, springtail_error *error);

/* Gives it up to SPRINGTAIL_MAX_PLATFORMS platforms, which a simulation checks and moves. */
springtail_status springtail_level_set_platforms(
    springtail_level *level, const springtail_shuttle *platforms, size_t count,
    springtail_error *error);

/* Gives it up to SPRINGTAIL_MAX_MATERIALS materials. `made_of` has a number for each tile:
 * 0 for none, 1 for the first of `materials`, and so on. A `count` of 0 takes them away. */
springtail_status springtail_level_set_materials(
    springtail_level *level, const springtail_material *materials, size_t count,
    const uint8_t *made_of, springtail_error *error);

/* The same, for your own format: `made_of` returns those numbers. A call that is given one
 * above `count` fails with SPRINGTAIL_OUT_OF_RANGE. */
springtail_status springtail_level_set_materials_callback(
    springtail_level *level, const springtail_material *materials, size_t count,
    springtail_tile_callback made_of, void *context, springtail_error *error);

/* Says which sides are open instead of walls, as between rooms. Beyond an open side the
 * solid and one-way tiles of the last column carry on. */
springtail_status springtail_level_set_open_sides(springtail_level *level, bool left, bool right);

/* ==== Collision =============================================================================== */

/* The sides on which something was stopped or is held, as bits. */
#define SPRINGTAIL_CONTACT_FLOOR 0x1u
#define SPRINGTAIL_CONTACT_CEILING 0x2u
#define SPRINGTAIL_CONTACT_LEFT 0x4u
#define SPRINGTAIL_CONTACT_RIGHT 0x8u

/* What came of a box's move. */
typedef struct springtail_outcome {
    /* The SPRINGTAIL_CONTACT_ sides on which it was stopped or is held. */
    uint32_t contacts;
    /* 1 << SPRINGTAIL_TILE_ for each kind that it overlapped on the way. */
    uint32_t touched;
    /* It is squeezed against a solid, or began inside one. */
    bool crushed;
    /* It is wholly below the level. */
    bool fell;
    uint8_t reserved[6];
} springtail_outcome;

/* A box that tiles and platforms stop: an enemy, a crate, a shot. It has no velocity
 * of its own. To ask "what if", move a copy. */
typedef struct springtail_fixed_box { uint64_t opaque[5]; } springtail_fixed_box;
typedef struct springtail_float_box { uint64_t opaque[5]; } springtail_float_box;
springtail_status springtail_fixed_box_hash(const springtail_fixed_box *state, uint32_t *hash);
springtail_status springtail_fixed_box_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_box *state);
springtail_status springtail_float_box_hash(const springtail_float_box *state, uint32_t *hash);
springtail_status springtail_float_box_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_box *state);

/* Up to SPRINGTAIL_MAX_PLATFORMS boxes that you move, and that stop, carry and push others. */
typedef struct springtail_fixed_platforms { uint64_t opaque[192]; } springtail_fixed_platforms;
typedef struct springtail_float_platforms { uint64_t opaque[192]; } springtail_float_platforms;
springtail_status springtail_fixed_platforms_hash(
    const springtail_fixed_platforms *state, uint32_t *hash);
springtail_status springtail_fixed_platforms_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_platforms *state);
springtail_status springtail_float_platforms_hash(
    const springtail_float_platforms *state, uint32_t *hash);
springtail_status springtail_float_platforms_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_platforms *state);

/* A box that fills `bounds`. */
springtail_status springtail_fixed_box_init(
    springtail_fixed_box *body, springtail_fixed_rect bounds, springtail_error *error);
springtail_status springtail_float_box_init(
    springtail_float_box *body, springtail_float_rect bounds, springtail_error *error);

/* Where it is. */
springtail_status springtail_fixed_box_get(
    const springtail_fixed_box *body, springtail_fixed_rect *bounds);
springtail_status springtail_float_box_get(
    const springtail_float_box *body, springtail_float_rect *bounds);

/* Makes one tick's move of `motion` pixels, y down: along x, following slopes, and then
 * along y. Nothing tunnels at any speed. `level`, `platforms` and `outcome` may be null. */
springtail_status springtail_fixed_box_move(
    springtail_fixed_box *body, springtail_fixed_vec2 motion, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_outcome *outcome);
springtail_status springtail_float_box_move(
    springtail_float_box *body, springtail_float_vec2 motion, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_outcome *outcome);

/* A further move within a tick: the same, but platforms do not carry or push it again. */
springtail_status springtail_fixed_box_nudge(
    springtail_fixed_box *body, springtail_fixed_vec2 motion, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_outcome *outcome);
springtail_status springtail_float_box_nudge(
    springtail_float_box *body, springtail_float_vec2 motion, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_outcome *outcome);

/* Moves it out of the solids that it is inside, by the shortest way. If that is longer than
 * `limit` pixels, or 1,024, it fails with SPRINGTAIL_BLOCKED. `level`, `platforms` and
 * `moved` may be null. */
springtail_status springtail_fixed_box_push_out(
    springtail_fixed_box *body, springtail_fixed limit, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_fixed_vec2 *moved);
springtail_status springtail_float_box_push_out(
    springtail_float_box *body, float limit, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_float_vec2 *moved);

/* An empty set. */
springtail_status springtail_fixed_platforms_init(springtail_fixed_platforms *platforms);
springtail_status springtail_float_platforms_init(springtail_float_platforms *platforms);

/* Adds one, solid or one-way. They are numbered from 0 in the order they were added. */
springtail_status springtail_fixed_platforms_add(
    springtail_fixed_platforms *platforms, springtail_fixed_rect bounds, bool one_way,
    springtail_error *error);
springtail_status springtail_float_platforms_add(
    springtail_float_platforms *platforms, springtail_float_rect bounds, bool one_way,
    springtail_error *error);

/* Makes one's move to a new top left. For a platform that ever moves, call it on every
 * tick, before the boxes and controllers move. To stop it, give the same place again. */
springtail_status springtail_fixed_platforms_move_to(
    springtail_fixed_platforms *platforms, size_t index, springtail_fixed_vec2 top_left);
springtail_status springtail_float_platforms_move_to(
    springtail_float_platforms *platforms, size_t index, springtail_float_vec2 top_left);

/* Where one is. */
springtail_status springtail_fixed_platforms_get(
    const springtail_fixed_platforms *platforms, size_t index, springtail_fixed_rect *bounds);
springtail_status springtail_float_platforms_get(
    const springtail_float_platforms *platforms, size_t index, springtail_float_rect *bounds);

/* Whether two rectangles share any area. Touching is not overlapping. */
springtail_status springtail_fixed_rect_overlaps(
    springtail_fixed_rect one, springtail_fixed_rect other, bool *overlaps);
springtail_status springtail_float_rect_overlaps(
    springtail_float_rect one, springtail_float_rect other, bool *overlaps);

/* ==== Hits and surroundings =================================================================== */

/* The values of springtail_obstacle: what is in the way. */
#define SPRINGTAIL_OBSTACLE_NONE 0 /* Nothing, in the answer to a question. */
#define SPRINGTAIL_OBSTACLE_TILE 1 /* A tile of the level. */
#define SPRINGTAIL_OBSTACLE_PLATFORM 2 /* A platform. */
#define SPRINGTAIL_OBSTACLE_BOUNDARY 3 /* What lies beyond the level's left or right side. */
#define SPRINGTAIL_OBSTACLE_OTHER 4 /* Something that has no number of its own. */
#define SPRINGTAIL_OBSTACLE_ACTOR 5 /* An actor, which only a query sees. */

/* One thing that stopped a box, or that it stands on or is beside. */
typedef struct springtail_fixed_hit {
    springtail_obstacle obstacle;
    /* The one SPRINGTAIL_CONTACT_ side of the box that met it. */
    uint32_t side;
    /* A tile's place and its SPRINGTAIL_TILE_. */
    uint32_t column;
    uint32_t row;
    uint32_t tile;
    /* A platform's index. */
    uint32_t platform;
    /* The unit vector out of its surface, y down. */
    springtail_fixed_vec2 normal;
    /* The speed toward it before the stop: pixels a second for a controller, the length of
     * the move for a box, and 0 in the answer to a question. */
    springtail_fixed speed;
    /* The SPRINGTAIL_PROPERTY_ID of its material. */
    uint32_t material_id;
    springtail_material material;
    uint32_t reserved[4];
} springtail_fixed_hit;
typedef struct springtail_float_hit {
    springtail_obstacle obstacle;
    /* The one SPRINGTAIL_CONTACT_ side of the box that met it. */
    uint32_t side;
    /* A tile's place and its SPRINGTAIL_TILE_. */
    uint32_t column;
    uint32_t row;
    uint32_t tile;
    /* A platform's index. */
    uint32_t platform;
    /* The unit vector out of its surface, y down. */
    springtail_float_vec2 normal;
    /* The speed toward it before the stop: pixels a second for a controller, the length of
     * the move for a box, and 0 in the answer to a question. */
    float speed;
    /* The SPRINGTAIL_PROPERTY_ID of its material. */
    uint32_t material_id;
    springtail_material material;
    uint32_t reserved[4];
} springtail_float_hit;

/* Hears of a hit, which lasts only until it returns. */
typedef void (*springtail_fixed_hit_callback)(
    void *context, const springtail_fixed_hit *hit);
typedef void (*springtail_float_hit_callback)(
    void *context, const springtail_float_hit *hit);

/* Like box_move, and tells `on_hit` once of each thing that stops it. Here and below,
 * `level`, `platforms`, `on_hit` and `outcome` may be null. */
springtail_status springtail_fixed_box_move_with(
    springtail_fixed_box *body, springtail_fixed_vec2 motion, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_fixed_hit_callback on_hit,
    void *context, springtail_outcome *outcome);
springtail_status springtail_float_box_move_with(
    springtail_float_box *body, springtail_float_vec2 motion, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_float_hit_callback on_hit,
    void *context, springtail_outcome *outcome);

/* What it stands on: the thing that it overlaps most, with the material that it feels. */
springtail_status springtail_fixed_box_ground(
    const springtail_fixed_box *body, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_fixed_hit *hit);
springtail_status springtail_float_box_ground(
    const springtail_float_box *body, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_float_hit *hit);

/* The wall on its left (-1) or right (1), within `distance` pixels. At 0 it must touch. */
springtail_status springtail_fixed_box_wall(
    const springtail_fixed_box *body, int32_t side, springtail_fixed distance,
    const springtail_level *level, const springtail_fixed_platforms *platforms,
    springtail_fixed_hit *hit);
springtail_status springtail_float_box_wall(
    const springtail_float_box *body, int32_t side, float distance, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_float_hit *hit);

/* Fills `material` with the one at its middle, such as water. */
springtail_status springtail_fixed_box_medium(
    const springtail_fixed_box *body, const springtail_level *level, springtail_material *material);
springtail_status springtail_float_box_medium(
    const springtail_float_box *body, const springtail_level *level, springtail_material *material);

/* ==== Tunings ================================================================================= */

/* The values of springtail_preset. */
#define SPRINGTAIL_PRESET_DEFAULT 0 /* A brisk run and a 28 px jump for 8 px tiles. */
#define SPRINGTAIL_PRESET_ALPINE 1 /* A jump that hangs at its peak, wall moves and a dash. */
#define SPRINGTAIL_PRESET_CLASSIC 2 /* Momentum, and a tall jump that turns heavy when let go. */
#define SPRINGTAIL_PRESET_FLOATY 3 /* Slow, forgiving arcs with a second jump in the air. */
#define SPRINGTAIL_PRESET_SUMMIT 4 /* ALPINE with lasting speed, a side boost and a fast fall. */
#define SPRINGTAIL_PRESET_MOMENTUM 5 /* CLASSIC with a skid, no air braking and a run bonus. */

/* The values of springtail_field: the keys of a tuning file. */
/* Ticks a second. From 1 to 1000 Hz; 60 by default. */
#define SPRINGTAIL_FIELD_TICK_RATE 0
/* Width of the collision box. From 0.1 to 512 px; 6 by default. */
#define SPRINGTAIL_FIELD_BODY_WIDTH 1
/* Height of the collision box. From 0.1 to 512 px; 8 by default. */
#define SPRINGTAIL_FIELD_BODY_HEIGHT 2
/* Top running speed. From 0 to 100000 px/s; 90 by default. */
#define SPRINGTAIL_FIELD_RUN_SPEED 3
/* How fast a run builds up. From 0.1 to 1000000 px/s^2; 1000 by default. */
#define SPRINGTAIL_FIELD_RUN_ACCELERATION 4
/* How fast a run stops. From 0.1 to 1000000 px/s^2; 1000 by default. */
#define SPRINGTAIL_FIELD_RUN_DECELERATION 5
/* Share of both that applies in the air. From 0 to 4; 0.65 by default. */
#define SPRINGTAIL_FIELD_RUN_AIR_CONTROL 6
/* Peak of a held jump. From 0.1 to 10000 px; 28 by default. */
#define SPRINGTAIL_FIELD_JUMP_HEIGHT 7
/* The whole held rise, sustain included. From 0.001 to 10 s; 0.35 by default. */
#define SPRINGTAIL_FIELD_JUMP_TIME_UP 8
/* A plain fall from that peak, which sets fall gravity. From 0.001 to 10 s; 0.25 by default. */
#define SPRINGTAIL_FIELD_JUMP_TIME_DOWN 9
/* How letting go early cuts a jump. From 0 to 3; 0 by default. */
#define SPRINGTAIL_FIELD_JUMP_RELEASE 10
/* Share of the speed (scale) or of the launch (clamp) that a cut keeps. From 0 to 1; 0.5 by
 * default. */
#define SPRINGTAIL_FIELD_JUMP_KEEP 11
/* How long after walking off a ledge a jump still works. From 0 to 10 s; 0.1 by default. */
#define SPRINGTAIL_FIELD_JUMP_COYOTE 12
/* How long a press waits for the landing. From 0 to 10 s; 0.1 by default. */
#define SPRINGTAIL_FIELD_JUMP_BUFFER 13
/* Extra jumps between landings. From 0 to 255; 0 by default. */
#define SPRINGTAIL_FIELD_JUMP_AIR_JUMPS 14
/* Top fall speed. From 0.1 to 100000 px/s; 240 by default. */
#define SPRINGTAIL_FIELD_JUMP_MAX_FALL 15
/* The most by which a head may clip a corner and slide round it. From 0 to 256 px; 2 by default. */
#define SPRINGTAIL_FIELD_JUMP_CORNER_CORRECTION 16
/* How long a held jump keeps its launch speed; less than time_up. From 0 to 10 s; 0 by default. */
#define SPRINGTAIL_FIELD_JUMP_SUSTAIN 17
/* Share of gravity near the peak of a held jump; 1 is off. From 0.05 to 1; 1 by default. */
#define SPRINGTAIL_FIELD_JUMP_APEX_GRAVITY 18
/* The vertical speed below which apex gravity applies. From 0 to 100000 px/s; 40 by default. */
#define SPRINGTAIL_FIELD_JUMP_APEX_SPEED 19
/* Top fall speed while pushing into a wall; 0 is off. From 0 to 100000 px/s; 0 by default. */
#define SPRINGTAIL_FIELD_WALL_SLIDE_SPEED 20
/* Sideways speed of a wall jump; 0 is off. From 0 to 100000 px/s; 0 by default. */
#define SPRINGTAIL_FIELD_WALL_JUMP_SPEED 21
/* How long steering is ignored after a wall jump. From 0 to 10 s; 0.16 by default. */
#define SPRINGTAIL_FIELD_WALL_JUMP_LOCK 22
/* How far from a wall a wall jump still works. From 0 to 256 px; 2 by default. */
#define SPRINGTAIL_FIELD_WALL_REACH 23
/* Speed of a dash, in any of eight directions; 0 is off. From 0 to 100000 px/s; 0 by default. */
#define SPRINGTAIL_FIELD_DASH_SPEED 24
/* How long a dash lasts. From 0.001 to 10 s; 0.15 by default. */
#define SPRINGTAIL_FIELD_DASH_TIME 25
/* Least time from the start of one dash to the next. From 0 to 10 s; 0.2 by default. */
#define SPRINGTAIL_FIELD_DASH_COOLDOWN 26
/* Dashes between landings. From 1 to 255; 1 by default. */
#define SPRINGTAIL_FIELD_DASH_COUNT 27
/* Climbing speed, as a share of the run speed. From 0 to 4; 0.5 by default. */
#define SPRINGTAIL_FIELD_LADDER_SPEED_RATIO 28
/* How fast it skids while moving against the held direction; 0 is off. From 0 to 1000000 px/s^2; 0
 * by default. */
#define SPRINGTAIL_FIELD_RUN_TURN 29
/* Share of the air deceleration with no direction held; 0 keeps momentum. From 0 to 4; 1 by
 * default. */
#define SPRINGTAIL_FIELD_RUN_AIR_BRAKING 30
/* Share of the deceleration above top speed, while holding that way. From 0 to 4; 1 by default. */
#define SPRINGTAIL_FIELD_RUN_OVERSPEED_BRAKING 31
/* Extra height of a held jump at full run speed, and in proportion below. From 0 to 10000 px; 0 by
 * default. */
#define SPRINGTAIL_FIELD_JUMP_RUN_BONUS 32
/* Speed added in the held direction at take-off. From 0 to 100000 px/s; 0 by default. */
#define SPRINGTAIL_FIELD_JUMP_SIDE_BOOST 33
/* Top fall speed while down is held; 0 is off. From 0 to 100000 px/s; 0 by default. */
#define SPRINGTAIL_FIELD_JUMP_FAST_FALL 34
/* Launch speed, in place of the height; 0 is off. From 0 to 100000 px/s; 0 by default. */
#define SPRINGTAIL_FIELD_JUMP_LAUNCH 35
/* Gravity, in place of time_up; 0 is off. From 0 to 1000000 px/s^2; 0 by default. */
#define SPRINGTAIL_FIELD_JUMP_GRAVITY 36
/* Gravity while falling, in place of time_down; 0 is off. From 0 to 1000000 px/s^2; 0 by default.
 * */
#define SPRINGTAIL_FIELD_JUMP_FALL_GRAVITY 37
/* How gravity is stepped, when launch or gravity is given. From 0 to 2; 2 by default. */
#define SPRINGTAIL_FIELD_JUMP_STEPPER 38
/* Speed at the end of a dash; 0 is the run speed. From 0 to 100000 px/s; 0 by default. */
#define SPRINGTAIL_FIELD_DASH_END_SPEED 39
/* The highest stair that it walks up and down. From 0 to 256 px; 0 by default. */
#define SPRINGTAIL_FIELD_BODY_STEP_HEIGHT 40
/* Taken off each side of the box, for hazards only. From 0 to 256 px; 0 by default. */
#define SPRINGTAIL_FIELD_BODY_HURT_INSET 41

/* The choices for SPRINGTAIL_FIELD_JUMP_STEPPER. */
#define SPRINGTAIL_JUMP_STEPPER_EXPLICIT SPRINGTAIL_DECIMAL(0)
#define SPRINGTAIL_JUMP_STEPPER_SEMI_IMPLICIT SPRINGTAIL_DECIMAL(1)
#define SPRINGTAIL_JUMP_STEPPER_MIDPOINT SPRINGTAIL_DECIMAL(2)

/* The choices for SPRINGTAIL_FIELD_JUMP_RELEASE. */
#define SPRINGTAIL_RELEASE_SCALE SPRINGTAIL_DECIMAL(0)
#define SPRINGTAIL_RELEASE_CLAMP SPRINGTAIL_DECIMAL(1)
#define SPRINGTAIL_RELEASE_GRAVITY SPRINGTAIL_DECIMAL(2)
#define SPRINGTAIL_RELEASE_NONE SPRINGTAIL_DECIMAL(3)

/* One value for each field, in pixels and seconds, the same for both number types. */
typedef struct springtail_tuning { uint64_t opaque[64]; } springtail_tuning;

/* A tuning, checked and solved for one number type. Any number of controllers can share one. */
typedef struct springtail_fixed_prepared_tuning { uint64_t opaque[32]; }
    springtail_fixed_prepared_tuning;
typedef struct springtail_float_prepared_tuning { uint64_t opaque[32]; }
    springtail_float_prepared_tuning;

/* Fills it with a preset. */
springtail_status springtail_tuning_init(
    springtail_tuning *tuning, springtail_preset preset, springtail_error *error);

/* Changes one field, if the value is in that field's range. */
springtail_status springtail_tuning_set(
    springtail_tuning *tuning, springtail_field field, springtail_decimal value,
    springtail_error *error);

/* Reads one field. */
springtail_status springtail_tuning_get(
    const springtail_tuning *tuning, springtail_field field, springtail_decimal *value);

/* Checks a tuning as a whole, and solves it for controllers. */
springtail_status springtail_fixed_prepared_tuning_init(
    springtail_fixed_prepared_tuning *prepared, const springtail_tuning *tuning,
    springtail_error *error);
springtail_status springtail_float_prepared_tuning_init(
    springtail_float_prepared_tuning *prepared, const springtail_tuning *tuning,
    springtail_error *error);

/* ==== Input =================================================================================== */

/* The buttons held during a tick. The controller finds the presses itself. */
#define SPRINGTAIL_BUTTON_LEFT 0x1u
#define SPRINGTAIL_BUTTON_RIGHT 0x2u
#define SPRINGTAIL_BUTTON_UP 0x4u
#define SPRINGTAIL_BUTTON_DOWN 0x8u
#define SPRINGTAIL_BUTTON_JUMP 0x10u
#define SPRINGTAIL_BUTTON_DASH 0x20u

/* A stick pushed fully to the right. */
#define SPRINGTAIL_FULL_STICK 1000

/* What a tick leaves alone, because the game is doing it: the sideways speed; a press of
 * jump, which then only waits in the buffer; and the vertical speed. */
#define SPRINGTAIL_MANUAL_STEERING 0x1u
#define SPRINGTAIL_MANUAL_JUMPING 0x2u
#define SPRINGTAIL_MANUAL_GRAVITY 0x4u

/* Hears of a tile that a character overlaps, perhaps more than once. */
typedef void (*springtail_touch_callback)(
    void *context, uint32_t column, uint32_t row, uint8_t tile);

/* Everything that a game tells one tick. None of it ends a jump, a dash or a climb.
 * Start from zeros, which ask for nothing. */
typedef struct springtail_input {
    /* SPRINGTAIL_BUTTON_ bits. */
    uint32_t buttons;
    /* The stick's push to the right, within +-SPRINGTAIL_FULL_STICK. Unless it is 0, it takes
     * the place of left and right, and scales the running speed. */
    int32_t stick;
    /* SPRINGTAIL_MANUAL_ bits. */
    uint32_t manual;
    uint32_t reserved[5];
    /* Null, or one that acts together with the tiles': shares multiply, speeds add, and the
     * lower max_fall and the higher bounce win. */
    const springtail_material *material;
} springtail_input;

/* ==== The controller ========================================================================== */

/* What happened in a tick. The endings are goal, hazard, crush and fell. */
#define SPRINGTAIL_EVENT_JUMP 0x1u
#define SPRINGTAIL_EVENT_AIR_JUMP 0x2u
#define SPRINGTAIL_EVENT_WALL_JUMP 0x4u
#define SPRINGTAIL_EVENT_DASH 0x8u
#define SPRINGTAIL_EVENT_LAND 0x10u
#define SPRINGTAIL_EVENT_BONK 0x20u
#define SPRINGTAIL_EVENT_GOAL 0x40u
#define SPRINGTAIL_EVENT_HAZARD 0x80u
#define SPRINGTAIL_EVENT_CRUSH 0x100u
#define SPRINGTAIL_EVENT_FELL 0x200u
#define SPRINGTAIL_EVENT_COIN 0x400u
#define SPRINGTAIL_EVENT_DROP 0x800u
#define SPRINGTAIL_EVENT_GRAB 0x1000u
#define SPRINGTAIL_EVENT_CORNER 0x2000u
#define SPRINGTAIL_EVENT_BOUNCE 0x4000u
#define SPRINGTAIL_EVENT_ENDINGS 0x3c0u

/* The values of springtail_refusal: why a press did nothing on its tick. */
#define SPRINGTAIL_REFUSAL_NONE 0 /* No press was refused. */
#define SPRINGTAIL_REFUSAL_COYOTE_ENDED 1 /* Jump came refusal_ticks too late after a ledge. */
#define SPRINGTAIL_REFUSAL_IN_THE_AIR 2 /* Jump in the air, and the tuning has no air jumps. */
#define SPRINGTAIL_REFUSAL_NO_AIR_JUMPS_LEFT 3 /* Jump in the air, and every air jump is spent. */
#define SPRINGTAIL_REFUSAL_DASH_OFF 4 /* The tuning has no dash. */
#define SPRINGTAIL_REFUSAL_DASH_COOLING_DOWN 5 /* Dash came refusal_ticks too soon. */
#define SPRINGTAIL_REFUSAL_NO_DASHES_LEFT 6 /* Every dash is spent until it lands. */
#define SPRINGTAIL_REFUSAL_NO_DIRECTION 7 /* Dash with no direction, before facing any. */
#define SPRINGTAIL_REFUSAL_OTHER 8 /* A reason that has no number of its own. */

/* The outcome of one tick. */
typedef struct springtail_report {
    /* SPRINGTAIL_EVENT_ bits. */
    uint32_t events;
    /* SPRINGTAIL_CONTACT_ bits. */
    uint32_t contacts;
    /* If both presses were refused, the jump's reason. */
    springtail_refusal refusal;
    uint32_t refusal_ticks;
    uint32_t reserved[4];
} springtail_report;

/* What a game needs to draw a character. */
typedef struct springtail_fixed_pose {
    /* The middle of its feet, in pixels from the level's top left. */
    springtail_fixed_vec2 position;
    /* In pixels a second, y down. On the ground, relative to what it stands on. */
    springtail_fixed_vec2 velocity;
    /* Its collision box. */
    springtail_fixed_rect bounds;
    /* -1 for left, 1 for right, and 0 until it first steers. */
    int32_t facing;
    bool grounded;
    bool climbing;
    bool wall_sliding;
    bool dashing;
    /* A press of jump is in the buffer. */
    bool jump_waiting;
    uint8_t reserved[15];
} springtail_fixed_pose;
typedef struct springtail_float_pose {
    /* The middle of its feet, in pixels from the level's top left. */
    springtail_float_vec2 position;
    /* In pixels a second, y down. On the ground, relative to what it stands on. */
    springtail_float_vec2 velocity;
    /* Its collision box. */
    springtail_float_rect bounds;
    /* -1 for left, 1 for right, and 0 until it first steers. */
    int32_t facing;
    bool grounded;
    bool climbing;
    bool wall_sliding;
    bool dashing;
    /* A press of jump is in the buffer. */
    bool jump_waiting;
    uint8_t reserved[15];
} springtail_float_pose;

/* One character that runs and jumps, among platforms that you move yourself. */
typedef struct springtail_fixed_controller { uint64_t opaque[16]; } springtail_fixed_controller;
typedef struct springtail_float_controller { uint64_t opaque[16]; } springtail_float_controller;
springtail_status springtail_fixed_controller_hash(
    const springtail_fixed_controller *state, uint32_t *hash);
springtail_status springtail_fixed_controller_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_controller *state);
springtail_status springtail_float_controller_hash(
    const springtail_float_controller *state, uint32_t *hash);
springtail_status springtail_float_controller_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_controller *state);

/* A character at rest with the middle of its feet at `position`. Here and in a tick,
 * `level` and `platforms` may be null. */
springtail_status springtail_fixed_controller_init(
    springtail_fixed_controller *controller, const springtail_fixed_prepared_tuning *tuning,
    springtail_fixed_vec2 position, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_error *error);
springtail_status springtail_float_controller_init(
    springtail_float_controller *controller, const springtail_float_prepared_tuning *tuning,
    springtail_float_vec2 position, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_error *error);

/* Advances by one tick, with these SPRINGTAIL_BUTTON_ bits held. Move the platforms
 * first. `report` may be null. */
springtail_status springtail_fixed_controller_tick(
    springtail_fixed_controller *controller, const springtail_fixed_prepared_tuning *tuning,
    const springtail_level *level, const springtail_fixed_platforms *platforms, uint32_t buttons,
    springtail_report *report);
springtail_status springtail_float_controller_tick(
    springtail_float_controller *controller, const springtail_float_prepared_tuning *tuning,
    const springtail_level *level, const springtail_float_platforms *platforms, uint32_t buttons,
    springtail_report *report);

/* The same, and tells `on_touch` of each coin, goal and hazard on the way. */
springtail_status springtail_fixed_controller_tick_touching(
    springtail_fixed_controller *controller, const springtail_fixed_prepared_tuning *tuning,
    const springtail_level *level, const springtail_fixed_platforms *platforms, uint32_t buttons,
    springtail_touch_callback on_touch, void *context, springtail_report *report);
springtail_status springtail_float_controller_tick_touching(
    springtail_float_controller *controller, const springtail_float_prepared_tuning *tuning,
    const springtail_level *level, const springtail_float_platforms *platforms, uint32_t buttons,
    springtail_touch_callback on_touch, void *context, springtail_report *report);

/* The same with a whole input, and tells `on_hit` once of each thing that stops it: on each
 * side, the most overlapped first. Either callback may be null. */
springtail_status springtail_fixed_controller_tick_with(
    springtail_fixed_controller *controller, const springtail_fixed_prepared_tuning *tuning,
    const springtail_level *level, const springtail_fixed_platforms *platforms,
    const springtail_input *input, springtail_touch_callback on_touch,
    springtail_fixed_hit_callback on_hit, void *context, springtail_report *report);
springtail_status springtail_float_controller_tick_with(
    springtail_float_controller *controller, const springtail_float_prepared_tuning *tuning,
    const springtail_level *level, const springtail_float_platforms *platforms,
    const springtail_input *input, springtail_touch_callback on_touch,
    springtail_float_hit_callback on_hit, void *context, springtail_report *report);

/* Reads it. */
springtail_status springtail_fixed_controller_get(
    const springtail_fixed_controller *controller, springtail_fixed_pose *pose);
springtail_status springtail_float_controller_get(
    const springtail_float_controller *controller, springtail_float_pose *pose);

/* Fills `body` with a copy of its box, to ask what it stands on, is beside or is inside. */
springtail_status springtail_fixed_controller_get_box(
    const springtail_fixed_controller *controller, springtail_fixed_box *body);
springtail_status springtail_float_controller_get_box(
    const springtail_float_controller *controller, springtail_float_box *body);

/* ==== Between ticks =========================================================================== */

/* Adds to its velocity, in pixels a second: a gust or a recoil. This and the next four change
 * only what they name: grounding, coyote time, a held jump, a dash and a climb all survive. */
springtail_status springtail_fixed_controller_add_velocity(
    springtail_fixed_controller *controller, springtail_fixed_vec2 change);
springtail_status springtail_float_controller_add_velocity(
    springtail_float_controller *controller, springtail_float_vec2 change);

/* Moves it as box_nudge does a box. */
springtail_status springtail_fixed_controller_nudge(
    springtail_fixed_controller *controller, springtail_fixed_vec2 motion,
    const springtail_level *level, const springtail_fixed_platforms *platforms,
    springtail_outcome *outcome);
springtail_status springtail_float_controller_nudge(
    springtail_float_controller *controller, springtail_float_vec2 motion,
    const springtail_level *level, const springtail_float_platforms *platforms,
    springtail_outcome *outcome);

/* Moves it by `offset` pixels, through anything: into the coordinates of the next room. */
springtail_status springtail_fixed_controller_translate(
    springtail_fixed_controller *controller, springtail_fixed_vec2 offset);
springtail_status springtail_float_controller_translate(
    springtail_float_controller *controller, springtail_float_vec2 offset);

/* Moves it out of solids as box_push_out does a box. */
springtail_status springtail_fixed_controller_push_out(
    springtail_fixed_controller *controller, springtail_fixed limit, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_fixed_vec2 *moved);
springtail_status springtail_float_controller_push_out(
    springtail_float_controller *controller, float limit, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_float_vec2 *moved);

/* Makes it jump on the next tick, wherever it is, to `share` of the full height: from 0.001
 * to 3.999. Letting go cuts it. It uses up a waiting press, and spends no air jump. */
springtail_status springtail_fixed_controller_start_jump(
    springtail_fixed_controller *controller, springtail_decimal share);
springtail_status springtail_float_controller_start_jump(
    springtail_float_controller *controller, springtail_decimal share);

/* Replaces its velocity, in pixels a second: a throw or a knock. It ends a jump, a dash
 * and a climb. */
springtail_status springtail_fixed_controller_set_velocity(
    springtail_fixed_controller *controller, springtail_fixed_vec2 velocity);
springtail_status springtail_float_controller_set_velocity(
    springtail_float_controller *controller, springtail_float_vec2 velocity);

/* Turns it left (-1) or right (1), which aims a dash that is given no direction. */
springtail_status springtail_fixed_controller_set_facing(
    springtail_fixed_controller *controller, int32_t facing);
springtail_status springtail_float_controller_set_facing(
    springtail_float_controller *controller, int32_t facing);

/* Ignores left and right for up to 65,535 ticks, so that a knock is not steered out of. */
springtail_status springtail_fixed_controller_lock_steering(
    springtail_fixed_controller *controller, uint32_t ticks);
springtail_status springtail_float_controller_lock_steering(
    springtail_float_controller *controller, uint32_t ticks);

/* Gives back its air jumps and dashes, as landing does. */
springtail_status springtail_fixed_controller_refill(springtail_fixed_controller *controller);
springtail_status springtail_float_controller_refill(springtail_float_controller *controller);

/* Puts the middle of its feet at `position`, in the air, keeping its velocity. */
springtail_status springtail_fixed_controller_teleport(
    springtail_fixed_controller *controller, springtail_fixed_vec2 position);
springtail_status springtail_float_controller_teleport(
    springtail_float_controller *controller, springtail_float_vec2 position);

/* ==== Actors ================================================================================== */

/* The values of springtail_role: how an actor moves. */
#define SPRINGTAIL_ROLE_WALKER 0 /* As a box does, following slopes. */
#define SPRINGTAIL_ROLE_SOLID 1 /* As a walker. In a set it blocks and carries the rest. */
#define SPRINGTAIL_ROLE_SHOT 2 /* Straight, to the first thing that it hits. */
#define SPRINGTAIL_ROLE_SENSOR 3 /* Only by the game: a trigger, or a controller's place. */

/* A kind of actor, in pixels and seconds. No value may be negative. */
typedef struct springtail_actor_settings {
    uint32_t tag;
    /* Downward; 900 by default, and 0 for a shot. */
    springtail_decimal gravity;
    /* The top fall speed; 300 by default, and 10,000 for a shot. */
    springtail_decimal max_fall;
    /* How quickly it slows on the ground; 0 by default, and 1,800 for a solid. */
    springtail_decimal friction;
    /* The share of its speed into a surface that comes back; 0 by default. */
    springtail_decimal bounce;
    /* The fastest that a solid can be pushed; 60 by default. */
    springtail_decimal push_speed;
    springtail_role role;
    /* Ticks a second; 60 by default. */
    uint32_t tick_rate;
    /* The layers that it is on, in the low 16 bits; 1 by default. */
    uint32_t layers;
    /* The layers that it meets and pushes; all by default. */
    uint32_t mask;
    int64_t reserved[8];
} springtail_actor_settings;

/* What an actor is and does. */
typedef struct springtail_fixed_actor_info {
    springtail_fixed_rect bounds;
    /* In pixels a second. On the ground it is relative to the floor. */
    springtail_fixed_vec2 velocity;
    /* What came of its last step. */
    springtail_outcome outcome;
    springtail_role role;
    uint32_t layers;
    /* It has stopped, so that a step costs almost nothing. */
    bool resting;
    uint8_t reserved[15];
} springtail_fixed_actor_info;
typedef struct springtail_float_actor_info {
    springtail_float_rect bounds;
    /* In pixels a second. On the ground it is relative to the floor. */
    springtail_float_vec2 velocity;
    /* What came of its last step. */
    springtail_outcome outcome;
    springtail_role role;
    uint32_t layers;
    /* It has stopped, so that a step costs almost nothing. */
    bool resting;
    uint8_t reserved[15];
} springtail_float_actor_info;

/* A box with a velocity, which falls, walks slopes, rides platforms and feels materials. */
typedef struct springtail_fixed_actor { uint64_t opaque[12]; } springtail_fixed_actor;
typedef struct springtail_float_actor { uint64_t opaque[12]; } springtail_float_actor;
springtail_status springtail_fixed_actor_hash(const springtail_fixed_actor *state, uint32_t *hash);
springtail_status springtail_fixed_actor_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_actor *state);
springtail_status springtail_float_actor_hash(const springtail_float_actor *state, uint32_t *hash);
springtail_status springtail_float_actor_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_actor *state);

/* Fills it with the defaults for a role. */
springtail_status springtail_actor_settings_init(
    springtail_actor_settings *settings, springtail_role role);

/* A still actor that fills `bounds`. */
springtail_status springtail_fixed_actor_init(
    springtail_fixed_actor *actor, const springtail_actor_settings *settings,
    springtail_fixed_rect bounds, springtail_error *error);
springtail_status springtail_float_actor_init(
    springtail_float_actor *actor, const springtail_actor_settings *settings,
    springtail_float_rect bounds, springtail_error *error);

/* Reads it, and copies its box. Either result may be null. */
springtail_status springtail_fixed_actor_get(
    const springtail_fixed_actor *actor, springtail_fixed_actor_info *info,
    springtail_fixed_box *body);
springtail_status springtail_float_actor_get(
    const springtail_float_actor *actor, springtail_float_actor_info *info,
    springtail_float_box *body);

/* Puts it somewhere else, through anything. It keeps its velocity. */
springtail_status springtail_fixed_actor_set_box(
    springtail_fixed_actor *actor, const springtail_fixed_box *body);
springtail_status springtail_float_actor_set_box(
    springtail_float_actor *actor, const springtail_float_box *body);

/* Replaces its velocity, in pixels a second. */
springtail_status springtail_fixed_actor_set_velocity(
    springtail_fixed_actor *actor, springtail_fixed_vec2 velocity);
springtail_status springtail_float_actor_set_velocity(
    springtail_float_actor *actor, springtail_float_vec2 velocity);

/* Changes the layers that it is on, and those that it meets. */
springtail_status springtail_fixed_actor_set_layers(
    springtail_fixed_actor *actor, uint32_t layers, uint32_t mask);
springtail_status springtail_float_actor_set_layers(
    springtail_float_actor *actor, uint32_t layers, uint32_t mask);

/* Ends its rest. Call it after changing the tiles that it is inside, or their materials. */
springtail_status springtail_fixed_actor_wake(springtail_fixed_actor *actor);
springtail_status springtail_float_actor_wake(springtail_float_actor *actor);

/* Advances it by one tick. Here and below, `level`, `platforms` and `outcome` may be null. */
springtail_status springtail_fixed_actor_step(
    springtail_fixed_actor *actor, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_outcome *outcome);
springtail_status springtail_float_actor_step(
    springtail_float_actor *actor, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_outcome *outcome);

/* Whether it stands with its toes past a drop on its left (-1) or right (1). */
springtail_status springtail_fixed_actor_is_at_ledge(
    const springtail_fixed_actor *actor, int32_t side, const springtail_level *level,
    const springtail_fixed_platforms *platforms, bool *is_at_ledge);
springtail_status springtail_float_actor_is_at_ledge(
    const springtail_float_actor *actor, int32_t side, const springtail_level *level,
    const springtail_float_platforms *platforms, bool *is_at_ledge);

/* What stopped its last step, if it still touches that. */
springtail_status springtail_fixed_actor_hit(
    const springtail_fixed_actor *actor, const springtail_level *level,
    const springtail_fixed_platforms *platforms, springtail_fixed_hit *hit);
springtail_status springtail_float_actor_hit(
    const springtail_float_actor *actor, const springtail_level *level,
    const springtail_float_platforms *platforms, springtail_float_hit *hit);

/* ==== Sets of actors ========================================================================== */

/* The most actors in a set. */
#define SPRINGTAIL_MAX_ACTORS 64

/* Two actors that overlapped at some time during a tick. A solid one need only be touched. */
typedef struct springtail_meeting {
    /* The handle of one whose mask has a layer of the other's. */
    uint64_t actor;
    uint64_t other;
    /* The SPRINGTAIL_CONTACT_ side of `actor` that met the other: FLOOR for a stomp. It is 0
     * if they were already together. */
    uint32_t side;
    uint32_t reserved[3];
} springtail_meeting;

/* Up to SPRINGTAIL_MAX_ACTORS actors. On each tick, move the platforms, step it, tick each
 * controller in it, and ask who met. */
typedef struct springtail_fixed_actors { uint64_t opaque[1664]; } springtail_fixed_actors;
typedef struct springtail_float_actors { uint64_t opaque[1664]; } springtail_float_actors;
springtail_status springtail_fixed_actors_hash(
    const springtail_fixed_actors *state, uint32_t *hash);
springtail_status springtail_fixed_actors_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_actors *state);
springtail_status springtail_float_actors_hash(
    const springtail_float_actors *state, uint32_t *hash);
springtail_status springtail_float_actors_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_actors *state);

/* An empty set. */
springtail_status springtail_fixed_actors_init(springtail_fixed_actors *actors);
springtail_status springtail_float_actors_init(springtail_float_actors *actors);

/* Adds a copy of an actor. Its handle is never 0, and the low 32 bits are its place in the set.
 * `handle` may be null. */
springtail_status springtail_fixed_actors_add(
    springtail_fixed_actors *actors, const springtail_fixed_actor *actor, uint64_t *handle);
springtail_status springtail_float_actors_add(
    springtail_float_actors *actors, const springtail_float_actor *actor, uint64_t *handle);

/* Takes one out. Here and below, a stale handle is SPRINGTAIL_MISSING. */
springtail_status springtail_fixed_actors_remove(springtail_fixed_actors *actors, uint64_t handle);
springtail_status springtail_float_actors_remove(springtail_float_actors *actors, uint64_t handle);

/* Fills `actor` with a copy of one. */
springtail_status springtail_fixed_actors_get(
    const springtail_fixed_actors *actors, uint64_t handle, springtail_fixed_actor *actor);
springtail_status springtail_float_actors_get(
    const springtail_float_actors *actors, uint64_t handle, springtail_float_actor *actor);

/* Replaces one, keeping its handle. */
springtail_status springtail_fixed_actors_set(
    springtail_fixed_actors *actors, uint64_t handle, const springtail_fixed_actor *actor);
springtail_status springtail_float_actors_set(
    springtail_float_actors *actors, uint64_t handle, const springtail_float_actor *actor);

/* Writes up to `capacity` handles. `count` is how many there are, which may be more. */
springtail_status springtail_fixed_actors_list(
    const springtail_fixed_actors *actors, uint64_t *handles, size_t capacity, size_t *count);
springtail_status springtail_float_actors_list(
    const springtail_float_actors *actors, uint64_t *handles, size_t capacity, size_t *count);

/* Advances every actor by one tick. `level` and `platforms` may be null. It is
 * SPRINGTAIL_FULL if the platforms and the solid actors are over SPRINGTAIL_MAX_PLATFORMS.
 * A tile that the level does not know is reported only after the step has been made. */
springtail_status springtail_fixed_actors_step(
    springtail_fixed_actors *actors, const springtail_level *level,
    const springtail_fixed_platforms *platforms);
springtail_status springtail_float_actors_step(
    springtail_float_actors *actors, const springtail_level *level,
    const springtail_float_platforms *platforms);

/* Makes a controller's tick among the last step's platforms and solid actors, as
 * controller_tick_with does. The actor `sensor` follows it, to meet and push others in its
 * place. An unknown tile is reported as by a step. */
springtail_status springtail_fixed_actors_tick_controller(
    springtail_fixed_actors *actors, uint64_t sensor, springtail_fixed_controller *controller,
    const springtail_fixed_prepared_tuning *tuning, const springtail_level *level,
    const springtail_input *input, springtail_touch_callback on_touch,
    springtail_fixed_hit_callback on_hit, void *context, springtail_report *report);
springtail_status springtail_float_actors_tick_controller(
    springtail_float_actors *actors, uint64_t sensor, springtail_float_controller *controller,
    const springtail_float_prepared_tuning *tuning, const springtail_level *level,
    const springtail_input *input, springtail_touch_callback on_touch,
    springtail_float_hit_callback on_hit, void *context, springtail_report *report);

/* Writes up to `capacity` of the pairs that met since the step began. `count` is how many
 * there are, which may be more. A shot's meetings come in the order of its flight. */
springtail_status springtail_fixed_actors_meet(
    springtail_fixed_actors *actors, springtail_meeting *meetings, size_t capacity, size_t *count);
springtail_status springtail_float_actors_meet(
    springtail_float_actors *actors, springtail_meeting *meetings, size_t capacity, size_t *count);

/* Replaces `platforms`, which must have been initialised, with what blocks as of the last
 * step: the game's platforms, and then the solid actors. */
springtail_status springtail_fixed_actors_get_platforms(
    const springtail_fixed_actors *actors, springtail_fixed_platforms *platforms);
springtail_status springtail_float_actors_get_platforms(
    const springtail_float_actors *actors, springtail_float_platforms *platforms);

/* The handle of the solid actor at an index of those platforms, or 0. */
springtail_status springtail_fixed_actors_solid_at(
    const springtail_fixed_actors *actors, size_t index, uint64_t *handle);
springtail_status springtail_float_actors_solid_at(
    const springtail_float_actors *actors, size_t index, uint64_t *handle);

/* ==== Queries ================================================================================= */

/* Something that a query has come across. */
typedef struct springtail_obstacle_info {
    /* An actor's handle. */
    uint64_t actor;
    springtail_obstacle obstacle;
    /* A tile's place and its SPRINGTAIL_TILE_. */
    uint32_t column;
    uint32_t row;
    uint32_t tile;
    /* A platform's index. */
    uint32_t platform;
    uint32_t reserved[3];
} springtail_obstacle_info;

/* The first thing that a ray or a cast box meets. Its `info.obstacle` is NONE if there is none. */
typedef struct springtail_fixed_cast_hit {
    springtail_obstacle_info info;
    /* Where they meet. */
    springtail_fixed_vec2 point;
    /* The unit vector out of its surface, y down, or zero for a start inside it. */
    springtail_fixed_vec2 normal;
    /* The part of the move that is free. */
    springtail_fixed_vec2 motion;
    /* The share of the way that was travelled, from 0 to 1. */
    springtail_fixed share;
    uint32_t reserved[3];
} springtail_fixed_cast_hit;
typedef struct springtail_float_cast_hit {
    springtail_obstacle_info info;
    /* Where they meet. */
    springtail_float_vec2 point;
    /* The unit vector out of its surface, y down, or zero for a start inside it. */
    springtail_float_vec2 normal;
    /* The part of the move that is free. */
    springtail_float_vec2 motion;
    /* The share of the way that was travelled, from 0 to 1. */
    float share;
    uint32_t reserved[3];
} springtail_float_cast_hit;

/* Answers yes or no about an obstacle, which lasts only until it returns. */
typedef bool (*springtail_obstacle_callback)(void *context, const springtail_obstacle_info *info);

/* The first thing between two points. It may run along a surface, but never slips between
 * two solids. Here and below it sees only what `filter` accepts, and `level`, `platforms`,
 * `actors` and `filter` may be null. */
springtail_status springtail_fixed_ray(
    springtail_fixed_vec2 from, springtail_fixed_vec2 to, const springtail_level *level,
    const springtail_fixed_platforms *platforms, const springtail_fixed_actors *actors,
    springtail_obstacle_callback filter, void *context, springtail_fixed_cast_hit *hit);
springtail_status springtail_float_ray(
    springtail_float_vec2 from, springtail_float_vec2 to, const springtail_level *level,
    const springtail_float_platforms *platforms, const springtail_float_actors *actors,
    springtail_obstacle_callback filter, void *context, springtail_float_cast_hit *hit);

/* The first thing that a box would meet on a straight move. It moves nothing. */
springtail_status springtail_fixed_box_cast(
    const springtail_fixed_box *body, springtail_fixed_vec2 motion, const springtail_level *level,
    const springtail_fixed_platforms *platforms, const springtail_fixed_actors *actors,
    springtail_obstacle_callback filter, void *context, springtail_fixed_cast_hit *hit);
springtail_status springtail_float_box_cast(
    const springtail_float_box *body, springtail_float_vec2 motion, const springtail_level *level,
    const springtail_float_platforms *platforms, const springtail_float_actors *actors,
    springtail_obstacle_callback filter, void *context, springtail_float_cast_hit *hit);

/* Whether a box overlaps nothing solid. */
springtail_status springtail_fixed_box_is_free(
    const springtail_fixed_box *body, const springtail_level *level,
    const springtail_fixed_platforms *platforms, const springtail_fixed_actors *actors,
    springtail_obstacle_callback filter, void *context, bool *is_free);
springtail_status springtail_float_box_is_free(
    const springtail_float_box *body, const springtail_level *level,
    const springtail_float_platforms *platforms, const springtail_float_actors *actors,
    springtail_obstacle_callback filter, void *context, bool *is_free);

/* Tells `visit` of each thing that a box overlaps, solid or not, until it returns false. */
springtail_status springtail_fixed_box_overlaps(
    const springtail_fixed_box *body, const springtail_level *level,
    const springtail_fixed_platforms *platforms, const springtail_fixed_actors *actors,
    springtail_obstacle_callback visit, void *context);
springtail_status springtail_float_box_overlaps(
    const springtail_float_box *body, const springtail_level *level,
    const springtail_float_platforms *platforms, const springtail_float_actors *actors,
    springtail_obstacle_callback visit, void *context);

/* ==== Simulations ============================================================================= */

/* Everything in a simulation that changes, as bytes that are the same on every CPU: to
 * roll back, to save or to send. It does not say which number type it is in. */
typedef struct springtail_snapshot {
    uint8_t bytes[64];
} springtail_snapshot;

/* A player, a level's moving platforms and a prepared tuning: the physics that the
 * springtail command runs, with the same hashes. Lend each call the same level. */
typedef struct springtail_fixed_simulation { uint64_t opaque[384]; } springtail_fixed_simulation;
typedef struct springtail_float_simulation { uint64_t opaque[384]; } springtail_float_simulation;
springtail_status springtail_fixed_simulation_hash(
    const springtail_fixed_simulation *state, uint32_t *hash);
springtail_status springtail_fixed_simulation_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_simulation *state);
springtail_status springtail_float_simulation_hash(
    const springtail_float_simulation *state, uint32_t *hash);
springtail_status springtail_float_simulation_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_simulation *state);

/* The level at tick 0, with the player at its start. */
springtail_status springtail_fixed_simulation_init(
    springtail_fixed_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_error *error);
springtail_status springtail_float_simulation_init(
    springtail_float_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_error *error);

/* The same, with little stack. */
springtail_status springtail_fixed_simulation_init_with_scratch(
    springtail_fixed_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_scratch *scratch, springtail_error *error);
springtail_status springtail_float_simulation_init_with_scratch(
    springtail_float_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_scratch *scratch, springtail_error *error);

/* Advances the platforms and then the player by one tick, with these SPRINGTAIL_BUTTON_
 * bits held. `report` may be null. */
springtail_status springtail_fixed_simulation_tick(
    springtail_fixed_simulation *simulation, const springtail_level *level, uint32_t buttons,
    springtail_report *report);
springtail_status springtail_float_simulation_tick(
    springtail_float_simulation *simulation, const springtail_level *level, uint32_t buttons,
    springtail_report *report);

/* The same, and tells `on_touch` of each coin, goal and hazard on the way. */
springtail_status springtail_fixed_simulation_tick_touching(
    springtail_fixed_simulation *simulation, const springtail_level *level, uint32_t buttons,
    springtail_touch_callback on_touch, void *context, springtail_report *report);
springtail_status springtail_float_simulation_tick_touching(
    springtail_float_simulation *simulation, const springtail_level *level, uint32_t buttons,
    springtail_touch_callback on_touch, void *context, springtail_report *report);

/* The same with a whole input, and tells `on_hit` once of each thing that stops the player.
 * Either callback may be null. */
springtail_status springtail_fixed_simulation_tick_with(
    springtail_fixed_simulation *simulation, const springtail_level *level,
    const springtail_input *input, springtail_touch_callback on_touch,
    springtail_fixed_hit_callback on_hit, void *context, springtail_report *report);
springtail_status springtail_float_simulation_tick_with(
    springtail_float_simulation *simulation, const springtail_level *level,
    const springtail_input *input, springtail_touch_callback on_touch,
    springtail_float_hit_callback on_hit, void *context, springtail_report *report);

/* Reads the player. */
springtail_status springtail_fixed_simulation_get(
    const springtail_fixed_simulation *simulation, springtail_fixed_pose *pose);
springtail_status springtail_float_simulation_get(
    const springtail_float_simulation *simulation, springtail_float_pose *pose);

/* Where one of the level's platforms is now. */
springtail_status springtail_fixed_simulation_get_platform(
    const springtail_fixed_simulation *simulation, size_t index, springtail_fixed_rect *bounds);
springtail_status springtail_float_simulation_get_platform(
    const springtail_float_simulation *simulation, size_t index, springtail_float_rect *bounds);

/* Replaces what is in a set with copies of the level's platforms as they are now, for
 * functions that take a set, such as controller_nudge and box_ground. */
springtail_status springtail_fixed_simulation_copy_platforms(
    const springtail_fixed_simulation *simulation, springtail_fixed_platforms *platforms);
springtail_status springtail_float_simulation_copy_platforms(
    const springtail_float_simulation *simulation, springtail_float_platforms *platforms);

/* Fills `player` with a copy of the player. For a move of your own, change the copy with
 * the controller's functions and put it back. */
springtail_status springtail_fixed_simulation_get_player(
    const springtail_fixed_simulation *simulation, springtail_fixed_controller *player);
springtail_status springtail_float_simulation_get_player(
    const springtail_float_simulation *simulation, springtail_float_controller *player);

/* Replaces the player. */
springtail_status springtail_fixed_simulation_set_player(
    springtail_fixed_simulation *simulation, const springtail_fixed_controller *player);
springtail_status springtail_float_simulation_set_player(
    springtail_float_simulation *simulation, const springtail_float_controller *player);

/* Changes the tuning in the middle of play. */
springtail_status springtail_fixed_simulation_retune(
    springtail_fixed_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_error *error);
springtail_status springtail_float_simulation_retune(
    springtail_float_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_error *error);

/* The same, with little stack. */
springtail_status springtail_fixed_simulation_retune_with_scratch(
    springtail_fixed_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_scratch *scratch, springtail_error *error);
springtail_status springtail_float_simulation_retune_with_scratch(
    springtail_float_simulation *simulation, const springtail_level *level,
    const springtail_tuning *tuning, springtail_scratch *scratch, springtail_error *error);

/* Goes back to tick 0: the player to the start, and the platforms to theirs. */
springtail_status springtail_fixed_simulation_respawn(
    springtail_fixed_simulation *simulation, const springtail_level *level);
springtail_status springtail_float_simulation_respawn(
    springtail_float_simulation *simulation, const springtail_level *level);

/* Takes a snapshot. */
springtail_status springtail_fixed_simulation_snapshot(
    const springtail_fixed_simulation *simulation, springtail_snapshot *snapshot);
springtail_status springtail_float_simulation_snapshot(
    const springtail_float_simulation *simulation, springtail_snapshot *snapshot);

/* Returns to a snapshot, unless a value in it is impossible. With the same level and
 * tuning, the future is the same. */
springtail_status springtail_fixed_simulation_restore(
    springtail_fixed_simulation *simulation, const springtail_snapshot *snapshot);
springtail_status springtail_float_simulation_restore(
    springtail_float_simulation *simulation, const springtail_snapshot *snapshot);

/* ==== Cameras ================================================================================= */

/* How a camera frames its target. */
typedef struct springtail_framing {
    uint32_t tag;
    /* The size of the view, in pixels. */
    springtail_decimal width;
    springtail_decimal height;
    /* The spring's half-life: 0.15 s by default, and 0 for a rigid camera. */
    springtail_time half_life;
    /* The size of the box in which the target moves unfollowed; 0 by default. */
    springtail_decimal dead_zone_width;
    springtail_decimal dead_zone_height;
    /* The share of the lag that is made up: by default 1 along x and 0 along y. */
    springtail_decimal lead_x;
    springtail_decimal lead_y;
    int64_t reserved[8];
} springtail_framing;

/* A view that follows a target on a spring, and stays inside its bounds. */
typedef struct springtail_fixed_camera { uint64_t opaque[32]; } springtail_fixed_camera;
typedef struct springtail_float_camera { uint64_t opaque[32]; } springtail_float_camera;
springtail_status springtail_fixed_camera_hash(
    const springtail_fixed_camera *state, uint32_t *hash);
springtail_status springtail_fixed_camera_visit(
    springtail_visitor *visitor, const char *name, const springtail_fixed_camera *state);
springtail_status springtail_float_camera_hash(
    const springtail_float_camera *state, uint32_t *hash);
springtail_status springtail_float_camera_visit(
    springtail_visitor *visitor, const char *name, const springtail_float_camera *state);

/* A view of this many pixels, with the defaults. */
springtail_status springtail_framing_init(
    springtail_framing *framing, springtail_decimal width, springtail_decimal height);

/* A camera at rest on `target`, for ticks of `dt`. With a null level it has no bounds. */
springtail_status springtail_fixed_camera_init(
    springtail_fixed_camera *camera, const springtail_framing *framing, springtail_time dt,
    const springtail_level *level, springtail_fixed_vec2 target, springtail_error *error);
springtail_status springtail_float_camera_init(
    springtail_float_camera *camera, const springtail_framing *framing, springtail_time dt,
    const springtail_level *level, springtail_float_vec2 target, springtail_error *error);

/* Advances by one tick, given where the target is now, in pixels. */
springtail_status springtail_fixed_camera_follow(
    springtail_fixed_camera *camera, springtail_fixed_vec2 target);
springtail_status springtail_float_camera_follow(
    springtail_float_camera *camera, springtail_float_vec2 target);

/* Cuts straight to `target` plus the offset, at rest: for a respawn or a teleport. */
springtail_status springtail_fixed_camera_snap_to(
    springtail_fixed_camera *camera, springtail_fixed_vec2 target);
springtail_status springtail_float_camera_snap_to(
    springtail_float_camera *camera, springtail_float_vec2 target);

/* Cuts to a place where the target is not. Following then pans back, with no overshoot. */
springtail_status springtail_fixed_camera_cut_to(
    springtail_fixed_camera *camera, springtail_fixed_vec2 place);
springtail_status springtail_float_camera_cut_to(
    springtail_float_camera *camera, springtail_float_vec2 place);

/* Keeps the view inside `bounds`. A view that is outside them pans in, with no overshoot. */
springtail_status springtail_fixed_camera_set_bounds(
    springtail_fixed_camera *camera, springtail_fixed_rect bounds, springtail_error *error);
springtail_status springtail_float_camera_set_bounds(
    springtail_float_camera *camera, springtail_float_rect bounds, springtail_error *error);

/* Lets the view go anywhere. */
springtail_status springtail_fixed_camera_clear_bounds(springtail_fixed_camera *camera);
springtail_status springtail_float_camera_clear_bounds(springtail_float_camera *camera);

/* Eases to look this many pixels away from the target, within the bounds. */
springtail_status springtail_fixed_camera_set_offset(
    springtail_fixed_camera *camera, springtail_fixed_vec2 offset);
springtail_status springtail_float_camera_set_offset(
    springtail_float_camera *camera, springtail_float_vec2 offset);

/* Moves the view and its bounds: for a target that passes into a map with another origin. */
springtail_status springtail_fixed_camera_translate(
    springtail_fixed_camera *camera, springtail_fixed_vec2 by);
springtail_status springtail_float_camera_translate(
    springtail_float_camera *camera, springtail_float_vec2 by);

/* Shakes the view by up to `amplitude` pixels each way, fading to nothing over `duration`.
 * It replaces a shake in progress, unless what is left of that is stronger. */
springtail_status springtail_fixed_camera_shake(
    springtail_fixed_camera *camera, springtail_fixed_vec2 amplitude, springtail_time duration,
    springtail_error *error);
springtail_status springtail_float_camera_shake(
    springtail_float_camera *camera, springtail_float_vec2 amplitude, springtail_time duration,
    springtail_error *error);

/* The view's top left, to subtract when drawing, and its middle. Either may be null. */
springtail_status springtail_fixed_camera_get(
    const springtail_fixed_camera *camera, springtail_fixed_vec2 *top_left,
    springtail_fixed_vec2 *centre);
springtail_status springtail_float_camera_get(
    const springtail_float_camera *camera, springtail_float_vec2 *top_left,
    springtail_float_vec2 *centre);

/* ==== Conformance ============================================================================= */

/* One algorithm's result in one number type. It passes if the hashes are equal. */
typedef struct springtail_conformance_case {
    uint32_t hash;
    uint32_t expected;
    /* Such as "spring in i16f16". */
    char name[56];
} springtail_conformance_case;

/* How many cases there are. The suite links every algorithm, and float routines. */
size_t springtail_conformance_count(void);

/* Runs one case, numbered from 0. */
springtail_status springtail_conformance_run(size_t index, springtail_conformance_case *result);

#ifdef __cplusplus
}
#endif

#endif
