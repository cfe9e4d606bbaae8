/* Leaves in its object file the name of the Rust target that matches the compiler and its flags,
 * or no name. target.cmake reads it. */

#if defined(__x86_64__) || defined(_M_X64)
#define CPU "x86_64"
#elif defined(__i386__) || defined(_M_IX86)
#define CPU "i686"
#elif defined(__aarch64__) || defined(_M_ARM64)
#define CPU "aarch64"
#endif

/* softfp passes floats in integer registers, as soft does. */
#ifdef __ARM_PCS_VFP
#define EABI "eabihf"
#else
#define EABI "eabi"
#endif

#if defined(__ARMEB__) || defined(__AARCH64EB__) || defined(__ANDROID__)
#elif defined(CPU) && defined(_MSC_VER)
#define TARGET CPU "-pc-windows-msvc"
#elif defined(CPU) && defined(__MINGW32__)
#define TARGET CPU "-pc-windows-gnu"
#elif defined(CPU) && defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#define TARGET CPU "-apple-darwin"
#elif defined(CPU) && defined(__linux__)
#define TARGET CPU "-unknown-linux-gnu"
#elif defined(__EMSCRIPTEN__)
#define TARGET "wasm32-unknown-emscripten"
#elif defined(__unix__) || defined(__APPLE__) || defined(_WIN32)
#elif defined(__ARM_ARCH_4T__)
#define TARGET "thumbv4t-none-eabi"
#elif defined(__ARM_ARCH_5TE__)
#define TARGET "thumbv5te-none-eabi"
#elif defined(__ARM_ARCH_6M__)
#define TARGET "thumbv6m-none-eabi"
#elif defined(__ARM_ARCH_7M__)
#define TARGET "thumbv7m-none-eabi"
#elif defined(__ARM_ARCH_7EM__) && defined(TARGET_PLAYDATE)
#define TARGET "playdate"
#elif defined(__ARM_ARCH_7EM__)
#define TARGET "thumbv7em-none-" EABI
#elif defined(__ARM_ARCH_8M_BASE__)
#define TARGET "thumbv8m.base-none-eabi"
#elif defined(__ARM_ARCH_8M_MAIN__)
#define TARGET "thumbv8m.main-none-" EABI
#elif defined(__riscv) && __riscv_xlen == 32 && !defined(__riscv_32e)
#if defined(__riscv_float_abi_single) && defined(__riscv_mul) && defined(__riscv_compressed)
#define TARGET "riscv32imafc-unknown-none-elf"
#elif defined(__riscv_float_abi_soft) && defined(__riscv_mul) && defined(__riscv_compressed)
#define TARGET "riscv32imc-unknown-none-elf"
#elif defined(__riscv_float_abi_soft)
#define TARGET "riscv32i-unknown-none-elf"
#endif
#endif

#ifndef TARGET
#define TARGET ""
#endif

const char springtail_target[] = "springtail-target[" TARGET "]";
