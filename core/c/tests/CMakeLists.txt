# The interface's tests and the conformance suite, built as a user's project would be. With
# cortex-m/toolchain.cmake they are for QEMU.
cmake_minimum_required(VERSION 3.18)
project(springtail-tests C)

add_subdirectory(.. springtail)

set(CMAKE_C_STANDARD 99)
add_compile_options(-Wall -Wextra -Wpedantic -Werror)
link_libraries(springtail::springtail)

file(GLOB interface interface/*.c)
add_executable(interface-fixed ${interface})
add_executable(interface-float ${interface})
target_compile_definitions(interface-float PRIVATE USE_FLOAT)

if(CMAKE_CROSSCOMPILING)
    add_executable(conformance cortex-m/conformance.c)
    # The Pico SDK replaces float routines in this way. The library must keep its own.
    target_link_options(conformance PRIVATE LINKER:--wrap=__aeabi_fadd,--wrap=__aeabi_fmul)
    foreach(program interface-fixed interface-float conformance)
        target_sources(${program} PRIVATE cortex-m/start.c)
        target_link_options(${program} PRIVATE -nostartfiles LINKER:--fatal-warnings
            --specs=nano.specs --specs=rdimon.specs
            -T${PROJECT_SOURCE_DIR}/cortex-m/image.ld LINKER:--defsym=FLASH=${FLASH},--defsym=RAM=${RAM})
    endforeach()
endif()
