// cglm's matrices are the reference for posing.
#include <cglm/cglm.h>

#include "made.h"
#include "scene/picture/lighting.h"
#include "scene/picture/rig.h"

enum { BONES = 41, TRIANGLES = 200 };

static pp_store store;
static pp_asset model;
static pp_pack_skin_vertex vertices[3 * TRIANGLES];
static pp_pack_pose poses[2][BONES];

// A chain whose root is its last bone, each 10 above its parent; and a motion of two frames.
static int make_model(void **state) {
    static _Alignas(8) uint8_t memory[1 << 20];
    pp_pack_writer out = {0};
    uint64_t seed = 1;
    (void)state;
    for (int i = 0; i < BONES; i++) {
        pp_pack_bone bone = {{1, [5] = 1, [10] = 1, [13] = -10.0F * (float)(BONES - i), [15] = 1},
                             i == BONES - 1 ? PP_PACK_ROOT : (uint32_t)i + 1};
        PP_PACK_ADD(&out, "BONE", bone);
        for (int axis = 0; axis < 3; axis++)
            poses[0][i].angles[axis] = (int16_t)test_random_in(&seed, -9000, 9000);
    }
    poses[1][BONES - 1] = (pp_pack_pose){{100, 0, 0}, {0, 4096, 0}, 1};
    for (int i = 0; i < 3 * TRIANGLES; i++) {
        vertices[i] = (pp_pack_skin_vertex){{(float)i}, .weights = {100, 100, 55}};
        for (int j = 0; j < 3; j++)
            vertices[i].bones[j] = (uint8_t)(test_random(&seed) % BONES);
        PP_PACK_ADD(&out, "INDX", (uint16_t){(uint16_t)(i * 7 % 250)});
    }
    pp_pack_add(&out, "SKIN", vertices, sizeof *vertices, PP_COUNT(vertices));
    pp_pack_add(&out, "PART", &(pp_pack_part){.index_count = 3 * TRIANGLES}, sizeof(pp_pack_part),
                1);
    pp_pack_add(&out, "MOTN", &(pp_pack_motion){BONES, 2}, sizeof(pp_pack_motion), 1);
    pp_pack_add(&out, "POSE", poses, sizeof(pp_pack_pose), 2 * BONES);
    model.holding.read.file = made_file(&out);
    pp_heap_init(&store.heap, memory, sizeof memory);
    pp_rig_prepare(&store, &model);
    return !model.prepared;
}

TEST(batches_of_24_bones_keep_every_triangle_on_its_own_bones) {
    const pp_rig *rig = model.prepared;
    uint32_t corner = 0;
    for (const pp_rig_batch *batch = rig->batches; batch < rig->batches + rig->batch_count;
         batch++) {
        assert_in_range(batch->bone_count, 1, 24);
        for (uint32_t i = 0; i < batch->part.index_count; i++, corner++) {
            const pp_pack_skin_vertex *was = &vertices[corner * 7 % 250];
            const pp_pack_skin_vertex *is =
                &rig->vertices[batch->part.first_vertex +
                               rig->indices[batch->part.first_index + i]];
            assert_near(is->position[0], was->position[0], 0);
            for (int j = 0; j < 3; j++)
                assert_int_equal(batch->bones[is->bones[j]], was->bones[j]);
        }
    }
    assert_int_equal(corner, 3 * TRIANGLES);
}

static const pp_affine *pose(pp_motion motion) {
    static const pp_affine here = {{{1}, {0, 1}, {0, 0, 1}}};
    static pp_affine bones[BONES];
    pp_rig_pose(model.prepared, pp_asset_file(&model), &motion, &here, bones);
    return bones;
}

TEST(a_bone_turns_about_x_then_y_then_z_after_its_parent) {
    const pp_affine *bones = pose((pp_motion){0});
    mat4 world = GLM_MAT4_IDENTITY_INIT;
    for (int i = BONES - 1; i >= 0; i--) {
        glm_translate_y(world, -10);
        glm_rotate_z(world, (float)poses[0][i].angles[2] / 4096, world);
        glm_rotate_y(world, (float)poses[0][i].angles[1] / 4096, world);
        glm_rotate_x(world, (float)poses[0][i].angles[0] / 4096, world);
        for (int j = 0; j < 12; j++)
            assert_near(bones[i].m[j / 4][j % 4], world[j % 4][j / 4], 0.003);
    }
}

TEST(frames_blend_and_a_clip_fades_in_over_8_frames) {
    pp_motion motion = {.now = {{.id = 1, .last = 1}, 0.25F}};
    assert_near(pose(motion)[BONES - 1].m[0][3], 25, 1e-3);
    motion.now.share = 0;
    pp_motion_play(&motion, (pp_pack_clip){.id = 2, .first = 1, .last = 1}, false);
    for (int step = 1; step <= 16; step++) {
        pp_motion_step(&motion);
        assert_near(pose(motion)[BONES - 1].m[0][3], 100.0 * step / 16, 1e-3);
    }
    assert_near(pose(motion)[BONES - 1].m[0][2], sin(1), 1e-5);
}

TEST(a_character_takes_the_strongest_lamp_and_the_sun_only_outdoors) {
    static pp_painter painter;
    pp_pack_lights record = {
        .spots = -1,
        .points = 2,
        .directional = {{{0, 1, 0}, {2}}},
        .ambient = {0.5F},
        .character_lights = {
            {1, 1, 1}, {0, 4000}, {3000, 0, 0}, {2, 0, 0}, {500, 1500}, {0, 0, -1000}}};
    for (int outdoors = 0; outdoors < 2; outdoors++) {
        pp_lighting lighting = pp_light_frame(&painter, &record, outdoors, PP_FLASHLIGHT_OFF,
                                              (pp_vec3){0}, (pp_vec3){0});
        const pp_light_set *lights = pp_lights_at(&painter, &lighting, (pp_vec3){0});
        assert_near(lights->colours[0].x, 2 * outdoors, 0);
        assert_near(lights->colours[3].x, 1, 1e-6);
        assert_near(lights->towards[3].z, -1, 1e-6);
        assert_near(pp_part_material(&lighting, &(pp_pack_part){.ambient = {0.3F}}).ambient.x,
                    (2.1 * 0.5 + 0.3 * 0.3) * 0.3, 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_of_24_bones_keep_every_triangle_on_its_own_bones),
        cmocka_unit_test(a_bone_turns_about_x_then_y_then_z_after_its_parent),
        cmocka_unit_test(frames_blend_and_a_clip_fades_in_over_8_frames),
        cmocka_unit_test(a_character_takes_the_strongest_lamp_and_the_sun_only_outdoors),
    };
    return cmocka_run_group_tests(tests, make_model, NULL);
}
