// The last step of every report that has --json.
#ifndef PP_PORTING_JSON_H
#define PP_PORTING_JSON_H

#include <cJSON.h>
#include <stdio.h>

#include "base/error.h"

// Prints the tree, and deletes it.
bool pp_json_finish(cJSON *root, FILE *out, pp_error *error);
// Adds an object to an array, and returns it.
cJSON *pp_json_add_row(cJSON *array);

#endif
