// Draws the tile map. Each tile's picture is chosen from its neighbours as it is drawn, so a wall
// that breaks or a gate that rises needs no more than a new letter in the map.
#include "stage.h"

// To the eye, the ground goes on past every edge of the map.
static char look_at(int column, int row) {
    return cell_at(clamp(column, 0, map.columns - 1), clamp(row, 0, map.rows - 1));
}

static bool is_open(int column, int row) {
    char cell = look_at(column, row);
    return cell != '#' && cell != '%';
}

// Stone darkens with its distance from the air.
static Paint stone_paint(int column, int row) {
    if (is_open(column - 1, row) || is_open(column + 1, row) || is_open(column, row + 1))
        return TINT(104, 104, 112);
    return is_open(column, row - 2) ? TINT(84, 84, 96) : TINT(56, 56, 68);
}

static void draw_stone(int column, int row, int x, int y) {
    if (is_open(column - 1, row))
        draw_sprite(DEPTH_GROUND, &art_edge[0], x, y, PLAIN);
    if (is_open(column + 1, row))
        draw_sprite(DEPTH_GROUND, &art_edge[1], x, y, PLAIN);
    if (is_open(column, row + 1))
        draw_sprite(DEPTH_GROUND, &art_edge[2], x, y, PLAIN);
    if (is_open(column, row - 1))
        draw_sprite(DEPTH_GROUND, &art_coping[column % 4], x, y, PLAIN);
    else
        draw_sprite(DEPTH_GROUND, &art_stone[row % 2 * 4 + column % 4], x, y,
                    stone_paint(column, row));
}

static void draw_water(int column, int row, int x, int y) {
    int top = 0;
    if (look_at(column, row - 1) != '~') {
        top = 4 + rsin((int)((frame_count * 48 + column * 600) % ONE)) / 3000;
        draw_box(DEPTH_LIGHT, (RECT){x, y + top, TILE_SIZE, 1}, (Colour){72, 128, 136}, BLEND_ADD);
    }
    draw_box(DEPTH_LIGHT, (RECT){x, y + top, TILE_SIZE, TILE_SIZE - top}, (Colour){16, 88, 120},
             BLEND_HALF);
}

static void draw_cell(int column, int row, int x, int y) {
    static const struct {
        char letter;
        Depth depth;
        const Sprite *sprite;
    } simple[] = {
        {'%', DEPTH_GROUND, art_cracked},     {'=', DEPTH_GROUND, art_ledge},
        {'D', DEPTH_GROUND, art_portcullis},  {'^', DEPTH_GROUND, art_spikes},
        {'+', DEPTH_SCENERY, art_balustrade}, {'A', DEPTH_SCENERY, art_statue},
        {'t', DEPTH_SCENERY, art_grave},      {'v', DEPTH_SCENERY, art_ivy},
        {':', DEPTH_SCENERY, art_chain},
    };
    char cell = look_at(column, row);
    if (cell == '#') {
        draw_stone(column, row, x, y);
    } else if (cell == '~') {
        draw_water(column, row, x, y);
    } else if (cell == '(' || cell == ')') {
        draw_facing(DEPTH_SCENERY, art_corbel, cell == '(' ? x : x + TILE_SIZE, y,
                    cell == '(' ? 1 : -1, PLAIN);
    } else if (cell == '|') {
        int part = look_at(column, row - 1) != '|' ? 0 : look_at(column, row + 1) == '|' ? 1 : 2;
        if (look_at(column, row - 1) == '=') { // it reaches up to the ledge's slab
            draw_sprite(DEPTH_SCENERY, &art_column[0], x, y - 11, TINT(104, 104, 112));
            part += part == 0;
        }
        draw_sprite(DEPTH_SCENERY, &art_column[part], x, y, TINT(104, 104, 112));
    } else if (cell != ' ') {
        for (int i = 0; i < COUNT(simple); i++)
            if (simple[i].letter == cell)
                draw_sprite(simple[i].depth, simple[i].sprite, x, y, PLAIN);
    }
}

void draw_map(void) {
    enum { MARGIN = 2 }; // in tiles, for scenery that is larger than its own
    int left = world.camera_x / TILE_SIZE, top = world.camera_y / TILE_SIZE;
    int right = left + SCREEN_WIDTH / TILE_SIZE, bottom = top + SCREEN_HEIGHT / TILE_SIZE;
    for (int row = clamp(top - MARGIN, 0, top); row <= bottom + MARGIN && row < map.rows; row++) {
        for (int column = clamp(left - 1, 0, left); column <= right + 1 && column < map.columns;
             column++)
            draw_cell(column, row, column * TILE_SIZE - world.camera_x,
                      row * TILE_SIZE - world.camera_y);
    }
}
