# shellcheck shell=bash
# Completion of sweepstone for bash.

# A command is followed by what its operands are. An option stands between its commands and its
# value, which is a list of choices, FILE, SETTING, ANY or nothing.
# Do not edit the rows: tests/unit/cli/completions.c generates them.
_sweepstone_table() {
    _sweepstone_command mines ''
    _sweepstone_command gomoku 'FILE'
    _sweepstone_command learn ''
    _sweepstone_command study 'FILE'
    _sweepstone_command host 'mines gomoku'
    _sweepstone_command join ''
    _sweepstone_command replay 'FILE'
    _sweepstone_command config ''
    _sweepstone_command records ''
    _sweepstone_command history ''
    _sweepstone_command info 'FILE'
    _sweepstone_command review 'FILE'
    _sweepstone_command convert 'FILE'
    _sweepstone_command analyze 'FILE'
    _sweepstone_command generate ''
    _sweepstone_command autoplay ''
    _sweepstone_command brain ''
    _sweepstone_command relay ''
    _sweepstone_command guest ''

    _sweepstone_option 'mines host generate autoplay' --level 'beginner intermediate expert custom'
    _sweepstone_option 'mines host generate autoplay' --size 'ANY'
    _sweepstone_option 'mines host generate autoplay' --mines 'ANY'
    _sweepstone_option 'mines host generate autoplay' --seed 'ANY'
    _sweepstone_option 'mines host generate autoplay' --no-guess ''
    _sweepstone_option 'mines generate autoplay' --logic 'any easy medium hard'
    _sweepstone_option 'mines autoplay' --mercy ''
    _sweepstone_option 'mines generate autoplay' --daily ''
    _sweepstone_option 'mines' --board 'FILE'
    _sweepstone_option 'mines gomoku' --new ''
    _sweepstone_option 'gomoku' --mode 'two-player computer handicap setup'
    _sweepstone_option 'gomoku' --size '19 15 20'
    _sweepstone_option 'gomoku host' --rule 'freestyle exact renju'
    _sweepstone_option 'gomoku' --strength '0 1 2 3 4 5 6'
    _sweepstone_option 'gomoku host' --opening 'free pro swap2'
    _sweepstone_option 'gomoku host' --clock 'ANY'
    _sweepstone_option 'gomoku study' --engine 'ANY'
    _sweepstone_option 'study info convert' --game 'ANY'
    _sweepstone_option 'host' --coop ''
    _sweepstone_option 'host' --open ''
    _sweepstone_option 'host' --at 'ANY'
    _sweepstone_option 'join' --watch ''
    _sweepstone_option 'guest' --user 'ANY'
    _sweepstone_option 'analyze' --best ''
    _sweepstone_option 'generate' --count 'ANY'
    _sweepstone_option 'autoplay' --games 'ANY'
    _sweepstone_option 'autoplay' --threads 'ANY'
    _sweepstone_option 'all' --config 'FILE'
    _sweepstone_option 'all' --set 'SETTING'
    _sweepstone_option 'all' --ascii ''
    _sweepstone_option 'all' --mono ''
    _sweepstone_option 'all' --no-mouse ''
    _sweepstone_option 'all' --help ''
    _sweepstone_option 'all' --version ''
}

# Each row calls _sweepstone_command or _sweepstone_option, which fill in _sweepstone's variables.
_sweepstone_command() {
    commands+=" $1"
    [[ $1 != "$command" ]] || operands=$2
}

_sweepstone_option() {
    [[ -z $3 ]] || valued+="$2 "
    [[ $1 == all || " $1 " == *" ${command:-mines} "* ]] || return 0
    options+=" $2"
    [[ $2 != "$previous" ]] || value=$3
}

# The first word that is neither an option nor a value. Bash makes a word of every "=".
_sweepstone_find_command() {
    local i word before
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]} before=${COMP_WORDS[i - 1]}
        if [[ $word != [-=]* && $before != = && $valued != *" $before "* ]]; then
            command=$word
            return
        fi
    done
}

_sweepstone_offer() {
    local match
    while IFS= read -r match; do
        COMPREPLY+=("$match")
    done < <(compgen "$@" -- "$current")
}

_sweepstone() {
    local current=${2-} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local command='' commands='' operands='' options='' valued=' ' value=''
    COMPREPLY=()
    if [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    elif [[ ${COMP_WORDS[COMP_CWORD]} == = ]]; then
        current=''
    fi
    _sweepstone_table
    _sweepstone_find_command
    commands='' options='' value=''
    _sweepstone_table

    if [[ -z $value ]]; then
        if [[ $current == -* ]]; then
            value=$options
        elif [[ -z $command ]]; then
            value=$commands
        else
            value=${operands:-$options}
        fi
    fi
    case $value in
    ANY) ;;
    FILE) compopt -o default 2>/dev/null ;;
    SETTING)
        compopt -o nospace 2>/dev/null
        _sweepstone_offer -W "$(command "${1/#\~/$HOME}" config 2>/dev/null | sed -n 's/ = .*/=/p')"
        ;;
    *) _sweepstone_offer -W "$value" ;;
    esac
    return 0
}

complete -F _sweepstone sweepstone
