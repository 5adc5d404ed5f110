#include <stdlib.h>

#include "pack/tools/conversions.h"

bool pp_pc_file_open(pp_pc_file *file, const char *path, pp_pc_reader *read, pp_error *error) {
    if (!pp_file_read(path, PP_PACK_MAX_FILE_SIZE, &file->bytes, error))
        return false;
    pp_pc_input in = pp_pc_input_over(file->bytes.data, file->bytes.size, error);
    return (read(&in, &file->sections) &&
            (!file->sections.full || pp_fail(error, "out of memory"))) ||
           pp_fail_in(error, "%s", path);
}

void pp_pc_file_close(pp_pc_file *file) {
    free(file->bytes.data);
    pp_pack_drop(&file->sections, 0);
}
