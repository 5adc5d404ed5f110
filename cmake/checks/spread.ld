/* Starts each of a game's variables at a multiple of pp_table_spacing, so that there is a gap after
   it: see src/psyq/check/gaps.c. Sections that hold several variables, and the sanitizers' records,
   stay packed. A stage is spread by its own script. This adds to the linker's own. */
SECTIONS {
    .rodata.spread : SUBALIGN(pp_table_spacing) {
        pp_spread_constants_start = .;
        *(EXCLUDE_FILE(*/stage.o) .rodata.*)
        . = ALIGN(pp_table_spacing);
        pp_spread_constants_end = .;
    }
} INSERT AFTER .rodata;

SECTIONS {
    .data.rel.ro.packed : { *(EXCLUDE_FILE(*/stage.o) .data.rel.ro .data.rel.ro.local) }
    .data.rel.ro.spread : SUBALIGN(pp_table_spacing) {
        pp_spread_relocated_start = .;
        *(EXCLUDE_FILE(*/stage.o) .data.rel.ro.*)
        . = ALIGN(pp_table_spacing);
        pp_spread_relocated_end = .;
    }
} INSERT BEFORE .dynamic;

SECTIONS {
    .data.packed : { *(.data.rel .data.rel.local .data*..L* .data*.__unnamed_*) }
    .data.spread : SUBALIGN(pp_table_spacing) {
        pp_spread_data_start = .;
        *(EXCLUDE_FILE(*/stage.o) .data.*)
        . = ALIGN(pp_table_spacing);
        pp_spread_data_end = .;
    }
} INSERT AFTER .data;

SECTIONS {
    .bss.spread : SUBALIGN(pp_table_spacing) {
        pp_spread_zeroed_start = .;
        *(EXCLUDE_FILE(*/stage.o) .bss.*)
        . = ALIGN(pp_table_spacing);
        pp_spread_zeroed_end = .;
    }
} INSERT BEFORE .bss;
