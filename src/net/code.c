#include "net/code.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/random.h>
#endif

#include "base/language.h"

bool code_draw(char *text, int length, const char *alphabet, struct error *error)
{
    const size_t choices = strlen(alphabet);

    for (int drawn = 0; drawn < length;) {
        unsigned char byte;

        if (getentropy(&byte, 1) != 0)
            return error_set(error, _("The system gives no random numbers: %s."), strerror(errno));
        if (byte < (UCHAR_MAX + 1) / choices * choices) /* the rest would favour some */
            text[drawn++] = alphabet[byte % choices];
    }
    text[length] = '\0';
    return true;
}

bool code_parse(const char *text, char code[CODE_SIZE])
{
    int length = 0;

    for (; *text; text++) {
        const char c = *text >= 'A' && *text <= 'Z' ? (char)(*text - 'A' + 'a') : *text;

        if (c == '-' || c == ' ')
            continue;
        if (length == CODE_SIZE - 1 || !((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')))
            return false;
        if (length == CODE_NAME_LENGTH)
            code[length++] = '-';
        code[length++] = c;
    }
    code[length] = '\0';
    return length == CODE_NAME_LENGTH || length == CODE_SIZE - 1;
}

const char *code_secret(const char *code)
{
    const char *hyphen = strchr(code, '-');

    return hyphen ? hyphen + 1 : "";
}
