// Packs pictures into 4-bit texture pages. NAME.tim gets a TIM for each page, one after another,
// and NAME_art.h the tables that say where everything went.
#include <stdlib.h>
#include <string.h>

#include "art.h"
#include "output.h"

enum { PAGE = 256, TILE = 16, MAX_PAGES = 8, MAX_FRAMES = 1024, CLUT_TOP = 240, NO_TILE = 255 };

typedef struct Page {
    uint8_t pixels[PAGE][PAGE];
    int skyline[PAGE]; // how many rows of each column are taken
} Page;

// One cell of a sprite, trimmed to what is not clear.
typedef struct Frame {
    const Picture *picture;
    int x, y, width, height; // in the picture
    int offset_x, offset_y;  // from the origin
    int page, u, v;
} Frame;

typedef struct Packer {
    const Art *art;
    const char *name;
    Page pages[MAX_PAGES];
    Frame frames[MAX_FRAMES];
    int page_count, frame_count;
} Packer;

static int add_page(Packer *packer) {
    int number = packer->art->first_page + packer->page_count;
    if (packer->page_count == MAX_PAGES || (packer->page_count && number % 16 == 0))
        fail(NULL, "%s: the pictures run past the right edge of VRAM", packer->name);
    return packer->page_count++;
}

static int clut_of(const Art *art, const Palette *palette) {
    return (CLUT_TOP + (int)(palette - art->palettes)) << 6 | art->clut_column;
}

static Frame trim(const Picture *picture, int cell_x, int cell_y) {
    int left = picture->cell_width, top = picture->cell_height, right = 0, bottom = 0;
    for (int y = 0; y < picture->cell_height; y++) {
        for (int x = 0; x < picture->cell_width; x++) {
            if (!*pixel_at(picture, cell_x + x, cell_y + y))
                continue;
            left = x < left ? x : left;
            top = y < top ? y : top;
            right = x >= right ? x + 1 : right;
            bottom = y + 1;
        }
    }
    if (!right)
        left = top = 0;
    return (Frame){.picture = picture,
                   .x = cell_x + left,
                   .y = cell_y + top,
                   .width = right - left,
                   .height = bottom - top,
                   .offset_x = left - picture->origin_x,
                   .offset_y = top - picture->origin_y};
}

static void cut_frames(Packer *packer, const Picture *picture) {
    for (int y = 0; y + picture->cell_height <= picture->height; y += picture->cell_height) {
        for (int x = 0; x + picture->cell_width <= picture->width; x += picture->cell_width) {
            if (packer->frame_count == MAX_FRAMES)
                fail(NULL, "%s: there are more than %d frames", packer->name, MAX_FRAMES);
            packer->frames[packer->frame_count++] = trim(picture, x, y);
        }
    }
}

// Finds the highest free place that starts on a word of VRAM.
// A mirrored quad names the column left of its sprite and a plain one
// the column right of it, so the page's outer columns stay free; so does its last row.
static bool place(Page *page, Frame *frame) {
    frame->v = PAGE;
    for (int u = 4; u + frame->width < PAGE; u += 4) {
        int v = 0;
        for (int x = u; x < u + frame->width; x++)
            v = page->skyline[x] > v ? page->skyline[x] : v;
        if (v < frame->v)
            frame->u = u, frame->v = v;
    }
    if (frame->v + frame->height >= PAGE)
        return false;
    for (int x = 0; x < frame->width; x++) {
        page->skyline[frame->u + x] = frame->v + frame->height;
        for (int y = 0; y < frame->height; y++)
            page->pixels[frame->v + y][frame->u + x] =
                *pixel_at(frame->picture, frame->x + x, frame->y + y);
    }
    return true;
}

static void pack_sprites(Packer *packer) {
    for (int height = 1024; height > 0; height--) {
        for (Frame *frame = packer->frames; frame < packer->frames + packer->frame_count; frame++) {
            if (frame->height != height)
                continue;
            if (frame->width > PAGE - 5 || height >= PAGE)
                fail(NULL, "%s: %s is larger than a page", packer->name, frame->picture->name);
            for (;; frame->page++) {
                if (frame->page == packer->page_count)
                    add_page(packer);
                if (place(&packer->pages[frame->page], frame))
                    break;
            }
        }
    }
}

// Sprites of one name that follow each other become one array: an animation.
static void print_sprites(const Packer *packer, FILE *header) {
    for (int i = 0; i < packer->frame_count; i++) {
        const Frame *frame = &packer->frames[i];
        const char *name = frame->picture->name;
        if (i == 0 || strcmp(frame[-1].picture->name, name) != 0)
            fprintf(header, "static const Sprite art_%s[] = {\n", name);
        fprintf(header, "    {%d, %d, %d, %d, %d, %d, %d, %d},\n", frame->u, frame->v, frame->width,
                frame->height, frame->offset_x, frame->offset_y,
                packer->art->first_page + frame->page,
                clut_of(packer->art, frame->picture->palette));
        if (i + 1 == packer->frame_count || strcmp(frame[1].picture->name, name) != 0)
            fprintf(header, "};\n");
    }
}

