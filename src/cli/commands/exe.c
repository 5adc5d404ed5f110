// pocketport exe: reads a Windows executable as the specification of a port.
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/path.h"
#include "cli/command.h"
#include "porting/exe/profiles.h"
#include "porting/exe/report.h"

typedef struct job {
    const pp_arguments *arguments;
    pp_exe builds[2];
    pp_labels labels; // of the first
    pp_profile profile;
    pp_bytes profile_text;
    cJSON *report;
    bool has_findings;
} job;

static const char *option(const job *self, const char *name) {
    return pp_option_text(self->arguments, name);
}

static bool find_profile(job *self, pp_error *error) {
    return pp_exe_find_profile(self->builds, option(self, "profile"), &self->profile,
                               &self->profile_text, error);
}

static bool read_labels(job *self, pp_error *error) {
    const char *path = option(self, "labels");
    if (path && !pp_labels_read(&self->labels, path, self->builds, error))
        return false;
    pp_labels_merge(&self->labels, &self->builds[0].own);
    return true;
}

static bool write_labels(const job *self, const pp_labels *labels, const pp_exe *exe,
                         pp_error *error) {
    return !option(self, "write-labels") ||
           pp_labels_write(labels, option(self, "write-labels"), exe, error);
}

static bool info(job *self, pp_error *error) {
    if (!find_profile(self, error))
        return false;
    self->report =
        pp_exe_info_json(self->builds, self->profile_text.data ? self->profile.name : NULL);
    return true;
}

static bool sources(job *self, pp_error *error) {
    if (!pp_exe_study(self->builds, error) || !read_labels(self, error))
        return false;
    pp_sources found;
    pp_labels listed = {0};
    pp_disagreement *disagreements = NULL;
    pp_sources_find(&found, self->builds);
    bool ok = !option(self, "names") ||
              pp_sources_name(&found, option(self, "names"), &listed, &disagreements, error);
    pp_labels_merge(&self->labels, &listed);
    ok = ok && write_labels(self, &self->labels, self->builds, error);
    self->report = pp_exe_sources_json(&found, &self->labels, disagreements);
    self->has_findings = disagreements != NULL;
    arrfree(disagreements);
    pp_labels_free(&listed);
    pp_sources_free(&found);
    return ok;
}

typedef struct study {
    pp_exe *exe;
    bool ok;
    pp_error error;
} study;

static void *run_study(void *argument) {
    study *it = argument;
    it->ok = pp_exe_study(it->exe, &it->error);
    return NULL;
}

static bool study_both(job *self, pp_error *error) {
    pthread_t thread;
    study second = {.exe = &self->builds[1]};
    if (!pp_exe_open(second.exe, self->arguments->operands[2], error) ||
        !pp_exe_prepare_threads(error))
        return false;
    if (pthread_create(&thread, NULL, run_study, &second) != 0)
        return pp_fail(error, "cannot start a thread");
    bool ok = pp_exe_study(self->builds, error);
    pthread_join(thread, NULL);
    if (!second.ok)
        *error = second.error;
    return ok && second.ok;
}

static bool carry_profile(job *self, const pp_match *match, pp_error *error) {
    const char *path = option(self, "write-profile");
    size_t lost = 0;
    if (!path)
        return true;
    if (!find_profile(self, error))
        return false;
    if (!self->profile_text.data)
        return pp_fail(error, "no profile is for %s; give one with --profile",
                       self->builds[0].path);
    if (!pp_exe_carry_profile(match, &self->profile_text, path, &lost, error))
        return false;
    if (lost > 0)
        fprintf(stderr, "pocketport: %zu addresses were not found, and are comments in %s\n", lost,
                path);
    self->has_findings = lost > 0;
    return true;
}

static bool match(job *self, pp_error *error) {
    if (!study_both(self, error) || !read_labels(self, error))
        return false;
    pp_match both = {.builds = {&self->builds[0], &self->builds[1]},
                     .library = option(self, "library")};
    pp_labels carried = {0};
    pp_match_run(&both);
    for (size_t i = 0; i < arrlenu(self->labels.list); i++) {
        uint32_t address = pp_match_carry(&both, self->labels.list[i].address);
        if (address)
            pp_labels_add(&carried, address, self->labels.list[i].name);
    }
    pp_labels_sort(&carried);
    pp_labels_merge(&carried, &self->builds[1].own);
    bool ok =
        carry_profile(self, &both, error) && write_labels(self, &carried, &self->builds[1], error);
    self->report = pp_exe_match_json(&both, &carried);
    pp_labels_free(&carried);
    pp_match_free(&both);
    return ok;
}

