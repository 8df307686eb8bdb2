// The rules for a mesh: submeshes, faces, bone assignments, levels of detail and poses.
#include "formats/ogre/xml/mesh.h"

#include "formats/ogre/xml/values.h"

// The first is the default. Ogre reads no faces for points and line strips.
static const mrw_ogre_operation mrw_ogre_operations[] = {
    {"triangle_list", MARROW_INDICES_TRIANGLES, 3, 3, false},
    {"triangle_strip", MARROW_INDICES_TRIANGLE_STRIP, 3, 1, false},
    {"triangle_fan", MARROW_INDICES_TRIANGLE_FAN, 3, 1, false},
    {"line_list", MARROW_INDICES_LINES, 2, 2, false},
    {"line_strip", MARROW_INDICES_LINE_STRIP, 0, 0, false},
    {"point_list", MARROW_INDICES_POINTS, 0, 0, false},
    {"triangle_list_adj", MARROW_INDICES_TRIANGLES, 3, 3, true},
    {"triangle_strip_adj", MARROW_INDICES_TRIANGLE_STRIP, 3, 1, true},
    {"line_list_adj", MARROW_INDICES_LINES, 2, 2, true},
    {"line_strip_adj", MARROW_INDICES_LINE_STRIP, 0, 0, true},
};

static bool mrw_ogre_read_operation(mrw_ogre_parser *parser, mrw_ogre_faces *faces) {
    const mrw_str name = mrw_ogre_text(parser, MRW_OGRE_XML_OPERATIONTYPE);
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_ogre_operations); i++) {
        const mrw_ogre_operation *operation = &mrw_ogre_operations[i];
        if (name.data && !mrw_str_is(mrw_str_trim(name), operation->name))
            continue;
        parser->operation = operation;
        faces->mode = operation->mode;
        faces->has_adjacency = operation->has_adjacency;
        return true;
    }
    return MRW_FAIL(parser->context, MARROW_ERROR_INVALID, "unknown operationtype \"%.*s\"",
                    MRW_SHOW(name));
}

static bool mrw_ogre_start_submesh(mrw_ogre_parser *parser) {
    mrw_ogre_submesh *submesh = mrw_ogre_add_submesh(parser->context, parser->document);
    return submesh &&
           mrw_ogre_optional_flag(parser, MRW_OGRE_XML_USESHAREDVERTICES,
                                  &submesh->shares_vertices) &&
           mrw_ogre_optional_text(parser, MRW_OGRE_XML_MATERIAL, &submesh->material) &&
           mrw_ogre_read_operation(parser, &submesh->faces);
}

static bool mrw_ogre_read_alias(mrw_ogre_parser *parser) {
    mrw_ogre_submesh *submesh = MRW_OGRE_LAST(parser->document->submeshes);
    mrw_ogre_alias alias = MRW_ZERO;
    return mrw_ogre_keep_text(parser, MRW_OGRE_XML_ALIAS, &alias.alias) &&
           mrw_ogre_keep_text(parser, MRW_OGRE_XML_NAME, &alias.texture) &&
           MRW_APPEND(parser->context, &submesh->aliases, alias);
}

// Its content is skipped: a <submesh> here is not the one that the other rules mean.
static bool mrw_ogre_read_submesh_name(mrw_ogre_parser *parser) {
    mrw_str text = MRW_ZERO;
    MRW_CHECK(mrw_ogre_keep_text(parser, MRW_OGRE_XML_NAME, &text));
    mrw_ogre_submesh_name name = {parser->context->line, 0, text.data};
    return mrw_ogre_index(parser, MRW_OGRE_XML_INDEX, &name.submesh) &&
           MRW_APPEND(parser->context, &parser->document->submesh_names, name) &&
           mrw_ogre_skip(parser);
}

static bool mrw_ogre_start_faces(mrw_ogre_parser *parser) {
    mrw_ogre_submesh *submesh = MRW_OGRE_LAST(parser->document->submeshes);
    if (submesh->faces.indices.count > 0)
        return mrw_ogre_skip_repeated(parser);
    parser->faces = &submesh->faces;
    parser->face_count = 0;
    MRW_CHECK(mrw_ogre_open_tally(parser, MRW_OGRE_XML_COUNT));
    const size_t corners = mrw_ogre_expected_items(parser) * parser->operation->later_corners;
    return MRW_RESERVE(parser->context, &submesh->faces.indices, corners);
}

static bool mrw_ogre_end_faces(mrw_ogre_parser *parser) {
    return mrw_ogre_close_tally(parser, parser->face_count, "faces");
}

