#ifndef PUZZLE_SHAPESHIFTER_SOLVER_H
#define PUZZLE_SHAPESHIFTER_SOLVER_H

#include "core/solver.h"

/* Solves a ShapeBoard. */
extern const SolverEngine SHAPESHIFTER_ENGINE;

#endif
