#include "bind/instance.h"

#include <stdlib.h>
#include <time.h>

#include "bind/args.h"
#include "bind/parts.h"
#include "bind/results.h"
#include "core/clock.h"
#include "core/simd.h"

static const char INSTANCE_KEY = 0;

Instance *instance_of(lua_State *L) {
    lua_pushlightuserdata(L, (void *)&INSTANCE_KEY);
    lua_rawget(L, LUA_REGISTRYINDEX);
    Instance *instance = lua_touserdata(L, -1);
    lua_pop(L, 1);
    return instance;
}

/*
 * LuaJIT and some C libraries map each block this large afresh, which takes longer than a small
 * search does. So the last few are kept for the next search that wants their size.
 */
static bool is_worth_keeping(size_t size) {
    return size >= (size_t)120 * 1024 && size <= (size_t)512 * 1024;
}

static void *take_spare(Instance *instance, size_t size) {
    for (int i = 0; i < INSTANCE_SPARES; i++) {
        SpareBlock spare = instance->spares[i];
        if (spare.size == size) {
            instance->spares[i] = (SpareBlock){0};
            return spare.start;
        }
    }
    return instance->allocate(instance->context, NULL, 0, size);
}

/* Each spare moves down a place, as far as the first gap. Without a gap the oldest is freed. */
static void put_spare(Instance *instance, SpareBlock block) {
    for (int i = 0; i < INSTANCE_SPARES && block.start != NULL; i++) {
        SpareBlock older = instance->spares[i];
        instance->spares[i] = block;
        block = older;
    }
    instance->allocate(instance->context, block.start, block.size, 0);
}

static void *supply_heap(void *context, void *block, size_t old_size, size_t new_size) {
    Instance *instance = context;
    void *supplied = NULL;
    if (block == NULL && is_worth_keeping(new_size)) {
        supplied = take_spare(instance, new_size);
    } else if (new_size == 0 && is_worth_keeping(old_size) && !instance->is_closing) {
        put_spare(instance, (SpareBlock){block, old_size});
    } else {
        supplied = instance->allocate(instance->context, block, old_size, new_size);
    }
    if (supplied != NULL || new_size == 0) {
        instance->held += new_size - old_size;
    }
    return supplied;
}

Heap instance_heap(lua_State *L) {
    Instance *instance = instance_of(L);
    instance->allocate = lua_getallocf(L, &instance->context);
    return heap_new(supply_heap, instance, SIZE_MAX);
}

static int free_spares(lua_State *L) {
    Instance *instance = lua_touserdata(L, 1);
    instance->allocate = lua_getallocf(L, &instance->context);
    instance->is_closing = true;
    for (int i = 0; i < INSTANCE_SPARES; i++) {
        instance->allocate(instance->context, instance->spares[i].start, instance->spares[i].size,
                           0);
        instance->spares[i] = (SpareBlock){0};
    }
    return 0;
}

uint64_t arg_seed(lua_State *L, int arg) {
    if (lua_isnoneornil(L, arg)) {
        /* Without the clock, the workers that a server forks would all draw the same. */
        return rng_next(&instance_of(L)->seeds) ^ bits_mix((uint64_t)(clock_now() * 1e9));
    }
    return (uint64_t)arg_int64(L, arg, INT64_MIN, INT64_MAX);
}

static int now(lua_State *L) {
    lua_pushnumber(L, clock_now());
    return 1;
}

/* source(level) names the chunk at that level of the stack, since a sandbox has no `debug`. */
static int source(lua_State *L) {
    lua_Debug frame;
    bool found = lua_getstack(L, arg_int(L, 1, 0, INT_MAX), &frame) && lua_getinfo(L, "S", &frame);
    return give_string(L, found ? frame.source : "");
}

static const char *const SIMD_NAMES[] = {"portable", "avx2", "avx512", NULL};

/* simd() names the level of vector code in use. */
static int simd(lua_State *L) {
    return give_string(L, SIMD_NAMES[instance_of(L)->simd]);
}

/* limit_simd(name) lets specs and benchmarks reach the narrower paths. */
static int limit_simd(lua_State *L) {
    SimdLevel limit = (SimdLevel)arg_choice(L, 1, SIMD_NAMES);
    SimdLevel widest = simd_widest();
    instance_of(L)->simd = limit < widest ? limit : widest;
    return 0;
}

void bind_instance(lua_State *L) {
    if (instance_of(L) == NULL) {
        lua_pushlightuserdata(L, (void *)&INSTANCE_KEY);
        Instance *instance = lua_newuserdata(L, sizeof *instance);
        *instance = (Instance){0};
        const char *portable = getenv("PUZZLE_PORTABLE");
        instance->seeds = rng_new(bits_mix((uintptr_t)instance) ^ (uint64_t)time(NULL));
        instance->simd = portable == NULL || *portable == '\0' ? simd_widest() : SIMD_PORTABLE;
        lua_getglobal(L, "io");
        instance->has_files = lua_istable(L, -1);
        lua_pop(L, 1);
        lua_createtable(L, 0, 1);
        lua_pushcfunction(L, free_spares);
        lua_setfield(L, -2, "__gc");
        lua_setmetatable(L, -2);
        lua_rawset(L, LUA_REGISTRYINDEX);
    }
    static const luaL_Reg functions[] = {
        {"now", now}, {"source", source}, {"simd", simd}, {"limit_simd", limit_simd}, {NULL, NULL},
    };
    set_functions(L, functions);
}
