#include "base/console.h"

#include <limits.h>
#include <wchar.h>

#include "base/buffer.h"
#include "base/text.h"

void console_write(FILE *stream, const char *text)
{
    struct buffer encoded = { 0 };
    mbstate_t state = { 0 };

    while (*text) {
        const uint32_t code = text_next(&text);
        char bytes[MB_LEN_MAX];
        const size_t length = wcrtomb(bytes, code == TEXT_INVALID ? L'?' : (wchar_t)code, &state);

        if (length == (size_t)-1)
            buffer_add_char(&encoded, '?');
        else
            buffer_add(&encoded, bytes, length);
    }
    fputs(buffer_text(&encoded), stream);
    buffer_free(&encoded);
}
