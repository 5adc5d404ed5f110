// libpad, over a DualShock that answers at once.
#include <libpad.h>
#include <string.h>

#include "base/bits.h"
#include "platform/platform.h"
#include "psyq/console/pads.h"
#include "psyq/console/video.h"

enum { SMALL_MOTOR, LARGE_MOTOR, MOTORS, MOTOR_BYTES = 6, LOCKED = 3, BOTH_PORTS = 3 };

static const uint8_t mode_ids[] = {PP_PAD_DIGITAL >> 4, PP_PAD_ANALOG >> 4};

typedef struct pad_port {
    int state;
    unsigned char *buffer;
    const unsigned char *bytes; // for the motors
    int byte_count;
    bool aligned;
    uint8_t motors[MOTOR_BYTES];
} pad_port;

static pad_port ports[PP_PAD_PORTS];
static unsigned enabled = BOTH_PORTS;
static bool talked;

static void drive_motors(int port) {
    const pad_port *it = &ports[port];
    int count = it->bytes && it->state != PadStateDiscon ? pp_min(it->byte_count, MOTOR_BYTES) : 0;
    uint8_t speeds[MOTORS] = {0};
    for (int i = 0; it->aligned && i < count; i++) {
        if (it->motors[i] < MOTORS)
            speeds[it->motors[i]] = it->bytes[i];
    }
    // Until it is aligned, a DualShock takes the older pad's way of running its one motor.
    if (!it->aligned && count >= 2 && it->bytes[0] >> 6 == 1)
        speeds[SMALL_MOTOR] = it->bytes[1];
    pp_platform_rumble(port, speeds[SMALL_MOTOR] & 1 ? UINT8_MAX : 0, speeds[LARGE_MOTOR]);
}

static void talk(void) {
    talked = true;
    for (int port = 0; port < PP_PAD_PORTS; port++) {
        pad_port *it = &ports[port];
        if (!(enabled >> port & 1))
            continue;
        if (pp_pads_frame(port)[0] != 0) {
            it->state = PadStateDiscon;
            it->aligned = false;
        } else {
            it->state = it->state == PadStateDiscon ? PadStateFindPad : PadStateStable;
        }
        drive_motors(port);
    }
}

unsigned PadEnableCom(unsigned wanted) {
    unsigned before = enabled;
    enabled = wanted & BOTH_PORTS;
    for (int port = 0; port < PP_PAD_PORTS; port++) {
        pp_pads_attach(port, enabled >> port & 1 ? ports[port].buffer : NULL, PP_PAD_FRAME_SIZE);
        if (!(enabled >> port & 1))
            pp_platform_rumble(port, 0, 0);
    }
    return before;
}

static void start_port(int port, unsigned char *buffer) {
    ports[port] = (pad_port){.buffer = buffer};
    pp_pads_set_mode(port, PP_PAD_MODE_UNTIL_STICKS);
    // No pad yet, and for games that do not look at that, no buttons.
    if (buffer)
        memcpy(buffer, (const uint8_t[]){0xFF, 0, 0xFF, 0xFF}, 4);
}

void PadInitDirect(unsigned char *first, unsigned char *second) {
    start_port(0, first);
    start_port(1, second);
    PadEnableCom(BOTH_PORTS);
}

void PadInitMtap(unsigned char *first, unsigned char *second) {
    PadInitDirect(first, second);
}

void PadStartCom(void) {
    pp_pads_run(true);
    pp_video_on_blank(PP_BLANK_LIBPAD, talk);
}

void PadStopCom(void) {
    pp_pads_run(false);
    pp_video_on_blank(PP_BLANK_LIBPAD, NULL);
    for (int port = 0; port < PP_PAD_PORTS; port++)
        pp_platform_rumble(port, 0, 0);
}

int PadChkVsync(void) {
    pp_console_poll();
    bool was = talked;
    talked = false;
    return was;
}

static pad_port *socket_at(int port) {
    return (port & ~0x10) == 0 ? &ports[port >> 4] : NULL;
}

// NULL if no pad is there.
static pad_port *pad_at(int port) {
    pad_port *it = socket_at(port);
    return it && it->state != PadStateDiscon ? it : NULL;
}

int PadGetState(int port) {
    pp_console_poll();
    return pad_at(port) ? pad_at(port)->state : PadStateDiscon;
}

int PadInfoMode(int port, int term, int index) {
    if (!pad_at(port))
        return 0;
    bool analog = pp_pads_frame(port >> 4)[1] == PP_PAD_ANALOG;
    switch (term) {
    case InfoModeCurID:
    case InfoModeCurExID:
        return mode_ids[analog];
    case InfoModeCurExOffs:
        return analog;
    case InfoModeIdTable:
        if (index < 0)
            return PP_COUNT(mode_ids);
        return index < (int)PP_COUNT(mode_ids) ? mode_ids[index] : 0;
    default:
        return 0;
    }
}

int PadInfoAct(int port, int motor, int term) {
    // What a DualShock says of its motors, from InfoActFunc to InfoActSign.
    static const uint8_t answers[MOTORS][InfoActSign] = {{1, 2, 0, 10, 0}, {1, 1, 1, 20, 0}};
    if (!pad_at(port) || motor >= MOTORS)
        return 0;
    if (motor < 0)
        return MOTORS;
    return term >= InfoActFunc && term <= InfoActSign ? answers[motor][term - InfoActFunc] : 0;
}

// There is one set, of both motors.
int PadInfoComb(int port, int set, int index) {
    if (!pad_at(port) || set > 0)
        return 0;
    if (set < 0)
        return 1;
    return index < 0 ? MOTORS : index < MOTORS ? index : 0;
}

int PadSetMainMode(int port, int index, int lock) {
    pad_port *it = pad_at(port);
    if (!it)
        return 0;
    if (index == 1)
        pp_pads_set_mode(port >> 4, PP_PAD_MODE_ANALOG);
    else if (index == 0)
        pp_pads_set_mode(port >> 4,
                         lock == LOCKED ? PP_PAD_MODE_DIGITAL : PP_PAD_MODE_UNTIL_STICKS);
    it->state = PadStateExecCmd;
    return 1;
}

int PadSetActAlign(int port, unsigned char *motors) {
    pad_port *it = pad_at(port);
    if (!it)
        return 0;
    memcpy(it->motors, motors, sizeof it->motors);
    it->aligned = true;
    it->state = PadStateExecCmd;
    return 1;
}

void PadSetAct(int port, unsigned char *bytes, int count) {
    pad_port *it = socket_at(port);
    if (it) {
        it->bytes = bytes;
        it->byte_count = count;
    }
}

// The first two bytes are the port that a gun was read on, and the count of its positions.
void PadInitGun(unsigned char *positions, int count) {
    (void)count;
    if (positions)
        positions[0] = positions[1] = 0;
}

void PadEnableGun(unsigned char guns) {
    (void)guns;
}

void PadRemoveGun(void) {}
