#include "gomoku/format/files.h"

#include <string.h>
#include <strings.h>

#include "gomoku/format/psq.h"
#include "store/file/file.h"
#include "store/file/replace.h"

static bool has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');

    return dot && strcasecmp(dot, extension) == 0;
}

bool gomoku_format_save(const struct gomoku_session *session, int64_t now, const char *path,
                        struct error *error)
{
    struct buffer text = { 0 };

    if (!has_extension(path, PSQ_EXTENSION))
        gomoku_text_write(session, now, &text);
    else if (!psq_write(session, &text, error))
        return false;

    const bool done = replace_file(path, &text, error);
    buffer_free(&text);
    return done;
}

bool gomoku_format_recognise(const char *path)
{
    struct buffer text = { 0 };
    const bool found =
        has_extension(path, GOMOKU_EXTENSION) || has_extension(path, PSQ_EXTENSION) ||
        (file_read_text(path, GOMOKU_FILE_MAX, &text, NULL) &&
         (psq_recognise(buffer_text(&text)) || gomoku_text_recognise(buffer_text(&text))));

    buffer_free(&text);
    return found;
}

bool gomoku_format_load(const char *path, enum gomoku_rule usual, struct gomoku_session *session,
                        struct error *error)
{
    struct buffer text = { 0 };
    const bool done = file_read_text(path, GOMOKU_FILE_MAX, &text, error) &&
                      (psq_recognise(buffer_text(&text))
                           ? psq_read(buffer_text(&text), path, usual, session, error)
                           : gomoku_text_read(buffer_text(&text), path, session, error));

    buffer_free(&text);
    return done;
}
