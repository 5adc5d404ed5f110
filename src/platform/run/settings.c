#include "platform/run/settings.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/bits.h"
#include "base/file.h"
#include "base/path.h"
#include "formats/script.h"
#include "formats/words.h"

typedef enum setting_kind { SWITCH, NUMBER, TEXT, SCREENSHOTS } setting_kind;

typedef struct setting {
    const char *option, *variable;
    setting_kind kind;
    size_t offset;
    long limit; // of a number
} setting;

#define AT(field) offsetof(pp_settings, field)

static const setting table[] = {
    {"headless", "POCKETPORT_HEADLESS", SWITCH, AT(options.headless), 0},
    {"kernel", "POCKETPORT_KERNEL", TEXT, AT(options.kernel), 0},
    {"audio", "POCKETPORT_AUDIO", TEXT, AT(options.audio), 0},
    {"disc", "POCKETPORT_DISC", TEXT, AT(options.disc), 0},
    {"saves", "POCKETPORT_SAVES", TEXT, AT(options.saves), 0},
    {"sd-throttle", "POCKETPORT_SD_THROTTLE", NUMBER, AT(options.sd_throttle), 1000000},
    {"frames", "POCKETPORT_FRAMES", NUMBER, AT(frames), PP_SCRIPT_MAX_FRAME},
    {"scale", "POCKETPORT_SCALE", NUMBER, AT(scale), 16},
    {"fullscreen", "POCKETPORT_FULLSCREEN", SWITCH, AT(fullscreen), 0},
    {"stats", "POCKETPORT_STATS", SWITCH, AT(stats), 0},
    {"script", "POCKETPORT_SCRIPT", TEXT, AT(script), 0},
    {"record", "POCKETPORT_RECORD", TEXT, AT(record), 0},
    {"hashes", "POCKETPORT_HASHES", TEXT, AT(hashes), 0},
    {"compare", "POCKETPORT_COMPARE", TEXT, AT(compare), 0},
    {"dump", "POCKETPORT_DUMP", TEXT, AT(dump), 0},
    {"screenshot", "POCKETPORT_SCREENSHOT", SCREENSHOTS, 0, 0},
};

static bool parse_switch(pp_word word, bool *on, pp_error *error) {
    *on = pp_word_is(word, "1") || pp_word_is(word, "true") || pp_word_is(word, "yes") ||
          pp_word_is(word, "on");
    return *on || pp_word_is(word, "0") || pp_word_is(word, "false") || pp_word_is(word, "no") ||
           pp_word_is(word, "off") ||
           pp_fail(error, "takes 1 or 0, not \"%.*s\"", PP_WORD_SHOWN(word));
}

static bool parse_number(pp_word word, long limit, long *number, pp_error *error) {
    uint64_t value;
    if (!pp_word_number(word, 10, (uint64_t)limit, &value) || value == 0)
        return pp_fail(error, "takes a whole number from 1 to %ld, not \"%.*s\"", limit,
                       PP_WORD_SHOWN(word));
    *number = (long)value;
    return true;
}

static bool parse_screenshot(pp_word line, pp_settings *settings, pp_error *error) {
    pp_word digits = {line.text, strcspn(line.text, ":\n")};
    long frame;
    if (digits.length + 1 >= line.length ||
        !parse_number(digits, PP_SCRIPT_MAX_FRAME, &frame, error))
        return pp_fail(error, "takes FRAME:FILE, with frames counted from 1, not \"%.*s\"",
                       PP_WORD_SHOWN(line));
    if (settings->screenshot_count == PP_MAX_SCREENSHOTS)
        return pp_fail(error, "can name at most %d files", PP_MAX_SCREENSHOTS);
    char *path = strndup(line.text + digits.length + 1, line.length - digits.length - 1);
    if (!path)
        return pp_fail(error, "ran out of memory");
    settings->screenshots[settings->screenshot_count++] =
        (pp_screenshot_request){(uint32_t)frame, path};
    return true;
}

// One a line, since a path may hold any other separator.
static bool parse_screenshots(const char *text, pp_settings *settings, pp_error *error) {
    while (*text) {
        pp_word line = {text, strcspn(text, "\n")};
        if (!parse_screenshot(line, settings, error))
            return false;
        text += line.length + strspn(text + line.length, "\n");
    }
    return true;
}

// An error's message goes after the option's name.
static bool parse(const setting *entry, const char *text, pp_settings *settings, pp_error *error) {
    void *field = (char *)settings + entry->offset;
    pp_word word = {text, strlen(text)};
    if (word.length == 0)
        return pp_fail(error, "needs a value");
    switch (entry->kind) {
    case SWITCH:
        return parse_switch(word, field, error);
    case NUMBER:
        return parse_number(word, entry->limit, field, error);
    case SCREENSHOTS:
        return parse_screenshots(text, settings, error);
    default:
        *(const char **)field = text;
        return true;
    }
}

static bool set_variable(const char *variable, const char *earlier, const char *value) {
    if (!earlier || !*earlier)
        return setenv(variable, value, 1) == 0;
    size_t size = strlen(earlier) + strlen(value) + 2;
    char *both = malloc(size);
    if (!both)
        return false;
    snprintf(both, size, "%s\n%s", earlier, value);
    bool ok = setenv(variable, both, 1) == 0;
    free(both);
    return ok;
}

static const setting *find(const char *option) {
    for (const setting *entry = table; entry < table + PP_COUNT(table); entry++) {
        if (strcmp(entry->option, option) == 0)
            return entry;
    }
    return NULL;
}