static bool mrw_ogre_read_face(mrw_ogre_parser *parser) {
    const mrw_ogre_operation *operation = parser->operation;
    const size_t corners =
        parser->face_count++ == 0 ? operation->first_corners : operation->later_corners;
    if (corners == 0)
        return mrw_warn(parser->context, MARROW_WARNING_SKIPPED, "the faces of a %s are ignored",
                        operation->name);
    mrw_indices *indices = &parser->faces->indices;
    MRW_CHECK(MRW_RESERVE(parser->context, indices, corners));
    uint32_t *face = indices->items + indices->count;
    indices->count += corners;
    MRW_CHECK(mrw_ogre_indices(parser, MRW_OGRE_XML_V1, corners, face));
    const uint32_t highest = MRW_MAX(MRW_MAX(face[0], face[corners / 2]), face[corners - 1]);
    mrw_ogre_extend_reach(&parser->faces->vertices, highest, parser->context->line);
    return true;
}

static bool mrw_ogre_read_skeleton_link(mrw_ogre_parser *parser) {
    mrw_ogre_link *link = &parser->document->skeleton_link;
    if (link->name.size > 0)
        return mrw_ogre_skip_repeated(parser);
    link->line = parser->context->line;
    return mrw_ogre_keep_text(parser, MRW_OGRE_XML_NAME, &link->name);
}

static bool mrw_ogre_start_shared_assignments(mrw_ogre_parser *parser) {
    parser->assignments = &parser->document->shared_assignments;
    return true;
}

static bool mrw_ogre_start_own_assignments(mrw_ogre_parser *parser) {
    parser->assignments = &MRW_OGRE_LAST(parser->document->submeshes)->assignments;
    return true;
}

static bool mrw_ogre_read_assignment(mrw_ogre_parser *parser) {
    mrw_ogre_assignments *all = parser->assignments;
    uint32_t pair[2];
    MRW_CHECK(mrw_ogre_indices(parser, MRW_OGRE_XML_VERTEXINDEX, 2, pair));
    mrw_ogre_extend_reach(&all->vertices, pair[0], parser->context->line);
    mrw_ogre_extend_reach(&all->bones, pair[1], parser->context->line);
    const marrow_influence one = {pair[0], pair[1], 0};
    return MRW_APPEND(parser->context, &all->influences, one) &&
           mrw_ogre_float(parser, MRW_OGRE_XML_WEIGHT, &MRW_OGRE_LAST(all->influences)->weight);
}

static bool mrw_ogre_start_levels(mrw_ogre_parser *parser) {
    return mrw_ogre_set_strategy(parser->context, parser->document,
                                 mrw_ogre_text(parser, MRW_OGRE_XML_STRATEGY));
}

// Old files give the square of the distance.
static bool mrw_ogre_start_level(mrw_ogre_parser *parser) {
    const bool is_squared = !mrw_ogre_has(parser, MRW_OGRE_XML_VALUE) &&
                            mrw_ogre_has(parser, MRW_OGRE_XML_FROMDEPTHSQUARED);
    mrw_ogre_level level = MRW_ZERO;
    level.line = parser->context->line;
    mrw_ogre_open_optional_part(parser, "level of detail");
    MRW_CHECK(mrw_ogre_float(
        parser, is_squared ? MRW_OGRE_XML_FROMDEPTHSQUARED : MRW_OGRE_XML_VALUE, &level.threshold));
    if (is_squared)
        level.threshold = sqrtf(MRW_MAX(level.threshold, 0));
    if (parser->element->name == MRW_OGRE_XML_LODMANUAL)
        MRW_CHECK(mrw_ogre_keep_text(parser, MRW_OGRE_XML_MESHNAME, &level.mesh_name));
    return MRW_APPEND(parser->context, &parser->document->levels, level);
}

static bool mrw_ogre_end_level(mrw_ogre_parser *parser) {
    parser->document->levels.count -= mrw_ogre_close_spoiled_part(parser);
    return true;
}

static bool mrw_ogre_start_face_list(mrw_ogre_parser *parser) {
    mrw_ogre_level *level = MRW_OGRE_LAST(parser->document->levels);
    mrw_ogre_face_list list = MRW_ZERO;
    list.line = parser->context->line;
    list.faces.mode = MARROW_INDICES_TRIANGLES;
    MRW_CHECK(mrw_ogre_index(parser, MRW_OGRE_XML_SUBMESHINDEX, &list.submesh));
    MRW_CHECK(MRW_APPEND(parser->context, &level->face_lists, list));
    parser->faces = &MRW_OGRE_LAST(level->face_lists)->faces;
    parser->operation = &mrw_ogre_operations[0];
    parser->face_count = 0;
    return mrw_ogre_open_tally(parser, MRW_OGRE_XML_NUMFACES);
}

