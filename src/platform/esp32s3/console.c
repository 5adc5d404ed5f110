// The USB console. All output goes through the log, since ESP-IDF's own console stalls for 50 ms
// when nobody reads. UART0's driver is never installed: its pins may be the panel's.
#include <driver/usb_serial_jtag.h>
#include <esp_app_desc.h>
#include <esp_log.h>
#include <esp_vfs.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "base/bits.h"
#include "platform/esp32s3/esp32s3.h"

#define LOG_DEVICE "/dev/log"

pp_log pp_esp_log;

static int log_for_idf(const char *format, va_list arguments) {
    pp_log_vprint(&pp_esp_log, format, arguments);
    return 0;
}

static int open_log(const char *path, int flags, int mode) {
    return 0;
}

static int close_log(int file) {
    return 0;
}

static int describe_log(int file, struct stat *status) {
    *status = (struct stat){.st_mode = S_IFCHR};
    return 0;
}

static ssize_t write_log(int file, const void *bytes, size_t size) {
    for (const char *text = bytes, *end = text + size; text < end;) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        int length = pp_min((newline ? newline + 1 : end) - text, PP_LOG_MAX_LINE - 1);
        pp_log_print(&pp_esp_log, "%.*s", length, text);
        text += length;
    }
    return (ssize_t)size;
}

// Every task shares these two streams.
static void redirect(FILE *stream) {
    if (freopen(LOG_DEVICE, "w", stream))
        setvbuf(stream, NULL, _IOLBF, PP_LOG_MAX_LINE);
}

void pp_esp_open_console(void) {
    static const esp_vfs_fs_ops_t device = {
        .open = open_log, .close = close_log, .fstat = describe_log, .write = write_log};
    usb_serial_jtag_driver_config_t port = {.tx_buffer_size = 1024, .rx_buffer_size = 256};
    ESP_ERROR_CHECK(usb_serial_jtag_driver_install(&port));
    ESP_ERROR_CHECK(esp_vfs_register_fs(LOG_DEVICE, &device, ESP_VFS_FLAG_STATIC, NULL));
    redirect(stdout);
    redirect(stderr);
    esp_log_set_vprintf(log_for_idf);
    // As a panic words it. The log keeps it until the port has room.
    pp_log_print(&pp_esp_log, "ELF file SHA256: %s", esp_app_get_elf_sha256_str());
}

static bool send(void *context, const char *line, size_t size) {
    return usb_serial_jtag_write_bytes(line, size, 0) > 0;
}

void pp_esp_serve_console(void) {
    uint8_t typed[16];
    int count = usb_serial_jtag_read_bytes(typed, sizeof typed, 0);
    for (int i = 0; i < count; i++)
        pp_controls_type(&pp_esp_controls, typed[i]);
    pp_log_drain(&pp_esp_log, send, NULL);
}
