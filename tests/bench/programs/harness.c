// Runs a contestant again and again, and prints its times and its memory as a line of JSON.
#define _POSIX_C_SOURCE 200809L

#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// A virtual machine's processor clock can count too little, and the best of thousands of very short
// samples would be one where it did.
#define LEAST_SAMPLE_SECONDS 0.01

// Processor time, the kernel's included: other programs disturb it less than they do the clock.
static double processor_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// A size from Linux's account of this process; 0 elsewhere.
static double status_bytes(const char *field) {
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    char line[256];
    double kibibytes = 0;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            kibibytes = strtod(line + strlen(field), NULL);
    fclose(status);
    return kibibytes * 1024;
}

// The mean of as many runs as fill that time, and of one at least.
static double timed_runs(double least_seconds) {
    double start = processor_seconds(), seconds = 0;
    unsigned long count = 0;
    do {
        if (!contestant_run())
            exit(1);
        count++;
        seconds = processor_seconds() - start;
    } while (seconds < least_seconds);
    return seconds / (double)count;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fprintf(stderr, "usage: %s SECONDS FILE...\n", argv[0]);
        return 2;
    }
    if (!contestant_prepare(argv + 2))
        return 1;

    double end = processor_seconds() + strtod(argv[1], NULL);
    double resident_before = status_bytes("VmRSS:");
    double best = timed_runs(0);
    double resident = status_bytes("VmHWM:") - resident_before;
    while (processor_seconds() < end) {
        double seconds = timed_runs(LEAST_SAMPLE_SECONDS);
        best = seconds < best ? seconds : best;
    }
    printf("{\"seconds\": %.9f, \"resident\": %.0f}\n", best, resident);
    return 0;
}
