/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/snapshot/search.h"

#include "base/name.h"

enum {
  N_RANKS = 4,
};

static gboolean holds (const char *name, const char *wanted, gsize length) {
  for (; *name; name++)
    if (g_ascii_tolower (*name) == *wanted && g_ascii_strncasecmp (name, wanted, length) == 0)
      return TRUE;
  return FALSE;
}

static void consider (GArray **ranked, BrresTarget target, const char *name, const char *wanted) {
  gsize length = strlen (wanted);
  if (!holds (name, wanted, length))
    return;
  gboolean is_track = target.entry && target.item->group->kind == BRRES_GROUP_TRACKS;
  g_array_append_val (ranked[2 * is_track + (name[length] != '\0')], target);
}

GArray *brres_search (const GPtrArray *snapshots, const char *text) {
  GArray *ranked[N_RANKS];
  for (guint i = 0; i < N_RANKS; i++)
    ranked[i] = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autofree char *bytes = brres_name_from_text (text, NULL);
  g_autofree char *wanted = bytes ? g_ascii_strdown (bytes, -1) : NULL;
  for (guint s = 0; wanted && s < snapshots->len; s++) {
    const BrresSnapshot *snapshot = snapshots->pdata[s];
    for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
         item++) {
      BrresTarget whole = brres_item_as_target (item);
      if (!whole.entry)
        consider (ranked, whole, brres_target_get_name (whole), wanted);
      for (guint entry = 1; item->group && entry < item->group->n_nodes; entry++)
        consider (ranked, (BrresTarget){ item, entry }, item->group->nodes[entry].name, wanted);
    }
  }
  for (guint i = 1; i < N_RANKS; i++) {
    g_array_append_vals (ranked[0], ranked[i]->data, ranked[i]->len);
    g_array_unref (ranked[i]);
  }
  return ranked[0];
}
