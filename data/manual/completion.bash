# shellcheck shell=bash
# SPDX-License-Identifier: GPL-3.0-or-later

# Completes brres and brres-viewer from their --help, and groups from the file on the command line.

_brres_help() {
  LANGUAGE='' LC_ALL=C.UTF-8 "$@" --help 2>/dev/null
}

# Offers the lines of standard input. Not with compgen, which would expand names from files.
_brres_offer() {
  local line
  while IFS= read -r line; do
    [[ $line != "$cur"* ]] || COMPREPLY+=("$(printf %q "$line")")
  done
}

# Usage: _brres_offer_groups PROGRAM FILE
_brres_offer_groups() {
  local file=$2
  __expand_tilde_by_ref file
  [[ -f $file ]] || return
  _brres_offer < <("$1" list -- "$file" 2>/dev/null |
    sed -nE 's/\(NW4R\)//g; s/^ *[0-9]+ +[0-9]+ +[0-9]+  //p')
}

# Usage: _brres_offer_options HELP. False if the word is neither an option nor an option's value.
_brres_offer_options() {
  local value
  value=$(sed -nE "s/^  (-., )?${prev//[^a-z-]/}=([^ ]+).*/\2/p" <<<"$1")
  if [[ $value == *'|'* ]]; then
    _brres_offer <<<"${value//|/$'\n'}"
  elif [[ $value || $prev == -o ]]; then
    _filedir
  elif [[ $cur == -* ]]; then
    _brres_offer < <(sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p' <<<"$1")
  else
    return 1
  fi
  return 0
}

_brres() {
  local cur prev words cword help usage operands=() i
  # shellcheck disable=SC2034 # set by _init_completion
  local split
  _init_completion -s || return
  if ((cword == 1)); then
    _brres_offer < <(_brres_help "$1" | sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p')
    return
  fi

  help=$(_brres_help "$1" "${words[1]}")
  _brres_offer_options "$help" && return
  for ((i = 2; i < cword; i++)); do
    if [[ ${words[i]} != -* ]]; then
      operands+=("${words[i]}")
    elif [[ ${words[i]} == -o || $help == *" ${words[i]}="* ]]; then
      ((i++))
    fi
  done
  read -ra usage < <(sed -n '2s/^[^]]*] *//p' <<<"$help")
  case ${usage[${#operands[@]}]-} in
  *GROUP* | *PATH* | BONE | TEXTURE | MATERIAL) _brres_offer_groups "$1" "${operands[0]}" ;;
  *) _filedir ;;
  esac
}

_brres_viewer() {
  local cur prev words cword
  # shellcheck disable=SC2034 # set by _init_completion
  local split
  _init_completion -s || return
  if [[ $prev == --group ]]; then
    _brres_offer_groups "${1%-viewer}" "${words[1]}"
  else
    _brres_offer_options "$(_brres_help "$1")" || _filedir
  fi
}

complete -F _brres brres
complete -F _brres_viewer brres-viewer
