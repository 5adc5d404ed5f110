// The open SEQs and SEPs.
#ifndef PP_PSYQ_LIBSND_SONGS_H
#define PP_PSYQ_LIBSND_SONGS_H

void pp_snd_close_songs(void);
void pp_snd_tick_songs(int ticks_a_second);

#endif
