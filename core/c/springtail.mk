# Include this in a Makefile to build and link Springtail. Before that, you may set:
#
#   SPRINGTAIL_TARGET   playdate or a Rust target; this computer by default
#   SPRINGTAIL_OPTIONS  more options for core/c/build, such as --small
#   SPRINGTAIL_OUT      where the library and its header go

SPRINGTAIL_C := $(dir $(lastword $(MAKEFILE_LIST)))
SPRINGTAIL_OUT ?= build/springtail-$(or $(SPRINGTAIL_TARGET),host)

springtail_host := $(filter-out host:,$(shell rustc -vV | grep '^host:'))
springtail_system = $(or $(SPRINGTAIL_TARGET),$(springtail_host))
springtail_msvc = $(filter %-msvc,$(springtail_system))
springtail_apple = $(findstring -apple-,$(springtail_system))

SPRINGTAIL_LIB = $(SPRINGTAIL_OUT)/$(if $(springtail_msvc),springtail.lib,libspringtail.a)
SPRINGTAIL_CFLAGS = -I$(SPRINGTAIL_C)include
# Without this option the whole library is linked, and float routines with it. MSVC needs none.
springtail_trim = -Wl,$(if $(springtail_apple),-dead_strip,--gc-sections)
SPRINGTAIL_LDLIBS = $(SPRINGTAIL_LIB) $(if $(springtail_msvc),,$(springtail_trim))

springtail_goal := $(.DEFAULT_GOAL)

# Cargo knows what is out of date, so it is always asked. It runs its own jobs.
$(SPRINGTAIL_LIB): springtail-always
	MAKEFLAGS= $(SPRINGTAIL_C)build $(SPRINGTAIL_TARGET) $(SPRINGTAIL_OPTIONS) --out $(SPRINGTAIL_OUT)
.PHONY: springtail-always

.DEFAULT_GOAL := $(springtail_goal)
