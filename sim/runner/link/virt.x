/* All of it is RAM. The machine starts at its first address. */
MEMORY {
    FLASH : ORIGIN = 0x80000000, LENGTH = 4M
    RAM   : ORIGIN = 0x80400000, LENGTH = 64K
    SPARE : ORIGIN = 0x81000000, LENGTH = 16M
}
