// The attributes of vertex sets.
#include "convert/vertices.h"

#include <string.h>

void prepare_vertex_sets(converter *job) {
    job->vertex_sets = allocate(job->scene->vertex_set_count, sizeof *job->vertex_sets);
    for (size_t i = 0; i < job->scene->vertex_set_count; i++)
        job->vertex_sets[i].zero_uvs = job->vertex_sets[i].white = job->vertex_sets[i].no_motion =
            MARROW_NONE;
    sum_face_normals(job);
}

void free_vertex_sets(converter *job) {
    for (size_t i = 0; i < job->scene->vertex_set_count; i++) {
        vertex_accessors *written = &job->vertex_sets[i];
        for (size_t k = 0; written->targets && k < job->scene->vertex_sets[i].target_count; k++)
            free(written->targets[k].text.data);
        free(written->targets);
        free(written->still_target.text.data);
        free(written->streams);
        free(written->face_normals);
        free(written->normal_scales);
    }
    free(job->vertex_sets);
}

bool can_write_stream(converter *job, const marrow_stream *stream) {
    if (stream->set >= MOST_SETS)
        warn(&job->losses, "UV and colour sets from number %u on are left out", MOST_SETS);
    else if (!is_accessor_width(stream->components))
        warn(&job->losses, "attribute %s is left out: glTF has no type with %u numbers",
             stream->name, (unsigned)stream->components);
    return stream->set < MOST_SETS && is_accessor_width(stream->components);
}

void write_attribute(json *out, const marrow_stream *stream, bool is_hidden, marrow_index index) {
    static const char *const names[] = {"POSITION", "NORMAL", "TANGENT", "TEXCOORD",
                                        "COLOR",    NULL,     "JOINTS",  "WEIGHTS"};
    const bool is_custom = stream->attribute == MARROW_ATTRIBUTE_CUSTOM;
    char number[16] = "";
    if (stream->attribute >= MARROW_ATTRIBUTE_TEXCOORD && !is_custom)
        snprintf(number, sizeof number, "_%u", (unsigned)stream->set);
    bytes name = {0};
    append_text(&name, is_hidden || (is_custom && stream->name[0] != '_') ? "_" : "");
    append_text(&name, is_custom ? stream->name : names[stream->attribute]);
    append(&name, number, strlen(number) + 1);
    json_index(out, (const char *)name.data, index);
    free(name.data);
}

static float *clamped_colors(converter *job, const marrow_stream *stream, size_t count) {
    float *colors = allocate(count, 4 * sizeof *colors);
    float excess = 0;
    for (size_t i = 0; i < 4 * count; i++) {
        colors[i] = clamp(stream->values[i], 0, 1);
        excess += (colors[i] - stream->values[i]) * (colors[i] - stream->values[i]);
    }
    if (excess > 1e-6F)
        warn(&job->losses, "vertex colours are cut to the range from 0 to 1");
    return colors;
}

static marrow_index add_stream(converter *job, marrow_index set, const marrow_stream *stream) {
    const marrow_vertex_set *vertices = &job->scene->vertex_sets[set];
    float *changed = NULL;
    if (!can_write_stream(job, stream))
        return MARROW_NONE;
    if (stream->attribute == MARROW_ATTRIBUTE_NORMAL)
        changed = unit_normals(job, set);
    else if (stream->attribute == MARROW_ATTRIBUTE_TANGENT)
        changed = unit_tangents(job, set);
    else if (stream->attribute == MARROW_ATTRIBUTE_COLOR && stream->set == 0)
        changed = clamped_colors(job, stream, vertices->vertex_count);
    const accessor values = {.values = changed ? changed : stream->values,
                             .count = vertices->vertex_count,
                             .width = stream->components,
                             .component = COMPONENT_FLOAT,
                             .target = TARGET_VERTICES,
                             .has_bounds = stream->attribute == MARROW_ATTRIBUTE_POSITION};
    const marrow_index added = add_accessor(&job->glb, &values);
    free(changed);
    return added;
}

// Writes zeros for the UV sets below `count` that the vertices lack, or white for the colour sets.
static void fill_gaps(converter *job, json *out, marrow_index set, marrow_attribute attribute,
                      uint32_t count) {
    const marrow_vertex_set *vertices = &job->scene->vertex_sets[set];
    const bool is_color = attribute == MARROW_ATTRIBUTE_COLOR;
    marrow_index *filler =
        is_color ? &job->vertex_sets[set].white : &job->vertex_sets[set].zero_uvs;
    for (marrow_stream gap = {attribute, 0, is_color ? 4 : 2, "", NULL}; gap.set < count;
         gap.set++) {
        if (marrow_find_stream(vertices, attribute, gap.set))
            continue;
        if (*filler == MARROW_NONE) {
            float *values = allocate(vertices->vertex_count, gap.components * sizeof *values);
            for (size_t i = 0; is_color && i < 4 * vertices->vertex_count; i++)
                values[i] = 1;
            *filler = add_floats(&job->glb, values, vertices->vertex_count, gap.components,
                                 TARGET_VERTICES);
            free(values);
        }
        write_attribute(out, &gap, false, *filler);
    }
}

static void write_influences(converter *job, json *out, marrow_index set) {
    const vertex_accessors *written = &job->vertex_sets[set];
    if (written->influence_sets == 0)
        add_influences(job, set);
    for (uint32_t i = 0; i < 2 * written->influence_sets; i++) {
        const marrow_stream stream = {i % 2 ? MARROW_ATTRIBUTE_WEIGHTS : MARROW_ATTRIBUTE_JOINTS,
                                      i / 2, 4, "", NULL};
        write_attribute(out, &stream, false, written->first_influence + i);
    }
}

void write_attributes(converter *job, json *out, marrow_index set, vertex_use use) {
    const marrow_vertex_set *vertices = &job->scene->vertex_sets[set];
    vertex_accessors *written = &job->vertex_sets[set];
    if (!written->streams) {
        written->streams = allocate_indices(vertices->stream_count);
        for (size_t i = 0; i < vertices->stream_count; i++)
            written->streams[i] = add_stream(job, set, &vertices->streams[i]);
    }
    uint32_t texcoord_sets = use.texcoord_sets, color_sets = 0;
    json_object(out, "attributes");
    for (size_t i = 0; i < vertices->stream_count; i++) {
        const marrow_stream *stream = &vertices->streams[i];
        const bool is_color = stream->attribute == MARROW_ATTRIBUTE_COLOR;
        uint32_t *sets = is_color ? &color_sets : &texcoord_sets;
        write_attribute(out, stream, is_color && use.hides_colors, written->streams[i]);
        if (written->streams[i] != MARROW_NONE && stream->set > *sets)
            *sets = stream->set;
    }
    fill_gaps(job, out, set, MARROW_ATTRIBUTE_TEXCOORD, texcoord_sets);
    fill_gaps(job, out, set, MARROW_ATTRIBUTE_COLOR, use.hides_colors ? 0 : color_sets);
    if (use.has_influences)
        write_influences(job, out, set);
    json_end(out);
}
