/* The parts of puzzle.core. Each fills the table on top of the stack. */
#ifndef PUZZLE_BIND_MODULE_H
#define PUZZLE_BIND_MODULE_H

#include "bind/compat.h"

void bind_instance(lua_State *L);
void bind_object(lua_State *L);
void bind_solver(lua_State *L);
void bind_random(lua_State *L);
void bind_search(lua_State *L);

void bind_go(lua_State *L);
void bind_hangman(lua_State *L);
void bind_paint(lua_State *L);
void bind_shapeshifter(lua_State *L);
void bind_sudoku(lua_State *L);
void bind_words(lua_State *L);

#endif
