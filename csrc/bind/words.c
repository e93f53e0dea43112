#include "bind/module.h"

void bind_words(lua_State *L) {
    (void)L;
}