static bool mrw_ogre_start_pose(mrw_ogre_parser *parser) {
    mrw_ogre_pose pose = MRW_ZERO;
    mrw_str name = MRW_ZERO;
    mrw_ogre_open_optional_part(parser, "pose");
    MRW_CHECK(mrw_ogre_optional_text(parser, MRW_OGRE_XML_NAME, &name));
    pose.line = parser->context->line;
    pose.name = name.data;
    return mrw_ogre_target(parser, &pose.submesh) &&
           MRW_APPEND(parser->context, &parser->document->poses, pose);
}

static bool mrw_ogre_read_offset(mrw_ogre_parser *parser) {
    mrw_ogre_pose *pose = MRW_OGRE_LAST(parser->document->poses);
    const bool has_normal = mrw_ogre_has(parser, MRW_OGRE_XML_NX) ||
                            mrw_ogre_has(parser, MRW_OGRE_XML_NY) ||
                            mrw_ogre_has(parser, MRW_OGRE_XML_NZ);
    mrw_ogre_offset offset = MRW_ZERO;
    MRW_CHECK(mrw_ogre_index(parser, MRW_OGRE_XML_INDEX, &offset.vertex));
    mrw_ogre_extend_reach(&pose->vertices, offset.vertex, parser->context->line);
    return mrw_ogre_vec3(parser, MRW_OGRE_XML_X, &offset.position) &&
           (!has_normal || mrw_ogre_vec3(parser, MRW_OGRE_XML_NX, &offset.normal)) &&
           MRW_APPEND(parser->context, &pose->offsets, offset);
}

// A pose that is left out keeps its place, by which keys refer to the later ones.
static bool mrw_ogre_end_pose(mrw_ogre_parser *parser) {
    if (mrw_ogre_close_spoiled_part(parser))
        MRW_OGRE_LAST(parser->document->poses)->offsets.count = 0;
    return true;
}

void mrw_ogre_add_mesh_rules(mrw_ogre_parser *parser) {
    static const mrw_ogre_rule rules[] = {
        {MRW_OGRE_XML_DOCUMENT, MRW_OGRE_XML_MESH, NULL, NULL},
        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_SUBMESHES, NULL, NULL},
        {MRW_OGRE_XML_SUBMESHES, MRW_OGRE_XML_SUBMESH, mrw_ogre_start_submesh, NULL},
        {MRW_OGRE_XML_SUBMESH, MRW_OGRE_XML_TEXTURES, NULL, NULL},
        {MRW_OGRE_XML_TEXTURES, MRW_OGRE_XML_TEXTURE, mrw_ogre_read_alias, NULL},
        {MRW_OGRE_XML_SUBMESH, MRW_OGRE_XML_FACES, mrw_ogre_start_faces, mrw_ogre_end_faces},
        {MRW_OGRE_XML_FACES, MRW_OGRE_XML_FACE, mrw_ogre_read_face, NULL},
        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_SUBMESHNAMES, NULL, NULL},
        {MRW_OGRE_XML_SUBMESHNAMES, MRW_OGRE_XML_SUBMESHNAME, mrw_ogre_read_submesh_name, NULL},
        {MRW_OGRE_XML_SUBMESHNAMES, MRW_OGRE_XML_SUBMESH, mrw_ogre_read_submesh_name, NULL},

        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_SKELETONLINK, mrw_ogre_read_skeleton_link, NULL},
        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_BONEASSIGNMENTS, mrw_ogre_start_shared_assignments, NULL},
        {MRW_OGRE_XML_SUBMESH, MRW_OGRE_XML_BONEASSIGNMENTS, mrw_ogre_start_own_assignments, NULL},
        {MRW_OGRE_XML_BONEASSIGNMENTS, MRW_OGRE_XML_VERTEXBONEASSIGNMENT, mrw_ogre_read_assignment,
         NULL},

        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_LEVELOFDETAIL, mrw_ogre_start_levels, NULL},
        {MRW_OGRE_XML_LEVELOFDETAIL, MRW_OGRE_XML_LODMANUAL, mrw_ogre_start_level,
         mrw_ogre_end_level},
        {MRW_OGRE_XML_LEVELOFDETAIL, MRW_OGRE_XML_LODGENERATED, mrw_ogre_start_level,
         mrw_ogre_end_level},
        {MRW_OGRE_XML_LODGENERATED, MRW_OGRE_XML_LODFACELIST, mrw_ogre_start_face_list,
         mrw_ogre_end_faces},
        {MRW_OGRE_XML_LODFACELIST, MRW_OGRE_XML_FACE, mrw_ogre_read_face, NULL},

        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_POSES, NULL, NULL},
        {MRW_OGRE_XML_POSES, MRW_OGRE_XML_POSE, mrw_ogre_start_pose, mrw_ogre_end_pose},
        {MRW_OGRE_XML_POSE, MRW_OGRE_XML_POSEOFFSET, mrw_ogre_read_offset, NULL},
    };
    mrw_ogre_add_rules(parser, rules, MRW_COUNT_OF(rules));
}
