// Adding meshes, and turning strips, loops and fans into lists.
#include "build/builder.h"
#include "build/scan.h"

static size_t mrw_corners_of(marrow_topology topology) {
    return 3 - (size_t)topology;
}

static bool mrw_warn_of_leftovers(marrow_builder *builder, size_t count) {
    return mrw_warn_times(&builder->context, MARROW_WARNING_COUNT, count,
                          "indices that make no whole triangle or line are left out");
}

static uint32_t mrw_index_at(const uint32_t *indices, size_t place) {
    return indices ? indices[place] : (uint32_t)place;
}

// Both return how many indices they wrote.
static size_t mrw_list_lines(const uint32_t *indices, size_t count, bool is_loop, uint32_t *list) {
    const size_t lines = count < 2 ? 0 : count - !is_loop;
    for (size_t i = 0; i < lines; i++) {
        list[2 * i] = mrw_index_at(indices, i);
        list[2 * i + 1] = mrw_index_at(indices, (i + 1) % count);
    }
    return 2 * lines;
}

static size_t mrw_list_triangles(const uint32_t *indices, size_t count, bool is_fan,
                                 uint32_t *list) {
    size_t written = 0;
    for (size_t i = 0; i + 2 < count; i++) {
        const size_t flip = is_fan ? 0 : i % 2;
        const uint32_t a = mrw_index_at(indices, is_fan ? 0 : i);
        const uint32_t b = mrw_index_at(indices, i + 1 + flip);
        const uint32_t c = mrw_index_at(indices, i + 2 - flip);
        if (a != b && b != c && a != c) {
            list[written++] = a;
            list[written++] = b;
            list[written++] = c;
        }
    }
    return written;
}

bool marrow_set_indices(marrow_builder *builder, marrow_index_mode mode, const uint32_t *indices,
                        size_t count, marrow_primitive *primitive) {
    static const struct {
        marrow_topology topology;
        bool is_list;
    } modes[] = {{MARROW_TOPOLOGY_POINTS, true},    {MARROW_TOPOLOGY_LINES, true},
                 {MARROW_TOPOLOGY_LINES, false},    {MARROW_TOPOLOGY_LINES, false},
                 {MARROW_TOPOLOGY_TRIANGLES, true}, {MARROW_TOPOLOGY_TRIANGLES, false},
                 {MARROW_TOPOLOGY_TRIANGLES, false}};
    MRW_CHECK(mrw_accepts(builder, primitive));
    MRW_CHECK(MRW_REQUIRE_ENUM(builder, mode, MARROW_INDICES_TRIANGLE_FAN));
    primitive->topology = modes[mode].topology;
    primitive->index_count = count;
    if (modes[mode].is_list && indices) {
        primitive->indices = (const uint32_t *)mrw_keep_array(builder, MARROW_LIFETIME_BULK,
                                                              indices, count, sizeof *indices);
        return primitive->indices != NULL;
    }
    const size_t growth = modes[mode].is_list ? 1 : mrw_corners_of(primitive->topology);
    uint32_t *list =
        (uint32_t *)mrw_push(&builder->context, MARROW_LIFETIME_BULK, count, growth * sizeof *list);
    primitive->indices = list;
    MRW_CHECK(list);
    if (modes[mode].is_list) {
        for (size_t i = 0; i < count; i++)
            list[i] = (uint32_t)i;
        return true;
    }
    primitive->index_count =
        primitive->topology == MARROW_TOPOLOGY_LINES
            ? mrw_list_lines(indices, count, mode == MARROW_INDICES_LINE_LOOP, list)
            : mrw_list_triangles(indices, count, mode == MARROW_INDICES_TRIANGLE_FAN, list);
    return mrw_warn_of_leftovers(builder, count < growth ? count : 0);
}

