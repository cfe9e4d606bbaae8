@ The cartridge header, and what must happen before main.

    .section .start, "ax"
    .arm
    .global _start
_start:
    b reset
    .space 156              @ gbafix writes the logo here, and the checksum below.
    .ascii "SPRINGTAIL\0\0" @ Title
    .ascii "0000"           @ Game code
    .ascii "00"             @ Maker code
    .byte 0x96              @ Always this
    .space 13               @ Device, version and checksum

reset:
    ldr sp, =stack_top

    ldr r0, =data_start
    ldr r1, =data_end
    ldr r2, =data_in_rom
1:  cmp r0, r1
    ldrlo r3, [r2], #4
    strlo r3, [r0], #4
    blo 1b

    ldr r0, =bss_start
    ldr r1, =bss_end
    mov r3, #0
2:  cmp r0, r1
    strlo r3, [r0], #4
    blo 2b

    ldr r0, =main
    adr lr, 3f
    bx r0
3:  b 3b
