// The humanoid of a model, for marrow info.
#ifndef CLI_INFO_HUMANOID_H
#define CLI_INFO_HUMANOID_H

#include "marrow.h"

typedef struct humanoid_report {
    marrow_humanoid humanoid;
    marrow_error error; // MARROW_OK, or why the model is no humanoid
} humanoid_report;

// `map_path` may be NULL. Complains and returns false if that file is missing or wrong.
bool report_humanoid(const marrow_scene *scene, const char *map_path, humanoid_report *report);

// Whole lines, which can be pasted into a map. Nothing for a model without joints or limbs.
void print_humanoid_text(const marrow_scene *scene, const humanoid_report *report);

// One JSON object, on one line.
void print_humanoid_json(const humanoid_report *report);

#endif
