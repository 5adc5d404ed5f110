// For the two targets that run under QEMU with no system, and so supply its calls themselves.
#ifndef PP_PLATFORM_BARE_BARE_H
#define PP_PLATFORM_BARE_BARE_H

// A game may have its own of any of these, as the SDK has.
#define REPLACEABLE __attribute__((__weak__))

#endif