static bool cite(job *self, pp_error *error) {
    if ((option(self, "profile") && !find_profile(self, error)) ||
        !pp_exe_study(self->builds, error) || !read_labels(self, error))
        return false;
    pp_citations citations = {.exe = self->builds, .labels = &self->labels};
    pp_sources found;
    bool ok = pp_citations_check(&citations, self->arguments->operands[2], error);
    if (ok && !citations.pinned && !option(self, "profile"))
        fprintf(stderr,
                "pocketport: warning: no build is pinned. Put this in a comment: sha256 %s\n",
                self->builds[0].sha256);
    pp_sources_find(&found, self->builds);
    self->report = pp_exe_cite_json(&citations, &found);
    self->has_findings = citations.findings != NULL;
    pp_sources_free(&found);
    pp_citations_free(&citations);
    return ok;
}

static const struct action {
    const char *name, *operands;
    const char *options; // that it takes, each between spaces
    bool (*run)(job *self, pp_error *error);
    void (*print)(const cJSON *report);
} actions[] = {
    {"info", "EXE", " json profile ", info, pp_exe_print_info},
    {"sources", "EXE", " json labels names write-labels ", sources, pp_exe_print_sources},
    {"match", "A B", " json labels library profile write-labels write-profile ", match,
     pp_exe_print_match},
    {"cite", "EXE SOURCE", " json labels profile ", cite, pp_exe_print_cite},
};

// The labels of `sources` may replace those that it read, since they hold them all.
static bool overwrites_an_input(const job *self, const struct action *action, const char *output) {
    const char *inputs[] = {self->arguments->operands[1], self->arguments->operands[2],
                            option(self, "names"), option(self, "profile"),
                            action->run == sources ? NULL : option(self, "labels")};
    bool found = false;
    for (size_t i = 0; i < PP_COUNT(inputs); i++)
        found |= pp_path_is_same(output, inputs[i]);
    return found;
}

static bool check_call(const job *self, const struct action *action, pp_error *error) {
    const pp_arguments *arguments = self->arguments;
    if (arguments->operand_count != (strchr(action->operands, ' ') ? 3 : 2))
        return pp_fail(error, "expected %s %s", action->name, action->operands);
    for (const pp_argument *it = arguments->options;
         it < arguments->options + arguments->option_count; it++) {
        char word[32];
        snprintf(word, sizeof word, " %s ", it->name);
        if (!strstr(action->options, word))
            return pp_fail(error, "%s does not take --%s", action->name, it->name);
        if (strncmp(it->name, "write-", 6) == 0 && overwrites_an_input(self, action, it->value))
            return pp_fail(error, "%s is named twice", it->value);
    }
    return true;
}

static int run(const pp_arguments *arguments, pp_error *error) {
    static job self;
    self = (job){.arguments = arguments};
    const struct action *action = actions;
    while (action < actions + PP_COUNT(actions) &&
           strcmp(action->name, arguments->operands[0]) != 0)
        action++;
    if (action == actions + PP_COUNT(actions)
            ? !pp_fail(error, "expected info, sources, match or cite")
            : !check_call(&self, action, error))
        return PP_EXIT_USAGE;
    bool ok = pp_exe_open(self.builds, arguments->operands[1], error) && action->run(&self, error);
    if (ok && option(&self, "json")) {
        ok = pp_json_finish(self.report, stdout, error);
    } else {
        if (ok)
            action->print(self.report);
        cJSON_Delete(self.report);
    }
    free(self.profile_text.data);
    pp_labels_free(&self.labels);
    pp_exe_close(&self.builds[0]);
    pp_exe_close(&self.builds[1]);
    return ok && !self.has_findings ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_exe_command = {
    .name = "exe",
    .operands = "info|sources|match|cite FILE...",
    .min_operands = 1,
    .max_operands = 3,
    .summary = "Study a 32-bit Windows executable, without running or changing it",
    .details =
        "  info EXE          its hash, date, sections, imports and build profile\n"
        "  sources EXE       the source files that its asserts name, and their functions\n"
        "  match A B         pairs two builds' functions and globals, and carries labels to B\n"
        "  cite EXE SOURCE   checks comments such as \"0x4a96c0 enDyingExec\" in a port's source",
    .example = "match old.exe new.exe --labels old.txt --write-labels new.txt",
    .options =
        (const pp_option[]){
            {"labels", "FILE",
             "names for the first executable, as Ghidra's import script takes them"},
            {"write-labels", "FILE", "write the names that were found, in that form"},
            {"names", "FILE", "for sources: lines of FILE NAME [LINE], in source order"},
            {"library", NULL, "for match: A is a known library, so list its code in B"},
            {"profile", "FILE", "the first executable's build profile"},
            {"write-profile", "FILE", "for match: carry that profile over to B"},
            {"json", NULL, "report as JSON"},
            {0},
        },
    .run = run,
};
