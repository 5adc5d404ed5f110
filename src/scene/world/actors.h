// Fills a place with its stage's props, pickups and creatures.
#ifndef PP_SCENE_WORLD_ACTORS_H
#define PP_SCENE_WORLD_ACTORS_H

#include "scene/world/place.h"

void pp_place_actors(pp_place *place, pp_store *store, const pp_cast *cast);
// An asset, or PP_PACK_NONE.
uint32_t pp_model_of_item(const pp_store *store, int item);
pp_figure pp_hold_player(pp_store *store, uint32_t model);
void pp_drop_figure(pp_store *store, pp_figure *figure);
bool pp_figure_is_ready(const pp_figure *figure);

#endif
