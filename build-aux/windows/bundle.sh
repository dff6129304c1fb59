# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

# Gathers the folder that the zip and the installer hold. Source libraries.sh first.

: "${source_dir:?Source build-aux/setup.sh first}"
# shellcheck source=build-aux/windows/libraries.sh
[[ -v prefix ]] || source "$source_dir/build-aux/windows/libraries.sh"

windows_build=$source_dir/build-windows/meson
# Debian's own builds, whose parts go into the folder too.
binary_packages=(adwaita-icon-theme g++-mingw-w64-x86-64-posix libstb-dev
  libutfcpp-dev libz-mingw-w64 mingw-w64-x86-64-dev)

# Where the libraries for Windows are, one folder on each line.
list_dll_folders() {
  printf '%s\n' "$prefix/bin" "/usr/$host/lib" "$(dirname "$("$host-gcc-posix" -print-libgcc-file-name)")"
}

# Usage: add_binary FILE FOLDER. It brings every library that it needs, except Windows' own.
add_binary() {
  local needed folder
  [[ ! -e $2/${1##*/} ]] || return 0
  "$host-strip" -o "$2/${1##*/}" "$1"
  for needed in $("$host-objdump" -p "$1" | sed -n 's/^\tDLL Name: //p'); do
    while read -r folder; do
      [[ ! -f $folder/$needed ]] || add_binary "$folder/$needed" "$2"
    done < <(list_dll_folders)
  done
}

# The icons that we or GTK name. They become PNG, since a reader of SVG would double the folder.
add_icons() {
  local theme=$1/share/icons/hicolor side icon name
  local named
  named=$(grep -rhoaE '[a-z0-9-]+-symbolic' "$source_dir"/{src,ui} "$prefix/bin/libgtk-3-0.dll" | sort -u)
  for side in 16 32 48 96; do
    mkdir -p "$theme/${side}x$side/apps"
    rsvg-convert --width "$side" --output "$theme/${side}x$side/apps/org.brres.Viewer.png" \
      "$source_dir/data/icons/scalable/apps/org.brres.Viewer.svg"
  done
  for icon in /usr/share/icons/Adwaita/scalable/*/*-symbolic{,-rtl}.svg; do
    name=$(basename "$icon" .svg)
    grep -qxF -e "${name%-rtl}" <<<"$named" || continue
    for side in 16 32 48 96; do
      gtk-encode-symbolic-svg --output "$theme/${side}x$side/apps" "$icon" "${side}x$side"
    done
  done
  {
    printf '[Icon Theme]\nName=Hicolor\nDirectories=%s\n' "$(printf '%s/apps,' 16x16 32x32 48x48 96x96)"
    for side in 16 32 48 96; do
      printf '\n[%dx%d/apps]\nSize=%d\n' "$side" "$side" "$side"
    done
  } >"$theme/index.theme"
}

add_settings() {
  local schemas=$1/share/glib-2.0/schemas
  mkdir -p "$schemas"
  cp "$source_dir"/data/*.gschema.xml "$prefix"/share/glib-2.0/schemas/org.gtk.Settings.*.xml "$schemas"
  glib-compile-schemas --strict "$schemas"
  rm "$schemas"/*.xml
}

add_translations() {
  local file
  for file in "$source_dir"/po/*.po; do
    [[ -f $file ]] || continue
    local folder
    folder=$1/share/locale/$(basename "$file" .po)/LC_MESSAGES
    mkdir -p "$folder"
    msgfmt --output-file="$folder/brres-viewer.mo" "$file"
  done
}

add_licences() {
  local library package
  mkdir -p "$1/licences"
  cp "$source_dir/COPYING" "$1/licences/brres-viewer.txt"
  cp -rL /usr/share/common-licenses "$1/licences" # Debian's copyright files refer to these
  {
    cat "$source_dir/build-aux/sources.txt"
    for library in "${libraries[@]%/*}"; do
      [[ $library != cmocka ]] || continue # for the tests alone
      cp "$prefix/packages/$library/copyright" "$1/licences/$library.txt"
      echo "$library $(<"$prefix/packages/$library/version")"
    done
    for package in "${binary_packages[@]}"; do
      cp "/usr/share/doc/$package/copyright" "$1/licences/$package.txt"
      dpkg-query --show --showformat='${source:Package} ${source:Version}\n' "$package"
    done
  } >"$1/licences/SOURCES.txt"
}

fill_bundle() {
  local file
  rm -rf "$1"
  mkdir -p "$1"
  # After the programs come what they load or start only when it is needed.
  for file in "$windows_build"/src/{cli/brres,view/brres-viewer}.exe \
    "$prefix"/bin/{libassimp-*,libbz2-1,liblzma-5}.dll "$prefix"/bin/gspawn-win64-helper*.exe; do
    add_binary "$file" "$1"
  done
  add_icons "$1"
  add_settings "$1"
  add_translations "$1"
  add_licences "$1"
  cp -r "$source_dir"/{README.md,CHANGELOG.md,docs} "$1"
}

# The uninstaller removes these alone, and so leaves whatever the user has put in the folder.
write_removal_list() {
  # shellcheck disable=SC2016 # NSIS fills it in
  find "$1" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' \
    -o -printf 'Delete "$INSTDIR/%P"\n' \) | tr / '\134'
}
