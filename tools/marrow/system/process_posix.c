// Signals and worker processes, by POSIX.
#define _GNU_SOURCE // for sched_getaffinity

#include "process.h"

#ifndef _WIN32
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

char **start_process(char **words) {
    signal(SIGXFSZ, SIG_IGN); // a limit on file sizes then fails a write, as a full disk does
    signal(SIGCHLD, SIG_DFL); // left ignored by the parent, it would hide how workers ended
    return words;
}

unsigned long process_number(void) {
    return (unsigned long)getpid();
}

size_t count_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (size_t)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (size_t)online : 1;
}

double seconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

// ---- Interrupts

static volatile sig_atomic_t caught_signal;
static unsigned hold_depth;

static void note_signal(int number) {
    caught_signal = number;
}

// A signal that the caller chose to ignore, as nohup does, stays ignored.
static void handle_interrupts(void (*handler)(int)) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction action;
        if (sigaction(signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = handler;
            sigaction(signals[i], &action, NULL);
        }
    }
}

void hold_interrupts(void) {
    if (hold_depth++ == 0)
        handle_interrupts(note_signal);
}

void release_interrupts(void) {
    if (--hold_depth > 0)
        return;
    handle_interrupts(SIG_DFL);
    if (caught_signal)
        raise(caught_signal);
}

bool is_interrupted(void) {
    return caught_signal != 0;
}

// ---- Workers

void serve_as_worker(worker_task *task, const void *context) {
    (void)task;
    (void)context;
}

bool start_worker(worker *started, worker_task *task, const void *context,
                  const char *const *request) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fflush(NULL); // or the worker would print the same again
    const pid_t process = fork();
    if (process == 0) {
        close(ends[0]);
        hold_depth = 1;
        release_interrupts();
        FILE *reply = fdopen(ends[1], "wb");
        exit(reply && task(context, request, reply) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    if (process < 0) {
        close(ends[0]);
        return false;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *started = (worker){process, ends[0]};
    return true;
}

void await_workers(const worker *workers, size_t count) {
    struct pollfd pipes[MOST_WORKERS];
    for (size_t i = 0; i < count; i++)
        pipes[i] = (struct pollfd){.fd = (int)workers[i].pipe, .events = POLLIN};
    poll(pipes, (nfds_t)count, 100);
}

static worker_state release_worker(const worker *ended) {
    int status = 0;
    close((int)ended->pipe);
    while (waitpid((pid_t)ended->process, &status, 0) < 0)
        if (errno != EINTR)
            return WORKER_KILLED;
    if (!WIFEXITED(status))
        return WORKER_KILLED;
    return WEXITSTATUS(status) == EXIT_SUCCESS ? WORKER_SUCCEEDED : WORKER_FAILED;
}

worker_state read_worker(const worker *running, bytes *reply) {
    for (;;) {
        char block[4096];
        const ssize_t size = read((int)running->pipe, block, sizeof block);
        if (size < 0 && (errno == EAGAIN || errno == EINTR))
            return WORKER_RUNNING;
        if (size <= 0)
            return release_worker(running);
        append(reply, block, (size_t)size);
    }
}

void stop_worker(const worker *running) {
    kill((pid_t)running->process, SIGKILL);
    release_worker(running);
}
#endif
