#include "bind/object.h"

#include <string.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/parts.h"
#include "bind/results.h"

typedef struct {
    /* LÖVE takes any userdata for one of its own, and crashes on ours, unless it starts with NULL.
     */
    const void *null;
    const ObjectType *type;
    Heap heap;
    size_t size;     /* of the body */
    size_t reported; /* heap bytes that the collector was told of */
    bool open;
    bool anchored;
    union {
        double number;
        uint64_t integer;
        void *pointer;
    } body[]; /* no stricter alignment than LuaJIT gives a userdata */
} Object;

enum { FREE_KIB = 2048 }; /* what the heaps may hold before the collector hears of it at all */

static const ObjectType SCRATCH = {.name = "puzzle.Scratch", .uses_heap = true};

static Object *header_of(void *body) {
    return (Object *)(void *)((char *)body - offsetof(Object, body));
}

/* The registry maps each type to its metatable and back, where no script can forge an entry. */
static void push_metatable(lua_State *L, const ObjectType *type) {
    lua_pushlightuserdata(L, (void *)type);
    lua_rawget(L, LUA_REGISTRYINDEX);
}

const ObjectType *object_type(lua_State *L, int index) {
    if (lua_type(L, index) != LUA_TUSERDATA || !lua_getmetatable(L, index)) {
        return NULL;
    }
    lua_rawget(L, LUA_REGISTRYINDEX);
    const ObjectType *type = lua_islightuserdata(L, -1) ? lua_touserdata(L, -1) : NULL;
    lua_pop(L, 1);
    const Object *object = lua_touserdata(L, index);
    return type != NULL && lua_rawlen(L, index) >= sizeof *object && object->type == type ? type
                                                                                          : NULL;
}

static Object *check_type(lua_State *L, int arg, const ObjectType *type) {
    if (object_type(L, arg) != type) {
        arg_type_error(L, arg, type->name);
    }
    return lua_touserdata(L, arg);
}

void *object_check(lua_State *L, int arg, const ObjectType *type) {
    Object *object = check_type(L, arg, type);
    if (!object->open) {
        luaL_error(L, "attempt to use a closed %s", type->name);
    }
    return object->body;
}

_Noreturn void raise_no_memory(lua_State *L) {
    lua_pushliteral(L, "not enough memory");
    for (;;) { /* Lua's headers do not say that this never returns. */
        lua_error(L);
    }
}

static Object *push_header(lua_State *L, const ObjectType *type, size_t size) {
    require_memory(L, size <= SIZE_MAX / 2);
    Object *object = lua_newuserdata(L, sizeof *object + size);
    *object = (Object){.type = type, .heap = instance_heap(L), .size = size};
    push_metatable(L, type);
    lua_setmetatable(L, -2);
    return object;
}

void *object_new(lua_State *L, const ObjectType *type, size_t size) {
    Object *object = push_header(L, type, size);
    object->open = true;
    return memset(object->body, 0, size);
}

/* Before 5.3 a user value must be a table, so the anchor sits in one. */
void object_anchor(lua_State *L, int index) {
    index = absolute_index(L, index);
    lua_createtable(L, 1, 0);
    lua_insert(L, -2);
    lua_rawseti(L, -2, 1);
    lua_setuservalue(L, index);
    ((Object *)lua_touserdata(L, index))->anchored = true;
}

void object_push_anchor(lua_State *L, int index) {
    if (!((Object *)lua_touserdata(L, index))->anchored) {
        lua_pushnil(L);
        return;
    }
    lua_getuservalue(L, index);
    lua_rawgeti(L, -1, 1);
    lua_remove(L, -2);
}

void object_share_anchor(lua_State *L, int from) {
    if (((Object *)lua_touserdata(L, from))->anchored) {
        object_push_anchor(L, from);
        object_anchor(L, -2);
    }
}

void *object_clone(lua_State *L, int arg, const ObjectType *type) {
    arg = absolute_index(L, arg);
    Object *original = header_of(object_check(L, arg, type));
    Object *clone = push_header(L, type, original->size);
    object_share_anchor(L, arg);
    memcpy(clone->body, object_check(L, arg, type), original->size);
    if (type->copy_blocks != NULL &&
        !type->copy_blocks(&clone->heap, clone->body, original->body)) {
        raise_no_memory(L);
    }
    clone->open = true;
    return clone->body;
}

size_t object_size(void *body) {
    return header_of(body)->size;
}

Heap *object_heap(void *body) {
    return &header_of(body)->heap;
}

void object_report_growth(lua_State *L, void *body) {
    Object *object = header_of(body);
    if (object->heap.used <= object->reported) {
        return;
    }
    size_t kib = (object->heap.used - object->reported) / 1024 + 1;
    object->reported += kib * 1024;
    /* A step is dear on a large Lua heap, so the heaps may first grow as large as that is. */
    const Instance *instance = object->heap.context;
    if (instance->held / 1024 > FREE_KIB + (size_t)lua_gc(L, LUA_GCCOUNT, 0)) {
        step_collector(L, kib);
    }
}

void object_close(lua_State *L, int index) {
    Object *object = lua_touserdata(L, index);
    if (object->open && object->type->release != NULL) {
        object->type->release(object->body);
    }
    object->open = false;
    heap_free_all(&object->heap);
    if (object->anchored) {
        lua_getuservalue(L, index);
        lua_pushnil(L);
        lua_rawseti(L, -2, 1);
        lua_pop(L, 1);
        object->anchored = false;
    }
}

