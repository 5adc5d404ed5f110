/* In the console layout a link of 24 bits is a whole address, so the program, with its static stack
   and heap, must end below 16 MB. A launcher may load it a little higher than it was linked. */
ASSERT(ADDR(.bss) + SIZEOF(.bss) <= 0xFF0000,
       "The console layout allows 10 MB of code and static data on a 3DS, the kit's included. Load large files from the disc, or use LAYOUT wide.")
