#include "ui/settings.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/policy.h"
#include "mines/level.h"
#include "mines/session.h"
#include "store/file/file.h"
#include "store/file/path.h"
#include "tui/draw/theme.h"
#include "tui/input/key.h"
#include "tui/sound.h"

#define SETTINGS_FILE "sweepstone.conf"
#define DIGITS "0123456789"

#define FIELD(member) .offset = offsetof(struct settings, member)
#define NUMBER(low, high, usual)                                                                   \
    .type = SETTING_INT, .min = (low), .max = (high), .fallback = (usual)
#define SWITCH(usual) .type = SETTING_BOOL, .max = 1, .fallback = (usual)

/*
 * The names are in the order of their enum, which ends with `last`. The default is the first,
 * unless `fallback` says otherwise.
 */
#define CHOICE(last, ...)                                                                          \
    .type = SETTING_CHOICE, .max = (last), .choices = (const char *const[(last) + 1])              \
    {                                                                                              \
        __VA_ARGS__                                                                                \
    }

#define LABELS(...) .choice_labels = ((const char *const[]){ __VA_ARGS__, NULL })

static const int gomoku_sizes[] = { 19, 15, 20 };

/* Steps past a number with up to three decimals, and returns it in thousandths; -1 if none. */
static int64_t read_thousandths(const char **at)
{
    enum { WHOLE_DIGITS_MAX = 9, DECIMALS = 3 };
    const size_t digits = strspn(*at, DIGITS);
    const size_t decimals = (*at)[digits] == '.' ? strspn(*at + digits + 1, DIGITS) : 0;
    int64_t value = 0;

    if (digits + decimals == 0 || digits > WHOLE_DIGITS_MAX || decimals > DECIMALS)
        return -1;
    for (size_t i = 0; i < digits; i++)
        value = value * 10 + (*(*at)++ - '0');
    *at += decimals > 0;
    for (size_t i = 0; i < DECIMALS; i++)
        value = value * 10 + (i < decimals ? *(*at)++ - '0' : 0);
    return value;
}

/* Reads MINUTES+SECONDS, MINUTES alone, "none" or "". */
static bool parse_clock(const char *text, struct gomoku_clock *clock)
{
    *clock = (struct gomoku_clock){ 0 };
    if (!*text || strcasecmp(text, "none") == 0)
        return true;

    const int64_t main_time = read_thousandths(&text) * 60;
    int64_t increment = 0;

    if (*text == '+') {
        text++;
        increment = read_thousandths(&text);
    }
    if (*text || main_time <= 0 || main_time > GOMOKU_CLOCK_MAX || increment < 0 ||
        increment > GOMOKU_CLOCK_MAX)
        return false;
    *clock = (struct gomoku_clock){ (int)main_time, (int)increment };
    return true;
}

static bool is_clock(const char *text)
{
    return parse_clock(text, &(struct gomoku_clock){ 0 });
}

static const struct setting_form clock_form = { N_("none, or MINUTES+SECONDS such as 5+3 or 0.5+0 "
                                                   "(minutes above 0, each part at most a day)"),
                                                is_clock };

