/* A game's placement replaces this file. What it names is copied to PSRAM at the start. */
