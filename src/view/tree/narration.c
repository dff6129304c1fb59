/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/tree/narration.h"

#include "base/name.h"
#include "view/state/labels.h"
#include "view/widgets/accessibility.h"

#include <glib/gi18n.h>

static char *describe_link (const BrresGroup *group, guint node, guint side) {
  guint target = brres_node_link (&group->nodes[node], side);
  if (target >= group->n_nodes)
    return g_strdup (_ ("is out of range"));
  g_autofree char *name = brres_group_name_node (group, target);
  return group->nodes[target].id >= group->nodes[node].id
             ? g_strdup_printf (_ ("ends at %s"), name)
             : g_strdup_printf (_ ("leads down to %s"), name);
}

static char *describe_node (BrresView *view, guint entry) {
  const BrresGroup *group = brres_view_get_group (view);
  guint id = group->nodes[entry].id;
  g_autofree char *name = brres_name_to_text (group->nodes[entry].name);
  g_autofree char *left = describe_link (group, entry, 0);
  g_autofree char *right = describe_link (group, entry, 1);
  gboolean is_lost = brres_view_get_marks (view)[entry] & BRRES_MARK_LOST;
  return g_strdup_printf (is_lost
                              ? _ ("%s, which its look-up misses. Entry %u, ID %u: character %u, "
                                   "bit %u. Left %s. Right %s.")
                              : _ ("%s. Entry %u, ID %u: character %u, bit %u. Left %s. Right %s."),
                          name, entry, id, brres_id_char (id), brres_id_bit (id), left, right);
}

static char *describe_group (BrresView *view) {
  g_autofree char *label = brres_label_item (brres_view_get_item (view));
  guint count = brres_view_get_group (view)->n_nodes - 1;
  return g_strdup_printf (ngettext ("Tree of %s, %u entry", "Tree of %s, %u entries", count), label,
                          count);
}

/* What is folded, of the whole tree or at the cursor; NULL if nothing is. */
static char *describe_folds (const BrresLayout *picture, guint cursor) {
  if (picture->column)
    return NULL;
  if (cursor == 0 && picture->n_folded > 0)
    return g_strdup_printf (ngettext (", %u folded away", ", %u folded away", picture->n_folded),
                            picture->n_folded);
  const BrresBox *box = &picture->boxes[picture->box_of[cursor]];
  if (box->kind != BRRES_BOX_CHIP)
    return NULL;
  return g_strdup_printf (ngettext (" In a folded branch of %u entry.",
                                    " In a folded branch of %u entries.", box->count),
                          box->count);
}

/* NULL unless the canvas has laid out the view's present group. */
static const BrresLayout *get_picture (BrresWindow *window) {
  const BrresLayout *picture = brres_canvas_get_picture (brres_window_get_canvas (window));
  const BrresGroup *group = brres_view_get_group (brres_window_get_view (window));
  return picture && group && picture->folds->nodes == group->nodes ? picture : NULL;
}

static void name_canvas (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  if (!view || !brres_view_get_group (view))
    return;
  guint cursor = brres_view_get_cursor (view);
  g_autofree char *subject = cursor ? describe_node (view, cursor) : describe_group (view);
  g_autofree char *folds =
      get_picture (window) ? describe_folds (get_picture (window), cursor) : NULL;
  g_autofree char *name = g_strconcat (subject, folds, NULL);
  AtkObject *accessible = gtk_widget_get_accessible (GTK_WIDGET (brres_window_get_canvas (window)));
  if (g_strcmp0 (name, atk_object_get_name (accessible)) != 0)
    atk_object_set_name (accessible, name);
}

/* The caption, and after a turn what the column shows beside it. */
static char *describe_step (BrresWindow *window, const BrresMoment *moment) {
  const BrresLayout *picture = get_picture (window);
  g_autofree char *left = NULL;
  if (picture && picture->column && moment->phase == BRRES_PHASE_TEST &&
      !moment->trace->hides_turn) {
    guint count = picture->column->names_left[picture->column->n_counted - 1];
    left = g_strdup_printf (ngettext ("%u name is left.", "%u names are left.", count), count);
  }
  return g_strjoin (" ", moment->situation, moment->conclusion, left, NULL);
}

static void on_view_changed (BrresWindow *window, guint changes) {
  GtkWidget *canvas = GTK_WIDGET (brres_window_get_canvas (window));
  if (changes & (BRRES_VIEW_TREE | BRRES_VIEW_SELECTION))
    name_canvas (window);
  if (!(changes & BRRES_VIEW_TRACE))
    return;
  const BrresMoment *moment = brres_view_get_moment (brres_window_get_view (window));
  g_autofree char *caption = moment ? describe_step (window, moment) : g_strdup ("");
  atk_object_set_description (gtk_widget_get_accessible (canvas), caption);
  /* A screen reader follows the description only while the canvas has the focus. */
  if (moment && changes & BRRES_VIEW_STEP && !gtk_widget_has_focus (canvas))
    brres_announce (canvas, caption);
}

void brres_narration_install (BrresWindow *window) {
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), window);
  g_signal_connect_object (brres_window_get_canvas (window), "laid-out", G_CALLBACK (name_canvas),
                           window, G_CONNECT_SWAPPED);
}
