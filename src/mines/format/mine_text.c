#include "mines/format/mine_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/file/encoding.h"

enum {
    QUOTE_MAX = 24,        /* bytes of a bad line shown in an error */
    NUMBER_HUGE = 1000000, /* above every limit; a longer number saturates here */
};

/* Part of a line. */
struct span {
    const char *at, *end;
};

static bool is_blank(char c)
{
    return c == ' ' || c == '\t';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static void skip_blanks(struct span *span)
{
    while (span->at < span->end && is_blank(*span->at))
        span->at++;
}

/* A BOM is dropped from any line, since files that are joined together keep theirs. */
static struct span trimmed(const struct file_lines *lines)
{
    struct span span = { lines->text + encoding_bom_length(lines->text),
                         lines->text + lines->length };

    skip_blanks(&span);
    while (span.end > span.at && is_blank(span.end[-1]))
        span.end--;
    return span;
}

static int quote_length(struct span span)
{
    return span.end - span.at < QUOTE_MAX ? (int)(span.end - span.at) : QUOTE_MAX;
}

static bool take_number(struct span *span, int *value)
{
    skip_blanks(span);
    if (span->at == span->end || !is_digit(*span->at))
        return false;
    for (*value = 0; span->at < span->end && is_digit(*span->at); span->at++)
        *value = min_int(*value * 10 + (*span->at - '0'), NUMBER_HUGE);
    skip_blanks(span);
    return true;
}

static bool take_times(struct span *span)
{
    if (span->at == span->end || (*span->at != 'x' && *span->at != 'X'))
        return false;
    span->at++;
    return true;
}

static bool parse_size(struct span line, struct mines_size *size)
{
    return take_number(&line, &size->width) && take_times(&line) &&
           take_number(&line, &size->height) && take_times(&line) &&
           take_number(&line, &size->mines) && line.at == line.end;
}

static bool read_size(struct mine_text *text, struct span line, int number, struct error *error)
{
    struct mines_size size;

    if (!parse_size(line, &size))
        return error_at(error, text->name, number,
                        _("expected WIDTHxHEIGHTxMINES, such as 9x9x10, not \"%.*s\""),
                        quote_length(line), line.at);
    if (min_int(size.width, size.height) < 1 || max_int(size.width, size.height) > MINES_SIDE_MAX)
        return error_at(error, text->name, number, _("%.*s: width and height must be from 1 to %d"),
                        quote_length(line), line.at, MINES_SIDE_MAX);
    if (size.mines > mines_size_cells(size))
        return error_at(error, text->name, number, _("%.*s: mines must be from 0 to %d"),
                        quote_length(line), line.at, mines_size_cells(size));
    text->size = size;
    text->cells = memory_resize(text->cells, (size_t)mines_size_cells(size), 1);
    text->size_line = number;
    text->rows = 0;
    return true;
}

/* The usual spelling of a cell, or NUL if `c` is none. */
static char cell_letter(char c)
{
    static const char spellings[] = "012345678HhMm?Ff";
    static const char letters[] = "012345678HHMMMFF";
    const char *found = strchr(spellings, c);

    return letters[found ? (size_t)(found - spellings) : strlen(letters)];
}

/* How many cells the line starts with. */
static int count_cells(struct span line)
{
    int count = 0;

    while (line.at + count < line.end && cell_letter(line.at[count]))
        count++;
    return count;
}

static bool too_few_rows(const struct mine_text *text, int number, struct error *error)
{
    return error_at(error, text->name, number, _("the board ends after %d of its %d rows"),
                    text->rows, text->size.height);
}

static bool read_row(struct mine_text *text, struct span line, int number, struct error *error)
{
    int count = count_cells(line);
    const char *stray = line.at + count;
    struct mines_size next;

    if (parse_size(line, &next))
        return too_few_rows(text, number, error);
    if (stray < line.end) {
        char shown[TEXT_CHAR_MAX + 1] = "";
        const char *rest = shown;

        memcpy(shown, stray, (size_t)min_int(TEXT_CHAR_MAX, (int)(line.end - stray)));
        text_next(&rest);
        return error_at(error, text->name, number, _("column %d is \"%.*s\", not 0-8, H, M or F"),
                        count + 1, (int)(rest - shown), shown);
    }
    if (count != text->size.width)
        return error_at(error, text->name, number, _("row %d is %d wide, but the board is %d wide"),
                        text->rows + 1, count, text->size.width);
    for (int column = 0; column < count; column++)
        text->cells[text->rows * count + column] = cell_letter(line.at[column]);
    text->row_lines[text->rows++] = number;
    return true;
}

enum mine_text_status mine_text_feed(struct mine_text *text, const struct file_lines *lines,
                                     struct error *error)
{
    struct span line = trimmed(lines);

    if (line.at == line.end)
        return MINE_TEXT_MORE;
    if (text->rows == text->size.height)
        return read_size(text, line, lines->number, error) ? MINE_TEXT_MORE : MINE_TEXT_FAILED;
    if (!read_row(text, line, lines->number, error))
        return MINE_TEXT_FAILED;
    return text->rows == text->size.height ? MINE_TEXT_COMPLETE : MINE_TEXT_MORE;
}

bool mine_text_end(const struct mine_text *text, struct error *error)
{
    if (text->size_line == 0)
        return error_at(error, text->name, 0, _("empty, where a board was expected"));
    if (text->rows < text->size.height)
        return too_few_rows(text, text->rows ? text->row_lines[text->rows - 1] : text->size_line,
                            error);
    return true;
}

void mine_text_free(struct mine_text *text)
{
    free(text->cells);
    *text = (struct mine_text){ .name = text->name };
}

static bool place_mines(const struct mine_text *text, struct mines_position *position,
                        struct error *error)
{
    int shown = 0;

    for (int cell = 0; cell < mines_size_cells(text->size); cell++) {
        if (text->cells[cell] == 'F')
            position->cover[cell] = COVER_FLAG;
        if (text->cells[cell] == 'F' || text->cells[cell] == 'M') {
            mines_field_add(&position->field, cell);
            shown++;
        }
    }
    if (shown != text->size.mines)
        return error_at(error, text->name, text->size_line,
                        _("the count of mines is %d, but the rows show %d; to be played, a board "
                          "must show each mine as M or F"),
                        text->size.mines, shown);
    position->field.laid = true;
    return true;
}

static bool open_numbers(const struct mine_text *text, struct mines_position *position,
                         struct error *error)
{
    for (int cell = 0; cell < mines_size_cells(text->size); cell++) {
        int number = position->field.number[cell];

        if (!is_digit(text->cells[cell]))
            continue;
        if (text->cells[cell] - '0' != number)
            return error_at(error, text->name, text->row_lines[cell / text->size.width],
                            _("column %d shows %c, but the mines around it number %d"),
                            cell % text->size.width + 1, text->cells[cell], number);
        position->cover[cell] = COVER_OPEN;
    }
    return true;
}

static bool make_position(const struct mine_text *text, struct mines_position *position,
                          struct error *error)
{
    struct mines_position candidate = mines_position_new(text->size);

    if (!place_mines(text, &candidate, error) || !open_numbers(text, &candidate, error)) {
        mines_position_free(&candidate);
        return false;
    }
    *position = candidate;
    return true;
}

static bool read_first(struct mine_text *text, struct file_lines *lines, struct error *error)
{
    while (file_next_line(lines)) {
        enum mine_text_status status = mine_text_feed(text, lines, error);

        if (status != MINE_TEXT_MORE)
            return status == MINE_TEXT_COMPLETE;
    }
    return mine_text_end(text, error);
}

/* A note or another board may follow, but one more row means that the height is wrong. */
static bool check_rest(const struct mine_text *text, struct file_lines *lines, struct error *error)
{
    struct span line = { 0 };

    while (line.at == line.end) {
        if (!file_next_line(lines))
            return true;
        line = trimmed(lines);
    }
    if (line.at + count_cells(line) == line.end)
        return error_at(error, text->name, lines->number, _("a row too many for a board %d high"),
                        text->size.height);
    return true;
}

bool mine_text_parse(const char *name, const char *content, struct mines_position *position,
                     struct error *error)
{
    struct mine_text text = { .name = name };
    struct file_lines lines = { .rest = content };
    bool parsed = read_first(&text, &lines, error) && check_rest(&text, &lines, error) &&
                  make_position(&text, position, error);

    mine_text_free(&text);
    return parsed;
}

static char letter_at(const struct mines_position *position, int cell)
{
    if (position->cover[cell] == COVER_OPEN)
        return (char)('0' + position->field.number[cell]);
    if (!position->field.mine[cell])
        return 'H';
    return position->cover[cell] == COVER_FLAG ? 'F' : 'M';
}

void mine_text_write(const struct mines_position *position, struct buffer *out)
{
    struct mines_size size = position->field.size;

    buffer_printf(out, "%dx%dx%d\n", size.width, size.height, size.mines);
    for (int row = 0; row < size.height; row++) {
        for (int column = 0; column < size.width; column++)
            buffer_add_char(out, letter_at(position, mines_cell_at(size, column, row)));
        buffer_add_char(out, '\n');
    }
}

struct sight sight_of_text(const struct mine_text *text)
{
    struct sight sight = sight_new(text->size);

    for (int cell = 0; cell < mines_size_cells(text->size); cell++) {
        if (text->cells[cell] >= '0' && text->cells[cell] <= '8')
            sight.cells[cell] = (uint8_t)(text->cells[cell] - '0');
    }
    return sight;
}
