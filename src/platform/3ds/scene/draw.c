// A frame's draws, as calls of citro3d. The GPU reads meshes and textures where they lie, so all
// that a handle says is that the processor's cache has been flushed.
#include <string.h>

#include "base/bits.h"
#include "platform/3ds/scene/gpu.h"
#include "scene_shader.h"

enum { LENS, VIEW, SURFACE, LIGHTS, BONES, SKINNED, MAPPED, SHADED, LIT, UNIFORMS };
static const char *const names[UNIFORMS] = {"lens",    "view",   "surface", "lights", "bones",
                                            "skinned", "mapped", "shaded",  "lit"};
enum { POSITION, NORMAL, UV, COLOUR, JOINTS, WEIGHTS }; // the shader's inputs
enum { MOST_COPIES = 4 }; // of the screen: each takes two of the 32 places in the GPU's queue
enum {
    LEAST_ALPHA = 8,
    EFFECT_FLAGS = PP_DRAW_TESTS_DEPTH | PP_DRAW_WRITES_DEPTH | PP_DRAW_CULLS | PP_DRAW_DECAL |
                   PP_DRAW_VOLUME | PP_DRAW_IN_SHADOW
};

static const struct layout {
    size_t stride;
    int count;
    struct attribute {
        int input;
        GPU_FORMATS format;
        int count;
    } attributes[5];
} layouts[] = {
    [PP_MESH_MAP] = {sizeof(pp_pack_vertex),
                     4,
                     {{POSITION, GPU_FLOAT, 3},
                      {NORMAL, GPU_BYTE, 4},
                      {COLOUR, GPU_UNSIGNED_BYTE, 4},
                      {UV, GPU_SHORT, 2}}},
    [PP_MESH_SKIN] = {sizeof(pp_pack_skin_vertex),
                      5,
                      {{POSITION, GPU_FLOAT, 3},
                       {NORMAL, GPU_BYTE, 4},
                       {UV, GPU_FLOAT, 2},
                       {JOINTS, GPU_UNSIGNED_BYTE, 4},
                       {WEIGHTS, GPU_UNSIGNED_BYTE, 4}}},
    [PP_MESH_PLAIN] = {sizeof(pp_plain_vertex),
                       3,
                       {{POSITION, GPU_FLOAT, 3},
                        {UV, GPU_FLOAT, 2},
                        {COLOUR, GPU_UNSIGNED_BYTE, 4}}},
};

static struct {
    shaderProgram_s program;
    int at[UNIFORMS];
    C3D_Tex picture, white, fog, echo;
    float fog_made_for[2];
    pp_pica_fog ramp;
    pp_pica_fresh fresh;
    struct {
        const pp_render_mesh *of;
        pp_render_mesh mesh;
    } copies[2]; // the painter's and the film's
    bool warned;
} gpu;

// What the GPU was last told, in one pass over a frame.
typedef struct pass {
    const pp_render_frame *frame;
    C3D_RenderTarget *target;
    float eye;
    int copies;
    const pp_draw *last;
    const pp_light_set *lights;
    bool has_lights;
    const C3D_Tex *texture;
    pp_pica_row surface[PP_PICA_SURFACE_ROWS];
} pass;

bool pp_3ds_open_drawing(pp_error *error) {
    DVLB_s *binary = DVLB_ParseFile((u32 *)(void *)pp_scene_shader, pp_scene_shader_size);
    gpu.fresh.bytes = linearAlloc(PP_PICA_FRESH_SIZE);
    if (!binary || !gpu.fresh.bytes || !C3D_TexInit(&gpu.white, 8, 8, GPU_L8) ||
        !C3D_TexInit(&gpu.fog, PP_PICA_FOG_WIDTH, PP_TILE_SIDE, GPU_L8) ||
        !C3D_TexInitVRAM(&gpu.echo, PP_PICA_ECHO_WIDTH, PP_PICA_ECHO_HEIGHT, GPU_RGBA8))
        return pp_fail(error, "there is no memory for the GPU");
    memset(gpu.white.data, UINT8_MAX, gpu.white.size);
    C3D_TexFlush(&gpu.white);
    C3D_TexSetFilter(&gpu.fog, GPU_LINEAR, GPU_LINEAR);
    C3D_TexSetFilter(&gpu.echo, GPU_LINEAR, GPU_LINEAR);
    gpu.fog_made_for[0] = NAN;
    shaderProgramInit(&gpu.program);
    shaderProgramSetVsh(&gpu.program, &binary->DVLE[0]);
    C3D_BindProgram(&gpu.program);
    for (int i = 0; i < UNIFORMS; i++)
        gpu.at[i] = shaderInstanceGetUniformLocation(gpu.program.vertexShader, names[i]);
    pp_3ds_open_shading();
    return true;
}

