/* core.save: the checksum of a saved game, which in Lua would take longer than the rest of it. */
#include "bind/args.h"
#include "bind/parts.h"

/* adler32(bytes) gives the two halves, the high one first. */
static int adler32(lua_State *L) {
    enum { MODULUS = 65521 };
    Text text = arg_text(L, 1);
    uint32_t low = 1;
    uint32_t high = 0;
    for (size_t i = 0; i < text.length; i++) {
        low = (low + (unsigned char)text.bytes[i]) % MODULUS;
        high = (high + low) % MODULUS;
    }
    push_int64(L, high);
    push_int64(L, low);
    return 2;
}

void bind_save(lua_State *L) {
    static const luaL_Reg functions[] = {{"adler32", adler32}, {NULL, NULL}};
    set_functions(L, functions);
}
