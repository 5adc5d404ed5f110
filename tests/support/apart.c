#include "support/apart.h"

#ifdef _WIN32

void test_assert_says_once(void (*function)(void), int status, const char *words, const char *file,
                           int line) {
    (void)function, (void)status, (void)words;
    _skip(file, line); // there is no fork
}

#else

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIME_LIMIT = 120 }; // seconds

static _Noreturn void run_child(void (*function)(void), FILE *log) {
    dup2(fileno(log), STDOUT_FILENO);
    dup2(fileno(log), STDERR_FILENO);
    setenv("CMOCKA_TEST_ABORT", "1", 1); // or a failure would go on to the next test
    alarm(TIME_LIMIT);
    function();
    fflush(NULL);
    _exit(0);
}

void test_assert_says_once(void (*function)(void), int status, const char *words, const char *file,
                           int line) {
    FILE *log = tmpfile();
    assert_non_null(log);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        run_child(function, log);
    int ending = 0;
    assert_true(child > 0 && waitpid(child, &ending, 0) == child);

    char output[8192] = "";
    rewind(log);
    size_t length = fread(output, 1, sizeof output - 1, log);
    fclose(log);
    const char *found = strstr(output, words);
    if (WIFEXITED(ending) && WEXITSTATUS(ending) == status && found && !strstr(found + 1, words))
        return;
    print_error("expected status %d and \"%s\" once, got wait status %#x and:\n%.*s\n", status,
                words, (unsigned)ending, (int)length, output);
    _fail(file, line);
}

#endif
