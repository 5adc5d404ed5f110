// Plays a movie: a picture for every two of the game's frames, with one track of sound held in
// step.
#ifndef PP_SCENE_MOVIE_H
#define PP_SCENE_MOVIE_H

#include "scene/pack/store.h"
#include "scene/sound/mixer.h"

// Zeroed, it is not playing.
typedef struct pp_movie {
    struct pp_reel *reel;
    uint32_t asset, ticks;
} pp_movie;

void pp_movie_start(pp_movie *movie, pp_store *store, pp_mixer *mixer, uint32_t asset, int track);
// Whether the card has brought all that the next step needs.
bool pp_movie_is_ready(pp_movie *movie, pp_store *store, const pp_mixer *mixer);
// False when it is over.
bool pp_movie_step(pp_movie *movie, pp_store *store, pp_mixer *mixer);
void pp_movie_stop(pp_movie *movie, pp_store *store, pp_mixer *mixer);
pp_film pp_movie_film(const pp_movie *movie);

#endif
