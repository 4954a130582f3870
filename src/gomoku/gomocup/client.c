#include "gomoku/gomocup/client.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

static const int rule_bits[RULE_COUNT] = { [RULE_EXACT] = 1, [RULE_RENJU] = 4 };

void gomocup_client_start(const struct gomoku_board *board, struct buffer *out)
{
    buffer_printf(out, "INFO rule %d\r\nSTART %d\r\n", rule_bits[board->rule], board->size);
}

void gomocup_client_limit(enum gomoku_rule rule, int ms, int64_t nodes, struct buffer *out)
{
    buffer_printf(out, "INFO timeout_turn %d\r\nINFO timeout_match 0\r\nINFO rule %d\r\n", ms,
                  rule_bits[rule]);
    if (nodes)
        buffer_printf(out, "INFO max_node %" PRId64 "\r\n", nodes);
}

void gomocup_client_ask(const struct gomoku_point *moves, int count, bool known, struct buffer *out)
{
    if (known) {
        buffer_printf(out, "TURN %d,%d\r\n", moves[count - 1].x, moves[count - 1].y);
        return;
    }
    buffer_add_text(out, "BOARD\r\n");
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%d,%d,%d\r\n", moves[i].x, moves[i].y, 1 + (count - i) % 2);
    buffer_add_text(out, "DONE\r\n");
}

bool gomocup_client_read_move(const char *line, struct gomoku_point *move)
{
    char *rest;

    move->x = (int)strtol(line, &rest, 10);
    if (!isdigit((unsigned char)line[0]) || *rest != ',')
        return false;
    move->y = (int)strtol(rest + 1, NULL, 10);
    return true;
}
