/* The program keeps to the micro:bit's 16 KB of RAM. SPARE is memory that
   QEMU is asked to add after it, for a level too large for any flash chip. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 4M
    RAM   : ORIGIN = 0x20000000, LENGTH = 16K
    SPARE : ORIGIN = 0x20004000, LENGTH = 16M
}
