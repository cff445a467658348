/* Cleans up when the program ends, even if a signal or a lack of memory ends it. */
#ifndef SPVWALK_CLI_ENDINGS_H
#define SPVWALK_CLI_ENDINGS_H

/* Adds `clean_up`, unless it is there. It may call only what is safe in a signal's handler. */
void on_ending(void (*clean_up)(void));

#endif
