#include "bind/module.h"

void bind_sudoku(lua_State *L) {
    (void)L;
}
