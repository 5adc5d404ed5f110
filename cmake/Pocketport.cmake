# All that a game's project gets, whether from this tree or from an installed package. The caller
# sets Pocketport_SOURCE_DIR (which holds src/), PP_INCLUDE_DIR and PP_OWN_TREE.

option(POCKETPORT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(POCKETPORT_CHECKS "Stop a game at the bugs that a console forgives" OFF)

if(NINTENDO_3DS OR POCKETPORT_ARM11_UNDER_QEMU)
    set(PP_ARM11 ON CACHE INTERNAL "The build is for a 3DS, or for its processor")
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Compiler.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportEmbed.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Kit.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportChecks.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportGame.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportStage.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportPlace.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportDisc.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportStory.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/PocketportTitle.cmake)
