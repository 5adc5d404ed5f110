/* The ESP32-S3's memories at their own addresses. The regions are longer than the chip's, so that a
   game that is too large still links and can be measured: `pocketport sim` refuses to run it. */
MEMORY {
    external (rw) : ORIGIN = 0x3C000000, LENGTH = 60M /* flash's constants, and then PSRAM */
    sram (rw) : ORIGIN = 0x3FC88000, LENGTH = 0x6E8000
    iram (rx) : ORIGIN = 0x40378000, LENGTH = 8M
    flash_code (rx) : ORIGIN = 0x42000000, LENGTH = 32M
}

ENTRY(pp_guest_reset)
/* What the C library calls, which comes after the kit on the linker's command line. */
EXTERN(open opendir __muldi3)

SECTIONS {
    /* Not on the chip, where ESP-IDF has vectors of its own. */
    .vectors 0x50000 : {
        pp_vectors_start = .;
        KEEP(*(.vectors)) *(.vectors.*)
        pp_vectors_end = .;
    }

    .iram.text : {
        pp_iram_start = .;
        *(.iram1 .iram1.*)
        INCLUDE kit_iram.ld
        . = ALIGN(4);
        pp_iram_end = .;
    } > iram

    .flash.text : {
        pp_code_start = .;
        *(.literal .literal.* .text .text.*)
        . = ALIGN(4);
        pp_code_end = .;
    } > flash_code

    /* First in SRAM, so that an overflow runs into no memory. */
    .sram.stack (NOLOAD) : {
        pp_sram_start = .;
        pp_stack_start = .;
        . += DEFINED(pp_stack_size) ? pp_stack_size : 32K;
        pp_stack_end = ALIGN(16);
        . = pp_stack_end;
    } > sram

    .sram.constants : {
        INCLUDE kit_sram.ld
    } > sram

    .flash.rodata : {
        pp_flash_start = .;
        INCLUDE flash_data.ld
        *(.rodata .rodata.* .data.rel.ro .data.rel.ro.* .eh_frame .gcc_except_table .xt_except*)
        . = ALIGN(4);
        __bothinit_array_start = .;
        KEEP(*(.preinit_array)) KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*) SORT_BY_INIT_PRIORITY(.ctors.*)))
        KEEP(*(.init_array .ctors))
        __bothinit_array_end = .;
        __fini_array_start = .;
        KEEP(*(SORT_BY_INIT_PRIORITY(.fini_array.*))) KEEP(*(.fini_array .dtors))
        __fini_array_end = .;
        . = ALIGN(64);
        pp_psram_image = .;
    } > external
    pp_flash_end = pp_psram_image + SIZEOF(.psram.data);

    /* As under ESP-IDF, PSRAM is mapped at the next page after the constants. */
    .psram.data ALIGN(pp_flash_end, 64K) : AT(pp_psram_image) {
        pp_psram_start = .;
        INCLUDE psram_data.ld
        . = ALIGN(4);
        pp_psram_data_end = .;
    }
    .psram.bss pp_psram_data_end (NOLOAD) : AT(ADDR(.psram.bss)) {
        *(.ext_ram.bss .ext_ram.bss.* .bss.ext_ram .bss.ext_ram.*)
        INCLUDE kit_psram.ld
        INCLUDE psram_zeroed.ld
        . = ALIGN(64);
        pp_psram_end = .;
    }

    .sram.data : AT(ADDR(.sram.data)) { *(.data .data.* .sdata .sdata.* .dram1 .dram1.*) } > sram
    .sram.bss (NOLOAD) : {
        *(.bss .bss.* .sbss .sbss.* COMMON)
        . = ALIGN(4);
        pp_sram_end = .;
    } > sram
}

/* A tag of the console layout takes the addresses whose low 24 bits are past this to be SRAM's. */
pp_heap_limit = DEFINED(pp_console_layout) ? 0x3CC80000 : 0x3FC00000;
__heap_start = pp_psram_end;
__heap_end = MIN(MAX(pp_psram_start + 8M, pp_psram_end + 1M), pp_heap_limit);
ASSERT(pp_psram_end < pp_heap_limit,
       "The console layout allows 12.5 MB of constants and PSRAM together, and this game has more.")
