// The open banks, as the rest of libsnd sees them.
#ifndef PP_PSYQ_LIBSND_BANK_H
#define PP_PSYQ_LIBSND_BANK_H

#include <libsnd.h>
#include <stdbool.h>
#include <stdint.h>

enum { PP_SND_FULL = 127, PP_SND_CENTRE = 64 }; // of volumes and pans; and of pans and bends
enum { PP_SND_NOISE = 255 };                    // in place of a tone's sample
enum { PP_SND_REVERB_MODE = 4 };                // in a tone's mode

// All that a voice needs to know of a tone. It is a copy, so the bank may close under the voice.
typedef struct pp_snd_tone {
    short bank, program, number;
    uint8_t bank_volume, program_volume, program_pan;
    uint32_t address;
    VagAtr attr;
} pp_snd_tone;

// False if there is no such tone, or if its sample is not in the SPU.
bool pp_snd_find_tone(int bank, int program, int number, pp_snd_tone *tone);
// 0 if there is no such program.
int pp_snd_count_tones(int bank, int program);
void pp_snd_close_banks(void);

#endif
