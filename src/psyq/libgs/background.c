// Maps of cells.
#include "psyq/libgs/libgs_internal.h"

// As on the console, a map's depth counts the table's offset the other way from a sprite's.
static GsOT_TAG *entry_for(const GsBG *bg, const GsOT *ot, u_short depth) {
    bool shown = !(bg->attribute & GsDOFF) && bg->map->ncellw && bg->map->ncellh;
    return shown ? entry_of(ot, depth + ot->offset) : NULL;
}

// A walk along one axis of a window, a cell at a time.
typedef struct strip {
    int size, cells, window;
    int cell;    // in the map
    int at;      // in the window
    int skipped; // pixels of the cell that lie before the window
} strip;

static strip first_strip(int size, int cells, int window, int scroll) {
    size = size ? size : 256;
    int whole = size * cells, start = (scroll % whole + whole) % whole;
    return (strip){size, cells, window, .cell = start / size, .skipped = start % size};
}

static int length_of(const strip *s) {
    return pp_min(s->size - s->skipped, s->window - s->at);
}

static void advance(strip *s) {
    s->at += length_of(s);
    s->cell = s->cell + 1 == s->cells ? 0 : s->cell + 1;
    s->skipped = 0;
}

static int first_texel(const strip *s, int origin, bool flipped) {
    return origin + (flipped ? s->size - s->skipped - length_of(s) : s->skipped);
}

static const GsCELL *cell_at(const GsMAP *map, const strip *column, const strip *row) {
    u_short index = map->index[(size_t)row->cell * map->ncellw + column->cell];
    return index == NO_CELL ? NULL : &map->base[index];
}

typedef enum cell_shape { RECTANGLES, UPRIGHT_QUADS, TURNED_QUADS } cell_shape;

static void sort_turned(const GsBG *bg, MATRIX *turn, GsOT_TAG *entry, const pp_gs_patch *patch,
                        int x, int y) {
    uint32_t corners[4];
    for (int i = 0; i < 4; i++) {
        VECTOR to;
        ApplyMatrix(turn, &(SVECTOR){x + i % 2 * patch->w, y + i / 2 * patch->h, 0, 0}, &to);
        corners[i] = pair_word(bg->x + pp_gs_shift.vx + to.vx, bg->y + pp_gs_shift.vy + to.vy);
    }
    pp_gs_sort_turned_quad(entry, patch, corners);
}

static void sort_cells(const GsBG *bg, GsOT_TAG *entry, cell_shape shape) {
    if (!entry)
        return;
    const GsMAP *map = bg->map;
    MATRIX turn = pp_gs_turn(bg->rotate, bg->scalex, bg->scaley);
    pp_gs_patch patch = {.attribute = bg->attribute, .rgb = colour_word(0, bg->r, bg->g, bg->b)};
    const strip left = first_strip(map->cellw, map->ncellw, bg->w, bg->scrollx);
    strip row = first_strip(map->cellh, map->ncellh, bg->h, bg->scrolly);
    for (; row.at < row.window; advance(&row)) {
        for (strip column = left; column.at < column.window; advance(&column)) {
            const GsCELL *cell = cell_at(map, &column, &row);
            if (!cell)
                continue;
            patch.flips = shape == RECTANGLES ? 0 : cell->flag;
            patch.u = first_texel(&column, cell->u, patch.flips & FLIP_ACROSS);
            if (column.at == 0 && patch.flips & FLIP_ACROSS)
                patch.u = cell->u; // as on the console, even if the window ends inside the cell
            patch.v = first_texel(&row, cell->v, patch.flips & FLIP_DOWN);
            patch.w = length_of(&column);
            patch.h = length_of(&row);
            patch.tpage = cell->tpage;
            patch.clut = cell->cba;
            int x = column.at - bg->mx, y = row.at - bg->my;
            GsOT_TAG *packet = (GsOT_TAG *)pp_gs_work();
            if (shape == RECTANGLES)
                pp_gs_sort_rectangle(entry, &patch, bg->x + x, bg->y + y);
            else if (shape == UPRIGHT_QUADS)
                pp_gs_sort_upright_quad(entry, &patch, bg->x + x, bg->y + y, false);
            else
                sort_turned(bg, &turn, entry, &patch, x, y);
            entry = packet; // so that cells are drawn in this order
        }
    }
}

