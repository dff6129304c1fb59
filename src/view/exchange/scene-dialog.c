/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/exchange/scene-dialog.h"

#include "base/name.h"
#include "base/numbers.h"
#include "model/edit-types.h"
#include "model/edit/motion/outcome.h"
#include "model/textures/items.h"
#include "view/scene/model-view.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

enum {
  LINE_WIDTH_CHARS = 40,
};

/* One planning of the import, on another thread. */
typedef struct {
  BrresEdit *edit;
  GPtrArray *snapshots;
  BrresProgress progress;
  BrresPlan *plan; /* or else there is an error */
  BrresImportOutcome outcome;
  GError *error;
} Run;

struct _BrresSceneDialog {
  GtkDialog parent_instance;
  const BrresImportWays *ways;
  BrresModelView *picture;
  GtkLabel *sizes;
  GtkComboBoxText *way, *part, *bone, *playing;
  GtkComboBox *version;
  GtkEntry *name;
  GtkSpinButton *scale;
  GtkContainer *flags, *consents; /* check buttons, each with the widget name of its parameter */
  GtkContainer *lines;
  GtkWidget *activity;
  char *suggested_name; /* which gives way to the next suggestion, unless the user has changed it */
  gboolean is_ready;    /* the fields are filled in, so a change is the user's */
  Run *running, *shown; /* either may be NULL */
  gboolean is_stale;    /* the fields have changed since `running` started */
};

G_DEFINE_FINAL_TYPE (BrresSceneDialog, brres_scene_dialog, GTK_TYPE_DIALOG)

static void free_run (Run *run) {
  brres_import_outcome_clear (&run->outcome);
  g_clear_pointer (&run->plan, brres_plan_free);
  g_clear_error (&run->error);
  brres_edit_free (run->edit);
  g_ptr_array_unref (run->snapshots);
  g_free (run);
}

static void empty (GtkContainer *container) {
  gtk_container_foreach (container, (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
}

/* The fields */

static const BrresImportWay *get_way (BrresSceneDialog *self) {
  return brres_import_way (self->ways, gtk_combo_box_get_active (GTK_COMBO_BOX (self->way)));
}

/* Shows a field only if the edit has a use for it. Its label is bound to it. */
static void offer (BrresEdit *edit, const char *parameter, gpointer field, const char *text) {
  gboolean is_used = brres_edit_type_find_parameter (edit->type, parameter) != NULL;
  gtk_widget_set_visible (field, is_used);
  if (is_used)
    brres_edit_set (edit, parameter, text);
}

static void start_run (BrresSceneDialog *self);

static void add_check_button (BrresSceneDialog *self, GtkContainer *box,
                              const BrresParameter *parameter, const char *label) {
  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", label, "use-underline", TRUE,
                                    "name", parameter->name, "visible", TRUE, NULL);
  g_object_set (gtk_bin_get_child (GTK_BIN (button)), "wrap", TRUE, "xalign", 0.0,
                "max-width-chars", LINE_WIDTH_CHARS, NULL);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (start_run), self);
  gtk_container_add (box, button);
}

static void read_check_button (GtkWidget *button, gpointer edit) {
  brres_edit_set (edit, gtk_widget_get_name (button),
                  gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)) ? BRRES_ON : NULL);
}

/* The interned name, or NULL for all. */
static const char *get_part (BrresSceneDialog *self) {
  const BrresImportWay *way = get_way (self);
  int index = gtk_combo_box_get_active (GTK_COMBO_BOX (self->part)) - (way->all_parts != NULL);
  return index >= 0 ? way->parts->pdata[index] : NULL;
}

static void append_name (GtkComboBoxText *box, const char *name) {
  g_autofree char *text = brres_name_to_text (name);
  gtk_combo_box_text_append (box, text, text);
}

static void list_parts (BrresSceneDialog *self, const BrresImportWay *way) {
  gboolean has_choice = way->parts && way->parts->len > 1;
  gtk_combo_box_text_remove_all (self->part);
  gtk_widget_set_visible (GTK_WIDGET (self->part), has_choice);
  if (!has_choice)
    return;
  if (way->all_parts)
    gtk_combo_box_text_append_text (self->part, way->all_parts);
  for (guint i = 0; i < way->parts->len; i++)
    append_name (self->part, way->parts->pdata[i]);
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->part), (int) way->likeliest_part);
}

static void list_bones (BrresSceneDialog *self, const BrresGroup *bones) {
  gtk_combo_box_text_remove_all (self->bone);
  gtk_combo_box_text_append_text (self->bone, _ ("Those that the scene names"));
  for (guint entry = 1; bones && entry < bones->n_nodes; entry++)
    append_name (self->bone, bones->nodes[entry].name);
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->bone), 0);
}

