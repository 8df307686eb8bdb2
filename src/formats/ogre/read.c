// Chooses the reader by a file's first bytes.
#include "formats/ogre/read.h"
#include "formats/ogre/binary/read.h"
#include "formats/ogre/complete.h"
#include "formats/ogre/xml/read.h"
#include "io/files/input.h"

mrw_ogre_document *mrw_ogre_read_document(marrow_input *input, mrw_ogre_kind expected) {
    mrw_context *context = input->files->context;
    mrw_ogre_document *document =
        MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_ogre_document, 1);
    if (!document || !mrw_peek_input(input, MRW_OGRE_SIGNATURE_SIZE))
        return NULL;
    document->path = input->path;
    document->kind = expected;
    document->is_binary = mrw_ogre_is_binary(input->head, input->head_size);
    mrw_ogre_go_to(context, document, 0);
    const bool is_read = document->is_binary ? mrw_ogre_read_binary(input, document)
                                             : mrw_ogre_read_xml(input, document);
    if (!is_read || !mrw_ogre_complete_document(context, document))
        return NULL;
    context->line = 0;
    return document;
}
