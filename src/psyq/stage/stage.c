// Loading a stage that is already linked in: its variables go back to how the program started.
#include <pocketport/internal/check.h>
#include <pocketport/stage.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "psyq/stage/stages.h"

static pp_stage *stages;

static size_t size_of(pp_stage_range range) {
    return (size_t)(range.end - range.start);
}

// A stage's memory includes AddressSanitizer's red zones, where memcpy and memset would be stopped.
// `volatile` keeps the compiler from making these loops into those calls. The link makes each part
// whole words.
typedef uint32_t __attribute__((may_alias)) word;

__attribute__((no_sanitize_address)) static void copy(void *to, const void *from, size_t size) {
    for (size_t i = 0; i < size / sizeof(word); i++) {
        ((volatile word *)to)[i] = ((const word *)from)[i];
    }
}

__attribute__((no_sanitize_address)) static void clear(void *to, size_t size) {
    for (size_t i = 0; i < size / sizeof(word); i++) {
        ((volatile word *)to)[i] = 0;
    }
}

static void set_loaded(pp_stage *stage, bool loaded) {
    stage->loaded = loaded;
    stage->module = 0;
    PP_CHECK(pp_check_stage_changed(stage));
}

static void keep_first_values(pp_stage *stage) {
    pp_stage_range data = stage->parts[PP_STAGE_DATA];
    stage->first_values = malloc(size_of(data) + 1);
    if (!stage->first_values) {
        fprintf(stderr, "pocketport: no memory for a copy of the data of stage '%s'\n",
                stage->name);
        abort();
    }
    copy(stage->first_values, data.start, size_of(data));
}

void pp_stage_register(pp_stage *stage) {
    if (!stage->first_values) {
        keep_first_values(stage);
    }
    pp_stage **last = &stages;
    while (*last) {
        last = &(*last)->next;
    }
    *last = stage;
    set_loaded(stage, false);
}

pp_stage *pp_stages(void) {
    return stages;
}

static pp_stage *find(const char *name) {
    pp_stage *stage = name ? stages : NULL;
    while (stage && strcmp(stage->name, name) != 0) {
        stage = stage->next;
    }
    return stage;
}

pp_stage *pp_stage_require(const char *name) {
    pp_stage *found = find(name);
    if (!found) {
        fprintf(stderr, "pocketport: no stage is named '%s'; pocketport_add_stage gave this game",
                name ? name : "");
        for (const pp_stage *stage = stages; stage; stage = stage->next) {
            fprintf(stderr, " %s%s", stage->name, stage->next ? "," : "");
        }
        fputs(stages ? "\n" : " none\n", stderr);
    }
    return found;
}

pp_stage *pp_stage_in_slot(const char *slot) {
    pp_stage *stage = stages;
    while (stage && !(stage->loaded && strcmp(stage->slot, slot) == 0)) {
        stage = stage->next;
    }
    return stage;
}

void *pp_stage_find_entry(const pp_stage *stage, const char *symbol) {
    const pp_stage_entry *entry = stage->entries;
    while (entry->name && strcmp(entry->name, symbol) != 0) {
        entry++;
    }
    return entry->address;
}

bool pp_stage_load(const char *name) {
    pp_stage *stage = pp_stage_require(name);
    if (!stage) {
        return false;
    }
    pp_stage *resident = pp_stage_in_slot(stage->slot);
    if (resident) {
        set_loaded(resident, false);
    }
    set_loaded(stage, true);
    pp_stage_range data = stage->parts[PP_STAGE_DATA];
    pp_stage_range zeroed = stage->parts[PP_STAGE_ZEROED];
    copy(data.start, stage->first_values, size_of(data));
    clear(zeroed.start, size_of(zeroed));
    return true;
}

void pp_stage_unload(const char *name) {
    pp_stage *stage = pp_stage_require(name);
    if (stage && stage->loaded) {
        set_loaded(stage, false);
    }
}

bool pp_stage_is_loaded(const char *name) {
    const pp_stage *stage = find(name);
    return stage && stage->loaded;
}

void *pp_stage_symbol(const char *name, const char *symbol) {
    const pp_stage *stage = pp_stage_require(name);
    return stage && stage->loaded && symbol ? pp_stage_find_entry(stage, symbol) : NULL;
}
