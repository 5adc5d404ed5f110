#include "porting/json.h"

bool pp_json_finish(cJSON *root, FILE *out, pp_error *error) {
    char *text = cJSON_Print(root);
    cJSON_Delete(root);
    if (!text)
        return pp_fail(error, "out of memory");
    fprintf(out, "%s\n", text);
    cJSON_free(text);
    return true;
}

cJSON *pp_json_add_row(cJSON *array) {
    cJSON *row = cJSON_CreateObject();
    cJSON_AddItemToArray(array, row);
    return row;
}
