# shellcheck shell=bash
# Completes commands, options and their values. Anything else falls back to file names.

_knightshift_cli() {
  local current=$2 previous=$3 words

  # Bash splits --option=value into three words.
  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
  COMPREPLY=()

  case $previous in
  --rules)
    words="knight tank keys ice portals stars levers chess vault siege medley"
    compopt -o filenames
    mapfile -t COMPREPLY < <(compgen -W "$words" -f -- "$current")
    return
    ;;
  --to) words="judge pack png svg pdf html" ;;
  --layout) words="oj kattis yukicoder" ;;
  --difficulty) words="easy medium hard expert" ;;
  --moves) words=max ;;
  --board | --count | --seed | --size | --time | --time-limit) words= ;;
  *)
    if [[ $COMP_CWORD -eq 1 ]]; then
      words="solve check export analyze generate testset judge --help --version"
    elif [[ $current == -* ]]; then
      # The program's own help lists the options, so they cannot go out of date here.
      words=$("${1/#\~/$HOME}" "${COMP_WORDS[1]}" --help 2>/dev/null |
        sed -nE 's/^ +(-[a-z], )?(--[a-z-]+).*/\2/p')
    else
      compopt -o default
      return
    fi
    ;;
  esac

  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -F _knightshift_cli knightshift-cli
