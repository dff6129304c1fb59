/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/project/other-users.h"

#include "view/project/load.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

struct _BrresOtherUsers {
  GtkBox parent_instance;
  BrresView *view;
  BrresProjectSearch *found; /* or NULL */
  GtkLabel *heading;
  GtkTreeView *list;
};

G_DEFINE_FINAL_TYPE (BrresOtherUsers, brres_other_users, GTK_TYPE_BOX)

static void show_user (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresOtherUsers *self = data;
  BrresProjectPlace place =
      brres_project_search_get_place (self->found, brres_row_model_get_row (iter));
  g_autofree char *trail = brres_label_project_place (&place);
  brres_row_model_set_two_lines (cell, place.label, trail);
}

static void on_activated (BrresOtherUsers *self, GtkTreePath *path) {
  BrresProjectPlace place =
      brres_project_search_get_place (self->found, brres_row_model_get_row_at (self->list, path));
  brres_go_to_place (GTK_WIDGET (self), &place);
}

static void update (BrresOtherUsers *self) {
  BrresProject *project = brres_view_get_project (self->view);
  BrresTarget target = brres_view_get_target (self->view);
  gtk_tree_view_set_model (self->list, NULL);
  g_clear_pointer (&self->found, brres_project_search_free);
  if (target.item && brres_project_get_walk (project) && !brres_view_shows_draft (self->view))
    self->found = brres_project_search_users (project, target);
  guint count = self->found ? self->found->search->n_files : 0;
  g_autofree char *heading = g_strdup_printf (
      ngettext ("%u other file asks for this name", "%u other files ask for this name", count),
      count);
  gtk_label_set_text (self->heading, heading);
  brres_row_model_show (self->list, count, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

static void on_view_changed (BrresOtherUsers *self, guint changes) {
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_SELECTION | BRRES_VIEW_PROJECT))
    update (self);
}

static void brres_other_users_dispose (GObject *object) {
  BrresOtherUsers *self = BRRES_OTHER_USERS (object);
  if (self->view)
    g_signal_handlers_disconnect_by_data (self->view, self);
  G_OBJECT_CLASS (brres_other_users_parent_class)->dispose (object);
  g_clear_pointer (&self->found, brres_project_search_free);
  g_clear_object (&self->view);
}

static void brres_other_users_class_init (BrresOtherUsersClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_other_users_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/project/other-users.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresOtherUsers, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresOtherUsers, list);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void brres_other_users_init (BrresOtherUsers *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  GtkTreeViewColumn *column = brres_row_model_add_column (self->list, NULL, 0);
  g_object_set (brres_row_model_add_cell (column, TRUE, show_user, self), "ellipsize",
                PANGO_ELLIPSIZE_START, NULL);
  gtk_widget_show_all (GTK_WIDGET (self));
  gtk_widget_set_no_show_all (GTK_WIDGET (self), TRUE);
}

GtkWidget *brres_other_users_new (BrresView *view) {
  BrresOtherUsers *self = g_object_new (BRRES_TYPE_OTHER_USERS, NULL);
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  update (self);
  return GTK_WIDGET (self);
}
