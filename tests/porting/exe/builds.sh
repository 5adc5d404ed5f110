# shellcheck shell=bash
# Builds a real program for Windows twice, with changes between: Sean Barrett's stb libraries, from
# Debian's package, each as a source file. It leaves, for X in a and b:
#   X.exe        stripped
#   X.truth      a line of ADDRESS NAME FILE for each function, from the linker
#   X.symbols    every symbol, as nm gives them
source "$PP_SOURCE_DIR/tests/support/test.sh"

mingw=i686-w64-mingw32
command -v $mingw-gcc >/dev/null || { echo "skipped: there is no $mingw-gcc"; exit 77; }
stb=$(pkg-config --variable=includedir stb)

# library FOLDER NAME MACRO
library() {
    { echo "#define $3"; cat "$stb/stb_$2.h"; } >"$1/$2.c"
}

write_sources() {
    mkdir "$1"
    library "$1" image STB_IMAGE_IMPLEMENTATION
    library "$1" image_write STB_IMAGE_WRITE_IMPLEMENTATION
    library "$1" image_resize STB_IMAGE_RESIZE_IMPLEMENTATION
    library "$1" truetype STB_TRUETYPE_IMPLEMENTATION
    library "$1" vorbis STB_VORBIS_NO_STDIO
    library "$1" rect_pack STB_RECT_PACK_IMPLEMENTATION
    library "$1" perlin STB_PERLIN_IMPLEMENTATION
    cp "$PP_SOURCE_DIR/tests/porting/exe/game/game.c" "$1"
}

# build NAME FILE...: in that order.
build() {
    local name=$1 objects=("${@:2}")
    (
        cd "$name"
        printf '%s\n' "${@:2}" | xargs -P 2 -I {} $mingw-gcc "${PP_EXE_LEVEL:--O2}" -w -c {}.c
        $mingw-gcc "${objects[@]/%/.o}" -Wl,-Map=map.txt,--no-insert-timestamp -o "../$name.exe"
    )
    $mingw-nm -n "$name.exe" >"$name.symbols"
    $mingw-strip "$name.exe"
    {
        awk '$1 ~ /^\.text/ && NF == 1 { getline more; $0 = $0 more }
            $1 ~ /^\.text/ && NF == 4 && $3 != "0x0" { print substr($2, length($2) - 7), "0", $4 }' "$name/map.txt"
        awk '$2 ~ /^[tT]$/ && $3 !~ /^\.|_LIST__$|etext/ { print $1, "1", $3 }' "$name.symbols"
    } | sort -u -k 1,2 | awk '$2 == 0 { file = $3; sub(/\.o$/, ".c", file); next } { print $1, $3, file }' >"$name.truth"
}

write_sources a
write_sources b
library b dxt STB_DXT_IMPLEMENTATION
sed -i -e '1a #define STBI_NO_PSD' -e 's/STBI_MAX_DIMENSIONS (1 << 24)/STBI_MAX_DIMENSIONS (1 << 20)/' b/image.c
sed -i -e '1a\\n\n' -e 's/float objspace_flatness_squared = /&2 * /' b/truetype.c
sed -i -e 's/stbi_write_png_compression_level = 8/stbi_write_png_compression_level = 5/' b/image_write.c
sed -i -e '1i #define SECOND_BUILD' b/game.c
build a game image image_write perlin truetype vorbis rect_pack image_resize
build b image_resize dxt vorbis game truetype image rect_pack image_write
here=$PWD

# at BUILD SYMBOL: its address, as 0x and eight digits.
at() {
    awk -v name="_$2" '$3 == name { print "0x" $1; exit }' "$here/$1.symbols"
}
