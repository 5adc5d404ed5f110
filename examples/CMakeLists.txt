# Each folder here is a game, written as a porter would write it.
file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
foreach(game IN LISTS games)
    cmake_path(GET game PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
