/* A borrowed run of bytes. It may hold NULs and need not end in one. */
#ifndef PUZZLE_CORE_TEXT_H
#define PUZZLE_CORE_TEXT_H

#include <stddef.h>

typedef struct {
    const char *bytes;
    size_t length;
} Text;

#endif
