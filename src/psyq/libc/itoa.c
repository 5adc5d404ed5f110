// A number as text.
#include <convert.h>
#include <stdio.h>

char *itoa(int number) {
    static char text[sizeof "-2147483648"];
    snprintf(text, sizeof text, "%d", number);
    return text;
}