void GsSortBg(GsBG *bg, GsOT *ot, u_short depth) {
    bool upright =
        bg->attribute & GsROTOFF || (!bg->rotate && bg->scalex == ONE && bg->scaley == ONE);
    sort_cells(bg, entry_for(bg, ot, depth), upright ? UPRIGHT_QUADS : TURNED_QUADS);
}

void GsSortFastBg(GsBG *bg, GsOT *ot, u_short depth) {
    sort_cells(bg, entry_for(bg, ot, depth), RECTANGLES);
}

// A fixed map's `work` holds its blending bit, and then packets for each buffer. The console gives
// a cell six words. So that this is enough with any tag, three cells share a packet.
enum { FIRST_LIST = 2, WORDS_A_CELL = 6, CELLS_A_PACKET = 3 };

static int cells_over(int screen, int size) {
    return screen / size + 1;
}

static PACKET *active_list(u_long *work, int size) {
    size_t length = cells_over(HWD0, size) * (cells_over(VWD0, size) + 1) * WORDS_A_CELL + 4;
    return aligned_packet(work + FIRST_LIST + (PSDIDX ? length : 0));
}

static PACKET *sort_offset(GsOT_TAG *entry, PACKET *packet, DVECTOR offset) {
    uint32_t *word = words_of(packet);
    *word++ = offset_word(offset.vx, offset.vy);
    return link_packet(entry, packet, word);
}

// The last packet that is linked is drawn first: it moves the GPU's origin to the buffer's corner.
static void sort_fixed(const GsBG *bg, u_long *work, GsOT_TAG *entry, int size) {
    if (!entry)
        return;
    const GsMAP *map = bg->map;
    uint32_t command = command_word(SPRITE | RAW | *(uint32_t *)work, 0);
    PACKET *packet = sort_offset(entry, active_list(work, size), pp_gs_next_offset());
    uint32_t *word = words_of(packet);
    int held = 0;
    // `work` has room for a spare row, but not for a spare column.
    strip left = first_strip(size, map->ncellw, HWD0, bg->scrollx);
    left.window = pp_min(HWD0, cells_over(HWD0, size) * size - left.skipped);
    strip row = first_strip(size, map->ncellh, VWD0, bg->scrolly);
    for (; row.at < row.window; advance(&row)) {
        for (strip column = left; column.at < column.window; advance(&column)) {
            const GsCELL *cell = cell_at(map, &column, &row);
            if (!cell)
                continue;
            *word++ = mode_word(page_of(bg->attribute, cell->tpage));
            *word++ = command;
            *word++ = pair_word(column.at - column.skipped, row.at - row.skipped);
            *word++ = pair_word(cell->u | cell->v << 8, cell->cba);
            *word++ = pair_word(size, size);
            if (++held % CELLS_A_PACKET == 0) {
                packet = link_packet(entry, packet, word);
                word = words_of(packet);
            }
        }
    }
    if (held % CELLS_A_PACKET != 0)
        packet = link_packet(entry, packet, word);
    sort_offset(entry, packet, pp_gs_next_corner());
}

void GsInitFixBg16(GsBG *bg, u_long *work) {
    *(uint32_t *)work = blend_bit(bg->attribute);
}

void GsInitFixBg32(GsBG *bg, u_long *work) {
    GsInitFixBg16(bg, work);
}

void GsSortFixBg16(GsBG *bg, u_long *work, GsOT *ot, u_short depth) {
    sort_fixed(bg, work, entry_for(bg, ot, depth), 16);
}

void GsSortFixBg32(GsBG *bg, u_long *work, GsOT *ot, u_short depth) {
    sort_fixed(bg, work, entry_for(bg, ot, depth), 32);
}
