#include "shapeshifter/team.h"

#include <stdatomic.h>

#include "core/parallel.h"
#include "shapeshifter/anneal.h"
#include "shapeshifter/beam.h"

/* Rounds start short, so that an easy puzzle is not kept waiting, and grow to about 10 ms. */
enum { FIRST_UNIT = 1000, LAST_UNIT = 250000, LEAST_UNIT_FOR_THREADS = 25000 };

/* Shares of a round, in units. */
enum {
    EXACT_SHARE = 1,
    EXACT_SHARE_NEAR_END = 16,
    EXACT_SHARE_LISTING = 64,
    BEAM_SHARE = 2,
    BEAM_SHARE_CROWDED = 20,
    BEAM_SHARE_HEAD_START = 128,
    ANNEALERS_SHARE = 32,
};

/* The annealers double in number whenever the first has done this much work for each of them. */
static const int64_t WORK_PER_ANNEALER = 10000000;

/* The beam solves most crowded grids within this much work, and after it is no better a bet. */
static const int64_t HEAD_START = 100000000;

/* The exact search is near its end if its pace would take it there within this much work. */
static const double NEAR_END = 1e11;

/* The annealers get an eighth of the room, and the beam two. With too little, there are no scouts.
 */
static bool hire_scouts(Team *team) {
    team->outline = shapeshifter_outline_new(team->heap, team->problem, team->options.avx2);
    size_t eighth = heap_room(team->heap) / 8;
    size_t annealers = eighth / ANNEALER_BYTES;
    if (team->outline == NULL || annealers == 0) {
        return team->outline != NULL;
    }
    team->full_size =
        MEMBER_ANNEALER + (annealers < MAX_ANNEALERS ? (int)annealers : MAX_ANNEALERS);
    Member *beam = &team->members[team->size++];
    beam->search = shapeshifter_beam_new(team->heap, team->problem, 2 * eighth);
    return beam->search != NULL;
}

bool shapeshifter_team_init(Team *team, Heap *heap, const Problem *problem,
                            const SolverOptions *options, bool scouts) {
    *team = (Team){.problem = problem, .heap = heap, .options = *options, .unit = FIRST_UNIT};
    team->size = team->full_size = 1;
    if (scouts && !hire_scouts(team)) {
        return false;
    }
    size_t room = heap_room(heap) / 8 * (scouts ? 3 : 6);
    team->exact = shapeshifter_exact_new(heap, problem, options->counting, room);
    return team->exact != NULL;
}

void shapeshifter_team_dismiss_scouts(Team *team) {
    team->size = team->full_size = 1;
}

static bool hire_annealers(Team *team) {
    int annealers = team->size - MEMBER_ANNEALER;
    if (team->members[MEMBER_ANNEALER].spent.work < annealers * WORK_PER_ANNEALER) {
        return true;
    }
    int wanted = MEMBER_ANNEALER + (annealers > 0 ? 2 * annealers : 1);
    while (team->size < wanted && team->size < team->full_size) {
        uint64_t seed = team->options.seed * MAX_ANNEALERS + (uint64_t)team->size;
        Member *member = &team->members[team->size++];
        member->search = shapeshifter_annealer_new(team->heap, team->problem, team->outline, seed);
        if (member->search == NULL) {
            return false;
        }
    }
    return true;
}

static int exact_share(Team *team) {
    double progress = shapeshifter_exact_progress(team->exact);
    int64_t work = team->members[MEMBER_EXACT].spent.work;
    bool near_end = (progress - team->progress) * NEAR_END >= (double)(work - team->exact_work);
    team->progress = progress;
    team->exact_work = work;
    return team->listing ? EXACT_SHARE_LISTING : near_end ? EXACT_SHARE_NEAR_END : EXACT_SHARE;
}

/* Where the pieces lie more than one and a half deep, little outline is left to anneal by. */
static int beam_share(const Team *team) {
    if (2 * team->problem->area <= 3 * team->problem->cell_count) {
        return BEAM_SHARE;
    }
    bool early = team->members[MEMBER_BEAM].spent.work < HEAD_START;
    return early ? BEAM_SHARE_HEAD_START : BEAM_SHARE_CROWDED;
}

