/* `sweepstone study`: opens Gomoku's study board. */
#include "cli/cli.h"

enum cli_status cli_study(const struct cli_request *request, struct settings *settings,
                          struct error *error)
{
    return request->operand_count > 0 ? cli_replay(request, settings, error)
                                      : cli_gomoku(request, settings, error);
}
