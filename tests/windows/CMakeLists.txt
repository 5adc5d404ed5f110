# The kit as MinGW builds it, under Wine. It is built apart, in windows/ inside this build's folder.
pp_add_test(windows/wine bash ${CMAKE_CURRENT_SOURCE_DIR}/wine.sh)
set_tests_properties(windows/wine PROPERTIES LABELS windows PROCESSORS 2)
