#include "bind/module.h"

void bind_go(lua_State *L) {
    (void)L;
}
