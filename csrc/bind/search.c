/* No Lua allocation happens while an array is being read, so no finalizer can change it. */
#include "core/search.h"

#include "bind/args.h"
#include "bind/object.h"
#include "bind/parts.h"

enum { ARRAY = 1 };

static Text fetch_item(void *owner, int index) {
    lua_State *L = owner;
    lua_rawgeti(L, ARRAY, index + 1);
    if (lua_type(L, -1) != LUA_TSTRING) {
        arg_error(L, ARRAY, "item %d: string expected, got %s", index + 1, luaL_typename(L, -1));
    }
    Text text = arg_text(L, -1);
    lua_pop(L, 1);
    return text;
}

static Strings arg_strings(lua_State *L) {
    return (Strings){.fetch = fetch_item, .owner = L, .count = arg_array(L, ARRAY)};
}

static void require_order(lua_State *L, Strings strings, int skip_check_arg) {
    if (!arg_flag(L, skip_check_arg) && !search_is_sorted(strings)) {
        arg_error(L, ARRAY, "array is not sorted");
    }
}

static int push_index(lua_State *L, int index) {
    if (index == SEARCH_NONE) {
        lua_pushnil(L);
    } else {
        push_int64(L, index + 1);
    }
    return 1;
}

static int linear(lua_State *L) {
    Strings strings = arg_strings(L);
    return push_index(L, search_linear(strings, arg_text(L, 2)));
}

static int smallest(lua_State *L) {
    return push_index(L, search_smallest(arg_strings(L)));
}

static int largest(lua_State *L) {
    return push_index(L, search_largest(arg_strings(L)));
}

static int is_sorted(lua_State *L) {
    lua_pushboolean(L, search_is_sorted(arg_strings(L)));
    return 1;
}

static int sorted_smallest(lua_State *L) {
    Strings strings = arg_strings(L);
    require_order(L, strings, 2);
    return push_index(L, strings.count == 0 ? SEARCH_NONE : 0);
}

static int sorted_largest(lua_State *L) {
    Strings strings = arg_strings(L);
    require_order(L, strings, 2);
    return push_index(L, strings.count == 0 ? SEARCH_NONE : strings.count - 1);
}

static int bisect_with(lua_State *L, int (*search)(Strings sorted, Text value)) {
    Strings strings = arg_strings(L);
    Text value = arg_text(L, 2);
    require_order(L, strings, 3);
    return push_index(L, search(strings, value));
}

static int binary(lua_State *L) {
    return bisect_with(L, search_binary);
}

static int binary_first(lua_State *L) {
    return bisect_with(L, search_binary_first);
}

/* Moves each item to its place, one cycle of the permutation at a time. */
static void rearrange(lua_State *L, SortedString *sorted, int count) {
    for (int start = 0; start < count; start++) {
        lua_rawgeti(L, ARRAY, start + 1);
        int place = start;
        while (sorted[place].origin != start) {
            int origin = sorted[place].origin;
            lua_rawgeti(L, ARRAY, origin + 1);
            lua_rawseti(L, ARRAY, place + 1);
            sorted[place].origin = place;
            place = origin;
        }
        lua_rawseti(L, ARRAY, place + 1);
        sorted[place].origin = place;
    }
}

static int sort(lua_State *L) {
    lua_settop(L, ARRAY);
    Heap *heap = scratch_heap(L);
    Strings strings = arg_strings(L);
    SortedString *sorted = search_sort(heap, strings);
    if (sorted == NULL) {
        raise_no_memory(L);
    }
    rearrange(L, sorted, strings.count);
    object_close(L, -1);
    lua_settop(L, ARRAY);
    return 1;
}

void bind_search(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"linear", linear},
        {"smallest", smallest},
        {"largest", largest},
        {"sort", sort},
        {"is_sorted", is_sorted},
        {"sorted_smallest", sorted_smallest},
        {"sorted_largest", sorted_largest},
        {"binary", binary},
        {"binary_first", binary_first},
        {NULL, NULL},
    };
    set_functions(L, functions);
}
