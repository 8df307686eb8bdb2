// The header of a binary file, which gives its byte order, kind and version.
#include "formats/ogre/binary/read.h"

#include "formats/ogre/binary/mesh.h"
#include "formats/ogre/binary/next.h"
#include "formats/ogre/binary/skeleton.h"
#include "io/files/input.h"

// The file opens with the id 0x1000, and then a line such as "[MeshSerializer_v1.8]".
bool mrw_ogre_is_binary(const uint8_t *head, size_t size) {
    const mrw_str version = mrw_str_skip(mrw_str_make((const char *)head, size), 2);
    return mrw_str_starts(version, "[MeshSerializer_v") || mrw_str_starts(version, "[Serializer_v");
}

static bool mrw_ogre_read_version(mrw_ogre_cursor *cursor, mrw_str line) {
    static const struct {
        const char *line;
        mrw_ogre_version version;
    } meshes[] = {
        {"[MeshSerializer_v1.10]", MRW_OGRE_V1_10},
        {"[MeshSerializer_v1.20]", MRW_OGRE_V1_20},
        {"[MeshSerializer_v1.30]", MRW_OGRE_V1_30},
        {"[MeshSerializer_v1.40]", MRW_OGRE_V1_40},
        {"[MeshSerializer_v1.41]", MRW_OGRE_V1_41},
        {"[MeshSerializer_v1.8]", MRW_OGRE_V1_8},
        {"[MeshSerializer_v1.100]", MRW_OGRE_V1_100},
        {"[MeshSerializer_v2.1 R0 LEGACYV1]", MRW_OGRE_NEXT_LEGACY},
        {"[MeshSerializer_v2.1]", MRW_OGRE_NEXT_R0},
        {"[MeshSerializer_v2.1 R1]", MRW_OGRE_NEXT_R1},
        {"[MeshSerializer_v2.1 R2]", MRW_OGRE_NEXT_R2},
    };
    if (mrw_str_is(line, "[Serializer_v1.10]") || mrw_str_is(line, "[Serializer_v1.80]"))
        return mrw_ogre_read_binary_skeleton(cursor);
    for (size_t i = 0; i < MRW_COUNT_OF(meshes); i++) {
        if (!mrw_str_is(line, meshes[i].line))
            continue;
        cursor->version = meshes[i].version;
        return cursor->version >= MRW_OGRE_NEXT_R0 ? mrw_ogre_read_next_mesh(cursor)
                                                   : mrw_ogre_read_binary_mesh(cursor);
    }
    return MRW_FAIL(cursor->context, MARROW_ERROR_UNSUPPORTED,
                    "the version %.*s is not supported; meshes are read from v1.10 to v1.100 and "
                    "v2.1 R2, and skeletons in v1.10 and v1.80",
                    MRW_SHOW(line));
}

bool mrw_ogre_read_binary(marrow_input *input, mrw_ogre_document *document) {
    mrw_ogre_cursor cursor = MRW_ZERO;
    cursor.context = input->files->context;
    cursor.document = document;
    cursor.bytes = marrow_read_whole_input(input, MARROW_LIFETIME_LOAD);
    cursor.size = input->size;
    MRW_CHECK(cursor.bytes);
    cursor.is_big_endian = cursor.bytes[0] != 0;
    mrw_ogre_u16(&cursor);
    const mrw_str line = mrw_ogre_string(&cursor);
    const mrw_ogre_kind kind =
        mrw_str_starts(line, "[Mesh") ? MRW_OGRE_MESH_KIND : MRW_OGRE_SKELETON_KIND;
    if (document->kind != MRW_OGRE_ANY_KIND && document->kind != kind)
        return MRW_FAIL(cursor.context, MARROW_ERROR_INVALID, "this is %s",
                        kind == MRW_OGRE_MESH_KIND ? "a mesh, not a skeleton"
                                                   : "a skeleton, not a mesh");
    document->kind = kind;
    return mrw_ogre_read_version(&cursor, line) && mrw_ok(cursor.context);
}
