# The preset `fuzz` builds this, with clang. scripts/fuzz.sh runs it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(fuzz ${sources} ${PROJECT_SOURCE_DIR}/examples/fogtown/story.c)
pp_internal(fuzz)
target_link_libraries(fuzz PRIVATE pocketport-commands pocketport-scene)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer
    LINKER:--wrap=pp_platform_read,--wrap=pp_platform_claim_memory)
