#include "scene/picture/rooms.h"

static bool sees_box(const pp_painter *painter, const pp_pack_box *box, pp_vec3 origin,
                     pp_vec3 *middle) {
    pp_vec3 half = pp_times(pp_minus(pp_vec(box->high), pp_vec(box->low)), 0.5F);
    *middle = pp_plus(pp_plus(origin, pp_vec(box->low)), half);
    return pp_painter_sees(painter, *middle, half);
}

void pp_sight_room(pp_sighted *sighted, const pp_painter *painter, pp_asset *room) {
    const pp_pack_file *file = pp_asset_file(room);
    pp_pack_place place = PP_PACK_RECORD(pp_pack_place, pp_pack_find(file, "PLAC"), 0);
    pp_vec3 origin = pp_vec(place.origin), middle;
    if (!sees_box(painter, &place.box, origin, &middle))
        return;
    pp_pack_section draws = PP_ROWS(pp_pack_draw, file, "DRAW");
    pp_pack_section vertices = pp_pack_find(file, "VERT"), indices = pp_pack_find(file, "INDX");
    room->mesh = (pp_render_mesh){
        PP_MESH_MAP,    vertices.bytes, (const uint16_t *)indices.bytes,
        vertices.count, indices.count,  {room->mesh.handles[0], room->mesh.handles[1]}};
    for (size_t i = 0; i < draws.count && sighted->count < PP_MAX_SIGHTED; i++) {
        const pp_pack_draw *draw = PP_ROW(pp_pack_draw, draws, i);
        if (draw->variant == 0 && sees_box(painter, &draw->box, origin, &middle))
            sighted->draws[sighted->count++] = (struct pp_sighted_draw){
                room, draw, origin,
                sighted->water && draw->texture_id == sighted->water ? PP_WATER_PASS : draw->pass,
                (int)(255 *
                      pp_ramp(pp_length(pp_minus(middle, painter->eye)), 0, 2 * painter->far))};
    }
}

// By counting, which takes as long after a cut as at any other time.
void pp_sighted_sort(pp_sighted *sighted) {
    uint16_t starts[257] = {0};
    for (int i = 0; i < sighted->count; i++)
        starts[256 - sighted->draws[i].distance]++;
    for (int i = 1; i < 256; i++)
        starts[i] += starts[i - 1];
    for (int i = 0; i < sighted->count; i++)
        sighted->order[starts[255 - sighted->draws[i].distance]++] = (uint16_t)i;
}

// Our own: the surface twice, drifting two ways, with a gleam. The second only adds light.
static void paint_water(pp_painter *painter, pp_draw draw, float seconds) {
    draw.flags |= PP_DRAW_WRAPS;
    draw.slide[0] = 0.03F * pp_sin(0.7F * seconds);
    draw.slide[1] = 0.05F * pp_sin(0.31F * seconds);
    draw.material.highlight = pp_grey(0.6F);
    draw.material.power = 40;
    pp_paint(painter, &draw);
    draw.blend = PP_RENDER_ADD;
    draw.slide[0] = 0.37F - 0.06F * pp_sin(0.43F * seconds);
    draw.slide[1] = 0.61F + 0.04F * pp_cos(0.59F * seconds);
    draw.material.ceiling = 0.5F;
    draw.material.power = 0;
    pp_paint(painter, &draw);
}

// What is solid goes near to far, so that the GPU can skip what is hidden.
void pp_paint_rooms(pp_painter *painter, const pp_sighted *sighted, const pp_lighting *lighting,
                    int pass) {
    static const unsigned flags[] = {PP_DRAW_WRITES_DEPTH, PP_DRAW_WRITES_DEPTH, PP_DRAW_DECAL, 0};
    for (int i = 0; i < sighted->count; i++) {
        const struct pp_sighted_draw *it =
            &sighted->draws[sighted->order[pass == PP_PACK_OPAQUE ? sighted->count - 1 - i : i]];
        if (it->pass != pass)
            continue;
        pp_draw draw = {&it->room->mesh,
                        it->draw->first_vertex,
                        it->draw->first_index,
                        it->draw->index_count,
                        pp_asset_texture(it->room, it->draw->texture_id),
                        pass == PP_PACK_OPAQUE ? PP_RENDER_SOLID : PP_RENDER_OVER,
                        flags[pass] | PP_DRAW_TESTS_DEPTH | PP_DRAW_CULLS | PP_DRAW_FOGGED,
                        pp_minus(it->origin, painter->eye),
                        .lights = lighting->for_maps,
                        .material = pp_map_material(lighting, it->draw)};
        if (pass == PP_WATER_PASS)
            paint_water(painter, draw, sighted->seconds);
        else
            pp_paint(painter, &draw);
    }
}
