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
__sweepstone_command mines '' 'Play Minesweeper'
__sweepstone_command gomoku 'FILE' 'Play Gomoku'
__sweepstone_command replay 'FILE' 'Watch a recorded game'
__sweepstone_command config '' 'Print the settings in force'
__sweepstone_command records '' 'Print the records'
__sweepstone_command info 'FILE' 'Measure a board or replay'
__sweepstone_command convert 'FILE' 'Write a board or replay in another format'
__sweepstone_command analyze 'FILE' 'Print the chances of mines'
__sweepstone_command generate '' 'Print Minesweeper boards'
__sweepstone_command autoplay '' 'Let the solver play'
__sweepstone_command brain '' 'Be a Gomocup engine'

__sweepstone_option 'mines generate autoplay' --level 'beginner intermediate expert custom' 'The level'
__sweepstone_option 'mines generate autoplay' --size 'ANY' 'A board of your own, as WxH'
__sweepstone_option 'mines generate autoplay' --mines 'ANY' 'Its mines'
__sweepstone_option 'mines generate autoplay' --seed 'ANY' 'Repeat a board'
__sweepstone_option 'mines generate autoplay' --no-guess '' 'A board that logic alone can finish'
__sweepstone_option 'mines generate autoplay' --daily '' 'The board of the day'
__sweepstone_option 'mines' --board 'FILE' 'Play the board in a file'
__sweepstone_option 'mines gomoku' --new '' 'Start afresh'
__sweepstone_option 'gomoku' --mode 'two-player computer handicap setup' 'The mode'
__sweepstone_option 'gomoku' --size '19 15' 'Lines each way'
__sweepstone_option 'gomoku' --rule 'freestyle exact renju' 'What wins'
__sweepstone_option 'gomoku' --strength '1 2 3 4 5 6' 'How well the computer plays'
__sweepstone_option 'analyze' --best '' 'Print the safe cells or the best guess'
__sweepstone_option 'generate' --count 'ANY' 'How many boards'
__sweepstone_option 'autoplay' --games 'ANY' 'How many games'
__sweepstone_option 'autoplay' --threads 'ANY' 'How many games at once'
__sweepstone_option 'all' --config 'FILE' 'Use another settings file'
__sweepstone_option 'all' --set 'SETTING' 'Change a setting for this run'
__sweepstone_option 'all' --ascii '' 'Draw with ASCII only'
__sweepstone_option 'all' --mono '' 'Draw without colour'
__sweepstone_option 'all' --no-mouse '' 'Leave the mouse to the terminal'
__sweepstone_option 'all' --help '' 'Print the help'
__sweepstone_option 'all' --version '' 'Print the version'
