// Hands frames to citro3d. The GPU draws one while the engine works out the next.
#include "platform/3ds/scene/gpu.h"
#include "platform/run/pane.h"

enum { LEFT, RIGHT, LOWER, TARGETS };

static struct {
    bool open, in_frame;
    C3D_RenderTarget *targets[TARGETS];
    const pp_render_frame *frame;
    u32 blank; // at which the last frame began
} gpu;

// citro3d waits for the GPU only as a frame begins.
static void wait_for_gpu(void) {
    if (gpu.open && !gpu.in_frame)
        gpu.in_frame = C3D_FrameBegin(0);
}

// With that flag, citro3d flushes its commands from the cache and not all of linear memory.
static void end_frame(void) {
    if (gpu.in_frame)
        C3D_FrameEnd(GX_CMDLIST_FLUSH);
    gpu.in_frame = false;
}

static void settle(void) {
    wait_for_gpu();
    end_frame();
}

static void close_gpu(void) {
    end_frame();
    gpu.open = false;
    pp_3ds_close_film();
    C3D_Fini();
}

static bool open_gpu(pp_error *error) {
    const u32 transfer =
        GX_TRANSFER_IN_FORMAT(GX_TRANSFER_FMT_RGBA8) | GX_TRANSFER_OUT_FORMAT(GX_TRANSFER_FMT_RGB8);
    if (!(gpu.open = C3D_Init(PP_PICA_COMMANDS_SIZE)))
        return pp_fail(error, "there is no memory for the GPU's commands");
    pp_3ds_set_renderer(settle, close_gpu);
    for (int i = 0; i < TARGETS; i++) {
        gpu.targets[i] = C3D_RenderTargetCreate(
            PP_PICA_LINES, i == LOWER ? PP_PICA_LOWER_WIDTH : PP_PICA_UPPER_WIDTH, GPU_RB_RGBA8,
            GPU_RB_DEPTH24_STENCIL8);
        if (!gpu.targets[i])
            return pp_fail(error, "there is no video memory for the screens");
        C3D_RenderTargetSetOutput(gpu.targets[i], i == LOWER ? GFX_BOTTOM : GFX_TOP,
                                  i == RIGHT ? GFX_RIGHT : GFX_LEFT, transfer);
    }
    return pp_3ds_open_drawing(error);
}

// A frame that is late does not wait for another blank. It does wait for the last to be on the
// screen, or its copy would go into the buffer that is being shown.
static bool draw(const pp_pane *pane, pp_error *error) {
    static const pp_render_frame black;
    const pp_render_frame *frame = gpu.frame, *lower = frame->lower ? frame->lower : &black;
    (void)pane;
    if (!gpu.open && !open_gpu(error))
        return false;
    wait_for_gpu();
    while (gspIsPresentPending(GFX_TOP) || C3D_FrameCounter(0) == gpu.blank)
        gspWaitForVBlank();
    gpu.blank = C3D_FrameCounter(0);
    float depth = frame->film.planes[0] ? 0 : osGet3DSliderState();
    gfxSet3D(depth > 0);
    pp_3ds_begin_drawing();
    pp_3ds_draw(lower, gpu.targets[LOWER], 0);
    pp_3ds_draw(frame, gpu.targets[LEFT], -depth);
    if (depth > 0)
        pp_3ds_draw(frame, gpu.targets[RIGHT], depth);
    end_frame();
    pp_3ds_set_spots(lower->spots, lower->spot_count);
    return true;
}

float pp_render_aspect(void) {
    return (float)PP_PICA_UPPER_WIDTH / PP_PICA_LINES;
}

bool pp_render_has_lower_screen(void) {
    return true;
}

bool pp_render_present(const pp_render_frame *frame, uint64_t hash, bool counts) {
    gpu.frame = frame;
    return pp_run_present_pane(&(pp_pane){.hash = hash, .draw = draw}, counts);
}

void pp_render_forget_texture(pp_render_texture *texture) {
    if (texture->handle)
        wait_for_gpu();
    texture->handle = 0;
}

void pp_render_forget_mesh(pp_render_mesh *mesh) {
    if (mesh->handles[0])
        wait_for_gpu();
    mesh->handles[0] = 0;
}
