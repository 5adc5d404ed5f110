#!/usr/bin/env bash
# A compiler launcher: where this build has the same object of the kit, it copies that.
for ((i = 1; i < $#; i++)); do
    [[ ${!i} == -o ]] || continue
    object=${*:i+1:1}
    built=$PP_BUILD_DIR/CMakeFiles/${object##*CMakeFiles/}
    [[ $object != */pocketport-*.dir/* || ! -e $built ]] || exec cp "$built" "$object"
done
exec "$@"
