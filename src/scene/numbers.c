#include "scene/numbers.h"

float pp_wrap(float angle) {
    float turns = pp_limit(angle * (0.5F / PP_PI), -1e6F, 1e6F);
    return pp_limit(angle - 2 * PP_PI * (float)(int32_t)(turns + (turns < 0 ? -0.5F : 0.5F)),
                    -PP_PI, PP_PI);
}

// Taylor's series, within a quarter turn of 0.
float pp_sin(float angle) {
    float x = pp_wrap(angle);
    x = x > PP_PI / 2 ? PP_PI - x : x < -PP_PI / 2 ? -PP_PI - x : x;
    float square = x * x, sum = 1 - square * (1.0F / 110);
    sum = 1 - square * (1.0F / 72) * sum;
    sum = 1 - square * (1.0F / 42) * sum;
    sum = 1 - square * (1.0F / 20) * sum;
    return x * (1 - square * (1.0F / 6) * sum);
}

float pp_cos(float angle) {
    return pp_sin(angle + PP_PI / 2);
}

// Halving the angle leaves a tangent of at most 0.42, for Gregory's series.
float pp_atan2(float y, float x) {
    float across = fabsf(x), up = fabsf(y), longer = pp_most(across, up);
    float tangent = longer > 0 ? pp_least(across, up) / longer : 0, sum = 0;
    tangent /= 1 + sqrtf(1 + tangent * tangent);
    for (int term = 13; term > 0; term -= 2)
        sum = 1 / (float)term - tangent * tangent * sum;
    float angle = up > across ? PP_PI / 2 - 2 * tangent * sum : 2 * tangent * sum;
    angle = x < 0 ? PP_PI - angle : angle;
    return y < 0 ? -angle : angle;
}

pp_rotation pp_rotation_of(pp_vec3 angles) {
    pp_vec3 half = pp_times(angles, 0.5F);
    pp_vec3 s = {pp_sin(half.x), pp_sin(half.y), pp_sin(half.z)};
    pp_vec3 c = {pp_cos(half.x), pp_cos(half.y), pp_cos(half.z)};
    return (pp_rotation){{s.x * c.y * c.z - c.x * s.y * s.z, c.x * s.y * c.z + s.x * c.y * s.z,
                          c.x * c.y * s.z - s.x * s.y * c.z},
                         c.x * c.y * c.z + s.x * s.y * s.z};
}

pp_rotation pp_rotation_between(pp_rotation from, pp_rotation to, float share) {
    float towards = pp_dot(from.axis, to.axis) + from.real * to.real < 0 ? -share : share;
    pp_vec3 axis = pp_step(pp_times(from.axis, 1 - share), to.axis, towards);
    float real = from.real * (1 - share) + to.real * towards;
    float scale = 1 / sqrtf(pp_dot(axis, axis) + real * real);
    return (pp_rotation){pp_times(axis, scale), real * scale};
}

pp_affine pp_affine_of(pp_rotation rotation, pp_vec3 translation) {
    float x = rotation.axis.x, y = rotation.axis.y, z = rotation.axis.z, w = rotation.real;
    return (pp_affine){{
        {1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w), translation.x},
        {2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w), translation.y},
        {2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y), translation.z},
    }};
}

pp_affine pp_affine_from_columns(const float columns[16]) {
    pp_affine result;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++)
            result.m[row][column] = columns[4 * column + row];
    }
    return result;
}

pp_affine pp_affine_join(const pp_affine *second, const pp_affine *first) {
    pp_affine result;
    for (int row = 0; row < 3; row++) {
        const float *by = second->m[row];
        for (int column = 0; column < 4; column++)
            result.m[row][column] = by[0] * first->m[0][column] + by[1] * first->m[1][column] +
                                    by[2] * first->m[2][column];
        result.m[row][3] += by[3];
    }
    return result;
}

pp_affine pp_affine_inverse(const pp_affine *of) {
    pp_vec3 columns[4];
    for (int i = 0; i < 4; i++)
        columns[i] = (pp_vec3){of->m[0][i], of->m[1][i], of->m[2][i]};
    float volume = pp_dot(columns[0], pp_cross(columns[1], columns[2]));
    pp_affine result;
    for (int i = 0; i < 3; i++) {
        pp_vec3 row = pp_times(pp_cross(columns[(i + 1) % 3], columns[(i + 2) % 3]),
                               volume != 0 ? 1 / volume : 0);
        result.m[i][0] = row.x, result.m[i][1] = row.y, result.m[i][2] = row.z;
        result.m[i][3] = -pp_dot(row, columns[3]);
    }
    return result;
}
