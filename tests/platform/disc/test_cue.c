// Cue sheets, as rippers and people write them.
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"

static void mount_sheet(const char *text) {
    write_text("game.cue", text);
    mount("game.cue");
}

static void assert_sheet_refused(const char *text, const char *words) {
    write_text("game.cue", text);
    assert_refused("game.cue", words);
}

static void assert_track(int number, int32_t pregap, int32_t start) {
    assert_int_equal(image.toc.tracks[number - 1].audio, number > 1);
    assert_int_equal(image.toc.tracks[number - 1].pregap, pregap);
    assert_int_equal(image.toc.tracks[number - 1].start, start);
}

#define DATA_TRACK(file) "FILE \"" file "\" BINARY\nTRACK 01 MODE2/2352\nINDEX 01 00:00:00\n"

static const char one_file[] = DATA_TRACK("all.bin") "TRACK 02 AUDIO\n"
                                                     "INDEX 00 00:00:20\nINDEX 01 00:00:25\n"
                                                     "TRACK 03 AUDIO\n"
                                                     "PREGAP 00:02:00\nINDEX 01 00:00:30\n"
                                                     "INDEX 02 00:00:32\nPOSTGAP 00:00:03\n";

static int write_files(void **state) {
    (void)state;
    write_sectors("all.bin", 40, 100, false);
    write_sectors("Jeu \xc3\xa9t\xc3\xa9 (1).bin", 20, 100, false);
    write_sectors("two.bin", 10, 200, true);
    write_wave("three.wav", 4, 50, 44100);
    return 0;
}

TEST(one_file_holds_stored_pregaps_and_lacks_the_others) {
    mount_sheet(one_file);
    assert_int_equal(image.toc.count, 3);
    assert_track(1, 0, 0);
    assert_track(2, 20, 25);
    assert_track(3, 30, 180);
    assert_int_equal(image.toc.end, 193);
    static const int marks[][2] = {{0, 100}, {19, 119},  {25, 125},  {29, 129}, {30, 0},
                                   {179, 0}, {180, 130}, {189, 139}, {190, 0}};
    for (size_t i = 0; i < PP_COUNT(marks); i++)
        assert_int_equal(mark_at(marks[i][0]), marks[i][1]);
}

TEST(each_track_may_have_a_file_and_a_pregap_may_end_the_one_before) {
    mount_sheet(DATA_TRACK("all.bin") "FILE two.bin BINARY\nTRACK 02 AUDIO\n"
                                      "INDEX 00 00:00:00\nINDEX 01 00:00:02\n"
                                      "TRACK 03 AUDIO\nINDEX 00 00:00:07\n"
                                      "FILE three.wav WAVE\nINDEX 01 00:00:00\n");
    assert_track(2, 40, 42);
    assert_track(3, 47, 50);
    assert_int_equal(image.toc.end, 54);
    assert_int_equal(mark_at(42), 202);
    assert_int_equal(sector_at(50)[0], 50);
    assert_int_equal(sector_at(53)[PP_SECTOR_SIZE - 1], 53);
}

#define REST "\nTRACK 01 MODE2/2352\nINDEX 01 00:00:00\n"
#define NAME "Jeu \xc3\xa9t\xc3\xa9 (1).bin"

TEST(a_sheet_may_be_spelled_in_many_ways) {
    static const char *const sheets[] = {
        "FILE \"" NAME "\" BINARY" REST,
        "FILE " NAME " BINARY" REST,
        "FILE '" NAME "'" REST,
        "\xef\xbb\xbf"
        "FILE \"" NAME "\" BINARY\r\n  TRACK 01 MODE2/2352\r\n    INDEX 01 00:00:00\r\n\x1a",
        "file\t\"JEU \xc3\x89T\xc3\x89 (1).BIN\"  binary \rtrack 1 mode2/2352\rindex 1 0:0:0",
        "FILE \"Jeu \xe9t\xe9 (1).bin\" BINARY" REST,
        "FILE \"C:\\Games\\PSX\\" NAME "\" BINARY" REST,
        "FILE \".\\" NAME "\" BINARY" REST,
        "REM FILE \"x\nCATALOG 0000000000000\n\nFILE \"" NAME "\" BINARY" REST "FLAGS DCP\n\n",
    };
    for (size_t i = 0; i < PP_COUNT(sheets); i++) {
        mount_sheet(sheets[i]);
        assert_int_equal(image.toc.end, 20);
        assert_int_equal(mark_at(19), 119);
    }
    mkdir("Sub", 0777);
    write_text("Sub/GAME.CUE", DATA_TRACK("..\\ALL.BIN"));
    mount("Sub/GAME.CUE");
    assert_int_equal(image.toc.end, 40);
}

