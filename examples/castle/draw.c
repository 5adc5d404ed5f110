#include "draw.h"

#include "common_art.h"

static int tpage_of(int page, Blend blend) {
    int rate = blend == BLEND_NONE ? 0 : (int)blend;
    return getTPage(0, rate, page % 16 * 64, page / 16 * 256);
}

// The same for every textured primitive, which all begin as a SPRT does. A texture that is not
// tinted is drawn raw, which is less work.
static void apply_paint(void *primitive, Paint paint) {
    Colour tint = paint.tint;
    setRGB0((SPRT_16 *)primitive, tint.r, tint.g, tint.b);
    SetShadeTex(primitive, tint.r == 128 && tint.g == 128 && tint.b == 128);
    SetSemiTrans(primitive, paint.blend != BLEND_NONE);
}

void draw_sprite(Depth depth, const Sprite *sprite, int x, int y, Paint paint) {
    x += sprite->x;
    y += sprite->y;
    if (x <= -sprite->width || x >= MENU_WIDTH || y <= -sprite->height || y >= SCREEN_HEIGHT)
        return;
    SPRT *packet = new_primitive(sizeof *packet);
    if (!packet)
        return;
    setSprt(packet);
    apply_paint(packet, paint);
    setXY0(packet, x, y);
    setWH(packet, sprite->width, sprite->height);
    setUV0(packet, sprite->u, sprite->v);
    packet->clut = sprite->clut;
    add_primitive(depth, packet, tpage_of(sprite->page, paint.blend), false);
}

// Adds a quad with the sprite's texture, and leaves its corners to the caller.
static POLY_FT4 *add_textured_quad(Depth depth, const Sprite *sprite, bool mirrored, Paint paint) {
    POLY_FT4 *quad = new_primitive(sizeof *quad);
    if (!quad)
        return NULL;
    setPolyFT4(quad);
    apply_paint(quad, paint);
    // The GPU stops one texel short of a quad's right edge, whichever way the texture runs.
    int left = mirrored ? sprite->u + sprite->width - 1 : sprite->u;
    int right = mirrored ? sprite->u - 1 : sprite->u + sprite->width;
    int bottom = sprite->v + sprite->height;
    setUV4(quad, left, sprite->v, right, sprite->v, left, bottom, right, bottom);
    quad->clut = sprite->clut;
    quad->tpage = (u_short)tpage_of(sprite->page, paint.blend);
    add_primitive(depth, quad, quad->tpage, false);
    return quad;
}

void draw_scaled(Depth depth, const Sprite *sprite, int x, int y, int scale, Paint paint) {
    int near = x + sprite->x * scale / ONE, far = x + (sprite->x + sprite->width) * scale / ONE;
    int left = scale < 0 ? far : near, width = scale < 0 ? near - far : far - near;
    POLY_FT4 *quad = add_textured_quad(depth, sprite, scale < 0, paint);
    if (quad)
        setXYWH(quad, left, y + sprite->y, width, sprite->height);
}

void draw_facing(Depth depth, const Sprite *sprite, int x, int y, int facing, Paint paint) {
    if (facing < 0)
        draw_scaled(depth, sprite, x, y, -ONE, paint);
    else
        draw_sprite(depth, sprite, x, y, paint);
}

void draw_turned(Depth depth, const Sprite *sprite, int x, int y, int angle, Paint paint) {
    int sine = rsin(angle), cosine = rcos(angle), xs[4], ys[4];
    for (int i = 0; i < 4; i++) {
        int dx = sprite->x + i % 2 * sprite->width, dy = sprite->y + i / 2 * sprite->height;
        xs[i] = x + (dx * cosine - dy * sine) / ONE;
        ys[i] = y + (dx * sine + dy * cosine) / ONE;
    }
    POLY_FT4 *quad = add_textured_quad(depth, sprite, false, paint);
    if (quad)
        setXY4(quad, xs[0], ys[0], xs[1], ys[1], xs[2], ys[2], xs[3], ys[3]);
}

