/*
 * The searches that work on one problem, taking turns. Each round gives every member a share of
 * work, and their findings are heard in the members' order. No member depends on another within a
 * round, so running them on several threads changes nothing but the time.
 */
#ifndef PUZZLE_SHAPESHIFTER_TEAM_H
#define PUZZLE_SHAPESHIFTER_TEAM_H

#include "core/solver.h"
#include "shapeshifter/exact.h"
#include "shapeshifter/outline.h"

/* The scouts, which are all but the exact search, find solutions sooner but prove nothing. */
enum { MEMBER_EXACT, MEMBER_BEAM, MEMBER_ANNEALER, MAX_ANNEALERS = 8 };

typedef struct {
    void *search; /* a scout's Beam or Annealer */
    StepStatus status;
    int64_t credit; /* the work left in its turn */
    Effort spent;
    Spot solution[SHAPESHIFTER_MAX_PIECES];
} Member;

typedef struct {
    const Problem *problem;
    Heap *heap;
    SolverOptions options;
    Exact *exact;
    const Outline *outline;
    int size, full_size;
    int64_t unit;       /* of this round's shares */
    bool listing;       /* a solution is out, so that the rest are wanted */
    double progress;    /* of the exact search when the round began */
    int64_t exact_work; /* and its work by then */
    Member members[MEMBER_ANNEALER + MAX_ANNEALERS];
} Team;

/* The team leaves an eighth of the heap's room to its owner. False when memory runs out. */
bool shapeshifter_team_init(Team *team, Heap *heap, const Problem *problem,
                            const SolverOptions *options, bool scouts);

/* Works until a member has a solution, which stays in *finder until the next call. */
SolverStatus shapeshifter_team_run(Team *team, Deadline *deadline, const Member **finder);

/* Leaves the rest to the exact search. */
void shapeshifter_team_dismiss_scouts(Team *team);

#endif
