#include "platform/desktop/overlay.h"

#include <stb/stb_easy_font.h>

enum { MARGIN = 4, TEXT_HEIGHT = 26, GRAPH_HEIGHT = 32, BAR_WIDTH = 1 };
enum { WIDTH = PP_PACER_HISTORY * BAR_WIDTH + 2 * MARGIN };
enum { HEIGHT = TEXT_HEIGHT + GRAPH_HEIGHT + 2 * MARGIN };

// As stb_easy_font writes them, four to a rectangle, clockwise from the top left.
typedef struct font_vertex {
    float x, y, z;
    uint8_t colour[4];
} font_vertex;

static void fill(SDL_Renderer *renderer, int scale, int x, int y, int width, int height) {
    SDL_RenderFillRect(renderer, &(SDL_Rect){x * scale, y * scale, width * scale, height * scale});
}

static void draw_text(SDL_Renderer *renderer, int scale, char *text) {
    static font_vertex vertices[2048];
    int count = stb_easy_font_print(MARGIN, MARGIN, text, NULL, vertices, sizeof vertices);
    SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
    for (const font_vertex *corner = vertices; count-- > 0; corner += 4)
        fill(renderer, scale, (int)corner[0].x, (int)corner[0].y, (int)(corner[2].x - corner[0].x),
             (int)(corner[2].y - corner[0].y));
}

// The graph's full height is one frame's time, and a frame that took longer is red.
static void draw_bars(SDL_Renderer *renderer, const pp_pacer *pacer, int scale) {
    for (uint32_t i = 0; i < PP_PACER_HISTORY; i++) {
        int64_t work = pacer->work[(pacer->count + i) % PP_PACER_HISTORY];
        bool late = work > pacer->period;
        int height = late ? GRAPH_HEIGHT : (int)(work * (GRAPH_HEIGHT - 1) / pacer->period) + 1;
        SDL_SetRenderDrawColor(renderer, late ? 255 : 80, late ? 70 : 220, 90, 255);
        fill(renderer, scale, MARGIN + (int)i * BAR_WIDTH, HEIGHT - MARGIN - height, BAR_WIDTH,
             height);
    }
}

void pp_overlay_draw(SDL_Renderer *renderer, const pp_pacer *pacer, int scale) {
    int64_t work = 0, worst = 0, whole = 0;
    int frames = 0;
    for (int i = 0; i < PP_PACER_HISTORY; i++) {
        if (pacer->whole[i] == 0)
            continue;
        frames++;
        whole += pacer->whole[i];
        work += pacer->work[i];
        worst = pacer->work[i] > worst ? pacer->work[i] : worst;
    }
    if (frames == 0)
        return;
    char text[64];
    snprintf(text, sizeof text, "%.1f fps\n%.2f ms, worst %.1f", frames * 1e9 / (double)whole,
             (double)work / 1e6 / frames, (double)worst / 1e6);

    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 190);
    fill(renderer, scale, 0, 0, SDL_max(WIDTH, stb_easy_font_width(text) + 2 * MARGIN), HEIGHT);
    draw_bars(renderer, pacer, scale);
    draw_text(renderer, scale, text);
}
