// The formulas of render.h, in GLSL.
#include "platform/opengl/opengl.h"

#define PROLOGUE "#version 300 es\nprecision highp float;\n"

static const char scene_vertex[] = PROLOGUE
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec3 normal;\n"
    "layout(location = 2) in vec2 uv;\n"
    "layout(location = 3) in vec4 colour;\n"
    "layout(location = 4) in vec4 bones;\n"
    "layout(location = 5) in vec4 weights;\n"
    "uniform mat3 view;\n"
    "uniform vec3 lens, offset, sliding, lights[8], surface[5];\n"
    "uniform vec4 palette[72];\n"
    "uniform bool skinned, on_screen;\n"
    "out vec3 place, facing;\n"
    "out vec4 light;\n"
    "out vec2 at;\n"
    "out float depth;\n"
    "void main() {\n"
    "    place = position + offset;\n"
    "    facing = normal;\n"
    "    if (skinned) {\n"
    "        mat3x4 blend = mat3x4(0);\n"
    "        for (int i = 0; i < 4; i++) {\n"
    "            int row = 3 * int(bones[i]);\n"
    "            blend += weights[i] * mat3x4(palette[row], palette[row + 1], palette[row + 2]);\n"
    "        }\n"
    "        place = vec4(position, 1) * blend;\n"
    "        facing = vec4(normal, 0) * blend;\n"
    "    }\n"
    "    facing /= max(length(facing), 1e-6);\n"
    "    vec3 sum = vec3(0);\n"
    "    for (int i = 0; i < 4; i++)\n"
    "        sum += lights[4 + i] * max(dot(facing, lights[i]), 0.0);\n"
    "    sum = surface[0] + surface[1] * sum + surface[2] * colour.rgb;\n"
    "    light = vec4(clamp(sum, 0.0, 1.0), colour.a);\n"
    "    at = uv * sliding.z + sliding.xy;\n"
    "    vec3 seen = place * view;\n"
    "    depth = seen.z;\n"
    "    gl_Position = on_screen ? vec4(position.xy, 0, 1)\n"
    "                            : vec4(seen.xy * lens.xy, depth - 2.0 * lens.z, depth);\n"
    "}\n";

static const char scene_fragment[] = PROLOGUE
    "uniform sampler2D picture;\n"
    "uniform vec3 lights[8], surface[5], lamp[3], fog_colour;\n"
    "uniform vec4 finish;\n" // the ceiling, the power, the least alpha, and whether vertices have
                             // any
    "uniform vec2 fog;\n"
    "uniform bool upside_down;\n"
    "in vec3 place, facing;\n"
    "in vec4 light;\n"
    "in vec2 at;\n"
    "in float depth;\n"
    "out vec4 result;\n"
    "vec3 unit(vec3 a) { return a / max(length(a), 1e-6); }\n"
    "float gleam(vec3 normal, vec3 towards) {\n"
    "    float nearness = max(dot(normal, unit(towards - unit(place))), 1e-4);\n"
    "    return dot(normal, towards) > 0.0 ? pow(nearness, finish.y) : 0.0;\n"
    "}\n"
    "void main() {\n"
    "    vec4 texel = texture(picture, upside_down ? at : vec2(at.x, 1.0 - at.y));\n"
    "    if (texel.a < finish.z)\n"
    "        discard;\n"
    "    vec3 normal = unit(facing), way = place - lamp[0];\n"
    "    float along = dot(way, lamp[1]), edge = along * lamp[2].x, lit = 0.0;\n"
    "    if (edge > 0.0) {\n"
    "        lit = max(1.0 - (dot(way, way) - along * along) / (edge * edge), 0.0);\n"
    "        lit *= lit * clamp((lamp[2].z - length(way)) / (lamp[2].z - lamp[2].y), 0.0, 1.0);\n"
    "    }\n"
    "    way = -unit(way);\n"
    "    vec3 beam = surface[3] * lit * max(dot(normal, way), 0.0);\n"
    "    vec3 colour = texel.rgb * min(light.rgb + beam, finish.x);\n"
    "    if (finish.y > 0.0)\n"
    "        colour += surface[4] * (lit * gleam(normal, way) + lights[4] * gleam(normal, "
    "lights[0]));\n"
    "    float kept = clamp(fog.x + fog.y / max(depth, 1.0), 0.0, 1.0);\n"
    "    result = vec4(mix(fog_colour, min(colour, 1.0), kept), texel.a * max(light.a, 1.0 - "
    "finish.w));\n"
    "}\n";

static const char film_vertex[] =
    PROLOGUE "uniform vec2 size;\n"
             "out vec2 at;\n"
             "void main() {\n"
             "    at = vec2(gl_VertexID & 1, gl_VertexID >> 1);\n"
             "    gl_Position = vec4((2.0 * at - 1.0) * vec2(size.x, -size.y), 0, 1);\n"
             "}\n";

// BT.601, from 16 to 235.
static const char film_fragment[] =
    PROLOGUE "uniform sampler2D planes[3];\n"
             "in vec2 at;\n"
             "out vec4 result;\n"
             "void main() {\n"
             "    float y = 1.1644 * (texture(planes[0], at).r - 16.0 / 255.0);\n"
             "    float b = texture(planes[1], at).r - 128.0 / 255.0;\n"
             "    float r = texture(planes[2], at).r - 128.0 / 255.0;\n"
             "    result = vec4(y + 1.596 * r, y - 0.3918 * b - 0.813 * r, y + 2.0172 * b, 1);\n"
             "}\n";

static GLuint link_program(const char *vertex, const char *fragment, pp_error *error) {
    GLuint program = glCreateProgram();
    char log[512] = "";
    for (int i = 0; i < 2; i++) {
        GLuint shader = glCreateShader(i ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, i ? &fragment : &vertex, NULL);
        glCompileShader(shader);
        if (!log[0])
            glGetShaderInfoLog(shader, sizeof log, NULL, log);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    GLint linked = 0;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        return program;
    if (!log[0])
        glGetProgramInfoLog(program, sizeof log, NULL, log);
    pp_error_set(error, "OpenGL ES refused a shader: %s", log);
    return 0;
}

GLuint pp_opengl_scene_program(pp_error *error) {
    return link_program(scene_vertex, scene_fragment, error);
}

GLuint pp_opengl_film_program(pp_error *error) {
    return link_program(film_vertex, film_fragment, error);
}
