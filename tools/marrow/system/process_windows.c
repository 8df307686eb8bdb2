// The command line, Ctrl-C and worker processes, on Windows.
#include "process.h"

#ifdef _WIN32
#include "files.h"
#include "wide.h"

#include <windows.h>

#include <shellapi.h>

// main's own arguments are in the ANSI code page, which cannot hold every path.
char **start_process(char **words) {
    static char **utf8; // keeps them reachable
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (!wide)
        return words;
    utf8 = allocate((size_t)count + 1, sizeof *utf8);
    for (int i = 0; i < count; i++)
        utf8[i] = narrow(wide[i]);
    LocalFree(wide);
    return utf8;
}

unsigned long process_number(void) {
    return GetCurrentProcessId();
}

size_t count_cores(void) {
    SYSTEM_INFO machine;
    GetSystemInfo(&machine);
    return machine.dwNumberOfProcessors;
}

double seconds_now(void) {
    return (double)GetTickCount64() / 1000;
}

// ---- Interrupts

static volatile LONG has_caught;
static unsigned hold_depth;

static BOOL WINAPI note_interrupt(DWORD event) {
    (void)event;
    InterlockedExchange(&has_caught, 1);
    return TRUE;
}

void hold_interrupts(void) {
    if (hold_depth++ == 0)
        SetConsoleCtrlHandler(note_interrupt, TRUE);
}

void release_interrupts(void) {
    if (--hold_depth > 0)
        return;
    SetConsoleCtrlHandler(note_interrupt, FALSE);
    if (has_caught)
        ExitProcess(STATUS_CONTROL_C_EXIT);
}

bool is_interrupted(void) {
    return has_caught != 0;
}

// ---- Workers: the request is in the environment, and the reply on standard output.

static const wchar_t *const request_names[REQUEST_SIZE] = {L"MARROW_TASK_0", L"MARROW_TASK_1",
                                                           L"MARROW_TASK_2", L"MARROW_TASK_3"};

void serve_as_worker(worker_task *task, const void *context) {
    static const char *request[REQUEST_SIZE];
    for (size_t i = 0; i < REQUEST_SIZE; i++) {
        const wchar_t *value = _wgetenv(request_names[i]);
        request[i] = value ? narrow(value) : NULL;
    }
    if (!request[0])
        return;
    SetErrorMode(SEM_NOGPFAULTERRORBOX); // a crash must not wait for a click
    exit(task(context, request, binary_stdout()) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool run_again(HANDLE output, PROCESS_INFORMATION *process) {
    enum {
        LONGEST_PATH = 32768
    };
    static wchar_t program[LONGEST_PATH], line[LONGEST_PATH];
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = output,
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    lstrcpynW(line, GetCommandLineW(), LONGEST_PATH);
    return GetModuleFileNameW(NULL, program, LONGEST_PATH) &&
           SetHandleInformation(output, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
           CreateProcessW(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, process);
}

bool start_worker(worker *started, worker_task *task, const void *context,
                  const char *const *request) {
    (void)task;
    (void)context;
    for (size_t i = 0; i < REQUEST_SIZE; i++) {
        wchar_t *value = request[i] ? widen(request[i]) : NULL;
        SetEnvironmentVariableW(request_names[i], value);
        free(value);
    }
    // The pipe holds a whole reply as a rule, since it is read only now and then.
    HANDLE input = NULL, output = NULL;
    if (!CreatePipe(&input, &output, NULL, 1 << 18))
        return false;
    PROCESS_INFORMATION process;
    const bool is_started = run_again(output, &process);
    CloseHandle(output);
    CloseHandle(is_started ? process.hThread : input);
    if (is_started)
        *started = (worker){(intptr_t)process.hProcess, (intptr_t)input};
    return is_started;
}

static HANDLE handle_of(intptr_t number) {
    return (HANDLE)number; // NOLINT(performance-no-int-to-ptr): it was made from a handle
}

void await_workers(const worker *workers, size_t count) {
    HANDLE processes[MOST_WORKERS];
    for (size_t i = 0; i < count; i++)
        processes[i] = handle_of(workers[i].process);
    WaitForMultipleObjects((DWORD)count, processes, FALSE, 100);
}

static worker_state release_worker(const worker *ended) {
    DWORD status = EXIT_FAILURE;
    WaitForSingleObject(handle_of(ended->process), INFINITE);
    GetExitCodeProcess(handle_of(ended->process), &status);
    CloseHandle(handle_of(ended->process));
    CloseHandle(handle_of(ended->pipe));
    if (status == EXIT_SUCCESS)
        return WORKER_SUCCEEDED;
    return status == EXIT_FAILURE ? WORKER_FAILED : WORKER_KILLED;
}

worker_state read_worker(const worker *running, bytes *reply) {
    DWORD size = 0;
    while (PeekNamedPipe(handle_of(running->pipe), NULL, 0, NULL, &size, NULL)) {
        char block[4096];
        if (size == 0)
            return WORKER_RUNNING;
        if (!ReadFile(handle_of(running->pipe), block, sizeof block, &size, NULL))
            break;
        append(reply, block, size);
    }
    return release_worker(running);
}

void stop_worker(const worker *running) {
    TerminateProcess(handle_of(running->process), EXIT_FAILURE);
    release_worker(running);
}
#endif
