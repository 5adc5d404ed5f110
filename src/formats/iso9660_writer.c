#include "formats/iso9660_writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

// Two descriptors, then the path table twice in each byte order.
enum { DESCRIPTORS = 2, PATH_TABLES = 4, PATH_RECORD_NAME = 8 };

static bool is_directory(const pp_iso_entry *entry) {
    return entry->attributes == PP_ISO_XA_DIRECTORY;
}

static size_t even(size_t size) {
    return size + size % 2;
}

static void put(uint8_t *to, uint32_t value, int size, bool big_endian) {
    for (int i = 0; i < size; i++)
        to[big_endian ? size - 1 - i : i] = value >> 8 * i & 0xff;
}

static void put_both(uint8_t *to, uint32_t value, int size) {
    put(to, value, size, false);
    put(to + size, value, size, true);
}

static void put_text(uint8_t *to, const char *text) {
    while (*text)
        *to++ = *text++;
}

static size_t name_length(const pp_iso_entry *entry) {
    return strlen(entry->name) + (is_directory(entry) ? 0 : strlen(";1"));
}

static size_t record_size(size_t name, bool plain) {
    return even(PP_ISO_RECORD_NAME + name) + (plain ? 0 : PP_ISO_RECORD_XA_SIZE);
}

// All of a record but its name.
static void write_record(uint8_t *to, const pp_iso_entry *entry, size_t name, bool plain) {
    static const uint8_t date[] = {100, 1, 1}; // fixed, so that a run does not depend on the day
    to[0] = record_size(name, plain);
    put_both(to + 2, entry->sector, 4);
    put_both(to + 10, entry->size, 4);
    memcpy(to + 18, date, sizeof date);
    to[PP_ISO_RECORD_FLAGS] = is_directory(entry) ? PP_ISO_FLAG_DIRECTORY : 0;
    put_both(to + 28, 1, 2);
    to[PP_ISO_RECORD_NAME - 1] = name;
    if (plain)
        return;
    uint8_t *xa = to + to[0] - PP_ISO_RECORD_XA_SIZE;
    put(xa + 4, entry->attributes, 2, true);
    put_text(xa + 6, "XA");
    xa[8] = entry->attributes == PP_ISO_XA_STREAM; // its file number
}

// Returns the size of a directory's records, and writes those of its children if `data` is given.
static size_t list_children(const pp_iso_tree *tree, const pp_iso_entry *directory, uint8_t *data) {
    size_t at = 2 * record_size(1, tree->plain);
    for (int i = 0; i < directory->child_count; i++) {
        const pp_iso_entry *child = tree->sorted[directory->first_child + i];
        size_t size = record_size(name_length(child), tree->plain);
        if (at % PP_SECTOR_DATA_SIZE + size > PP_SECTOR_DATA_SIZE) // none spans two sectors
            at = (size_t)pp_iso_sectors(at) * PP_SECTOR_DATA_SIZE;
        if (data) {
            write_record(data + at, child, name_length(child), tree->plain);
            uint8_t *name = data + at + PP_ISO_RECORD_NAME;
            put_text(name, child->name);
            put_text(name + strlen(child->name), is_directory(child) ? "" : ";1");
        }
        at += size;
    }
    return at;
}

void pp_iso_write_directory(const pp_iso_tree *tree, const pp_iso_entry *directory, uint8_t *data) {
    write_record(data, directory, 1, tree->plain);
    uint8_t *parent = data + data[0];
    write_record(parent, &tree->entries[directory->parent], 1, tree->plain);
    parent[PP_ISO_RECORD_NAME] = 1;
    list_children(tree, directory, data);
}

static int by_parent_and_name(const void *a, const void *b) {
    const pp_iso_entry *first = *(const pp_iso_entry *const *)a;
    const pp_iso_entry *second = *(const pp_iso_entry *const *)b;
    return first->parent != second->parent ? first->parent - second->parent
                                           : strcmp(first->name, second->name);
}

static bool sort_children(pp_iso_tree *tree, pp_error *error) {
    tree->sorted = calloc(tree->count, sizeof(const pp_iso_entry *));
    if (!tree->sorted)
        return pp_fail(error, "out of memory");
    int listed = 0;
    for (int i = 1; i < tree->count; i++)
        if (tree->entries[i].name)
            tree->sorted[listed++] = &tree->entries[i];
    qsort(tree->sorted, listed, sizeof(const pp_iso_entry *), by_parent_and_name);

    tree->table_size = PATH_RECORD_NAME + 2;
    for (int i = 0; i < listed; i++) {
        const pp_iso_entry *child = tree->sorted[i];
        if (i > 0 && by_parent_and_name(&tree->sorted[i - 1], &tree->sorted[i]) == 0)
            return pp_fail(error, "one directory would hold two files named %s", child->name);
        pp_iso_entry *parent = &tree->entries[child->parent];
        if (parent->child_count++ == 0)
            parent->first_child = i;
        if (is_directory(child))
            tree->table_size += PATH_RECORD_NAME + even(strlen(child->name));
    }
    return true;
}

