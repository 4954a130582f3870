#include "tui/input/key.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/text.h"
#include "base/util.h"

/* The first row for a key holds the name that is shown; later ones are only read. */
static const struct {
    uint32_t key;
    const char *name;
} names[] = {
    { ' ', "Space" },
    { K_TAB, "Tab" },
    { K_ENTER, "Enter" },
    { K_ESCAPE, "Esc" },
    { K_BACKSPACE, "Backspace" },
    { K_UP, "Up" },
    { K_DOWN, "Down" },
    { K_LEFT, "Left" },
    { K_RIGHT, "Right" },
    { K_HOME, "Home" },
    { K_END, "End" },
    { K_PAGE_UP, "PgUp" },
    { K_PAGE_DOWN, "PgDn" },
    { K_INSERT, "Insert" },
    { K_DELETE, "Delete" },
    { K_BACKTAB, "Shift-Tab" },
    { K_F(1), "F1" },
    { K_F(2), "F2" },
    { K_F(3), "F3" },
    { K_F(4), "F4" },
    { K_F(5), "F5" },
    { K_F(6), "F6" },
    { K_F(7), "F7" },
    { K_F(8), "F8" },
    { K_F(9), "F9" },
    { K_F(10), "F10" },
    { K_F(11), "F11" },
    { K_F(12), "F12" },
    { ' ', "Spacebar" },
    { ' ', "Spc" },
    { ',', "Comma" },
    { K_ENTER, "Return" },
    { K_ENTER, "Ret" },
    { K_ESCAPE, "Escape" },
    { K_BACKSPACE, "BS" },
    { K_BACKSPACE, "BSpace" },
    { K_PAGE_UP, "PageUp" },
    { K_PAGE_DOWN, "PageDown" },
    { K_PAGE_DOWN, "PgDown" },
    { K_INSERT, "Ins" },
    { K_DELETE, "Del" },
    { K_BACKTAB, "BackTab" },
    { K_BACKTAB, "BTab" },
};

static const char *const alt_words[] = { "Alt", "Meta", "M", "A", NULL };
static const char *const ctrl_words[] = { "Ctrl", "Control", "C", NULL };
static const char *const shift_words[] = { "Shift", "S", NULL };

static const char *name_of(uint32_t key)
{
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i].key == key)
            return names[i].name;
    return NULL;
}

struct key_label key_label(uint32_t key)
{
    const char *alt = key & K_ALT ? "Alt-" : "";
    uint32_t plain = key & ~(uint32_t)K_ALT;
    const char *word = name_of(plain);
    char character[TEXT_CHAR_MAX + 1] = "";
    struct key_label name;

    if (plain > ' ' && plain < TEXT_INVALID && text_printable(plain))
        text_encode(plain, character);
    if (character[0] || word)
        snprintf(name.text, sizeof name.text, "%s%s", alt, character[0] ? character : word);
    else if (plain != K_NONE && plain < ' ')
        snprintf(name.text, sizeof name.text, "%sCtrl-%c", alt, (char)(plain + '@'));
    else
        snprintf(name.text, sizeof name.text, "None");
    return name;
}

/* Steps past one of `words` and the '-' or '+' that joins it to a key. */
static bool take_modifier(const char **text, const char *const *words)
{
    for (; *words; words++) {
        size_t length = strlen(*words);

        if (strncasecmp(*text, *words, length) != 0)
            continue;
        const char *joint = *text + length;
        if ((*joint == '-' || *joint == '+') && joint[1]) {
            *text = joint + 1;
            return true;
        }
    }
    return false;
}

static const char *skip_joints(const char *text)
{
    return text + strspn(text, " -_+");
}

/* "page_up", "Page Up" and "PageUp" are all one name. */
static bool same_name(const char *a, const char *b)
{
    while (*a && *b && strncasecmp(a, b, 1) == 0) {
        a = a[1] ? skip_joints(a + 1) : a + 1;
        b = skip_joints(b + 1);
    }
    return !*a && !*b;
}

static uint32_t parse_plain(const char *text)
{
    const char *rest = text;
    uint32_t code = text_next(&rest);

    if (!*rest)
        return text_printable(code) ? code : K_NONE;
    for (int i = 0; i < COUNT_OF(names); i++)
        if (same_name(text, names[i].name))
            return names[i].key;
    return K_NONE;
}

static bool is_lower(uint32_t key)
{
    return key >= 'a' && key <= 'z';
}

/* Gives K_NONE for a combination that terminals do not send. */
static uint32_t with_shift(uint32_t key)
{
    if (key == K_TAB)
        return K_BACKTAB;
    if (is_lower(key))
        return key - 'a' + 'A';
    return key >= 'A' && key <= 'Z' ? key : K_NONE;
}

static uint32_t with_ctrl(uint32_t key)
{
    if (!is_lower(key) && (key < 'A' || key > '_'))
        return K_NONE;
    if (K_CTRL(key) == K_CTRL('H'))
        return K_BACKSPACE;
    return K_CTRL(key) == '\n' ? K_ENTER : K_CTRL(key);
}

bool key_parse(const char *name, uint32_t *key)
{
    bool alt = false, ctrl = false, shift = false;

    for (;;) {
        if (take_modifier(&name, alt_words))
            alt = true;
        else if (take_modifier(&name, ctrl_words))
            ctrl = true;
        else if (take_modifier(&name, shift_words))
            shift = true;
        else
            break;
    }
    if (name[0] == '^' && name[1]) {
        ctrl = true;
        name++;
    }

    uint32_t found = parse_plain(name);
    if (shift)
        found = with_shift(found);
    if (ctrl)
        found = with_ctrl(found);
    if (found == K_NONE)
        return false;
    *key = alt ? found | K_ALT : found;
    return true;
}

const char *key_obstacle(uint32_t key)
{
    if (key == (K_ALT | K_ESCAPE))
        return _("terminals send it as Esc twice");
    switch (key & ~(uint32_t)K_ALT) {
    case K_CTRL('C'):
    case K_CTRL('\\'):
        return _("the terminal uses it to end the program");
    case K_CTRL('Z'):
        return _("the terminal uses it to suspend the program");
    default:
        return NULL;
    }
}
