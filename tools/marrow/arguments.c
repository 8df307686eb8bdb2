// Every command and flag, and the rules on which of them go together.
#include "arguments.h"

#include "base/containers.h"
#include "convert/clips/edits.h"
#include "system/files.h"

#include <math.h>
#include <string.h>

enum {
    INFO = 1,
    CHECK = 2,
    POSE = 4,
    CONVERT = 8
};

// clang-format off
const command commands[COMMAND_COUNT] = {
    {"info", INFO, run_info,
     {"FILE [--json]"},
     "shows nodes, meshes, skins, clips, materials and warnings",
     {{"What is in a model", "hero.dae"},
      {"The same for a script, with textures from the whole project",
       "models/hero.mesh --root . --json"}}},
    {"check", CHECK, run_check,
     {"[--all-passes] [--json] FILE|DIR..."},
     "loads each model, and reports errors and warnings",
     {{"Every model of a project", "assets"},
      {"In a build, where a repair should count as a failure", "assets --strict --json"}}},
    {"pose", POSE, run_pose,
     {"FILE [--with FILE] [--clip NAME|INDEX --time SECONDS] -o OUT.obj"},
     "writes the scene as OBJ: at rest, or at a time of a clip",
     {{"Half a second into a clip", "hero.glb --clip walk --time 0.5 -o walk.obj"},
      {"A clip of another humanoid, to standard output",
       "hero.glb --with dance.dae --retarget --clip 0 --time 2 -o -"}}},
    {"convert", CONVERT, run_convert,
     {"FILE... [--with FILE]... -o OUT.glb", "DIR -o OUTDIR"},
     "writes a model, or each model in a folder, as GLB; further FILEs give clips",
     {{"A whole project", "assets -o cooked"},
      {"A character with its clip files, each from 0 and on the spot",
       "hero.dae clips/*.dae --trim --in-place -o hero.glb"},
      {"Ready to draw, in a rule of Make or Ninja",
       "hero.dae --tangents --max-influences 4 -o hero.glb --depfile hero.d"},
      {"Two clips from one timeline, by frame",
       "gun.dae --fps 30 --cut fire=0:12 --cut reload=13:70 -o gun.glb"},
      {"Only one clip, under a new name", "hero.glb --keep 2 --rename 2=run -o runner.glb"}}},
};
// clang-format on

// ---- Values

static const char *read_seconds(const char *text, void *field) {
    return parse_number(text, strlen(text), field) ? NULL : "a number of seconds";
}

static const char *read_rate(const char *text, void *field) {
    float *rate = field;
    return parse_number(text, strlen(text), rate) && *rate > 0 ? NULL : "a number above 0";
}

static const char *read_count(const char *text, void *field) {
    int64_t count = 0;
    if (marrow_parse_integer(text, strlen(text), &count) != strlen(text) || count < 1)
        return "a whole number above 0";
    *(uint32_t *)field = count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
    return NULL;
}

static const char *read_angle(const char *text, void *field) {
    float degrees = 0;
    if (!parse_number(text, strlen(text), &degrees) || degrees <= 0 || degrees > 180)
        return "degrees, above 0 and up to 180";
    *(float *)field = degrees * acosf(-1) / 180;
    return NULL;
}

static const char *read_normals(const char *text, void *field) {
    const bool is_flat = strcmp(text, "flat") == 0;
    *(marrow_normals *)field = is_flat ? MARROW_NORMALS_FLAT : MARROW_NORMALS_SMOOTH;
    return is_flat || strcmp(text, "smooth") == 0 ? NULL : "flat or smooth";
}

static const char *read_rename(const char *text, void *field) {
    const char *equals = strrchr(text, '=');
    return equals && equals[1] ? read_word(text, field) : "CLIP=NAME";
}

static const char *read_cut(const char *text, void *field) {
    clip_cut cut;
    return parse_cut(text, &cut) ? read_word(text, field)
                                 : "NAME=FROM:TO or NAME=CLIP:FROM:TO, with FROM up to TO";
}