// Returns the number of the page's tile that looks like this one, adding it if there is none.
static int find_tile(Page *page, int *count, const Picture *layer, int left, int top) {
    static const uint8_t clear[TILE];
    bool empty = true;
    for (int y = 0; y < TILE; y++)
        empty &= memcmp(pixel_at(layer, left, top + y), clear, TILE) == 0;
    if (empty)
        return NO_TILE;
    for (int tile = 0; tile < NO_TILE; tile++) {
        int u = tile % 16 * TILE, v = tile / 16 * TILE;
        bool same = true, fresh = tile == *count;
        for (int y = 0; y < TILE && same; y++) {
            if (fresh)
                memcpy(&page->pixels[v + y][u], pixel_at(layer, left, top + y), TILE);
            same = memcmp(&page->pixels[v + y][u], pixel_at(layer, left, top + y), TILE) == 0;
        }
        if (fresh)
            page->skyline[u] = v + TILE, ++*count;
        if (same)
            return tile;
    }
    fail(NULL, "the layer %s has more than %d different tiles", layer->name, NO_TILE);
}

static void pack_layer(Packer *packer, const Picture *layer, FILE *header) {
    int page = add_page(packer), count = 0;
    fprintf(header, "static const u_char art_%s_tiles[] = {", layer->name);
    for (int y = 0; y < layer->height; y += TILE)
        for (int x = 0; x < layer->width; x += TILE)
            fprintf(header, "%s%d,", x ? " " : "\n    ",
                    find_tile(&packer->pages[page], &count, layer, x, y));
    fprintf(header, "\n};\nstatic const Layer art_%s = {art_%s_tiles, %d, %d, %d, %d};\n",
            layer->name, layer->name, layer->width / TILE, layer->height / TILE,
            packer->art->first_page + page, clut_of(packer->art, layer->palette));
}

static void print_cycles(const Packer *packer, FILE *header) {
    const Art *art = packer->art;
    fprintf(header, "static const Cycle art_%s_cycles[] = {\n", packer->name);
    for (const Palette *p = art->palettes; p < art->palettes + art->palette_count; p++) {
        if (!p->cycle_count)
            continue;
        fprintf(header, "    {%d, %d, %d, %d, {", clut_of(art, p), p->cycle_first, p->cycle_count,
                p->cycle_frames);
        for (int i = 0; i < COLOURS; i++)
            fprintf(header, "0x%04X,", p->colours[i]);
        fprintf(header, "}},\n");
    }
    fprintf(header, "    {0},\n};\n");
}

static void put_block_header(Output *tim, int x, int y, int width, int height) {
    put_little(tim, 4, (uint32_t)(12 + 2 * width * height));
    put_little(tim, 4, (uint32_t)(x | y << 16));
    put_little(tim, 4, (uint32_t)(width | height << 16));
}

// The first TIM carries all the palettes, a row each.
static void put_page(const Packer *packer, int index, Output *tim) {
    enum { TIM_MAGIC = 0x10, HAS_CLUT = 8 };
    const Art *art = packer->art;
    const Page *page = &packer->pages[index];
    put_little(tim, 4, TIM_MAGIC);
    put_little(tim, 4, index == 0 ? HAS_CLUT : 0);
    if (index == 0) {
        put_block_header(tim, art->clut_column * COLOURS, CLUT_TOP, COLOURS, art->palette_count);
        for (int i = 0; i < art->palette_count * COLOURS; i++)
            put_little(tim, 2, art->palettes[i / COLOURS].colours[i % COLOURS]);
    }
    int rows = 1, number = art->first_page + index;
    for (int x = 0; x < PAGE; x++)
        rows = page->skyline[x] > rows ? page->skyline[x] : rows;
    put_block_header(tim, number % 16 * 64, number / 16 * PAGE, PAGE / 4, rows);
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < PAGE; x += 2)
            put_little(tim, 1, (uint32_t)(page->pixels[y][x] | page->pixels[y][x + 1] << 4));
}

void write_art(const Art *art, const char *folder, const char *name) {
    Packer *packer = allocate(sizeof *packer);
    packer->art = art;
    packer->name = name;
    const Picture *end = art->pictures + art->picture_count;
    for (const Picture *picture = art->pictures; picture < end; picture++)
        if (picture->kind == SPRITE)
            cut_frames(packer, picture);
    pack_sprites(packer);

    Output header = open_output("%s/%s_art.h", folder, name);
    fprintf(header.file, "// Made by castle-tool.\n#pragma once\n#include \"draw.h\"\n");
    print_sprites(packer, header.file);
    for (const Picture *picture = art->pictures; picture < end; picture++)
        if (picture->kind == LAYER)
            pack_layer(packer, picture, header.file);
    print_cycles(packer, header.file);

    Output tim = open_output("%s/%s.tim", folder, name);
    for (int page = 0; page < packer->page_count; page++)
        put_page(packer, page, &tim);
    put_zeros(&tim, 4); // not a TIM's magic, so ReadTIM stops here
    close_output(&tim);
    close_output(&header);
    free(packer);
}
