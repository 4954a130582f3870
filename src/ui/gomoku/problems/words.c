#include "ui/gomoku/problems/words.h"

#include "base/language.h"
#include "ui/screen.h"

const char *const problem_help_topics[] = { N_("Problems"), NULL };

static void write_task(struct message *text, const struct problem *problem,
                       const struct gomoku_game *game)
{
    const bool black = game->turn == STONE_BLACK;

    if (game->result != RESULT_NONE)
        message_set(text, _("This position has no move left to find."));
    else if (problem->mistake)
        message_set(text,
                    black ? _("Black played %s as move %d. Find a better move.")
                          : _("White played %s as move %d. Find a better move."),
                    gomoku_point_name(&game->board, problem->played).text, problem->mistake);
    else
        message_set(text, black ? _("Find Black's best move.") : _("Find White's best move."));
}

struct message problem_words_state(const struct problem *problem,
                                   const struct problem_attempt *attempt)
{
    const struct gomoku_name tried = gomoku_point_name(&attempt->game.board, attempt->tried);
    const struct gomoku_name reply = gomoku_point_name(&attempt->game.board, attempt->last);
    struct message text = { "" };

    switch (attempt->verdict) {
    case PROBLEM_UNTRIED:
        write_task(&text, problem, &attempt->game);
        break;
    case PROBLEM_RIGHT:
        message_set(&text, _("%s is right. The reply is %s: go on."), tried.text, reply.text);
        break;
    case PROBLEM_SOLVED:
        message_set(&text, _("%s is right. Solved!"), tried.text);
        break;
    case PROBLEM_WRONG:
        message_set(&text, _("%s is wrong. Try another move."), tried.text);
        break;
    case PROBLEM_REPEATED:
        message_set(&text, _("%s was the mistake. Try another move."), tried.text);
        break;
    }
    return text;
}

struct message problem_words_answer(const struct gomoku_board *board,
                                    const struct problem_answer *answer)
{
    struct buffer line = { 0 };
    struct message text;

    for (int i = 0; i < answer->length; i++)
        buffer_printf(&line, "%s%s", i ? " " : "", gomoku_point_name(board, answer->line[i]).text);
    message_set(&text, _("The answer: %s"), buffer_text(&line));
    buffer_free(&line);
    return text;
}

void problem_help_write(const void *screen, int topic, struct buffer *text)
{
    (void)topic;
    buffer_printf(
        text,
        _("Place a stone where you think it belongs, by a click or with %s. If it is "
          "right, the opponent replies and you go on until the problem is solved. If it is "
          "wrong, place another.\n\n"
          "%s shows the answer, and %s starts the problem again. %s goes to the next "
          "problem, %s to the one before, and %s closes the series.\n\n"
          "A file's own solution is right, and so is any other move that wins by force. "
          "Where there is no solution, and for the mistakes of a game, the engine is the "
          "judge.\n\n"
          "A problem whose answer you have seen does not count as solved. These problems "
          "earn no title.\n"),
        screen_key(screen, ACTION_OPEN).text, screen_key(screen, ACTION_HINT).text,
        screen_key(screen, ACTION_RESTART).text, screen_key(screen, ACTION_NEW).text,
        screen_key(screen, ACTION_PREVIOUS_MISTAKE).text, screen_key(screen, ACTION_CLOSE).text);
}
