# These are built only as ARM11 code.
if(NOT POCKETPORT_ARM11_UNDER_QEMU)
    return()
endif()
pocketport_add_game(player SOURCES player.c ${PROJECT_SOURCE_DIR}/src/porting/replay.c)
pocketport_add_game(movie SOURCES movie.c)
pp_internal(player)
pp_internal(movie)
