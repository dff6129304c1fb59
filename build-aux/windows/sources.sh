# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

# Gets Debian's source packages from the mirrors that the system uses. It keeps package lists of its
# own, so it needs no root and changes nothing outside the cache.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/brres-viewer/windows

private_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

update_source_lists() {
  mkdir -p "$cache/apt/lists/partial" "$cache/apt/archives/partial"
  # shellcheck disable=SC2016 # apt fills these in
  apt-get indextargets --format 'deb-src $(REPO_URI) $(CODENAME) main' 'Origin: Debian' \
    'Component: main' | sed -n '/ bookworm/p; s/ bookworm / trixie /p' |
    sort -u >"$cache/apt/sources.list"
  [[ -s $cache/apt/sources.list ]] || die "apt knows no mirror of Debian 12. Run apt-get update."
  private_apt update
}

# Usage: newest_version PACKAGE RELEASE. The release's security updates count as part of it.
newest_version() {
  local list version newest=0
  for list in "$cache"/apt/lists/*_dists_"$2"*_Sources*; do
    for version in $(/usr/lib/apt/apt-helper cat-file "$list" |
      awk -v name="$1" '$1 == "Package:" { is_it = $2 == name } is_it && $1 == "Version:" { print $2 }'); do
      dpkg --compare-versions "$version" le "$newest" || newest=$version
    done
  done
  [[ $newest != 0 ]] || die "Debian has no source package $1 in $2."
  echo "$newest"
}

# Usage: unpack_source PACKAGE VERSION FOLDER. This applies Debian's patches.
unpack_source() {
  mkdir -p "$cache/sources"
  (cd "$cache/sources" && private_apt source --only-source --download-only "$1=$2")
  rm -rf "$3"
  # apt has checked the files against Debian's signed index.
  dpkg-source --no-check --no-copy -q -x "$cache/sources/$1_${2#*:}.dsc" "$3"
  # Or make would run an automake of the authors' version, for each file that a patch has touched.
  find "$3" -type f -exec touch --reference="$3/debian/rules" {} +
}
