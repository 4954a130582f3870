#compdef sweepstone
# Completion of sweepstone for zsh.

# A command is followed by what its operands are. An option stands between its commands and its
# value, which is a list of choices, FILE, SETTING, ANY or nothing.
# Do not edit the rows: tests/unit/cli/completions.c generates them.
_sweepstone_table() {
    _sweepstone_command mines '' "Play Minesweeper (the default)"
    _sweepstone_command gomoku 'FILE' "Play Gomoku, or resume the game saved in FILE"
    _sweepstone_command learn '' "Learn Minesweeper: a tutorial, lessons and drills"
    _sweepstone_command study 'FILE' "Study Gomoku on an empty board, or the games in FILE"
    _sweepstone_command host 'mines gomoku' "Open a table for friends; GAME is mines or gomoku"
    _sweepstone_command join '' "Join the table at CODE or USER@HOST:CODE, or return to yours"
    _sweepstone_command replay 'FILE' "Watch a recorded game"
    _sweepstone_command config '' "Print the settings in force, and any mistakes in them"
    _sweepstone_command records '' "Print the top tens, and Gomoku's handicap and title"
    _sweepstone_command history '' "Print every past Minesweeper game, as CSV"
    _sweepstone_command info 'FILE' "Print the facts of a board, a replay or a Gomoku game"
    _sweepstone_command review 'FILE' "Print the guesses in a Minesweeper replay"
    _sweepstone_command convert 'FILE' "Convert IN to the format that OUT's extension names"
    _sweepstone_command analyze 'FILE' "Print each covered cell's chance of a mine"
    _sweepstone_command generate '' "Print Minesweeper boards as .mine text"
    _sweepstone_command autoplay '' "Let the solver play, and print how often it wins"
    _sweepstone_command brain '' "Run as a Gomoku engine, using the Gomocup protocol"
    _sweepstone_command relay '' "Tie stdin and stdout to a table; host and join run it by ssh"
    _sweepstone_command guest '' "Serve a visitor who has no account, as ssh's forced command"

    _sweepstone_option 'mines host generate autoplay' --level 'beginner intermediate expert custom' "beginner, intermediate, expert or custom"
    _sweepstone_option 'mines host generate autoplay' --size 'ANY' "A board of your own, from 9x9 to 255x255"
    _sweepstone_option 'mines host generate autoplay' --mines 'ANY' "The number of mines, from 10 to (W-1) x (H-1)"
    _sweepstone_option 'mines host generate autoplay' --seed 'ANY' "The same seed and first click give the same board"
    _sweepstone_option 'mines host generate autoplay' --no-guess '' "A board that logic alone can finish"
    _sweepstone_option 'mines generate autoplay' --logic 'any easy medium hard' "A no-guess board that is easy, medium, hard or any"
    _sweepstone_option 'mines autoplay' --mercy '' "A forced guess is safe"
    _sweepstone_option 'mines generate autoplay' --daily '' "Today's no-guess board, the same for everyone"
    _sweepstone_option 'mines' --board 'FILE' "Play the board in FILE, which may be a replay"
    _sweepstone_option 'mines gomoku' --new '' "Start a new game, and keep any unfinished one for later"
    _sweepstone_option 'gomoku' --mode 'two-player computer handicap setup' "two-player, computer, handicap or setup"
    _sweepstone_option 'gomoku' --size '19 15 20' "The size of the board"
    _sweepstone_option 'gomoku host' --rule 'freestyle exact renju' "freestyle (five or more win), exact (only five) or renju"
    _sweepstone_option 'gomoku' --strength '0 1 2 3 4 5 6' "How well the computer plays, from 0 to 6"
    _sweepstone_option 'gomoku host' --opening 'free pro swap2' "How a Gomoku game opens: free, pro or swap2"
    _sweepstone_option 'gomoku host' --clock 'ANY' "Each Gomoku player's time and increment, such as 5+3"
    _sweepstone_option 'gomoku study' --engine 'ANY' "Play or analyse with another Gomocup engine"
    _sweepstone_option 'study info convert' --game 'ANY' "Which game of a Gomoku file that holds several"
    _sweepstone_option 'host' --coop '' "Clear one Minesweeper board together, rather than race"
    _sweepstone_option 'host' --open '' "Let anyone on the machine join or watch, without the code"
    _sweepstone_option 'host' --at 'ANY' "Open the table on HOST or USER@HOST, by ssh"
    _sweepstone_option 'join' --watch '' "Watch and talk, but do not play"
    _sweepstone_option 'guest' --user 'ANY' "Keep the guest's settings and waiting games under NAME"
    _sweepstone_option 'analyze' --best '' "Print the safe cells, or else the best guess"
    _sweepstone_option 'generate' --count 'ANY' "How many boards to print; 1 by default"
    _sweepstone_option 'autoplay' --games 'ANY' "How many games to play; 1000 by default"
    _sweepstone_option 'autoplay' --threads 'ANY' "How many games to play at once; 1 by default"
    _sweepstone_option 'all' --config 'FILE' "Use FILE in place of your settings file"
    _sweepstone_option 'all' --set 'SETTING' "Change a setting for this run; may be repeated"
    _sweepstone_option 'all' --ascii '' "Draw with ASCII characters only"
    _sweepstone_option 'all' --mono '' "Draw without colour"
    _sweepstone_option 'all' --no-mouse '' "Do not use the mouse"
    _sweepstone_option 'all' --help '' "Print this help"
    _sweepstone_option 'all' --version '' "Print the version"
}

# Each row calls _sweepstone_command or _sweepstone_option, which fill in _sweepstone's variables.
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
