#compdef sweepstone
# Completion of sweepstone for zsh.

# A command is followed by what its operands are. An option stands between its commands and its
# value, which is a list of choices, FILE, SETTING, ANY or nothing.
_sweepstone_table() {
    _sweepstone_command mines '' 'Play Minesweeper'
    _sweepstone_command gomoku 'FILE' 'Play Gomoku'
    _sweepstone_command replay 'FILE' 'Watch a recorded game'
    _sweepstone_command config '' 'Print the settings in force'
    _sweepstone_command records '' 'Print the records'
    _sweepstone_command info 'FILE' 'Measure a board or replay'
    _sweepstone_command convert 'FILE' 'Write a board or replay in another format'
    _sweepstone_command analyze 'FILE' 'Print the chances of mines'
    _sweepstone_command generate '' 'Print Minesweeper boards'
    _sweepstone_command autoplay '' 'Let the solver play'
    _sweepstone_command brain '' 'Be a Gomocup engine'

    _sweepstone_option 'mines generate autoplay' --level 'beginner intermediate expert custom' 'The level'
    _sweepstone_option 'mines generate autoplay' --size 'ANY' 'A board of your own, as WxH'
    _sweepstone_option 'mines generate autoplay' --mines 'ANY' 'Its mines'
    _sweepstone_option 'mines generate autoplay' --seed 'ANY' 'Repeat a board'
    _sweepstone_option 'mines generate autoplay' --no-guess '' 'A board that logic alone can finish'
    _sweepstone_option 'mines generate autoplay' --daily '' 'The board of the day'
    _sweepstone_option 'mines' --board 'FILE' 'Play the board in a file'
    _sweepstone_option 'mines gomoku' --new '' 'Start afresh'
    _sweepstone_option 'gomoku' --mode 'two-player computer handicap setup' 'The mode'
    _sweepstone_option 'gomoku' --size '19 15' 'Lines each way'
    _sweepstone_option 'gomoku' --rule 'freestyle exact renju' 'What wins'
    _sweepstone_option 'gomoku' --strength '1 2 3 4 5 6' 'How well the computer plays'
    _sweepstone_option 'analyze' --best '' 'Print the safe cells or the best guess'
    _sweepstone_option 'generate' --count 'ANY' 'How many boards'
    _sweepstone_option 'autoplay' --games 'ANY' 'How many games'
    _sweepstone_option 'autoplay' --threads 'ANY' 'How many games at once'
    _sweepstone_option 'all' --config 'FILE' 'Use another settings file'
    _sweepstone_option 'all' --set 'SETTING' 'Change a setting for this run'
    _sweepstone_option 'all' --ascii '' 'Draw with ASCII only'
    _sweepstone_option 'all' --mono '' 'Draw without colour'
    _sweepstone_option 'all' --no-mouse '' 'Leave the mouse to the terminal'
    _sweepstone_option 'all' --help '' 'Print the help'
    _sweepstone_option 'all' --version '' 'Print the version'
}

# These two are called for each row, and fill in the variables of _sweepstone.
_sweepstone_command() {
    known+=("$1:$3")
    [[ $1 == "$command" && -n $2 ]] && specs+=('*:file:_files')
}

_sweepstone_option() {
    [[ -n $3 ]] && valued+=($2)
    [[ $1 == all || " $1 " == *" ${command:-mines} "* ]] || return
    case $3 in
    '') specs+=("${2}[$4]") ;;
    ANY) specs+=("$2=[$4]:value: ") ;;
    FILE) specs+=("$2=[$4]:file:_files") ;;
    SETTING) specs+=("*$2=[$4]:setting:_sweepstone_settings") ;;
    *) specs+=("$2=[$4]:value:($3)") ;;
    esac
}

_sweepstone_settings() {
    local -a lines=(${(f)"$(_call_program settings $words[1] config 2>/dev/null)"})
    compadd -S = -- ${lines%% = *}
}

_sweepstone() {
    local command i
    local -a known specs valued
    _sweepstone_table
    for ((i = 2; i < CURRENT && ! $#command; i++)); do
        [[ $words[i] == -* ]] || (($valued[(Ie)$words[i-1]])) || command=$words[i]
    done
    known=() specs=()
    _sweepstone_table
    _arguments $specs '1:command:{_describe command known}'
}

_sweepstone "$@"
