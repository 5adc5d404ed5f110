#include "scene/picture/figures.h"

#include "scene/picture/rig.h"
#include "scene/picture/shadows.h"

enum { REPEATS = 1 }; // Direct3D's way of addressing a texture

static void paint_batch(pp_painter *painter, const pp_lighting *lighting, pp_asset *model,
                        const pp_rig_batch *batch, const pp_affine *bones,
                        const pp_light_set *lights) {
    const pp_rig *rig = model->prepared;
    const pp_pack_part *part = &batch->part;
    if (part->pose != 0 || painter->bone_count + batch->bone_count > PP_MAX_PALETTE_BONES)
        return;
    pp_affine *palette = painter->bones + painter->bone_count;
    painter->bone_count += batch->bone_count;
    for (int i = 0; i < batch->bone_count; i++)
        palette[i] = pp_affine_join(&bones[batch->bones[i]], &rig->bones[batch->bones[i]].unbind);
    pp_paint(painter, &(pp_draw){&model->mesh, part->first_vertex, part->first_index,
                                 part->index_count, pp_asset_texture(model, part->texture_id),
                                 part->pass == PP_PACK_OPAQUE ? PP_RENDER_SOLID : PP_RENDER_OVER,
                                 PP_DRAW_TESTS_DEPTH | PP_DRAW_WRITES_DEPTH | PP_DRAW_FOGGED |
                                     (part->cull ? PP_DRAW_CULLS : 0) |
                                     (part->sampler[0] == REPEATS ? PP_DRAW_WRAPS : 0),
                                 .bones = palette, .bone_count = batch->bone_count,
                                 .lights = lights, .material = pp_part_material(lighting, part)});
}

static bool has_room(const pp_posed *posed, const pp_asset *model) {
    const pp_rig *rig = model ? model->prepared : NULL;
    return rig && posed->count < PP_MAX_POSED &&
           posed->bone_count + rig->bone_count <= PP_MAX_POSED_BONES;
}

static void pose(pp_painter *painter, pp_posed *posed, const pp_lighting *lighting,
                 const pp_actor *actor, const pp_affine *place, bool seen) {
    pp_asset *model = actor->figure.model;
    const pp_rig *rig = model->prepared;
    pp_affine *bones = posed->bones + posed->bone_count;
    pp_rig_pose(rig, pp_asset_file(actor->figure.motion), &actor->motion, place, bones);
    posed->figures[posed->count++] = (struct pp_posed_figure){*actor, bones, rig->bone_count};
    posed->bone_count += rig->bone_count;
    const pp_light_set *lights =
        pp_lights_at(painter, lighting, pp_minus(actor->feet, (pp_vec3){0, rig->radius / 2, 0}));
    for (uint32_t i = 0; seen && i < rig->batch_count; i++)
        paint_batch(painter, lighting, model, &rig->batches[i], bones, lights);
}

// One that is out of view may still cast a shadow into it.
void pp_paint_figure(pp_painter *painter, pp_posed *posed, const pp_lighting *lighting,
                     const pp_actor *actor) {
    if (actor->hidden || !has_room(posed, actor->figure.model))
        return;
    const pp_rig *rig = actor->figure.model->prepared;
    pp_vec3 from_eye = pp_minus(actor->feet, painter->eye);
    const pp_lamp *lamp = &painter->frame.lamp;
    bool seen = pp_painter_sees(painter, actor->feet, pp_grey(1.2F * rig->radius));
    if (!seen &&
        !(actor->figure.shadow && pp_length(pp_minus(from_eye, lamp->position)) < lamp->end))
        return;
    pp_affine place = pp_affine_of(pp_rotation_of(actor->angles), from_eye);
    pose(painter, posed, lighting, actor, &place, seen);
}

void pp_paint_thing(pp_painter *painter, pp_posed *posed, const pp_lighting *lighting,
                    pp_asset *model, const pp_affine *place) {
    if (has_room(posed, model))
        pose(painter, posed, lighting,
             &(pp_actor){.figure.model = model,
                         .feet = pp_plus(painter->eye, pp_apply(place, (pp_vec3){0}))},
             place, true);
}

void pp_paint_figure_hulls(pp_painter *painter, const pp_posed *posed) {
    for (const struct pp_posed_figure *it = posed->figures; it < posed->figures + posed->count;
         it++)
        pp_paint_hulls(painter, pp_asset_file(it->actor.figure.shadow), it->bones, it->bone_count);
}

// Its size is our own, and so is a density of 128 being black.
void pp_paint_drop_shadows(pp_painter *painter, const pp_posed *posed,
                           const pp_lighting *lighting) {
    int density = lighting->record->shadow_density < 0 ? 80 : lighting->record->shadow_density;
    pp_paint_plain(painter, &painter->sheet, PP_RENDER_OVER,
                   PP_DRAW_TESTS_DEPTH | PP_DRAW_DECAL | PP_DRAW_FOGGED);
    for (const struct pp_posed_figure *it = posed->figures; it < posed->figures + posed->count;
         it++) {
        if (it->actor.lives)
            pp_paint_quad(painter, pp_minus(it->actor.feet, (pp_vec3){0, 8, 0}),
                          (pp_vec3){260, 0, 0}, (pp_vec3){0, 0, 260}, pp_blob,
                          pp_colour_of((pp_vec3){0}, (float)density / 128));
    }
}
