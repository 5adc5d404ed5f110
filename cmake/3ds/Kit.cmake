# The kit for a 3DS, or for its processor under QEMU: both layouts, and the scene engine.

include(${CMAKE_CURRENT_LIST_DIR}/../ConsoleLayout.cmake)

if(NINTENDO_3DS)
    set(folder platform/3ds)
    pp_sources(own platform/arm11 ${folder})
    set(system ctru m)
else()
    set(folder platform/qemu)
    pp_sources(own platform/arm11 platform/bare ${folder})
    set(system -Wl,--start-group,-lm,-lc,-lnosys,--end-group)
endif()
list(FILTER own EXCLUDE REGEX "/src/${folder}/scene/")
list(FILTER PP_CORE_SOURCES EXCLUDE REGEX "/src/platform/(bare|desktop|sim)/")
list(APPEND PP_CORE_SOURCES ${own})

foreach(layout wide console)
    pp_add_kit(${layout} "${system}")
    if(NINTENDO_3DS)
        target_link_options(pocketport-core-${layout} INTERFACE
            LINKER:--wrap=rename,--undefined=__wrap_rename)
    else()
        # The C library's calls come first, since only it asks for them.
        target_link_options(pocketport-core-${layout} INTERFACE -nostartfiles
            LINKER:--gc-sections,-Ttext-segment=0x100000,--undefined=_start,--undefined=main,--undefined=_open)
    endif()
endforeach()
set(script ${CMAKE_CURRENT_LIST_DIR}/console.ld)
pp_start_console_layout(pocketport-core-console pocketport-psyq-console arm11 ${script})
target_link_options(pocketport-start-console INTERFACE ${script})

if(NINTENDO_3DS)
    pp_add_engine(citro3d ${folder}/scene)
    ctr_add_shader_library(pocketport-shader ${Pocketport_SOURCE_DIR}/src/${folder}/scene/scene.v.pica)
    add_dependencies(pocketport-scene pocketport-shader)
    pocketport_embed(pocketport-scene NAME pp_scene_shader HEADER scene_shader.h
        FILES ${CMAKE_CURRENT_BINARY_DIR}/pocketport-shader.shbin)
else()
    pp_add_engine("" ${folder}/scene)
endif()

foreach(library core-wide core-console psyq-wide psyq-console start-console scene)
    # uint32_t is `long` here. A square root that need not set errno is one instruction.
    target_compile_options(pocketport-${library} PRIVATE -Wno-format -fno-math-errno)
endforeach()

pp_import_command()

function(pp_add_arm11_program name is_a_story)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}-name.c)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/name.c.in ${source} @ONLY)
    target_sources(${name} PRIVATE ${source})
    if(NINTENDO_3DS) # once pocketport_set_title has had its turn
        cmake_language(EVAL CODE "cmake_language(DEFER CALL _pp_make_3dsx [[${name}]])")
    endif()
endfunction()

function(_pp_make_3dsx name)
    set(TITLE ${name})
    set(DESCRIPTION "Built with Pocketport")
    set(AUTHOR "Unknown author")
    set(ICON ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icon.png)
    foreach(field TITLE DESCRIPTION AUTHOR ICON)
        get_property(given TARGET ${name} PROPERTY PP_${field})
        if(NOT "${given}" STREQUAL "")
            set(${field} "${given}")
        endif()
    endforeach()
    ctr_generate_smdh(OUTPUT ${name}.smdh NAME "${TITLE}" DESCRIPTION "${DESCRIPTION}"
        AUTHOR "${AUTHOR}" ICON "${ICON}")
    get_property(folder TARGET ${name} PROPERTY RUNTIME_OUTPUT_DIRECTORY)
    cmake_path(APPEND folder ${name}.3dsx OUTPUT_VARIABLE file)
    ctr_create_3dsx(${name} OUTPUT ${file} SMDH ${name}.smdh)
endfunction()