int32_t pp_iso_volume_sectors(const pp_iso_tree *tree) {
    return DESCRIPTORS + PATH_TABLES * pp_iso_sectors(tree->table_size);
}

bool pp_iso_place(pp_iso_tree *tree, pp_error *error) {
    if (!sort_children(tree, error))
        return false;
    int32_t next = tree->end = PP_ISO_VOLUME_SECTOR + pp_iso_volume_sectors(tree);
    for (int i = 0; i < tree->count; i++) {
        pp_iso_entry *entry = &tree->entries[i];
        if (entry->attributes == PP_ISO_XA_TRACK)
            continue;
        if (is_directory(entry)) {
            entry->sectors = pp_iso_sectors(list_children(tree, entry, NULL));
            entry->size = entry->sectors * PP_SECTOR_DATA_SIZE;
        }
        if (entry->sector == 0)
            entry->sector = next;
        next += entry->sectors;
        tree->end = pp_max(tree->end, entry->sector + entry->sectors);
        if (pp_max(next, tree->end) > PP_MAX_SECTORS)
            return pp_fail(error, "the files need more than the %d sectors (878 MB) of a disc",
                           PP_MAX_SECTORS);
    }
    return true;
}

static size_t write_path(uint8_t *to, const pp_iso_entry *directory, int parent, bool big_endian) {
    to[0] = directory->name ? strlen(directory->name) : 1;
    put(to + 2, directory->sector, 4, big_endian);
    put(to + 6, parent, 2, big_endian);
    put_text(to + PATH_RECORD_NAME, directory->name ? directory->name : "");
    return PATH_RECORD_NAME + even(to[0]);
}

// Lists the directories level by level. `queue` has room for every entry.
static void write_path_table(const pp_iso_tree *tree, int *queue, uint8_t *to, bool big_endian) {
    int queued = 1;
    queue[0] = 0;
    to += write_path(to, &tree->entries[0], 1, big_endian);
    for (int number = 1; number <= queued; number++) {
        const pp_iso_entry *parent = &tree->entries[queue[number - 1]];
        for (int i = 0; i < parent->child_count; i++) {
            const pp_iso_entry *child = tree->sorted[parent->first_child + i];
            if (is_directory(child)) {
                to += write_path(to, child, number, big_endian);
                queue[queued++] = (int)(child - tree->entries);
            }
        }
    }
}

static void write_descriptor(const pp_iso_tree *tree, int32_t disc_sectors, uint8_t *to) {
    enum { SYSTEM = 8, NAMES = 190, APPLICATION = 574, DATES = 813, DATE_SIZE = 17, XA = 1024 };
    put_text(to, "\1CD001\1");
    memset(to + SYSTEM, ' ', 64);
    put_text(to + SYSTEM, "PLAYSTATION");
    put_both(to + PP_ISO_VOLUME_SIZE, disc_sectors, 4);
    put_both(to + 120, 1, 2); // the volumes in the set, and which this is
    put_both(to + 124, 1, 2);
    put_both(to + 128, PP_SECTOR_DATA_SIZE, 2);
    put_both(to + 132, tree->table_size, 4);
    write_record(to + PP_ISO_VOLUME_ROOT, &tree->entries[0], 1, true);
    memset(to + NAMES, ' ', DATES - NAMES);
    put_text(to + APPLICATION, "PLAYSTATION");
    for (int i = 0; i < 4; i++)
        memset(to + DATES + i * DATE_SIZE, '0', DATE_SIZE - 1);
    to[DATES + 4 * DATE_SIZE] = 1; // the version of the records
    put_text(to + XA, tree->plain ? "" : "CD-XA001");
}

bool pp_iso_write_volume(const pp_iso_tree *tree, int32_t disc_sectors, uint8_t *data) {
    enum { TABLE_SECTORS = 140 };
    int *queue = calloc(tree->count, sizeof *queue);
    if (!queue)
        return false;
    write_descriptor(tree, disc_sectors, data);
    put_text(data + PP_SECTOR_DATA_SIZE, "\377CD001\1");
    for (int i = 0; i < PATH_TABLES; i++) {
        uint32_t sector = DESCRIPTORS + i * pp_iso_sectors(tree->table_size);
        bool big_endian = i >= PATH_TABLES / 2;
        put(data + TABLE_SECTORS + 4 * i, PP_ISO_VOLUME_SECTOR + sector, 4, big_endian);
        write_path_table(tree, queue, data + sector * PP_SECTOR_DATA_SIZE, big_endian);
    }
    free(queue);
    return true;
}
