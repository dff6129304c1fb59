/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compresses again, in the same way, each stream that this program packs tighter than its maker
 * did.
 */

#include "model/edit-types.h"

#include <glib/gi18n.h>

static gboolean can_repack (const BrresItem *item) {
  const BrresPart *part = item->part;
  return !item->is_section && part->packing.n_codecs > 0 && part->stored && !part->edited &&
         part->kind != BRRES_PART_RAW && brres_item_require_writable (item, NULL);
}

static gboolean try_stream (BrresPlan *plan, const BrresItem *item, GError **error) {
  g_autoptr (BrresPart) copy = brres_part_copy (item->part);
  g_autoptr (GBytes) bytes = brres_part_write (copy, plan->progress, error);
  gsize before = g_bytes_get_size (item->part->stored);
  if (!bytes || g_bytes_get_size (bytes) >= before)
    return bytes != NULL;
  g_autofree char *place = brres_plan_locate (plan, (BrresTarget){ item, 0 });
  brres_plan_say (plan, BRRES_LINE_CHANGE, _ ("Compress %s again, from %zu to %zu bytes"), place,
                  before, g_bytes_get_size (bytes));
  brres_plan_draft (plan, item); /* what is edited gets packed when it is saved */
  return TRUE;
}

static gboolean plan_repack (BrresPlan *plan, BrresEdit *edit G_GNUC_UNUSED, BrresTarget target,
                             GError **error) {
  const BrresSnapshot *file = target.item->snapshot;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    if (can_repack (item) && !try_stream (plan, item, error))
      return FALSE;
  brres_plan_advance (plan);
  return TRUE;
}

const BrresEditType brres_repack_edit = {
  .verb = "repack",
  .summary = N_ ("Compress the file and its members again, where that is smaller"),
  .target = { .wanted = BRRES_WANT_PART },
  .plan = plan_repack,
};
