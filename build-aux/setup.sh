# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

# Installing and building, for the scripts that source this. It leaves the working directory alone.

source_dir=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=build-aux/packages.sh
source "$source_dir/build-aux/packages.sh"

say() {
  printf '%s\n' "$@" >&2
}

die() {
  say "$@"
  exit 1
}

is_debian() {
  grep -qsx 'ID=debian' /etc/os-release
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Abbrev}' "$1" 2>/dev/null) == *[ih]'i '* ]]
}

install_missing() {
  local package missing=() as_root=(env)
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null ||
      die "Packages are missing, and so is sudo. As root, run:" \
        "  apt-get update && apt-get install ${missing[*]}"
    as_root=(sudo env)
  fi
  say "Installing the missing packages with apt-get: ${missing[*]}"
  # One unreachable source of the user's should not stop an install from the others.
  "${as_root[@]}" apt-get update -qq >&2 || say "Carrying on with the package lists as they are."
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive \
    apt-get install -q --yes --no-install-recommends "${missing[@]}" >&2
}

# Usage: explain_by_hand "PACKAGES" COMMAND...
explain_by_hand() {
  say "This is not Debian, so nothing is installed. You need your system's equivalents of:" "  $1" \
    "The plain commands, from $source_dir, are:"
  printf '  %s\n' "${@:2}" >&2
}

require_programs() {
  local program missing=()
  for program; do
    command -v "$program" >/dev/null || missing+=("$program")
  done
  ((${#missing[@]} == 0)) || die "Not found: ${missing[*]}"
}

project_version() {
  sed -n "s/^  version: '\(.*\)',$/\1/p" "$source_dir/meson.build"
}

# Usage: configure DIRECTORY MESON-OPTION...
configure() {
  if [[ ! -f $1/build.ninja ]]; then
    meson setup "${@:2}" "$1" "$source_dir" >&2
  elif [[ $0 -nt $1/build.ninja ]]; then # the calling script's options may have changed
    meson setup --reconfigure "${@:2}" "$1" "$source_dir" >&2
  fi
}
