#include "made.h"

#include <stdlib.h>

void check_near(double actual, double expected, double slack, const char *file, int line) {
    if (fabs(actual - expected) <= slack)
        return;
    print_error("%g is not within %g of %g\n", actual, slack, expected);
    _fail(file, line);
}

pp_pack_file made_file(pp_pack_writer *writer) {
    static pp_bytes bytes;
    pp_pack_file file;
    pp_error error;
    free(bytes.data);
    assert_ok(pp_pack_finish(writer, &bytes, &error) &&
                  pp_pack_file_open(&file, bytes.data, bytes.size, &error),
              &error);
    return file;
}
