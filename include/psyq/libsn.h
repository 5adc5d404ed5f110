// The debugger and its file server. None is attached, as on a console that was bought in a shop, so
// every call fails.
//
//     int file = PCinit() == 0 ? PCopen("level1.dat", 0, 0) : -1;
//     if (file < 0)
//         load_from_the_disc();
//     pollhost();
#ifndef PP_PSYQ_LIBSN_H
#define PP_PSYQ_LIBSN_H

#include "../pocketport/pocketport.h"
#include "pocketport_types.h"

PP_C_BEGIN

// Games put this in the loops where they wait.
#define pollhost() pp_yield()
#define PSYQpause() ((void)0)

// Each gives -1.
int PCinit(void);
int PCopen(char *name, int flags, int permissions);
int PCcreat(char *name, int permissions);
int PClseek(int file, int offset, int from);
int PCread(int file, char *bytes, int size);
int PCwrite(int file, char *bytes, int size);
int PCclose(int file);

PP_C_END

#endif
