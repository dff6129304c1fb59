/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/panel/problem-list.h"

#include "base/name.h"
#include "view/panel/result-list.h"
#include "view/project/load.h"
#include "view/state/labels.h"

#include <glib/gi18n.h>

/* In pixels, with the names of their files. */
enum {
  HEIGHT_FOR_ONE = 92,
  HEIGHT_FOR_TWO = 134,
};

struct _BrresProblemList {
  GtkBox parent_instance;
  BrresProblemIndex *problems;
  BrresView *view;
  GtkLabel *heading;
  GtkButton *notes_toggle;
  GtkWidget *repair_all_button;
  GtkScrolledWindow *scroller;
  BrresResultList *list;
};

G_DEFINE_FINAL_TYPE (BrresProblemList, brres_problem_list, GTK_TYPE_BOX)

static BrresListedProblem get_listed (guint index, gpointer problems) {
  return g_array_index (brres_problem_index_get_listed (problems), BrresListedProblem, index);
}

static const char *get_file (guint index, gpointer problems) {
  return get_listed (index, problems).place.label;
}

static char *join_place (const char *trail, const char *entry_name) {
  GString *place = g_string_new (trail);
  if (entry_name) {
    g_string_append (place, " › ");
    brres_name_append (place, entry_name);
  }
  return g_string_free (place, FALSE);
}

static char *describe_place (guint index, gpointer problems) {
  BrresListedProblem listed = get_listed (index, problems);
  if (!listed.snapshot) {
    g_autofree char *trail = brres_label_project_place (&listed.place);
    return join_place (trail, listed.indexed->entry_name);
  }
  BrresTarget target = brres_snapshot_locate (listed.snapshot, listed.problem);
  g_autofree char *trail = brres_label_trail (target.item);
  return join_place (*trail ? trail : listed.place.label,
                     target.entry ? brres_target_get_name (target) : NULL);
}

/* The code is the key to docs/problems.md. */
static char *describe (guint index, gpointer problems) {
  const BrresProblem *problem = get_listed (index, problems).problem;
  g_autofree char *text = brres_problem_describe (problem);
  return g_strdup_printf ("%s [%s]", text, brres_problem_code_name (problem->code));
}

static const char *get_icon (guint index, gpointer problems) {
  return brres_problem_is_error (get_listed (index, problems).problem)
             ? "dialog-warning-symbolic"
             : "dialog-information-symbolic";
}

static void show_chosen (BrresProblemList *self) {
  int chosen = brres_problem_index_get_chosen (self->problems);
  if (chosen >= 0)
    brres_result_list_select (self->list, chosen);
}

static void show_problems (BrresProblemList *self) {
  guint n_notes = brres_problem_index_count_notes (self->problems);
  g_autofree char *errors = brres_problem_index_describe_errors (self->problems);
  g_autofree char *notes =
      g_strdup_printf (ngettext ("Show %u note", "Show %u notes", n_notes), n_notes);
  gtk_label_set_text (self->heading, errors);
  gtk_button_set_label (self->notes_toggle, notes);
  gtk_widget_set_visible (GTK_WIDGET (self->notes_toggle), n_notes > 0);
  gboolean has_several_files = brres_view_get_snapshots (self->view)->len > 1 ||
                               brres_project_get_walk (brres_view_get_project (self->view));
  gtk_widget_set_visible (self->repair_all_button, has_several_files);
  guint count = brres_problem_index_get_listed (self->problems)->len;
  gtk_scrolled_window_set_min_content_height (
      self->scroller, has_several_files && count > 1 ? HEIGHT_FOR_TWO : HEIGHT_FOR_ONE);
  brres_result_list_show (self->list, count, has_several_files);
  show_chosen (self);
}

static void on_chosen (BrresProblemList *self, guint index) {
  brres_problem_index_show (self->problems, index);
}

static void brres_problem_list_dispose (GObject *object) {
  BrresProblemList *self = BRRES_PROBLEM_LIST (object);
  if (self->problems)
    g_signal_handlers_disconnect_by_data (self->problems, self);
  G_OBJECT_CLASS (brres_problem_list_parent_class)->dispose (object);
  g_clear_object (&self->problems);
  g_clear_object (&self->view);
}

static void brres_problem_list_class_init (BrresProblemListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_problem_list_dispose;
  g_type_ensure (BRRES_TYPE_RESULT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/panel/problem-list.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, notes_toggle);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, list);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, scroller);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, repair_all_button);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void brres_problem_list_init (BrresProblemList *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self));
}

GtkWidget *brres_problem_list_new (BrresProblemIndex *problems, BrresView *view) {
  static const BrresResultSource source = { get_file, describe, describe_place, get_icon,
                                            .has_long_texts = TRUE };
  BrresProblemList *self = g_object_new (BRRES_TYPE_PROBLEM_LIST, NULL);
  self->problems = g_object_ref (problems);
  self->view = g_object_ref (view);
  brres_result_list_set_source (self->list, &source, problems);
  g_signal_connect_swapped (problems, "changed", G_CALLBACK (show_problems), self);
  g_signal_connect_swapped (problems, "chosen", G_CALLBACK (show_chosen), self);
  show_problems (self);
  return GTK_WIDGET (self);
}