static BrresEdit *read_fields (BrresSceneDialog *self) {
  BrresEdit *edit = brres_edit_copy (get_way (self)->edit);
  const char *version = gtk_combo_box_get_active_id (self->version);
  float scale = (float) gtk_spin_button_get_value (self->scale);
  g_autofree char *factor = scale == 1 ? NULL : brres_number_to_text (scale, BRRES_DIGITS_PLAIN);
  const char *name = gtk_entry_get_text (self->name);
  const char *part = gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->part));
  offer (edit, "name", self->name, *name ? name : NULL);
  offer (edit, "model-version", self->version, strcmp (version, "auto") == 0 ? NULL : version);
  offer (edit, "scale", self->scale, factor);
  offer (edit, "bone", self->bone, gtk_combo_box_get_active_id (GTK_COMBO_BOX (self->bone)));
  if (part)
    brres_edit_set (
        edit, brres_edit_type_find_parameter (edit->type, "mesh") ? "mesh" : "animation", part);
  gtk_container_foreach (self->flags, read_check_button, edit);
  gtk_container_foreach (self->consents, read_check_button, edit);
  return edit;
}

/* The result */

static void show_picture (BrresSceneDialog *self) {
  const Run *run = self->shown;
  int playing = gtk_combo_box_get_active (GTK_COMBO_BOX (self->playing));
  if (run && run->plan && playing >= 0)
    brres_model_view_show (self->picture, run->plan->after, run->outcome.model,
                           playing > 0 ? run->outcome.animations->pdata[playing - 1] : NULL);
}

static void list_animations (BrresSceneDialog *self, const GPtrArray *animations) {
  gtk_combo_box_text_append_text (self->playing, _ ("At rest"));
  for (guint i = 0; animations && i < animations->len; i++)
    append_name (self->playing, brres_item_get_subfile_name (animations->pdata[i]));
  gboolean has_any = animations && animations->len > 0;
  gtk_widget_set_visible (GTK_WIDGET (self->playing), has_any);
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->playing), has_any ? 1 : 0);
}

/* Warnings come first, where no scrolling is needed to see them. */
static void show_lines (BrresSceneDialog *self, const GArray *lines) {
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (BrresLine));
  for (guint i = 0, n_warnings = 0; i < lines->len; i++) {
    const BrresLine *line = &g_array_index (lines, BrresLine, i);
    g_array_insert_vals (sorted, line->kind == BRRES_LINE_WARNING ? n_warnings++ : i, line, 1);
  }
  empty (self->lines);
  gtk_container_add (self->lines, brres_plan_lines_new (sorted, LINE_WIDTH_CHARS));
}

/* A refusal that the user may overrule brings up a check box for that. */
static void show_refusal (BrresSceneDialog *self, const Run *run) {
  g_autofree char *text = g_utf8_make_valid (run->error->message, -1);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (BrresLine));
  g_array_append_vals (lines, &(BrresLine){ BRRES_LINE_WARNING, text }, 1);
  show_lines (self, lines);
  brres_model_view_show (self->picture, run->snapshots, NULL, NULL);
  const BrresParameter *answer = brres_edit_type_find_answer (run->edit->type, run->error);
  if (!answer || answer->kind != BRRES_PARAMETER_FLAG)
    return;
  g_autoptr (GList) buttons = gtk_container_get_children (self->consents);
  for (const GList *button = buttons; button; button = button->next)
    if (g_str_equal (gtk_widget_get_name (button->data), answer->name))
      return;
  add_check_button (self, self->consents, answer, _ (answer->answer.button));
}

/* Takes the run over. */
static void show_run (BrresSceneDialog *self, Run *run) {
  g_clear_pointer (&self->shown, free_run);
  gtk_combo_box_text_remove_all (self->playing);
  self->shown = run;
  gtk_widget_hide (self->activity);
  gtk_widget_set_sensitive (GTK_WIDGET (self->lines), TRUE);
  gtk_label_set_text (self->sizes, run->plan ? run->outcome.sizes : "");
  list_animations (self, run->outcome.animations);
  if (run->plan)
    show_lines (self, run->plan->lines);
  else
    show_refusal (self, run);
  gboolean can_import = run->plan && !brres_plan_is_empty (run->plan);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self), GTK_RESPONSE_OK, can_import);
  if (can_import && !gtk_window_get_focus (GTK_WINDOW (self)))
    gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (GTK_DIALOG (self), GTK_RESPONSE_OK));
}

/* Planning */

static void make_plan (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                       GCancellable *cancellable G_GNUC_UNUSED) {
  Run *run = data;
  g_autoptr (BrresPlan) plan = brres_plan_new (run->snapshots, &run->progress);
  if (brres_edit_plan (run->edit, plan, &run->error)) {
    brres_plan_finish (plan);
    plan->progress = NULL; /* the plan may outlive the run */
    run->outcome = brres_import_outcome_new (plan);
    run->plan = g_steal_pointer (&plan);
  }
  g_task_return_boolean (task, TRUE);
}

static void on_run_done (GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED,
                         gpointer data) {
  g_autoptr (BrresSceneDialog) self = data;
  Run *run = g_steal_pointer (&self->running);
  if (self->is_ready && !self->is_stale) {
    show_run (self, run);
    return;
  }
  free_run (run);
  start_run (self);
}

