int swings;
int unlisted = 1;

int CountSwings(void) {
    return swings += unlisted;
}
