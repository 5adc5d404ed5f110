// Transfers to and from the SPU's memory.
#include <kernel.h>
#include <libapi.h>

#include "psyq/console/console.h"
#include "psyq/libspu/library.h"

// The SPU gives transfers 24 halfwords in each sample's time.
enum { CYCLES_PER_BYTE = PP_CLOCK_HZ / PP_SPU_RATE / (24 * 2) };
enum { LARGEST = PP_SPU_RAM_SIZE - PP_SPU_CAPTURE_SIZE };

static struct transfers {
    long mode;
    uint32_t address;
    SpuTransferCallbackProc callback;
} transfers;

static void report_end(pp_interrupt *interrupt) {
    (void)interrupt;
    if (transfers.callback)
        transfers.callback();
    else
        DeliverEvent(HwSPU, EvSpCOMP);
}

static pp_interrupt ended = {.handle = report_end};

static void end(pp_alarm *alarm) {
    (void)alarm;
    pp_interrupt_raise(&ended);
}

static pp_alarm dma = {.ring = end};

// One that starts while another is under way is reported with it.
static void start_dma(uint32_t size) {
    pp_alarm_at(&dma, (dma.set ? dma.due : pp_console_now()) + (pp_cycles)size * CYCLES_PER_BYTE);
}

void pp_libspu_reset_transfers(void) {
    transfers = (struct transfers){.address = PP_SOUND_FIRST_FREE};
    pp_alarm_cancel(&dma);
    pp_interrupt_cancel(&ended);
}

void pp_libspu_send(uint32_t address, const void *bytes, uint32_t size) {
    pp_sound_upload(address, bytes, size);
    start_dma(size);
}

long SpuSetTransferMode(long mode) {
    transfers.mode = mode == SPU_TRANSFER_BY_IO ? SPU_TRANSFER_BY_IO : SPU_TRANSFER_BY_DMA;
    return transfers.mode;
}

long SpuGetTransferMode(void) {
    return transfers.mode;
}

static uint32_t align(u_long addr) {
    return (uint32_t)pp_libspu_address_units(addr) * PP_SPU_ADDRESS_UNIT;
}

u_long SpuSetTransferStartAddr(u_long addr) {
    if (addr < PP_SOUND_FIRST_FREE || addr > PP_SPU_RAM_SIZE - PP_SPU_ADDRESS_UNIT)
        return 0;
    transfers.address = align(addr);
    return transfers.address;
}

u_long SpuGetTransferStartAddr(void) {
    return transfers.address;
}

// The console's DMA moves whole pieces of 64 bytes. This moves what was asked, and reads no more.
u_long SpuWrite(const u_char *bytes, u_long size) {
    size = size < LARGEST ? size : LARGEST;
    pp_sound_upload(transfers.address, bytes, size);
    if (transfers.mode == SPU_TRANSFER_BY_DMA)
        start_dma((uint32_t)size);
    return size;
}

u_long SpuWritePartly(const u_char *bytes, u_long size) {
    size = SpuWrite(bytes, size);
    transfers.address = align(transfers.address + size);
    return size;
}

u_long SpuWrite0(u_long size) {
    return SpuWrite(NULL, size);
}

u_long SpuRead(u_char *bytes, u_long size) {
    size = size < LARGEST ? size : LARGEST;
    pp_sound_download(transfers.address, bytes, size);
    start_dma((uint32_t)size);
    return size;
}

long SpuReadDecodedData(SpuDecodedData *data, long which) {
    enum { HALF = PP_SPU_CAPTURE_SIZE / 2 };
    uint32_t from = which == SPU_VOICEONLY ? HALF : 0;
    uint32_t size = which == SPU_VOICEONLY || which == SPU_CDONLY ? HALF : 2 * HALF;
    pp_console_poll();
    pp_sound_download(from, (uint8_t *)data + from, size);
    start_dma(size);
    return pp_sound_read(PP_SPU_STATUS) & PP_SPU_CAPTURING_SECOND_HALF ? SPU_DECODED_SECONDHALF
                                                                       : SPU_DECODED_FIRSTHALF;
}

long SpuIsTransferCompleted(long wait) {
    pp_console_poll();
    while (wait == SPU_TRANSFER_WAIT && dma.set)
        pp_console_idle();
    return !dma.set;
}

SpuTransferCallbackProc SpuSetTransferCallback(SpuTransferCallbackProc callback) {
    SpuTransferCallbackProc before = transfers.callback;
    transfers.callback = callback;
    return before;
}
