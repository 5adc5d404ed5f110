// Lines on standard error, each with its level, file, line and function. NO_LOGS removes them.
//
//     psyz_logLevel = LOG_LEVEL_I;
//     DEBUGF("not shown");
//     INFOF("%s is %d", NAMEOF(stage), stage);
//     WARNF("no music");
//     NOT_IMPLEMENTED;
#ifndef PSYZ_LOG_H
#define PSYZ_LOG_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum { LOG_LEVEL_D, LOG_LEVEL_I, LOG_LEVEL_W, LOG_LEVEL_E } LOG_LEVEL;

// The lowest level that is shown. At first all are.
extern LOG_LEVEL psyz_logLevel;

void psyz_log(unsigned int level, const char *file, unsigned int line, const char *function,
              const char *format, ...) __attribute__((__format__(__printf__, 5, 6)));

#ifdef NO_LOGS
#define PP_PSYZ_LOG_(level, ...) ((void)0)
#else
#define PP_PSYZ_LOG_(level, ...)                                                                   \
    ((level) < psyz_logLevel ? (void)0 : psyz_log(level, __FILE__, __LINE__, __func__, __VA_ARGS__))
#endif

#define DEBUGF(...) PP_PSYZ_LOG_(LOG_LEVEL_D, __VA_ARGS__)
#define INFOF(...) PP_PSYZ_LOG_(LOG_LEVEL_I, __VA_ARGS__)
#define WARNF(...) PP_PSYZ_LOG_(LOG_LEVEL_W, __VA_ARGS__)
#define ERRORF(...) PP_PSYZ_LOG_(LOG_LEVEL_E, __VA_ARGS__)

// A debugging line, the first time that its place is reached.
#define LOG_ONCE(...)                                                                              \
    do {                                                                                           \
        static char pp_reached_;                                                                   \
        if (!pp_reached_)                                                                          \
            DEBUGF(__VA_ARGS__);                                                                   \
        pp_reached_ = 1;                                                                           \
    } while (0)
#define NOT_IMPLEMENTED LOG_ONCE("not implemented")

#define NAMEOF(name) #name

#ifdef __cplusplus
}
#endif

#endif
