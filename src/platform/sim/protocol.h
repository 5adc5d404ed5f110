// How a program on the simulated board talks to what is outside it: to the model by signals, and
// to `pocketport sim` by requests down one pipe, each answered up another. Everything is laid out
// alike for the LX7 and the host.
#ifndef PP_PLATFORM_SIM_PROTOCOL_H
#define PP_PLATFORM_SIM_PROTOCOL_H

#include <errno.h>
#include <stddef.h>
#include <stdint.h>

#include "base/pad.h"

enum { PP_SIM_PROTOCOL = 1 };
// QEMU's descriptors.
enum { PP_SIM_REQUESTS_FD = 40, PP_SIM_REPLIES_FD, PP_SIM_LEDGER_FD };

// The queues of work for the second core, which takes jobs in the order of their posting.
typedef enum pp_sim_queue {
    PP_SIM_SOUND,
    PP_SIM_SCANOUT,
    PP_SIM_DRAWING,
    PP_SIM_QUEUES
} pp_sim_queue;

// A signal is a store to this address plus its number. The chip has nothing there.
#define PP_SIM_SIGNALS 0x30000000u
typedef enum pp_sim_signal {
    PP_SIM_BOOTED,     // memory is ready, and the program's own code comes next
    PP_SIM_BLANK_NTSC, // a frame ends, and the next starts when it is due
    PP_SIM_BLANK_PAL,
    PP_SIM_BLANK_UNPACED,
    PP_SIM_READ_CLOCK, // the model writes a pp_sim_clock at the start of its ledger
    PP_SIM_JOB_BEGINS,
    PP_SIM_JOB_ENDS,                                // plus its queue
    PP_SIM_AWAIT = PP_SIM_JOB_ENDS + PP_SIM_QUEUES, // plus a queue
    PP_SIM_SIGNAL_COUNT = PP_SIM_AWAIT + PP_SIM_QUEUES,
} pp_sim_signal;

// "Sends" and "gets" are the bytes that follow a request and a reply. A failed call of the file
// system answers with the negated index of its errno in pp_sim_errors.
typedef enum pp_sim_call {
    PP_SIM_HELLO,       // (protocol); gets pp_sim_input
    PP_SIM_OPTION,      // (pp_sim_option); gets its text, or answers -1
    PP_SIM_PRESENT,     // (width, height, true colour, blank); may send the rows; gets pp_sim_input
    PP_SIM_AUDIO,       // sends pairs of samples
    PP_SIM_PACKETS,     // (room in bytes); gets a dump's next packets, or none at its end
    PP_SIM_VRAM,        // sends all of it
    PP_SIM_EXCEPTION,   // (cause, instruction's address, data's address); not answered
    PP_SIM_EXIT,        // (status); not answered
    PP_SIM_OPEN,        // (pp_sim_open_flags); sends the path
    PP_SIM_CLOSE,       // (file)
    PP_SIM_READ,        // (file, size); gets the bytes
    PP_SIM_WRITE,       // (file); sends the bytes
    PP_SIM_SEEK,        // (file, offset, whence)
    PP_SIM_STAT,        // (file, or -1); sends the path; gets pp_sim_status
    PP_SIM_OPEN_FOLDER, // sends the path
    PP_SIM_READ_FOLDER, // (file); gets the next name, or nothing
    PP_SIM_REAL_PATH,   // sends the path; gets the real one
    PP_SIM_MAKE_FOLDER,
    PP_SIM_REMOVE,
    PP_SIM_RENAME, // sends both paths
    PP_SIM_PANEL,  // gets pp_sim_panel_setup
    PP_SIM_WIRE,   // (pp_wire_event, nanoseconds low, high); sends the bytes; not answered
    PP_SIM_SHOWN,  // (pictures offered, shown, interlaced, the wire's microseconds); not answered
} pp_sim_call;

typedef enum pp_sim_option {
    PP_SIM_KERNEL,
    PP_SIM_AUDIO_FILE,
    PP_SIM_DISC,
    PP_SIM_SAVES,
    PP_SIM_PROGRAM,
    PP_SIM_OPTIONS
} pp_sim_option;

enum pp_sim_open_flags {
    PP_SIM_READABLE = 1,
    PP_SIM_WRITABLE = 2,
    PP_SIM_CREATE = 4,
    PP_SIM_TRUNCATE = 8,
    PP_SIM_APPEND = 16,
    PP_SIM_EXCLUSIVE = 32,
};

// The two C libraries number them differently. EIO stands for any other.
static const int pp_sim_errors[] = {0,      EIO,   ENOENT, EACCES, EEXIST, ENOTDIR,   EISDIR,
                                    EINVAL, EBADF, EMFILE, ENOSPC, EROFS,  ENOTEMPTY, ENAMETOOLONG};

typedef struct pp_sim_request {
    uint32_t call;
    int32_t arguments[4];
    uint32_t size;
} pp_sim_request;

typedef struct pp_sim_reply {
    int32_t answer;
    uint32_t size;
} pp_sim_reply;

typedef struct pp_sim_input {
    pp_pad pads[PP_PAD_PORTS];
    bool quit, wants_rows, wants_vram, has_two_cores;
} pp_sim_input;

typedef struct pp_sim_panel_setup {
    uint32_t board; // for pp_board_at
    bool attached, interlace, stretch, wants_bytes;
} pp_sim_panel_setup;

typedef struct pp_sim_clock {
    uint64_t now; // of the core that asks; in a job for the second, with no waits for memory
    uint64_t scanout_cycles; // of its jobs, with the waits that are known so far
    uint64_t backlog;        // about how long the second core will be busy
} pp_sim_clock;

// A row of a picture is sent as whole words of VRAM.
static inline size_t pp_sim_row_size(int width, bool true_colour) {
    return 2 * (size_t)(true_colour ? (3 * width + 1) / 2 : width);
}

typedef struct pp_sim_status {
    uint32_t size, is_folder, inode;
} pp_sim_status;

#endif
