#include "handheld/changes.h"

#include "base/bits.h"

enum { TILE_PAIRS = PP_TILE_WIDTH / 2 };

// Each turn is one-to-one, so a change of one pair of pixels always shows. Black gives 0.
static uint32_t hash_tile(const pp_band *band, int strip, int tile) {
    uint32_t hash = 0;
    for (int row = 0; row < PP_TILE_HEIGHT; row++) {
        const uint32_t *pairs = band->pairs[strip * PP_TILE_HEIGHT + row] + tile * TILE_PAIRS;
        PP_UNROLLED for (int i = 0; i < TILE_PAIRS; i++) {
            hash = (hash ^ pairs[i]) * UINT32_C(0x9E3779B1);
            hash = hash << 15 | hash >> 17;
        }
    }
    return hash;
}

void pp_changes_find(pp_changes *changes, const pp_mirror *mirror, const pp_fit *fit, int index,
                     const pp_band *band) {
    changes->band = index;
    for (int strip = 0; strip < PP_BAND_STRIPS; strip++) {
        uint32_t same = 0;
        for (int tile = 0; tile < PP_STRIP_TILES; tile++) {
            bool inside = tile >= fit->first_tile && tile < fit->end_tile;
            uint32_t hash = inside ? hash_tile(band, strip, tile) : 0;
            changes->hashes[strip][tile] = hash;
            same |= (uint32_t)(hash == mirror->hashes[index][strip][tile]) << tile;
        }
        changes->tiles[strip] = pp_bits(~(same & mirror->known[index][strip]), 0, PP_STRIP_TILES);
    }
}

static pp_patch around(pp_patch a, pp_patch b) {
    return (pp_patch){pp_min(a.left, b.left), pp_min(a.top, b.top), pp_max(a.right, b.right),
                      pp_max(a.bottom, b.bottom)};
}

// What is saved by sending one patch round both, in bytes, where a second costs `overhead`.
static int32_t gain(pp_patch a, pp_patch b, int32_t overhead) {
    return overhead + (int32_t)(pp_patch_bytes(a) + pp_patch_bytes(b)) -
           (int32_t)pp_patch_bytes(around(a, b));
}

// Adds a patch, or grows the one that gains most by taking it in. That may then take in another.
static void add(pp_plan *plan, pp_patch patch, int32_t overhead) {
    for (int place = plan->count;;) {
        int best = -1;
        int32_t most = 0;
        for (int i = 0; i < plan->count; i++) {
            int32_t saved = gain(plan->patches[i], patch, overhead);
            if (saved > most) {
                most = saved;
                best = i;
            }
        }
        if (best < 0) {
            for (int i = plan->count++; i > place; i--)
                plan->patches[i] = plan->patches[i - 1];
            plan->patches[place] = patch;
            return;
        }
        patch = around(plan->patches[best], patch);
        for (int i = best + 1; i < plan->count; i++)
            plan->patches[i - 1] = plan->patches[i];
        place = pp_min(pp_min(place, best), --plan->count);
    }
}

static void add_runs(pp_plan *plan, uint32_t tiles, int top, int32_t overhead) {
    while (tiles) {
        int first = __builtin_ctz(tiles), end = first + __builtin_ctz(~(tiles >> first));
        add(plan, (pp_patch){first * PP_TILE_WIDTH, top, end * PP_TILE_WIDTH, top + PP_TILE_HEIGHT},
            overhead);
        tiles = tiles >> end << end;
    }
}

static uint32_t cost_after(const pp_panel *panel, pp_patch window, pp_patch patch) {
    return pp_panel_cost(panel, &window, patch);
}

// A patch that is widened to the open window's columns needs fewer commands, or none.
static void price(pp_plan *plan, const pp_panel *panel, pp_patch window) {
    plan->cost = 0;
    for (pp_patch *patch = plan->patches; patch < plan->patches + plan->count; patch++) {
        pp_patch wider = {window.left, patch->top, window.right, patch->bottom};
        if (wider.left <= patch->left && wider.right >= patch->right &&
            cost_after(panel, window, wider) < cost_after(panel, window, *patch))
            *patch = wider;
        plan->cost += pp_panel_cost(panel, &window, *patch);
    }
}

void pp_changes_plan(const pp_changes *changes, unsigned strips, const pp_panel *panel,
                     pp_patch window, pp_plan *plan) {
    int32_t overhead = (5 * PP_WIRE_POLLED_US + PP_WIRE_QUEUED_US) * 1000 / panel->byte_ns;
    plan->count = 0;
    for (int strip = 0; strip < PP_BAND_STRIPS; strip++) {
        if (strips >> strip & 1)
            add_runs(plan, changes->tiles[strip],
                     changes->band * PP_BAND_HEIGHT + strip * PP_TILE_HEIGHT, overhead);
    }
    if (plan->count > 1) { // pair by pair, the merging can miss that one round them all is best
        pp_patch all = plan->patches[0];
        for (int i = 1; i < plan->count; i++)
            all = around(all, plan->patches[i]);
        price(plan, panel, window);
        if (plan->cost < cost_after(panel, window, all))
            return;
        plan->patches[0] = all;
        plan->count = 1;
    }
    price(plan, panel, window);
}

static uint32_t tiles_between(int first, int end) {
    return (UINT32_C(1) << end) - (UINT32_C(1) << first);
}

bool pp_mirror_update(pp_mirror *mirror, const pp_changes *changes, const pp_plan *plan) {
    bool all = true;
    for (int strip = 0; strip < PP_BAND_STRIPS; strip++) {
        int y = changes->band * PP_BAND_HEIGHT + strip * PP_TILE_HEIGHT;
        uint32_t sent = 0;
        for (const pp_patch *patch = plan->patches; patch < plan->patches + plan->count; patch++) {
            if (y >= patch->top && y < patch->bottom)
                sent |= tiles_between(patch->left / PP_TILE_WIDTH, patch->right / PP_TILE_WIDTH);
        }
        for (int tile = 0; sent >> tile; tile++) {
            if (sent >> tile & 1)
                mirror->hashes[changes->band][strip][tile] = changes->hashes[strip][tile];
        }
        mirror->known[changes->band][strip] |= sent;
        all &= !(changes->tiles[strip] & ~sent);
    }
    return all;
}

void pp_mirror_forget(pp_mirror *mirror, int index, int first_tile, int end_tile) {
    for (int strip = 0; strip < PP_BAND_STRIPS; strip++)
        mirror->known[index][strip] &= ~tiles_between(first_tile, end_tile);
}

// Two pixels to RGB565 with their bytes swapped. Green's top bit is repeated as its sixth.
static inline uint32_t pack_pair(uint32_t pair) {
    enum { BOTH = 0x10001 };
    return (pair & 0x001F * BOTH) << 3 | (pair & 0x0380 * BOTH) >> 7 | (pair & 0x0060 * BOTH) << 9 |
           (pair & 0x0200 * BOTH) << 4 | (pair & 0x7C00 * BOTH) >> 2;
}

void pp_band_pack(const pp_band *band, pp_patch patch, uint32_t *pairs) {
    int count = (patch.right - patch.left) / 2;
    for (int y = patch.top; y < patch.bottom; y++, pairs += count) {
        const uint32_t *from = band->pairs[y % PP_BAND_HEIGHT] + patch.left / 2;
        for (int i = 0; i < count; i++)
            pairs[i] = pack_pair(from[i]);
    }
}
