#include "ui/together/together.h"

#include "ui/together/gomoku_screen.h"
#include "ui/together/mines_screen.h"

struct table_request together_request(const struct settings *settings)
{
    return (struct table_request){
        .name = settings->name,
        .ssh_command = *settings->ssh_command ? settings->ssh_command : "ssh",
        .remote_program = *settings->remote_program ? settings->remote_program : "sweepstone"
    };
}

void together_sit(struct app *app, struct table_link *link)
{
    const bool gomoku = table_link_client(link)->table.terms.game == TABLE_GOMOKU;

    app_set_table(app,
                  gomoku ? gomoku_table_screen_new(app, link) : mines_table_screen_new(app, link));
}

bool together_open(struct app *app, const struct table_request *request, struct error *error)
{
    struct table_link *link = table_link_open(request, error);

    if (link)
        together_sit(app, link);
    return link != NULL;
}
