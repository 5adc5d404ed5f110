// What the simulated board's own files share. The model counts none of their cycles, but for the
// arithmetic that they supply.
#ifndef PP_PLATFORM_SIM_GUEST_H
#define PP_PLATFORM_SIM_GUEST_H

#include <stddef.h>

#include "base/picture.h"
#include "base/share.h"
#include "platform/sim/protocol.h"

enum { QEMU_EXIT = 1, QEMU_READ = 3, QEMU_WRITE = 4, QEMU_SEEK = 19 };
int32_t pp_guest_simcall(int32_t number, int32_t file, const void *bytes, size_t size);

void pp_guest_signal(pp_sim_signal signal);
pp_sim_clock pp_guest_read_clock(void);

// Has the second core run a job, after those posted before. The job may not post or await.
void pp_guest_post(pp_sim_queue queue, void (*job)(void *argument), void *argument);
void pp_guest_await(pp_sim_queue queue);
pp_share pp_guest_share;

// A request in pieces: its head, then as many bytes as that gives, and then its reply. `room` is
// enough for any reply, and `*room` becomes the size of this one.
void pp_guest_ask(pp_sim_request request);
void pp_guest_send(const void *bytes, size_t size);
int32_t pp_guest_answer(void *bytes, size_t *room);
// The three in one. `reply` and `room` may be NULL.
int32_t pp_guest_call(pp_sim_request request, const void *bytes, void *reply, size_t *room);

// For a program that may end with no blank: where the VRAM is that `--vram` asks for.
void pp_guest_note_vram(const pp_picture *picture);

// NULL if the run has no panel.
const pp_viewer *pp_guest_start_scanout(void);
// At each blank: brings scanout up to it, and tells what the panel has had.
void pp_guest_scan_to_blank(void);

// Says hello, and readies the standard streams.
void pp_guest_start_run(void);
void pp_guest_open_streams(void);

#endif
