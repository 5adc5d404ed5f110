// What the parts of libcd and libds share: the one drive, and the line of commands that wait for
// it.
#ifndef PP_PSYQ_LIBCD_CD_H
#define PP_PSYQ_LIBCD_CD_H

#include "platform/disc/reader.h"
#include "psx/cd/drive.h"
#include "psyq/console/console.h"
#include "psyq/libcd.h"

enum { PP_CD_RESULT_SIZE = 8, PP_CD_WORD = 4 };

// bay.c: the drive, and the disc in it.

// The first call powers it on and mounts the game's disc.
pp_drive *pp_cd_drive(void);
// NULL with no disc, or while the lid is open.
pp_reader *pp_cd_reader(void);
// Call it after giving the drive a command.
void pp_cd_schedule(void);
void pp_cd_set_lid(bool open);
int pp_cd_lid_openings(void);
// Takes sound that the SPU would otherwise have. Returns the frames that came before it ran out.
size_t pp_cd_pull_samples(int16_t *frames, size_t count);
// Copies from the last sector announced, with zeros for what lies past its end.
void pp_cd_copy_sector(void *to, size_t offset, size_t size);
// Says, once, why a read has failed, if the player can mend it.
void pp_cd_explain_failure(void);

// load.c
void pp_cd_abandon_load(pp_reader *reader);

// commands.c: commands go to the drive one at a time, and their responses come back.

typedef struct pp_cd_command {
    u_char code, parameters[4];
    bool silent; // the game's sync callback is not told of it
    // Called when it ends, from an alarm.
    void (*then)(const struct pp_cd_command *command);

    unsigned id;
    int state; // CdlNoIntr, then perhaps CdlAcknowledge, then CdlComplete or CdlDiskError
    u_char result[PP_CD_RESULT_SIZE];
} pp_cd_command;

typedef struct pp_cd_library {
    CdlCB sync_callback, ready_callback;
    void (*data_callback)(void);
    // While set, it is told of sectors and errors in place of the ready callback, from an alarm.
    void (*intercept)(int interrupt);

    int sync, ready; // what CdSync and CdReady have yet to report
    u_char sync_result[PP_CD_RESULT_SIZE], ready_result[PP_CD_RESULT_SIZE];
    u_char status, mode, last_command;
    CdlLOC last_position;
    size_t sector_start, sector_taken; // where CdGetSector began in the sector, and how far it is
    bool sector_is_new;                // streaming has not seen it
    int debug;
} pp_cd_library;

extern pp_cd_library pp_cd;

// Puts a command in the line and returns its id. `param` holds as many bytes as it takes.
unsigned pp_cd_send(pp_cd_command command, const u_char *param);
bool pp_cd_busy(void);
// Lets time pass until the line is empty. False after 16 seconds.
bool pp_cd_wait_for_line(void);
// The same, until a command is accepted or, with `to_the_end`, over. False if it failed.
bool pp_cd_wait_for(unsigned id, bool to_the_end, u_char *result);
// Fails every command in the line, and drops what the callbacks have yet to be told.
void pp_cd_flush(void);
void pp_cd_hear(pp_drive_response response);

size_t pp_cd_parameter_count(u_char code);
// Whether a command takes an optional place, which goes ahead of it as a CdlSetloc.
bool pp_cd_takes_place(u_char code);
void pp_cd_give_result(u_char *to, const u_char *result);

// read.c: CdRead's work, which DsRead shares.

// Returns the mode to read in. Sectors are ignored until pp_cd_read_begun.
u_char pp_cd_read_prepare(int sectors, void *buffer, int mode);
void pp_cd_read_begun(const pp_cd_command *read);
// Ends a read with no callback, and says whether one was under way.
bool pp_cd_read_abandon(void);
// Works out the place and length of a CdReadFile. Returns the number of sectors, or 0.
int pp_cd_locate_read(char *file, int *bytes, CdlLOC *place);

// stream.c

// Sets the ready callback that fills the ring, if the mode asks for it.
void pp_cd_stream_begin(long mode);
// The bytes from a frame in the ring to the ring's end, or SIZE_MAX for anything else.
size_t pp_cd_stream_room(const void *frame);

#endif
