// Small pieces share chunks, and a long list keeps the block that it was read into.
#include "formats/collada/document/store.h"

#ifndef MARROW_NO_COLLADA

enum {
    MRW_DAE_SMALL_CHUNK = 1 << 16,
    MRW_DAE_LARGE_CHUNK = 1 << 20
};

void mrw_dae_size_store(mrw_dae_store *store, size_t file_size) {
    store->chunk_size = MRW_MAX(MRW_MIN(file_size, (size_t)MRW_DAE_SMALL_CHUNK),
                                MRW_MIN(file_size / 128, (size_t)MRW_DAE_LARGE_CHUNK));
}

bool mrw_dae_add_chunk(mrw_context *context, mrw_dae_store *store, size_t size) {
    const size_t room = MRW_MAX(size, store->chunk_size);
    char *chunk = MRW_ALLOC(context, char, room + MRW_DAE_STORE_PADDING);
    MRW_CHECK(chunk && MRW_APPEND(context, &store->blocks, chunk));
    store->next = chunk;
    store->room = room;
    return true;
}

void *mrw_dae_adopt_block(mrw_context *context, mrw_dae_store *store, void *block, size_t size) {
    void *kept = mrw_realloc(context, block, size, 1);
    return kept && MRW_APPEND(context, &store->blocks, kept) ? kept : NULL;
}

void mrw_dae_release_block(mrw_context *context, mrw_dae_store *store, size_t place) {
    mrw_free(context, store->blocks.items[place]);
    store->blocks.items[place] = NULL;
}

void mrw_dae_release_store(mrw_context *context, mrw_dae_store *store) {
    for (size_t i = 0; i < store->blocks.count; i++)
        mrw_free(context, store->blocks.items[i]);
    MRW_RELEASE(context, &store->blocks);
    store->room = 0;
}

#endif // MARROW_NO_COLLADA
