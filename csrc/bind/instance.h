/* What would otherwise be global: one set of settings for each Lua state, kept in its registry. */
#ifndef PUZZLE_BIND_INSTANCE_H
#define PUZZLE_BIND_INSTANCE_H

#include "bind/compat.h"
#include "core/heap.h"
#include "core/rng.h"
#include "core/simd.h"

enum { INSTANCE_SPARES = 4 };

typedef struct {
    void *start;
    size_t size;
} SpareBlock;

typedef struct {
    Rng seeds;      /* for calls that were given no seed */
    SimdLevel simd; /* the widest that the CPU has, unless a narrower was asked for */
    bool has_files; /* false if the host withheld Lua's `io`, and so means scripts to have none */

    lua_Alloc allocate; /* the host's */
    void *context;
    size_t held;                        /* by all the heaps */
    SpareBlock spares[INSTANCE_SPARES]; /* the newest first */
    bool is_closing;
} Instance;

Instance *instance_of(lua_State *L);

/* An empty heap on the host's allocator. Its context is the instance. */
Heap instance_heap(lua_State *L);

/* An argument that is any integer; when absent, the instance's next seed. */
uint64_t arg_seed(lua_State *L, int arg);

#endif