/* clang-format off */
static const struct setting plain_rows[] = {
    { .name = "level", FIELD(level), .label = N_("Level"),
      .type = SETTING_CHOICE, .max = LEVEL_CUSTOM, .choices = mines_level_names,
      LABELS(N_("beginner"), N_("intermediate"), N_("expert"), N_("custom")),
      .help = N_("The level at which Minesweeper starts") },
    { .name = "width", FIELD(width), .label = N_("Width"),
      NUMBER(MINES_SIDE_MIN, MINES_SIDE_MAX, 30),
      .help = N_("Columns of the custom board") },
    { .name = "height", FIELD(height), .label = N_("Height"),
      NUMBER(MINES_SIDE_MIN, MINES_SIDE_MAX, 16),
      .help = N_("Rows of the custom board") },
    { .name = "mines", FIELD(mines), .label = N_("Mines"),
      NUMBER(MINES_COUNT_MIN, (MINES_SIDE_MAX - 1) * (MINES_SIDE_MAX - 1), 99),
      .help = N_("Mines on the custom board, at most (width - 1) x (height - 1)") },
    { .name = "marks", FIELD(marks), .label = N_("Question marks"),
      SWITCH(true),
      .help = N_("Whether marking a flag again turns it into a question mark") },
    { .name = "first-click", FIELD(first_click), .label = N_("First click"),
      CHOICE(FIRST_CLICK_OPENING, "safe", "opening"),
      LABELS(NC_("first click", "safe"), NC_("first click", "opening")),
      .help = N_("Whether only the first cell is safe, or its neighbours are too") },
    { .name = "no-guess", FIELD(no_guess), .label = N_("No guessing"),
      SWITCH(false),
      .help = N_("Whether new boards can be finished by logic alone; has its own top ten") },
    { .name = "no-guess-logic", FIELD(no_guess_logic), .label = N_("Logic"),
      CHOICE(LOGIC_HARD, "any", "easy", "medium", "hard"),
      LABELS(NC_("logic", "any"), NC_("logic", "easy"), NC_("logic", "medium"),
             NC_("logic", "hard")),
      .help = N_("What a no-guess board needs: one number at a time, two, or more") },
    { .name = "mercy", FIELD(mercy), .label = N_("Mercy"),
      SWITCH(false),
      .help = N_("Whether a guess that was forced on you is safe; has its own top ten") },
    { .name = "flood", FIELD(flood), .label = N_("Flood"),
      CHOICE(FLOOD_4, "8", "4"),
      .help = N_("Directions in which an empty area opens; 4 has its own top ten") },
    { .name = "win", FIELD(win), .label = N_("Win by"),
      CHOICE(WIN_FLAGS, "open", "flags"),
      LABELS(NC_("win by", "open"), NC_("win by", "flags")),
      .help = N_("Whether flagging exactly the mines also wins; has its own top ten") },
    { .name = "click-chords", FIELD(click_chords), .label = N_("Click chords"),
      SWITCH(true),
      .help = N_("Whether a plain click on an open number chords it") },
    { .name = "live-speed", FIELD(live_speed), .label = N_("Live speed"),
      SWITCH(false),
      .help = N_("Whether 3BV/s, IOE and estimated time show in play; games are unranked") },
    { .name = "gomoku-size", FIELD(gomoku_size), .label = N_("Board size"),
      CHOICE(COUNT_OF(gomoku_sizes) - 1, "19", "15", "20"),
      .help = N_("The size of the Gomoku board") },
    { .name = "gomoku-rule", FIELD(gomoku_rule), .label = N_("Rule"),
      .type = SETTING_CHOICE, .max = RULE_COUNT - 1, .choices = gomoku_rule_names,
      LABELS(N_("freestyle"), N_("exact"), N_("renju")),
      .help = N_("What wins: five or more, exactly five, or five with limits on Black") },
    { .name = "gomoku-strength", FIELD(gomoku_strength), .label = N_("Strength"), .fallback = 2,
      CHOICE(GOMOKU_STRENGTHS, "0", "1", "2", "3", "4", "5", "6"),
      .help = N_("How well the computer plays Gomoku; 0 is for a first game") },
    { .name = "gomoku-side", FIELD(gomoku_side), .label = N_("Your side"),
      CHOICE(STONE_WHITE - STONE_BLACK, "black", "white"),
      LABELS(NC_("side", "black"), NC_("side", "white")),
      .help = N_("Your colour against the computer; black moves first") },
    { .name = "gomoku-think-time", FIELD(gomoku_think_time), .label = N_("Think time"),
      NUMBER(1, 60, 2),
      .help = N_("Seconds that strength 6 may spend on a move") },
    { .name = "gomoku-handicap", FIELD(gomoku_handicap), .label = N_("Handicap"),
      CHOICE(SCATTER_RANDOM, "stars", "random"),
      LABELS(N_("stars"), N_("random")),
      .help = N_("Where the computer's handicap stones go") },
    { .name = "gomoku-opening", FIELD(gomoku_opening), .label = N_("Opening"),
      .type = SETTING_CHOICE, .max = GOMOKU_OPENINGS - 1, .choices = gomoku_opening_names,
      LABELS(NC_("opening", "free"), N_("pro"), "swap2"),
      .help = N_("The rule for the first stones, which offsets Black's advantage") },
    { .name = "gomoku-clock", FIELD(gomoku_clock), .label = N_("Clock"),
      .type = SETTING_TEXT, .max = SETTINGS_CLOCK_MAX, .form = &clock_form,
      .help = N_("Minutes each and seconds added a move, such as 5+3; no clock if empty") },
    { .name = "gomoku-engine", FIELD(gomoku_engine), .label = N_("Engine"),
      .type = SETTING_TEXT, .max = SETTINGS_COMMAND_MAX,
      .help = N_("The words that start another Gomocup engine; our own if empty") },
    { .name = "gomoku-numbers", FIELD(gomoku_numbers), .label = N_("Stone numbers"),
      SWITCH(false),
      .help = N_("Whether the stones on the study board show their numbers") },
    { .name = "language", FIELD(language), .label = N_("Language"),
      .type = SETTING_CHOICE, .max = LANGUAGE_COUNT - 1, .choices = language_names,
      .choice_labels = language_labels,
      .help = N_("The language of the screens and messages; auto follows the locale") },
    { .name = "colour", .alias = "color", FIELD(colour), .label = N_("Colour"),
      SWITCH(true),
      .help = N_("Whether to use colour; a non-empty NO_COLOR makes the default false") },
    { .name = "theme", FIELD(theme), .label = N_("Theme"),
      CHOICE(THEME_COUNT - 1, "modern", "classic", "dark", "light", "colour-blind", "terminal"),
      LABELS(N_("modern"), N_("classic"), NC_("theme", "dark"), NC_("theme", "light"),
             N_("colour-blind"), NC_("theme", "terminal")),
      .help = N_("The colours of the board and the panels") },
    { .name = "glyphs", FIELD(glyphs), .label = N_("Glyphs"),
      CHOICE(GLYPHS_ASCII, "auto", "unicode", "ascii"),
      LABELS(N_("auto"), "unicode", "ascii"),
      .help = N_("The characters to draw with; auto follows the locale") },
    { .name = "cell-size", FIELD(cell_size), .label = N_("Cell size"),
      CHOICE(CELL_SIZE_LARGE, "auto", "small", "medium", "large"),
      LABELS(N_("auto"), N_("small"), NC_("cell size", "medium"), N_("large")),
      .help = N_("The size of a cell; auto takes the largest that fits") },
    { .name = "counters", FIELD(counters), .label = N_("Counters"),
      CHOICE(COUNTERS_BOTTOM, "top", "bottom"),
      LABELS(NC_("counters", "top"), NC_("counters", "bottom")),
      .help = N_("Where the mine counter, the face and the clock are") },
    { .name = "graphics", FIELD(graphics), .label = N_("Graphics"),
      CHOICE(GRAPHICS_CHOICE_KITTY, "auto", "off", "sixel", "kitty"),
      LABELS(N_("auto"), N_("off"), "sixel", "kitty"),
      .help = N_("How to draw smooth pictures; auto asks the terminal") },
    { .name = "side-panel", FIELD(side_panel), .label = N_("Side panel"),
      CHOICE(SIDE_PANEL_OFF, "auto", "off"),
      LABELS(N_("auto"), N_("off")),
      .help = N_("Whether spare room beside the board holds a panel") },
    { .name = "animation", FIELD(animation), .label = N_("Animation"),
      SWITCH(true),
      .help = N_("Whether a win, a loss and a large opening get a short flourish") },
    { .name = "sound", FIELD(sound), .label = N_("Sound"),
      CHOICE(SOUND_AUDIO, "off", "bell", "audio"),
      LABELS(N_("off"), N_("bell"), N_("audio")),
      .help = N_("The terminal's bell at a win or loss, or sounds through an audio player") },
    { .name = "mouse", FIELD(mouse), .label = N_("Mouse"),
      SWITCH(true),
      .help = N_("Whether the game uses the mouse") },
    { .name = "follow-pointer", FIELD(follow_pointer), .label = N_("Follow pointer"),
      SWITCH(true),
      .help = N_("Whether the cursor follows the mouse pointer") },
    { .name = "name", FIELD(name), .label = N_("Name"),
      .type = SETTING_TEXT, .max = PLAYER_NAME_MAX,
      .help = N_("The name offered for a new record, and used at a table") },
    { .name = "ssh-command", FIELD(ssh_command), .label = N_("ssh command"),
      .type = SETTING_TEXT, .max = SETTINGS_COMMAND_MAX,
      .help = N_("The words that reach another machine; ssh if empty") },
    { .name = "remote-program", FIELD(remote_program), .label = N_("Remote program"),
      .type = SETTING_TEXT, .max = SETTINGS_COMMAND_MAX,
      .help = N_("The program to run on the other machine; sweepstone if empty") },
};
/* clang-format on */

