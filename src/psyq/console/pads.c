#include "psyq/console/pads.h"

#include <stdlib.h>
#include <string.h>

#include "platform/platform.h"
#include "psyq/console/video.h"

// Further from the centre than a worn stick rests.
enum { PUSHED = 32 };

static struct port {
    uint8_t frame[PP_PAD_FRAME_SIZE];
    bool read;
    uint32_t read_at; // the blank that `frame` is from
    pp_pad_mode mode;
    void *buffer;
    size_t buffer_size;
} ports[PP_PAD_PORTS];

static bool copying;

static bool is_pushed(pp_stick stick) {
    return abs(stick.x - PP_STICK_CENTRE) > PUSHED || abs(stick.y - PP_STICK_CENTRE) > PUSHED;
}

static void take_reading(struct port *port, pp_pad pad) {
    memset(port->frame, 0xFF, sizeof port->frame);
    if (!pad.connected)
        return;
    bool pushed = is_pushed(pad.left) || is_pushed(pad.right);
    if (pushed && port->mode == PP_PAD_MODE_UNTIL_STICKS)
        port->mode = PP_PAD_MODE_ANALOG;
    bool analog =
        port->mode == PP_PAD_MODE_ANALOG || (pushed && port->mode == PP_PAD_MODE_BY_STICKS);
    // A digital pad's sticks do not click.
    uint16_t released = ~pad.buttons | (analog ? 0 : PP_BUTTON_L3 | PP_BUTTON_R3);
    if (!analog)
        pad = pp_pad_at_rest(true);
    const uint8_t frame[] = {0,           analog ? PP_PAD_ANALOG : PP_PAD_DIGITAL,
                             released,    released >> 8,
                             pad.right.x, pad.right.y,
                             pad.left.x,  pad.left.y};
    memcpy(port->frame, frame, sizeof frame);
}

const uint8_t *pp_pads_frame(int port) {
    struct port *it = &ports[port];
    if (!it->read || it->read_at != pp_video_blanks()) {
        it->read = true;
        it->read_at = pp_video_blanks();
        take_reading(it, pp_platform_pad(port));
    }
    return it->frame;
}

uint16_t pp_pads_buttons(int port) {
    const uint8_t *frame = pp_pads_frame(port);
    return frame[0] == 0 ? ~(frame[2] | frame[3] << 8) : 0;
}

// A driver stores only the bytes that the pad sent, so a game's buffer may be shorter than it says.
static void copy_out(int port) {
    if (!copying || !ports[port].buffer)
        return;
    const uint8_t *frame = pp_pads_frame(port);
    size_t halves = frame[1] & 0xF ? frame[1] & 0xF : 16;
    size_t size = frame[0] == 0 ? 2 + 2 * halves : 1;
    memcpy(ports[port].buffer, frame,
           size < ports[port].buffer_size ? size : ports[port].buffer_size);
}

static void copy_all_out(void) {
    for (int port = 0; port < PP_PAD_PORTS; port++)
        copy_out(port);
}

void pp_pads_set_frame(int port, const void *frame, size_t size) {
    pp_pads_frame(port);
    memcpy(ports[port].frame, frame, size < PP_PAD_FRAME_SIZE ? size : PP_PAD_FRAME_SIZE);
    copy_out(port);
}

void pp_pads_attach(int port, void *buffer, size_t size) {
    ports[port].buffer = buffer;
    ports[port].buffer_size = size;
}

void pp_pads_run(bool running) {
    copying = running;
    pp_video_on_blank(PP_BLANK_PADS, copy_all_out);
}

void pp_pads_set_mode(int port, pp_pad_mode mode) {
    pp_pads_frame(port);
    ports[port].mode = mode;
}