TEST(a_wrong_sheet_is_refused_with_the_cause) {
    static const char *const sheets[][2] = {
        {"", "no tracks"},
        {"TRACK 01 MODE2/2352", "line 1: TRACK comes before any FILE"},
        {"FILE \"all.bin BINARY", "no closing quote"},
        {"FILE all.bin BINARY\r\nTRACK 02 AUDIO", "line 2: expected track 1"},
        {"FILE all.bin BINARY\nTRACK 01 MODE3", "'MODE3' is not a type"},
        {"FILE all.bin BINARY\nTRACK 01 AUDIO", "track 1 has no INDEX 01"},
        {"FILE all.bin BINARY\nTRACK 01 MODE1/2048\nINDEX 01 00:00:00", "make track 1 MODE2/2352"},
        {DATA_TRACK("gone.bin"), "cannot find 'gone.bin'"},
        {DATA_TRACK("all.bin") "TRACK 02 AUDIO\nINDEX 01 00:60:00", "not a time"},
        {DATA_TRACK("all.bin") "TRACK 02 AUDIO\nINDEX 01 00:00:00", "does not come after"},
        {DATA_TRACK("all.bin") "TRACK 02 AUDIO\nINDEX 01 00:00:40", "cut short, in track 2"},
        {DATA_TRACK("all.bin") "POSTGAP 99:59:74", "100 minutes"},
        {DATA_TRACK("all.bin") "FILE \"a.mp3\" MP3", "convert it to WAVE"},
        {DATA_TRACK("all.bin") "FILE slow.wav WAVE\nTRACK 2 AUDIO\nINDEX 1 0:0:0", "44100 Hz"},
        {DATA_TRACK("twin.bin"), "differ in letter case"},
        {"\xff\xfe"
         "F",
         "UTF-16"},
    };
    write_wave("slow.wav", 1, 0, 22050);
    write_sectors("Twin.bin", 20, 0, false);
    write_sectors("TWIN.bin", 20, 0, false);
    for (size_t i = 0; i < PP_COUNT(sheets); i++)
        assert_sheet_refused(sheets[i][0], sheets[i][1]);
}

TEST(a_packed_or_cut_image_is_refused_with_the_remedy) {
    write_text("game.chd", "MComprHD and more");
    assert_refused("game.chd", "chdman extractcd");
    assert_sheet_refused(DATA_TRACK("game.chd"), "chdman extractcd");
    write_bytes("packed.bin.ecm", "ECM\0\1\2\3\4", 8);
    assert_refused("packed.bin.ecm", "unecm");
    assert_sheet_refused(DATA_TRACK("packed.bin"), "unecm");
    write_sectors("cut.bin", 30, 0, false);
    assert_int_equal(truncate("cut.bin", 25 * PP_SECTOR_SIZE + 100), 0);
    assert_refused("cut.bin", "cut short, in sector 25: copy or rip it again");
    assert_sheet_refused(DATA_TRACK("cut.bin"), "cut short, in track 1: copy or rip it again");
    assert_refused("three.wav", "not a disc's data track");
    assert_refused("absent.iso", "No such file");
}

TEST(a_damaged_sheet_is_refused_or_has_every_sector_that_it_claims) {
    static const char letters[] = "0123:\" \n";
    uint64_t seed = 4;
    int accepted = 0;
    for (int trial = 0; trial < 1000; trial++) {
        char text[sizeof one_file];
        memcpy(text, one_file, sizeof text);
        text[test_random(&seed) % (sizeof text - 1)] = letters[test_random(&seed) % sizeof letters];
        write_text("game.cue", text);
        pp_error error;
        pp_image_close(&image);
        if (!pp_image_mount(&image, "game.cue", &error))
            continue;
        accepted++;
        for (int i = 0; i < image.toc.count; i++)
            sector_at(image.toc.tracks[i].start);
        sector_at(image.toc.end - 1);
    }
    assert_in_range(accepted, 50, 950);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_file_holds_stored_pregaps_and_lacks_the_others),
        cmocka_unit_test(each_track_may_have_a_file_and_a_pregap_may_end_the_one_before),
        cmocka_unit_test(a_sheet_may_be_spelled_in_many_ways),
        cmocka_unit_test(a_wrong_sheet_is_refused_with_the_cause),
        cmocka_unit_test(a_packed_or_cut_image_is_refused_with_the_remedy),
        cmocka_unit_test(a_damaged_sheet_is_refused_or_has_every_sector_that_it_claims),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
