/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/failure-list.h"

#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  MAX_ROWS = 100,
};

static void add_row (GtkListBox *list, const BrresFailure *failure) {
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
    gtk_container_add (GTK_CONTAINER (box),
                       gtk_label_new (failure->key ? _ ("Show Why ›") : _ ("Show ›")));
  gtk_widget_show_all (row);
  gtk_container_add (GTK_CONTAINER (list), row);
}

guint brres_failure_list_fill (GtkListBox *list, const BrresModelScene *scene) {
  guint count = scene ? scene->failures->len : 0;
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0));)
    gtk_widget_destroy (GTK_WIDGET (row));
  for (guint i = 0; i < MIN (count, MAX_ROWS); i++)
    add_row (list, &g_array_index (scene->failures, BrresFailure, i));
  if (count > MAX_ROWS) {
    g_autofree char *rest = g_strdup_printf (_ ("And %u more"), count - MAX_ROWS);
    add_row (list, &(BrresFailure){ .text = rest });
  }
  return MIN (count, MAX_ROWS + 1);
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
