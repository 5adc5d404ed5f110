// Laying out an ISO 9660 file system and writing its tables. Things are placed as mkpsxiso places
// them, in the order given, so that a game's table of sectors holds for both.
#ifndef PP_FORMATS_ISO9660_WRITER_H
#define PP_FORMATS_ISO9660_WRITER_H

#include "base/error.h"
#include "formats/iso9660.h"

enum { PP_ISO_MAX_ENTRIES = 65535, PP_ISO_MAX_NAME = 200 };

typedef struct pp_iso_entry {
    char *name;                   // in capitals, with no version; NULL if no directory lists it
    int parent;                   // an earlier entry; the first is the root, and its own parent
    uint16_t attributes;          // one of PP_ISO_XA_*
    int32_t sectors;              // worked out here for a directory
    uint32_t size;                // the same
    int32_t sector;               // 0 to have it placed
    int first_child, child_count; // in the tree's `sorted`
} pp_iso_entry;

typedef struct pp_iso_tree {
    pp_iso_entry *entries;
    int count;
    bool plain; // its records have no CD-XA attributes

    const pp_iso_entry **sorted; // by parent and name; release it with free()
    int32_t table_size;          // of a path table, in bytes
    int32_t end;                 // of the data track
} pp_iso_tree;

// Gives every entry its sector, but those that name audio tracks.
bool pp_iso_place(pp_iso_tree *tree, pp_error *error);

// The number of sectors, from PP_ISO_VOLUME_SECTOR, that hold the descriptors and path tables.
int32_t pp_iso_volume_sectors(const pp_iso_tree *tree);
// Both write into zeroed sectors of 2048 bytes. The first is false if memory runs out.
bool pp_iso_write_volume(const pp_iso_tree *tree, int32_t disc_sectors, uint8_t *data);
void pp_iso_write_directory(const pp_iso_tree *tree, const pp_iso_entry *directory, uint8_t *data);

#endif
