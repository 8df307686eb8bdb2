// Welding by chains of the vertices that share a position, and what follows from a weld.
#include "geometry/weld/weld.h"

#include "base/maths.h"
#include "base/memory/map.h"
#include "geometry/triangulate/triangulate.h"

// A position with more vertices than this, such as a cone's tip, chains the rest by their hash.
#define MRW_WELD_LONGEST_CHAIN 12

#define MRW_WELD_PLAIN_COLUMNS 3

// Forgets the last weld, and makes room for the next.
static bool mrw_weld_reset(mrw_context *context, mrw_welder *welder, const mrw_corners *corners) {
    for (size_t i = 0; i < welder->vertex_count; i++)
        welder->newest.items[mrw_welded_source(welder, i, 0)] = MARROW_NONE;
    welder->vertex_count = welder->sources.count = welder->older.count = 0;
    welder->column_count = corners->column_count;
    if (corners->position_count > welder->newest.count) {
        const size_t extra = corners->position_count - welder->newest.count;
        MRW_CHECK(MRW_RESERVE(context, &welder->newest, extra));
        memset(welder->newest.items + welder->newest.count, 0xFF, extra * sizeof(uint32_t));
        welder->newest.count += extra;
    }
    const size_t likely = MRW_MIN(corners->count, corners->position_count);
    uint64_t row_work = corners->column_count;
    for (size_t i = 0; i < welder->picked_count; i++)
        row_work += welder->picked[i].items.width;
    return mrw_work(context, corners->count * row_work) &&
           MRW_RESERVE(context, &welder->older, likely) &&
           MRW_RESERVE(context, &welder->sources, likely * corners->column_count);
}

static bool mrw_weld_picks_equal_items(const mrw_welder *welder, const mrw_corners *corners,
                                       const uint32_t *row, const uint32_t *sources) {
    for (size_t i = 0; i < welder->picked_count; i++) {
        const mrw_items *items = &welder->picked[i].items;
        const size_t own = row[corners->columns[welder->picked[i].column]];
        const size_t other = sources[welder->picked[i].column];
        if (own == other)
            continue;
        MRW_CHECK(own < items->count && other < items->count);
        for (size_t k = 0; k < items->width; k++)
            MRW_CHECK(items->values[own * items->stride + k] ==
                      items->values[other * items->stride + k]);
    }
    return welder->picked_count > 0 && sources[0] == row[corners->columns[0]];
}

// The row's vertex in the chain that starts at `vertex`, or MARROW_NONE. Counts the links passed.
MRW_INLINE uint32_t mrw_weld_search(const mrw_welder *welder, const mrw_corners *corners,
                                    const uint32_t *row, uint32_t vertex, size_t *length) {
    for (; vertex != MARROW_NONE; vertex = welder->older.items[vertex], ++*length) {
        const uint32_t *sources = welder->sources.items + vertex * corners->column_count;
        size_t same = 0;
        while (same < corners->column_count && sources[same] == row[corners->columns[same]])
            same++;
        if (same == corners->column_count ||
            mrw_weld_picks_equal_items(welder, corners, row, sources))
            break;
    }
    return vertex;
}

static bool mrw_weld_add(mrw_context *context, mrw_welder *welder, const mrw_corners *corners,
                         const uint32_t *row, uint32_t *chain) {
    MRW_CHECK(MRW_RESERVE(context, &welder->sources, corners->column_count));
    MRW_CHECK(MRW_APPEND(context, &welder->older, *chain));
    for (size_t i = 0; i < corners->column_count; i++)
        welder->sources.items[welder->sources.count++] = row[corners->columns[i]];
    *chain = (uint32_t)welder->vertex_count++;
    return true;
}

// The same for all rows that are one vertex.
static uint64_t mrw_weld_hash(const mrw_welder *welder, const mrw_corners *corners,
                              const uint32_t *row) {
    uint64_t hash = 0;
    for (size_t i = 0; i < (welder->picked_count > 0 ? 1 : corners->column_count); i++)
        hash = mrw_hash(hash, &row[corners->columns[i]], sizeof *row);
    for (size_t i = 0; i < welder->picked_count; i++) {
        const mrw_items *items = &welder->picked[i].items;
        const uint32_t index = row[corners->columns[welder->picked[i].column]];
        if (index >= items->count)
            hash = mrw_hash(hash, &index, sizeof index);
        for (size_t k = 0; index < items->count && k < items->width; k++) {
            const float value = items->values[index * items->stride + k] + 0.0F; // never -0
            hash = mrw_hash(hash, &value, sizeof value);
        }
    }
    return hash;
}

