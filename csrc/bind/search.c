#include "bind/module.h"

void bind_search(lua_State *L) {
    (void)L;
}
