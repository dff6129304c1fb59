# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

# Builds the libraries for Windows into $prefix. Each recipe runs in its unpacked source package.

: "${source_dir:?Source build-aux/setup.sh first}"
# shellcheck source=build-aux/windows/sources.sh
source "$source_dir/build-aux/windows/sources.sh"

prefix=$cache/prefix
host=x86_64-w64-mingw32
cross_files=(--cross-file "$cache/prefix.ini" --cross-file "$source_dir/build-aux/windows/cross.ini")

# In the order of building. Three come from Debian 13, as mirrors may lack their files of Debian 12.
libraries=(gettext pcre2 libffi glib2.0 libspng libdeflate libimagequant jansson bzip2 xz-utils
  cmocka libpng1.6 libjpeg-turbo gdk-pixbuf pixman/trixie cairo harfbuzz fribidi pango1.0 graphene
  at-spi2-core/trixie libepoxy/trixie gtk+3.0 minizip assimp)

cc() {
  "$host-gcc-posix" -O2 -isystem "$prefix/include" -L"$prefix/lib" "$@"
}

with_autotools() {
  ./configure --host="$host" --prefix="$prefix" --disable-static --disable-dependency-tracking \
    CC="$host-gcc-posix" CXX="$host-g++-posix" CFLAGS="-O2 -Wno-format" \
    CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib" PKG_CONFIG=pkg-config \
    PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig" "$@"
}

with_cmake() {
  PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig cmake -B _build -G Ninja -DCMAKE_SYSTEM_NAME=Windows \
    -DCMAKE_SYSTEM_PROCESSOR=x86_64 -DCMAKE_C_COMPILER="$host-gcc-posix" \
    -DCMAKE_CXX_COMPILER="$host-g++-posix" -DCMAKE_RC_COMPILER="$host-windres" \
    -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/$host" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY}=ONLY \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR="$prefix/lib" \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' \
    -DBUILD_SHARED_LIBS=ON "$@"
  ninja -C _build -j "$(nproc)" install
}

with_meson() {
  meson setup _build "${cross_files[@]}" --prefix="$prefix" --libdir=lib --wrap-mode=nofallback \
    -Doptimization=2 -Ddebug=false "$@"
  ninja -C _build -j "$(nproc)"
  meson install -C _build --no-rebuild
}

# Usage: describe NAME VERSION LINKER-FLAGS, for pkg-config
describe() {
  printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: %s\n' "$1" "$1" "$2" "$3" \
    >"$prefix/lib/pkgconfig/$1.pc"
}

# Usage: small_dll NAME HEADER COMPILER-ARGUMENT..., for a library that is a few files
small_dll() {
  cc -shared -o "$prefix/bin/lib$1.dll" -Wl,--out-implib="$prefix/lib/lib$1.dll.a" "${@:3}"
  cp "$2" "$prefix/include"
}

build_gettext() {
  cd gettext-runtime || return
  with_autotools --disable-java --disable-csharp --disable-libasprintf --enable-threads=windows
  make -C intl -j "$(nproc)" install
}

build_pcre2() {
  with_cmake -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF -DBUILD_STATIC_LIBS=OFF
}

build_libffi() {
  with_autotools --disable-docs --disable-multi-os-directory --disable-builddir --disable-symvers
  make -j "$(nproc)" install
}

build_glib2.0() {
  with_meson -Dtests=false -Dglib_debug=disabled
}

build_libspng() {
  small_dll spng spng/spng.h spng/spng.c -lz
  describe spng "$upstream" -lspng
}

