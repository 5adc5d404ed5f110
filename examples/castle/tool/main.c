// castle-tool turns the game's text sources into the console's formats, as a step of the build.
#include <string.h>

#include "art.h"
#include "score.h"

static const char USAGE[] =
    "usage: castle-tool art FILE.art FOLDER NAME       writes NAME.tim and NAME_art.h\n"
    "       castle-tool sounds BANK FOLDER             writes a WAV file for each sound\n"
    "       castle-tool vab BANK FOLDER                binds their VAG files into a bank\n"
    "       castle-tool seq BANK FILE.score OUT.seq    writes a piece for libsnd\n"
    "       castle-tool wav BANK FILE.score OUT.wav    plays a piece into a file\n";

static Art art;
static Bank bank;
static Score score;

static void write_sounds(const char *folder) {
    for (const Sound *sound = bank.sounds; sound < bank.sounds + bank.count; sound++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/%.31s.wav", folder, sound->name);
        write_wav(path, sound->samples, sound->length, 1, SAMPLE_RATE, sound->loops);
    }
}

int main(int argc, char **argv) {
    const char *job = argc > 1 ? argv[1] : "";
    if (argc == 5 && strcmp(job, "art") == 0) {
        read_art(&art, argv[2]);
        write_art(&art, argv[3], argv[4]);
    } else if (argc == 4 && strcmp(job, "sounds") == 0) {
        read_bank(&bank, argv[2]);
        write_sounds(argv[3]);
    } else if (argc == 4 && strcmp(job, "vab") == 0) {
        read_bank(&bank, argv[2]);
        write_vab(&bank, argv[3]);
    } else if (argc == 5 && strcmp(job, "seq") == 0) {
        read_bank(&bank, argv[2]);
        read_score(&score, &bank, argv[3]);
        write_seq(&score, argv[4]);
    } else if (argc == 5 && strcmp(job, "wav") == 0) {
        read_bank(&bank, argv[2]);
        read_score(&score, &bank, argv[3]);
        render_score(&score, &bank, argv[4]);
    } else {
        fputs(USAGE, stderr);
        return 2;
    }
    return 0;
}
