/* A tag of the console layout takes an address whose low 24 bits are 0xC80000 or more to be SRAM's.
   All 8 MB of PSRAM are mapped after the program, and must end below that. */
ASSERT(_ext_ram_bss_start + 8M <= 0x3CC80000,
       "The console layout allows 4.5 MB of code and constants on this chip. Load large files from the disc, or use LAYOUT wide.")
