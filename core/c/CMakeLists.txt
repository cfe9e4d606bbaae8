# Gives the target springtail::springtail, which cargo builds. The manual is docs/c.md.
cmake_minimum_required(VERSION 3.18...3.25)

file(STRINGS ../../Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(springtail VERSION ${version} LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
set(SPRINGTAIL_TARGET "" CACHE STRING "playdate, host or a Rust target; the compiler's by default")
set(SPRINGTAIL_OPTIONS "" CACHE STRING "A list of options for core/c/build, such as --small")
option(SPRINGTAIL_INSTALL "Install Springtail with the project" ${top_level})

include(cmake/target.cmake)
springtail_choose_target(target system)
message(STATUS "Springtail's target: ${system}")

# Without the trimming option the whole library is linked, and float routines with it.
set(library libspringtail.a)
set(trim --gc-sections)
if(system MATCHES "-msvc$")
    set(library springtail.lib)
    set(trim "")
elseif(system MATCHES "-apple-")
    set(trim -dead_strip)
endif()

if(CMAKE_HOST_WIN32)
    # The bash on PATH may be WSL's, which has other tools and other paths.
    find_package(Git REQUIRED)
    get_filename_component(git "${GIT_EXECUTABLE}" DIRECTORY)
    find_program(SPRINGTAIL_BASH bash PATHS "${git}/../bin" "${git}/../../bin" "${git}"
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
else()
    set(SPRINGTAIL_BASH bash)
endif()

set(products "${PROJECT_BINARY_DIR}/cargo")
if(NOT "$ENV{CARGO_TARGET_DIR}" STREQUAL "")
    file(TO_CMAKE_PATH "$ENV{CARGO_TARGET_DIR}" products)
endif()

# Cargo knows what is out of date, so it is always asked. It runs its own jobs.
set(built "${PROJECT_BINARY_DIR}/${library}")
add_custom_target(springtail-cargo ALL
    COMMAND "${CMAKE_COMMAND}" -E env MAKEFLAGS= "CARGO_TARGET_DIR=${products}" "${SPRINGTAIL_BASH}"
        "${PROJECT_SOURCE_DIR}/build" ${target} ${SPRINGTAIL_OPTIONS} --out "${PROJECT_BINARY_DIR}"
    BYPRODUCTS "${built}"
    USES_TERMINAL VERBATIM)

add_library(springtail INTERFACE)
add_library(springtail::springtail ALIAS springtail)
add_dependencies(springtail springtail-cargo)
target_include_directories(springtail INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(springtail INTERFACE "$<BUILD_INTERFACE:${built}>")
if(trim)
    target_link_options(springtail INTERFACE "LINKER:${trim}")
endif()

if(SPRINGTAIL_INSTALL)
    include(cmake/install.cmake)
endif()
