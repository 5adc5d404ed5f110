# Installs the command, the headers, the libraries, and the package with the sources that it
# compiles on demand. The build folder is made a package too, so it can stand in for a prefix.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Pocketport)
set(built_package ${PROJECT_BINARY_DIR}/lib/cmake/Pocketport)
set(template ${CMAKE_CURRENT_LIST_DIR}/PocketportConfig.cmake.in)

set(kit_folder ${PROJECT_SOURCE_DIR})
set(include_folder ${PP_INCLUDE_DIR})
configure_package_config_file(${template} ${built_package}/PocketportConfig.cmake
    INSTALL_DESTINATION ${built_package} INSTALL_PREFIX ${PROJECT_BINARY_DIR}
    PATH_VARS kit_folder include_folder NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)

set(kit_folder ${CMAKE_INSTALL_DATADIR}/pocketport)
set(include_folder ${CMAKE_INSTALL_INCLUDEDIR})
configure_package_config_file(${template} ${PROJECT_BINARY_DIR}/to-install/PocketportConfig.cmake
    INSTALL_DESTINATION ${package_folder}
    PATH_VARS kit_folder include_folder NO_SET_AND_CHECK_MACRO NO_CHECK_REQUIRED_COMPONENTS_MACRO)

# Every release keeps what the earlier ones offered.
write_basic_package_version_file(${built_package}/PocketportConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/to-install/PocketportConfig.cmake
    ${built_package}/PocketportConfigVersion.cmake DESTINATION ${package_folder})

function(pp_export name)
    install(TARGETS ${ARGN} EXPORT ${name})
    install(EXPORT ${name} DESTINATION ${package_folder})
    export(EXPORT ${name} FILE ${built_package}/${name}.cmake)
endfunction()

target_include_directories(pocketport-psyq-wide INTERFACE
    $<INSTALL_INTERFACE:${include_folder}> $<INSTALL_INTERFACE:${include_folder}/psyq>)
if(PP_CHECKS_LIBRARY)
    target_link_options(${PP_CHECKS_LIBRARY} INTERFACE
        $<INSTALL_INTERFACE:-T$<INSTALL_PREFIX>/${kit_folder}/cmake/checks/spread.ld>)
endif()
pp_export(PocketportLibraries pocketport-core-wide pocketport-psyq-wide ${PP_CHECKS_LIBRARY})
if(POCKETPORT_TOOLS)
    pp_export(PocketportCommand pocketport)
    install(TARGETS pocketport-play)
    install(FILES packaging/pocketport.bash RENAME pocketport
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    if(NOT CMAKE_CROSSCOMPILING)
        set(manual ${PROJECT_BINARY_DIR}/to-install/pocketport.1)
        add_custom_command(OUTPUT ${manual}
            COMMAND bash ${PROJECT_SOURCE_DIR}/packaging/manual.sh $<TARGET_FILE:pocketport> > ${manual}
            DEPENDS pocketport packaging/manual.sh VERBATIM)
        add_custom_target(pocketport-manual ALL DEPENDS ${manual})
        install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    endif()
endif()

install(DIRECTORY include/ DESTINATION ${include_folder})
install(DIRECTORY cmake shakedown src DESTINATION ${kit_folder} USE_SOURCE_PERMISSIONS
    PATTERN build EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pocketport)
install(FILES ARCHITECTURE.md LICENSE README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pocketport)

# The drop-in for psyz, with its link to the headers made anew for where they now are.
install(DIRECTORY psyz DESTINATION ${kit_folder} PATTERN include EXCLUDE)
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_DATADIR}/pocketport/psyz
    ${CMAKE_INSTALL_FULL_INCLUDEDIR}/psyq)
file(CREATE_LINK ${to_headers} ${PROJECT_BINARY_DIR}/to-install/include SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/to-install/include DESTINATION ${kit_folder}/psyz)
