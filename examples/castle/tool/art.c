// Reads an .art file, statement by statement, into palettes and pictures.
#include "art.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FAR = 2048, MAX_INCLUDES = 8 };

typedef struct Reader {
    Art *art;
    Text text;
    Palette *palette;
    Brush brush;
    int row_x, row_y; // where the next row of letters goes
    int depth;
} Reader;

// `repeat N DX DY` ahead of a statement.
typedef struct Repeat {
    int times, dx, dy;
} Repeat;

static void read_file(Reader reader, const char *path);

static int colour_of(const Reader *reader, char letter) {
    const char *found = strchr(reader->palette->letters, letter);
    if (!letter || !found)
        fail(&reader->text, "the palette %s has no colour '%c'", reader->palette->name, letter);
    return (int)(found - reader->palette->letters);
}

static void choose_palette(Reader *reader) {
    Art *art = reader->art;
    Palette fresh = {.count = 1, .letters = "."};
    next_name(&reader->text, fresh.name);
    reader->brush.picture = NULL;
    for (int i = 0; i < art->palette_count; i++) {
        reader->palette = &art->palettes[i];
        if (strcmp(reader->palette->name, fresh.name) == 0)
            return;
    }
    if (art->palette_count == MAX_PALETTES)
        fail(&reader->text, "a file may have %d palettes at most", MAX_PALETTES);
    reader->palette = &art->palettes[art->palette_count++];
    *reader->palette = fresh;
}

// Every colour has its top bit set: black is then not clear, and any sprite can be blended.
static uint16_t mix_colours(unsigned long from, unsigned long to, double t) {
    unsigned colour = 0x8000;
    for (int channel = 0; channel < 3; channel++) {
        int shift = 16 - 8 * channel;
        double level = (double)(from >> shift & 0xFF) * (1 - t) + (double)(to >> shift & 0xFF) * t;
        colour |= (unsigned)lround(level * 31 / 255) << 5 * channel;
    }
    return (uint16_t)colour;
}

static void read_ramp(Reader *reader) {
    Text *text = &reader->text;
    Palette *palette = reader->palette;
    const char *letters = next_word(text);
    int count = (int)strlen(letters), first = palette->count, stop_count = 0;
    if (first + count > COLOURS)
        fail(text, "a palette may have %d colours at most", COLOURS - 1);
    unsigned long stops[COLOURS + 1] = {0};
    do {
        const char *word = next_word(text);
        if (strlen(word) != 6 || strspn(word, "0123456789abcdefABCDEF") != 6)
            fail(text, "'%s' is not a colour such as 1a2b3c", word);
        stops[stop_count++] = strtoul(word, NULL, 16);
    } while (has_word(text) && stop_count < count);
    for (int i = 0; i < count; i++) {
        if (strchr(palette->letters, letters[i]))
            fail(text, "the palette has a colour '%c' already", letters[i]);
        double along = count > 1 ? (double)(i * (stop_count - 1)) / (count - 1) : 0;
        int stop = (int)along, colour = palette->count++;
        palette->letters[colour] = letters[i];
        palette->colours[colour] = mix_colours(stops[stop], stops[stop + 1], along - stop);
        palette->darkest[colour] = first;
        palette->lightest[colour] = first + count - 1;
    }
}

static void read_cycle(Reader *reader) {
    Palette *palette = reader->palette;
    if (palette->cycle_count)
        fail(&reader->text, "a palette may have one cycle only");
    palette->cycle_frames = next_number(&reader->text, 1, 255);
    palette->cycle_first = palette->count;
    read_ramp(reader);
    palette->cycle_count = palette->count - palette->cycle_first;
}