enum { FIRST_KEY_ROW = COUNT_OF(plain_rows) };

static const char heading[] =
    "Sweepstone's settings; sweepstone.conf(5) tells more.\n\n"
    "Each is shown with its default. To change one, take away the # before it. "
    "`sweepstone config` prints the settings in force and any mistakes.\n\n"
    "A key is a character, or a name such as Space, Enter, Tab, Esc, Up, PgDn, F2, Ctrl-L or "
    "Alt-x. Put punctuation in quotes, as in {f, '#'}. {} binds nothing.";

static void add_key_name(struct buffer *out, uint32_t key)
{
    const struct key_label name = key_label(key);

    buffer_add_text(out, name.text);
}

/* The plain rows, then one for each action. */
const struct schema *settings_table(void)
{
    static const struct setting_items keys = { .parse = key_parse, .add_name = add_key_name };
    static struct setting rows[FIRST_KEY_ROW + ACTION_COUNT];
    static const struct schema table = { rows, COUNT_OF(rows), sizeof(struct settings), heading };

    if (rows[0].name)
        return &table;
    memcpy(rows, plain_rows, sizeof plain_rows);
    for (size_t action = 0; action < ACTION_COUNT; action++)
        rows[FIRST_KEY_ROW + action] = (struct setting){
            .name = action_table[action].setting,
            .type = SETTING_LIST,
            .items = &keys,
            .fallback_items = action_table[action].keys,
            .offset = offsetof(struct settings, keymap.keys) + action * sizeof(struct setting_list),
            .label = action_table[action].help,
            .help = action_table[action].help,
        };
    return &table;
}