static bool mrw_keep_indices(marrow_builder *builder, marrow_primitive *primitive) {
    const marrow_vertex_set *vertices = &builder->vertex_sets.items[primitive->vertex_set];
    const size_t leftovers = primitive->index_count % mrw_corners_of(primitive->topology);
    const size_t count = primitive->index_count -= leftovers;
    MRW_CHECK(mrw_warn_of_leftovers(builder, leftovers) && mrw_work(&builder->context, count));
    primitive->indices = (const uint32_t *)mrw_keep_array(
        builder, MARROW_LIFETIME_BULK, primitive->indices, count, sizeof(uint32_t));
    MRW_CHECK(primitive->indices);
    const size_t bad = mrw_indexed_bounds(vertices->positions, vertices->vertex_count,
                                          primitive->indices, count, &primitive->bounds);
    return bad == count || MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                                    "index %u is out of range (there are %zu vertices)",
                                    (unsigned)primitive->indices[bad], vertices->vertex_count);
}

static bool mrw_keep_primitive(marrow_builder *builder, const marrow_mesh *mesh,
                               marrow_primitive *primitive) {
    MRW_CHECK(MRW_REQUIRE_ENUM(builder, primitive->topology, MARROW_TOPOLOGY_POINTS));
    MRW_CHECK(mrw_require_index(builder, primitive->vertex_set, builder->vertex_sets.count,
                                "vertex set"));
    const marrow_vertex_set *vertices = &builder->vertex_sets.items[primitive->vertex_set];
    MRW_CHECK(mrw_work(&builder->context, vertices->target_count));
    for (size_t i = 0; i < vertices->target_count; i++)
        MRW_CHECK(
            mrw_require_index(builder, vertices->targets[i].morph, mesh->morph_count, "morph"));
    primitive->variant_materials =
        MRW_COPY_ARRAY(builder, marrow_variant_material, primitive->variant_materials,
                       primitive->variant_material_count);
    return primitive->variant_materials && mrw_keep_indices(builder, primitive) &&
           mrw_keep_string(builder, &primitive->name) &&
           mrw_keep_extras(builder, &primitive->extras);
}

static bool mrw_keep_mesh(marrow_builder *builder, marrow_mesh *mesh) {
    const size_t count = mesh->primitive_count;
    marrow_primitive *primitives =
        MRW_COPY_ARRAY(builder, marrow_primitive, mesh->primitives, count);
    marrow_morph *morphs = MRW_COPY_ARRAY(builder, marrow_morph, mesh->morphs, mesh->morph_count);
    marrow_index *materials =
        MRW_PUSH(&builder->context, MARROW_LIFETIME_SCENE, marrow_index, count);
    MRW_CHECK(primitives && morphs && materials);
    mesh->primitives = primitives;
    mesh->morphs = morphs;
    mesh->bounds = mrw_bounds_empty();
    for (size_t i = 0; i < count; i++) {
        // Where the place is a path to the mesh, it goes on to the primitive.
        const bool has_path = builder->context.step_count > 0;
        mrw_enter(&builder->context, has_path ? "primitives" : NULL, has_path ? i : MRW_NO_INDEX);
        MRW_CHECK(mrw_keep_primitive(builder, mesh, &primitives[i]));
        mrw_leave(&builder->context);
        mrw_bounds_add_box(&mesh->bounds, &primitives[i].bounds, NULL);
        materials[i] = primitives[i].material;
    }
    for (size_t i = 0; i < mesh->morph_count; i++) {
        MRW_CHECK(MRW_REQUIRE_FINITE(builder, &morphs[i], weight, weight, "a morph"));
        MRW_CHECK(mrw_keep_string(builder, &morphs[i].name));
    }
    return mrw_keep_string(builder, &mesh->name) && mrw_keep_extras(builder, &mesh->extras) &&
           MRW_APPEND(&builder->context, &builder->mesh_materials, materials);
}

marrow_index marrow_add_mesh(marrow_builder *builder, const marrow_mesh *mesh) {
    MRW_RETURN_ADDED(builder, meshes, marrow_mesh, mesh, mrw_keep_mesh);
}
