# The games that the tests of budget play. The simulated board's build takes this folder too.
pocketport_add_game(glutton SOURCES glutton.c visits.c)
pocketport_place(glutton "${CMAKE_CURRENT_BINARY_DIR}/the placement")
set(games glutton)

if(POCKETPORT_SIMULATED_BOARD)
    pocketport_add_game(tower SOURCES tower.c)
    foreach(number RANGE 1 20)
        pocketport_add_stage(tower NAME floor${number} SOURCES floor.c)
        target_compile_definitions(tower-floor${number} PRIVATE NUMBER=${number})
    endforeach()

    include(${PROJECT_SOURCE_DIR}/tests/psyq/stage/game/Stages.cmake)
    pocketport_add_game(rooms SOURCES ${PROJECT_SOURCE_DIR}/tests/psyq/stage/game/main.c)
    add_test_stages(rooms)
    list(APPEND games tower rooms)
endif()
set_target_properties(${games} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
