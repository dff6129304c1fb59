/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/state/labels.h"

#include "base/name.h"
#include "base/system/disk.h"
#include "model/inspect/describe.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>

gboolean brres_item_is_hidden (const BrresItem *item) {
  return item->part->kind == BRRES_PART_DIRECTORY && !*item->name;
}

char *brres_label_item (const BrresItem *item) {
  if (!item->parent)
    return g_strdup (item->snapshot->title);
  GString *label = g_string_new (NULL);
  if (item->owner_entry) {
    brres_name_append (label, item->parent->group->nodes[item->owner_entry].name);
    g_string_append (label, " · ");
  }
  brres_name_append (label, brres_item_get_known_name (item));
  if (g_str_has_suffix (label->str, BRRES_FOLDER_SUFFIX))
    g_string_truncate (label, label->len - strlen (BRRES_FOLDER_SUFFIX));
  if (label->len == 0)
    g_string_append (label, _ ("(no name)"));
  return g_string_free (label, FALSE);
}

/* A folder such as 3DModels says little about what lies deeper in it. */
static gboolean is_passed_over (const BrresItem *item, const BrresItem *end) {
  return brres_item_is_hidden (item) || (item != end && item->part->kind == BRRES_PART_FOLDER);
}

char *brres_label_trail (const BrresItem *item) {
  GString *trail = g_string_new (NULL);
  for (const BrresItem *step = item; step->parent; step = step->parent) {
    if (is_passed_over (step, item))
      continue;
    g_autofree char *label = brres_label_item (step);
    g_string_prepend (trail, trail->len > 0 ? " › " : "");
    g_string_prepend (trail, label);
  }
  return g_string_free (trail, FALSE);
}

char *brres_label_place (BrresTarget target) {
  GString *text = g_string_new (NULL);
  if (target.entry)
    brres_name_append (text, brres_target_get_name (target));
  for (const BrresItem *item = target.item; item; item = item->parent) {
    gboolean is_nameless = item->parent && !*item->name;
    if (is_nameless || is_passed_over (item, target.item))
      continue;
    g_autofree char *label = brres_label_item (item);
    g_string_append_printf (text, "%s%s", text->len ? " ‹ " : "", label);
  }
  return g_string_free (text, FALSE);
}

char *brres_label_file (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  return brres_disk_show_path (name);
}