build_libdeflate() {
  small_dll deflate libdeflate.h -I. -DLIBDEFLATE_DLL lib/*.c lib/x86/*.c
  describe libdeflate "$upstream" -ldeflate
}

build_libimagequant() {
  small_dll imagequant libimagequant.h -std=c99 -DNDEBUG -DUSE_SSE=1 -DIMAGEQUANT_EXPORTS \
    -include "$source_dir/build-aux/windows/stable-qsort.h" -w \
    -I"$prefix"/{include/glib-2.0,lib/glib-2.0/include} \
    {blur,kmeans,libimagequant,mediancut,mempool,nearest,pam}.c -lglib-2.0
  describe imagequant "$upstream" -limagequant
}

build_jansson() {
  with_cmake -DJANSSON_{BUILD_SHARED_LIBS,WITHOUT_TESTS}=ON -DJANSSON_{BUILD_DOCS,EXAMPLES}=OFF
}

build_bzip2() {
  small_dll bz2-1 bzlib.h {blocksort,bzlib,compress,crctable,decompress,huffman,randtable}.c
}

build_xz-utils() {
  with_autotools --disable-{xz,xzdec,lzmadec,lzmainfo,scripts,doc,nls}
  make -C src/liblzma -j "$(nproc)" install
}

build_cmocka() {
  with_cmake -DWITH_EXAMPLES=OFF
  describe cmocka "$upstream" -lcmocka
}

build_libpng1.6() {
  with_cmake -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
}

build_libjpeg-turbo() {
  with_cmake -DENABLE_STATIC=OFF -DWITH_TURBOJPEG=OFF -DWITH_SIMD=OFF
}

build_gdk-pixbuf() {
  with_meson -Dbuiltin_loaders=all -Drelocatable=true -Dtiff=disabled -Dintrospection=disabled \
    -D{man,docs,tests,installed_tests}=false
}

build_pixman() {
  with_meson -D{gtk,libpng,openmp,tests,demos}=disabled
}

build_cairo() {
  with_autotools --enable-{win32,gobject,pdf,ps,svg} \
    --disable-{xlib,xcb,ft,fc,script,interpreter,trace,pthread,gtk-doc} \
    ax_cv_c_float_words_bigendian=no LIBS=-lssp \
    lt_cv_deplibs_check_method=pass_all # or libtool misses libssp's DLL, and makes none itself
  make -C src -j "$(nproc)" install
  make -C util/cairo-gobject -j "$(nproc)" install
}

build_harfbuzz() {
  # As one file, it compiles several times as fast as through its own build.
  "$host-g++-posix" -O2 -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHAVE_GDI -DNDEBUG \
    -Wa,-mbig-obj -c src/harfbuzz.cc
  cc -shared -o "$prefix/bin/libharfbuzz.dll" -Wl,--out-implib="$prefix/lib/libharfbuzz.dll.a" \
    harfbuzz.o -lgdi32
  cp src/hb*.h "$prefix/include"
  describe harfbuzz "$upstream" -lharfbuzz
}

build_fribidi() {
  with_meson -Ddocs=false
}

build_pango1.0() {
  with_meson -D{fontconfig,freetype,xft,libthai,introspection}=disabled
}

build_graphene() {
  with_meson -D{tests,installed_tests,gobject_types}=false -Dintrospection=disabled
}

build_at-spi2-core() {
  describe libxml-2.0 2.9.1 '' # it asks for this, which ATK itself does not use
  with_meson -Datk_only=true -Dintrospection=disabled
  rm "$prefix/lib/pkgconfig/libxml-2.0.pc"
}

build_libepoxy() {
  with_meson -D{egl,glx}=no -D{x11,tests}=false
}

build_gtk+3.0() {
  with_meson -D{demos,examples,tests,introspection}=false -Dbuiltin_immodules=yes
}

build_minizip() {
  small_dll minizip unzip.h unzip.c ioapi.c -lz
  cp ioapi.h "$prefix/include"
  describe minizip "$upstream" '-lminizip -lz'
}

# Only the importers that the programs use, which is a fifth of it.
build_assimp() {
  cp -rL /usr/include/utf8.h /usr/include/utf8 "$prefix/include"
  touch dracoConfig.cmake # Debian's patch asks for Draco, but compiles nothing that uses it
  sed -i '/assimp\.rc/d' code/CMakeLists.txt # Debian leaves that file out
  with_cmake -Ddraco_DIR="$PWD" -DCMAKE_SHARED_LINKER_FLAGS="-L$prefix/lib" \
    -DASSIMP_BUILD_{ALL_IMPORTERS_BY_DEFAULT,ASSIMP_TOOLS,TESTS,ZLIB}=OFF \
    -DASSIMP_BUILD_{COLLADA,FBX,GLTF,OBJ}_IMPORTER=ON -DASSIMP_NO_EXPORT=ON \
    -DASSIMP_WARNINGS_AS_ERRORS=OFF -DASSIMP_INSTALL_PDB=OFF -DCMAKE_CXX_FLAGS="-I$prefix/include"
}

prepare_prefix() {
  mkdir -p "$prefix"/{bin,include,lib/pkgconfig,packages}
  printf "[constants]\nprefix = '%s'\n" "$prefix" >"$cache/prefix.ini"
  describe zlib "$(dpkg-query --show --showformat='${source:Upstream-Version}' libz-mingw-w64-dev)" -lz
  cp -ru /usr/include/stb "$prefix/include"
  cc -c -x c -DSTB_IMAGE_RESIZE_IMPLEMENTATION -o "$prefix/lib/stb.o" /usr/include/stb/stb_image_resize.h
  "$host-ar" rcsD "$prefix/lib/libstb.a" "$prefix/lib/stb.o"
  describe stb 0 -lstb
  echo "Cflags: -I$prefix/include/stb" >>"$prefix/lib/pkgconfig/stb.pc"
}

# $prefix/packages/NAME records the version, the licence and the recipe of what is built.
build_library() {
  local name=${1%/*} release=bookworm version recipe
  [[ $1 != */* ]] || release=${1#*/}
  local record=$prefix/packages/$name work=$cache/work/$name log=$cache/work/$name.log
  version=$(newest_version "$name" "$release")
  recipe="$version $(declare -f "build_$name")"
  [[ $recipe != "$(cat "$record/recipe" 2>/dev/null)" ]] || return 0

  say "Building $name $version, with its log in $log"
  mkdir -p "$record" "$cache/work"
  unpack_source "$name" "$version" "$work"
  (
    cd "$work" || exit
    upstream=$(dpkg-parsechangelog --show-field Version | sed -E 's/^[0-9]+://; s/[-+~].*//')
    "build_$name"
  ) >"$log" 2>&1
  cp "$work/debian/copyright" "$record/copyright"
  echo "$version" >"$record/version"
  echo "$recipe" >"$record/recipe"
  rm -rf "$work"
}

build_libraries() {
  local library
  prepare_prefix
  update_source_lists
  for library in "${libraries[@]}"; do
    build_library "$library"
  done
}
