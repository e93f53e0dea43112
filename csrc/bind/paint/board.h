/* What the two files of Paint by Pairs' binding share. */
#ifndef PUZZLE_BIND_PAINT_BOARD_H
#define PUZZLE_BIND_PAINT_BOARD_H

#include "bind/object.h"
#include "paint/board.h"

extern const ObjectType PAINT_BOARD;

/* Adds its functions to the table on top of the stack. */
void bind_paint_jobs(lua_State *L);

#endif
