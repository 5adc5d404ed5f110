// .dds: a scene's script, which moves the camera, the lights and the characters.
#include <string.h>

#include "formats/pc/readers.h"

enum { KEYS, CAMERA, LIGHT, CHARACTER };
enum { END_OF_SECTION = 0x0B, CUT = 0x10, END_OF_RECORD = 0xFF, END_OF_SCENE = 0xFFFF };

// What follows each code, by target: '.' nothing, a digit that many halves, 'f' a float, 'P' a
// position. A space marks a code that the target does not have.
static const char operands[][22] = {
    [KEYS] = "                .....",
    [CAMERA] = "   PP31f",
    [LIGHT] = " ..PP3  322",
    [CHARACTER] = " ..P",
};

typedef struct scene_reader {
    pp_pc_input *in;
    pp_pack_writer *out;
    uint64_t at;
    bool cut;
    float bases[256][2][3]; // by target: of its position, and of its aim
} scene_reader;

static void read_position(scene_reader *scene, pp_pack_cue *cue) {
    float *base = scene->bases[cue->target][cue->code == 4];
    if (scene->cut)
        pp_pc_floats(scene->in, scene->at, base, 3);
    else
        pp_pc_halves(scene->in, scene->at, cue->values, 3);
    for (int i = 0; i < 3; i++)
        cue->values[i] += base[i];
    scene->at += scene->cut ? 12 : 6;
}

static void read_section(scene_reader *scene, uint16_t frame, uint8_t target, int kind) {
    pp_pc_input *in = scene->in;
    for (uint8_t code; (code = pp_pc_u8(in, scene->at++)) != END_OF_SECTION;) {
        char operand = code < strlen(operands[kind]) ? operands[kind][code] : ' ';
        if (!pp_pc_rule(in, operand != ' ', scene->at - 1, "target %u must not have code 0x%02X",
                        target, code))
            return;
        pp_pack_cue cue = {.frame = frame, .target = target, .code = code};
        scene->cut |= code == CUT;
        if (operand == 'P') {
            read_position(scene, &cue);
        } else if (operand == 'f') {
            cue.values[0] = pp_pc_f32(in, scene->at);
            scene->at += 4;
        } else if (operand != '.') {
            pp_pc_halves(in, scene->at, cue.values, operand - '0');
            scene->at += 2 * (operand - '0');
        }
        PP_PACK_ADD(scene->out, "CUES", cue);
    }
}

bool pp_pc_read_scene(pp_pc_input *in, pp_pack_writer *out) {
    pp_pc_expect(in, 0, 0x00736464, "a scene's magic number, \"dds\",");
    uint8_t counts[5];
    pp_pc_copy(in, 0x14, counts, sizeof counts, "the header");
    pp_pack_scene header = {pp_pc_u16(in, 0x10), counts[0], counts[1], counts[2], counts[4]};
    PP_PACK_ADD(out, "SCEN", header);
    pp_pack_add(out, "CAST", pp_pc_span(in, 0x19, header.characters, 16, "the characters' names"),
                16, header.characters);
    int first_character = LIGHT + header.points + header.spots + header.directionals;
    int targets = first_character + header.characters;
    scene_reader scene = {.in = in, .out = out, .at = 0x19 + 16 * header.characters};
    for (uint16_t frame; (frame = pp_pc_u16(in, scene.at)) != END_OF_SCENE && in->ok;) {
        scene.at += 2;
        scene.cut = false;
        for (uint8_t target; (target = pp_pc_u8(in, scene.at++)) != END_OF_RECORD;) {
            if (!pp_pc_rule(in, target < targets, scene.at - 1,
                            "a section must name one of %d targets, not %u", targets, target))
                break;
            int kind = target < LIGHT ? target : target < first_character ? LIGHT : CHARACTER;
            read_section(&scene, frame, target, kind);
        }
    }
    return in->ok;
}
