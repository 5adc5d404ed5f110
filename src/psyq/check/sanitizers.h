// Puts what the sanitizers find into the words of the checking build.
#ifndef PP_PSYQ_CHECK_SANITIZERS_H
#define PP_PSYQ_CHECK_SANITIZERS_H

void pp_check_hear_sanitizers(void);

#endif