static bool mrw_weld_by_hash(mrw_context *context, mrw_welder *welder, const mrw_corners *corners,
                             const uint32_t *row, mrw_map *chains, uint32_t *vertex) {
    uint32_t *chain =
        mrw_map_slot(context, chains, mrw_weld_hash(welder, corners, row), mrw_str_of(NULL));
    MRW_CHECK(chain);
    size_t length = 0;
    *vertex = mrw_weld_search(welder, corners, row, *chain, &length);
    if (*vertex == MARROW_NONE) {
        MRW_CHECK(mrw_weld_add(context, welder, corners, row, chain));
        *vertex = *chain;
    }
    return mrw_work(context, (uint64_t)(length + MRW_WELD_LONGEST_CHAIN) * corners->column_count);
}

static bool mrw_weld_corner(mrw_context *context, mrw_welder *welder, const mrw_corners *corners,
                            const uint32_t *row, mrw_map *chains, uint32_t *vertex) {
    uint32_t *chain = &welder->newest.items[row[corners->columns[0]]];
    size_t length = 0;
    *vertex = mrw_weld_search(welder, corners, row, *chain, &length);
    if (length == MRW_WELD_LONGEST_CHAIN)
        return mrw_weld_by_hash(context, welder, corners, row, chains, vertex);
    if (*vertex == MARROW_NONE) {
        MRW_CHECK(mrw_weld_add(context, welder, corners, row, chain));
        *vertex = *chain;
    }
    return true;
}

// Welds corners from `corner` on while each is the first of its position, or repeats its newest
// vertex, as most do. Returns where it stopped. `width` is the column count.
MRW_INLINE size_t mrw_weld_plain(mrw_welder *welder, const mrw_corners *corners, size_t width,
                                 size_t corner, uint32_t *vertices) {
    size_t columns[MRW_WELD_PLAIN_COLUMNS];
    for (size_t i = 0; i < width; i++)
        columns[i] = corners->columns[i];
    const size_t room = MRW_MIN(welder->older.capacity, welder->sources.capacity / width);
    size_t count = welder->vertex_count;
    for (; corner < corners->count; corner++) {
        const uint32_t *row = corners->indices + corner * corners->stride;
        const uint32_t position = row[columns[0]];
        if (position >= corners->position_count)
            break;
        uint32_t vertex = welder->newest.items[position], differences = 0;
        if (vertex == MARROW_NONE) {
            if (count == room)
                break;
            welder->newest.items[position] = vertex = (uint32_t)count++;
            welder->older.items[vertex] = MARROW_NONE;
            for (size_t i = 0; i < width; i++)
                welder->sources.items[vertex * width + i] = row[columns[i]];
        }
        for (size_t i = 1; i < width; i++)
            differences |= welder->sources.items[vertex * width + i] ^ row[columns[i]];
        if (differences)
            break;
        vertices[corner] = vertex;
    }
    welder->vertex_count = welder->older.count = count;
    welder->sources.count = count * width;
    return corner;
}

// With a constant width, a row is compared without an inner loop.
static size_t mrw_weld_plain_run(mrw_welder *welder, const mrw_corners *corners, size_t corner,
                                 uint32_t *vertices) {
    switch (corners->column_count) {
    case 1: return mrw_weld_plain(welder, corners, 1, corner, vertices);
    case 2: return mrw_weld_plain(welder, corners, 2, corner, vertices);
    case 3: return mrw_weld_plain(welder, corners, 3, corner, vertices);
    default: return corner;
    }
}

