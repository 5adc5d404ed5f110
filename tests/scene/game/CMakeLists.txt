foreach(name IN ITEMS events fight lower pages saves scenes)
    target_sources(test-scene-game-${name} PRIVATE ../made.c ${PROJECT_SOURCE_DIR}/examples/fogtown/story.c)
    target_link_libraries(test-scene-game-${name} PRIVATE pocketport-scene)
endforeach()
