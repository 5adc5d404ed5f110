# The tests hold the player's pads themselves, in place of the platform.
foreach(test test-psyq-libpad-pads test-psyq-libpad-pads-console)
    if(TARGET ${test})
        target_link_options(${test} PRIVATE LINKER:--wrap=pp_platform_pad,--wrap=pp_platform_rumble)
    endif()
endforeach()
