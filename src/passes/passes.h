// What happens between a front-end and the finished scene, in this order.
#ifndef MRW_PASSES_PASSES_H
#define MRW_PASSES_PASSES_H

#include "build/builder.h"

// Drops what the skip_ options name.
MRW_API bool mrw_apply_skips(marrow_builder *builder);

// Checks what no single marrow_add_ call could: the indices between objects.
MRW_API bool mrw_validate_links(marrow_builder *builder);

// Adds shear helpers, orders nodes depth first and instances by node, and fills all that follows.
MRW_API bool mrw_arrange_nodes(marrow_builder *builder);

// From here on the scene is valid, and each pass keeps it so, with the bounds of vertex sets,
// primitives and meshes. Each looks at the options itself.

MRW_API bool mrw_limit_influences(marrow_builder *builder);

// From scene.asset.conventions to scene.conventions. Sets both, with no default left in them.
MRW_API bool mrw_convert_conventions(marrow_builder *builder);

MRW_API bool mrw_generate_normals(marrow_builder *builder);
MRW_API bool mrw_generate_tangents(marrow_builder *builder);

// Adds the groups that names imply, and sets every node's lod_group, lod_level and is_collision.
MRW_API bool mrw_find_lods(marrow_builder *builder);

// Sets is_srgb, and decodes.
MRW_API bool mrw_finish_images(marrow_builder *builder);

// Sets the nodes' world matrices and the scene's bounds.
MRW_API bool mrw_place_nodes(marrow_builder *builder);

#endif // MRW_PASSES_PASSES_H
