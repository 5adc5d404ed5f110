// pocketport check: is this pack whole, and will it play?
#include "pack/tools/check.h"

#include <stdlib.h>

#include "base/file.h"
#include "cli/command.h"
#include "cli/story.h"
#include "porting/json.h"

enum { ROOMS_SHOWN = 8 };
static const double megabyte = 1 << 20;

static double number(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static const char *text(const cJSON *object, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
}

static void print_largest_rooms(FILE *out, const cJSON *report) {
    cJSON *rooms = cJSON_Duplicate(cJSON_GetObjectItem(report, "rooms"), true);
    fprintf(out, "\n%-24s %5s %8s  %s\n", "The largest rooms", "files", "MB",
            "MB in memory, outdoors with its neighbours");
    for (int shown = 0; shown < ROOMS_SHOWN && rooms && rooms->child; shown++) {
        cJSON *largest = rooms->child, *room;
        cJSON_ArrayForEach(room, rooms) {
            largest = number(room, "memory") > number(largest, "memory") ? room : largest;
        }
        fprintf(out, "%-24s %5.0f %8.2f  %5.2f of %d\n", text(largest, "name"),
                number(largest, "files"), number(largest, "bytes") / megabyte,
                number(largest, "memory") / megabyte, PP_ROOM_BUDGET >> 20);
        cJSON_Delete(cJSON_DetachItemViaPointer(rooms, largest));
    }
    cJSON_Delete(rooms);
}

static int print_messages(FILE *out, const cJSON *report, const char *key, const char *title) {
    const cJSON *list = cJSON_GetObjectItem(report, key), *row;
    if (cJSON_GetArraySize(list) > 0)
        fprintf(out, "\n%s\n", title);
    cJSON_ArrayForEach(row, list) {
        fprintf(out, "  %s\n", text(row, "message"));
    }
    return cJSON_GetArraySize(list);
}

static bool lists(const char *list, const cJSON *row) {
    for (char *rest; list && *list; list = rest + (*rest != 0)) {
        double stage = strtod(list, &rest), program = strtod(rest, &rest);
        if (stage == number(row, "stage") && program == number(row, "program"))
            return true;
    }
    return false;
}

static bool mark_programs(const pp_arguments *arguments, const cJSON *report, pp_error *error) {
    const char *story = pp_option_text(arguments, "story");
    pp_bytes list = {0};
    cJSON *row;
    bool ok = pp_story_list_programs(story ? story : pp_story_path(arguments->operands[0]).text,
                                     &list, error);
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(report, "programs")) {
        cJSON_AddBoolToObject(row, "written", ok && lists((const char *)list.data, row));
    }
    free(list.data);
    return ok;
}

static void print_missing_programs(FILE *out, const cJSON *report) {
    const cJSON *row;
    int count = 0;
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(report, "programs")) {
        if (cJSON_IsTrue(cJSON_GetObjectItem(row, "written")))
            continue;
        if (count++ == 0)
            fprintf(out, "\nEvents whose program the story lacks\n  %-24s %5s %7s %9s\n", "stage",
                    "event", "program", "sets flag");
        fprintf(out, "  %-3.0f%-21s %5.0f %7.0f %9.0f\n", number(row, "stage"), text(row, "name"),
                number(row, "event"), number(row, "program"), number(row, "sets_flag"));
    }
}

static void print_report(FILE *out, const cJSON *report) {
    fprintf(out, "%s\nFrom the executable %s, checked by Pocketport " PP_VERSION "\n",
            text(report, "name"), text(report, "executable_sha256"));
    fprintf(out,
            "%.0f assets of %.1f MB, with %.0f textures of up to %.0f pixels; %d rooms and %.0f "
            "doors\n",
            number(report, "assets"), number(report, "bytes") / megabyte,
            number(report, "textures"), number(report, "texture_size"),
            cJSON_GetArraySize(cJSON_GetObjectItem(report, "rooms")), number(report, "doors"));
    print_largest_rooms(out, report);
    print_missing_programs(out, report);
    print_messages(out, report, "notes", "Notes");
    int findings = print_messages(out, report, "findings", "Findings");
    fprintf(out, findings ? "\n%d findings.\n" : "\nThe pack is sound.\n", findings);
}

static int run(const pp_arguments *arguments, pp_error *error) {
    const char *path = pp_option_text(arguments, "report");
    cJSON *report = pp_pack_check(arguments->operands[0], error);
    if (!report || !mark_programs(arguments, report, error)) {
        cJSON_Delete(report);
        return PP_EXIT_FAILURE;
    }
    bool sound = cJSON_GetArraySize(cJSON_GetObjectItem(report, "findings")) == 0;
    pp_output file;
    bool ok = !path || (pp_output_open(&file, path, error) &&
                        (print_report(file.stream, report), pp_output_commit(&file, error)));
    if (pp_option_text(arguments, "json")) {
        ok &= pp_json_finish(report, stdout, error);
    } else {
        print_report(stdout, report);
        cJSON_Delete(report);
    }
    return ok && sound ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_check_command = {
    .name = "check",
    .operands = "PACK",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Verify a pack: its files, its rooms' memory, its doors and its story",
    .details = "The report has names of files, sizes and numbers, and nothing of the game's own,\n"
               "so you can send it to us.",
    .example = "sh2.pack --report report.txt",
    .options =
        (const pp_option[]){
            {"report", "FILE", "write the report there too"},
            {"story", "PROGRAM", "the story, if not the one that the pack names"},
            {"json", NULL, "report as JSON"},
            {0},
        },
    .run = run,
};
