cmake_language(DEFER DIRECTORY ${PROJECT_SOURCE_DIR}/tests CALL set_tests_properties web/page
    PROPERTIES LABELS browser TIMEOUT 600)