void pp_3ds_begin_drawing(void) {
    gpu.fresh.used = 0;
    gpu.copies[0].of = gpu.copies[1].of = NULL;
}

static pp_pica_row *rows_of(int uniform, int count) {
    return (pp_pica_row *)C3D_FVUnifWritePtr(GPU_VERTEX_SHADER, gpu.at[uniform], count);
}

static const pp_render_mesh *within_reach(pp_render_mesh *mesh) {
    if (mesh->kind != PP_MESH_PLAIN) {
        if (!mesh->handles[0]) {
            GSPGPU_FlushDataCache(mesh->vertices, mesh->vertex_count * layouts[mesh->kind].stride);
            GSPGPU_FlushDataCache(mesh->indices, mesh->index_count * sizeof *mesh->indices);
        }
        mesh->handles[0] = 1;
        return mesh;
    }
    int slot = gpu.copies[0].of && gpu.copies[0].of != mesh;
    if (gpu.copies[slot].of != mesh) {
        size_t before = gpu.fresh.used;
        gpu.copies[slot].of = mesh;
        gpu.copies[slot].mesh = pp_pica_copy_mesh(&gpu.fresh, mesh);
        GSPGPU_FlushDataCache(gpu.fresh.bytes + before, gpu.fresh.used - before);
    }
    return &gpu.copies[slot].mesh;
}

// Here the handle is the address. The painter's own sheet is not in linear memory, and is copied.
static void *texels_of(pp_render_texture *texture) {
    if (texture->handle)
        return (void *)texture->handle;
    size_t size = C3D_TexCalcTotalSize(
        pp_tiled_size(texture->format, texture->width, texture->height), texture->levels - 1);
    void *texels = (void *)texture->texels;
    if (!osConvertVirtToPhys(texels) && (texels = linearAlloc(size)))
        memcpy(texels, texture->texels, size);
    if (texels)
        GSPGPU_FlushDataCache(texels, size);
    texture->handle = (uint32_t)texels;
    return texels;
}

// The draw is kept from the edges where it would slide off the copy.
static void copy_screen(const pass *it, const float slide[2]) {
    enum { TILE_ROW = PP_TILE_SIDE * sizeof(u32), UNIT = 16 }; // bytes
    const C3D_FrameBuf *screen = &it->target->frameBuf;
    u32 line = screen->width * TILE_ROW / UNIT, gap = gpu.echo.width * TILE_ROW / UNIT - line;
    C3D_FrameSplit(GX_CMDLIST_FLUSH);
    C3D_SyncTextureCopy(screen->colorBuf, GX_BUFFER_DIM(line, 0), gpu.echo.data,
                        GX_BUFFER_DIM(line, gap), screen->width * screen->height * sizeof(u32),
                        GX_TRANSFER_RAW_COPY(1));
    C3D_SetScissor(GPU_SCISSOR_NORMAL, 0, (u32)ceilf(fmaxf(slide[0], 0) * screen->height),
                   screen->width - (u32)ceilf(fmaxf(slide[1], 0) * screen->width), screen->height);
}

static void bind_texture(pass *it, const pp_draw *draw, bool copies) {
    enum { SAMPLING = PP_DRAW_WRAPS | PP_DRAW_CRISP | PP_DRAW_ECHO };
    pp_render_texture *texture = draw->texture;
    if (!copies && it->texture != &gpu.echo && it->last && it->last->texture == texture &&
        !((it->last->flags ^ draw->flags) & SAMPLING))
        return;
    void *texels = texture ? texels_of(texture) : NULL;
    C3D_Tex *bound = copies ? &gpu.echo : texels ? &gpu.picture : &gpu.white;
    if (bound == &gpu.picture) {
        GPU_TEXTURE_FILTER_PARAM filter = draw->flags & PP_DRAW_CRISP ? GPU_NEAREST : GPU_LINEAR;
        GPU_TEXTURE_WRAP_PARAM wrap = draw->flags & PP_DRAW_WRAPS ? GPU_REPEAT : GPU_CLAMP_TO_EDGE;
        *bound = (C3D_Tex){.data = texels,
                           .fmt = (GPU_TEXCOLOR)texture->format,
                           .height = (u16)texture->height,
                           .width = (u16)texture->width,
                           .param = texture->format == PP_ETC1 ? GPU_TEXTURE_ETC1_PARAM : 0,
                           .maxLevel = (u8)(texture->levels - 1)};
        C3D_TexSetFilter(bound, filter, filter);
        C3D_TexSetFilterMipmap(bound, GPU_LINEAR);
        C3D_TexSetWrap(bound, wrap, wrap);
    }
    it->texture = bound;
    C3D_TexBind(0, bound);
}

