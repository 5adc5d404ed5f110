// Builds a room from its letters, and runs what changes its map: broken walls and rising gates.
#include <assert.h>
#include <string.h>

#include "stage.h"

static uint32_t *room_marks(void) {
    return &progress.marks[world.stage_number][world.room_number];
}

bool is_marked(int mark) {
    return *room_marks() >> mark & 1;
}

void set_mark(int mark) {
    *room_marks() |= (uint32_t)1 << mark;
}

int mark_of(int cell) {
    int mark = 0;
    while (mark < map.mark_count - 1 && map.marked[mark] != cell)
        mark++;
    return mark;
}

static const Kind *kind_of(char letter) {
    static const char letters[] = "*iLSCFbsw";
    static const Kind *const kinds[] = {&brazier, &candle, &lever,    &bell,  &chalice,
                                        &feather, &bat,    &skeleton, &wraith};
    const char *found = strchr(letters, letter);
    return found ? kinds[found - letters] : own_kind(letter);
}

// The middle of a cell's foot, where things stand.
static int foot_x(int cell) {
    return cell % map.columns * CELL + CELL / 2;
}

static int foot_y(int cell) {
    return (cell / map.columns + 1) * CELL;
}

// Returns what stays in the map for a letter, having made whatever else it stands for.
static char build_cell(int cell, char letter) {
    if (strchr("%CF", letter)) {
        assert(map.mark_count < MAX_MARKS);
        map.marked[map.mark_count] = (short)cell;
        if (is_marked(map.mark_count++))
            return ' ';
    }
    if (letter == 'D' && is_marked(GATES_MARK))
        return ' ';
    if (letter == '<' || letter == '>')
        *(cell % map.columns ? &map.right_way : &map.left_way) = letter;
    map.gates_shut |= letter == 'D';
    map.has_lever |= letter == 'L';

    const Kind *kind = kind_of(letter);
    Entity *entity = kind ? spawn(kind, foot_x(cell), foot_y(cell)) : NULL;
    if (entity)
        entity->cell = (short)cell;
    if (!kind && !strchr("<>@", letter))
        return letter;
    // A balustrade or a pool carries on behind what stands in it.
    return cell % map.columns && strchr("+~", map.cells[cell - 1]) ? map.cells[cell - 1] : ' ';
}

void enter_room(Arrival arrival) {
    const char *const *rows = stage.rooms[world.room_number].rows;
    map = (Map){.columns = (int)strlen(rows[0])};
    memset(entities, 0, sizeof entities);
    int start = -1, fallback = 0;
    for (int cell = 0; rows[map.rows]; map.rows++) {
        assert((int)strlen(rows[map.rows]) == map.columns && cell + map.columns <= MAX_CELLS);
        for (const char *letter = rows[map.rows]; *letter; letter++, cell++) {
            start = *letter == (char)arrival ? cell : start;
            fallback = *letter == '@' || *letter == '<' ? cell : fallback;
            map.cells[cell] = build_cell(cell, *letter);
        }
    }
    world.width = map.columns * TILE_SIZE;
    world.height = map.rows * TILE_SIZE;
    start = start < 0 ? fallback : start;
    place_hero(foot_x(start), foot_y(start), start % map.columns == map.columns - 1 ? -1 : 1);
}

// Finds a cell with this letter under a box, or returns -1.
static int find_cell(Box box, char letter) {
    for (int row = box.top / TILE_SIZE; row <= (box.bottom - 1) / TILE_SIZE; row++)
        for (int column = box.left / TILE_SIZE; column <= (box.right - 1) / TILE_SIZE; column++)
            if (row >= 0 && column >= 0 && column < map.columns && cell_at(column, row) == letter)
                return row * map.columns + column;
    return -1;
}

static void break_walls(void) {
    Box sword;
    int cell = sword_box(&sword) ? find_cell(sword, '%') : -1;
    if (cell < 0)
        return;
    map.cells[cell] = ' ';
    set_mark(mark_of(cell));
    spawn_rubble(foot_x(cell), foot_y(cell) - CELL / 2);
    world.shake = 8;
    play_effect(EFFECT_CRUMBLE);
}

static bool foes_remain(void) {
    for (const Entity *entity = entities; entity < entities + MAX_ENTITIES; entity++)
        if (entity->kind && entity->kind->life)
            return true;
    return false;
}

// A gate rises a tile at a time, from its foot.
static void raise_gates(void) {
    if (!map.gates_shut || world.room_time % 10)
        return;
    if (!map.has_lever && !foes_remain())
        set_mark(GATES_MARK);
    if (!is_marked(GATES_MARK))
        return;
    map.gates_shut = false;
    for (int cell = 0; cell < map.columns * map.rows; cell++) {
        if (map.cells[cell] != 'D')
            continue;
        if (cell_at(cell % map.columns, cell / map.columns + 1) == 'D')
            map.gates_shut = true;
        else
            map.cells[cell] = ' ';
    }
    world.shake = 6;
    play_effect(EFFECT_GATE);
}

static void watch_hero(void) {
    const Body *body = &hero.body;
    Box box = box_of(body);
    if (find_cell((Box){box.left + 2, box.bottom - 8, box.right - 2, box.bottom - 7}, '^') >= 0)
        hurt_hero(body->x + hero.facing);
    else if (body->on_ground && is_floor(body->x - CELL / 2, body->y) &&
             is_floor(body->x + CELL / 2, body->y))
        hero.firm_x = body->x, hero.firm_y = body->y;

    char way = body->x < 0 ? map.left_way : body->x > map.columns * CELL ? map.right_way : '\0';
    if (way && hero.hearts)
        world.outcome = way == '>' ? WENT_ON : WENT_BACK;
}

void update_room(void) {
    update_entities();
    break_walls();
    raise_gates();
    watch_hero();
}

void draw_room(void) {
    draw_entities();
    draw_map();
    draw_backdrop();
}
