# Takes the place of psyz's folder of the same name: add_subdirectory of it gives the `psyz` target
# and psyz's helper functions. docs/psyz.md has the rest.
cmake_minimum_required(VERSION 3.24)
project(psyz LANGUAGES C)

# The game may reach this folder through a link.
file(REAL_PATH ${CMAKE_CURRENT_SOURCE_DIR} here)
cmake_path(GET here PARENT_PATH kit)
if(TARGET pocketport-psyq-wide)
    # The game has brought the kit in itself.
elseif(EXISTS ${kit}/CMakeLists.txt)
    add_subdirectory(${kit} pocketport EXCLUDE_FROM_ALL)
else()
    find_package(Pocketport REQUIRED HINTS ${kit}/../..)
endif()

# Games add folders and definitions to this target, so it must be a real library.
set(sdk ${CMAKE_CURRENT_BINARY_DIR}/sdk.o)
separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
list(FILTER flags INCLUDE REGEX "^(-m|-B|--target=)")
add_custom_command(OUTPUT ${sdk}
    COMMAND ${CMAKE_COMMAND} "-Dcompiler=${CMAKE_C_COMPILER};${flags}" -Dnm=${CMAKE_NM}
        -Dobjcopy=${CMAKE_OBJCOPY} -Dlibrary=$<TARGET_FILE:pocketport-psyq-wide> -Dobject=${sdk}
        -P ${here}/WholeSdk.cmake
    DEPENDS pocketport-psyq-wide ${here}/WholeSdk.cmake
    COMMENT "Joining the SDK into one object"
    VERBATIM)
add_library(psyz STATIC ${sdk})
set_property(TARGET psyz PROPERTY LINKER_LANGUAGE C)
target_compile_definitions(psyz PUBLIC __psyz)
target_link_libraries(psyz PUBLIC pocketport-psyq-wide)

# psyz_title(TARGET TITLE): the window's title.
function(psyz_title target title)
    string(HEX "${title}" bytes)
    string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/psyz-titles/${target}.c)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/title.c.in ${source} @ONLY)
    target_sources(${target} PRIVATE ${source})
endfunction()

# psyz_strip_file_prefix(TARGET [BASE_DIR folder]): __FILE__ becomes relative to the folder.
function(psyz_strip_file_prefix target)
    cmake_parse_arguments(PARSE_ARGV 1 STRIP "" "BASE_DIR" "")
    get_filename_component(folder "${STRIP_BASE_DIR}" ABSOLUTE)
    file(RELATIVE_PATH from_build ${CMAKE_BINARY_DIR} ${folder}) # as ccache may name it
    string(REGEX REPLACE "/$" "" from_build "${from_build}")
    target_compile_options(${target} PRIVATE "-fmacro-prefix-map=${folder}/="
        $<$<BOOL:${from_build}>:-fmacro-prefix-map=${from_build}/=>)
endfunction()

# psyz_exports(TARGET): its symbols are there for shared libraries, and it hosts the modules.
function(psyz_exports target)
    set_property(TARGET ${target} PROPERTY ENABLE_EXPORTS ON)
    set_property(GLOBAL PROPERTY PSYZ_DEFAULT_HOST ${target})
endfunction()

# psyz_add_module(NAME SOURCES file... [HOST target]): a stage of the host, in a slot of its own.
function(psyz_add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 MODULE "" "HOST" "SOURCES")
    if(NOT MODULE_HOST)
        get_property(MODULE_HOST GLOBAL PROPERTY PSYZ_DEFAULT_HOST)
    endif()
    if(NOT MODULE_HOST OR NOT MODULE_SOURCES)
        message(FATAL_ERROR "usage: psyz_add_module(NAME SOURCES file... HOST target)\n"
            "A module is linked into its host, so it needs HOST or an earlier psyz_exports.")
    endif()
    pocketport_add_stage(${MODULE_HOST} NAME ${name} SLOT ${name} TARGET ${name}
        ENTRIES Psyz_ModuleStart Psyz_ModuleStop SOURCES ${MODULE_SOURCES})
    target_compile_definitions(${name} PRIVATE PSYZ_MODULE_NAME="${name}")
endfunction()

# As in psyz, these do nothing except on their own targets, which Pocketport does not have.
function(psyz_ios_configure_target)
endfunction()
function(psyz_web_configure_target)
endfunction()
