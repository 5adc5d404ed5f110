// Folders, layouts and bare images, and the file system in each.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"

enum { XA_SUBMODE = PP_SUBMODE_AUDIO | PP_SUBMODE_FORM2 | PP_SUBMODE_REAL_TIME };

static pp_iso_file find(const char *path) {
    pp_iso_file file;
    assert_true(pp_iso_find(mounted, path, &file));
    return file;
}

static void assert_holds(const char *path, const char *text) {
    pp_iso_file file = find(path);
    assert_int_equal(file.size, strlen(text));
    assert_string_equal((const char *)sector_at(file.sector) + PP_SECTOR_DATA, text);
}

// Three sectors, of channels 0, 1 and 2, whose last byte of sound is 7.
static void write_xa(const char *path, int stride, size_t riff_size) {
    uint8_t bytes[44 + 3 * PP_SECTOR_SIZE] = "RIFF    CDXA";
    for (int i = 0; i < 3; i++) {
        uint8_t sector[PP_SECTOR_SIZE] = {[PP_SECTOR_DATA + 2303] = 7};
        pp_sector_set_header(sector, 5000 + i);
        pp_sector_set_subheader(sector, 1, i, XA_SUBMODE, 1);
        memcpy(bytes + riff_size + i * stride, sector + PP_SECTOR_SIZE - stride, stride);
    }
    write_bytes(path, bytes, riff_size + 3 * stride);
}

static int write_files(void **state) {
    (void)state;
    mkdir("files", 0777);
    mkdir("files/Data", 0777);
    write_text("files/Data/hello.txt", "hello");
    write_text("files/README", "no extension");
    write_text("files/MAIN.EXE;1", "copied with its version");
    write_text("files/empty", "");
    write_text("files/.hidden", "");
    write_xa("files/a.xa", PP_SECTOR_MODE2_SIZE, 0);
    write_xa("files/b.dat", PP_SECTOR_SIZE, 0);
    write_xa("files/c.str", PP_SECTOR_SIZE, 44);
    write_wave("song.wav", 4, 50, 44100);
    return 0;
}

// Stores the part of each mounted sector that starts at `from`, with zeros for any subchannels.
static void save_image(const char *path, int from, int stride, bool mode1) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    for (int32_t number = 0; number < image.toc.end; number++) {
        uint8_t sector[PP_STRIDE_WITH_SUBCHANNELS] = {0};
        memcpy(sector, sector_at(number), PP_SECTOR_SIZE);
        if (mode1) {
            sector[PP_SECTOR_MODE] = 1;
            memmove(sector + PP_SECTOR_SUBHEADER, sector + PP_SECTOR_DATA, PP_SECTOR_DATA_SIZE);
        }
        fwrite(sector + from, 1, stride, file);
    }
    assert_int_equal(fclose(file), 0);
}

TEST(a_folders_files_are_found_however_their_names_are_spelled) {
    mount("files/");
    assert_holds("\\DATA\\HELLO.TXT;1", "hello");
    assert_holds("data/Hello.txt", "hello");
    assert_holds("\\README.;1", "no extension");
    assert_holds("\\MAIN.EXE;1", "copied with its version");
    assert_holds("\\EMPTY", "");
    pp_iso_file file;
    static const char *const absent[] = {"\\HELLO.TXT", "\\.HIDDEN", "\\READ", "\\README\\X", ""};
    for (size_t i = 0; i < PP_COUNT(absent); i++)
        assert_false(pp_iso_find(mounted, absent[i], &file));
}

TEST(a_stream_keeps_its_subheaders_in_each_of_its_forms) {
    static const char *const names[] = {"A.XA", "B.DAT", "C.STR"};
    mount("files");
    for (size_t i = 0; i < PP_COUNT(names); i++) {
        pp_iso_file file = find(names[i]);
        assert_int_equal(file.size, 3 * PP_SECTOR_DATA_SIZE);
        const uint8_t *last = sector_at(file.sector + 2);
        assert_int_equal(pp_time_to_sectors(last + PP_SECTOR_ADDRESS), file.sector + 2 + 150);
        assert_memory_equal(last + PP_SECTOR_SUBHEADER, ((uint8_t[]){1, 2, XA_SUBMODE, 1}), 4);
        assert_int_equal(last[PP_SECTOR_DATA + 2303], 7);
    }
}

TEST(a_bare_image_may_have_sectors_of_any_size) {
    static const int forms[][3] = {{0, 2352}, {0, 2352, true}, {16, 2336}, {24, 2048}, {0, 2448}};
    for (size_t i = 0; i < PP_COUNT(forms); i++) {
        mount("files");
        int32_t end = image.toc.end;
        save_image("bare.iso", forms[i][0], forms[i][1], forms[i][2]);
        mount("bare.iso");
        assert_int_equal(image.toc.end, end);
        assert_int_equal(image.lacks_xa, forms[i][1] == 2048);
        assert_holds("\\DATA\\HELLO.TXT;1", "hello");
    }
}

TEST(an_image_cut_between_sectors_is_refused_if_it_lacks_a_file) {
    mount("files");
    off_t last = find("README").sector;
    save_image("cut.bin", 0, PP_SECTOR_SIZE, false);
    assert_int_equal(truncate("cut.bin", (last + 1) * PP_SECTOR_SIZE), 0);
    mount("cut.bin");
    assert_int_equal(truncate("cut.bin", last * PP_SECTOR_SIZE), 0);
    assert_refused("cut.bin", "lacks some of README");
}

