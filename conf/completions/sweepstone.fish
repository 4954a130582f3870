# Completion of sweepstone for fish.

# Whether the command on the line is one of these. With none there, `none` and `mines` are.
function __sweepstone_is
    set -l before
    for word in (commandline -opc)[2..-1]
        if not string match -q -- '-*' $word; and not contains -- "$before" $__sweepstone_valued
            contains -- $word $argv
            return
        end
        set before $word
    end
    contains none $argv; or contains mines $argv
end

function __sweepstone_settings
    command sweepstone config 2>/dev/null | string replace -r ' = .*' =
end

function __sweepstone_command -a name operands help
    complete -c sweepstone -n '__sweepstone_is none' -a $name -d $help
    test -z "$operands"; or complete -c sweepstone -n "__sweepstone_is $name" -F
end

function __sweepstone_option -a commands name value help
    set -l rule -c sweepstone -l (string sub -s 3 -- $name) -d $help
    test $commands = all; or set -a rule -n "__sweepstone_is $commands"
    test -z "$value"; or set -ga __sweepstone_valued $name
    switch $value
        case ''
            complete $rule
        case ANY
            complete $rule -x
        case FILE
            complete $rule -r -F
        case SETTING
            complete $rule -x -a '(__sweepstone_settings)'
        case '*'
            complete $rule -x -k -a $value
    end
end

complete -c sweepstone -f

# A command is followed by what its operands are. An option stands between its commands and its
# value, which is a list of choices, FILE, SETTING, ANY or nothing.
# Do not edit the rows: tests/unit/cli/completions.c generates them.
__sweepstone_command mines '' "Play Minesweeper (the default)"
__sweepstone_command gomoku 'FILE' "Play Gomoku, or resume the game saved in FILE"
__sweepstone_command learn '' "Learn Minesweeper: a tutorial, lessons and drills"
__sweepstone_command study 'FILE' "Study Gomoku on an empty board, or the games in FILE"
__sweepstone_command host 'mines gomoku' "Open a table for friends; GAME is mines or gomoku"
__sweepstone_command join '' "Join the table at CODE or USER@HOST:CODE, or return to yours"
__sweepstone_command replay 'FILE' "Watch a recorded game"
__sweepstone_command config '' "Print the settings in force, and any mistakes in them"
__sweepstone_command records '' "Print the top tens, and Gomoku's handicap and title"
__sweepstone_command history '' "Print every past Minesweeper game, as CSV"
__sweepstone_command info 'FILE' "Print the facts of a board, a replay or a Gomoku game"
__sweepstone_command review 'FILE' "Print the guesses in a Minesweeper replay"
__sweepstone_command convert 'FILE' "Convert IN to the format that OUT's extension names"
__sweepstone_command analyze 'FILE' "Print each covered cell's chance of a mine"
__sweepstone_command generate '' "Print Minesweeper boards as .mine text"
__sweepstone_command autoplay '' "Let the solver play, and print how often it wins"
__sweepstone_command brain '' "Run as a Gomoku engine, using the Gomocup protocol"
__sweepstone_command relay '' "Tie stdin and stdout to a table; host and join run it by ssh"
__sweepstone_command guest '' "Serve a visitor who has no account, as ssh's forced command"

__sweepstone_option 'mines host generate autoplay' --level 'beginner intermediate expert custom' "beginner, intermediate, expert or custom"
__sweepstone_option 'mines host generate autoplay' --size 'ANY' "A board of your own, from 9x9 to 255x255"
__sweepstone_option 'mines host generate autoplay' --mines 'ANY' "The number of mines, from 10 to (W-1) x (H-1)"
__sweepstone_option 'mines host generate autoplay' --seed 'ANY' "The same seed and first click give the same board"
__sweepstone_option 'mines host generate autoplay' --no-guess '' "A board that logic alone can finish"
__sweepstone_option 'mines generate autoplay' --logic 'any easy medium hard' "A no-guess board that is easy, medium, hard or any"
__sweepstone_option 'mines autoplay' --mercy '' "A forced guess is safe"
__sweepstone_option 'mines generate autoplay' --daily '' "Today's no-guess board, the same for everyone"
__sweepstone_option 'mines' --board 'FILE' "Play the board in FILE, which may be a replay"
__sweepstone_option 'mines gomoku' --new '' "Start a new game, and keep any unfinished one for later"
__sweepstone_option 'gomoku' --mode 'two-player computer handicap setup' "two-player, computer, handicap or setup"
__sweepstone_option 'gomoku' --size '19 15 20' "The size of the board"
__sweepstone_option 'gomoku host' --rule 'freestyle exact renju' "freestyle (five or more win), exact (only five) or renju"
__sweepstone_option 'gomoku' --strength '0 1 2 3 4 5 6' "How well the computer plays, from 0 to 6"
__sweepstone_option 'gomoku host' --opening 'free pro swap2' "How a Gomoku game opens: free, pro or swap2"
__sweepstone_option 'gomoku host' --clock 'ANY' "Each Gomoku player's time and increment, such as 5+3"
__sweepstone_option 'gomoku study' --engine 'ANY' "Play or analyse with another Gomocup engine"
__sweepstone_option 'study info convert' --game 'ANY' "Which game of a Gomoku file that holds several"
__sweepstone_option 'host' --coop '' "Clear one Minesweeper board together, rather than race"
__sweepstone_option 'host' --open '' "Let anyone on the machine join or watch, without the code"
__sweepstone_option 'host' --at 'ANY' "Open the table on HOST or USER@HOST, by ssh"
__sweepstone_option 'join' --watch '' "Watch and talk, but do not play"
__sweepstone_option 'guest' --user 'ANY' "Keep the guest's settings and waiting games under NAME"
__sweepstone_option 'analyze' --best '' "Print the safe cells, or else the best guess"
__sweepstone_option 'generate' --count 'ANY' "How many boards to print; 1 by default"
__sweepstone_option 'autoplay' --games 'ANY' "How many games to play; 1000 by default"
__sweepstone_option 'autoplay' --threads 'ANY' "How many games to play at once; 1 by default"
__sweepstone_option 'all' --config 'FILE' "Use FILE in place of your settings file"
__sweepstone_option 'all' --set 'SETTING' "Change a setting for this run; may be repeated"
__sweepstone_option 'all' --ascii '' "Draw with ASCII characters only"
__sweepstone_option 'all' --mono '' "Draw without colour"
__sweepstone_option 'all' --no-mouse '' "Do not use the mouse"
__sweepstone_option 'all' --help '' "Print this help"
__sweepstone_option 'all' --version '' "Print the version"
# End of the rows.
