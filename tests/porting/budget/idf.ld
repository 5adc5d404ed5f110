/* The sections and addresses of a link by ESP-IDF, with its dummies, which take no memory. */
MEMORY {
    iram : ORIGIN = 0x40378000, LENGTH = 341760
    dram : ORIGIN = 0x3FC88000, LENGTH = 341760
    irom : ORIGIN = 0x42000020, LENGTH = 8M
    drom : ORIGIN = 0x3C000020, LENGTH = 32M
}
ENTRY(main)
SECTIONS {
    .iram0.text : { *(.iram1.literal .iram1) . = ALIGN(256); } > iram
    .dram0.dummy (NOLOAD) : { . += SIZEOF(.iram0.text); } > dram
    .dram0.data : { *(.data .data.*) . = ALIGN(8); } > dram
    .dram0.bss (NOLOAD) : { *(.bss .bss.* COMMON) } > dram
    .flash.text : { *(.literal .literal.* .text .text.*) } > irom
    .flash_rodata_dummy (NOLOAD) : { . += 64K; } > drom
    .flash.rodata : { *(.rodata .rodata.*) } > drom
    .ext_ram.bss (NOLOAD) : { *(.ext_ram.bss) } > drom
}
