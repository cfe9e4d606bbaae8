# `make` writes build/meadow.gba and build/conformance.gba.

BUILD ?= build
TOOLS ?= arm-none-eabi-
CFLAGS = -mcpu=arm7tdmi -mthumb -std=c99 -O2 -Wall -Wextra -Wpedantic -Werror
LDFLAGS = -nostartfiles -T rom.ld -Wl,-z,noexecstack

all: $(BUILD)/meadow.gba $(BUILD)/conformance.gba
.PHONY: all

SPRINGTAIL_TARGET = thumbv4t-none-eabi
include ../../springtail.mk
include ../meadow/meadow.mk

$(BUILD)/meadow.elf: game.c scenery.c sprites.c art.c $(MEADOW)
$(BUILD)/conformance.elf: conformance.c
$(BUILD)/meadow.elf $(BUILD)/conformance.elf: start.s console.c rom.ld $(wildcard *.h) $(SPRINGTAIL_LIB)
	mkdir -p $(BUILD)
	$(TOOLS)gcc $(CFLAGS) $(MEADOW_CFLAGS) $(SPRINGTAIL_CFLAGS) $(LDFLAGS) \
		$(filter %.s %.c,$^) $(SPRINGTAIL_LDLIBS) -o $@

# A console starts a ROM only if its header has Nintendo's logo and a checksum. devkitPro's
# gbafix writes both, and so does the crate of that name.
GBAFIX ?= $(or $(shell command -v gbafix),$(BUILD)/tools/bin/gbafix)

$(BUILD)/tools/bin/gbafix:
	MAKEFLAGS= cargo install --quiet gbafix --version 1.0.4 --locked --debug --root $(BUILD)/tools

$(BUILD)/%.gba: $(BUILD)/%.elf $(filter $(BUILD)/%,$(GBAFIX))
	$(TOOLS)objcopy -O binary $< $@
	$(GBAFIX) $@
