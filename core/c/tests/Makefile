# Builds the programs that tests/stages/c runs. It passes BUILD, CFLAGS for the sanitizers, and
# HOST_LIB and GBA_LIB, which the examples have built.

INCLUDES = -I../include -I../examples/gba -I../examples/meadow -I$(BUILD)
WARNINGS = -Wall -Wextra -Wpedantic -Werror
LINK = -Wl,--gc-sections -o $@
GBA_CC = arm-none-eabi-gcc -mcpu=arm7tdmi -mthumb -std=c99 -O1 $(WARNINGS) $(INCLUDES) \
	-Wl,-z,noexecstack -nostartfiles -T $(BUILD)/rom.ld ../examples/gba/start.s
INTERFACE = $(wildcard interface/*.[ch]) ../include/springtail.h

all: $(addprefix $(BUILD)/,mgba pointers interface-fixed interface-float interface-fixed.gba \
	interface-float.gba all-fixed.elf all.elf)
.PHONY: all
.DELETE_ON_ERROR:
.SECONDARY:

$(BUILD)/mgba: mgba.c ../examples/meadow/script.c
	$(CC) -std=gnu11 -O1 $(WARNINGS) $(INCLUDES) $^ -lmgba -lpng $(LINK)

# The tests' variables outgrow the console's fast RAM, so they go in its 256 KB of slow RAM.
$(BUILD)/rom.ld: ../examples/gba/rom.ld
	sed 's/ORIGIN = 0x03000000, .*/ORIGIN = 0x02000000, LENGTH = 256K/' $< > $@

$(addprefix $(BUILD)/,interface-fixed.elf interface-float.elf all-fixed.elf all.elf): | $(BUILD)/rom.ld

$(BUILD)/interface-float $(BUILD)/interface-float.elf: DEFINES = -DUSE_FLOAT

$(BUILD)/interface-fixed $(BUILD)/interface-float: $(INTERFACE) $(HOST_LIB)
	$(CC) -std=c99 $(CFLAGS) $(WARNINGS) $(DEFINES) $(INCLUDES) $(filter-out %.h,$^) $(LINK)

$(BUILD)/interface-fixed.elf $(BUILD)/interface-float.elf: $(INTERFACE) ../examples/gba/console.c $(GBA_LIB)
	$(GBA_CC) $(DEFINES) $(filter-out %.h,$^) $(LINK)

$(BUILD)/%.gba: $(BUILD)/%.elf
	arm-none-eabi-objcopy -O binary $< $@

$(BUILD)/functions.txt: ../include/springtail.h
	sed -nE 's/^[a-z][a-z0-9_ ]*[ *](springtail_[a-z0-9_]+)\(.*/\1/p' $< | sort > $@

$(BUILD)/functions.inc: ../include/springtail.h
	sed -nE 's/^springtail_status (springtail_[a-z0-9_]+)\(.*/FUNCTION(\1)/p' $< > $@

$(BUILD)/pointers: pointers.cpp $(BUILD)/functions.inc $(HOST_LIB)
	$(CXX) -std=c++11 $(CFLAGS) $(WARNINGS) $(INCLUDES) $< $(HOST_LIB) $(LINK)

# Programs that keep every fixed-point function, and every function, for their symbols alone.
$(BUILD)/all-fixed.elf: FILTER = grep -vE '_float|_conformance_'
$(BUILD)/all.elf: FILTER = cat
$(BUILD)/all-fixed.elf $(BUILD)/all.elf: $(BUILD)/functions.txt $(GBA_LIB)
	echo 'int main(void) { return 0; }' | $(GBA_CC) -x c - -x none \
		$$($(FILTER) $< | sed 's/^/-Wl,--require-defined=/') $(GBA_LIB) $(LINK)
