/* Less than any STM32F103x8 has, so that the very same image boots on QEMU's STM32F100. */
MEMORY
{
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 64K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 8K
}

ENTRY(reset)

SECTIONS
{
    .text : { KEEP(*(.vectors)) *(.text*) *(.rodata*) } > FLASH
    .data : { *(.data*) } > RAM AT > FLASH
    .bss : { bss_start = .; *(.bss*) *(COMMON) bss_end = .; } > RAM
    stack_top = ORIGIN(RAM) + LENGTH(RAM);

    ASSERT(SIZEOF(.data) == 0, "the start-up code copies no initialised variables")
    ASSERT(stack_top - bss_end >= 2K, "too little RAM is left for the stack")
}
