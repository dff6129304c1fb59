/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/failure-list.h"

#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  MAX_ROWS = 100,
};

#define LOOK "look" /* on a row: all that it shows, as text */

static const char *get_link_text (const BrresFailure *failure) {
  if (!failure->target.item)
    return NULL;
  return failure->key ? _ ("Show Why ›") : _ ("Show ›");
}

static GtkWidget *make_row (const BrresFailure *failure) {
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "spacing", 6, "margin-start", 6, "margin-end", 12, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", failure->text, "xalign", 0.0, "hexpand",
                                   TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable",
                                 failure->target.item != NULL, NULL);
  brres_widget_set_class (label, "problem", failure->is_fault);
  gtk_container_add (GTK_CONTAINER (box), gtk_image_new_from_icon_name (
                                              failure->is_fault ? "dialog-error-symbolic"
                                                                : "dialog-information-symbolic",
                                              GTK_ICON_SIZE_MENU));
  gtk_container_add (GTK_CONTAINER (box), label);
  if (failure->target.item)
    gtk_container_add (GTK_CONTAINER (box), gtk_label_new (get_link_text (failure)));
  gtk_widget_show_all (row);
  return row;
}

/* Most edits change no failure, and wrapping the text of new rows would take longer than they do.
 */
static void set_row (GtkListBox *list, int index, const BrresFailure *failure) {
  g_autofree char *look =
      g_strjoin ("\n", failure->is_fault ? "!" : "", failure->text, get_link_text (failure), NULL);
  GtkListBoxRow *old = gtk_list_box_get_row_at_index (list, index);
  if (old && g_str_equal (g_object_get_data (G_OBJECT (old), LOOK), look))
    return;
  if (old)
    gtk_widget_destroy (GTK_WIDGET (old));
  GtkWidget *row = make_row (failure);
  g_object_set_data_full (G_OBJECT (row), LOOK, g_steal_pointer (&look), g_free);
  gtk_list_box_insert (list, row, index);
}

guint brres_failure_list_fill (GtkListBox *list, const BrresModelScene *scene) {
  guint count = scene ? scene->failures->len : 0;
  guint n_rows = MIN (count, MAX_ROWS + 1);
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, (int) n_rows));)
    gtk_widget_destroy (GTK_WIDGET (row));
  for (guint i = 0; i < MIN (count, MAX_ROWS); i++)
    set_row (list, (int) i, &g_array_index (scene->failures, BrresFailure, i));
  if (count > MAX_ROWS) {
    g_autofree char *rest = g_strdup_printf (_ ("And %u more"), count - MAX_ROWS);
    set_row (list, MAX_ROWS, &(BrresFailure){ .text = rest });
  }
  return n_rows;
}

void brres_failure_list_follow (BrresWindow *window, const BrresModelScene *scene,
                                GtkListBoxRow *row) {
  BrresFailure failure =
      g_array_index (scene->failures, BrresFailure, gtk_list_box_row_get_index (row));
  BrresView *view = brres_window_get_view (window);
  /* The files may have changed since the scene was made. */
  BrresTarget target = brres_view_resolve (view, brres_target_get_ref (failure.target));
  g_action_group_activate_action (G_ACTION_GROUP (window), "beside", g_variant_new_string ("tree"));
  brres_view_go_to (view, target);
  if (target.item && failure.key)
    brres_view_set_story (view, BRRES_STORY_LOOKUP, failure.key);
}