bool pp_settings_set(pp_settings *settings, const char *option, const char *value,
                     pp_error *error) {
    const setting *entry = find(option);
    pp_error cause = {"is not an option of a run"};
    return (entry && parse(entry, entry->kind == SWITCH ? "1" : value, settings, &cause)) ||
           pp_fail(error, "--%s %s", option, cause.message);
}

bool pp_settings_export(const char *option, const char *value, pp_error *error) {
    pp_settings trial = {0};
    bool ok = pp_settings_set(&trial, option, value, error);
    pp_settings_free(&trial);
    const setting *entry = find(option);
    if (!ok || !entry)
        return false;
    const char *earlier = entry->kind == SCREENSHOTS ? getenv(entry->variable) : NULL;
    return set_variable(entry->variable, earlier, entry->kind == SWITCH ? "1" : value) ||
           pp_fail(error, "out of memory");
}

const char *pp_settings_output(const pp_settings *settings, int index) {
    const char *files[] = {settings->record, settings->hashes, settings->dump,
                           settings->options.audio};
    for (size_t i = 0; i < PP_COUNT(files); i++) {
        if (files[i] && index-- == 0)
            return files[i];
    }
    return index < settings->screenshot_count ? settings->screenshots[index].path : NULL;
}

bool pp_settings_writes(const pp_settings *settings, const char *path) {
    const char *output;
    for (int i = 0; (output = pp_settings_output(settings, i)); i++) {
        if (pp_path_is_same(output, path))
            return true;
    }
    return false;
}

static bool check_files(const pp_settings *settings, pp_error *error) {
    const char *inputs[] = {settings->script, settings->compare, settings->options.disc};
    for (size_t i = 0; i < PP_COUNT(inputs); i++) {
        if (pp_settings_writes(settings, inputs[i]))
            return pp_fail(error, "%s is read by this run, so it cannot also be written",
                           inputs[i]);
    }
    const char *output;
    for (int i = 0; (output = pp_settings_output(settings, i)); i++) {
        for (int j = 0; j < i; j++) {
            if (pp_path_is_same(output, pp_settings_output(settings, j)))
                return pp_fail(error, "%s is named for two outputs", output);
        }
    }
    return true;
}

static bool check_screenshots(const pp_settings *settings, pp_error *error) {
    for (int i = 0; i < settings->screenshot_count; i++) {
        long frame = (long)settings->screenshots[i].frame;
        if (settings->frames && frame > settings->frames)
            return pp_fail(error, "the run ends at frame %ld, before the screenshot of frame %ld",
                           settings->frames, frame);
    }
    return true;
}

bool pp_settings_check(const pp_settings *settings, pp_error *error) {
    return check_files(settings, error) && check_screenshots(settings, error);
}

static bool read_variables(pp_settings *settings, pp_error *error) {
    for (const setting *entry = table; entry < table + PP_COUNT(table); entry++) {
        const char *text = getenv(entry->variable);
        pp_error cause;
        if (text && *text && !parse(entry, text, settings, &cause))
            return pp_fail(error, "%s %s", entry->variable, cause.message);
    }
    return true;
}

bool pp_settings_read(pp_settings *settings, pp_error *error) {
    memset(settings, 0, sizeof *settings);
    bool ok = read_variables(settings, error) && pp_settings_check(settings, error);
    if (!ok)
        pp_settings_free(settings);
    return ok;
}

// The value is the rest of the line, so that a path may have spaces.
static bool read_line(pp_words *words, pp_settings *settings, pp_error *error) {
    pp_word name, first = {"", 0};
    pp_words_next(words, &name);
    pp_words_next(words, &first);
    pp_word last = first;
    for (pp_word next; pp_words_next(words, &next);)
        last = next;
    while (name.length > 1 && name.text[0] == '-')
        name = (pp_word){name.text + 1, name.length - 1};
    for (const setting *entry = table; entry < table + PP_COUNT(table); entry++) {
        if (!pp_word_is(name, entry->option))
            continue;
        char *value = strndup(first.text, (size_t)(last.text - first.text) + last.length);
        pp_error cause = {"ran out of memory"};
        bool ok =
            value && parse(entry, entry->kind == SWITCH && !*value ? "1" : value, settings, &cause);
        if (!ok || entry->kind != TEXT)
            free(value);
        // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the settings keep text
        return ok || pp_fail(error, "%s %s", entry->option, cause.message);
    }
    return pp_fail(error, "\"%.*s\" is not an option of a run", PP_WORD_SHOWN(name));
}

bool pp_settings_read_file(pp_settings *settings, const char *path, pp_error *error) {
    enum { MAX_BYTES = 64 << 10 };
    pp_bytes text;
    pp_words words;
    if (access(path, F_OK) != 0)
        return true;
    if (!pp_file_read(path, MAX_BYTES, &text, error))
        return false;
    bool ok = pp_words_open(&words, text.data, text.size, error);
    while (ok && pp_words_next_line(&words))
        ok = read_line(&words, settings, error) ||
             pp_fail_in(error, "line %u", (unsigned)words.line);
    free(text.data);
    return (ok && pp_settings_check(settings, error)) || pp_fail_in(error, "%s", path);
}

void pp_settings_free(pp_settings *settings) {
    while (settings->screenshot_count > 0)
        free(settings->screenshots[--settings->screenshot_count].path);
}
