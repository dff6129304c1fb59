# shellcheck shell=bash disable=SC2034
# SPDX-License-Identifier: GPL-3.0-or-later

# Every package that the project needs, by its name in Debian 12.

build_packages=(gcc libc6-dev meson ninja-build pkgconf gettext libgtk-3-dev libjansson-dev
  libgraphene-1.0-dev libepoxy-dev libimagequant-dev libdeflate-dev libspng-dev libstb-dev
  libassimp-dev libbz2-dev liblzma-dev desktop-file-utils)
# The theme's icons are SVG, and the preview draws with OpenGL.
run_packages=("${build_packages[@]}" adwaita-icon-theme librsvg2-common libgl1 libgl1-mesa-dri)
test_packages=("${run_packages[@]}" libcmocka-dev libjson-glib-dev python3 fonts-dejavu-core
  xvfb xauth xdotool openbox xclip dbus-daemon at-spi2-core libatspi2.0-dev)
lint_packages=(git clang-format clang-tidy shellcheck flake8 mypy appstream bash-completion man-db
  mingw-w64-common)
coverage_packages=("${test_packages[@]}" gcovr)
picture_packages=("${run_packages[@]}" fonts-dejavu-core xvfb xauth xdotool openbox imagemagick)
deb_packages=("${build_packages[@]}" build-essential debhelper git)
# Debian has zlib for Windows, and two libraries that are only headers. The rest is built from source.
windows_packages=("${build_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev libutfcpp-dev
  make cmake dpkg-dev debian-archive-keyring libglib2.0-dev-bin libgdk-pixbuf2.0-bin libgtk-3-bin
  libxml2-utils sassc adwaita-icon-theme librsvg2-common librsvg2-bin icoutils zip nsis)
wine_packages=("${windows_packages[@]}" "${test_packages[@]}" wine wine64 fonts-wine unzip
  imagemagick)

# What meson does not look for, to check on systems whose packages have other names.
build_programs=(meson ninja)
test_programs=("${build_programs[@]}" python3 xvfb-run xauth xdotool openbox xclip)
