#include "bind/module.h"

void bind_shapeshifter(lua_State *L) {
    (void)L;
}
