/* puzzle.core: the private half of the module, which only the Lua files under puzzle/ call. */
#include "bind/module.h"

#if defined(_WIN32)
#define EXPORTED __declspec(dllexport)
#elif defined(__GNUC__)
#define EXPORTED __attribute__((visibility("default")))
#else
#define EXPORTED
#endif

static const struct {
    const char *name;
    void (*bind)(lua_State *L);
} PARTS[] = {
    {"instance", bind_instance}, {"object", bind_object}, {"solver", bind_solver},
    {"random", bind_random},     {"search", bind_search}, {"go", bind_go},
    {"hangman", bind_hangman},   {"paint", bind_paint},   {"shapeshifter", bind_shapeshifter},
    {"sudoku", bind_sudoku},     {"words", bind_words},
};

EXPORTED int luaopen_puzzle_core(lua_State *L);

int luaopen_puzzle_core(lua_State *L) {
    lua_newtable(L);
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        lua_newtable(L);
        PARTS[i].bind(L);
        lua_setfield(L, -2, PARTS[i].name);
    }
    return 1;
}
