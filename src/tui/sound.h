/* Short synthesised sounds, through an audio player or the terminal's bell. */
#ifndef TUI_SOUND_H
#define TUI_SOUND_H

enum sound_mode { SOUND_OFF, SOUND_BELL, SOUND_AUDIO };
enum sound { SOUND_TICK, SOUND_WIN, SOUND_LOSS };

/* Never blocks. Where no player works, SOUND_AUDIO acts as SOUND_BELL, which skips ticks. */
void sound_play(enum sound_mode mode, enum sound sound);

/* Collects players that have ended, and rings for one that failed. Call after every wake-up. */
void sound_reap(void);

/* Removes the files of any sounds that are still playing. */
void sound_close(void);

#endif
