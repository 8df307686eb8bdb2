// XML as a stream of events, through libxml2's SAX2 push parser.
//
// libxml2 decides the encoding. The reader refuses entities, limits the depth, reports progress,
// and keeps the context's file and line current while a handler takes a tag. Names are local names,
// and all text is valid UTF-8. A long list of numbers may keep its carriage returns.
#ifndef MRW_IO_XML_XML_H
#define MRW_IO_XML_XML_H

#include "base/number/list_batch.h"
#include "io/files/input.h"

#if !defined(MARROW_NO_COLLADA) || !defined(MARROW_NO_OGRE)

// A name's place in the handler's `names`, or this.
#define MRW_XML_UNKNOWN (-1)

enum {
    MRW_XML_VALUE_PADDING = MRW_BATCH_PADDING // bytes that may be read past an attribute's value
};

typedef struct mrw_xml_attribute {
    int name;
    mrw_str value; // with entities replaced
} mrw_xml_attribute;

// Valid during the call only.
typedef struct mrw_xml_element {
    int name;
    const char *spelling; // of the name
    const mrw_xml_attribute *attributes;
    size_t attribute_count;
    bool is_closed; // it has ended too, and `end` will not be called. Not so for every <a/>.
} mrw_xml_element;

// A callback returns false after it has failed the context.
typedef struct mrw_xml_handler {
    const char *const *names; // of the elements and attributes that matter, in any order
    size_t name_count;
    bool (*start)(void *user, const mrw_xml_element *element);
    bool (*end)(void *user, int name);
    bool (*text)(void *user, mrw_str piece); // cut anywhere, even in a number; may be NULL
    void *user;
} mrw_xml_handler;

// Reads the input to its end. Afterwards the context's file is the input's, and its line 0.
// Handlers must not read another document: follow links afterwards.
MRW_API bool mrw_xml_read(marrow_input *input, const mrw_xml_handler *handler);

// The attribute's value; its `data` is NULL when the element lacks it.
MRW_INLINE mrw_str mrw_xml_value(const mrw_xml_element *element, int name) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        if (element->attributes[i].name == name)
            return element->attributes[i].value;
    }
    return mrw_str_make(NULL, 0);
}

// For probes: whether `head` starts an XML document whose root has this local name.
MRW_API marrow_verdict mrw_xml_probe_root(const uint8_t *head, size_t size, const char *root);

#endif

#endif // MRW_IO_XML_XML_H
