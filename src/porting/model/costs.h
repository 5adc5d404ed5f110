// What things cost on an ESP32-S3 at 240 MHz, with octal PSRAM and QIO flash at 80 MHz. All are in
// the processor's cycles, and all are other people's measurements of boards:
//   [T] aliceisjustplaying/esp32sim, docs/evidence/timing (one board, revision 0.2)
//   [M] project-x51/esp32-s3-memorycopy, its README and second issue (hobbyists' boards)
//   [I] the sources and guides of ESP-IDF 5.5
#ifndef PP_PORTING_MODEL_COSTS_H
#define PP_PORTING_MODEL_COSTS_H

enum {
    PP_LX7_HZ = 240000000,

    PP_COST_INSTRUCTION = 1,   // [T] with any access to SRAM, or hit in a cache
    PP_COST_LOAD_USE = 1,      // [T] more, if it needs what the one before loaded
    PP_COST_JUMP = 3,          // [T] also a branch that is taken
    PP_COST_JUMP_REGISTER = 6, // [T]
    PP_COST_LOOP = 5,          // [T] to set one up; going round is free
    PP_COST_DIVIDE = 4,        // [T]
    PP_COST_REMAINDER = 5,     // [T]
    PP_COST_CALL = 3,          // [T] with its return, 6.5 as call0 and 7.5 as call8
    PP_COST_RETURN = 4,

    PP_COST_PSRAM_WAIT = 82,      // [T] from a miss to its data; the bus is busy for longer:
    PP_COST_PSRAM_FILL_32 = 126,  // [M] from 58 MB/s read
    PP_COST_PSRAM_WRITE_32 = 98,  // [M] from 33 MB/s written, less the fill
    PP_COST_PSRAM_FILL_64 = 170,  // [T]; [M] gives 174
    PP_COST_PSRAM_WRITE_64 = 161, // [T]
    PP_COST_FLASH_WAIT = 115,     // [T]
    PP_COST_FLASH_FILL_64 = 473,  // [T]
    PP_COST_FLASH_FILL_32 = 281,  // the same, less 32 bytes at 6 cycles each
    PP_COST_CODE_WAIT = 204,      // [T]
    PP_COST_CODE_FILL = 266,      // [T]

    PP_CACHE_WAYS = 8,             // [I] of both caches, which the two cores share
    PP_DATA_CACHE_KB = 64,         // [I] the largest, which the reference boards choose
    PP_DATA_LINE_BYTES = 64,       // [I] likewise
    PP_CODE_CACHE_KB = 32,         // [I] likewise
    PP_CODE_LINE_BYTES = 32,       // [I]
    PP_STATIC_SRAM_BYTES = 341760, // [I] for data and IRAM code together
    PP_PSRAM_BYTES = 8 << 20,      // of the ESP32-S3R8
};

#endif
