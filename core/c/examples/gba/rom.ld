/* Code runs from the cartridge. Variables and the stack share the fast 32 KB of RAM. */

MEMORY {
    rom (rx)   : ORIGIN = 0x08000000, LENGTH = 32M
    /* The BIOS keeps the last 256 bytes. */
    iwram (rw) : ORIGIN = 0x03000000, LENGTH = 32K - 256
}

ENTRY(_start)

SECTIONS {
    .text : {
        KEEP(*(.start))
        *(.text .text.* .rodata .rodata.*)
        . = ALIGN(4);
    } > rom

    .data : ALIGN(4) {
        data_start = .;
        *(.data .data.*)
        . = ALIGN(4);
        data_end = .;
    } > iwram AT > rom
    data_in_rom = LOADADDR(.data);

    .bss (NOLOAD) : ALIGN(4) {
        bss_start = .;
        *(.bss .bss.* COMMON)
        . = ALIGN(4);
        bss_end = .;
    } > iwram

    stack_top = ORIGIN(iwram) + LENGTH(iwram);

    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