static void begin_picture(Reader *reader, Kind kind) {
    Text *text = &reader->text;
    if (reader->art->picture_count == MAX_PICTURES)
        fail(text, "a file may have %d pictures at most", MAX_PICTURES);
    Picture *picture = &reader->art->pictures[reader->art->picture_count++];
    *picture = (Picture){.kind = kind, .palette = reader->palette};
    next_name(text, picture->name);
    picture->cell_width = picture->width = next_number(text, 1, 1024);
    picture->cell_height = picture->height = next_number(text, 1, 1024);
    if (kind == LAYER && (picture->width % 16 || picture->height % 16))
        fail(text, "a layer's sides must be multiples of 16");
    if (kind == SPRITE && take_word(text, "cut")) {
        picture->cell_width = next_number(text, 1, picture->width);
        picture->cell_height = next_number(text, 1, picture->height);
    }
    if (kind == SPRITE && has_word(text)) {
        picture->origin_x = next_number(text, -256, 256);
        picture->origin_y = next_number(text, -256, 256);
    }
    picture->pixels = allocate((size_t)picture->width * (size_t)picture->height);
    reader->brush = (Brush){.picture = picture, .grain = {8, 8}, .over = ~0u};
    reader->row_x = reader->row_y = 0;
}

// The latest picture of that name, leaving out the one being drawn.
static const Picture *find_picture(const Reader *reader, const char *name) {
    for (int i = reader->art->picture_count - 2; i >= 0; i--)
        if (strcmp(reader->art->pictures[i].name, name) == 0)
            return &reader->art->pictures[i];
    fail(&reader->text, "no picture above is called '%s'", name);
}

// One end of an ink: a letter, or a signed digit.
static int read_ink_end(const Reader *reader, const char **word, bool relative) {
    const char *at = *word;
    *word += relative ? 2 : 1;
    if (!relative)
        return colour_of(reader, at[0]);
    if ((at[0] != '+' && at[0] != '-') || at[1] < '0' || at[1] > '9')
        fail(&reader->text, "'%s' is not a step such as +1 or -2", at);
    return at[0] == '-' ? '0' - at[1] : at[1] - '0';
}

static Ink read_ink(Reader *reader) {
    const char *whole = next_word(&reader->text), *word = whole;
    if (word[0] == '@')
        return (Ink){.pattern = find_picture(reader, word + 1)};
    Ink ink = {.relative = word[0] == '+' || word[0] == '-'};
    ink.to = ink.from = read_ink_end(reader, &word, ink.relative);
    if (word[0] && word[1] && strchr(">_*~#%!", word[0])) {
        ink.texture = *word++;
        ink.to = read_ink_end(reader, &word, ink.relative);
    }
    if (word[0])
        fail(&reader->text, "'%s' is not an ink", whole);
    return ink;
}

static void read_shape(Reader *reader, const Shape *shape, Repeat repeat) {
    Brush brush = reader->brush;
    brush.ink = read_ink(reader);
    double numbers[2 * MAX_POINTS] = {0};
    int count = 0;
    while (count < shape->least || (has_word(&reader->text) && count < shape->most))
        numbers[count++] = next_real(&reader->text, -FAR, FAR);
    if (shape->all_points && (count - shape->first_point) % 2)
        fail(&reader->text, "the last point has no y");
    for (int time = 0; time < repeat.times; time++) {
        shape->draw(&brush, numbers, count);
        for (int i = shape->first_point; i < (shape->all_points ? count : 1); i += 2) {
            numbers[i] += repeat.dx;
            numbers[i + 1] += repeat.dy;
        }
    }
}

static void read_put(Reader *reader, Repeat repeat) {
    Text *text = &reader->text;
    const Picture *part = find_picture(reader, next_word(text));
    int left = next_number(text, -FAR, FAR), top = next_number(text, -FAR, FAR);
    bool flip = take_word(text, "flip");
    int steps = has_word(text) ? next_number(text, -COLOURS, COLOURS) : 0;
    for (int time = 0; time < repeat.times; time++, left += repeat.dx, top += repeat.dy) {
        for (int y = 0; y < part->height; y++) {
            for (int x = 0; x < part->width; x++) {
                int colour = *pixel_at(part, flip ? part->width - 1 - x : x, y);
                if (colour)
                    set_pixel(&reader->brush, left + x, top + y,
                              shade(reader->palette, colour, steps));
            }
        }
    }
}

