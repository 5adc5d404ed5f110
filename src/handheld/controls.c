#include "handheld/controls.h"

#include <stdlib.h>

#include "base/bits.h"

enum { CONVERSIONS = 8, NONE = -1 };

// A reading counts for a rung only within REACH of what its resistor should give. Conversions
// further apart than STEADY caught a switch moving.
enum { LADDER_REACH = 240, LADDER_STEADY = 200, LADDER_SIGHTINGS = 2 };

enum {
    DEAD_ZONE = 60,
    LEAST_TRAVEL = 500, // until the stick has been seen to go further
    FULL = 256,
    PRESSED = 128,
    RELEASED = 104,
    BOOT_AVERAGES = 4,
    OFF_CENTRE = 1000, // a stick further than this from mid-scale at boot is not there
};

// A terminal sends no releases, so a key holds its button for longer than it takes to repeat.
enum { TYPED_SAMPLES = 120 / PP_CONTROLS_PERIOD_MS };

typedef struct average {
    int32_t mean, spread; // the mean is NONE if most conversions failed
} average;

static average measure(const pp_controls *controls, pp_pin pin) {
    int32_t sum = 0, count = 0, low = PP_ADC_MAX, high = 0;
    for (int i = 0; i < CONVERSIONS; i++) {
        int32_t value = controls->pins.convert(controls->pins.context, pin);
        if (value < 0 || value > PP_ADC_MAX)
            continue;
        sum += value;
        count++;
        low = pp_min(low, value);
        high = pp_max(high, value);
    }
    return (average){count > CONVERSIONS / 2 ? sum / count : NONE, high - low};
}

static uint32_t keys_down(const pp_controls *controls) {
    const pp_board_key *keys = controls->board->keys;
    uint32_t down = 0;
    for (int i = 0; i < PP_BOARD_MAX_KEYS && keys[i].button; i++)
        down |= (uint32_t)controls->pins.is_low(controls->pins.context, keys[i].pin) << i;
    return down;
}

static int count_rungs(const pp_board_ladder *ladder) {
    int count = 0;
    while (count < PP_BOARD_MAX_RUNGS && ladder->rungs[count].button)
        count++;
    return count;
}

static int32_t reading_for(const pp_board_ladder *ladder, uint32_t ohms) {
    return (int32_t)((uint64_t)PP_ADC_MAX * ohms / (ohms + ladder->pull_up));
}

// What the ladder gives with two rungs closed.
static int32_t reading_for_both(const pp_board_ladder *ladder, int a, int b) {
    uint64_t first = ladder->rungs[a].ohms, second = ladder->rungs[b].ohms;
    return reading_for(ladder, (uint32_t)(first * second / (first + second)));
}

// The rung that a reading stands for, NONE for the open ladder, or `held` if it is in doubt. Two
// rungs together can read as a third, so while one is held a reading that it could give together
// with any other is no news.
static int decode(const pp_board_ladder *ladder, int32_t reading, int held) {
    int count = count_rungs(ladder), nearest = NONE;
    int32_t least = PP_ADC_MAX - reading;
    for (int rung = 0; rung < count; rung++) {
        int32_t distance = abs(reading - reading_for(ladder, ladder->rungs[rung].ohms));
        if (distance < least) {
            least = distance;
            nearest = rung;
        }
    }
    if (least > LADDER_REACH)
        return held;
    // Closing a second switch can only lower the reading, and by a known amount.
    for (int other = 0; held != NONE && nearest != NONE && nearest < held && other < count;
         other++) {
        if (other != held && other != nearest &&
            abs(reading - reading_for_both(ladder, held, other)) <= LADDER_REACH)
            return held;
    }
    return nearest;
}

static void sample_ladder(pp_controls *controls) {
    pp_ladder *ladder = &controls->ladder;
    average now = measure(controls, controls->board->ladder.pin);
    if (now.mean == NONE || now.spread > LADDER_STEADY) {
        ladder->sightings = 0;
        return;
    }
    int rung = decode(&controls->board->ladder, now.mean, ladder->held);
    bool again = rung == ladder->sighted && abs(now.mean - ladder->reading) <= LADDER_STEADY;
    ladder->sightings = again ? pp_min(ladder->sightings + 1, LADDER_SIGHTINGS) : 1;
    ladder->sighted = rung;
    ladder->reading = now.mean;
    if (ladder->sightings == LADDER_SIGHTINGS)
        ladder->held = rung;
}

static void centre_axis(const pp_controls *controls, pp_pin pin, pp_axis *axis) {
    *axis = (pp_axis){.centre = NONE, .travel = {LEAST_TRAVEL, LEAST_TRAVEL}};
    int32_t sum = 0, count = 0;
    for (int i = 0; i < BOOT_AVERAGES && pin != PP_NO_PIN; i++) {
        int32_t mean = measure(controls, pin).mean;
        sum += mean == NONE ? 0 : mean;
        count += mean != NONE;
    }
    axis->reading = count ? sum / count : 0;
    if (abs(axis->reading - PP_ADC_MAX / 2) <= OFF_CENTRE)
        axis->centre = axis->reading;
}

