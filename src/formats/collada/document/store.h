// Room for attributes, texts and lists of numbers that are freed together.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_STORE_H
#define MRW_FORMATS_COLLADA_DOCUMENT_STORE_H

#include "base/memory/array.h"
#include "base/number/short.h"

#ifndef MARROW_NO_COLLADA

enum {
    // Bytes that may be read past a piece, and written past the newest.
    MRW_DAE_STORE_PADDING = 2 * MRW_SHORT_PADDING
};

// Zeroed is empty.
typedef struct mrw_dae_store {
    MRW_ARRAY(void *) blocks;
    char *next;
    size_t room;
    size_t chunk_size; // of the blocks that pieces share
} mrw_dae_store;

// Suits the shared blocks to the size of the file that is read next.
MRW_API void mrw_dae_size_store(mrw_dae_store *store, size_t file_size);

// The rare half of mrw_dae_make_room.
MRW_API MRW_RARE bool mrw_dae_add_chunk(mrw_context *context, mrw_dae_store *store, size_t size);

// Where a piece of up to that size can be written, aligned to 4; or NULL after a failure.
MRW_INLINE char *mrw_dae_make_room(mrw_context *context, mrw_dae_store *store, size_t size) {
    return size + 3 <= store->room || mrw_dae_add_chunk(context, store, size + 3) ? store->next
                                                                                  : NULL;
}

// Makes that a piece, and returns it.
MRW_INLINE char *mrw_dae_claim(mrw_dae_store *store, size_t size) {
    const size_t rounded = (size + 3) & ~(size_t)3;
    store->next += rounded;
    store->room -= rounded;
    return store->next - rounded;
}

// Both at once.
MRW_INLINE char *mrw_dae_allot(mrw_context *context, mrw_dae_store *store, size_t size) {
    return mrw_dae_make_room(context, store, size) ? mrw_dae_claim(store, size) : NULL;
}

// Undoes the last claim, which gave this piece.
MRW_INLINE void mrw_dae_take_back(mrw_dae_store *store, const char *piece) {
    const size_t size = (size_t)(store->next - piece);
    store->next -= size;
    store->room += size;
}

// Takes over a block from mrw_alloc, cut to `size` bytes. Use the result in its place. It is then
// the last of `blocks`.
MRW_API void *mrw_dae_adopt_block(mrw_context *context, mrw_dae_store *store, void *block,
                                  size_t size);

// Frees one of `blocks` early.
MRW_API void mrw_dae_release_block(mrw_context *context, mrw_dae_store *store, size_t place);

MRW_API void mrw_dae_release_store(mrw_context *context, mrw_dae_store *store);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_DOCUMENT_STORE_H
