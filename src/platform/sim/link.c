// The board's end of the pipes to `pocketport sim`, and its signals to the model.
#include "platform/sim/guest.h"

// SIMCALL takes and leaves its values where a call has them.
__asm__(".pushsection .vectors.code, \"ax\"\n"
        ".global pp_guest_simcall\n"
        ".align 4\n"
        "pp_guest_simcall:\n"
        "    .byte 0, 0x51, 0\n"
        "    ret\n"
        ".popsection");

static void move(int32_t direction, int32_t file, const char *bytes, size_t size) {
    while (size > 0) {
        int32_t moved = pp_guest_simcall(direction, file, bytes, size);
        if (moved <= 0)
            pp_guest_simcall(QEMU_EXIT, 1, NULL, 0);
        bytes += moved;
        size -= (size_t)moved;
    }
}

void pp_guest_send(const void *bytes, size_t size) {
    move(QEMU_WRITE, PP_SIM_REQUESTS_FD, bytes, size);
}

void pp_guest_ask(pp_sim_request request) {
    pp_guest_send(&request, sizeof request);
}

int32_t pp_guest_answer(void *bytes, size_t *room) {
    pp_sim_reply reply = {0};
    move(QEMU_READ, PP_SIM_REPLIES_FD, (char *)&reply, sizeof reply);
    if (reply.size > (room ? *room : 0))
        pp_guest_simcall(QEMU_EXIT, 1, NULL, 0);
    move(QEMU_READ, PP_SIM_REPLIES_FD, bytes, reply.size);
    if (room)
        *room = reply.size;
    return reply.answer;
}

int32_t pp_guest_call(pp_sim_request request, const void *bytes, void *reply, size_t *room) {
    pp_guest_ask(request);
    pp_guest_send(bytes, request.size);
    return pp_guest_answer(reply, room);
}

void pp_guest_signal(pp_sim_signal signal) {
    *(volatile uint8_t *)(uintptr_t)(PP_SIM_SIGNALS + signal) = 0;
}

pp_sim_clock pp_guest_read_clock(void) {
    pp_sim_clock clock = {0};
    pp_guest_signal(PP_SIM_READ_CLOCK);
    pp_guest_simcall(QEMU_SEEK, PP_SIM_LEDGER_FD, NULL, 0);
    pp_guest_simcall(QEMU_READ, PP_SIM_LEDGER_FD, &clock, sizeof clock);
    return clock;
}

void pp_guest_post(pp_sim_queue queue, void (*job)(void *argument), void *argument) {
    pp_guest_signal(PP_SIM_JOB_BEGINS);
    job(argument);
    pp_guest_signal(PP_SIM_JOB_ENDS + queue);
}

void pp_guest_await(pp_sim_queue queue) {
    pp_guest_signal(PP_SIM_AWAIT + queue);
}
