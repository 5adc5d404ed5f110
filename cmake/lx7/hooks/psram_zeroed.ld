/* A game's placement replaces this file. What it names is zeroed, in PSRAM. */
