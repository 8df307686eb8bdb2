// Short glTF documents for tests, with their data written in place.
//
// A body is the members of the root, with ' for ". `asset`, and the buffer, views and accessors
// that it calls for, are added. In a body:
//
//   $S(0 1 2)        is the index of a view that holds these numbers
//   @f3(0 0 0 ...)   is that of an accessor of VEC3 floats over such a view; @Bn4 is normalised
//   @{...}           is that of an accessor with this JSON
//
// The types are b, B, s, S, i, I (capitals are unsigned) and f. A width of 16 is MAT4.
#ifndef TESTS_GLTF_WRITER_H
#define TESTS_GLTF_WRITER_H

#include "support.h"

#define TRIANGLE "'POSITION':@f3(0 0 0  1 0 0  0 1 0)"

// One mesh of one primitive, with these members.
#define PRIMITIVE(members) "'meshes':[{'primitives':[{" members "}]}]"

// An array's numbers as a buffer holds them.
#define FILE_BYTES(array) little_endian(array, sizeof(array), sizeof *(array))

// These last until the program ends.
const char *with_double_quotes(const char *text);
const char *to_base64(const void *bytes, size_t size);
const uint8_t *little_endian(const void *numbers, size_t total_size, size_t number_size);
const char *write_gltf(const char *body);

marrow_scene *load_gltf(const char *body, const marrow_options *options);

// Fails the test unless the load fails with this code, at exactly this JSON path.
void assert_gltf_fails(const char *body, const marrow_options *options, marrow_status code,
                       const char *path, const char *words);

// Loads a body with a fault that costs one part. Fails the test unless there is a warning at
// exactly this JSON path, and `strict` refuses the body.
marrow_scene *load_faulty_gltf(const char *body, const char *path, const char *words);

// Loads a body that needs a repair, and checks that `strict` refuses it.
marrow_scene *load_repaired_gltf(const char *body, marrow_warning_code code, const char *words);

#endif
