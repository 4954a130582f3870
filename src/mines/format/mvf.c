/*
 * An MVF holds samples of the mouse's state, not events. From 0.97 on it starts with the program's
 * name, and the bits of each sample are shuffled by a key. Older files start with the board, and
 * the end of their samples is found from the end of the file. Numbers are big-endian.
 */
#include "mines/format/mvf.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "mines/format/foreign.h"
#include "mines/format/mouse.h"

#define PROGRAM "Minesweeper Clone"
#define SIGNATURE "\021" PROGRAM

enum { YEAR_DIGIT_AT = 27 }; /* the last digit of the copyright's years, which tells the layout */
enum { BODY_AT_097 = 74, BODY_AT_2006 = 71, BODY_AT_UNSIGNED = 7 };
enum { MODE_BOARD_KNOWN = 3, MODE_CHEAT = 4 };
enum { SAMPLE_BYTES_097 = 5, SAMPLE_BYTES_2006 = 6, SAMPLE_BYTES_OLD = 8 };
enum { SAMPLE_BITS_MAX = 8 * SAMPLE_BYTES_2006, MARGIN_2006 = 32 /* pixels around the board */ };

/* Bytes from the time, in an old file, to the end. */
enum { TAIL_096 = 125, TAIL_076 = 113, TAIL_075 = 13 };
enum { OLD_NAME_BYTES = 100 };

struct sample {
    bool left, right, middle;
    int time, x, y;
};

struct player {
    struct mouse mouse;
    struct sample last;
};

/* Plays the changes since the last sample: presses before releases. */
static bool play_sample(struct bytes *in, size_t at, struct player *player, struct sample sample)
{
    const struct sample last = player->last;
    const struct {
        bool happened;
        enum mouse_action action;
    } changes[] = {
        { sample.left && !last.left, MOUSE_LEFT_PRESS },
        { sample.right && !last.right, MOUSE_RIGHT_PRESS },
        { sample.middle && !last.middle, MOUSE_MIDDLE_PRESS },
        { !sample.left && last.left, MOUSE_LEFT_RELEASE },
        { !sample.right && last.right, MOUSE_RIGHT_RELEASE },
        { !sample.middle && last.middle, MOUSE_MIDDLE_RELEASE },
        { sample.left == last.left && sample.right == last.right && sample.middle == last.middle,
          MOUSE_MOVE },
    };

    for (int i = 0; i < COUNT_OF(changes); i++)
        if (changes[i].happened)
            foreign_feed(
                in, at, &player->mouse,
                (struct mouse_event){ changes[i].action, sample.time, sample.x, sample.y });
    player->last = sample;
    return !in->failed;
}

/*
 * Finds where each bit of a sample is stored. The key gives a decimal digit for each stored bit,
 * and the bits are in the order of their digits.
 */
static void find_places(int key, int bits, int places[SAMPLE_BITS_MAX])
{
    const double a = sqrt(key), b = sqrt(key + 1000), c = sqrt(a + 1000), d = sqrt(b + 1000);
    const double values[] = { cos(c + 1000),       sin(sqrt(b)), cos(c),
                              sin(sqrt(a) + 1000), cos(d),       sin(d) };
    int digits[SAMPLE_BITS_MAX];
    int found = 0;

    for (int i = 0; i < COUNT_OF(values); i++) {
        long number = lround(fabs(values[i]) * 1e8);

        for (int digit = 7; digit >= 0; digit--, number /= 10)
            digits[8 * i + digit] = (int)(number % 10);
    }
    for (int digit = 0; digit <= 9; digit++)
        for (int place = 0; place < bits; place++)
            if (digits[place] == digit)
                places[found++] = place;
}

/* Takes the lowest `count` bits off *bits. */
static int take_bits(uint64_t *bits, int count)
{
    const int value = (int)(*bits & ((UINT64_C(1) << count) - 1));

    *bits >>= count;
    return value;
}

static struct sample unshuffle(const uint8_t *stored, int bytes, const int *places)
{
    const bool wide = bytes == SAMPLE_BYTES_2006;
    struct sample sample;
    uint64_t bits = 0;

