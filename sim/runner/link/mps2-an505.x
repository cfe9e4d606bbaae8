/* The CPU starts in its secure state, so the first two are the secure aliases. */
MEMORY {
    FLASH : ORIGIN = 0x10000000, LENGTH = 4M
    RAM   : ORIGIN = 0x38000000, LENGTH = 64K
    SPARE : ORIGIN = 0x80000000, LENGTH = 16M
}
