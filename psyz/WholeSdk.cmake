# Joins the SDK's `library` into one `object` whose definitions are weak.
#
# It is one object because overlays that are shared libraries take the SDK from the executable, also
# the calls that it never makes itself. They are weak because games define their own stand-ins for
# what psyz lacks, which would otherwise clash with ours.

execute_process(
    COMMAND ${compiler} -r -nostdlib -o ${object}.strong
        -Wl,--whole-archive ${library} -Wl,--no-whole-archive
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${nm} --extern-only --defined-only --portability ${object}.strong
    OUTPUT_VARIABLE symbols COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE " [^\n]*" "" symbols "${symbols}")
file(WRITE ${object}.symbols "${symbols}")
execute_process(COMMAND ${objcopy} --weaken-symbols=${object}.symbols ${object}.strong ${object}
    COMMAND_ERROR_IS_FATAL ANY)
