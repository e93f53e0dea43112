#include "bind/job.h"

#include "bind/args.h"
#include "bind/parts.h"

typedef struct {
    JobStep step; /* NULL during a step, and for good after the last or one that raised */
    union {
        double number;
        uint64_t integer;
        void *pointer;
    } state[];
} Job;

static int step_job(lua_State *L, void *body, Deadline *deadline) {
    Job *job = body;
    JobStep step = job->step;
    luaL_argcheck(L, step != NULL, JOB_INDEX, "the job has ended");
    job->step = NULL;
    int count = step(L, job->state, deadline);
    if (count == JOB_PAUSED) {
        job->step = step;
        object_report_growth(L, job);
    }
    return count;
}

static const ObjectType JOB = {.name = "puzzle.Job", .uses_heap = true, .step = step_job};

void *job_new(lua_State *L, JobStep step, size_t size) {
    Job *job = object_new(L, &JOB, sizeof *job + size);
    job->step = step;
    return job->state;
}

Heap *job_heap(void *state) {
    return object_heap((char *)state - offsetof(Job, state));
}

void job_keep(lua_State *L, int index) {
    lua_pushvalue(L, index);
    object_anchor(L, -2);
}

void *job_kept_object(lua_State *L, const ObjectType *type) {
    object_push_anchor(L, JOB_INDEX);
    return object_check(L, lua_gettop(L), type);
}

bool job_has_ended(lua_State *L, SolverStatus status) {
    require_memory(L, status != SOLVER_NO_MEMORY);
    return status != SOLVER_PAUSED;
}

/* advance(work, seconds) takes one step, and gives false, or true and the results. */
static int advance(lua_State *L) {
    const ObjectType *type = object_type(L, JOB_INDEX);
    if (type == NULL || type->step == NULL) {
        arg_type_error(L, JOB_INDEX, "job or solver");
    }
    Deadline deadline = deadline_after(arg_seconds(L, 2));
    int count = type->step(L, object_check(L, JOB_INDEX, type), &deadline);
    lua_pushboolean(L, count != JOB_PAUSED);
    if (count == JOB_PAUSED) {
        return 1;
    }
    lua_insert(L, -1 - count);
    return count + 1;
}

/* stack_depth() gives an address on the C stack; internal/pause.lua says why Lua 5.1 needs one. */
static int stack_depth(lua_State *L) {
    char here = 0;
    lua_pushnumber(L, (lua_Number)(uintptr_t)&here);
    return 1;
}

void bind_job(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"advance", advance}, {"stack_depth", stack_depth}, {NULL, NULL}};
    set_functions(L, functions);
    object_define(L, &JOB, "Job");
}
