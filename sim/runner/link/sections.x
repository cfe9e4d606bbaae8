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
    __stack_top = (ORIGIN(RAM) + LENGTH(RAM) - SIZEOF(.data) - SIZEOF(.bss) - 16) & ~15;

    .data __stack_top : ALIGN(4) {
        __data_start = .;
        *(.data .data.* .sdata .sdata.*)
        . = ALIGN(4);
        __data_end = .;
    } > RAM AT > FLASH
    __data_source = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) {
        __bss_start = .;
        *(.bss .bss.* .sbss .sbss.*)
        . = ALIGN(4);
        __bss_end = .;
    } > RAM

    __spare_start = ORIGIN(SPARE);

    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .eh_frame) }
}