const struct setting *settings_row(const char *name)
{
    const struct setting *row = config_find(settings_table(), name);

    assert(row);
    return row;
}

struct mines_size settings_mines_size(const struct settings *settings, enum mines_level level)
{
    if (level == LEVEL_CUSTOM)
        return (struct mines_size){ settings->width, settings->height, settings->mines };
    return mines_level_size(level);
}

int settings_gomoku_size(const struct settings *settings)
{
    return gomoku_sizes[settings->gomoku_size];
}

int settings_gomoku_strength(const struct settings *settings)
{
    return settings->gomoku_strength;
}

struct gomoku_clock settings_gomoku_clock(const struct settings *settings)
{
    struct gomoku_clock clock;

    parse_clock(settings->gomoku_clock, &clock);
    return clock;
}

enum stone settings_gomoku_side(const struct settings *settings)
{
    return settings->gomoku_side ? STONE_WHITE : STONE_BLACK;
}

void settings_cap(struct settings *settings)
{
    const struct policy_limits *limits = policy_limits();

    settings->gomoku_think_time = min_int(settings->gomoku_think_time, limits->think_seconds);
    if (!policy_is_guest())
        return;
    settings->width = min_int(settings->width, limits->board_side);
    settings->height = min_int(settings->height, limits->board_side);
    settings->mines = min_int(settings->mines, mines_count_max(settings->width, settings->height));
}

static void read_if_present(struct config *config, char *path)
{
    struct error problem;

    if (path && !file_missing(path) && !config_read(config, path, &problem))
        config_warn(config->warnings, &problem);
    free(path);
}

/* Reads the system's files, the least important first, so that the others override it. */
static void read_system_files(struct config *config)
{
    int count = 0;

    for (char *path; (path = path_system(count, SETTINGS_FILE)); count++)
        free(path);
    while (count-- > 0)
        read_if_present(config, path_system(count, SETTINGS_FILE));
}

/* Reduces the mines to the most that fit, with a warning unless the count is the default. */
static void fit_mines(struct settings *settings, const struct config *config)
{
    const struct config_origin *origin =
        &config->origins[settings_row("mines") - config->table->rows];
    const struct mines_size size = { settings->width, settings->height, settings->mines };
    struct error problem;

    if (mines_size_check(size, &problem))
        return;
    settings->mines = mines_count_max(size.width, size.height);
    if (origin->order > 0) {
        error_at(&problem, origin->file, origin->line, "%s", problem.text);
        config_warn(&settings->warnings, &problem);
    }
}

