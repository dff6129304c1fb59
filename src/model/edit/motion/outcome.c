/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/edit/motion/outcome.h"

#include "model/preview/choose.h"

#include <glib/gi18n.h>

static const struct {
  const char *label;
  guint types; /* a bit for each BrresType */
} kinds[] = {
  { N_ ("Models"), 1 << BRRES_MDL0 },
  { N_ ("Textures"), 1 << BRRES_TEX0 | 1 << BRRES_PLT0 },
  { N_ ("Bone animations"), 1 << BRRES_CHR0 },
};

static gboolean is_subfile (const BrresItem *item, guint types) {
  return !item->is_section && item->part->kind == BRRES_PART_SUBFILE &&
         item->part->type < BRRES_N_TYPES && types & 1U << item->part->type;
}

static gsize measure (const BrresSnapshot *file, guint types) {
  gsize size = 0;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    size += is_subfile (item, types) ? g_bytes_get_size (item->part->bytes) : 0;
  return size;
}

static void append_sizes (GString *text, const BrresSnapshot *before, const BrresSnapshot *after) {
  g_string_append_printf (text, "%s%s:", text->len ? "\n" : "", after->title);
  const char *separator = " ";
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
    gsize old_size = measure (before, kinds[i].types);
    gsize new_size = measure (after, kinds[i].types);
    g_autofree char *was = g_format_size (old_size);
    g_autofree char *now = g_format_size (new_size);
    if (old_size + new_size == 0)
      continue;
    g_string_append_printf (text, "%s%s %s", separator, _ (kinds[i].label), now);
    if (old_size > 0 && strcmp (was, now) != 0)
      g_string_append_printf (text, _ (" (was %s)"), was);
    separator = " · ";
  }
}

static void list_new_animations (GPtrArray *animations, const BrresSnapshot *before,
                                 const BrresSnapshot *after) {
  for (const BrresItem *item = after->items; item < after->items + after->n_items; item++) {
    const BrresItem *old = brres_snapshot_find (before, item->uid);
    if (is_subfile (item, 1 << BRRES_CHR0) && (!old || old->part != item->part))
      g_ptr_array_add (animations, (gpointer) item);
  }
}

BrresImportOutcome brres_import_outcome_new (const BrresPlan *plan) {
  BrresImportOutcome outcome = {
    .model =
        brres_choose_model (plan->after, brres_snapshots_resolve (plan->after, plan->result), NULL),
    .animations = g_ptr_array_new (),
  };
  GString *sizes = g_string_new (NULL);
  for (guint i = 0; i < plan->after->len; i++) {
    if (!brres_plan_changes_file (plan, i))
      continue;
    append_sizes (sizes, plan->before->pdata[i], plan->after->pdata[i]);
    list_new_animations (outcome.animations, plan->before->pdata[i], plan->after->pdata[i]);
  }
  if (sizes->len == 0)
    g_string_append (sizes, _ ("Nothing would change"));
  outcome.sizes = g_string_free (sizes, FALSE);
  return outcome;
}

void brres_import_outcome_clear (BrresImportOutcome *outcome) {
  g_clear_pointer (&outcome->animations, g_ptr_array_unref);
  g_clear_pointer (&outcome->sizes, g_free);
}
