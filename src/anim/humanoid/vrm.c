// The table of bones in a VRM 0, VRM 1 or VRM animation file.
#include "anim/humanoid/finder.h"
#include "io/json/json.h"

#ifdef MARROW_NO_GLTF

bool mrw_read_vrm_parts(mrw_finder *finder) {
    return finder != NULL;
}

#else

// Whether a name such as "leftUpperArm" is that of a part, such as "left_upper_arm".
static bool mrw_is_vrm_name_of(const char *name, int part) {
    for (const char *own = marrow_body_part_name((marrow_body_part)part); *own; own++)
        if (*own != '_' && mrw_lower(*name++) != *own)
            return false;
    return *name == '\0';
}

// MARROW_BODY_PART_COUNT for an eye, the jaw or an unknown name.
static int mrw_vrm_part(const char *name, bool is_version_0) {
    // Version 1 calls the thumb's joints metacarpal, proximal and distal.
    const mrw_str text = mrw_str_of(name);
    const int thumb = mrw_finger_part(0, name[0] == 'l' ? MRW_LEFT : MRW_RIGHT);
    if (mrw_str_ends(text, "ThumbMetacarpal"))
        return thumb;
    if (mrw_str_ends(text, "ThumbProximal") && !is_version_0)
        return thumb + 1;
    int part = 0;
    while (part < MARROW_BODY_PART_COUNT && !mrw_is_vrm_name_of(name, part))
        part++;
    return part;
}

// MARROW_NONE unless the bone has the glTF index of a node.
static marrow_index mrw_vrm_node(const marrow_scene *scene, const mrw_json *bone) {
    const mrw_json *value = mrw_json_get(bone, "node");
    int64_t index = 0;
    if (!value || !mrw_json_to_integer(value, &index) || index == MARROW_NONE)
        return MARROW_NONE;
    for (marrow_index node = 0; node < scene->node_count; node++)
        if (scene->nodes[node].source_index == index)
            return node;
    return MARROW_NONE;
}

// Version 0 lists {"bone": NAME, "node": N}, and version 1 has members NAME: {"node": N}.
static bool mrw_read_vrm_bones(mrw_finder *finder, const mrw_json *bones) {
    marrow_index upper_chest = MARROW_NONE;
    for (const mrw_json *bone = mrw_json_first(bones); bone; bone = mrw_json_next(bone)) {
        MRW_CHECK(mrw_work(finder->context, finder->scene->node_count));
        const mrw_json *label = mrw_json_get(bone, "bone");
        const bool is_version_0 = label && label->kind == MRW_JSON_STRING;
        const char *name = is_version_0 ? label->string : bone->key;
        const int part = mrw_vrm_part(name, is_version_0);
        if (part < MARROW_BODY_PART_COUNT)
            mrw_assign_part(finder->humanoid, part, mrw_vrm_node(finder->scene, bone));
        else if (strcmp(name, "upperChest") == 0)
            upper_chest = mrw_vrm_node(finder->scene, bone);
    }
    mrw_assign_part(finder->humanoid, MARROW_BODY_CHEST, upper_chest);
    return true;
}

static bool mrw_read_vrm_extension(mrw_finder *finder, mrw_json_reader *reader, const char *json) {
    MRW_CHECK(mrw_json_open(reader, finder->context, mrw_str_of(json)));
    for (size_t i = 0; i < reader->members.count; i++) {
        mrw_str source = reader->members.items[i].source;
        if (strcmp(reader->members.items[i].key, "humanoid") != 0)
            continue;
        const mrw_json *humanoid = mrw_json_parse(reader, &source);
        return humanoid && mrw_read_vrm_bones(finder, mrw_json_get(humanoid, "humanBones"));
    }
    return true;
}

bool mrw_read_vrm_parts(mrw_finder *finder) {
    const marrow_extras *extras = &finder->scene->extras;
    for (size_t i = 0; i < extras->extension_count; i++) {
        const marrow_extension *extension = &extras->extensions[i];
        const mrw_str name = mrw_str_of(extension->name);
        if (extension->json[0] != '{' ||
            !(mrw_str_is(name, "VRM") || mrw_str_is(name, "VRMC_vrm") ||
              mrw_str_is(name, "VRMC_vrm_animation")))
            continue;
        mrw_json_reader reader = MRW_ZERO;
        const bool is_read = mrw_read_vrm_extension(finder, &reader, extension->json);
        mrw_json_close(&reader);
        return is_read;
    }
    return true;
}

#endif