bool mrw_weld(mrw_context *context, mrw_welder *welder, const mrw_corners *corners,
              uint32_t *vertices, size_t *welded) {
    MRW_CHECK(mrw_weld_reset(context, welder, corners));
    mrw_map chains = MRW_ZERO;
    size_t corner = 0;
    for (; (corner = mrw_weld_plain_run(welder, corners, corner, vertices)) < corners->count;
         corner++) {
        const uint32_t *row = corners->indices + corner * corners->stride;
        if (row[corners->columns[0]] >= corners->position_count)
            break;
        MRW_CHECK(mrw_weld_corner(context, welder, corners, row, &chains, &vertices[corner]));
    }
    mrw_map_release(context, &chains);
    *welded = corner;
    return true;
}

void mrw_release_welder(mrw_context *context, mrw_welder *welder) {
    MRW_RELEASE(context, &welder->sources);
    MRW_RELEASE(context, &welder->newest);
    MRW_RELEASE(context, &welder->older);
    welder->vertex_count = 0;
}

MRW_INLINE size_t mrw_gather_items(const mrw_welder *welder, size_t column, const mrw_items *items,
                                   const float *fallback, size_t width, size_t components,
                                   float *out) {
    size_t strays = 0;
    for (size_t vertex = 0; vertex < welder->vertex_count; vertex++, out += components) {
        const uint32_t index = mrw_welded_source(welder, vertex, column);
        const bool is_stray = index >= items->count;
        const float *item = is_stray ? fallback : items->values + index * items->stride;
        strays += is_stray;
        for (size_t i = 0; i < components; i++)
            out[i] = i < width ? item[i] : fallback[i];
    }
    return strays;
}

size_t mrw_gather(const mrw_welder *welder, size_t column, const mrw_items *items,
                  const float *fallback, size_t components, float *out) {
    const size_t width = MRW_MIN(items->width, components);
    // With constant sizes, the usual shapes are copied without an inner loop.
    if (width == 3 && components == 3)
        return mrw_gather_items(welder, column, items, fallback, 3, 3, out);
    if (width == 2 && components == 2)
        return mrw_gather_items(welder, column, items, fallback, 2, 2, out);
    return mrw_gather_items(welder, column, items, fallback, width, components, out);
}

bool mrw_triangulate_rings(mrw_context *context, const mrw_rings *rings, mrw_indices *triangles) {
    mrw_polygon polygon = {rings->positions, rings->vertices, rings->sizes, 0};
    for (size_t first = 0; first < rings->count; first += polygon.ring_count) {
        size_t size = rings->sizes[first];
        polygon.ring_sizes = rings->sizes + first;
        polygon.ring_count = 1;
        while (rings->is_hole && first + polygon.ring_count < rings->count &&
               rings->is_hole[first + polygon.ring_count])
            size += polygon.ring_sizes[polygon.ring_count++];
        MRW_CHECK(mrw_triangulate(context, &polygon, triangles));
        polygon.corners += size;
    }
    return true;
}

void mrw_fill_missing_normals(const mrw_welder *welder, size_t column, size_t item_count,
                              const marrow_primitive *primitive, const float *positions,
                              float *normals) {
    const bool has_faces = primitive->topology == MARROW_TOPOLOGY_TRIANGLES;
    for (size_t i = 0; has_faces && i < primitive->index_count; i += 3) {
        const size_t corners[3] = {primitive->indices[i], primitive->indices[i + 1],
                                   primitive->indices[i + 2]};
        const marrow_vec3 origin = mrw_vec3_load(positions + 3 * corners[0]);
        const marrow_vec3 area =
            mrw_vec3_cross(mrw_vec3_sub(mrw_vec3_load(positions + 3 * corners[1]), origin),
                           mrw_vec3_sub(mrw_vec3_load(positions + 3 * corners[2]), origin));
        for (size_t k = 0; k < 3; k++) {
            float *normal = normals + 3 * corners[k];
            if (mrw_welded_source(welder, corners[k], column) >= item_count)
                mrw_vec3_store(mrw_vec3_add(mrw_vec3_load(normal), area), normal);
        }
    }
    for (size_t vertex = 0; vertex < welder->vertex_count; vertex++) {
        float *normal = normals + 3 * vertex;
        if (mrw_welded_source(welder, vertex, column) >= item_count)
            mrw_vec3_store(mrw_vec3_normalize(mrw_vec3_load(normal)), normal);
    }
}