// Spaces between the letters mean nothing: they may set the frames of a strip apart.
static void read_row(Reader *reader) {
    int x = reader->row_x, y = reader->row_y++;
    while (has_word(&reader->text)) {
        for (const char *letter = next_word(&reader->text); *letter; letter++, x++) {
            if (*letter == '.')
                continue;
            if (!pixel_at(reader->brush.picture, x, y))
                fail(&reader->text, "the row runs outside the picture");
            set_pixel(&reader->brush, x, y, colour_of(reader, *letter));
        }
    }
}

static void read_over(Reader *reader) {
    reader->brush.over = has_word(&reader->text) ? 0 : ~0u;
    if (!reader->brush.over)
        for (const char *letter = next_word(&reader->text); *letter; letter++)
            reader->brush.over |= 1u << colour_of(reader, *letter);
}

static void mirror(const Picture *picture) {
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width / 2; x++)
            *pixel_at(picture, picture->width - 1 - x, y) = *pixel_at(picture, x, y);
}

static void read_drawing(Reader *reader) {
    Text *text = &reader->text;
    Repeat repeat = {1, 0, 0};
    if (take_word(text, "repeat")) {
        repeat.times = next_number(text, 1, 256);
        repeat.dx = next_number(text, -FAR, FAR);
        repeat.dy = next_number(text, -FAR, FAR);
    }
    const char *word = next_word(text);
    const Shape *shape = find_shape(word);
    if (shape) {
        read_shape(reader, shape, repeat);
    } else if (strcmp(word, "put") == 0) {
        read_put(reader, repeat);
    } else if (strcmp(word, "|") == 0) {
        read_row(reader);
    } else if (strcmp(word, "at") == 0) {
        reader->row_x = next_number(text, 0, FAR);
        reader->row_y = next_number(text, 0, FAR);
    } else if (strcmp(word, "grain") == 0) {
        reader->brush.grain.x = next_real(text, 1, FAR);
        reader->brush.grain.y = next_real(text, 1, FAR);
        reader->brush.seed = has_word(text) ? (unsigned)next_number(text, 0, 9999) : 0;
    } else if (strcmp(word, "over") == 0) {
        read_over(reader);
    } else if (strcmp(word, "mirror") == 0) {
        mirror(reader->brush.picture);
    } else {
        fail(text, "'%s' is not a statement", word);
    }
}

static void read_include(Reader *reader) {
    const char *from = reader->text.path, *slash = strrchr(from, '/');
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - from) : 0, from,
             next_word(&reader->text));
    if (reader->depth == MAX_INCLUDES)
        fail(&reader->text, "includes may be %d deep at most", MAX_INCLUDES);
    reader->brush.picture = NULL;
    read_file((Reader){.art = reader->art, .depth = reader->depth + 1}, path);
}

static void read_file(Reader reader, const char *path) {
    reader.text = open_text(path);
    Text *text = &reader.text;
    while (next_line(text)) {
        if (take_word(text, "vram")) {
            reader.art->first_page = next_number(text, 0, 31);
            reader.art->clut_column = next_number(text, 0, 63);
        } else if (take_word(text, "include")) {
            read_include(&reader);
        } else if (take_word(text, "palette")) {
            choose_palette(&reader);
        } else if (!reader.palette) {
            fail(text, "a palette must come first");
        } else if (take_word(text, "ramp")) {
            read_ramp(&reader);
        } else if (take_word(text, "cycle")) {
            read_cycle(&reader);
        } else if (take_word(text, "part")) {
            begin_picture(&reader, PART);
        } else if (take_word(text, "sprite")) {
            begin_picture(&reader, SPRITE);
        } else if (take_word(text, "layer")) {
            begin_picture(&reader, LAYER);
        } else if (!reader.brush.picture) {
            fail(text, "a part, a sprite or a layer must come first");
        } else {
            read_drawing(&reader);
        }
    }
}

void read_art(Art *art, const char *path) {
    read_file((Reader){.art = art}, path);
}
