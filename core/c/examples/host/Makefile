# `make`, then `build/play-fixed < ../meadow/inputs.txt`.

BUILD ?= build
CFLAGS ?= -std=c99 -O2 -Wall -Wextra -Wpedantic -Werror

all: $(BUILD)/play-fixed $(BUILD)/play-float
.PHONY: all

include ../../springtail.mk
include ../meadow/meadow.mk

$(BUILD)/play-float: DEFINES = -DUSE_FLOAT
$(BUILD)/play-fixed $(BUILD)/play-float: play.c ../meadow/script.c $(MEADOW) $(SPRINGTAIL_LIB)
	$(CC) $(CFLAGS) $(DEFINES) $(MEADOW_CFLAGS) $(SPRINGTAIL_CFLAGS) $(filter %.c,$^) \
		$(SPRINGTAIL_LDLIBS) -o $@
