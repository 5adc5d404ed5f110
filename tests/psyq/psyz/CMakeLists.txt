set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(psyz_folder ${PROJECT_SOURCE_DIR}/psyz)
add_subdirectory(${psyz_folder} drop-in)
include(game/Game.cmake)