static void bind_mesh(const pass *it, const pp_draw *draw, const pp_render_mesh *mesh) {
    const struct layout *layout = &layouts[mesh->kind];
    if (!it->last || it->last->mesh->kind != mesh->kind) {
        C3D_AttrInfo *attributes = C3D_GetAttrInfo();
        AttrInfo_Init(attributes);
        for (const struct attribute *a = layout->attributes; a < layout->attributes + layout->count;
             a++)
            AttrInfo_AddLoader(attributes, a->input, a->format, a->count);
        C3D_BoolUnifSet(GPU_VERTEX_SHADER, gpu.at[SKINNED], mesh->kind == PP_MESH_SKIN);
        C3D_BoolUnifSet(GPU_VERTEX_SHADER, gpu.at[MAPPED], mesh->kind == PP_MESH_MAP);
        C3D_BoolUnifSet(GPU_VERTEX_SHADER, gpu.at[SHADED], mesh->kind != PP_MESH_PLAIN);
    }
    if (!it->last || it->last->mesh != draw->mesh || it->last->first_vertex != draw->first_vertex) {
        C3D_BufInfo *buffers = C3D_GetBufInfo();
        BufInfo_Init(buffers);
        BufInfo_Add(buffers, (const uint8_t *)mesh->vertices + draw->first_vertex * layout->stride,
                    (ptrdiff_t)layout->stride, layout->count, 0x43210 % (1U << 4 * layout->count));
    }
}

static void set_uniforms(pass *it, const pp_draw *draw, const pp_pica_plan *plan) {
    bool flat = draw->flags & PP_DRAW_ON_SCREEN;
    if (!it->last || flat != ((it->last->flags & PP_DRAW_ON_SCREEN) != 0)) {
        pp_pica_row *lens = rows_of(LENS, PP_PICA_LENS_ROWS);
        if (flat)
            pp_pica_make_flat_lens(lens);
        else
            pp_pica_make_lens(it->frame, it->target->frameBuf.height, it->eye, gpu.ramp, lens);
    }
    if (!it->last || memcmp(it->surface, plan->surface, sizeof it->surface) != 0) {
        memcpy(it->surface, plan->surface, sizeof it->surface);
        memcpy(rows_of(SURFACE, PP_PICA_SURFACE_ROWS), it->surface, sizeof it->surface);
    }
    if (draw->mesh->kind != PP_MESH_PLAIN && (!it->has_lights || it->lights != draw->lights)) {
        it->has_lights = true;
        it->lights = draw->lights;
        pp_pica_make_lights(it->lights, rows_of(LIGHTS, PP_PICA_LIGHT_ROWS));
    }
    if (draw->mesh->kind == PP_MESH_SKIN)
        pp_pica_make_bones(draw->bones, draw->bone_count, rows_of(BONES, 3 * draw->bone_count));
    C3D_BoolUnifSet(GPU_VERTEX_SHADER, gpu.at[LIT], plan->combiners.lit);
}

// Stored depth is the near plane's distance over the pixel's, so nearer is greater.
static void set_effects(const pp_draw *draw, bool brightens) {
    unsigned flags = draw->flags;
    bool volume = flags & PP_DRAW_VOLUME, solid = draw->blend == PP_RENDER_SOLID;
    C3D_DepthTest(flags & PP_DRAW_TESTS_DEPTH, GPU_GEQUAL,
                  volume                         ? 0
                  : flags & PP_DRAW_WRITES_DEPTH ? GPU_WRITE_ALL
                                                 : GPU_WRITE_COLOR);
    C3D_DepthMap(true, flags & PP_DRAW_DECAL ? -1.001F : -1, 0);
    C3D_AlphaTest(flags & PP_DRAW_WRITES_DEPTH, GPU_GEQUAL, LEAST_ALPHA);
    C3D_CullFace(flags & PP_DRAW_CULLS ? GPU_CULL_BACK_CCW : GPU_CULL_NONE);
    C3D_StencilTest(flags & (PP_DRAW_VOLUME | PP_DRAW_IN_SHADOW),
                    volume ? GPU_ALWAYS : GPU_NOTEQUAL, 0, UINT8_MAX, volume ? UINT8_MAX : 0);
    C3D_AlphaBlend(draw->blend == PP_RENDER_SUBTRACT ? GPU_BLEND_REVERSE_SUBTRACT : GPU_BLEND_ADD,
                   GPU_BLEND_ADD,
                   solid       ? GPU_ONE
                   : brightens ? GPU_DST_COLOR
                               : GPU_SRC_ALPHA,
                   solid                           ? GPU_ZERO
                   : draw->blend == PP_RENDER_OVER ? GPU_ONE_MINUS_SRC_ALPHA
                                                   : GPU_ONE,
                   GPU_ZERO, GPU_ONE);
}

