#include "ui/gomoku/players/fault_words.h"

#include "base/language.h"

struct message gomoku_fault_words(const struct gomocup_fault *fault)
{
    struct message words = { "" };

    switch (fault->kind) {
    case FAULT_NONE:
        break;
    case FAULT_NOT_STARTED:
        message_set(&words, _("The engine could not be started: %s."), fault->detail);
        break;
    case FAULT_ENDED:
        message_set(&words, _("The engine crashed or quit."));
        break;
    case FAULT_SILENT:
        message_set(&words, _("The engine did not answer in time."));
        break;
    case FAULT_FLOOD:
        message_set(&words, _("The engine flooded its output."));
        break;
    case FAULT_NONSENSE:
        message_set(&words, _("The engine's answer made no sense: \"%s\"."), fault->detail);
        break;
    case FAULT_BOARD:
        if (*fault->detail)
            message_set(&words, _("The engine refused this size or rule: \"%s\"."), fault->detail);
        else
            message_set(&words, _("The engine refused this size or rule."));
        break;
    case FAULT_REFUSED:
        if (*fault->detail)
            message_set(&words, _("The engine refused to move: \"%s\"."), fault->detail);
        else
            message_set(&words, _("The engine refused to move."));
        break;
    case FAULT_ILLEGAL:
        message_set(&words, _("The engine made an illegal move: %s."), fault->detail);
        break;
    }
    return words;
}
