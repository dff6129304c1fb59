/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/details.h"

#include "base/name.h"
#include "model/edit/bones/bones.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  MAX_OBJECTS_LISTED = 6,
};

static char *describe_uses (BrresFigure figure, const BrresPart *model) {
  g_auto (BrresBoneUses) uses = brres_bone_find_uses (model, figure.skeleton, figure.cursor);
  const BrresGroup *objects = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  GString *markup = g_string_new (NULL);
  if (uses.n_blends > 0)
    g_string_printf (markup,
                     ngettext ("It has a weight in %u blend of bones. ",
                               "It has a weight in %u blends of bones. ", uses.n_blends),
                     uses.n_blends);
  if (uses.objects->len == 0)
    g_string_append (markup, _ ("No object depends on it"));
  else
    g_string_append_printf (
        markup,
        ngettext ("%u object depends on it:", "%u objects depend on it:", uses.objects->len),
        uses.objects->len);
  for (guint i = 0; i < MIN (uses.objects->len, MAX_OBJECTS_LISTED); i++) {
    guint entry = g_array_index (uses.objects, guint, i);
    g_autofree char *name = brres_name_to_text (objects->nodes[entry].name);
    g_autofree char *link = g_markup_printf_escaped ("<a href='%u'>%s</a>", entry, name);
    g_string_append_printf (markup, "%s %s", i ? "," : "", link);
  }
  if (uses.objects->len > MAX_OBJECTS_LISTED)
    g_string_append_printf (markup, _ (" and %u more"), uses.objects->len - MAX_OBJECTS_LISTED);
  return g_string_free (markup, FALSE);
}

static gboolean on_link (BrresRig *rig, const char *entry) {
  const BrresItem *bones = brres_rig_get_target (rig, BRRES_NO_BONE).item;
  const BrresGroup *objects = brres_part_find_group (bones->part, BRRES_GROUP_OBJECTS);
  brres_view_go_to (brres_rig_get_view (rig),
                    (BrresTarget){ brres_snapshot_find (bones->snapshot, objects->uid),
                                   (guint) g_ascii_strtoull (entry, NULL, 10) });
  return TRUE;
}

static void show_uses (GtkLabel *label, BrresRig *rig) {
  BrresFigure figure = brres_rig_get_figure (rig);
  gtk_widget_set_visible (GTK_WIDGET (label), figure.cursor != BRRES_NO_BONE);
  if (figure.cursor == BRRES_NO_BONE)
    return;
  BrresTarget bone = brres_rig_get_target (rig, figure.cursor);
  /* The rig also changes with each step of a drag, which changes nothing here. */
  BrresRef *shown = g_object_get_data (G_OBJECT (label), "shown");
  BrresRef ref = brres_target_get_ref (bone);
  if (shown->entry == ref.entry && g_object_get_data (G_OBJECT (label), "model") == bone.item->part)
    return;
  *shown = ref;
  g_object_set_data_full (G_OBJECT (label), "model", brres_part_ref (bone.item->part),
                          (GDestroyNotify) brres_part_unref);
  g_autofree char *uses = describe_uses (figure, bone.item->part);
  gtk_label_set_markup (label, uses);
}

GtkWidget *brres_bone_details_new (BrresRig *rig) {
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                    "track-visited-links", FALSE, "no-show-all", TRUE, "margin-top", 3, NULL);
  brres_widget_set_class (label, "small", TRUE);
  g_object_set_data_full (G_OBJECT (label), "rig", g_object_ref (rig), g_object_unref);
  g_object_set_data_full (G_OBJECT (label), "shown", g_new0 (BrresRef, 1), g_free);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (on_link), rig);
  brres_rig_watch (rig, G_CALLBACK (show_uses), label);
  return label;
}
