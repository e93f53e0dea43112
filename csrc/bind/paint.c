#include "bind/module.h"

void bind_paint(lua_State *L) {
    (void)L;
}
