/* The console layout keeps all that a game can point at below 16 MB, where the 24 bits of an
   ordering table's link are a whole address. The program comes first, from 64 KB; then the game's
   stack; and its heap has the rest. This adds to the linker's own script. */
SECTIONS {
    .pp_console (NOLOAD) : ALIGN(0x10000) {
        pp_console_stack_start = .;
        . += 0x200000;
        pp_console_heap_start = .;
        . += MAX(0x1000000, ABSOLUTE(.)) - ABSOLUTE(.);
        pp_console_heap_end = .;
    }
} INSERT AFTER .bss;

/* Replaces the SDK's array with the console's own address, which linux.c maps. */
pp_scratchpad = 0x1F800000;

ASSERT(__executable_start >= 0x10000 && __executable_start < 0x1000000,
       "The console layout must be linked at a low, fixed address: no -pie, -shared or -Ttext.")
ASSERT(pp_console_heap_start + 0x200000 <= 0x1000000,
       "The console layout allows 12 MB of code and static data, and this game has more. Load large files from the disc, or use LAYOUT wide.")