    for (int bit = 0; bit < 8 * bytes; bit++)
        bits |= (uint64_t)(stored[places[bit] / 8] >> places[bit] % 8 & 1) << bit;
    sample.right = take_bits(&bits, 1);
    sample.middle = take_bits(&bits, 1);
    sample.left = take_bits(&bits, 1);
    sample.y = wide ? take_bits(&bits, 11) - MARGIN_2006 : take_bits(&bits, 9);
    sample.x = wide ? take_bits(&bits, 11) - MARGIN_2006 : take_bits(&bits, 9);
    sample.time = wide ? take_bits(&bits, 22) : take_bits(&bits, 7) * 10;
    sample.time += wide ? 0 : take_bits(&bits, 10) * 1000;
    return sample;
}

static bool read_samples(struct bytes *in, int bytes, struct player *player)
{
    int places[SAMPLE_BITS_MAX] = { 0 };

    find_places(bytes_int(in, 2), 8 * bytes, places);
    for (int left = bytes_int(in, 3); left > 0; left--) {
        const size_t at = in->at;
        const uint8_t *stored = bytes_take(in, (size_t)bytes);

        if (!stored || !play_sample(in, at, player, unshuffle(stored, bytes, places)))
            return false;
    }
    return !in->failed;
}

static int64_t read_date(struct bytes *in)
{
    const uint8_t *date = bytes_take(in, 7); /* month, day, year in two bytes, time of day */
    char text[REPLAY_TEXT_SIZE];

    if (!date)
        return 0;
    snprintf(text, sizeof text, "%d-%d-%d %d:%d:%d", date[2] << 8 | date[3], date[0], date[1],
             date[4], date[5], date[6]);
    return foreign_date(text);
}

static bool read_body(struct bytes *in, int sample_bytes, struct player *player,
                      struct mines_replay *replay)
{
    replay->date = read_date(in);
    bytes_take(in, 1); /* the level */

    const int mode = bytes_int(in, 1);
    bytes_take(in, 3);                                         /* the time */
    bytes_take(in, sample_bytes == SAMPLE_BYTES_097 ? 10 : 0); /* the 3BV and the clicks */

    const bool marks = bytes_int(in, 1) != 0;
    if (!foreign_read_board(in, FOREIGN_COLUMN_ROW_FROM_1, replay))
        return false;
    mines_session_set_marks(&replay->session, marks);
    if (mode == MODE_BOARD_KNOWN || mode == MODE_CHEAT)
        foreign_set_mode(replay, mode == MODE_CHEAT ? FOREIGN_CHEAT : FOREIGN_BOARD_KNOWN);
    foreign_read_name(in, (size_t)bytes_int(in, 1), replay->player);
    return read_samples(in, sample_bytes, player);
}

/* The head is four strings, each after its length: the program, years, author and version. */
static bool read_signed(struct bytes *in, struct player *player, struct mines_replay *replay)
{
    char version[REPLAY_TEXT_SIZE];

    in->recognised = true;
    if (!bytes_take(in, BODY_AT_2006))
        return false;

    const char year = in->content->data[YEAR_DIGIT_AT];
    if (year < '5' || year > '8')
        return bytes_fail(in, YEAR_DIGIT_AT, _("this version of MVF is not supported"));
    in->at = 0;
    for (int i = 0; i < 4; i++)
        foreign_read_name(in, (size_t)bytes_int(in, 1), version);
    snprintf(replay->program, sizeof replay->program, PROGRAM " %.64s", version);

    const bool is_097 = year == '5' || year == '8';
    in->at = 0;
    bytes_take(in, is_097 ? BODY_AT_097 : BODY_AT_2006);
    if (!read_body(in, is_097 ? SAMPLE_BYTES_097 : SAMPLE_BYTES_2006, player, replay))
        return false;
    if (year == '8') /* an altered 0.97, whose boards are known beforehand */
        foreign_set_mode(replay, FOREIGN_BOARD_KNOWN);
    return true;
}

/* 0.76 and older end in a checksum of digits, before which 0.76 has a name padded with spaces. */
static size_t old_tail_length(const struct buffer *content)
{
    const unsigned char *end = (const unsigned char *)content->data + content->length;

    if (!isdigit(end[-1]) && !isdigit(end[-22]))
        return TAIL_096;
    return memcmp(end - TAIL_075, "   ", 3) == 0 ? TAIL_076 : TAIL_075;
}

