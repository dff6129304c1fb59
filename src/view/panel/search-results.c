/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/panel/search-results.h"

#include "base/name.h"
#include "view/panel/result-list.h"
#include "view/project/load.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

enum {
  MAX_LISTED = 2000, /* GTK takes time for each row, and nobody reads further */
};

struct _BrresSearchResults {
  GtkBox parent_instance;
  BrresView *view;
  char *text;
  BrresProjectSearch *found; /* NULL while there is no search */
  GtkLabel *heading;
  BrresResultList *list;
};

G_DEFINE_FINAL_TYPE (BrresSearchResults, brres_search_results, GTK_TYPE_BOX)

static const char *get_file (guint index, gpointer data) {
  return brres_project_search_get_place (BRRES_SEARCH_RESULTS (data)->found, index).label;
}

static char *describe (guint index, gpointer data) {
  return brres_name_to_text (
      brres_search_get (BRRES_SEARCH_RESULTS (data)->found->search, index)->name);
}

static char *describe_place (guint index, gpointer data) {
  BrresProjectPlace place =
      brres_project_search_get_place (BRRES_SEARCH_RESULTS (data)->found, index);
  g_autofree char *trail = brres_label_project_place (&place);
  return place.spot.is_reference ? g_strdup_printf (_ ("named by %s"), trail)
                                 : g_steal_pointer (&trail);
}

static void on_chosen (BrresSearchResults *self, guint index) {
  BrresProjectPlace place = brres_project_search_get_place (self->found, index);
  brres_go_to_place (GTK_WIDGET (self), &place);
}

static char *summarise (const BrresProjectSearch *found, gboolean has_folder) {
  const BrresSearch *search = found->search;
  guint count = (guint) search->n_matches;
  GString *text = g_string_new (NULL);
  if (count == 0) {
    g_string_assign (text, has_folder ? _ ("No file has such a name")
                                      : _ ("No open file has such a name"));
  } else if (has_folder) {
    g_string_printf (text, ngettext ("%u name", "%u names", count), count);
    g_string_append_printf (text, ngettext (" in %u file", " in %u files", search->n_files),
                            search->n_files);
  } else {
    g_string_printf (
        text, ngettext ("%u name in the open files", "%u names in the open files", count), count);
  }
  if (count > search->matches->len)
    g_string_append_printf (text, _ (" · the first %u are listed"), search->matches->len);
  if (found->n_unsearched > 0)
    g_string_append_printf (text,
                            ngettext (" · %u file is not read yet", " · %u files are not read yet",
                                      found->n_unsearched),
                            found->n_unsearched);
  return g_string_free (text, FALSE);
}

void brres_search_results_find (BrresSearchResults *self, const char *text) {
  BrresProject *project = brres_view_get_project (self->view);
  int cursor = brres_row_model_get_cursor (GTK_TREE_VIEW (self->list));
  if (g_strcmp0 (text, self->text) != 0) {
    brres_result_list_show (self->list, 0, FALSE);
    cursor = -1;
  }
  g_free (self->text);
  self->text = g_strdup (text);
  g_autoptr (BrresProjectSearch) old G_GNUC_UNUSED = g_steal_pointer (&self->found);
  if (!*text)
    return;
  self->found = brres_project_search (project, text, MAX_LISTED);
  guint count = self->found->search->matches->len;
  g_autofree char *summary = summarise (self->found, brres_project_get_walk (project) != NULL);
  gtk_label_set_text (self->heading, summary);
  brres_result_list_show (self->list, count, self->found->files->len > 1);
  if (cursor >= 0 && (guint) cursor < count)
    brres_result_list_select (self->list, cursor);
}

void brres_search_results_enter (BrresSearchResults *self) {
  if (!self->found || self->found->search->matches->len == 0)
    return;
  brres_result_list_select (self->list, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
  on_chosen (self, 0);
}

static void brres_search_results_finalize (GObject *object) {
  g_clear_pointer (&BRRES_SEARCH_RESULTS (object)->found, brres_project_search_free);
  g_free (BRRES_SEARCH_RESULTS (object)->text);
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
  static const BrresResultSource source = { get_file, describe, .describe_place = describe_place };
  gtk_widget_init_template (GTK_WIDGET (self));
  brres_result_list_set_source (self->list, &source, self);
  gtk_widget_show_all (GTK_WIDGET (self));
}

BrresSearchResults *brres_search_results_new (BrresView *view) {
  BrresSearchResults *self = g_object_new (BRRES_TYPE_SEARCH_RESULTS, NULL);
  self->view = g_object_ref (view);
  return self;
}
