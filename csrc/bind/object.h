/*
 * The one kind of userdata: a header, then the engine's own struct, called the body.
 *
 * A body whose size is known up front is flat: it lies wholly inside the userdata, holds no
 * pointer into itself, and is cloned by copying its bytes. The collector sees its size, and it
 * stays valid for as long as the object is on the stack.
 *
 * A type that grows takes blocks from its object's heap, and closing frees them. Any Lua allocation
 * can run a finalizer that closes or changes the object, so after one, fetch the object again
 * before following a pointer into its heap.
 */
#ifndef PUZZLE_BIND_OBJECT_H
#define PUZZLE_BIND_OBJECT_H

#include "bind/compat.h"
#include "core/heap.h"
#include "core/solver.h"

enum {
    JOB_PAUSED = -1,
    JOB_INDEX = 1, /* where a step finds its object on the stack */
};

/* Works until the deadline and returns JOB_PAUSED, or else pushes results and counts them. */
typedef int (*JobStep)(lua_State *L, void *state, Deadline *deadline);

typedef struct {
    const char *name; /* as errors show it: "puzzle.sudoku.Board" */
    const luaL_Reg *methods;
    bool uses_heap;
    bool cloneable; /* gives it `clone` */

    /* After a clone's bytes are copied: repoints them at copies of the original's heap blocks. */
    bool (*copy_blocks)(Heap *heap, void *clone, const void *original);

    void (*release)(void *body); /* on closing, gives back what is not memory */

    bool (*equal)(const void *a, const void *b); /* gives it `==` */
    const SolverEngine *engine;                  /* for boards that can be solved, which are flat */
    JobStep step;                                /* for long work; see job.h */
} ObjectType;

/* Stores the type's metatable, with `close`, as field `key` of the table on top of the stack. */
void object_define(lua_State *L, const ObjectType *type, const char *key);

/* Gives a defined type more methods, so that the file of a type need not know all its users. */
void object_add_methods(lua_State *L, const ObjectType *type, const luaL_Reg *methods);

/* Pushes an open object and returns its zeroed body. */
void *object_new(lua_State *L, const ObjectType *type, size_t size);

/* The body of an argument. Raises if it is of another type, or closed. */
void *object_check(lua_State *L, int arg, const ObjectType *type);

/* The type of any value, or NULL if it is not one of our objects. */
const ObjectType *object_type(lua_State *L, int index);

/* Pushes a copy of an argument, with the same anchor, and returns its body. */
void *object_clone(lua_State *L, int arg, const ObjectType *type);

/* Pops a value and keeps it alive until the object at `index` closes. */
void object_anchor(lua_State *L, int index);
void object_push_anchor(lua_State *L, int index);

/* Gives the object on top of the stack the anchor of another, if that has one. */
void object_share_anchor(lua_State *L, int from);

size_t object_size(void *body);
Heap *object_heap(void *body);

/* Tells the collector what the heap has gained. It may run finalizers, so call it last. */
void object_report_growth(lua_State *L, void *body);

void object_close(lua_State *L, int index);

_Noreturn void raise_no_memory(lua_State *L);

static inline void require_memory(lua_State *L, bool had) {
    if (!had) {
        raise_no_memory(L);
    }
}

/* Pushes an object that is only a heap, for work that ends with the call, and returns the heap. */
Heap *scratch_heap(lua_State *L);

#endif
