// The card and the flash's volumes. The one with the game's data is mounted with no prefix, since
// ESP-IDF has no working folder: so a relative path starts at that volume's root.
#include <driver/gpio.h>
#include <driver/sdspi_host.h>
#include <esp_vfs_fat.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/disc.h"
#include "platform/disc/paths.h"
#include "platform/esp32s3/esp32s3.h"
#include "platform/fat.h"
#include "platform/platform.h"
#include "platform/probe.h"

#define CARD "/sd"
#define SAVES "/saves"

enum { FLASH_OPEN_FILES = 4 };

int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);

static sdmmc_card_t *card;

// The linker sends every rename here.
int __wrap_rename(const char *from, const char *to) {
    return pp_fat_rename(from, to, __real_rename);
}

// The SPI driver's own lock lets the card in while the panel's DMA is still queued.
static esp_err_t transact(int slot, sdmmc_command_t *command) {
    pp_esp_take_bus();
    esp_err_t result = sdspi_host_do_transaction(slot, command);
    pp_esp_give_bus();
    return result;
}

static void mount_card(const pp_board_card *slot) {
    sdmmc_host_t host = SDSPI_HOST_DEFAULT();
    host.slot = PP_ESP_SPI;
    host.max_freq_khz = (int)(slot->hz / 1000);
    host.do_transaction = transact;
    sdspi_device_config_t device = SDSPI_DEVICE_CONFIG_DEFAULT();
    device.host_id = PP_ESP_SPI;
    device.gpio_cs = slot->select;
    esp_vfs_fat_mount_config_t volume = {.max_files = slot->open_files};
    esp_err_t result =
        esp_vfs_fat_sdspi_mount(slot->holds_data ? "" : CARD, &host, &device, &volume, &card);
    if (result == ESP_OK)
        return;
    // The driver has left the select as an input, and a card may yet be in the slot.
    gpio_set_level(slot->select, 1);
    gpio_set_direction(slot->select, GPIO_MODE_OUTPUT);
    if (slot->holds_data)
        pp_platform_warn("there is no FAT32 card (%s), so no disc and no saves",
                         esp_err_to_name(result));
}

// The saves have a partition that flashing leaves alone. It is formatted at the first start.
static void mount_flash(void) {
    wl_handle_t levelling;
    esp_vfs_fat_mount_config_t volume = {.max_files = FLASH_OPEN_FILES};
    if (PP_HAS_DATA && esp_vfs_fat_spiflash_mount_ro("", "storage", &volume) != ESP_OK)
        pp_platform_warn("the flash has no data; `idf.py flash` writes it");
    volume.format_if_mount_failed = true;
    if (esp_vfs_fat_spiflash_mount_rw_wl(SAVES, "saves", &volume, &levelling) != ESP_OK)
        pp_platform_warn("the flash has no partition for saves");
}

const char *pp_esp_mount(void) {
    static const char folder[] = SAVES "/" PP_GAME_NAME;
    if (pp_esp_board->card.select != PP_NO_PIN)
        mount_card(&pp_esp_board->card);
    if (pp_esp_board->card.holds_data)
        mkdir(SAVES, 0777);
    else
        mount_flash();
    mkdir(folder, 0777);
    pp_fat_recover(folder, __real_rename);
    return folder;
}

const char *pp_probe_card_folder(void) {
    return !card ? NULL : pp_esp_board->card.holds_data ? "" : CARD;
}

bool pp_platform_mount_disc(pp_image *image, const char *path, pp_error *error) {
    return pp_image_mount(image, path, error);
}

// A card's disc comes first, since a whole one does not fit the flash.
char *pp_platform_default_disc(void) {
    char *path = pp_path_of_disc(CARD "/" PP_GAME_NAME);
    return path ? path : pp_path_of_disc("/" PP_GAME_NAME);
}
