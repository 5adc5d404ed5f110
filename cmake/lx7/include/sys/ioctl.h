/* The simulated board has no devices, so every request fails. */
#ifndef PP_LX7_SYS_IOCTL_H
#define PP_LX7_SYS_IOCTL_H

int ioctl(int file, unsigned long request, ...);

#endif