#define LAYOUT(tree, tracks)                                                                       \
    "<iso_project><track type='data'><directory_tree>" tree "</directory_tree></track>" tracks     \
    "</iso_project>"

// After 16 empty sectors come two descriptors, four path tables and the root.
TEST(a_layout_places_its_files_in_order) {
    write_text("disc.xml", LAYOUT("<file name='z.txt' source='FILES\\readme'/>"
                                  "<file name='SLUS_000.00' source='unbuilt.ps-exe'/>"
                                  "<dummy sectors='100'/>"
                                  "<dir name='sub' srcdir='files'><file name='a.xa' type='mixed'/>"
                                  "<file source='files/Data/hello.txt'/></dir>"
                                  "<file name='song.da' type='da' trackid='2'/>",
                                  "<track type='audio' trackid='2' source='song.wav'/>"));
    mount("disc.xml");
    assert_int_equal(find("Z.TXT").sector, 23);
    assert_holds("SLUS_000.00", "");
    assert_int_equal(find("SUB").sector, 125);
    assert_int_equal(find("SUB/A.XA").sector, 126);
    assert_int_equal(find("SUB/HELLO.TXT").sector, 129);
    assert_holds("SUB/HELLO.TXT", "hello");
    assert_int_equal(find("SONG.DA").sector, 130 + 150);
    assert_int_equal(image.toc.tracks[1].start, 130 + 150);
    assert_int_equal(mark_at(130 + 150), 50);
}

TEST(a_wrong_layout_is_refused_with_the_cause) {
    static const char *const layouts[][2] = {
        {"<html/>", "starts with <iso_project>"},
        {"<iso_project>\n<track", "line 2"},
        {"<iso_project/>", "no <track"},
        {LAYOUT("\n\n<file name='gone'/>", ""), "line 3: cannot find 'gone'"},
        {LAYOUT("<file name='a' type='odd'/>", ""), "type=\"odd\""},
        {LAYOUT("<file source='song.wav'/><file source='SONG.WAV'/>", ""), "two files named"},
        {LAYOUT("<file source='song.wav' offs='20'/>", ""), "both claim sector 20"},
        {LAYOUT("<file source='song.wav' type='xa'/>", ""), "whole sectors"},
        {LAYOUT("<file name='a' type='da' trackid='9'/>", ""), "no audio track has the id"},
        {LAYOUT("<dummy sectors='-1'/>", ""), "not a number"},
        {LAYOUT("<dummy sectors='400000'/><dummy sectors='400000'/>", ""), "more than"},
    };
    for (size_t i = 0; i < PP_COUNT(layouts); i++) {
        write_text("disc.xml", layouts[i][0]);
        assert_refused("disc.xml", layouts[i][1]);
    }
}

TEST(a_folder_that_holds_itself_is_refused) {
    mkdir("loop", 0777);
    remove("loop/again");
    assert_int_equal(symlink(".", "loop/again"), 0);
    assert_refused("loop", "links to itself");
    remove("loop/again");
}

enum { TABLES = 40 };
static uint8_t *tables[TABLES];

static const uint8_t *read_table(void *context, int32_t number) {
    (void)context;
    assert_true(number >= 0);
    return number < TABLES ? tables[number] : NULL;
}

TEST(damaged_directories_are_searched_within_bounds) {
    mount("files");
    for (int i = 0; i < TABLES; i++) {
        tables[i] = malloc(PP_SECTOR_DATA_SIZE);
        assert_non_null(tables[i]);
        memcpy(tables[i], sector_at(i) + PP_SECTOR_DATA, PP_SECTOR_DATA_SIZE);
    }
    uint64_t seed = 5;
    int found = 0, places[] = {PP_ISO_VOLUME_SECTOR, 22, (int)find("DATA").sector};
    for (int trial = 0; trial < 3000; trial++) {
        uint8_t *byte = tables[places[trial % 3]] + test_random(&seed) % 400, was = *byte;
        *byte = (uint8_t)test_random(&seed);
        pp_iso_file file;
        found += pp_iso_find((pp_iso_source){read_table, NULL}, "DATA/HELLO.TXT", &file);
        pp_iso_find_beyond((pp_iso_source){read_table, NULL}, 1000, &file);
        *byte = was;
    }
    assert_in_range(found, 1, 2999);
    for (int i = 0; i < TABLES; i++)
        free(tables[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folders_files_are_found_however_their_names_are_spelled),
        cmocka_unit_test(a_stream_keeps_its_subheaders_in_each_of_its_forms),
        cmocka_unit_test(a_bare_image_may_have_sectors_of_any_size),
        cmocka_unit_test(an_image_cut_between_sectors_is_refused_if_it_lacks_a_file),
        cmocka_unit_test(a_layout_places_its_files_in_order),
        cmocka_unit_test(a_wrong_layout_is_refused_with_the_cause),
        cmocka_unit_test(a_folder_that_holds_itself_is_refused),
        cmocka_unit_test(damaged_directories_are_searched_within_bounds),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
