ENTRY(runner_reset)

SECTIONS {
    .text : {
        KEEP(*(.runner_start))
        *(.text .text.*)
    } > FLASH

    .rodata : ALIGN(4) {
        *(.rodata .rodata.* .srodata .srodata.*)
    } > FLASH

    /* Statics sit at the top of RAM, so a stack that overflows faults
       instead of overwriting them. */
    __stack_top = (ORIGIN(WORKING) + LENGTH(WORKING) - SIZEOF(.data) - SIZEOF(.bss) - 16) & ~15;
    __stack_bottom = ORIGIN(WORKING);

    .data __stack_top : ALIGN(4) {
        __data_start = .;
        *(.data .data.* .sdata .sdata.*)
        . = ALIGN(4);
        __data_end = .;
    } > WORKING AT > FLASH
    __data_source = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) {
        __bss_start = .;
        *(.bss .bss.* .sbss .sbss.*)
        . = ALIGN(4);
        __bss_end = .;
    } > WORKING

    __spare_start = ORIGIN(SPARE);

    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .eh_frame) }
}
