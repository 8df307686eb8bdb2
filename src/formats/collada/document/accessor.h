// An <accessor> while it is parsed. There is one for every array, so little is kept of it.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_ACCESSOR_H
#define MRW_FORMATS_COLLADA_DOCUMENT_ACCESSOR_H

#include "formats/collada/document/document.h"
#include "io/xml/xml.h"

#ifndef MARROW_NO_COLLADA

MRW_API void mrw_dae_add_param(mrw_dae_element *accessor, const mrw_xml_element *param);

// For one that has just ended. Most take all of the <float_array> before them, and so say only a
// stride. Such a one leaves the tree, and its stride becomes the array's memo.
MRW_API void mrw_dae_fold_accessor(mrw_dae_tree *tree, mrw_dae_element *accessor);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_DOCUMENT_ACCESSOR_H
