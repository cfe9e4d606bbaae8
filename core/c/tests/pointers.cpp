// Calls every function from C++ with null pointers, and with memory that was never initialised.

#include <cstdio>
#include <cstring>
#include <type_traits>

#include "springtail.h"

namespace {

int checks, failures;

void expect(bool passed, const char *function, const char *problem) {
    checks++;
    if (!passed) {
        failures++;
        std::fprintf(stderr, "%s accepts %s\n", function, problem);
    }
}

// Larger than any structure.
uint64_t junk[2048];

template <typename T> struct Junk {
    static T make() { return T{}; }
};

template <typename T> struct Junk<T *> {
    static T *make() { return reinterpret_cast<T *>(junk); }
};

template <typename Result, typename... Parameters> struct Junk<Result (*)(Parameters...)> {
    static Result (*make())(Parameters...) { return nullptr; }
};

template <typename First, typename... Rest>
void abuse(const char *name, springtail_status (*function)(First, Rest...)) {
    // Each has at least one pointer that it needs.
    expect(function(First{}, Rest{}...) == SPRINGTAIL_NULL_POINTER, name, "null");

    const bool takes_a_structure = std::is_pointer<First>::value && !std::strstr(name, "_init") &&
                                   !std::strstr(name, "_words") && !std::strstr(name, "_hash_state");
    if (takes_a_structure) {
        const int fillings[] = {0x00, 0xa5, 0xff};
        for (int filling : fillings) {
            std::memset(junk, filling, sizeof junk);
            expect(function(Junk<First>::make(), Junk<Rest>::make()...) == SPRINGTAIL_UNINITIALISED,
                   name, "junk");
        }
    }
}

} // namespace

int main() {
    // The macros have their own form in C++.
    constexpr springtail_time tick = SPRINGTAIL_HERTZ(60), tenth = SPRINGTAIL_SECONDS(0.1);
    static_assert(tick.bits == 71582788 && tenth.bits == 429496730, "times are rounded");
    static_assert(SPRINGTAIL_DECIMAL(-2).millionths == -2000000, "decimals are millionths");
    static_assert(SPRINGTAIL_FIXED(0.5) == 32768, "there are 16 fraction bits");

#define FUNCTION(name) abuse(#name, name);
#include "functions.inc"

    std::printf("%d of %d checks passed\n", checks - failures, checks);
    return failures != 0;
}
