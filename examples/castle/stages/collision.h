// The tile map, and how bodies move through it.
#include "stage.h"

Map map;

// Rounds down, also left of the map and above it.
static int cell_of(int place) {
    return (place < 0 ? place - CELL + 1 : place) / CELL;
}

// Beyond a side with a way out, and above, the map's edge goes on. Below it is a pit.
char cell_at(int column, int row) {
    if ((column < 0 && !map.left_way) || (column >= map.columns && !map.right_way))
        return '#';
    if (row >= map.rows)
        return ' ';
    return map.cells[clamp(row, 0, map.rows) * map.columns + clamp(column, 0, map.columns - 1)];
}

bool is_solid(char cell) {
    return cell == '#' || cell == '%' || cell == 'D';
}

bool is_floor(int x, int y) {
    char cell = cell_at(cell_of(x), cell_of(y));
    return is_solid(cell) || cell == '=';
}

static bool blocks_column(const Body *body, int column) {
    for (int row = cell_of(body->y - body->height * PIXEL); row <= cell_of(body->y - 1); row++)
        if (is_solid(cell_at(column, row)))
            return true;
    return false;
}

static bool blocks_row(const Body *body, int row, bool ledges_too) {
    int half = body->half_width * PIXEL;
    for (int column = cell_of(body->x - half); column <= cell_of(body->x + half - 1); column++) {
        char cell = cell_at(column, row);
        if (is_solid(cell) || (ledges_too && cell == '='))
            return true;
    }
    return false;
}

static void move_across(Body *body) {
    int half = body->half_width * PIXEL;
    bool rightwards = body->speed_x > 0;
    body->x += body->speed_x;
    int column = cell_of(rightwards ? body->x + half - 1 : body->x - half);
    body->at_wall = body->speed_x && blocks_column(body, column);
    if (body->at_wall) {
        body->x = rightwards ? column * CELL - half : (column + 1) * CELL + half;
        body->speed_x = 0;
    }
}

// Nothing moves a whole tile in one frame, so only the row that the body enters needs a look.
void move_body(Body *body) {
    move_across(body);
    int before = body->y;
    body->y += body->speed_y;
    body->on_ground = false;
    if (body->speed_y > 0) {
        int row = cell_of(body->y);
        body->on_ground = blocks_row(body, row, before <= row * CELL && !body->dropping);
        if (body->on_ground) {
            body->y = row * CELL;
            body->speed_y = 0;
        }
    } else {
        int row = cell_of(body->y - body->height * PIXEL);
        if (blocks_row(body, row, false)) {
            body->y = (row + 1) * CELL + body->height * PIXEL;
            body->speed_y = 0;
        }
    }
}
