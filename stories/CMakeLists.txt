pocketport_add_story(sh2 SOURCES sh2/story.c)
pp_strict(sh2)
install(TARGETS sh2)
