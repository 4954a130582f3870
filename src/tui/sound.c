/*
 * A sound goes into a temporary file, so that nothing waits for the player. Most players take the
 * file as their standard input, and then its name is removed at once. A player that is installed
 * may still have no server or device, which shows only when it ends; the sound then passes to the
 * next.
 */
#include "tui/sound.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/policy.h"
#include "base/spawn.h"
#include "base/stopwatch.h"
#include "tui/synth.h"
#include "tui/term/terminal.h"

enum { STUCK_MS = 5000 };

static const struct player {
    const char *program;
    bool needs_path; /* it cannot read its standard input */
} players[] = { { "pw-play", false }, { "paplay", false }, { "aplay", false }, { "afplay", true } };

/* A voice for each sound, so that a sound never overlaps itself. */
static struct voice {
    pid_t pid; /* 0 while silent */
    int player;
    int64_t started;
    struct buffer path; /* of the file, while it has a name */
} voices[SOUND_LOSS + 1];

/* The players before this one have failed. */
static int first_player;

static void remove_file(struct voice *voice)
{
    if (voice->path.length > 0)
        unlink(voice->path.data);
    buffer_free(&voice->path);
}

/* Returns the file, open at its start, or -1. */
static int write_file(enum sound sound, struct buffer *path)
{
    const char *folder = getenv("TMPDIR");
    struct buffer wav = { 0 };

    buffer_printf(path, "%s/sweepstone-XXXXXX.wav", folder && folder[0] == '/' ? folder : "/tmp");
    int file = mkstemps(path->data, sizeof ".wav" - 1);
    if (file < 0) {
        buffer_free(path);
        return -1;
    }
    synth_render(sound, &wav);
    if (pwrite(file, wav.data, wav.length, 0) != (ssize_t)wav.length) {
        close(file);
        file = -1;
    }
    buffer_free(&wav);
    return file;
}

/* Returns the player's process, or 0. The players agree on file names, but not on "-". */
static pid_t spawn_player(const struct player *player, int input, const char *path)
{
    const char *const words[] = { player->program, player->needs_path ? path : "/dev/stdin", NULL };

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
    struct voice *voice = &voices[sound];
    const int file = player < COUNT_OF(players) ? write_file(sound, &voice->path) : -1;

    if (file >= 0) {
        while (player < COUNT_OF(players) &&
               !(voice->pid = spawn_player(&players[player], file, voice->path.data)))
            player++;
        close(file);
    }
    first_player = voice->player = player;
    voice->started = now_ms();
    if (!voice->pid || !players[player].needs_path)
        remove_file(voice);
    if (!voice->pid)
        ring_for(sound);
}

void sound_play(enum sound_mode mode, enum sound sound)
{
    if (mode == SOUND_AUDIO && !policy_may_spawn(NULL))
        mode = SOUND_BELL;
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
        remove_file(voice);
        if (!WIFEXITED(status) || WEXITSTATUS(status) != 0)
            start((enum sound)sound, voice->player + 1);
    }
}

void sound_close(void)
{
    for (int sound = 0; sound < COUNT_OF(voices); sound++)
        remove_file(&voices[sound]);
}