static const char *read_travel(const char *text, void *field) {
    marrow_root_motion_options *travel = field;
    for (;; text++) {
        const size_t length = strcspn(text, ",");
        if (is_word(text, length, "height"))
            travel->with_height = true;
        else if (is_word(text, length, "turn"))
            travel->with_turn = true;
        else if (is_word(text, length, "straight"))
            travel->is_straight = true;
        else
            return "height, turn or straight, or several with commas between";
        text += length;
        if (!*text)
            return NULL;
    }
}

// ---- The table

#define FIELD(member) offsetof(arguments, member)

// clang-format off
static const flag flags[] = {
    {.help = "Output"},
    {"-o", "FILE", read_text, FIELD(output), POSE, 0,
     "the file to write, or - for standard output"},
    {"-o", "FILE|OUTDIR", read_text, FIELD(output), CONVERT, 0,
     "the file to write, - for standard output, or the folder that mirrors DIR"},
    {"--depfile", "FILE", read_text, FIELD(depfile), CONVERT, 0,
     "also write the files that were read, as a rule for Make or Ninja"},
    {"--json", NULL, read_switch, FIELD(json), INFO | CHECK, 0,
     "print one JSON object"},

    {.help = "Work"},
    {"--all-passes", NULL, read_switch, FIELD(all_passes), CHECK, 0,
     "also make normals and tangents, decode images, pack and pose"},
    {"--jobs", "N", read_count, FIELD(jobs), CHECK | CONVERT, 0,
     "work on N models at a time; the default is one for each core"},

    {.help = "Meshes"},
    {"--normals", "flat|smooth", read_normals, FIELD(normals), CONVERT, 0,
     "make normals where there are none"},
    {"--crease-angle", "DEGREES", read_angle, FIELD(crease_angle), CONVERT, 0,
     "with smooth normals, a sharper edge stays hard; the default is 60"},
    {"--tangents", NULL, read_switch, FIELD(tangents), CONVERT, 0,
     "make MikkTSpace tangents where there are UVs; missing normals are flat by default"},
    {"--max-influences", "N", read_count, FIELD(max_influences), CONVERT, 0,
     "keep the N heaviest joints of each vertex"},

    {.help = "Clips"},
    {"--clip", "NAME|INDEX", read_text, FIELD(clip), POSE, 0,
     "pose by this clip, of the --with file if there is one"},
    {"--time", "SECONDS", read_seconds, FIELD(time), POSE, 0,
     "at this time of its keys; the default is 0"},
    WITH_FLAG(POSE | CONVERT, CONVERT),
    RETARGET_FLAG(POSE | CONVERT),
    MAP_FLAG(INFO | POSE | CONVERT),
    {"--keep", "CLIP", read_word, FIELD(edits.kept), CONVERT, CONVERT,
     "write only the clips given so, by name or index, and those of --cut"},
    {"--rename", "CLIP=NAME", read_rename, FIELD(edits.renames), CONVERT, CONVERT,
     "give a clip another name"},
    {"--cut", "NAME=[CLIP:]FROM:TO", read_cut, FIELD(edits.cuts), CONVERT, CONVERT,
     "make a clip of these seconds of CLIP, or of the only clip; the cuts replace it"},
    {"--fps", "N", read_rate, FIELD(edits.frame_rate), CONVERT, 0,
     "FROM and TO are frames, N to a second"},
    {"--trim", NULL, read_switch, FIELD(edits.trim), CONVERT, 0,
     "start each clip at 0 with its first key"},
    {"--in-place", NULL, read_switch, FIELD(edits.in_place), CONVERT, 0,
     "take out root motion: each clip's travel over the ground"},
    {"--travel", "KINDS", read_travel, FIELD(edits.travel), CONVERT, 0,
     "with --in-place, any of height and turn to take out too, and straight to take only a steady "
     "speed and keep the sway; with commas between"},
    {"--travel-node", "NAME", read_text, FIELD(edits.travel_node), CONVERT, 0,
     "with --in-place, the node that travels; the default is the highest that moves the body"},

    {.help = "Loading"},
    LOADING_FLAGS,
};
// clang-format on

