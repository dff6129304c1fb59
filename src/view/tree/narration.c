/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/tree/narration.h"

#include "base/name.h"
#include "view/state/labels.h"
#include "view/widgets/accessibility.h"

#include <glib/gi18n.h>

static char *tell_of_link (const BrresGroup *group, guint node, guint side) {
  guint target = brres_node_link (&group->nodes[node], side);
  if (target >= group->n_nodes)
    return g_strdup (_ ("is out of range"));
  g_autofree char *name = brres_group_name_node (group, target);
  return group->nodes[target].id >= group->nodes[node].id
             ? g_strdup_printf (_ ("ends at %s"), name)
             : g_strdup_printf (_ ("leads down to %s"), name);
}

static char *tell_of_node (BrresView *view, guint entry) {
  const BrresGroup *group = brres_view_get_group (view);
  guint id = group->nodes[entry].id;
  g_autofree char *name = brres_name_to_text (group->nodes[entry].name);
  g_autofree char *left = tell_of_link (group, entry, 0);
  g_autofree char *right = tell_of_link (group, entry, 1);
  gboolean is_lost = brres_view_get_marks (view)[entry] & BRRES_MARK_LOST;
  return g_strdup_printf (is_lost
                              ? _ ("%s, which the game cannot find. Entry %u, ID %u: character %u, "
                                   "bit %u. Left %s. Right %s.")
                              : _ ("%s. Entry %u, ID %u: character %u, bit %u. Left %s. Right %s."),
                          name, entry, id, brres_id_char (id), brres_id_bit (id), left, right);
}

static char *tell_of_group (BrresView *view) {
  g_autofree char *label = brres_label_item (brres_view_get_item (view));
  guint count = brres_view_get_group (view)->n_nodes - 1;
  return g_strdup_printf (ngettext ("Tree of %s, %u entry", "Tree of %s, %u entries", count), label,
                          count);
}

static void on_view_changed (BrresWindow *window, guint changes) {
  BrresView *view = brres_window_get_view (window);
  GtkWidget *canvas = GTK_WIDGET (brres_window_get_canvas (window));
  AtkObject *accessible = gtk_widget_get_accessible (canvas);
  guint cursor = brres_view_get_cursor (view);
  if (changes & (BRRES_VIEW_TREE | BRRES_VIEW_SELECTION) && brres_view_get_group (view)) {
    g_autofree char *name = cursor ? tell_of_node (view, cursor) : tell_of_group (view);
    atk_object_set_name (accessible, name);
  }
  if (!(changes & BRRES_VIEW_TRACE))
    return;
  const BrresMoment *moment = brres_view_get_moment (view);
  g_autofree char *caption =
      moment ? g_strjoin (" ", moment->situation, moment->conclusion, NULL) : g_strdup ("");
  atk_object_set_description (accessible, caption);
  /* A screen reader follows the description only while the canvas has the focus. */
  if (moment && changes & BRRES_VIEW_STEP && !gtk_widget_has_focus (canvas))
    brres_announce (canvas, caption);
}

void brres_narration_install (BrresWindow *window) {
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), window);
}
