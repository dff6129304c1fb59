/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/mdl0/geometry/object.h"

void brres_object_scan (const BrresRecord *object, BrresObjectScan *scan) {
  BrresSpan span = object->span;
  gint64 listed = brres_record_follow (object, BRRES_TAG_MATRICES, 0);
  gint64 count = listed ? brres_u32 (span, listed) : 0;
  for (gint64 i = 0; i < count && brres_span_holds (span, listed + 4, 2 * count); i++)
    scan->on_listed (brres_u16 (span, listed + 4 + 2 * i), scan->data);

  BrresGpu gpu = { .data = scan->data };
  for (BrresObjectList which = 0; which < BRRES_N_OBJECT_LISTS; which++) {
    BrresRecord list = brres_object_get_list (object, which);
    gint64 at = brres_record_follow (&list, BRRES_TAG_DATA, 0);
    gint64 size = brres_record_get (&list, BRRES_TAG_COUNT);
    gpu.on_matrix = which == BRRES_PRIMITIVE_LIST ? scan->on_loaded : NULL;
    gboolean is_stuck =
        at && brres_span_holds (span, at, size) &&
        brres_gpu_run (&gpu, (BrresSpan){ span.data, at + size }, &at, NULL) == BRRES_GPU_STUCK;
    scan->stuck_at[which] = is_stuck ? at : 0;
  }
}
