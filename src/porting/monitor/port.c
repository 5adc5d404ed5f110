#define _DEFAULT_SOURCE // for cfmakeraw, CRTSCTS and flock
#include "porting/monitor/port.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static const double typing_seconds = 0.25;

bool pp_port_find(const char *folder, char path[PATH_MAX], pp_error *error) {
    glob_t found = {0};
    snprintf(path, PATH_MAX, "%s/usb-Espressif_USB_JTAG*", folder);
    size_t count = glob(path, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    snprintf(path, PATH_MAX, "%s", count ? found.gl_pathv[0] : "");
    if (count > 1)
        pp_error_set(error, "several boards are plugged in; choose with --port %s or --port %s",
                     path, found.gl_pathv[1]);
    globfree(&found);
    return count <= 1;
}

// Both in one request, since one after the other would pass through a reset. A pseudo-terminal has
// no lines, and refuses.
static void set_lines(const pp_port *port, int lines) {
    ioctl(port->file, TIOCMSET, &lines);
}

static bool is_absent(int cause) {
    return cause == ENOENT || cause == ENODEV || cause == ENXIO || cause == EIO;
}

static bool set_up(const pp_port *port, const char *path, pp_error *error) {
    struct termios settings;
    if (tcgetattr(port->file, &settings) != 0)
        return pp_fail(error, "%s is not a serial port; --log reads a saved log", path);
    if (flock(port->file, LOCK_EX | LOCK_NB) != 0)
        return pp_fail(error, "%s is in use by another program", path);
    set_lines(port, 0); // Linux raises the two together as it opens a port, which does no harm
    cfmakeraw(&settings);
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(tcflag_t)(HUPCL | CRTSCTS);
    cfsetspeed(&settings, B115200);
    return tcsetattr(port->file, TCSANOW, &settings) == 0 ||
           pp_fail(error, "%s: %s", path, strerror(errno));
}

bool pp_port_open(pp_port *port, const char *path, pp_error *error) {
    *port = (pp_port){.file = open(path, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC)};
    if (port->file < 0)
        return is_absent(errno) ||
               pp_fail(error, "%s: %s%s", path, strerror(errno),
                       errno == EACCES ? "; on Debian, join the group dialout" : "");
    if (set_up(port, path, error))
        return true;
    pp_port_close(port);
    return false;
}

void pp_port_close(pp_port *port) {
    if (port->typing)
        set_lines(port, 0);
    if (port->file >= 0)
        close(port->file);
    *port = (pp_port){.file = -1};
}

size_t pp_port_read(pp_port *port, char *bytes, size_t room) {
    ssize_t count = read(port->file, bytes, room);
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR))
        pp_port_close(port);
    return count > 0 ? (size_t)count : 0;
}

// Keys that the board has no room for are dropped, as they are while it is away.
void pp_port_type(pp_port *port, const char *keys, size_t count, double now) {
    if (port->file < 0)
        return;
    if (!port->typing)
        set_lines(port, TIOCM_DTR);
    port->typing = true;
    port->typed_at = now;
    if (write(port->file, keys, count) < 0 && is_absent(errno))
        pp_port_close(port);
}

void pp_port_rest(pp_port *port, double now) {
    if (!port->typing || now - port->typed_at < typing_seconds)
        return;
    set_lines(port, 0);
    port->typing = false;
}
