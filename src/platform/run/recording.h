// The WAV file of `--audio`. These do nothing in a run that asked for none.
#ifndef PP_PLATFORM_RUN_RECORDING_H
#define PP_PLATFORM_RUN_RECORDING_H

#include <stddef.h>
#include <stdint.h>

// The file is finished after any clean-up that is added later.
void pp_recording_open(void);
void pp_recording_write(const int16_t *frames, size_t count);

#endif
