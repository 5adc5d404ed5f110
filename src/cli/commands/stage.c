// pocketport stage: the step of a board's build that lets a slot's stages share their RAM.
#include "cli/command.h"
#include "porting/budget/share.h"

static int run(const pp_arguments *arguments, pp_error *error) {
    char **words = arguments->operands;
    pp_share_names names = {.stage = words[1], .id = words[2], .slot = words[3]};
    return pp_share_stage(words[0], &names, stdout, error) ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_stage_command = {
    .name = "stage",
    .operands = "OBJECT NAME ID SLOT",
    .min_operands = 4,
    .max_operands = 4,
    .summary = "Point a stage's variables at its slot's RAM (the build runs this)",
    .details = "pocketport_add_stage runs it on each stage that it links for the ESP32-S3. It is\n"
               "no part of the interface, and may change in any release.",
    .example = "stage.o cellar pp_stage_cellar pp_slot_stage",
    .options = (const pp_option[]){{0}},
    .run = run,
};
