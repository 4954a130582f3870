#include "store/shelf.h"

#include <fnmatch.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "store/file/folder.h"

struct shelf_stamp shelf_stamp(int64_t date)
{
    const time_t time = (time_t)date;
    struct shelf_stamp stamp = { "" };
    struct tm utc;

    if (gmtime_r(&time, &utc))
        strftime(stamp.text, sizeof stamp.text, "%Y%m%d-%H%M%S", &utc);
    return stamp;
}

/* Steps past so many digits, and returns their value. */
static int read_digits(const char **at, int count)
{
    int value = 0;

    while (count-- > 0)
        value = value * 10 + (*(*at)++ - '0');
    return value;
}

int64_t shelf_date(const char *name)
{
    struct tm utc = { 0 };

    utc.tm_year = read_digits(&name, 4) - 1900;
    utc.tm_mon = read_digits(&name, 2) - 1;
    utc.tm_mday = read_digits(&name, 2);
    name++;
    utc.tm_hour = read_digits(&name, 2);
    utc.tm_min = read_digits(&name, 2);
    utc.tm_sec = read_digits(&name, 2);
    return timegm(&utc);
}

void shelf_prune(const char *newest, const char *pattern, int most)
{
    const char *newest_name = strrchr(newest, '/') + 1;
    const int folder_length = (int)(newest_name - newest);
    struct buffer path = { 0 };
    int kept = 1;

    buffer_printf(&path, "%.*s", folder_length, newest);

    struct folder folder = folder_read(path.data);
    for (int i = folder.count - 1; i >= 0 && folder.count > most; i--) {
        const char *name = folder.names[i];

        if (fnmatch(pattern, name, 0) != 0 || strcmp(name, newest_name) == 0 || ++kept <= most)
            continue;
        buffer_clear(&path);
        buffer_printf(&path, "%.*s%s", folder_length, newest, name);
        unlink(path.data);
    }
    folder_free(&folder);
    buffer_free(&path);
}
