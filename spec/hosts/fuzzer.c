/* Hands libFuzzer's inputs to the reader that $PUZZLE_FUZZ_TARGET names. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "state.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void stop_if(int failed, lua_State *L) {
    if (failed) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    static lua_State *L;
    if (L == NULL) {
        L = state_new(NULL, NULL);
        stop_if(luaL_dostring(
                    L, "return require 'spec.fuzz.trials'.by_name(os.getenv 'PUZZLE_FUZZ_TARGET')"),
                L);
    }
    lua_pushvalue(L, 1);
    lua_pushlstring(L, (const char *)bytes, length);
    stop_if(lua_pcall(L, 1, 0, 0), L);
    return 0;
}
