#include "ui/together/together.h"

#include <stdio.h>
#include <string.h>

#include "base/console.h"
#include "base/language.h"
#include "base/policy.h"
#include "net/ssh.h"
#include "tui/widgets/question.h"
#include "ui/together/dialogs.h"
#include "ui/together/gomoku_screen.h"
#include "ui/together/mines_screen.h"
#include "ui/together/words.h"

struct table_request together_request(const struct settings *settings)
{
    return (struct table_request){
        .name = settings->name,
        .ssh_command = settings->ssh_command,
        .remote_program = settings->remote_program,
    };
}

bool together_host_at(struct table_request *request, const char *host, struct error *error)
{
    if (strlen(host) >= sizeof request->address.host)
        return error_set(error, _("A host's name has at most %d characters."), TABLE_HOST_SIZE - 1);
    memcpy(request->address.host, host, strlen(host) + 1);
    request->hosting = true;
    return !*host || ssh_check_host(host, error);
}

void together_sit(struct app *app, struct table_link *link)
{
    const bool gomoku = table_link_client(link)->table.terms.game == TABLE_GOMOKU;

    app_set_table(app,
                  gomoku ? gomoku_table_screen_new(app, link) : mines_table_screen_new(app, link));
}

static void lend_terminal(struct app *app, const struct table_address *address)
{
    struct message line;

    shell_lend(&app->shell);
    message_set(&line, _("Connecting to %s; Ctrl-C cancels."), address->host);
    console_write(stderr, line.text);
    fputc('\n', stderr);
}

bool together_open(struct app *app, const struct table_request *request, struct error *error)
{
    const bool remote = request->address.host[0] && policy_may_spawn(NULL);

    if (remote)
        lend_terminal(app, &request->address);

    struct table_link *link = table_link_open(request, error);
    if (remote)
        shell_reclaim(&app->shell);
    if (link)
        together_sit(app, link);
    return link != NULL;
}

bool together_seated(const struct app *app)
{
    return app->table && !app->table->link_ended;
}

static void leave(void *owner)
{
    struct app *app = owner;

    table_screen_leave(app->table);
    app_set_table(app, NULL);
}

static void leave_and_host(void *app)
{
    leave(app);
    host_dialog_open(app);
}

static void leave_and_join(void *app)
{
    leave(app);
    join_dialog_open(app);
}

static void ask_to_leave(struct app *app, void (*agreed)(void *app))
{
    question_ask(&app->shell, _("Leave the table"),
                 table_screen_playing(app->table)
                     ? _("Leave this table? You resign the game, and give up your seat.")
                     : _("Leave this table, and give up your seat?"),
                 _("&Leave"), _("&Stay"), agreed, app);
}

static bool needs_dial(const struct app *app)
{
    return table_link_status(app->table->link) == LINK_NEEDS_DIAL;
}

static void return_to_table(struct app *app)
{
    struct table_link *link = app->table->link;
    struct error error;

    app_show_table(app);
    if (!needs_dial(app))
        return;
    lend_terminal(app, table_link_address(link));

    const bool dialled = table_link_dial(link, &error);
    shell_reclaim(&app->shell);
    if (!dialled)
        screen_notify(app->screen, "%s", error.text);
}

bool together_owns(enum action action)
{
    return action == ACTION_HOST || action == ACTION_JOIN || action == ACTION_TABLE ||
           action == ACTION_CHAT || action == ACTION_PEOPLE || action == ACTION_LEAVE;
}

struct menu_state together_describe(const struct app *app, enum action action)
{
    bool possible = app->table != NULL;

    if (action == ACTION_HOST || action == ACTION_JOIN)
        possible = true;
    else if (action == ACTION_CHAT || action == ACTION_PEOPLE)
        possible = together_seated(app);
    else if (action == ACTION_TABLE)
        possible = app->table && (app->screen != &app->table->screen || needs_dial(app));
    return (struct menu_state){ .disabled = !possible };
}

void together_act(struct app *app, enum action action)
{
    if (together_describe(app, action).disabled)
        return;
    switch (action) {
    case ACTION_HOST:
    case ACTION_JOIN:
        if (together_seated(app))
            ask_to_leave(app, action == ACTION_HOST ? leave_and_host : leave_and_join);
        else if (action == ACTION_HOST)
            host_dialog_open(app);
        else
            join_dialog_open(app);
        break;
    case ACTION_TABLE:
        return_to_table(app);
        break;
    case ACTION_CHAT:
        if (app->screen != &app->table->screen)
            app_show_table(app);
        table_screen_open_chat(app->table);
        break;
    case ACTION_PEOPLE:
        people_dialog_open(app);
        break;
    default:
        if (table_screen_playing(app->table))
            ask_to_leave(app, leave);
        else
            leave(app);
    }
}

void together_finish(struct app *app)
{
    struct message text;

    if (!together_seated(app))
        return;
    if (policy_is_guest() && !app->start->lasting) {
        app->table->leaving = true; /* the seat's token goes with the visit */
        return;
    }
    if (!table_screen_unfinished(app->table)) {
        app->table->leaving = app->quit_chosen;
        return;
    }

    const struct table_address *address = table_link_address(app->table->link);
    if (policy_is_guest())
        message_set(&text, _("Your seat is kept. To return, join with the code %s"), address->code);
    else
        message_set(&text, _("Your seat is kept. To return, type: %s"),
                    table_join_line(address).text);
    app_add_exit_message(app, text.text);
}
