// The debugging overlay: time, memory, collision and the camera's roads.
#include <stdio.h>

#include "scene/engine.h"

enum { SHOWN_WITHIN = 6000 };

// Floors, walls, ceilings, walls for bodies, and cylinders.
static const pp_colour surface_colours[] = {{60, 200, 90, 150},
                                            {255, 70, 60, 220},
                                            {120, 120, 120, 120},
                                            {255, 170, 40, 220},
                                            {255, 70, 220, 220}};

static void outline(pp_painter *painter, const pp_vec3 *corners, int count, pp_colour colour) {
    for (int i = 0; i < count; i++)
        pp_paint_line(painter, corners[i], corners[(i + 1) % count], 1, colour);
}

static void paint_surface(pp_painter *painter, const pp_pack_surface *surface, pp_vec3 feet) {
    bool round = surface->group >= PP_PACK_CYLINDER, near = false;
    int count = round ? 8 : surface->corner_count < 4 ? surface->corner_count : 4;
    pp_vec3 corners[8];
    for (int i = 0; i < count; i++) {
        corners[i] = round ? pp_step(pp_vec(surface->corners[0]), pp_facing((float)i * PP_PI / 4),
                                     surface->radius)
                           : pp_vec(surface->corners[i]);
        near |= pp_ground_gap(corners[i], feet) < SHOWN_WITHIN;
    }
    if (near)
        outline(painter, corners, count,
                surface_colours[round ? PP_PACK_CYLINDER : surface->group]);
}

static void paint_zone(pp_painter *painter, const pp_zone *zone, float y, pp_colour colour) {
    pp_vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        corners[i] =
            pp_step(pp_step(zone->middle, zone->axes[0], i / 2 ? zone->half[0] : -zone->half[0]),
                    zone->axes[1], (i + 1) & 2 ? zone->half[1] : -zone->half[1]);
        corners[i].y = y;
    }
    outline(painter, corners, 4, colour);
}

static void paint_lines(pp_engine *engine) {
    pp_painter *painter = &engine->painter;
    pp_subject subject = {.feet = engine->player.feet};
    if (!pp_place_has_all_within(&engine->place, subject.feet, PP_NEEDED_WITHIN))
        return;
    pp_ground ground = pp_place_ground(&engine->place, subject.feet);
    pp_place_tell_camera(&engine->place, &subject);
    pp_paint_plain(painter, NULL, PP_RENDER_OVER, 0);
    for (int room = 0; room < ground.count; room++) {
        for (size_t i = 0; i < ground.rooms[room].count; i++)
            paint_surface(painter, PP_ROW(pp_pack_surface, ground.rooms[room], i), subject.feet);
    }
    for (int list = 0; list < subject.road_lists; list++) {
        for (size_t i = 0; i < subject.roads[list].count; i++) {
            pp_zone zone = pp_zone_of(&PP_ROW(pp_pack_road, subject.roads[list], i)->switch_zone);
            if (pp_zone_distance(&zone, subject.feet) < SHOWN_WITHIN)
                paint_zone(painter, &zone, subject.feet.y - 40, (pp_colour){70, 120, 255, 200});
        }
    }
    paint_zone(painter, &engine->camera.road.switch_zone, subject.feet.y - 40,
               (pp_colour){90, 240, 255, 255});
    paint_zone(painter, &engine->camera.road.road_zone, engine->camera.road.road_zone.bottom,
               (pp_colour){255, 255, 255, 255});
}

void pp_engine_paint_overlay(pp_engine *engine) {
    static const char *const modes[8] = {"chase", "settle",  "fixed", "first person",
                                         "arc",   "doorway", "?",     "?"};
    const pp_engine_counts *counts = &engine->counts;
    const pp_place *place = &engine->place;
    const pp_vec3 feet = engine->player.feet;
    pp_painter *painter = &engine->painter;
    char text[400];
    snprintf(text, sizeof text,
             "%.2f ms, worst %.2f; %u draws\n%.1f MB; %d rooms; %u stalls\nstage %u %.24s\nx %.0f "
             "z %.0f yaw %.0f\n%s camera",
             (double)counts->work / 1000, (double)counts->most / 1000,
             (unsigned)painter->frame.draw_count, (double)engine->store.used / (1 << 20),
             place->room_count, (unsigned)counts->stalls, (unsigned)place->stage.number,
             pp_pack_string(pp_pack_find(&engine->store.tables, "STRS"), place->stage.name),
             (double)feet.x, (double)feet.z, (double)(engine->player.yaw / PP_DEGREE),
             modes[engine->camera.road.record.mode & 7]);
    paint_lines(engine);
    pp_paint_box(painter, 0, 0, 192, 63, (pp_colour){0, 0, 0, 170});
    pp_paint_text(painter, 3, 3, text, (pp_colour){255, 255, 255, 255});
}