flag_table flags_of(const command *chosen) {
    return (flag_table){flags, COUNT_OF(flags), chosen->name, chosen->bit};
}

// ---- What goes together. Each problem continues a sentence that starts with the command's name.

static const char *find_problem_with_folder(const arguments *given) {
    const char *output = given->output;
    if (given->files.count > 1)
        return "takes one folder, and no files beside it";
    if (strcmp(output, "-") == 0 || inspect_file(output).kind == KIND_REGULAR ||
        (has_ending(output, ".glb") && inspect_file(output).kind != KIND_FOLDER))
        return "writes a GLB for each model of a folder, so -o must be a folder";
    return NULL;
}

static const char *find_problem_with_convert(const arguments *given) {
    const clip_edits *edits = &given->edits;
    const bool has_travel = edits->travel_node || edits->travel.with_height ||
                            edits->travel.with_turn || edits->travel.is_straight;
    if (given->depfile && strcmp(given->output, "-") == 0)
        return "needs a file after -o to go with --depfile";
    if (given->depfile &&
        (strcmp(given->depfile, given->output) == 0 || is_same_file(given->depfile, given->output)))
        return "needs two files for -o and --depfile";
    if (strcmp(given->output, "-") == 0 && is_terminal(stdout))
        return "does not write a GLB to a terminal; redirect it, or name a file after -o";
    if (given->crease_angle > 0 && given->normals != MARROW_NORMALS_SMOOTH)
        return "needs --normals smooth to go with --crease-angle";
    if (edits->frame_rate > 0 && edits->cuts.count == 0)
        return "needs --cut to go with --fps";
    if (has_travel && !edits->in_place)
        return "needs --in-place to go with --travel and --travel-node";
    for (size_t i = 0; i < given->files.count; i++)
        if (inspect_file(given->files.items[i]).kind == KIND_FOLDER)
            return find_problem_with_folder(given);
    return NULL;
}

static const char *find_problem(unsigned chosen, const arguments *given) {
    const model_flags *model = &given->model;
    const bool has_clip_files = model->with.count > 0 || given->files.count > 1;
    if (given->files.count == 0)
        return chosen & (CHECK | CONVERT) ? "needs a file or a folder" : "needs a file";
    if (given->files.count > 1 && (chosen & (INFO | POSE)))
        return "takes one file";
    if ((chosen & (POSE | CONVERT)) && (!given->output || !*given->output))
        return "needs -o and the file to write";
    if (!isnan(given->time) && !given->clip)
        return "needs --clip to go with --time";
    if (chosen != INFO && (model->retarget || model->map) && !has_clip_files)
        return "needs --with to go with --retarget and --map";
    return chosen == CONVERT ? find_problem_with_convert(given) : NULL;
}

bool read_arguments(const command *chosen, char *const *words, arguments *given) {
    const flag_table rows = flags_of(chosen);
    char mistake[FLAG_PROBLEM_SIZE];
    *given = (arguments){.time = NAN}; // which tells whether --time is given
    if (!read_flags(&rows, words, given, &given->files, mistake)) {
        complain("%s", mistake);
        return false;
    }
    const char *problem = find_problem(chosen->bit, given);
    if (problem)
        complain("%s %s", chosen->name, problem);
    given->time = isnan(given->time) ? 0 : given->time;
    given->model.retarget = given->model.retarget || (given->model.map && chosen->bit != INFO);
    return !problem;
}

void free_arguments(arguments *given) {
    free(given->files.items);
    free(given->model.search.items);
    free(given->model.with.items);
    free(given->edits.kept.items);
    free(given->edits.renames.items);
    free(given->edits.cuts.items);
}
