#include "bind/module.h"

void bind_hangman(lua_State *L) {
    (void)L;
}
