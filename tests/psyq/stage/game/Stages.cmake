# Gives `game`, built from main.c, its stages.
function(add_test_stages game)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    pocketport_add_stage(${game} NAME cellar SOURCES ${here}/cellar.c ${here}/collide.c)
    pocketport_add_stage(${game} NAME tower SOURCES ${here}/tower.c ${here}/collide.c)
    pocketport_add_stage(${game} NAME sword-1 SLOT weapon ENTRIES swings PUBLIC CountSwings
        SOURCES ${here}/sword.c)
    target_compile_definitions(${game}-cellar PRIVATE WALL=1)
    target_compile_definitions(${game}-tower PRIVATE WALL=2)
    # Old sources rely on common symbols.
    target_compile_options(${game}-tower PRIVATE -fcommon)
endfunction()
