#ifndef GLUTTON_H
#define GLUTTON_H

int count_visit(void);

#endif
