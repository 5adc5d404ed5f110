// Prints what pocketport_embed has put into it.
#include <stdint.h>
#include <stdio.h>

#include "assets.h"

extern char _binary_assets_greeting_txt_start[], _binary_assets_greeting_txt_end[];
extern char _binary____games_assets_greeting_txt_start[];

int main(void) {
    printf("%d bytes: %s",
           (int)((uintptr_t)_binary_assets_greeting_txt_end -
                 (uintptr_t)_binary_assets_greeting_txt_start),
           _binary_assets_greeting_txt_start);
    greeting_txt[0] = 'J';
    printf("%u bytes: %s", greeting_txt_size, _binary_assets_greeting_txt_start);
    printf("by another path: %s", _binary____games_assets_greeting_txt_start);
    printf("%u bytes, generated: %s", made_size, (const char *)made);
    printf("%u bytes, empty\n", empty_bin_size);
    return 0;
}
