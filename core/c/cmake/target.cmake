# Chooses the Rust target that matches the C compiler.

function(springtail_ask_for_target reason)
    message(FATAL_ERROR "Springtail cannot choose a Rust target, as ${reason}. Set "
        "SPRINGTAIL_TARGET, as in -DSPRINGTAIL_TARGET=thumbv6m-none-eabi; "
        "'core/c/build --help' lists the usual ones.")
endfunction()

# Asks the compiler, with the flags that every target in this folder would get.
function(springtail_probe result)
    get_directory_property(options COMPILE_OPTIONS)
    get_directory_property(definitions COMPILE_DEFINITIONS)
    list(TRANSFORM definitions PREPEND -D)
    string(GENEX_STRIP "${options};${definitions}" options)
    list(TRANSFORM options REPLACE "^SHELL:" "")
    list(FILTER options INCLUDE REGEX "^(-m|--target=|-DTARGET_PLAYDATE)")
    string(TOUPPER "${CMAKE_BUILD_TYPE}" configuration)
    string(JOIN " " flags "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}" ${options})
    string(APPEND flags " ${CMAKE_C_FLAGS_${configuration}}")

    # Link-time optimisation would hide the name.
    string(REGEX REPLACE "(^| )(-flto[^ ]*|[-/]GL)" "" CMAKE_C_FLAGS "${flags}")
    set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
    set(probe "${PROJECT_BINARY_DIR}/target.probe")
    try_compile(springtail_probed "${PROJECT_BINARY_DIR}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/target.c"
        COPY_FILE "${probe}" OUTPUT_VARIABLE log)
    if(NOT springtail_probed)
        springtail_ask_for_target("the compiler failed:\n${log}\n")
    endif()
    file(STRINGS "${probe}" found REGEX "springtail-target\\[")
    string(REGEX MATCH "springtail-target\\[([^]]*)\\]" found "${found}")
    set(found "${CMAKE_MATCH_1}")

    # With no flags, arm-none-eabi-gcc assumes an ARM7. That is seldom what is meant.
    if(found STREQUAL "thumbv4t-none-eabi" AND NOT flags MATCHES "-m(cpu|arch)=")
        springtail_ask_for_target("CMAKE_C_FLAGS has no -mcpu or -march")
    endif()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

# `argument` is for core/c/build, and is empty for this computer. `system` is never empty.
function(springtail_choose_target argument system)
    execute_process(COMMAND rustc -vV OUTPUT_VARIABLE about ERROR_VARIABLE problem)
    if(NOT about MATCHES "host: ([^\r\n]+)")
        message(FATAL_ERROR "Springtail needs Rust on PATH to build. Install it with rustup, or "
            "use an installed Springtail with find_package(springtail).\n${problem}")
    endif()
    set(host "${CMAKE_MATCH_1}")
    list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)

    if(SPRINGTAIL_TARGET)
        set(target "${SPRINGTAIL_TARGET}")
    elseif(CMAKE_TOOLCHAIN_FILE MATCHES "C_API[/\\]buildsupport[/\\]arm\\.cmake$")
        # The Playdate SDK's, which leaves the CPU's flags to each target.
        set(target playdate)
    elseif(architectures GREATER 1)
        springtail_ask_for_target("CMAKE_OSX_ARCHITECTURES names more than one CPU")
    else()
        springtail_probe(target)
        # The library calls no C library, so any of a Linux's will do.
        string(REGEX REPLACE "-[a-z]+-linux-.*" "-unknown-linux-gnu" like_host "${host}")
        if(target STREQUAL like_host OR (NOT target AND NOT CMAKE_CROSSCOMPILING))
            set(target host)
        elseif(NOT target)
            springtail_ask_for_target("it knows none for this compiler's CPU and system")
        endif()
    endif()

    if(target STREQUAL "host")
        set(${argument} "" PARENT_SCOPE)
        set(${system} "${host}" PARENT_SCOPE)
    else()
        set(${argument} "${target}" PARENT_SCOPE)
        set(${system} "${target}" PARENT_SCOPE)
    endif()
endfunction()
