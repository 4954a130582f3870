/* What the screens call of table/link, for a build that lacks it. */
#include "table/link.h"

#if !__has_include("table/link.c")
#pragma GCC diagnostic ignored "-Wunused-parameter"
bool table_address_parse(const char *text, struct table_address *address, struct error *error)
{
    return error_set(error, "no tables");
}
struct table_link *table_link_open(const struct table_request *request, struct error *error)
{
    error_set(error, "no tables");
    return NULL;
}
int64_t table_link_tick(struct table_link *link, int64_t now)
{
    return now;
}
void table_link_close(struct table_link *link, bool leave)
{
}
struct table_client *table_link_client(struct table_link *link)
{
    return NULL;
}
enum link_status table_link_status(const struct table_link *link)
{
    return LINK_ENDED;
}
#endif

#if !__has_include("table/client.c")
enum table_phase table_phase(const struct table *table)
{
    return PHASE_WAITING;
}
int table_place(const struct table *table, int seat)
{
    return 0;
}
bool table_terms_check(const struct table_terms *terms, struct error *error)
{
    return true;
}
const char *table_refusal_text(enum table_refusal refusal)
{
    return "";
}
const struct table_hand *table_client_hand(const struct table_client *client, int seat)
{
    return NULL;
}
enum table_refusal table_client_act(struct table_client *client, enum table_verb verb, int first,
                                    int second, int64_t now)
{
    return REFUSAL_NOT_NOW;
}
#endif
