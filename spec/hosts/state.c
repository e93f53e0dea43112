#include "state.h"

#include <lualib.h>

int luaopen_puzzle_core(lua_State *L);

lua_State *state_new(lua_Alloc allocate, void *context) {
    lua_State *L = allocate == NULL ? luaL_newstate() : lua_newstate(allocate, context);
    luaL_openlibs(L);
    luaL_getsubtable(L, LUA_REGISTRYINDEX, LUA_PRELOAD_TABLE);
    lua_pushcfunction(L, luaopen_puzzle_core);
    lua_setfield(L, -2, "puzzle.core");
    lua_pop(L, 1);
    return L;
}
