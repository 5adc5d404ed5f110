// A board's USB serial port, handled so that the board does not notice. The chip takes RTS without
// DTR as a reset, and DTR at a reset as a wish for the boot loader; yet it drops what is sent to it
// while DTR is low. So both lines rest low, and DTR alone is high for a moment round each key.
#ifndef PP_PORTING_MONITOR_PORT_H
#define PP_PORTING_MONITOR_PORT_H

#include <limits.h>
#include <stddef.h>

#include "base/error.h"

typedef struct pp_port {
    int file; // -1 while closed
    bool typing;
    double typed_at; // in seconds
} pp_port;

// The one ESP32's own USB port in a folder such as /dev/serial/by-id. With none, `path` is empty.
bool pp_port_find(const char *folder, char path[PATH_MAX], pp_error *error);

// A port that is not there, or is going away, is no failure: it stays closed.
bool pp_port_open(pp_port *port, const char *path, pp_error *error);
void pp_port_close(pp_port *port);
// Takes what has come, without waiting. It closes a port that has gone.
size_t pp_port_read(pp_port *port, char *bytes, size_t room);
void pp_port_type(pp_port *port, const char *keys, size_t count, double now);
// Call it a few times a second.
void pp_port_rest(pp_port *port, double now);

#endif
