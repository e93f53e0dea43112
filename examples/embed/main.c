/*
 * A C program that embeds Lua and has the module linked in, so it loads no shared library.
 *
 *     embed LUA_FOLDER SUDOKU
 *
 * LUA_FOLDER holds the module's Lua half: lua/ in a checkout.
 */
#include <lauxlib.h>
#include <lua.h>
#include <lualib.h>
#include <stdio.h>

int luaopen_puzzle_core(lua_State *L);

static const char SCRIPT[] = "local folder, text = ...\n"
                             "package.path = folder .. '/?.lua;' .. folder .. '/?/init.lua'\n"
                             "package.cpath = ''\n"
                             "local board = assert(require('puzzle').sudoku.parse(text))\n"
                             "return tostring(assert(board:solve()))\n";

/* Runs under lua_pcall, because any call here may raise. */
static int solve(lua_State *L) {
    char **arguments = lua_touserdata(L, 1);
    luaL_openlibs(L);
    lua_getglobal(L, "package");
    lua_getfield(L, -1, "preload");
    lua_pushcfunction(L, luaopen_puzzle_core);
    lua_setfield(L, -2, "puzzle.core");

    if (luaL_loadbuffer(L, SCRIPT, sizeof SCRIPT - 1, "=embed") != 0) {
        return lua_error(L);
    }
    lua_pushstring(L, arguments[1]);
    lua_pushstring(L, arguments[2]);
    lua_call(L, 2, 1);
    return 1;
}

int main(int count, char **arguments) {
    if (count != 3) {
        fputs("usage: embed LUA_FOLDER SUDOKU\n", stderr);
        return 2;
    }
    lua_State *L = luaL_newstate();
    if (L == NULL) {
        fputs("embed: not enough memory\n", stderr);
        return 2;
    }
    lua_pushcfunction(L, solve);
    lua_pushlightuserdata(L, arguments);
    int failed = lua_pcall(L, 1, 1, 0);
    fprintf(failed ? stderr : stdout, "%s\n", lua_tostring(L, -1));
    lua_close(L);
    return failed ? 2 : 0;
}