static bool start_round(Team *team) {
    if (!hire_annealers(team)) {
        return false;
    }
    for (int index = 0; index < team->size; index++) {
        int share = index == MEMBER_EXACT  ? exact_share(team)
                    : index == MEMBER_BEAM ? beam_share(team)
                                           : ANNEALERS_SHARE / (team->size - MEMBER_ANNEALER);
        Member *member = &team->members[index];
        member->credit = (member->credit < 0 ? member->credit : 0) + share * team->unit;
    }
    team->unit += team->unit < LAST_UNIT ? team->unit / 8 : 0;
    return true;
}

static bool has_turn(const Member *member) {
    return member->status == STEP_WORKING && member->credit > 0;
}

static StepStatus step(Team *team, int index, Effort *effort) {
    Member *member = &team->members[index];
    switch (index) {
    case MEMBER_EXACT:
        return shapeshifter_exact_step(team->exact, effort, member->solution);
    case MEMBER_BEAM:
        return shapeshifter_beam_step(member->search, effort, member->solution);
    default:
        return shapeshifter_annealer_step(member->search, effort, member->solution);
    }
}

static void take_turn(Team *team, int index, Deadline *deadline) {
    Member *member = &team->members[index];
    for (bool late = deadline_spend(deadline, 0); !late && has_turn(member);) {
        Effort effort = {0};
        member->status = step(team, index, &effort);
        member->credit -= effort.work;
        member->spent.work += effort.work;
        member->spent.nodes += effort.nodes;
        late = deadline_spend(deadline, effort.work);
    }
}

typedef struct {
    Team *team;
    Deadline deadline;
    int workers;
    atomic_int next_annealer;
} Shift;

/* The last worker is the caller's thread, so it takes the two members that use the heap. */
static void work_shift(void *shared, int worker) {
    Shift *shift = shared;
    Deadline deadline = shift->deadline;
    if (worker == shift->workers - 1) {
        take_turn(shift->team, MEMBER_EXACT, &deadline);
        take_turn(shift->team, MEMBER_BEAM, &deadline);
    }
    for (int index; (index = atomic_fetch_add(&shift->next_annealer, 1)) < shift->team->size;) {
        take_turn(shift->team, index, &deadline);
    }
}

/* Runs the member whose turn it is, and as many later ones as there are threads to spare for. */
static void take_turns(Team *team, int first, Deadline *deadline) {
    int workers = 1;
    for (int index = first < MEMBER_ANNEALER ? MEMBER_ANNEALER : first + 1; index < team->size;
         index++) {
        workers += workers < team->options.threads && has_turn(&team->members[index]);
    }
    if (workers == 1 || team->unit < LEAST_UNIT_FOR_THREADS) {
        take_turn(team, first, deadline);
        return;
    }
    Shift shift = {.team = team, .deadline = *deadline, .workers = workers};
    atomic_init(&shift.next_annealer, MEMBER_ANNEALER);
    parallel_run(workers, work_shift, &shift);
    deadline_spend(deadline, DEADLINE_STRIDE);
}

SolverStatus shapeshifter_team_run(Team *team, Deadline *deadline, const Member **finder) {
    for (int index = 0;;) {
        if (index == team->size) {
            if (!start_round(team)) {
                return SOLVER_NO_MEMORY;
            }
            index = 0;
        }
        Member *member = &team->members[index];
        if (member->status == STEP_FOUND) {
            /* The exact search keeps its turn for as long as it goes on finding. */
            member->credit = index == MEMBER_EXACT ? EXACT_SHARE_LISTING * team->unit : 0;
            member->status = STEP_WORKING;
            team->listing = true;
            *finder = member;
            return SOLVER_FOUND;
        }
        if (member->status == STEP_NO_MEMORY) {
            return SOLVER_NO_MEMORY;
        }
        if (member->status == STEP_FINISHED && index == MEMBER_EXACT) {
            return SOLVER_EXHAUSTED;
        }
        if (!has_turn(member)) {
            index++;
        } else if (deadline_spend(deadline, 0)) {
            return SOLVER_PAUSED;
        } else {
            take_turns(team, index, deadline);
        }
    }
}
