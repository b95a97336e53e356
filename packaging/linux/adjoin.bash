# Completion for bash. Commands and options come from the program's own help.
_adjoin() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands command=view choices
  commands=$(adjoin --help | sed -n '/^Subcommands:/I,$ s/^  \([a-z]\{1,\}\) .*/\1/p')
  if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
    command=${COMP_WORDS[1]}
  fi

  if [[ $word == -* ]]; then
    choices=$(adjoin "$command" --help | grep -oE '^ +(-[a-z], ?)? *--[a-z-]+' | grep -oE -- '--[a-z-]+')
  elif [[ $previous == --[a-z]* ]]; then
    choices=$(adjoin "$command" --help | grep -F -- " $previous " | grep -oE '[a-z]+(\|[a-z]+)+' | tr '|' ' ')
  elif ((COMP_CWORD == 1)); then
    choices=$commands
  fi
  # With no match, bash offers files.
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _adjoin adjoin
