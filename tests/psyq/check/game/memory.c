// Bugs that any C program could have, and that a console forgives.
#include <libetc.h>
#include <libgte.h>
#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "planted.h"

// tables.c has these side by side. A decompilation seldom knows their sizes.
extern short speeds[], prices[];

short damage[8] = {1, 2, 3};
short defence[64] = {4, 5, 6};
const short palette[4] = {7, 8, 9};

static void index_into_the_next_table(void) {
    opaque(damage[opaque(40)]); // culprit: index_into_the_next_table
}

static void index_into_the_next_field(void) {
    static struct { short damage[8], defence[8]; } enemy;
    enemy.damage[opaque(8)] = 1; // culprit: index_into_the_next_field
}

static void index_before_the_table(void) {
    opaque(defence[(signed char)opaque(-1)]); // culprit: index_before_the_table
}

static void table_of_unknown_size(void) {
    opaque(speeds[opaque(8)]); // culprit: table_of_unknown_size
}

static void far_past_a_table_of_unknown_size(void) {
    opaque(speeds[opaque(100)]); // culprit: far_past_a_table_of_unknown_size
}

static void far_past_a_constant_table(void) {
    const short *colours = opaque_pointer(palette);
    opaque(colours[100]); // culprit: far_past_a_constant_table
}

static void far_past_a_zeroed_table(void) {
    static short seen[8];
    ((short *)opaque_pointer(seen))[100] = 1; // culprit: far_past_a_zeroed_table
}

static void far_past_a_table_of_pointers(void) {
    static const char *const names[] = {"bat", "ghost"};
    const char *const *name = opaque_pointer(names);
    opaque_pointer(name[25]); // culprit: far_past_a_table_of_pointers
}

// The console's text ends in 0xff, and a C literal does not.
static void terminator(void) {
    static const char text[64] = "A line that is longer than its buffer";
    char line[16];
    char *to = opaque_pointer(line);
    for (const char *from = text; *from != (char)0xff;) {
        *to++ = *from++; // culprit: terminator
    }
}

static void terminator_by_index(void) {
    static const unsigned char text[64] = "A line that is longer than its buffer";
    unsigned char line[16];
    for (int i = 0; text[i] != opaque(0xff); i++) {
        line[i] = text[i]; // culprit: terminator_by_index
    }
    opaque_pointer(line);
}

static void write_to_const(void) {
    short *colours = opaque_pointer(palette);
    colours[2] = 0; // culprit: write_to_const
}

static void write_to_literal(void) {
    memcpy(opaque_pointer("SAVE00"), "SAVE01", (size_t)opaque(6)); // culprit: write_to_literal
}

static void sdk_writes_to_const(void) {
    static const RECT fixed = {0, 0, 320, 240};
    static const DISPENV display = {.disp = {1}};
    SetDefDispEnv(opaque_pointer(&display), 0, 0, fixed.w, fixed.h); // culprit: sdk_writes_to_const
}

static void null_read(void) {
    const short *field = opaque_pointer((const void *)offsetof(RECT, h));
    opaque(*field); // culprit: null_read
}

static void null_call(void) {
    void (*none)(void) = opaque_pointer(NULL);
    none(); // culprit: null_call
}

static void console_address(void) {
    *(int *)opaque_pointer((void *)0x2000c000) = 0; // culprit: console_address
}

static void heap_overrun(void) {
    volatile char *block = malloc((size_t)opaque(24));
    block[opaque(24)] = 1; // culprit: heap_overrun
    free((void *)block);
}

static void *call_the_sdk(void *argument) {
    VSync(0); // culprit: wrong_thread
    return argument;
}

static void *call_a_small_function(void *rect) {
    SetDefDispEnv(rect, 0, 0, 320, 240); // culprit: wrong_thread_small_call
    return NULL;
}

static void run_beside(void *(*function)(void *)) {
    static DISPENV display;
    pthread_t thread;
    pthread_create(&thread, NULL, function, &display);
    pthread_join(thread, NULL);
}

static void wrong_thread(void) {
    run_beside(call_the_sdk);
}

static void wrong_thread_small_call(void) {
    run_beside(call_a_small_function);
}

static u_long pixels[64 * 64];

static void upload_outside(void) {
    LoadImage(&(RECT){992, 0, 64, 64}, pixels); // culprit: upload_outside
}

static void download_outside(void) {
    StoreImage(&(RECT){0, -1, 16, 16}, pixels); // culprit: download_outside
}

static void move_outside(void) {
    MoveImage(&(RECT){0, 0, 16, 16}, 0, 497); // culprit: move_outside
}

static void upload_too_much(void) {
    LoadImage(&(RECT){0, 0, 320, 240}, pixels); // culprit: upload_too_much
}

static void upload_from_null(void) {
    LoadImage(&(RECT){0, 0, 16, 1}, NULL); // culprit: upload_from_null
}

const planted_case memory_cases[] = {
    CASE(index_into_the_next_table),
    CASE(index_into_the_next_field),
    CASE(index_before_the_table),
    CASE(table_of_unknown_size),
    CASE(far_past_a_table_of_unknown_size),
    CASE(far_past_a_constant_table),
    CASE(far_past_a_zeroed_table),
    CASE(far_past_a_table_of_pointers),
    CASE(terminator),
    CASE(terminator_by_index),
    CASE(write_to_const),
    CASE(write_to_literal),
    CASE(sdk_writes_to_const),
    CASE(null_read),
    CASE(null_call),
    CASE(console_address),
    CASE(heap_overrun),
    CASE(wrong_thread),
    CASE(wrong_thread_small_call),
    CASE(upload_outside),
    CASE(download_outside),
    CASE(move_outside),
    CASE(upload_too_much),
    CASE(upload_from_null),
    {0},
};