/* Unbinds, with a warning, each key that cannot be typed. The action keeps its other keys. */
static void refuse_untypable_keys(struct settings *settings, const struct config *config)
{
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        const struct config_origin *origin = &config->origins[FIRST_KEY_ROW + action];
        const struct setting_list asked = settings->keymap.keys[action];

        for (int i = 0; i < asked.count; i++) {
            const char *obstacle = key_obstacle(asked.items[i]);
            struct error problem;

            if (!obstacle)
                continue;
            keymap_unbind(&settings->keymap, action, asked.items[i]);
            error_at(&problem, origin->file, origin->line, _("%s: '%s' cannot be bound, since %s"),
                     action_table[action].setting, key_label(asked.items[i]).text, obstacle);
            config_warn(&settings->warnings, &problem);
        }
    }
}

/*
 * Where two actions on one screen have the same key, the one that was bound later keeps it. There
 * is a warning if the user bound both: an order above `inherited` is the user's own.
 */
static void resolve_key_clashes(struct settings *settings, const struct config *config,
                                int inherited)
{
    const struct config_origin *origins = config->origins + FIRST_KEY_ROW;
    const struct keymap asked = settings->keymap;

    for (enum action winner = 0; winner < ACTION_COUNT; winner++) {
        if (origins[winner].order == 0) /* a default takes no key from another */
            continue;
        for (enum action loser = 0; loser < ACTION_COUNT; loser++) {
            if (origins[loser].order >= origins[winner].order || !action_clashes(loser, winner))
                continue;
            for (int i = 0; i < asked.keys[winner].count; i++) {
                const uint32_t key = asked.keys[winner].items[i];
                const struct key_label name = key_label(key);
                struct error problem;

                if (!keymap_unbind(&settings->keymap, loser, key) ||
                    origins[loser].order <= inherited)
                    continue;
                error_at(&problem, origins[winner].file, origins[winner].line,
                         _("the key '%s' is bound twice: %s takes it from %s"), name.text,
                         action_table[winner].setting, action_table[loser].setting);
                config_warn(&settings->warnings, &problem);
            }
        }
    }
}

static enum settings_result read_user_settings(struct config *config,
                                               const struct settings_request *request,
                                               struct error *error)
{
    if (!request->file)
        read_if_present(config, path_user(PATH_CONFIG, SETTINGS_FILE, NULL));
    else if (!config_read(config, request->file, error))
        return SETTINGS_BAD_FILE;
    for (int i = 0; i < request->count; i++)
        if (!config_assign(config, request->assignments[i], error))
            return SETTINGS_BAD_ASSIGNMENT;
    return SETTINGS_LOADED;
}

static enum settings_result load(struct settings *settings, const struct settings_request *request,
                                 struct error *error)
{
    const char *no_colour = getenv("NO_COLOR");

    *settings = (struct settings){ .file = request->file };

    struct config config = config_open(settings_table(), settings, &settings->warnings);
    if (no_colour && *no_colour)
        settings->colour = false;
    read_system_files(&config);

    const int inherited = config.order;
    const enum settings_result result = read_user_settings(&config, request, error);
    fit_mines(settings, &config);
    settings_cap(settings);
    refuse_untypable_keys(settings, &config);
    resolve_key_clashes(settings, &config, inherited);
    config_close(&config);
    return result;
}

enum settings_result settings_load(struct settings *settings,
                                   const struct settings_request *request, struct error *error)
{
    const enum settings_result result = load(settings, request, error);
    const bool faulty = result != SETTINGS_LOADED || settings->warnings.count > 0;

    if (!language_set((enum language)settings->language) || !faulty)
        return result;
    settings_free(settings); /* to have the faults told in the language that was chosen */
    return load(settings, request, error);
}

void settings_free(struct settings *settings)
{
    config_warnings_free(&settings->warnings);
}

bool settings_save(const struct settings *settings, const char *name, struct error *error)
{
    char *own = settings->file ? NULL : path_user(PATH_CONFIG, SETTINGS_FILE, error);
    const char *path = settings->file ? settings->file : own;
    const bool done =
        path && config_save(settings_table(), settings_row(name), settings, path, error);

    free(own);
    return done;
}
