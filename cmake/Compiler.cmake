# How the project's own code is compiled. None of it reaches a porter's game, but the sanitizers.

set(PP_SANITIZE_FLAGS "")
if(POCKETPORT_SANITIZE)
    set(PP_SANITIZE_FLAGS
        -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
endif()

# Holds a target to C11 and to our warnings. They are errors only in our own tree, so that a newer
# compiler cannot stop a porter's build.
function(pp_strict target)
    set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef -Wformat=2
        $<$<BOOL:${PP_OWN_TREE}>:-Werror>)
endfunction()

# The same for a target that sees the private headers and POSIX.
function(pp_internal target)
    pp_strict(${target})
    target_include_directories(${target} PRIVATE ${Pocketport_SOURCE_DIR}/src ${PP_INCLUDE_DIR})
    target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700 _FILE_OFFSET_BITS=64)
    if(WIN32)
        set(platform ${Pocketport_SOURCE_DIR}/src/platform)
        target_compile_options(${target} PRIVATE -include${platform}/windows/posix.h
            -idirafter${platform}/bare/include)
    endif()
endfunction()

# Sets `variable` to every C file in and below the given folders of src/.
function(pp_sources variable)
    list(TRANSFORM ARGN REPLACE ".+" "${Pocketport_SOURCE_DIR}/src/\\0/*.c")
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()
