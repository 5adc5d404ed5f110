# A firmware that tries a newly built handheld. Unlike a game, it looks inside the kit.
pocketport_add_game(shakedown SOURCES main.c pictures.c card.c timings.c)
target_include_directories(shakedown PRIVATE ${Pocketport_SOURCE_DIR}/src)
target_compile_definitions(shakedown PRIVATE _XOPEN_SOURCE=700)
