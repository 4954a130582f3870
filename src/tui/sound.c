/*
 * A sound goes into a nameless temporary file that becomes a player's standard input, so nothing
 * waits for the player and nothing is left behind. A player that is installed may still have no
 * server or device, which shows only when it ends; the sound then passes to the next.
 */
#include "tui/sound.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "base/spawn.h"
#include "base/stopwatch.h"
#include "tui/synth.h"
#include "tui/term/terminal.h"

enum { STUCK_MS = 5000 };

static const char *const players[] = { "pw-play", "paplay", "aplay" };

/* A voice for each sound, so that a sound never overlaps itself. */
static struct voice {
    pid_t pid; /* 0 while silent */
    int player;
    int64_t started;
} voices[SOUND_LOSS + 1];

/* The players before this one have failed. */
static int first_player;

static FILE *sound_file(enum sound sound)
{
    FILE *file = tmpfile();
    struct buffer wav = { 0 };

    if (!file)
        return NULL;
    synth_render(sound, &wav);
    if (fwrite(wav.data, 1, wav.length, file) != wav.length || fseek(file, 0, SEEK_SET) != 0) {
        fclose(file);
        file = NULL;
    }
    buffer_free(&wav);
    return file;
}

/* Returns the player's process, or 0. The players agree on file names, but not on "-". */
static pid_t spawn_player(int player, int input)
{
    const char *const words[] = { players[player], "/dev/stdin", NULL };

    return spawn((struct spawn_request){ words, { input, SPAWN_NOWHERE, SPAWN_NOWHERE }, false });
}

static void ring_for(enum sound sound)
{
    if (sound != SOUND_TICK)
        terminal_bell();
}

/* Gives the sound to the first player from `player` on that starts, or else to the bell. */
static void start(enum sound sound, int player)
{
    FILE *file = player < COUNT_OF(players) ? sound_file(sound) : NULL;
    pid_t pid = 0;

    if (file) {
        while (player < COUNT_OF(players) && !(pid = spawn_player(player, fileno(file))))
            player++;
        fclose(file);
    }
    first_player = player;
    voices[sound] = (struct voice){ pid, player, now_ms() };
    if (!pid)
        ring_for(sound);
}

void sound_play(enum sound_mode mode, enum sound sound)
{
    if (mode == SOUND_BELL)
        ring_for(sound);
    if (mode != SOUND_AUDIO || voices[sound].pid)
        return;

    /* A device may only have been busy, so the end of a game gives every player a new chance. */
    if (first_player == COUNT_OF(players) && sound != SOUND_TICK)
        first_player = 0;
    start(sound, first_player);
}

void sound_reap(void)
{
    for (int sound = 0; sound < COUNT_OF(voices); sound++) {
        struct voice *voice = &voices[sound];
        int status = 0;

        if (!voice->pid)
            continue;
        if (waitpid(voice->pid, &status, WNOHANG) == 0) {
            if (now_ms() - voice->started > STUCK_MS)
                kill(voice->pid, SIGKILL);
            continue;
        }
        voice->pid = 0;
        if (!WIFEXITED(status) || WEXITSTATUS(status) != 0)
            start((enum sound)sound, voice->player + 1);
    }
}
