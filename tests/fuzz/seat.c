/* The file that brings a player back to a seat. The first byte picks the role that is sought. */
#include "support/fuzz.h"
#include "table/seat_file.h"

void fuzz_sow(void)
{
    fuzz_seed_sample(ROLE_PLAYER, "seat-v1");
}

/* A seat that is read is fit to show and to give to ssh, and survives being stored. */
void fuzz_try(int choice, const char *bytes, size_t length)
{
    const enum seat_role role = (enum seat_role)(choice % (ROLE_REMOVED + 1));
    struct seat_file file = { 0 };
    struct seat_record record, back;

    fuzz_write(".local/state/sweepstone/seats/seat-fuzzed", bytes, length);
    if (!seat_file_take(&file, NULL, role, &record))
        return;
    fuzz_assert_printable(record.address.host);
    assert_true(record.address.host[0] != '-');
    seat_file_store(&file, &record);
    seat_file_release(&file, true);
    assert_true(seat_file_take(&file, NULL, role, &back));
    assert_string_equal(back.address.host, record.address.host);
    assert_string_equal(back.address.code, record.address.code);
    assert_string_equal(back.token, record.token);
    seat_file_release(&file, false);
}
