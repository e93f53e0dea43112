/*
 * What a game's engine provides in order to be solved; the binding builds every solver from it.
 *
 * A search keeps its own stack and returns SOLVER_PAUSED soon after its deadline, during set-up
 * too. It divides its effort by work done, never by the clock, so that its results depend on the
 * seed alone and not on where it was paused.
 */
#ifndef PUZZLE_CORE_SOLVER_H
#define PUZZLE_CORE_SOLVER_H

#include "core/big.h"
#include "core/clock.h"
#include "core/heap.h"
#include "core/simd.h"

typedef enum {
    SOLVER_FOUND,
    SOLVER_PAUSED,
    SOLVER_EXHAUSTED, /* a proof that nothing is left */
    SOLVER_NO_MEMORY, /* final: the search is dropped with its heap */
} SolverStatus;

typedef struct {
    uint64_t seed;
    uint64_t limit; /* counting may stop on reaching this; UINT64_MAX asks for the whole count */
    int threads;
    bool counting; /* the search will be driven by `count`, not by `next` */
    SimdLevel simd;
} SolverOptions;

typedef struct {
    /* Starts a search, cheaply, or returns NULL. The heap and the board outlive it, unchanged. */
    void *(*open)(Heap *heap, const void *board, const SolverOptions *options);

    /* Finds a solution that it has not given before. */
    SolverStatus (*next)(void *search, Deadline *deadline);

    /* Turns a copy of the starting board into the solution that `next` just found. */
    void (*write_solution)(void *search, void *board);

    /*
     * Returns SOLVER_EXHAUSTED once `total` holds the count, or anything from the limit up. The
     * total starts at 0, lives on the search's heap and is kept between calls.
     */
    SolverStatus (*count)(void *search, Deadline *deadline, Big *total);

    uint64_t (*nodes)(const void *search);
} SolverEngine;

#endif
