/* QEMU loads each section where it belongs. FLASH and RAM are the machine's addresses. */

ENTRY(reset)

SECTIONS {
    .text FLASH : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) }
    .data RAM : { *(.data .data.*) }
    .bss : { *(.bss .bss.* COMMON) }
    end = ALIGN(8);
    stack_top = RAM + 128K;
    /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
