pocketport_add_story(sh2 SOURCES sh2/story.c)
pp_strict(sh2)
install(TARGETS sh2)
pocketport_set_title(sh2 TITLE "Silent Hill 2" DESCRIPTION "Plays a pack of your own copy"
    AUTHOR Pocketport)

if(PP_ARM11) # where `pocketport play --explore` is a program of its own
    pocketport_add_story(explorer SOURCES ${PROJECT_SOURCE_DIR}/src/scene/mains/explorer.c)
    pp_internal(explorer)
    pocketport_set_title(explorer TITLE Explorer DESCRIPTION "Walks through any pack" AUTHOR Pocketport)
endif()
