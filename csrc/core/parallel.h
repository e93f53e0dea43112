/* Fork and join. No thread outlives the call, so a paused or dropped solver owns none. */
#ifndef PUZZLE_CORE_PARALLEL_H
#define PUZZLE_CORE_PARALLEL_H

enum { PARALLEL_MAX_WORKERS = 64 };

typedef void (*ParallelTask)(void *shared, int worker);

/*
 * Runs task(shared, 0) to task(shared, workers - 1) and waits for them all. A task whose thread
 * cannot be had runs on the caller's, so tasks must never wait for one another.
 */
void parallel_run(int workers, ParallelTask task, void *shared);

#endif
