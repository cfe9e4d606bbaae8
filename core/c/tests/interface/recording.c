/* A game's own fields, and its recordings. */

#include "check.h"

typedef struct {
    uint8_t bytes[4096];
    size_t size;
    bool is_full;
} tape;

static tape file;
static springtail_recorder recorder;

static bool write_to_tape(void *context, const uint8_t *bytes, size_t size) {
    tape *to = context;
    if (to->is_full || size > sizeof to->bytes - to->size) {
        return false;
    }
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    return true;
}

static bool tape_has(const void *bytes, size_t size) {
    for (size_t at = 0; at + size <= file.size; at++) {
        if (memcmp(file.bytes + at, bytes, size) == 0) {
            return true;
        }
    }
    return false;
}

#define TAPE_HAS(text) CHECK(tape_has(text, sizeof text - 1))

static void visit_everything(springtail_visitor *visitor, const void *state) {
    const uint32_t nan_bits = 0x7fc00001;
    float nan;
    memcpy(&nan, &nan_bits, sizeof nan);
    OK(springtail_visit_uint32(visitor, "u", *(const uint32_t *)state));
    OK(springtail_visit_enter(visitor, "list"));
    OK(springtail_visit_element(visitor, 7));
    OK(springtail_visit_bool(visitor, NULL, true));
    OK(springtail_visit_leave(visitor));
    OK(springtail_visit_leave(visitor));
    OK(springtail_visit_int32(visitor, "i", -2));
    OK(springtail_visit_int64(visitor, "j", -3));
    OK(springtail_visit_uint64(visitor, "v", UINT64_C(5) << 32));
    OK(springtail_visit_fixed(visitor, "q", SPRINGTAIL_FIXED(1.5)));
    OK(springtail_visit_float(visitor, "r", nan));
}

static const springtail_game toy = {"toy", 3, 1, 2, visit_everything};
static const uint8_t seed[] = {9}, input[] = {4, 5};

static uint32_t hash_of_everything(uint32_t total) {
    const uint32_t words[] = {total, 1, -2u, -3u, -1u, 0, 5, 0x18000, 0x7fc00001};
    uint32_t hash = 0;
    OK(springtail_hash_words(words, sizeof words / sizeof *words, &hash));
    return hash;
}

static void start(const springtail_game *game, const void *state) {
    file.size = 0;
    OK(springtail_recorder_init(&recorder, game, seed, state, write_to_tape, &file, NULL));
}

static void a_recording_has_the_documented_bytes(void) {
    uint32_t total = 1, hash = 0;
    OK(springtail_hash_state(visit_everything, &total, &hash));
    CHECK(hash == hash_of_everything(1));

    start(&toy, &total);
    total = 2;
    OK(springtail_recorder_tick(&recorder, input, &total));
    OK(springtail_recorder_flush(&recorder));
    const uint32_t next = hash_of_everything(2);
    const uint8_t first[] = {14, 15, 0, 3, 0, 0, 0, hash, hash >> 8, hash >> 16, hash >> 24,
                             2,  1,  9, 3, 't', 'o', 'y'};
    const uint8_t tick[] = {15, 6, 0, 4, 5, next, next >> 8, next >> 16, next >> 24};
    CHECK(tape_has(first, sizeof first) && tape_has(tick, sizeof tick));

    OK(springtail_recorder_checkpoint(&recorder, &total));
    TAPE_HAS("\0\2\1u\7\2\0\0\0\4"
             "\2\4list\3\7\0\0\0\5\1\4\4"
             "\2\1i\6\376\377\377\377\4"
             "\2\1j\10\375\377\377\377\377\377\377\377\4"
             "\2\1v\11\0\0\0\0\5\0\0\0\4"
             "\2\1q\12\0\200\1\0\4"
             "\2\1r\14\1\0\300\177\4\1");
    OK(springtail_recorder_finish(&recorder));
    CHECK(memcmp(file.bytes + file.size - 7, "\12\0\0", 3) == 0);
}

static void refused_ticks_are_counted(void) {
    const uint32_t total = 1;
    start(&toy, &total);
    file.is_full = true;
    for (int tick = 0; tick < 3; tick++) {
        OK(springtail_recorder_tick(&recorder, input, &total));
    }
    GIVES(FULL, springtail_recorder_finish(&recorder));
    file.is_full = false;
    OK(springtail_recorder_finish(&recorder));
    TAPE_HAS("\11\10\0\3\0\0\0\0\0\0\0");
}

typedef struct {
    springtail_status (*visit)(springtail_visitor *, const char *, const void *);
    const void *state;
} any_state;

static void visit_any(springtail_visitor *visitor, const void *state) {
    const any_state *any = state;
    OK(any->visit(visitor, "any", any->state));
}

uint32_t hash_by_visit(any_function visit, const void *state) {
    const any_state any = {
        (springtail_status(*)(springtail_visitor *, const char *, const void *))visit, state};
    uint32_t hash = 0;
    OK(springtail_hash_state(visit_any, &any, &hash));
    return hash;
}

static void visit_particle(springtail_visitor *visitor, const void *state) {
    P(particle_visit)(visitor, "ball", state);
}

static void a_state_of_springtails_is_listed_by_its_own_names(void) {
    const springtail_game game = {"ball", 1, 0, 0, visit_particle};
    P(particle) ball, never_filled = {{0}};
    uint32_t hash;
    OK(P(particle_init)(&ball, N(1), N(2)));
    start(&game, &ball);
    OK(springtail_recorder_tick(&recorder, NULL, &ball));
    OK(springtail_recorder_checkpoint(&recorder, &ball));
    TAPE_HAS("\2\4ball\2\10position");

    GIVES(UNINITIALISED, springtail_hash_state(visit_particle, &never_filled, &hash));
    GIVES(NULL_POINTER, springtail_recorder_tick(&recorder, NULL, NULL));
    GIVES(UNINITIALISED, springtail_recorder_checkpoint(&recorder, &never_filled));
}

static void a_bad_game_is_refused_by_name(void) {
    static const char long_name[] = "sixty-five bytes, which is just one more than a name may have: 65";
    static const struct {
        springtail_game game;
        springtail_status status;
        const char *parameter;
    } cases[] = {
        {{NULL, 1, 0, 0, visit_everything}, SPRINGTAIL_NULL_POINTER, "name"},
        {{long_name, 1, 0, 0, visit_everything}, SPRINGTAIL_OUT_OF_RANGE, "name"},
        {{"caf\351", 1, 0, 0, visit_everything}, SPRINGTAIL_OUT_OF_RANGE, "name"},
        {{"a", 1, 65, 0, visit_everything}, SPRINGTAIL_OUT_OF_RANGE, "setup_size"},
        {{"a", 1, 0, 65, visit_everything}, SPRINGTAIL_OUT_OF_RANGE, "input_size"},
        {{"a", 1, 0, 0, NULL}, SPRINGTAIL_NULL_POINTER, "visit"},
    };
    const uint32_t total = 1;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        CHECK(springtail_recorder_init(&recorder, &cases[i].game, file.bytes, &total, write_to_tape,
                                       &file, &error) == cases[i].status);
        CHECK(strcmp(error.parameter, cases[i].parameter) == 0);
    }
    const springtail_game longest = {long_name + 1, 1, 0, 64, visit_everything};
    start(&longest, &total);
    GIVES(NULL_POINTER, springtail_recorder_tick(&recorder, NULL, &total));
}

void test_recording(void) {
    a_recording_has_the_documented_bytes();
    refused_ticks_are_counted();
    a_state_of_springtails_is_listed_by_its_own_names();
    a_bad_game_is_refused_by_name();
}