static void sample_axis(const pp_controls *controls, pp_board_axis wiring, pp_axis *axis) {
    int32_t mean = measure(controls, wiring.pin).mean;
    if (mean == NONE)
        return;
    axis->reading = mean;
    if (axis->centre == NONE)
        return;
    int32_t distance = abs(mean - axis->centre), *travel = &axis->travel[mean > axis->centre];
    *travel = pp_max(*travel, distance);
    int32_t size = pp_max(distance - DEAD_ZONE, 0) * FULL / (*travel - DEAD_ZONE);
    int32_t sign = (mean > axis->centre) != wiring.inverted ? 1 : -1; // nowhere else inverts
    axis->value = sign * size;
    axis->direction = size > (axis->direction == sign ? RELEASED : PRESSED) ? sign : 0;
}

static uint32_t buttons_held(const pp_controls *controls) {
    static const uint16_t directions[2][3] = {{PP_BUTTON_LEFT, 0, PP_BUTTON_RIGHT},
                                              {PP_BUTTON_UP, 0, PP_BUTTON_DOWN}};
    const pp_board *board = controls->board;
    uint32_t buttons = 0;
    for (int i = 0; i < PP_BOARD_MAX_KEYS; i++)
        buttons |= (controls->down & ~controls->stuck) >> i & 1 ? board->keys[i].button : 0;
    if (controls->ladder.held != NONE)
        buttons |= board->ladder.rungs[controls->ladder.held].button;
    for (int i = 0; i < 2; i++)
        buttons |= directions[i][controls->stick[i].direction + 1];
    for (size_t i = 0; i < PP_COUNT(controls->typed); i++)
        buttons |= (uint32_t)(controls->typed[i] > 0) << i;
    return buttons;
}

static uint32_t stick_byte(const pp_axis *axis) {
    return pp_min(PP_STICK_CENTRE + axis->value / 2, UINT8_MAX);
}

static void publish(pp_controls *controls) {
    atomic_store(&controls->shared, buttons_held(controls) | stick_byte(&controls->stick[0]) << 16 |
                                        stick_byte(&controls->stick[1]) << 24);
}

void pp_controls_init(pp_controls *controls, const pp_board *board, const pp_pins *pins) {
    *controls = (pp_controls){.board = board,
                              .pins = *pins,
                              .ladder = {.reading = PP_ADC_MAX, .held = NONE, .sighted = NONE}};
    controls->stuck = controls->down = keys_down(controls);
    for (int i = 0; i < 2; i++)
        centre_axis(controls, board->stick[i].pin, &controls->stick[i]);
    publish(controls);
}

void pp_controls_sample(pp_controls *controls) {
    const pp_board *board = controls->board;
    controls->down = keys_down(controls);
    controls->stuck &= controls->down; // one that lets go was only being held
    if (board->ladder.pin != PP_NO_PIN)
        sample_ladder(controls);
    for (int i = 0; i < 2; i++) {
        if (board->stick[i].pin != PP_NO_PIN)
            sample_axis(controls, board->stick[i], &controls->stick[i]);
    }
    publish(controls);
    for (size_t i = 0; i < PP_COUNT(controls->typed); i++)
        controls->typed[i] -= controls->typed[i] > 0;
}

static uint16_t button_for(uint8_t byte) {
    static const struct {
        char key;
        uint16_t button;
    } keys[] = {
        {'w', PP_BUTTON_UP},      {'a', PP_BUTTON_LEFT},     {'s', PP_BUTTON_DOWN},
        {'d', PP_BUTTON_RIGHT},   {'z', PP_BUTTON_SQUARE},   {'x', PP_BUTTON_CROSS},
        {'c', PP_BUTTON_CIRCLE},  {'v', PP_BUTTON_TRIANGLE}, {'q', PP_BUTTON_L1},
        {'e', PP_BUTTON_R1},      {'1', PP_BUTTON_L2},       {'3', PP_BUTTON_R2},
        {'\r', PP_BUTTON_START},  {'\n', PP_BUTTON_START},   {'\t', PP_BUTTON_SELECT},
        {'\b', PP_BUTTON_SELECT}, {0x7F, PP_BUTTON_SELECT},
    };
    int lower = byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
    for (size_t i = 0; i < PP_COUNT(keys); i++) {
        if (keys[i].key == lower)
            return keys[i].button;
    }
    return 0;
}

// An arrow key is escape, [ or O, perhaps some numbers, and a letter from A to D.
void pp_controls_type(pp_controls *controls, uint8_t byte) {
    enum { PLAIN, ESCAPED, SEQUENCE, ESCAPE = 0x1B };
    static const uint16_t arrows[] = {PP_BUTTON_UP, PP_BUTTON_DOWN, PP_BUTTON_RIGHT,
                                      PP_BUTTON_LEFT};
    uint16_t button = 0;
    if (byte == ESCAPE) {
        controls->escape = ESCAPED;
    } else if (controls->escape == ESCAPED && (byte == '[' || byte == 'O')) {
        controls->escape = SEQUENCE;
    } else if (controls->escape != SEQUENCE) {
        controls->escape = PLAIN;
        button = button_for(byte);
    } else if (byte < ' ' || byte >= '@') {
        controls->escape = PLAIN;
        button = byte >= 'A' && byte <= 'D' ? arrows[byte - 'A'] : 0;
    }
    if (button)
        controls->typed[__builtin_ctz(button)] = TYPED_SAMPLES;
}

pp_pad pp_controls_pad(pp_controls *controls) {
    uint32_t shared = atomic_load(&controls->shared);
    pp_pad pad = pp_pad_at_rest(true);
    pad.buttons = pp_bits(shared, 0, 16);
    pad.left = (pp_stick){pp_bits(shared, 16, 8), pp_bits(shared, 24, 8)};
    return pad;
}
