// Fuzzes stored compressed clips: whatever opens must sample to finite values and unit rotations.
#include "anim/compress/stored.h"
#include "fuzz.h"

#include <stdlib.h>

// Enough nodes for two runs of constants, and two morph weights on the first.
static marrow_scene *make_scene(void) {
    marrow_builder *builder = marrow_create_builder(NULL);
    const marrow_node node = marrow_default_node();
    for (size_t i = 0; i < 70; i++)
        marrow_add_node(builder, &node);
    const marrow_stream position = {.components = 3, .values = (const float[]){0, 0, 0}};
    const marrow_vertex_set point = {.vertex_count = 1, .streams = &position, .stream_count = 1};
    marrow_primitive primitive = marrow_default_primitive();
    primitive.vertex_set = marrow_add_vertex_set(builder, &point);
    marrow_set_indices(builder, MARROW_INDICES_POINTS, NULL, 1, &primitive);
    const marrow_morph morphs[2] = {{.name = "a"}, {.name = "b"}};
    const marrow_mesh mesh = {
        .primitives = &primitive, .primitive_count = 1, .morphs = morphs, .morph_count = 2};
    marrow_instance instance = marrow_default_instance();
    instance.node = 0;
    instance.mesh = marrow_add_mesh(builder, &mesh);
    marrow_add_instance(builder, &instance);
    return marrow_finish_builder(builder, NULL);
}

static void play(const marrow_scene *scene, const marrow_compressed_clip *clip) {
    marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
    for (int step = -1; step <= 17; step++) {
        const double time = clip->info->start + (double)clip->info->duration * step / 16;
        require(!marrow_sample_compressed_clip(scene, clip, time, MARROW_PLAY_CLAMPED, pose),
                "an open clip cannot be sampled");
        for (size_t i = 0; i < 10 * pose->node_count; i++)
            require(mrw_is_finite(((const float *)pose->locals)[i]), "a value is not finite");
        for (size_t i = 0; i < pose->node_count; i++)
            require(fabsf(mrw_quat_dot(pose->locals[i].rotation, pose->locals[i].rotation) - 1) <
                        0.01F,
                    "a rotation is not of length 1");
        for (size_t i = 0; i < pose->weight_count; i++)
            require(mrw_is_finite(pose->weights[i]), "a weight is not finite");
    }
    marrow_free_pose(pose);
}

// Sets what no mutation would get right: the size of the last section, the rig and the checksum.
static void seal(const marrow_scene *scene, uint8_t *bytes, size_t size) {
    uint8_t *sizes = bytes + MRW_CLIP_AT_SECTION_SIZES;
    uint32_t left = (uint32_t)size - MRW_CLIP_HEADER_SIZE;
    for (size_t i = 0; i < MRW_SECTION_KEYS; i++)
        left -= mrw_load_le32(sizes + 4 * i);
    mrw_store_le32(left, sizes + 4 * (size_t)MRW_SECTION_KEYS);
    mrw_store_le32((uint32_t)scene->rig, bytes + MRW_CLIP_AT_RIG);
    mrw_store_le32((uint32_t)(scene->rig >> 32), bytes + MRW_CLIP_AT_RIG + 4);
    mrw_store_le32(mrw_clip_checksum(bytes, size), bytes + MRW_CLIP_AT_CHECKSUM);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    marrow_scene *scene = make_scene();
    uint8_t *bytes = memcpy(malloc(size), data, size);
    if (size >= MRW_CLIP_HEADER_SIZE)
        seal(scene, bytes, size);
    marrow_error error;
    marrow_compressed_clip *clip = marrow_open_compressed_clip(scene, bytes, size, NULL, &error);
    require((clip != NULL) == (error.code == MARROW_OK), "the result and the error disagree");
    if (clip)
        play(scene, clip);
    marrow_free_compressed_clip(clip);
    marrow_free(scene);
    free(bytes);
    return 0;
}
