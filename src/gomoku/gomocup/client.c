#include "gomoku/gomocup/client.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "gomoku/gomocup/report.h"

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

/* One colour's stones: those that were set up, and then those that were played. */
static int stones_of(const struct gomocup_position *position, enum stone colour,
                     struct gomoku_point *stones)
{
    struct gomoku_board set_up = position->board;
    int count = 0;

    for (int i = 0; i < position->move_count; i++)
        gomoku_board_set(&set_up, position->moves[i], STONE_NONE);
    for (struct gomoku_point point = { 0, 0 }; point.y < set_up.size; point.y++)
        for (point.x = 0; point.x < set_up.size; point.x++)
            if (gomoku_board_at(&set_up, point) == colour)
                stones[count++] = point;
    for (int i = 0; i < position->move_count; i++)
        if (gomoku_board_at(&position->board, position->moves[i]) == colour)
            stones[count++] = position->moves[i];
    return count;
}

/* Some engines ignore the third field, and take the colours to alternate up to the opponent's. */
void gomocup_client_list(const char *command, const struct gomocup_position *position,
                         struct buffer *out)
{
    struct gomoku_point stones[2][GOMOKU_POINTS_MAX];
    const int counts[2] = { stones_of(position, position->side, stones[0]),
                            stones_of(position, stone_other(position->side), stones[1]) };

    buffer_printf(out, "%s\r\n", command);
    for (int left = max_int(counts[0], counts[1]); left > 0; left--) {
        for (int owner = 0; owner < 2; owner++) {
            const int at = counts[owner] - left;

            if (at >= 0)
                buffer_printf(out, "%d,%d,%d\r\n", stones[owner][at].x, stones[owner][at].y,
                              owner + 1);
        }
    }
    buffer_add_text(out, "DONE\r\n");
}

bool gomocup_client_read_points(const char *line, struct swap2_turn *points)
{
    points->count = 0;
    while (points->count < SWAP2_STONES_MAX &&
           gomocup_scan_point(&line, &points->stones[points->count])) {
        points->count++;
        line += strspn(line, " ");
    }
    return points->count > 0 && !*line;
}

bool gomocup_client_read_name(const char *line, char *name, size_t size)
{
    static const char key[] = "name=\"";
    const char *found = strstr(line, key);

    if (!found)
        return false;
    text_clean(name, size, found + strlen(key));
    name[strcspn(name, "\"")] = '\0';
    return true;
}

bool gomocup_client_read_move(const char *line, struct gomoku_point *move)
{
    return gomocup_scan_point(&line, move);
}

const char *gomocup_client_after(const char *line, const char *word)
{
    const size_t length = strlen(word);

    if (strncasecmp(line, word, length) != 0 || (line[length] && line[length] != ' '))
        return NULL;
    return line + length + strspn(line + length, " ");
}
