/* There are no devices, so every request fails. */
#ifndef PP_BARE_SYS_IOCTL_H
#define PP_BARE_SYS_IOCTL_H

int ioctl(int file, unsigned long request, ...);

#endif
