/*
 * The search that misses nothing. It goes depth first within the wraps that a solution has,
 * remembers the grids that it has been through, and meets the end game halfway. It either lists the
 * solutions, in the order of their spots, or counts them.
 */
#ifndef PUZZLE_SHAPESHIFTER_EXACT_H
#define PUZZLE_SHAPESHIFTER_EXACT_H

#include "core/big.h"
#include "shapeshifter/problem.h"

typedef struct Exact Exact;

/* Its tables take at most `room` bytes; with less it is only slower. NULL when memory runs out. */
Exact *shapeshifter_exact_new(Heap *heap, const Problem *problem, bool counting, size_t room);

StepStatus shapeshifter_exact_step(Exact *exact, Effort *effort, Spot *solution);

/* Whether the search has come to this solution already. */
bool shapeshifter_exact_has_passed(const Exact *exact, const Spot *solution);

/* The share of all layouts that lie behind it, from 0 to 1. */
double shapeshifter_exact_progress(const Exact *exact);

/* The solutions counted so far. False when memory runs out. */
bool shapeshifter_exact_total(const Exact *exact, Big *total);

#endif