/* One runs at a time, so that typing a name does not pile them up. */
static void start_run (BrresSceneDialog *self) {
  if (!self->is_ready)
    return;
  g_autoptr (BrresEdit) edit = read_fields (self);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self), GTK_RESPONSE_OK, FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->lines), FALSE);
  gtk_widget_show (self->activity);
  self->is_stale = self->running != NULL;
  if (self->running) {
    brres_progress_cancel (&self->running->progress);
    return;
  }
  self->running = g_new0 (Run, 1);
  self->running->edit = g_steal_pointer (&edit);
  self->running->snapshots = g_ptr_array_ref (get_way (self)->snapshots);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_run_done, g_object_ref (self));
  g_task_set_task_data (task, self->running, NULL);
  g_task_run_in_thread (task, make_plan);
}

static void on_part_changed (BrresSceneDialog *self) {
  if (!self->is_ready)
    return;
  gboolean is_suggested = strcmp (gtk_entry_get_text (self->name), self->suggested_name) == 0;
  g_free (self->suggested_name);
  self->suggested_name =
      brres_import_ways_suggest_name (self->ways, get_way (self), get_part (self));
  self->is_ready = FALSE;
  if (is_suggested)
    gtk_entry_set_text (self->name, self->suggested_name);
  self->is_ready = TRUE;
  start_run (self);
}

/* Flags that overcome a refusal wait until there is one, and consent to one way's harm is none to
 * another's. */
static void on_way_changed (BrresSceneDialog *self) {
  self->is_ready = FALSE;
  list_parts (self, get_way (self));
  list_bones (self, get_way (self)->bones);
  empty (self->flags);
  empty (self->consents);
  const BrresParameter *parameter;
  for (guint n = 0; (parameter = brres_edit_type_get_parameter (get_way (self)->edit->type, n));
       n++)
    if (parameter->kind == BRRES_PARAMETER_FLAG && !parameter->answer.question)
      add_check_button (self, self->flags, parameter, _ (parameter->help));
  self->is_ready = TRUE;
  on_part_changed (self);
}

static void brres_scene_dialog_class_init (BrresSceneDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_type_ensure (BRRES_TYPE_MODEL_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/exchange/scene-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, sizes);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, way);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, playing);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, version);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, name);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, scale);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, part);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, bone);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, flags);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, consents);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, lines);
  gtk_widget_class_bind_template_child (widget_class, BrresSceneDialog, activity);
  gtk_widget_class_bind_template_callback (widget_class, on_part_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_way_changed);
  gtk_widget_class_bind_template_callback (widget_class, show_picture);
  gtk_widget_class_bind_template_callback (widget_class, start_run);
}

/* Names can be of any length. */
static void cut_long_choices (GtkComboBoxText *box, int width) {
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (box));
  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "width-chars", width, NULL);
}

static void brres_scene_dialog_init (BrresSceneDialog *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  cut_long_choices (self->way, LINE_WIDTH_CHARS);
  cut_long_choices (self->part, LINE_WIDTH_CHARS);
  cut_long_choices (self->bone, LINE_WIDTH_CHARS);
  cut_long_choices (self->playing, LINE_WIDTH_CHARS / 3);
}

BrresPlan *brres_scene_dialog_run (GtkWindow *parent, const BrresImportWays *ways) {
  g_autofree char *file = g_filename_display_basename (ways->path);
  g_autofree char *title = g_strdup_printf (_ ("Import %s"), file);
  BrresSceneDialog *self =
      g_object_new (BRRES_TYPE_SCENE_DIALOG, "transient-for", parent, "title", title, NULL);
  self->ways = ways;
  self->suggested_name = g_strdup ("");
  for (guint i = 0; i < ways->all->len; i++)
    gtk_combo_box_text_append_text (self->way, brres_import_way (ways, i)->label);
  gtk_combo_box_set_active (GTK_COMBO_BOX (self->way), (int) ways->likeliest);
  /* The focus goes to Import with the first plan, unless the user has put it somewhere by then. */
  gtk_widget_show (GTK_WIDGET (self));
  gtk_window_set_focus (GTK_WINDOW (self), NULL);

  /* A scale that was typed counts only now, and the user has to see what it gives. */
  gboolean is_accepted = FALSE;
  while (!is_accepted && gtk_dialog_run (GTK_DIALOG (self)) == GTK_RESPONSE_OK) {
    gtk_spin_button_update (self->scale);
    is_accepted = !self->running;
  }
  BrresPlan *plan = is_accepted ? g_steal_pointer (&self->shown->plan) : NULL;
  self->is_ready = FALSE;
  g_clear_pointer (&self->shown, free_run);
  g_clear_pointer (&self->suggested_name, g_free);
  g_signal_handlers_disconnect_by_data (self->way, self);
  brres_progress_cancel (self->running ? &self->running->progress : NULL);
  gtk_widget_destroy (GTK_WIDGET (self));
  return plan;
}
