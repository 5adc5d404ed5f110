// A motion's file does not say whose it is, and can be read only with that model's skeleton. So the
// likely models are tried until one ends exactly where the file does.
#include <string.h>

#include "pack/job.h"

enum { MAX_SKELETONS = 16, RANKS = 3 };

static size_t stem_length(const char *name) {
    return strcspn(name + pp_folder_length(name), ".");
}

// 0 for a model of the same name, 1 for one in the same folder, and 2 for one whose folder is part
// of the name, as chr/jms is of hhh_jms.anm.
static int rank(const char *motion, const char *model) {
    size_t folder = pp_folder_length(motion), its_folder = pp_folder_length(model);
    size_t stem = stem_length(motion);
    if (stem == stem_length(model) && strncmp(motion + folder, model + its_folder, stem) == 0)
        return 0;
    if (folder == its_folder && strncmp(motion, model, folder) == 0)
        return 1;
    char who[PP_MAX_ASSET_NAME] = "";
    memcpy(who, model, its_folder ? its_folder - 1 : 0);
    return its_folder && strstr(motion + folder, who + pp_folder_length(who)) ? 2 : RANKS;
}

static void add_skeleton(pp_job *job, const pp_pc_skeleton *skeleton) {
    const pp_pc_skeleton *known = pp_pack_records(&job->notes, "SKEL");
    size_t count = pp_pack_count(&job->notes, "SKEL"), i = 0;
    while (i < count && (known[i].bones != skeleton->bones ||
                         memcmp(known[i].parents, skeleton->parents, skeleton->bones) != 0))
        i++;
    if (i == count && count < MAX_SKELETONS)
        PP_PACK_ADD(&job->notes, "SKEL", *skeleton);
}

void pp_packer_list_skeletons(const pp_packer *packer, pp_job *job) {
    const pp_job *jobs = pp_packer_jobs(packer);
    for (int wanted = 0; wanted < RANKS; wanted++) {
        for (const pp_job *model = jobs; model < jobs + packer->planned; model++) {
            const pp_pc_skeleton *skeleton =
                model->kind == PP_PACK_MODEL ? pp_pack_records(&model->notes, "SKEL") : NULL;
            if (skeleton && rank(job->name, model->name) == wanted)
                add_skeleton(job, skeleton);
        }
    }
}

bool pp_packer_convert_motion(pp_job *job, pp_pc_input *in, pp_pack_writer *out) {
    const pp_pc_skeleton *skeletons = pp_pack_records(&job->notes, "SKEL");
    size_t count = pp_pack_count(&job->notes, "SKEL");
    for (size_t i = 0; i < count; i++) {
        pp_error later;
        pp_pc_input trial = *in;
        trial.error = i == 0 ? in->error : &later;
        if (pp_pc_read_motion(&trial, &skeletons[i], out))
            return true;
        pp_pack_drop(out, 0);
    }
    // A scene's may have padding between its clips, which only the executable's code can find.
    if (count > 0 && strncmp(job->name, "demo", 4) != 0)
        return in->ok = false;
    pp_pack_add(out, "RAWM", in->cursor.bytes, 1, in->cursor.size);
    return true;
}
