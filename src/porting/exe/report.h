// What `pocketport exe` prints: tables, or JSON. docs/exe.md lists the fields.
#ifndef PP_PORTING_EXE_REPORT_H
#define PP_PORTING_EXE_REPORT_H

#include "porting/exe/cite.h"
#include "porting/exe/match.h"
#include "porting/exe/sources.h"
#include "porting/json.h"

// Each returns its report as JSON. `profile` is a name, or NULL.
cJSON *pp_exe_info_json(const pp_exe *exe, const char *profile);
cJSON *pp_exe_sources_json(const pp_sources *sources, const pp_labels *labels,
                           const pp_disagreement *disagreements);
// `labels` are the second build's.
cJSON *pp_exe_match_json(const pp_match *match, const pp_labels *labels);
cJSON *pp_exe_cite_json(const pp_citations *citations, const pp_sources *sources);

// The same for people.
void pp_exe_print_info(const cJSON *report);
void pp_exe_print_sources(const cJSON *report);
void pp_exe_print_match(const cJSON *report);
void pp_exe_print_cite(const cJSON *report);

#endif
