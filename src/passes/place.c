// The rest pose in world space: matrices, and the bounds of the scene.
#include "build/scan.h"
#include "passes/passes.h"

enum {
    // Skinning every vertex gives the tightest bounds, and is done for this many influences a
    // scene.
    MRW_EXACT_INFLUENCES = 1 << 22,
    // Finding that a palette is rigid only saves time, so a scene compares at most this many
    // joints.
    MRW_RIGIDITY_TESTS = 1 << 20
};

// How far apart two joints may move a mesh, as a share of its size, and still count as one.
#define MRW_RIGID_TOLERANCE 1e-5F

typedef struct mrw_placer {
    marrow_builder *builder;
    marrow_mat4 **palettes; // of each skin in the rest pose, once an instance has needed it
    uint64_t influences, rigidity_tests; // so far
} mrw_placer;

// Whether two matrices move no point of the box apart by more than a little of its size.
static bool mrw_move_alike(const marrow_mat4 *a, const marrow_mat4 *b, const marrow_bounds *box) {
    marrow_mat4 difference;
    for (size_t i = 0; i < 16; i++)
        difference.m[i] = a->m[i] - b->m[i];
    marrow_bounds gap = mrw_bounds_empty();
    mrw_bounds_add_box(&gap, box, &difference);
    const float size = mrw_vec3_length(mrw_mat4_direction(a, mrw_vec3_sub(box->max, box->min)));
    return mrw_vec3_length(gap.min) + mrw_vec3_length(gap.max) <= MRW_RIGID_TOLERANCE * size;
}

// NULL after a failure.
static const marrow_mat4 *mrw_rest_palette(mrw_placer *placer, marrow_index index) {
    marrow_builder *builder = placer->builder;
    const marrow_skin *skin = &builder->skins.items[index];
    if (placer->palettes[index])
        return placer->palettes[index];
    marrow_mat4 *palette =
        MRW_PUSH(&builder->context, MARROW_LIFETIME_LOAD, marrow_mat4, skin->joint_count);
    for (size_t i = 0; palette && i < skin->joint_count; i++)
        palette[i] =
            mrw_mat4_mul(&builder->nodes.items[skin->joints[i]].world, &skin->inverse_binds[i]);
    placer->palettes[index] = palette;
    return palette;
}

// Whether all of the palette is one matrix for this box, as when the rest pose is the bind pose.
static bool mrw_is_rigid(mrw_placer *placer, const marrow_mat4 *palette, size_t count,
                         const marrow_bounds *box) {
    for (size_t i = 1; i < count; i++)
        MRW_CHECK(placer->rigidity_tests++ < MRW_RIGIDITY_TESTS &&
                  mrw_move_alike(&palette[0], &palette[i], box));
    return true;
}

static bool mrw_enclose_skinned(mrw_placer *placer, const marrow_mat4 *palette, bool is_rigid,
                                const marrow_vertex_set *vertices) {
    mrw_context *context = &placer->builder->context;
    marrow_bounds *bounds = &placer->builder->scene.bounds;
    const size_t width = vertices->influence_count, influences = vertices->vertex_count * width;
    placer->influences += is_rigid ? 0 : influences;
    // Past the budget, the vertices' box is moved by each joint, unless skinning them is less work.
    if (is_rigid ||
        (placer->influences > MRW_EXACT_INFLUENCES && influences > vertices->palette_size)) {
        const size_t count = is_rigid ? 1 : vertices->palette_size;
        for (size_t i = 0; i < count; i++)
            mrw_bounds_add_box(bounds, &vertices->bounds, &palette[i]);
        return mrw_work(context, 10 * (uint64_t)count);
    }
    for (size_t vertex = 0; vertex < vertices->vertex_count; vertex++) {
        const marrow_vec3 position = mrw_vec3_load(vertices->positions + 3 * vertex);
        marrow_vec3 sum = {0, 0, 0};
        for (size_t i = vertex * width; i < (vertex + 1) * width; i++) {
            const marrow_vec3 moved = mrw_mat4_point(&palette[vertices->joints[i]], position);
            sum = mrw_vec3_add(sum, mrw_vec3_scale(moved, vertices->weights[i]));
        }
        mrw_bounds_add_point(bounds, sum);
    }
    return mrw_work(context, 4 * (uint64_t)influences);
}

