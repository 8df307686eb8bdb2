// This process, and the workers that it starts.
#ifndef SYSTEM_PROCESS_H
#define SYSTEM_PROCESS_H

#include "base/containers.h"

#include <stdio.h>

// The first call of main. Returns the command line in UTF-8, which lasts as long as the program.
char **start_process(char **words);

unsigned long process_number(void);
size_t count_cores(void);

// By the wall clock, from any starting point.
double seconds_now(void);

// Between these two calls, which may nest, Ctrl-C and its like only set is_interrupted, so that
// temporary files can be removed. The last release then ends the program as the signal would have.
void hold_interrupts(void);
void release_interrupts(void);
bool is_interrupted(void);

// ---- Workers: a process for each task, so that a crash or a lack of memory ends only that task.

enum {
    MOST_WORKERS = 64, // as many as Windows can wait for
    REQUEST_SIZE = 4
};

// `request` is REQUEST_SIZE strings, each not empty or NULL. Returns whether the task succeeded.
typedef bool worker_task(const void *context, const char *const *request, FILE *reply);

typedef struct worker {
    intptr_t process, pipe;
} worker;

typedef enum worker_state {
    WORKER_RUNNING,
    WORKER_SUCCEEDED,
    WORKER_FAILED,
    WORKER_KILLED // by a crash or a signal
} worker_state;

// Where there is no fork, a worker is this program run again with the same command line. Call this
// on the way to start_worker: in such a worker it does the task, and never returns.
void serve_as_worker(worker_task *task, const void *context);

// False if no process can be started.
bool start_worker(worker *started, worker_task *task, const void *context,
                  const char *const *request);

// Waits until a worker may have news, for a tenth of a second at most.
void await_workers(const worker *workers, size_t count);

// Appends what the worker has replied so far, without waiting. One that has ended is released.
worker_state read_worker(const worker *running, bytes *reply);

// Ends a worker at once, and releases it.
void stop_worker(const worker *running);

#endif
