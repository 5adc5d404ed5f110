#!/usr/bin/env bash
# Usage: build.sh BUILD OUT
# Makes a tarball that runs from wherever it is unpacked, and a Debian package, in the folder OUT.
#
# The package keeps to /opt/pocketport, where CMake looks by itself. In /usr, the kit's include
# folder would hand this machine's C library to every cross compiler.
set -euo pipefail
build=$1 here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$2"
out=$(cd "$2" && pwd)
version=$("$build/bin/pocketport" --version | cut -d ' ' -f 2)
work=$(mktemp -d "$out/work.XXXXXX")
trap 'rm -rf "$work"' EXIT
umask 022

kit=$work/root/opt/pocketport
cmake --install "$build" --prefix "$kit" --strip >/dev/null
strip --strip-debug "$kit"/lib*/*.a
name=pocketport-$version-linux-$(uname -m)
tar czf "$work/$name.tar.gz" -C "$kit/.." --owner 0 --group 0 --transform "s|^pocketport|$name|S" pocketport
mv "$work/$name.tar.gz" "$out"
echo "$out/$name.tar.gz"

if ! command -v dpkg-shlibdeps >/dev/null; then
    echo "There is no dpkg-dev here, so no Debian package is made." >&2
    exit
fi
cd "$work"
for path in bin/pocketport share/{doc/pocketport,man/man1/pocketport.1,bash-completion/completions/pocketport}; do
    mkdir -p "root/usr/${path%/*}"
    ln -s "/opt/pocketport/$path" "root/usr/$path"
done
mkdir debian root/DEBIAN
touch debian/control # which dpkg-shlibdeps insists on
libraries=$(dpkg-shlibdeps -O "$kit"/bin/* 2>/dev/null | sed 's/^shlibs:Depends=//')
architecture=$(dpkg --print-architecture)
sed -e "s/@VERSION@/$version/" -e "s/@ARCHITECTURE@/$architecture/" -e "s#@LIBRARIES@#$libraries#" \
    -e "s/@SIZE@/$(du -sk root | cut -f 1)/" "$here/control.in" >root/DEBIAN/control
name=pocketport_${version}_$architecture.deb
dpkg-deb --root-owner-group -Z gzip --build root "$name" >/dev/null
mv "$name" "$out"
echo "$out/$name"
