# The kit as a 3DS's code, under qemu-arm. It is built apart, in arm11/ inside this build's folder.
add_library(arm11-count MODULE count.c)
pp_internal(arm11-count)
set_target_properties(arm11-count PROPERTIES PREFIX "" OUTPUT_NAME count)

pp_add_test(arm11/build bash ${CMAKE_CURRENT_SOURCE_DIR}/build.sh)
set_tests_properties(arm11/build PROPERTIES LABELS arm11 FIXTURES_SETUP arm11 PROCESSORS 2)
foreach(name cases castle engine movie runs)
    pp_add_test(arm11/${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(arm11/${name} PROPERTIES LABELS arm11 FIXTURES_REQUIRED arm11)
endforeach()
