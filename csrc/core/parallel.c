#include "core/parallel.h"

#ifdef PUZZLE_HAS_PTHREADS

#include <pthread.h>
#include <stddef.h>

typedef struct {
    pthread_t thread;
    ParallelTask task;
    void *shared;
    int index;
} Worker;

static void *run_worker(void *argument) {
    Worker *worker = argument;
    worker->task(worker->shared, worker->index);
    return NULL;
}

void parallel_run(int workers, ParallelTask task, void *shared) {
    Worker pool[PARALLEL_MAX_WORKERS];
    int started = 0;
    for (; started < workers - 1 && started < PARALLEL_MAX_WORKERS; started++) {
        Worker *worker = &pool[started];
        *worker = (Worker){.task = task, .shared = shared, .index = started};
        if (pthread_create(&worker->thread, NULL, run_worker, worker) != 0) {
            break;
        }
    }
    for (int index = started; index < workers; index++) {
        task(shared, index);
    }
    for (int index = 0; index < started; index++) {
        (void)pthread_join(pool[index].thread, NULL);
    }
}

#else

void parallel_run(int workers, ParallelTask task, void *shared) {
    for (int index = 0; index < workers; index++) {
        task(shared, index);
    }
}

#endif