Heap *scratch_heap(lua_State *L) {
    return object_heap(object_new(L, &SCRATCH, 0));
}

/* The methods that every type shares find their type in an upvalue. */
static const ObjectType *own_type(lua_State *L) {
    return lua_touserdata(L, lua_upvalueindex(1));
}

static int method_close(lua_State *L) {
    check_type(L, 1, own_type(L));
    object_close(L, 1);
    return 0;
}

static int method_clone(lua_State *L) {
    object_report_growth(L, object_clone(L, 1, own_type(L)));
    return 1;
}

static int method_equal(lua_State *L) {
    const ObjectType *type = own_type(L);
    bool alike = type != NULL && object_type(L, 1) == type && object_type(L, 2) == type;
    return give_flag(L, alike && type->equal(object_check(L, 1, type), object_check(L, 2, type)));
}

/* Drawing is the Lua layer's work, which it offers in the metatable's `display`. */
static int method_tostring(lua_State *L) {
    const Object *object = check_type(L, 1, own_type(L));
    if (!object->open) {
        lua_pushfstring(L, "%s (closed)", object->type->name);
    } else if (luaL_callmeta(L, 1, "display") == 0) {
        lua_pushfstring(L, "%s: %p", object->type->name, (const void *)object);
    }
    return 1;
}

static void set_shared(lua_State *L, const ObjectType *type, const char *key,
                       lua_CFunction method) {
    lua_pushlightuserdata(L, (void *)type);
    lua_pushcclosure(L, method, 1);
    lua_setfield(L, -2, key);
}

static void push_methods(lua_State *L, const ObjectType *type) {
    lua_newtable(L);
    if (type->methods != NULL) {
        set_functions(L, type->methods);
    }
    if (type->cloneable) {
        set_shared(L, type, "clone", method_clone);
    }
    set_shared(L, type, "close", method_close);
}

static void register_metatable(lua_State *L, const ObjectType *type) {
    lua_pushlightuserdata(L, (void *)type);
    lua_newtable(L);
    lua_pushstring(L, type->name);
    lua_setfield(L, -2, "__name");
    push_methods(L, type);
    lua_setfield(L, -2, "__index");
    set_shared(L, type, "__tostring", method_tostring);
    set_shared(L, type, "__close", method_close);
    if (type->equal != NULL) {
        set_shared(L, type, "__eq", method_equal);
    }
    /* A finalizer holds garbage over for a cycle, so flat objects go without. */
    if (type->uses_heap || type->release != NULL) {
        set_shared(L, type, "__gc", method_close);
    }
    lua_pushvalue(L, -1);
    lua_pushlightuserdata(L, (void *)type);
    lua_rawset(L, LUA_REGISTRYINDEX);
    lua_rawset(L, LUA_REGISTRYINDEX);
}

void object_define(lua_State *L, const ObjectType *type, const char *key) {
    push_metatable(L, type);
    if (lua_isnil(L, -1)) {
        lua_pop(L, 1);
        register_metatable(L, type);
        push_metatable(L, type);
    }
    lua_setfield(L, -2, key);
}

void object_add_methods(lua_State *L, const ObjectType *type, const luaL_Reg *methods) {
    push_metatable(L, type);
    lua_getfield(L, -1, "__index");
    set_functions(L, methods);
    lua_pop(L, 2);
}

static int type_name(lua_State *L) {
    const ObjectType *type = object_type(L, 1);
    return give_string(L, type == NULL ? NULL : type->name);
}

/* is_open(value [, metatable]) */
static int is_open(lua_State *L) {
    bool open = object_type(L, 1) != NULL && ((Object *)lua_touserdata(L, 1))->open;
    return give_flag(
        L, open && (lua_isnone(L, 2) || (lua_getmetatable(L, 1) && lua_rawequal(L, 2, -1))));
}

/* close_slowly(object, seconds) tells whether it has freed everything. */
static int close_slowly(lua_State *L) {
    if (object_type(L, 1) == NULL) {
        arg_type_error(L, 1, "object");
    }
    Object *object = lua_touserdata(L, 1);
    Deadline deadline = deadline_after(arg_seconds(L, 2));
    object->open = false;
    bool finished = heap_free_since(&object->heap, NULL, &deadline);
    if (finished) {
        object_close(L, 1);
    }
    return give_flag(L, finished);
}

/* Trades the contents of an object and its clone, so that undo can keep a board's identity. */
static int swap(lua_State *L) {
    const ObjectType *type = object_type(L, 1);
    if (type == NULL || !type->cloneable) {
        arg_type_error(L, 1, "board or round");
    }
    Object *a = header_of(object_check(L, 1, type));
    Object *b = header_of(object_check(L, 2, type));
    if (a->size != b->size) {
        arg_error(L, 2, "not a clone");
    }
    unsigned char *left = (unsigned char *)a;
    unsigned char *right = (unsigned char *)b;
    for (size_t i = 0, size = sizeof *a + a->size; i < size; i++) {
        unsigned char held = left[i];
        left[i] = right[i];
        right[i] = held;
    }
    lua_getuservalue(L, 1);
    lua_getuservalue(L, 2);
    lua_setuservalue(L, 1);
    lua_setuservalue(L, 2);
    return 0;
}

void bind_object(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"type_name", type_name}, {"is_open", is_open}, {"close_slowly", close_slowly},
        {"swap", swap},           {NULL, NULL},
    };
    set_functions(L, functions);
    object_define(L, &SCRATCH, "Scratch");
}
