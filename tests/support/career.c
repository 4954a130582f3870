#include "support/career.h"

#include "mines/history.h"
#include "support/home.h"
#include "support/test.h"

void career_store(int count)
{
    struct history history = { 0 };

    for (int i = 0; i < count; i++) {
        const bool won = i % 4 != 3;
        const struct history_game game = {
            .date = 1773489600 + INT64_C(60) * i,
            .ms = 30000 - INT64_C(20000) * i / count + i * 7919 % 5000,
            .size = mines_level_size(LEVEL_BEGINNER),
            .tag = i % HISTORY_TAGS,
            .bbbv = 20,
            .solved = won ? 20 : 7,
            .clicks = 25,
            .result = won ? HISTORY_WON : HISTORY_LOST,
            .ranked = true,
        };

        history_add(&history, &game);
    }
    home_path(CAREER_FILE); /* sets the home up */
    assert_true(history_store(&history, NULL));
    history_free(&history);
}