// One set of stencil operations serves both faces, so a volume is drawn twice.
static void submit(const pp_draw *draw, const uint16_t *indices) {
    if (draw->flags & PP_DRAW_VOLUME) {
        C3D_CullFace(GPU_CULL_FRONT_CCW);
        C3D_StencilOp(GPU_STENCIL_KEEP, GPU_STENCIL_INCR_WRAP, GPU_STENCIL_KEEP);
        C3D_DrawElements(GPU_TRIANGLES, (int)draw->index_count, C3D_UNSIGNED_SHORT, indices);
        C3D_CullFace(GPU_CULL_BACK_CCW);
        C3D_StencilOp(GPU_STENCIL_KEEP, GPU_STENCIL_DECR_WRAP, GPU_STENCIL_KEEP);
    }
    C3D_DrawElements(GPU_TRIANGLES, (int)draw->index_count, C3D_UNSIGNED_SHORT, indices);
}

static void draw_one(pass *it, const pp_draw *draw) {
    pp_pica_plan plan;
    if (draw->index_count == 0)
        return;
    const pp_render_mesh *mesh = within_reach(draw->mesh);
    pp_pica_plan_draw(it->frame, draw, &plan);
    if (!mesh->vertices ||
        !pp_pica_has_room((gpuCmdBufSize - gpuCmdBufOffset) * sizeof(u32), draw) ||
        (plan.copies && it->copies++ >= MOST_COPIES)) {
        if (!gpu.warned)
            pp_platform_warn("a frame has more than the GPU has room for, and some is left out");
        gpu.warned = true;
        return;
    }
    if (plan.copies)
        copy_screen(it, draw->slide);
    if (!it->last || it->last->blend != draw->blend ||
        (it->last->flags ^ draw->flags) & (EFFECT_FLAGS | PP_DRAW_ECHO) ||
        draw->flags & PP_DRAW_ECHO)
        set_effects(draw, plan.brightens);
    bind_texture(it, draw, plan.copies);
    bind_mesh(it, draw, mesh);
    set_uniforms(it, draw, &plan);
    pp_3ds_set_shading(&plan);
    submit(draw, mesh->indices + draw->first_index);
    if (plan.copies)
        C3D_SetScissor(GPU_SCISSOR_DISABLE, 0, 0, 0, 0);
    it->last = draw;
}

// The lower screen's fog does nothing, and the two screens have one texture for it.
static void set_fog(const pp_render_frame *frame) {
    if (frame->fog[0] == gpu.fog_made_for[0] && frame->fog[1] == gpu.fog_made_for[1])
        return;
    memcpy(gpu.fog_made_for, frame->fog, sizeof frame->fog);
    gpu.ramp = pp_pica_make_fog(frame->fog, gpu.fog.data);
    C3D_TexFlush(&gpu.fog);
}

void pp_3ds_draw(const pp_render_frame *frame, C3D_RenderTarget *target, float eye) {
    pass it = {.frame = frame, .target = target, .eye = eye};
    const pp_vec3 haze = pp_times(frame->fog_colour, UINT8_MAX);
    C3D_RenderTargetClear(target, C3D_CLEAR_ALL,
                          (u32)lrintf(haze.x) << 24 | (u32)lrintf(haze.y) << 16 |
                              (u32)lrintf(haze.z) << 8 | UINT8_MAX,
                          0);
    C3D_FrameDrawOn(target);
    if (target->screen == GFX_TOP)
        set_fog(frame);
    C3D_TexBind(1, target->screen == GFX_TOP ? &gpu.fog : &gpu.white);
    pp_pica_make_view(frame, rows_of(VIEW, PP_PICA_VIEW_ROWS));
    pp_3ds_set_lamp(frame);
    const pp_draw *film = target->screen == GFX_TOP ? pp_3ds_convert_film(&frame->film) : NULL;
    if (film)
        draw_one(&it, film);
    for (size_t i = 0; i < frame->draw_count; i++)
        draw_one(&it, &frame->draws[i]);
}
