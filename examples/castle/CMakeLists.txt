# The build makes every asset from its text source, then the game and its four stages.
include(assets.cmake)

function(add_castle game layout)
    pocketport_add_game(${game} LAYOUT ${layout} SOURCES
        main.c bell.c draw.c hero.c input.c menu.c save.c sky.c sound.c stream.c title.c video.c
        world.c)
    target_include_directories(${game} PRIVATE . ${assets})
    pocketport_embed(${game} CONST HEADER assets.h FILES ${embedded})
    pocketport_add_disc(${game} FILES ${streamed})
    add_dependencies(${game} castle-assets)
    pocketport_set_title(${game} TITLE Moonbell DESCRIPTION "Climb the castle and ring its bell"
        AUTHOR Pocketport ICON icon.png)
    pp_strict(${game})

    set(belfry_extra stages/moth.c)
    foreach(stage ramparts chapel cistern belfry)
        pocketport_add_stage(${game} NAME ${stage} ENTRIES stage
            SOURCES stages/${stage}.c ${${stage}_extra})
        add_dependencies(${game}-${stage} castle-assets)
    endforeach()
endfunction()

add_castle(castle wide)
install(TARGETS castle DESTINATION libexec/pocketport)
install(DIRECTORY $<TARGET_FILE_DIR:castle>/castle.disc DESTINATION libexec/pocketport)
if((POCKETPORT_TESTS OR POCKETPORT_SIMULATED_BOARD OR PP_ARM11) AND TARGET pocketport-psyq-console)
    add_castle(castle-console console)
endif()
