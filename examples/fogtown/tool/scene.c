// The scene in the chapel: the traveller rings the bell, and the Sexton gets up in the aisle.
#include "colours.h"
#include "fogtown.h"
#include "model.h"

enum { KEYS, CAMERA, CANDLE, EMBER, TRAVELLER, WREN, RISER }; // targets
enum { SHOW = 1, HIDE, POSITION, LOOK_AT, PLANE = 7, COLOUR, FALLOFF, END = 0x0B };
enum { CUT = 0x10, NEXT_MOTION, END_OF_RECORD = 0xFF };
enum { SECOND_SHOT = 165, THIRD_SHOT = 292, LENGTH = 400 };

static const Place chapel = {.x = TILE * (CHAPEL + 0.5F), .z = TILE / 2.0F};

static void put_place(Bytes *to, int code, vec3s at) {
    U8(to, code);
    put_floats(to, in_world(&chapel, at).raw, 3);
}

static void put_halves(Bytes *to, int code, vec3s values, int count) {
    U8(to, code);
    for (int i = 0; i < count; i++)
        put_half(to, values.raw[i]);
}

static void begin_shot(Bytes *to, int frame, bool moves_on, vec3s eye, vec3s aim) {
    U16(to, frame);
    U8(to, KEYS, CUT);
    if (moves_on)
        U8(to, NEXT_MOTION);
    U8(to, END, CAMERA);
    put_place(to, POSITION, eye);
    put_place(to, LOOK_AT, aim);
    U8(to, PLANE);
    F32(to, 420);
    U8(to, END);
}

// By the shot's last frame the camera has gone this far, and its aim has risen so much.
static void end_shot(Bytes *to, int frame, vec3s way, float rise) {
    U8(to, END_OF_RECORD);
    U16(to, frame - 1);
    U8(to, CAMERA);
    put_halves(to, POSITION, glms_vec3_scale(AT(way.x, -way.y, way.z), METRE), 3);
    put_halves(to, LOOK_AT, AT(0, -rise * METRE, 0), 3);
    U8(to, END, END_OF_RECORD);
}

// A character is shown, or a light is lit.
static void put_target(Bytes *to, int target, bool shown, vec3s at, uint32_t colour) {
    Colour light = shade(rgb(colour), 1.6F);
    U8(to, target, shown ? SHOW : HIDE);
    put_place(to, POSITION, at);
    if (colour) {
        put_halves(to, COLOUR, AT(light.r, light.g, light.b), 3);
        put_halves(to, FALLOFF, AT(1.5F * METRE, 5 * METRE, 0), 2);
    }
    U8(to, END);
}

static void save_script(void) {
    static const char names[][16] = {"you", "wren", "sexton"};
    Bytes file = {0};
    put(&file, "dds", 4);
    U32(&file, 0, 0, 0, LENGTH);
    U8(&file, 2, 0, 0, 0, COUNT(names));
    put(&file, names, sizeof names);
    begin_shot(&file, 0, true, AT(0.6F, 2.4F, 1.5F), AT(-2, 1.5F, 6));
    put_target(&file, CANDLE, true, AT(-0.7F, 1.4F, 5), 0xFFB060);
    put_target(&file, EMBER, false, AT(0, 0.5F, -1), 0xFF3018);
    put_target(&file, TRAVELLER, true, AT(-2.5F, 0, 6.15F), 0);
    put_target(&file, WREN, true, AT(-1.45F, 0, 5.6F), 0);
    put_target(&file, RISER, false, AT(0, 0, -2.5F), 0);
    end_shot(&file, SECOND_SHOT, AT(-1.3F, -0.8F, 1.8F), 0);
    begin_shot(&file, SECOND_SHOT, true, AT(0.2F, 0.7F, 1.6F), AT(0, 0.5F, -2.5F));
    U8(&file, EMBER, SHOW, END, RISER, SHOW, END);
    end_shot(&file, THIRD_SHOT, AT(-0.1F, 0, -0.7F), 1.1F);
    begin_shot(&file, THIRD_SHOT, false, AT(0.9F, 2.2F, -5), AT(-0.9F, 1.3F, 5));
    end_shot(&file, LENGTH, AT(0, 0.2F, 0.7F), 0);
    U16(&file, 0xFFFF);
    save(&file, "data/demo/vigil/vigil.dds");
}

// A scene's characters face south, unless their motions turn them.
void make_scene(void) {
    static const int rise[] = {RISE_FRAMES};
    Bytes file = {0};
    save_script();
    for (int frame = 0; frame <= LENGTH; frame++) {
        float pull = frame < SECOND_SHOT ? 0.5F + 0.5F * cosf((float)frame * GLM_PIf / 30) : 0;
        Pose pose = pose_at(&person, UPRIGHT, 1 + frame / 8 % 10);
        pose.angles[HIPS].y = frame < SECOND_SHOT ? GLM_PIf : -0.3F;
        for (int side = 0; frame < SECOND_SHOT && side <= LEFT; side += LEFT)
            pose.angles[ARM + side] = AT(1.1F + 1.2F * pull, side ? 0.4F : -0.4F, 0);
        put_frame(&file, &person, &pose);
    }
    save(&file, "data/demo/vigil/you.anm");
    for (int frame = 0; frame <= LENGTH; frame++) {
        Pose pose = pose_at(&wren, UPRIGHT, 1 + frame / 8 % 10);
        pose.angles[HIPS].y = frame < SECOND_SHOT ? 1.2F : 0;
        pose.angles[HEAD].x = frame < SECOND_SHOT ? 0.6F * ramp(30, 60, (float)frame) : 0;
        put_frame(&file, &wren, &pose);
    }
    save(&file, "data/demo/vigil/wrn.anm");
    for (int frame = 0; frame <= LENGTH - SECOND_SHOT; frame++) {
        float risen = ramp(15, 100, (float)frame);
        Pose pose = pose_at(&sexton, STOOPED, rise[0] + (int)(risen * (float)(rise[1] - rise[0])));
        pose.angles[HIPS].y = GLM_PIf;
        put_frame(&file, &sexton, &pose);
    }
    save(&file, "data/demo/vigil/sxt.anm");
}
