// The polygons of a TMD model, one at a time.
#include <libgte.h>
#include <string.h>

#include "base/cursor.h"
#include "psyq/console/console.h"
#include "psyq/libgpu/gpu_words.h"

enum { TMD_MAGIC = 0x41, HEADER_WORDS = 3 };
// Of a polygon's header. The top byte is the GPU's command.
enum { UNLIT = 1 << 16, GRADED = 1 << 18, TEXTURED = 1 << 26, QUAD = 1 << 27, SHADED = 1 << 28 };

// Each place is an offset from the first object.
typedef struct tmd_object {
    uint32_t vertices, vertex_count, normals, normal_count, polygons, polygon_count, scale;
} tmd_object;

static struct {
    const uint8_t *next;
    uint32_t left;
    SVECTOR *vertices, *normals;
    uint32_t vertex_count, normal_count;
} model;

int OpenTMD(u_long *file, int object) {
    uint32_t header[HEADER_WORDS];
    memcpy(header, file, sizeof header);
    model.left = 0;
    if (header[0] != TMD_MAGIC || (uint32_t)object >= header[2])
        return 0;
    if (header[1] & 1) {
        PP_UNSUPPORTED("a model that GsMapModelingData has been given");
        return 0;
    }
    uint8_t *objects = (uint8_t *)file + sizeof header;
    tmd_object it;
    memcpy(&it, objects + object * sizeof it, sizeof it);
    model.next = objects + it.polygons;
    model.left = it.polygon_count;
    model.vertices = (SVECTOR *)(objects + it.vertices);
    model.normals = (SVECTOR *)(objects + it.normals);
    model.vertex_count = it.vertex_count;
    model.normal_count = it.normal_count;
    return (int)model.left;
}

static void read_texels(pp_cursor *body, TMD_PRIM *p, int corners) {
    u_char *const u[] = {&p->u0, &p->u1, &p->u2, &p->u3}, *const v[] = {&p->v0, &p->v1, &p->v2,
                                                                        &p->v3};
    uint16_t spare[4];
    for (int i = 0; i < corners; i++) {
        *u[i] = pp_cursor_u8(body);
        *v[i] = pp_cursor_u8(body);
        spare[i] = pp_cursor_le16(body);
    }
    p->clut = spare[0];
    p->tpage = spare[1];
}

// One colour serves every corner, unless each has its own.
static void read_colours(pp_cursor *body, TMD_PRIM *p, int corners, bool each) {
    const size_t places[] = {offsetof(TMD_PRIM, r0), offsetof(TMD_PRIM, r1), offsetof(TMD_PRIM, r2),
                             offsetof(TMD_PRIM, r3)};
    uint32_t colour = 0;
    for (int i = 0; i < corners; i++) {
        if (i == 0 || each)
            colour = pp_cursor_le32(body);
        memcpy((u_char *)p + places[i], &colour, 3);
    }
}

static bool read_corners(pp_cursor *body, TMD_PRIM *p, int corners) {
    u_short *const vertex[] = {&p->vert0, &p->vert1, &p->vert2, &p->vert3};
    u_short *const normal[] = {&p->norm0, &p->norm1, &p->norm2, &p->norm3};
    SVECTOR *const x[] = {&p->x0, &p->x1, &p->x2, &p->x3}, *const n[] = {&p->n0, &p->n1, &p->n2,
                                                                         &p->n3};
    for (int i = 0; i < corners; i++) {
        if (!(p->id & UNLIT)) {
            *normal[i] = i == 0 || p->id & SHADED ? pp_cursor_le16(body) : p->norm0;
            if (*normal[i] >= model.normal_count)
                return false;
            copyVector(n[i], &model.normals[*normal[i]]);
        }
        *vertex[i] = pp_cursor_le16(body);
        if (*vertex[i] >= model.vertex_count)
            return false;
        copyVector(x[i], &model.vertices[*vertex[i]]);
    }
    return !body->overrun;
}

TMD_PRIM *ReadTMD(TMD_PRIM *polygon) {
    if (model.left == 0)
        return NULL;
    uint32_t id;
    memcpy(&id, model.next, sizeof id);
    pp_cursor body = pp_cursor_over(model.next + sizeof id, pp_bits(id, 8, 8) * sizeof id);
    *polygon = (TMD_PRIM){.id = id, .v_ofs = model.vertices, .n_ofs = model.normals};
    int corners = id & QUAD ? 4 : 3;
    if (id & TEXTURED)
        read_texels(&body, polygon, corners);
    if (!(id & TEXTURED) || id & UNLIT)
        read_colours(&body, polygon, corners, id & (id & UNLIT ? SHADED : GRADED));
    if (id >> 29 != GP0_FIRST_PRIMITIVE >> 5 || !read_corners(&body, polygon, corners)) {
        PP_UNSUPPORTED("the primitive %08x, which is damaged or no polygon", (unsigned)id);
        return NULL;
    }
    model.next = body.bytes + body.size;
    model.left--;
    return polygon;
}
