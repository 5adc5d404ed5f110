// The main loop and the pads.
#include <psyz/dbgserver.h>
#include <psyz/input.h>
#include <psyz/system.h>

#include "base/bits.h"
#include "psyq/console/pads.h"
#include "psyq/console/video.h"

// Private to psyz, but games declare and call them.
bool InitPlatform(void);
void ResetPlatform(void);

bool InitPlatform(void) {
    pp_video_start();
    return true;
}

void ResetPlatform(void) {
    pp_video_write_gp1(0); // resets the GPU
}

int Psyz_QuitRequested(void) {
    return pp_video_ended_run();
}

PsyzVSyncCb Psyz_SetVSyncCb(PsyzVSyncCb callback) {
    static PsyzVSyncCb current;
    PsyzVSyncCb former = current;
    current = callback;
    pp_video_on_blank(PP_BLANK_HOOK, callback);
    return former;
}

int Psyz_DebugServer(int port) {
    PP_UNSUPPORTED("a server on port %d; see `pocketport run --help`", port);
    return -1;
}

void Psyz_DebugServerStop(void) {}

static bool is_port(int port) {
    return port >= 0 && port < PP_PAD_PORTS;
}

PsyzControllerKind Psyz_PadsSetKind(int port, int channel, PsyzControllerKind kind) {
    static bool analog[PP_PAD_PORTS];
    if (!is_port(port) || channel != 0)
        return PSYZ_CTRL_ERROR;
    PsyzControllerKind former = analog[port] ? PSYZ_CTRL_ANALOG_PAD : PSYZ_CTRL_DIGITAL_PAD;
    if (kind == PSYZ_CTRL_QUERY_KIND)
        return former;
    if (kind != PSYZ_CTRL_DIGITAL_PAD && kind != PSYZ_CTRL_ANALOG_PAD) {
        PP_UNSUPPORTED("a controller of kind 0x%02X", (unsigned)kind);
        return PSYZ_CTRL_ERROR;
    }
    analog[port] = kind == PSYZ_CTRL_ANALOG_PAD;
    pp_pads_set_mode(port, analog[port] ? PP_PAD_MODE_ANALOG : PP_PAD_MODE_DIGITAL);
    return former;
}

void Psyz_PadsGet(int port, char *bytes, int size) {
    if (is_port(port) && bytes && size > 0)
        memcpy(bytes, pp_pads_frame(port), (size_t)pp_min(size, PP_PAD_FRAME_SIZE));
}

void Psyz_PadsSet(int port, const char *bytes, int size) {
    if (is_port(port) && bytes && size > 0)
        pp_pads_set_frame(port, bytes, (size_t)size);
}
