/*
 * Every long call is a step function, which works until a deadline and is then called again. That
 * lets it time out, and lets a task pause in it. internal/job.lua has the one loop that does so.
 *
 * A solver is an object whose type has a step. Any other long call makes a job: the binding checks
 * its arguments, copies what it needs of them into the job's state, and returns the job. A script
 * never sees a job, so nothing but its own steps can change or close it.
 */
#ifndef PUZZLE_BIND_JOB_H
#define PUZZLE_BIND_JOB_H

#include "bind/object.h"

/* Pushes a job and returns its zeroed state, which never moves. It ends at its first results. */
void *job_new(lua_State *L, JobStep step, size_t size);

/* Freed when the job ends. */
Heap *job_heap(void *state);

/* Keeps one value alive for as long as the job on top of the stack. */
void job_keep(lua_State *L, int index);

/* In a step: pushes the kept value, and returns its body. It raises if that has been closed. */
void *job_kept_object(lua_State *L, const ObjectType *type);

/* For a step that drives a search: false if that paused. It raises if memory ran out. */
bool job_has_ended(lua_State *L, SolverStatus status);

#endif
