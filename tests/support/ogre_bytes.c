// A small writer of binary Ogre files.
#include "ogre_bytes.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEEPEST_CHUNK = 16,
    LONGEST_FIELD = 8 // bytes that one character of a layout can make
};

typedef struct ogre_writer {
    uint8_t *bytes;
    size_t size;
    bool is_big_endian;
    size_t number_size;
    bool is_real;
    size_t starts[DEEPEST_CHUNK]; // of the open chunks; 0 for one that states its length
    size_t depth;
} ogre_writer;

static void store(const ogre_writer *writer, size_t at, uint64_t bits, size_t size) {
    for (size_t i = 0; i < size; i++)
        writer->bytes[at + (writer->is_big_endian ? size - 1 - i : i)] = (uint8_t)(bits >> 8 * i);
}

static void put(ogre_writer *writer, uint64_t bits, size_t size) {
    store(writer, writer->size, bits, size);
    writer->size += size;
}

static void put_number(ogre_writer *writer, double value) {
    const float single = (float)value;
    uint32_t single_bits = 0;
    uint64_t bits = 0;
    memcpy(&single_bits, &single, sizeof single);
    memcpy(&bits, &value, sizeof value);
    if (!writer->is_real)
        bits = (uint64_t)(int64_t)value;
    else if (writer->number_size == sizeof single)
        bits = single_bits;
    put(writer, bits, writer->number_size);
}

// Returns where the word ends.
static const char *put_word(ogre_writer *writer, const char *word) {
    char *end = NULL;
    if (*word == '\'') {
        for (word++; *word != '\''; word++)
            put(writer, (uint8_t)*word, 1);
        put(writer, '\n', 1);
        return word + 1;
    }
    if (*word == '}') {
        assert_true(writer->depth > 0);
        const size_t start = writer->starts[--writer->depth];
        if (start > 0)
            store(writer, start + 2, writer->size - start, 4);
        return word + 1;
    }
    if (*word == '{') {
        const size_t start = writer->size;
        put(writer, strtoul(word + 1, &end, 16), 2);
        assert_true(writer->depth < DEEPEST_CHUNK);
        writer->starts[writer->depth++] = *end == '=' ? 0 : start;
        put(writer, *end == '=' ? strtoul(end + 1, &end, 10) : 0, 4);
    } else if (*word == 'u' || *word == 'f') {
        writer->is_real = *word == 'f';
        writer->number_size = strtoul(word + 1, &end, 10) / 8;
    } else {
        put_number(writer, strtod(word, &end));
    }
    assert_true(end > word);
    return end;
}

marrow_memory_file ogre_file(const char *path, const char *version, bool is_big_endian,
                             const char *layout) {
    const char *at = format_text("u16 0x1000 '[%s]' %s", version, layout);
    ogre_writer writer = {.bytes =
                              (uint8_t *)format_text("%*s", (int)(strlen(at) * LONGEST_FIELD), ""),
                          .is_big_endian = is_big_endian};
    while (*at)
        at = *at == ' ' ? at + 1 : put_word(&writer, at);
    assert_int_equal(writer.depth, 0);
    return (marrow_memory_file){path, writer.bytes, writer.size};
}

marrow_memory_file ogre_mesh(const char *version, bool is_big_endian, const char *layout) {
    return ogre_file("m.mesh", format_text("MeshSerializer_%s", version), is_big_endian, layout);
}

marrow_memory_file ogre_skeleton(bool is_big_endian, const char *layout) {
    return ogre_file("m.skeleton", "Serializer_v1.80", is_big_endian, layout);
}

marrow_scene *load_ogre_mesh(const char *version, const char *layout) {
    const marrow_memory_file file = ogre_mesh(version, false, layout);
    return load_files(&file, 1, NULL);
}

void assert_ogre_mesh_fails(const char *version, const char *layout, marrow_status code,
                            const char *words) {
    const marrow_memory_file file = ogre_mesh(version, false, layout);
    assert_files_fail(&file, 1, NULL, code, words);
}

void assert_ogre_mesh_warns(const char *version, const char *layout, marrow_warning_code code,
                            const char *words) {
    marrow_scene *scene = load_ogre_mesh(version, layout);
    assert_warning(scene, code, words);
    marrow_free(scene);
}
