// The engine's seams under qemu-arm. It gets the memory that an original 3DS would give it, and
// each frame is made ready for the GPU, so that a count of instructions has all but citro3d's.
#include "platform/engine.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "platform/pica/pica.h"
#include "platform/qemu/qemu.h"
#include "platform/run/pane.h"

enum { ORIGINAL_MODEL = 64 << 20 };

extern char __executable_start[], _end[];

void *pp_platform_claim_memory(size_t *size) {
    enum { LINEAR = 0x14000000 };
    size_t program = (uintptr_t)_end - (uintptr_t)__executable_start;
    *size = pp_pica_engine_share(ORIGINAL_MODEL - PP_PICA_MALLOC_SIZE - program);
    return pp_qemu_map(LINEAR, *size);
}

void pp_platform_return_memory(void *memory) {
    (void)memory; // the run is ending
}

bool pp_platform_read(const char *path, uint32_t offset, void *to, size_t size, pp_error *error) {
    int file = open(path, O_RDONLY);
    ssize_t count =
        file < 0 || lseek(file, (off_t)offset, SEEK_SET) < 0 ? -1 : read(file, to, size);
    bool ok = (size_t)count == size ||
              pp_fail(error, "%s", count < 0 ? strerror(errno) : "it is cut short");
    if (file >= 0)
        close(file);
    return ok;
}

float pp_render_aspect(void) {
    return (float)PP_PICA_UPPER_WIDTH / PP_PICA_LINES;
}

bool pp_render_has_lower_screen(void) {
    return true;
}

// Gives the plain mesh, if it has one.
static const pp_render_mesh *plan(const pp_render_frame *frame) {
    static pp_pica_row rows[3 * PP_BONES_A_DRAW];
    const pp_render_mesh *plain = NULL;
    for (const pp_draw *it = frame->draws; it < frame->draws + frame->draw_count; it++) {
        pp_pica_plan_draw(frame, it, &(pp_pica_plan){0});
        pp_pica_make_bones(it->bones, it->bone_count, rows);
        if (it->mesh->kind == PP_MESH_PLAIN)
            plain = it->mesh;
        else if (it == frame->draws || it->lights != it[-1].lights)
            pp_pica_make_lights(it->lights, rows);
    }
    return plain;
}

// The first mark ends the frame's work, and the second the keeping of scripts and hashes.
bool pp_render_present(const pp_render_frame *frame, uint64_t hash, bool counts) {
    static _Alignas(16) uint8_t fresh[PP_PICA_FRESH_SIZE];
    const pp_render_frame *below = frame->lower ? frame->lower : &(pp_render_frame){0};
    const pp_render_mesh *lower = plan(below), *upper = plan(frame);
    uint32_t shadows = 0;
    if (upper || lower)
        pp_pica_copy_mesh(&(pp_pica_fresh){fresh, 0}, upper ? upper : lower);
    for (size_t i = 0; i < frame->draw_count; i++)
        shadows += frame->draws[i].flags & PP_DRAW_VOLUME ? frame->draws[i].index_count / 3 : 0;
    pp_qemu_mark(counts ? PP_MARK_FRAME : PP_MARK_WAIT, frame->draw_count + below->draw_count,
                 shadows);
    bool going = pp_run_present_pane(&(pp_pane){.hash = hash}, counts);
    pp_qemu_mark(PP_MARK_OTHER, 0, 0);
    return going;
}

void pp_render_forget_texture(pp_render_texture *texture) {
    (void)texture;
}

void pp_render_forget_mesh(pp_render_mesh *mesh) {
    (void)mesh;
}
