// The humanoid of a model, for marrow info.
#include "info_humanoid.h"

#include "cli.h"
#include "clip_file.h"
#include "retarget_map.h"

bool report_humanoid(const marrow_scene *scene, const char *map_path, humanoid_report *report) {
    FILE *map = NULL;
    if (!open_map(map_path, &map))
        return false;
    const marrow_status status =
        find_mapped_humanoid(scene, map, map_path, &report->humanoid, &report->error);
    if (map)
        fclose(map);
    if (status == MARROW_ERROR_SYNTAX && map_path)
        complain("%s", report->error.message);
    return status != MARROW_ERROR_SYNTAX || !map_path;
}

// As a map names it: by its index where the name would not find it.
static void print_node(const marrow_scene *scene, marrow_index node) {
    const char *name = scene->nodes[node].name;
    if (*name && marrow_find_node(scene, name) == node)
        print_text(stdout, name);
    else
        printf("#%lu", (unsigned long)node);
}

void print_humanoid_text(const marrow_scene *scene, const humanoid_report *report) {
    const marrow_humanoid *humanoid = &report->humanoid;
    const bool is_found = report->error.code == MARROW_OK;
    bool has_joints = false;
    for (size_t i = 0; i < scene->node_count; i++)
        has_joints = has_joints || scene->nodes[i].is_joint;
    if (!is_found && !has_joints)
        return;
    printf("\nhumanoid\n");
    if (!is_found || *humanoid->doubts) {
        printf("  # %s", is_found ? "in doubt: " : "");
        print_text(stdout, is_found ? humanoid->doubts : report->error.message);
        putchar('\n');
    }
    const marrow_vec3 facing = humanoid->facing;
    if (is_found && *facing_word(facing))
        printf("  facing = %s\n", facing_word(facing));
    else if (is_found)
        printf("  # faces %.2f %.2f %.2f\n", (double)facing.x, (double)facing.y, (double)facing.z);
    if (is_found)
        printf("  neutral = %s\n", neutral_pose_word(humanoid->neutral));
    for (int part = 0; part < MARROW_BODY_PART_COUNT; part++) {
        if (humanoid->nodes[part] == MARROW_NONE)
            continue;
        printf("  %s = ", marrow_body_part_name((marrow_body_part)part));
        print_node(scene, humanoid->nodes[part]);
        putchar('\n');
    }
}

void print_humanoid_json(const humanoid_report *report) {
    const marrow_humanoid *humanoid = &report->humanoid;
    if (report->error.code == MARROW_OK) {
        printf(
            "{\"found\": true, \"facing\": [%.6g, %.6g, %.6g], \"neutral\": \"%s\", \"doubts\": ",
            (double)humanoid->facing.x, (double)humanoid->facing.y, (double)humanoid->facing.z,
            neutral_pose_word(humanoid->neutral));
        print_json_string(stdout, humanoid->doubts);
    } else {
        printf("{\"found\": false, \"reason\": ");
        print_json_string(stdout, report->error.message);
    }
    printf(", \"nodes\": {");
    const char *separator = "";
    for (int part = 0; part < MARROW_BODY_PART_COUNT; part++) {
        if (humanoid->nodes[part] == MARROW_NONE)
            continue;
        printf("%s\"%s\": %lu", separator, marrow_body_part_name((marrow_body_part)part),
               (unsigned long)humanoid->nodes[part]);
        separator = ", ";
    }
    printf("}}");
}