static bool mrw_enclose_instance(mrw_placer *placer, const marrow_instance *instance) {
    marrow_builder *builder = placer->builder;
    const marrow_mesh *mesh = &builder->meshes.items[instance->mesh];
    marrow_bounds unskinned = mesh->bounds;
    if (builder->nodes.items[instance->node].is_collision)
        return true;
    if (instance->skin != MARROW_NONE && !mrw_bounds_is_empty(&mesh->bounds)) {
        const marrow_mat4 *palette = mrw_rest_palette(placer, instance->skin);
        MRW_CHECK(palette && mrw_work(&builder->context, 8 * (uint64_t)mesh->primitive_count));
        const bool is_rigid = mrw_is_rigid(
            placer, palette, builder->skins.items[instance->skin].joint_count, &mesh->bounds);
        unskinned = mrw_bounds_empty();
        for (size_t i = 0; i < mesh->primitive_count; i++) {
            const marrow_index set = mesh->primitives[i].vertex_set;
            const marrow_vertex_set *vertices = &builder->vertex_sets.items[set];
            if (vertices->influence_count == 0)
                mrw_bounds_add_box(&unskinned, &mesh->primitives[i].bounds, NULL);
            else if (i == 0 || set != mesh->primitives[i - 1].vertex_set)
                MRW_CHECK(mrw_enclose_skinned(placer, palette, is_rigid, vertices));
        }
    }
    const marrow_mat4 *world = &builder->nodes.items[instance->node].world;
    if (instance->copy_count == 0)
        mrw_bounds_add_box(&builder->scene.bounds, &unskinned, world);
    for (size_t i = 0; i < instance->copy_count; i++) {
        const marrow_mat4 copy = mrw_mat4_from_transform(&instance->copies[i]);
        const marrow_mat4 placed = mrw_mat4_mul(world, &copy);
        mrw_bounds_add_box(&builder->scene.bounds, &unskinned, &placed);
    }
    return true;
}

static bool mrw_enclose_scene(marrow_builder *builder) {
    const marrow_subscene *subscene = &builder->subscenes.items[builder->scene.default_subscene];
    mrw_placer placer = MRW_ZERO;
    placer.builder = builder;
    placer.palettes = MRW_PUSH_ZEROED(&builder->context, MARROW_LIFETIME_LOAD, marrow_mat4 *,
                                      builder->skins.count);
    MRW_CHECK(placer.palettes);
    builder->scene.bounds = mrw_bounds_empty();
    for (size_t i = 0; i < subscene->root_count; i++) {
        const marrow_node *root = &builder->nodes.items[subscene->roots[i]];
        const marrow_node *last = root + root->descendant_count;
        for (size_t k = root->first_instance; k < last->first_instance + last->instance_count; k++)
            MRW_CHECK(mrw_enclose_instance(&placer, &builder->instances.items[k]));
    }
    return mrw_require_finite(builder, &builder->scene.bounds, sizeof builder->scene.bounds,
                              "the scene in world space");
}

bool mrw_place_nodes(marrow_builder *builder) {
    for (size_t i = 0; i < builder->nodes.count; i++) {
        marrow_node *node = &builder->nodes.items[i];
        node->world = mrw_mat4_from_transform(&node->transform);
        if (node->parent != MARROW_NONE)
            node->world = mrw_mat4_mul(&builder->nodes.items[node->parent].world, &node->world);
        if (!mrw_all_finite(node->world.m, 16)) {
            return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                            "the world matrix of node \"%.100s\" is too large for floats",
                            node->name);
        }
    }
    return mrw_enclose_scene(builder);
}