void draw_layer(Depth depth, const Layer *layer, int scroll, int y, Paint paint) {
    int tpage = tpage_of(layer->page, paint.blend);
    for (int row = 0; row < layer->rows && y < SCREEN_HEIGHT; row++, y += TILE_SIZE) {
        if (y <= -TILE_SIZE)
            continue;
        const u_char *tiles = &layer->tiles[row * layer->columns];
        for (int x = -(scroll % TILE_SIZE); x < SCREEN_WIDTH; x += TILE_SIZE) {
            int tile = tiles[(scroll + x) / TILE_SIZE % layer->columns];
            SPRT_16 *packet = tile == NO_TILE ? NULL : new_primitive(sizeof *packet);
            if (!packet)
                continue;
            setSprt16(packet);
            apply_paint(packet, paint);
            setXY0(packet, x, y);
            setUV0(packet, tile % 16 * TILE_SIZE, tile / 16 * TILE_SIZE);
            packet->clut = layer->clut;
            add_primitive(depth, packet, tpage, false);
        }
    }
}

void draw_quad(Depth depth, const Vertex corners[4], Blend blend) {
    const Vertex *v = corners;
    POLY_G4 *quad = new_primitive(sizeof *quad);
    if (!quad)
        return;
    setPolyG4(quad);
    setSemiTrans(quad, blend != BLEND_NONE);
    setXY4(quad, v[0].x, v[0].y, v[1].x, v[1].y, v[2].x, v[2].y, v[3].x, v[3].y);
    setRGB0(quad, v[0].colour.r, v[0].colour.g, v[0].colour.b);
    setRGB1(quad, v[1].colour.r, v[1].colour.g, v[1].colour.b);
    setRGB2(quad, v[2].colour.r, v[2].colour.g, v[2].colour.b);
    setRGB3(quad, v[3].colour.r, v[3].colour.g, v[3].colour.b);
    add_primitive(depth, quad, tpage_of(0, blend), true);
}

void draw_gradient(Depth depth, RECT area, Colour top, Colour bottom, Blend blend) {
    int right = area.x + area.w, foot = area.y + area.h;
    Vertex corners[] = {
        {area.x, area.y, top}, {right, area.y, top}, {area.x, foot, bottom}, {right, foot, bottom}};
    draw_quad(depth, corners, blend);
}

void draw_box(Depth depth, RECT area, Colour colour, Blend blend) {
    TILE *box = new_primitive(sizeof *box);
    if (!box)
        return;
    setTile(box);
    setSemiTrans(box, blend != BLEND_NONE);
    setRGB0(box, colour.r, colour.g, colour.b);
    setXY0(box, area.x, area.y);
    setWH(box, area.w, area.h);
    add_primitive(depth, box, tpage_of(0, blend), false);
}

void draw_fade(int amount) {
    if (amount <= 0)
        return;
    u_char level = amount >= FADE_FULL ? 255 : (u_char)(amount * 255 / FADE_FULL);
    draw_box(DEPTH_FADE, (RECT){0, 0, MENU_WIDTH, SCREEN_HEIGHT}, (Colour){level, level, level},
             BLEND_SUBTRACT);
}

static const Sprite *glyph_of(char letter) {
    return &art_glyph[letter >= ' ' && letter <= 'z' ? letter - ' ' : 0];
}

static int advance_of(const Sprite *glyph) {
    return glyph->width ? glyph->width : 4;
}

int text_width(const char *text) {
    int width = 0;
    for (; *text; text++)
        width += advance_of(glyph_of(*text));
    return width;
}

void draw_text(const char *text, int x, int y, Paint paint) {
    for (; *text; text++) {
        const Sprite *glyph = glyph_of(*text);
        if (glyph->width)
            draw_sprite(DEPTH_TEXT, glyph, x - glyph->x, y, paint);
        x += advance_of(glyph);
    }
}

void draw_centred(const char *text, int x, int y, Paint paint) {
    draw_text(text, x - text_width(text) / 2, y, paint);
}
