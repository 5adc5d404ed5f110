// pocketport card: moves saves between a game's folder and an emulator's card image.
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "cli/command.h"
#include "platform/saves.h"

enum { MAX_FILE_SIZE = 16 << 20 }; // past a PlayStation 2's card, so that one gets a clear refusal

typedef struct card_job {
    const char *path; // of the image
    bool replace;
    pp_saves saves;
    pp_save_list list;
    pp_card_image image;
    pp_card_entry entries[PP_CARD_BLOCKS];
    int entry_count;
    uint8_t data[PP_CARD_BLOCKS * PP_CARD_BLOCK_SIZE];
} card_job;

// A name comes from an outside file, and must not steer the terminal.
static const char *printable(const char *name) {
    static char text[PP_CARD_NAME_LENGTH + 1];
    size_t i = 0;
    for (; name[i]; i++)
        text[i] = name[i] >= ' ' && name[i] <= '~' ? name[i] : '?';
    text[i] = 0;
    return text;
}

static void print_save(const char *name, int blocks, const char *remark) {
    printf("%-20s %2d %s%s%s\n", printable(name), blocks, blocks == 1 ? "block" : "blocks",
           remark ? ", " : "", remark ? remark : "");
}

static bool load_image(card_job *job, pp_error *error) {
    pp_bytes file;
    if (!pp_file_read(job->path, MAX_FILE_SIZE, &file, error))
        return false;
    bool ok = pp_card_from_file(file.data, file.size, &job->image, error);
    free(file.data);
    if (!ok)
        return pp_fail_in(error, "%s", job->path);
    job->entry_count = pp_card_list(&job->image, job->entries);
    return true;
}

static bool report_damage(const card_job *job, pp_error *error) {
    for (const pp_card_entry *entry = job->entries; entry < job->entries + job->entry_count;
         entry++) {
        if (entry->damage)
            return pp_fail(error, "%s: the save \"%s\" is damaged: %s", job->path,
                           printable(entry->name), entry->damage);
    }
    return true;
}

static bool list_folder(card_job *job, pp_error *error) {
    if (!pp_saves_folder_exists(&job->saves))
        return pp_fail(error, "%s: there is no such folder; --saves names the one above it",
                       job->saves.folder);
    if (!pp_saves_list(&job->saves, &job->list, error))
        return false;
    for (int i = 0; i < job->list.count; i++)
        print_save(job->list.saves[i].name, job->list.saves[i].blocks, NULL);
    return !job->list.overfull ||
           pp_fail(error, "%s holds more than a card's 15 blocks; move some saves out of it",
                   job->saves.folder);
}

static bool list(card_job *job, pp_error *error) {
    if (!job->path)
        return list_folder(job, error);
    if (!load_image(job, error))
        return false;
    for (const pp_card_entry *entry = job->entries; entry < job->entries + job->entry_count;
         entry++)
        print_save(entry->name, entry->blocks, entry->damage ? "damaged" : NULL);
    return report_damage(job, error);
}

static bool stage_save(card_job *job, const pp_card_entry *entry, pp_error *error) {
    pp_card_extract(&job->image, entry, job->data);
    if (pp_saves_holds(&job->saves, entry->name, entry->blocks, job->data))
        return true;
    pp_save old;
    if (!job->replace && pp_saves_find(&job->saves, entry->name, &old))
        return pp_fail(error, "%s/%s is a different save of the same name; --replace overwrites it",
                       job->saves.folder, old.file);
    return pp_saves_create(&job->saves, entry->name, entry->blocks, job->data, error);
}

static bool import(card_job *job, pp_error *error) {
    if (!load_image(job, error))
        return false;
    for (int i = 0; i < job->entry_count; i++) {
        if (!job->entries[i].damage && !stage_save(job, &job->entries[i], error))
            return false;
    }
    if (!pp_saves_list(&job->saves, &job->list, error))
        return false;
    if (job->list.overfull)
        return pp_fail(error, "%s: with the saves in %s these need more than 15 blocks; try --slot",
                       job->path, job->saves.folder);
    if (!pp_saves_commit_all(&job->saves, error))
        return false;
    for (const pp_card_entry *entry = job->entries; entry < job->entries + job->entry_count;
         entry++)
        print_save(entry->name, entry->blocks, entry->damage ? "damaged and left out" : NULL);
    return report_damage(job, error);
}

static bool export(card_job *job, pp_error *error) {
    FILE *existing = job->replace ? NULL : fopen(job->path, "rb");
    if (existing) {
        fclose(existing);
        return pp_fail(error, "%s exists, and may hold other saves; --replace overwrites it",
                       job->path);
    }
    return list_folder(job, error) &&
           pp_saves_to_image(&job->saves, &job->list, &job->image, error) &&
           pp_file_write(job->path, &job->image, sizeof job->image, error);
}

static int run(const pp_arguments *arguments, pp_error *error) {
    static const struct {
        const char *name;
        bool (*run)(card_job *job, pp_error *error);
    } actions[] = {{"list", list}, {"import", import}, {"export", export}};
    static card_job job;

    size_t action = 0;
    while (action < PP_COUNT(actions) && strcmp(actions[action].name, arguments->operands[0]) != 0)
        action++;
    job.path = arguments->operands[1];
    job.replace = pp_option_text(arguments, "replace") != NULL;
    if (action == PP_COUNT(actions) || (actions[action].run != list && !job.path)) {
        pp_error_set(error, "expected list [IMAGE], import IMAGE or export IMAGE");
        return PP_EXIT_USAGE;
    }
    long slot = 1;
    if (!pp_option_number(arguments, "slot", 1, 2, &slot, error))
        return PP_EXIT_USAGE;

    const char *root = pp_option_text(arguments, "saves");
    bool ok = pp_saves_open(&job.saves, root ? root : ".", slot == 1 ? "bu00" : "bu10", error) &&
              actions[action].run(&job, error);
    pp_saves_abandon(&job.saves, NULL);
    return ok ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_card_command = {
    .name = "card",
    .operands = "list|import|export [IMAGE]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Move saves between a game's folder and a memory card image",
    .details = "import takes .mcr, .mcd, .srm, .gme, .mem, .vmp and .mcs files. export writes the\n"
               "plain 128 KB image that emulators call .mcr or .mcd. list shows the image's saves\n"
               "or, with no image, the folder's.",
    .example = "import epsxe000.mcr --saves saves",
    .options =
        (const pp_option[]){
            {"saves", "DIR", "the folder that holds bu00 and bu10 (default: the current one)"},
            {"slot", "1|2", "which card (default: 1)"},
            {"replace", NULL, "overwrite a save or an image of the same name"},
            {0},
        },
    .run = run,
};
