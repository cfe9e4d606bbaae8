# Turns the level into C. Set SPRINGTAIL=springtail if the command is installed.

SPRINGTAIL ?= MAKEFLAGS= cargo run --quiet --release --package springtail-sim --

MEADOW = ../meadow/meadow.c ../meadow/meadow.h $(BUILD)/meadow_level.h
MEADOW_CFLAGS = -I../meadow -I$(BUILD)

$(BUILD)/meadow_level.h: ../meadow/meadow.txt
	mkdir -p $(BUILD)
	$(SPRINGTAIL) level $< --emit c --name meadow > $@

.DELETE_ON_ERROR:
