#ifndef FLOOR_H
#define FLOOR_H

int Enter(void);

#endif
