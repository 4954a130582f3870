#include "ui/dialogs/help.h"

#include "base/language.h"
#include "ui/playback.h"

void help_write_keys(const struct screen *screen, struct buffer *text)
{
    const bool playback = (screen->ops->scope | SCOPE_PLAYBACK) == SCOPE_PLAYBACK;

    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct action_row *row = &action_table[action];
        const struct setting_list *keys = &screen_settings(screen)->keymap.keys[action];

        if (!(row->scope & screen->ops->scope) || keys->count == 0)
            continue;
        /* The space keeps a binding of '#' from reading as a heading. */
        buffer_add_text(text, keys->items[0] == '#' ? " " : "");
        for (int i = 0; i < keys->count; i++)
            buffer_printf(text, "%s%s", i ? ", " : "", key_label(keys->items[i]).text);
        buffer_printf(text, "\t%s\n", playback ? playback_help(action) : _(row->help));
    }
    if (!playback)
        buffer_printf(text, "%s\t%s\n", _("A number"),
                      _("Repeats the move that follows it: 7 and Down go seven down"));
    buffer_printf(text, "%s\t%s\n\n%s\n", _("Alt+letter"),
                  _("Open the menu with that letter underlined"),
                  _("Diagonal moves and moves by a page can be given keys too. To add or "
                    "change a key, see key-ACTION in sweepstone.conf(5)."));
}
