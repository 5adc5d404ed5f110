# The games that the tests of sim play. The simulated board's build takes this folder too.
pocketport_add_game(choir SOURCES choir.c)
pocketport_add_game(copies SOURCES copies.c)
pocketport_add_game(mishaps SOURCES mishaps.c)
# Or the loops would become calls of memcpy.
target_compile_options(copies PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns>)
set_property(TARGET copies PROPERTY EXPORT_COMPILE_COMMANDS OFF) # clang-tidy lacks that option
set_target_properties(choir mishaps PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# A folder named as people name them.
set_target_properties(copies PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/été, 2")
