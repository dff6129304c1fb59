/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/project/overview.h"

#include "base/system/disk.h"
#include "view/state/labels.h"

#include <glib/gi18n.h>

enum {
  MAX_FAILURES_LISTED = 6,
};

struct _BrresOverview {
  GtkBox parent_instance;
  BrresProject *project;
  GtkLabel *title, *place, *contents, *verdict, *failures;
  GtkWidget *commands, *advice;
};

G_DEFINE_FINAL_TYPE (BrresOverview, brres_overview, GTK_TYPE_BOX)

static char *describe_contents (BrresProject *project) {
  BrresProjectCounts counts = brres_project_count (project);
  g_autofree char *size = g_format_size (counts.size);
  g_autofree char *passed_over = brres_project_counts_describe_passed_over (&counts);
  GString *text = g_string_new (NULL);
  if (counts.n_files > 0)
    g_string_printf (text, ngettext ("%u file, %s.", "%u files, %s.", counts.n_files),
                     counts.n_files, size);
  else
    g_string_assign (text, _ ("No file here is a BRRES or an archive."));
  if (passed_over)
    g_string_append_printf (text, _ (" Passed over: %s."), passed_over);
  return g_string_free (text, FALSE);
}

static char *judge (const BrresProjectCounts *counts) {
  guint count = counts->n_with_errors;
  if (counts->n_unindexed > 0)
    return g_strdup_printf (ngettext ("%u file is still to be checked.",
                                      "%u files are still to be checked.", counts->n_unindexed),
                            counts->n_unindexed);
  if (count == 0)
    return g_strdup (counts->n_files > 0 ? _ ("No file has an error.") : "");
  return g_strdup_printf (ngettext ("%u file has errors.", "%u files have errors.", count), count);
}

static char *list_failures (BrresProject *project) {
  g_autoptr (GPtrArray) failures = brres_project_list_failures (project);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (failures->len, MAX_FAILURES_LISTED); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) failures->pdata[i]);
  if (failures->len > MAX_FAILURES_LISTED)
    g_string_append_printf (text, _ ("\nand %u more, which brres check lists"),
                            failures->len - MAX_FAILURES_LISTED);
  return g_string_free (text, FALSE);
}

static void update (BrresOverview *self) {
  const BrresWalk *walk = brres_project_get_walk (self->project);
  if (!walk)
    return;
  BrresProjectCounts counts = brres_project_count (self->project);
  g_autofree char *title = brres_label_file (walk->top);
  g_autofree char *place = brres_disk_show_path (walk->top);
  g_autofree char *contents = describe_contents (self->project);
  g_autofree char *verdict = judge (&counts);
  g_autofree char *failures = list_failures (self->project);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->contents, contents);
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->failures, failures);
  gtk_widget_set_visible (GTK_WIDGET (self->failures), *failures != '\0');
  gtk_widget_set_visible (self->commands, counts.n_with_errors > 0);
  gtk_widget_set_visible (self->advice, counts.n_files > 0);
}

static void brres_overview_dispose (GObject *object) {
  BrresOverview *self = BRRES_OVERVIEW (object);
  if (self->project)
    g_signal_handlers_disconnect_by_data (self->project, self);
  g_clear_object (&self->project);
  G_OBJECT_CLASS (brres_overview_parent_class)->dispose (object);
}

static void brres_overview_class_init (BrresOverviewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_overview_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/project/overview.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresOverview, title);
  gtk_widget_class_bind_template_child (widget_class, BrresOverview, place);
  gtk_widget_class_bind_template_child (widget_class, BrresOverview, contents);
  gtk_widget_class_bind_template_child (widget_class, BrresOverview, verdict);
  gtk_widget_class_bind_template_child (widget_class, BrresOverview, failures);
  gtk_widget_class_bind_template_child (widget_class, BrresOverview, commands);
  gtk_widget_class_bind_template_child (widget_class, BrresOverview, advice);
}

static void brres_overview_init (BrresOverview *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self));
}

GtkWidget *brres_overview_new (BrresProject *project) {
  BrresOverview *self = g_object_new (BRRES_TYPE_OVERVIEW, NULL);
  self->project = g_object_ref (project);
  g_signal_connect_swapped (project, "changed", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}
