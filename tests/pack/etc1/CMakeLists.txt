target_link_libraries(test-pack-etc1-android PRIVATE ${POCKETPORT_ANDROID_ETC1})
