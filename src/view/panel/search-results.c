/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/panel/search-results.h"

#include "base/name.h"
#include "model/snapshot/search.h"
#include "view/panel/result-list.h"

#include <glib/gi18n.h>

struct _BrresSearchResults {
  GtkBox parent_instance;
  BrresView *view;
  GPtrArray *snapshots; /* keeps `found` alive */
  GArray *found;        /* BrresTarget; NULL while there is no search */
  GtkLabel *heading;
  BrresResultList *list;
};

G_DEFINE_FINAL_TYPE (BrresSearchResults, brres_search_results, GTK_TYPE_BOX)

static BrresTarget locate (guint index, gpointer data) {
  return g_array_index (BRRES_SEARCH_RESULTS (data)->found, BrresTarget, index);
}

static char *describe (guint index, gpointer data) {
  return brres_name_to_text (brres_target_get_name (locate (index, data)));
}

static void on_chosen (BrresSearchResults *self, guint index) {
  brres_view_go_to (self->view,
                    brres_view_resolve (self->view, brres_target_get_ref (locate (index, self))));
}

static void forget_found (BrresSearchResults *self) {
  g_clear_pointer (&self->found, g_array_unref);
  g_clear_pointer (&self->snapshots, g_ptr_array_unref);
}

void brres_search_results_find (BrresSearchResults *self, const char *text) {
  brres_result_list_show (self->list, 0, FALSE);
  forget_found (self);
  if (!*text)
    return;
  self->snapshots = g_ptr_array_ref (brres_view_get_snapshots (self->view));
  self->found = brres_search (self->snapshots, text);
  guint count = self->found->len;
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u name in the open files", "%u names in the open files", count), count);
  gtk_label_set_text (self->heading, count ? summary : _ ("No open file has such a name"));
  brres_result_list_show (self->list, count, self->snapshots->len > 1);
}

void brres_search_results_enter (BrresSearchResults *self) {
  if (!self->found || self->found->len == 0)
    return;
  brres_result_list_select (self->list, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
  on_chosen (self, 0);
}

static void brres_search_results_finalize (GObject *object) {
  forget_found (BRRES_SEARCH_RESULTS (object));
  g_object_unref (BRRES_SEARCH_RESULTS (object)->view);
  G_OBJECT_CLASS (brres_search_results_parent_class)->finalize (object);
}

static void brres_search_results_class_init (BrresSearchResultsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_search_results_finalize;
  g_type_ensure (BRRES_TYPE_RESULT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/panel/search-results.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresSearchResults, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresSearchResults, list);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void brres_search_results_init (BrresSearchResults *self) {
  static const BrresResultSource source = { .locate = locate, .describe = describe };
  gtk_widget_init_template (GTK_WIDGET (self));
  brres_result_list_set_source (self->list, &source, self);
  gtk_widget_show_all (GTK_WIDGET (self));
}

BrresSearchResults *brres_search_results_new (BrresView *view) {
  BrresSearchResults *self = g_object_new (BRRES_TYPE_SEARCH_RESULTS, NULL);
  self->view = g_object_ref (view);
  return self;
}
