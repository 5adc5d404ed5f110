foreach(name links placement stages)
    pp_add_test(porting/budget/${name} bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(porting/budget/${name} PROPERTIES LABELS lx7 RESOURCE_LOCK lx7-build)
endforeach()
