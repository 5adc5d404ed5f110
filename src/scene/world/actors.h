// Fills a place with its stage's props, pickups and creatures.
#ifndef PP_SCENE_WORLD_ACTORS_H
#define PP_SCENE_WORLD_ACTORS_H

#include "scene/world/place.h"

void pp_place_actors(pp_place *place, pp_store *store, const pp_flags *flags, bool night);
pp_figure pp_hold_player(pp_store *store, uint32_t model);
void pp_drop_figure(pp_store *store, pp_figure *figure);
bool pp_figure_is_ready(const pp_figure *figure);

#endif
