#ifndef PUZZLE_SPEC_STATE_H
#define PUZZLE_SPEC_STATE_H

#include <lauxlib.h>
#include <lua.h>

/* A state with the standard libraries and the linked-in module. */
lua_State *state_new(lua_Alloc allocate, void *context);

#endif
