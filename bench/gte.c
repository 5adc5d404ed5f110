// What the GTE's commands cost on a turning, lit and fogged model, in CPU time, beside the plain
// 64-bit versions and the console. Each figure is the best of many runs, and includes loading the
// three vertices. `make bench` runs it as a 32-bit program too.
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "psx/gte/gte_internal.h"

enum { ONE = 4096, VERTICES = 3 * 1024, PASSES = 20, RUNS = 25, MAX_STEPS = 4 };
enum { LIT = GTE_SF | GTE_LM };

static const double console_hz = 33868800;

typedef struct job {
    const char *name;
    int console_cycles;
    uint32_t commands[MAX_STEPS];
} job;

static const job jobs[] = {
    {"RTPS: project a vertex", 15, {GTE_SF | GTE_RTPS}},
    {"RTPT: project three", 23, {GTE_SF | GTE_RTPT}},
    {"MVMVA: rotate and move", 8, {GTE_SF | GTE_MVMVA}},
    {"NCCT: light three", 39, {LIT | GTE_NCCT}},
    {"NCDT: light and fog three", 44, {LIT | GTE_NCDT}},
    {"DPCS: fog a colour", 8, {GTE_SF | GTE_DPCS}},
    {"a triangle, culled and sorted", 36, {GTE_SF | GTE_RTPT, GTE_NCLIP, GTE_AVSZ3}},
    {"the same, lit and fogged", 80, {GTE_SF | GTE_RTPT, GTE_NCLIP, GTE_AVSZ3, LIT | GTE_NCDT}},
};

// Points of a sphere of radius ONE, so that they serve as normals too. Neighbours are near.
static pp_gte_vector model[VERTICES];

static void make_model(void) {
    for (int i = 0; i < VERTICES; i++) {
        double y = 1 - 2 * (i + 0.5) / VERTICES, radius = ONE * sqrt(1 - y * y);
        model[i] = (pp_gte_vector){(int16_t)(radius * cos(i * 0.37)), (int16_t)(ONE * y),
                                   (int16_t)(radius * sin(i * 0.37)), 0};
    }
}

static pp_gte scene(void) {
    return (pp_gte){
        .matrix = {{{{3547, 0, 2048}, {700, 3849, -1213}, {-1924, 1401, 3333}}, 0, {0, 0, 9000}},
                   {{{2365, -2365, -2365}, {-4096, 0, 0}, {0, 2896, 2896}}, 0, {640, 640, 800}},
                   {{{3600, 800, 300}, {3400, 700, 400}, {3000, 600, 1200}}, 0, {900, 900, 1200}}},
        .ofx = 160 << 16,
        .ofy = 120 << 16,
        .h = 256,
        .dqa = -7500,
        .dqb = 0x1400000,
        .zsf3 = ONE / 12,
        .rgbc = 0x30B0A090,
        .ir = {ONE / 3},
    };
}

static double cpu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

PP_SPECIALISED double nanoseconds(const job *timed, pp_gte_operation *execute) {
    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        pp_gte gte = scene();
        double start = cpu_seconds();
        for (int pass = 0; pass < PASSES; pass++) {
            for (const pp_gte_vector *v = model; v < model + VERTICES; v += 3) {
                gte.v[0] = v[0], gte.v[1] = v[1], gte.v[2] = v[2];
                for (int i = 0; i < MAX_STEPS && timed->commands[i]; i++)
                    execute(&gte, timed->commands[i]);
            }
        }
        best = fmin(best, cpu_seconds() - start);
    }
    return best * 1e9 * 3 / (PASSES * VERTICES);
}

int main(void) {
    make_model();
    printf("GTE, %zu-bit, nanoseconds%9s%10s%10s%10s\n", 8 * sizeof(void *), "", "fast", "plain",
           "console");
    for (const job *timed = jobs; timed < jobs + PP_COUNT(jobs); timed++)
        printf("%-33s%10.1f%10.1f%10.0f\n", timed->name, nanoseconds(timed, pp_gte_execute),
               nanoseconds(timed, pp_gte_execute_plain), timed->console_cycles * 1e9 / console_hz);
    return 0;
}
