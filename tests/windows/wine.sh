# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

# A Wine prefix of its own, in which the programs find what every Windows has.

: "${source_dir:?Source build-aux/setup.sh first}"
# shellcheck source=build-aux/windows/libraries.sh
[[ -v prefix ]] || source "$source_dir/build-aux/windows/libraries.sh"

export WINEPREFIX=$source_dir/build-windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# Or Wine would offer downloads, and put entries into the user's own menus.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='

# Usage: set_registry KEY NAME TEXT
set_registry() {
  wine reg add "$1" /v "$2" /d "$3" /f >/dev/null
}

set_up_wine() {
  local windows=$WINEPREFIX/drive_c/windows
  [[ ! -f $windows/system32/kbdus.dll ]] || return 0
  wineboot --init
  wine winecfg -v win10
  cp /usr/share/wine/fonts/tahoma*.ttf "$windows/Fonts"
  set_registry 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts' 'Tahoma (TrueType)' tahoma.ttf
  set_registry 'HKLM\System\CurrentControlSet\Control\Keyboard Layouts\00000409' 'Layout File' kbdus.dll
  cc -shared -o "$windows/system32/kbdus.dll" "$source_dir/tests/windows/keyboard.c"
}
