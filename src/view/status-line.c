/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/status-line.h"

#include "view/widgets/notices.h"

#include <glib/gi18n.h>

struct _BrresStatusLine {
  GtkBox parent_instance;
  BrresView *view;
  BrresProblemIndex *problems;
  GtkLabel *summary, *counts;
  GtkBox *notices;
  GtkWidget *error_icon;
  gboolean hides_verdict;
};

G_DEFINE_FINAL_TYPE (BrresStatusLine, brres_status_line, GTK_TYPE_BOX)

static guint count_marked (BrresView *view, BrresMark mark) {
  const guint8 *marks = brres_view_get_marks (view);
  guint count = 0;
  for (guint entry = 1; entry < brres_view_get_group (view)->n_nodes; entry++)
    count += (marks[entry] & mark) != 0;
  return count;
}

/* As markup. */
static char *summarise (BrresView *view, gboolean hides_verdict) {
  const BrresGroup *group = brres_view_get_group (view);
  GString *text = g_string_new (NULL);
  if (!group)
    return g_string_free (text, FALSE);
  guint n_names = group->n_nodes - 1;
  guint n_selected = count_marked (view, BRRES_MARK_SELECTED);
  guint n_lost = count_marked (view, BRRES_MARK_LOST);
  g_string_printf (text, ngettext ("%u name", "%u names", n_names), n_names);
  if (n_selected > 1)
    g_string_append_printf (text, _ (", %u selected"), n_selected);
  if (hides_verdict)
    return g_string_free (text, FALSE);
  if (n_lost > 0)
    g_string_append_printf (text, _ (" · look-ups miss %u: <a href='why'>show why</a>"), n_lost);
  else if (n_names > 0)
    g_string_append (text,
                     ngettext (" · the game finds it", " · the game finds them all", n_names));
  return g_string_free (text, FALSE);
}

static void on_view_changed (BrresStatusLine *self, guint changes) {
  if (!(changes & (BRRES_VIEW_TREE | BRRES_VIEW_SELECTION)))
    return;
  g_autofree char *markup = summarise (self->view, self->hides_verdict);
  if (!g_str_equal (markup, gtk_label_get_label (self->summary)))
    gtk_label_set_markup (self->summary, markup);
}

static void show_counts (BrresStatusLine *self) {
  guint n_notes = brres_problem_index_count_notes (self->problems);
  g_autofree char *errors = brres_problem_index_describe_errors (self->problems);
  g_autofree char *both =
      g_strdup_printf (ngettext ("%s, %u note", "%s, %u notes", n_notes), errors, n_notes);
  gtk_label_set_text (self->counts, n_notes ? both : errors);
  gtk_widget_set_visible (self->error_icon, brres_problem_index_count_errors (self->problems) > 0);
}

static gboolean on_link (BrresStatusLine *self) {
  brres_problem_index_show_first_in (self->problems, brres_view_get_item (self->view));
  return TRUE;
}

static void brres_status_line_dispose (GObject *object) {
  BrresStatusLine *self = BRRES_STATUS_LINE (object);
  if (self->view) {
    g_signal_handlers_disconnect_by_data (self->view, self);
    g_signal_handlers_disconnect_by_data (self->problems, self);
  }
  g_clear_object (&self->problems);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_status_line_parent_class)->dispose (object);
}

static void brres_status_line_class_init (BrresStatusLineClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_status_line_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/status-line.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresStatusLine, summary);
  gtk_widget_class_bind_template_child (widget_class, BrresStatusLine, counts);
  gtk_widget_class_bind_template_child (widget_class, BrresStatusLine, notices);
  gtk_widget_class_bind_template_child (widget_class, BrresStatusLine, error_icon);
  gtk_widget_class_bind_template_callback (widget_class, on_link);
}

static void brres_status_line_init (BrresStatusLine *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_status_line_set_view (BrresStatusLine *self, BrresView *view,
                                 BrresProblemIndex *problems, GActionMap *actions) {
  self->view = g_object_ref (view);
  self->problems = g_object_ref (problems);
  brres_notices_install (self->notices, view, actions);
  g_object_bind_property (self->notices, "visible", self->summary, "visible",
                          G_BINDING_INVERT_BOOLEAN);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  g_signal_connect_object (problems, "changed", G_CALLBACK (show_counts), self, G_CONNECT_SWAPPED);
  show_counts (self);
}

void brres_status_line_set_coaching (BrresStatusLine *self, gboolean is_coaching) {
  self->hides_verdict = is_coaching;
  on_view_changed (self, BRRES_VIEW_TREE);
}

GtkBox *brres_status_line_get_notices (BrresStatusLine *self) {
  return self->notices;
}
