// Knows what the panel holds, as a hash of each tile, and covers what a band changes with the
// rectangles that take the least time on the wire.
#ifndef PP_HANDHELD_CHANGES_H
#define PP_HANDHELD_CHANGES_H

#include "handheld/fit.h"
#include "handheld/panel.h"

// Zeroed, it knows nothing. A set of tiles has a bit for each of a strip's.
typedef struct pp_mirror {
    uint32_t hashes[PP_PANEL_BANDS][PP_BAND_STRIPS][PP_STRIP_TILES];
    uint16_t known[PP_PANEL_BANDS][PP_BAND_STRIPS];
} pp_mirror;

typedef struct pp_changes {
    int band;
    uint32_t hashes[PP_BAND_STRIPS][PP_STRIP_TILES];
    uint16_t tiles[PP_BAND_STRIPS]; // those that differ from the panel's
} pp_changes;

typedef struct pp_plan {
    pp_patch patches[PP_BAND_STRIPS * PP_STRIP_TILES / 2]; // top first
    int count;
    uint32_t cost; // microseconds
} pp_plan;

enum { PP_ALL_STRIPS = 0xF, PP_EVEN_STRIPS = 0x5, PP_ODD_STRIPS = 0xA };

// Outside the fit's columns of tiles, the band must be black.
void pp_changes_find(pp_changes *changes, const pp_mirror *mirror, const pp_fit *fit, int index,
                     const pp_band *band);
// Covers the changes in some of the strips, to be sent after `window`.
void pp_changes_plan(const pp_changes *changes, unsigned strips, const pp_panel *panel,
                     pp_patch window, pp_plan *plan);
// Notes that the panel is getting what the plan covers. Returns whether that is all the changes.
bool pp_mirror_update(pp_mirror *mirror, const pp_changes *changes, const pp_plan *plan);
// So that these columns of a band's tiles are sent again.
void pp_mirror_forget(pp_mirror *mirror, int index, int first_tile, int end_tile);

// Writes a patch of the band as the panel takes it.
void pp_band_pack(const pp_band *band, pp_patch patch, uint32_t *pairs);

#endif
