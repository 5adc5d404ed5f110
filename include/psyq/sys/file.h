// Where PsyQ programs find the flags of open. It adds them to the host's header of this name.
//
//     #include <sys/file.h>
//     int fd = open("bu00:BASLUS-00000GAME", O_RDONLY | O_NOWAIT);
//     read(fd, data, 8192);
//     WaitEvent(done);
//     close(fd);
#ifndef PP_PSYQ_SYS_FILE_H
#define PP_PSYQ_SYS_FILE_H

#if __has_include_next(<sys/file.h>)
#include_next <sys/file.h>
#endif

#include "../romio.h"

#endif
