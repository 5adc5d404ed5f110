// The one track that is streamed from the disc, as XA audio.
#ifndef CASTLE_STREAM_H
#define CASTLE_STREAM_H

#include <stdbool.h>

// False if there is no disc, or the track is not on it.
bool open_stream(void);
void start_stream(void);
// Call it each frame while the track may be playing: it starts the track again at its end.
void loop_stream(void);
void stop_stream(void);

#endif