static bool damaged_end(struct bytes *in)
{
    return bytes_fail(in, in->content->length, _("the file is cut short, or its end is damaged"));
}

/* Reads the game's time and the player's name, and confines the cursor to the bytes before them. */
static bool read_old_tail(struct bytes *in, int *time, struct mines_replay *replay)
{
    const size_t samples_at = in->at;
    const size_t tail = old_tail_length(in->content);

    if (!bytes_take(in, SAMPLE_BYTES_OLD + tail))
        return false;
    in->at = in->content->length - tail;
    *time = bytes_int(in, 2) * 1000;

    const int hundredths = bytes_int(in, 1);
    const size_t name_bytes = tail == TAIL_075 ? 0 : OLD_NAME_BYTES;
    if (hundredths > 99 || memchr(in->content->data + in->at, '\0', name_bytes))
        return damaged_end(in);
    *time += hundredths * 10;
    foreign_read_name(in, name_bytes, replay->player);
    in->at = samples_at;
    in->end = in->content->length - tail;
    return true;
}

static struct sample take_old_sample(struct bytes *in)
{
    struct sample sample = { .time = bytes_int(in, 2) * 1000 };

    sample.time += bytes_int(in, 1) * 10;

    const int buttons = bytes_int(in, 1);
    sample.left = buttons & 1;
    sample.middle = buttons & 2;
    sample.right = buttons & 4;
    sample.x = bytes_int(in, 2);
    sample.y = bytes_int(in, 2);
    return sample;
}

static bool read_old(struct bytes *in, struct player *player, struct mines_replay *replay)
{
    int time = 0;

    if (!foreign_read_board(in, FOREIGN_COLUMN_ROW_FROM_0, replay))
        return false;
    mines_session_set_marks(&replay->session, bytes_int(in, 1) != 0);
    if (!read_old_tail(in, &time, replay))
        return false;
    while (bytes_left(in) >= SAMPLE_BYTES_OLD) {
        const size_t at = in->at;
        const struct sample sample = take_old_sample(in);

        if (sample.time < player->last.time || sample.time > time)
            break;
        if (!play_sample(in, at, player, sample))
            return false;
    }

    /* The release that ends the game is not recorded. */
    const struct sample last = player->last;
    if (!play_sample(in, in->at, player,
                     (struct sample){ .time = last.time, .x = last.x, .y = last.y }))
        return false;

    /* In a file that was cut, any bytes can pass for the tail, but the samples do not fit them. */
    return mines_game_over(&replay->session.game) ||
           (replay->session.begun && last.time == time && bytes_left(in) < SAMPLE_BYTES_OLD) ||
           damaged_end(in);
}

static bool starts_with(const struct bytes *in, const char *mark, size_t length)
{
    return in->content->length >= length && memcmp(in->content->data, mark, length) == 0;
}

bool mvf_read(struct bytes *in, struct mines_replay *replay)
{
    /* The width, height and mines of the three levels, which are all that an old file can have. */
    static const char old_starts[][4] = { { 8, 8, 0, 10 }, { 16, 16, 0, 40 }, { 30, 16, 0, 99 } };
    struct player player = { .mouse = { .session = &replay->session, .square = MOUSE_SQUARE } };

    strcpy(replay->program, PROGRAM);
    if (starts_with(in, SIGNATURE, strlen(SIGNATURE)))
        return read_signed(in, &player, replay);
    for (int i = 0; i < COUNT_OF(old_starts); i++)
        if (starts_with(in, old_starts[i], sizeof old_starts[i]))
            return read_old(in, &player, replay);
    if (!starts_with(in, "\0\0", 2))
        return bytes_fail(in, 0, _("not the start of any version of MVF"));

    /* An altered 0.97 has zeros for a head. So may a damaged EVF, which would open no cell here. */
    return bytes_take(in, BODY_AT_UNSIGNED) && read_body(in, SAMPLE_BYTES_097, &player, replay) &&
           (replay->session.begun || bytes_fail(in, in->at, _("no sample opens a cell")));
}
