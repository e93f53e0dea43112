/* The Paint by Pairs solver. docs/paint-method.md describes its stages. */
#ifndef PUZZLE_PAINT_SOLVER_H
#define PUZZLE_PAINT_SOLVER_H

#include "core/solver.h"

extern const SolverEngine PAINT_ENGINE;

#endif
