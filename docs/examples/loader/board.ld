/* 256 KiB of flash and 16 KiB of RAM, as on a micro:bit. There is no heap, and no initialised data. */
MEMORY {
    FLASH (rx) : ORIGIN = 0, LENGTH = DEFINED(flash_size) ? flash_size : 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
    .data : { *(.data*) } > RAM
    .bss : { bss_start = .; *(.bss*) bss_end = .; } > RAM
    stack_top = ORIGIN(RAM) + LENGTH(RAM);
    ASSERT(SIZEOF(.data) == 0, "the start-up code does not copy initialised data")
}
