/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/import-dialog.h"

#include "view/textures/picture.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

/* One encoding of the image, made on another thread. */
typedef struct {
  BrresTrial *trial;
  BrresEncoding encoding;
  BrresProgress progress;
  BrresImage *result;
  gsize size;
} Run;

struct _BrresImportDialog {
  GtkDialog parent_instance;
  BrresImportQuestion *question;
  BrresPicture *source, *result;
  GtkLabel *source_facts, *result_facts, *advice;
  GtkWidget *name_label;
  GtkEntry *name;
  GtkComboBox *format, *palette;
  GtkSpinButton *width, *height, *mipmaps;
  GtkButton *resize;
  BrresEncoding safe;         /* the size and mipmaps that `resize` offers */
  const BrresTexture *former; /* or NULL */
  gboolean is_ready;          /* the fields are filled in, so a change is the user's */
  Run *run;                   /* the one under way, or NULL */
  gboolean is_stale;          /* the fields have changed since it started */
};

G_DEFINE_FINAL_TYPE (BrresImportDialog, brres_import_dialog, GTK_TYPE_DIALOG)

static const BrresPixelFormat *get_format (GtkComboBox *combo) {
  return brres_pixel_format_find (gtk_combo_box_get_active_id (combo));
}

static BrresEncoding get_encoding (BrresImportDialog *self) {
  const BrresPixelFormat *format = get_format (self->format);
  return (BrresEncoding){ format, format->paletted ? get_format (self->palette) : NULL,
                          gtk_spin_button_get_value_as_int (self->width),
                          gtk_spin_button_get_value_as_int (self->height),
                          gtk_spin_button_get_value_as_int (self->mipmaps) + 1 };
}

static void free_run (gpointer data) {
  Run *run = data;
  brres_trial_unref (run->trial);
  g_clear_pointer (&run->result, brres_image_unref);
  g_free (run);
}

static void encode (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                    GCancellable *cancellable G_GNUC_UNUSED) {
  Run *run = data;
  run->result = brres_trial_run (run->trial, &run->encoding, &run->size, &run->progress);
  g_task_return_boolean (task, TRUE);
}

static void start_run (BrresImportDialog *self);

static void show_run (BrresImportDialog *self, const Run *run) {
  g_autofree char *how = brres_encoding_describe (&run->encoding);
  g_autofree char *text =
      self->former ? g_strdup_printf (_ ("%s\n%zu bytes, in place of %zu"), how, run->size,
                                      self->former->pixels.size + self->former->colours.size)
                   : g_strdup_printf (_ ("%s\n%zu bytes"), how, run->size);
  gtk_label_set_text (self->result_facts, text);
  brres_picture_set_image (self->result, run->result, BRRES_CHANNELS_ALL);
  brres_picture_follow (self->result, self->source);
}

static void on_run_done (GObject *source G_GNUC_UNUSED, GAsyncResult *result G_GNUC_UNUSED,
                         gpointer data) {
  g_autoptr (BrresImportDialog) self = data;
  const Run *run = g_steal_pointer (&self->run);
  if (self->is_ready && self->is_stale)
    start_run (self);
  else if (self->is_ready)
    show_run (self, run);
}

/* One runs at a time, so that holding down a key does not pile them up. */
static void start_run (BrresImportDialog *self) {
  self->is_stale = self->run != NULL;
  gtk_label_set_text (self->result_facts, _ ("Encoding…\n"));
  if (self->run) {
    brres_progress_cancel (&self->run->progress);
    return;
  }
  self->run = g_new0 (Run, 1);
  self->run->trial = brres_trial_ref (self->question->trial);
  self->run->encoding = get_encoding (self);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_run_done, g_object_ref (self));
  g_task_set_task_data (task, self->run, free_run);
  g_task_run_in_thread (task, encode);
}

static void show_advice (BrresImportDialog *self) {
  g_autoptr (GError) error = NULL;
  const BrresItem *holder = self->question->holder;
  if (holder)
    brres_edit_check_name (BRRES_EDIT_ADD, (BrresTarget){ holder, 0 },
                           gtk_entry_get_text (self->name), &error);
  brres_widget_set_class (GTK_WIDGET (self->name), GTK_STYLE_CLASS_ERROR, error != NULL);
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self), GTK_RESPONSE_OK, !error);
  BrresEncoding encoding = get_encoding (self);
  g_autofree char *advice = brres_trial_advise (self->question->trial, &encoding);
  g_autofree char *text =
      error ? g_strdup_printf ("⚠ %s.\n%s", error->message, advice) : g_strdup (advice);
  gtk_label_set_text (self->advice, g_strchomp (text));
}

static void on_name_changed (BrresImportDialog *self) {
  if (self->is_ready)
    show_advice (self);
}

static void on_changed (BrresImportDialog *self) {
  if (!self->is_ready)
    return;
  BrresEncoding encoding = get_encoding (self);
  guint most = brres_count_possible_levels (encoding.width, encoding.height) - 1;
  gtk_spin_button_set_range (self->mipmaps, 0, most);
  gtk_widget_set_sensitive (GTK_WIDGET (self->mipmaps), most > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->palette), encoding.format->paletted);
  show_advice (self);
  start_run (self);
}

static void set_size (BrresImportDialog *self, const BrresEncoding *encoding) {
  gtk_spin_button_set_value (self->width, encoding->width);
  gtk_spin_button_set_value (self->height, encoding->height);
  gtk_spin_button_set_value (self->mipmaps, encoding->n_levels - 1);
}

static void use_safe_size (BrresImportDialog *self) {
  set_size (self, &self->safe);
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (GTK_DIALOG (self), GTK_RESPONSE_OK));
}

/* The size that the game has in this place, or else the nearest that can repeat. */
static void offer_safe_size (BrresImportDialog *self, const BrresEncoding *proposed) {
  const BrresEncoding *usual = brres_trial_get_usual_size (self->question->trial);
  self->safe = usual ? *usual
                     : (BrresEncoding){ .width = brres_round_to_power_of_two (proposed->width),
                                        .height = brres_round_to_power_of_two (proposed->height),
                                        .n_levels = 1 };
  g_autofree char *label = g_strdup_printf (self->former ? _ ("_Keep %u × %u") : _ ("_Use %u × %u"),
                                            self->safe.width, self->safe.height);
  gtk_button_set_label (self->resize, label);
  gtk_widget_set_visible (GTK_WIDGET (self->resize), self->safe.width != proposed->width ||
                                                         self->safe.height != proposed->height);
}

static void brres_import_dialog_class_init (BrresImportDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_type_ensure (BRRES_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/brres/textures/edit/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, source);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, result);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, source_facts);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, result_facts);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, advice);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, name_label);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, name);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, palette);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, width);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, height);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, mipmaps);
  gtk_widget_class_bind_template_child (widget_class, BrresImportDialog, resize);
  gtk_widget_class_bind_template_callback (widget_class, use_safe_size);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, brres_picture_follow);
}

static void brres_import_dialog_init (BrresImportDialog *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint code = 0; code < BRRES_N_PIXEL_CODES; code++) {
    const BrresPixelFormat *format = brres_pixel_format (code);
    if (!format)
      continue;
    g_autofree char *text =
        g_strdup_printf ("%s: %s", format->name, brres_format_summarise (format));
    gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (self->format), format->name, text);
    if (brres_pixel_format_suits_palettes (format))
      gtk_combo_box_text_append (GTK_COMBO_BOX_TEXT (self->palette), format->name, format->name);
  }
}

static void fill_in (BrresImportDialog *self, BrresImportQuestion *question) {
  self->question = question;
  self->former = brres_trial_get_former (question->trial);
  BrresEncoding encoding = brres_trial_propose (question->trial);
  g_autofree char *facts =
      g_strdup_printf ("%u × %u\n", question->image->width, question->image->height);
  gtk_label_set_text (self->source_facts, facts);
  brres_picture_set_image (self->source, question->image, BRRES_CHANNELS_ALL);
  gtk_entry_set_text (self->name, question->name ? question->name : "");
  gtk_widget_set_visible (GTK_WIDGET (self->name), question->name != NULL);
  gtk_widget_set_visible (self->name_label, question->name != NULL);
  gtk_combo_box_set_active_id (self->format, encoding.format->name);
  gtk_combo_box_set_active_id (self->palette, encoding.palette_format->name);
  set_size (self, &encoding);
  offer_safe_size (self, &encoding);
  self->is_ready = TRUE;
  on_changed (self);
}

gboolean brres_import_dialog_run (GtkWindow *parent, BrresImportQuestion *question) {
  BrresImportDialog *self = g_object_new (BRRES_TYPE_IMPORT_DIALOG, "transient-for", parent,
                                          "title", question->title, NULL);
  GtkDialog *dialog = GTK_DIALOG (self);
  gtk_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  GtkWidget *button = gtk_dialog_add_button (dialog, question->verb, GTK_RESPONSE_OK);
  brres_widget_set_class (button, GTK_STYLE_CLASS_SUGGESTED_ACTION, TRUE);
  gtk_dialog_set_default_response (dialog, GTK_RESPONSE_OK);
  fill_in (self, question);
  gtk_widget_grab_focus (question->name ? GTK_WIDGET (self->name) : button);
  gboolean accepted = gtk_dialog_run (dialog) == GTK_RESPONSE_OK;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  if (GTK_IS_SPIN_BUTTON (focus)) /* takes what is being typed */
    gtk_spin_button_update (GTK_SPIN_BUTTON (focus));
  question->encoding = get_encoding (self);
  if (question->name) {
    g_free (question->name);
    question->name = g_strdup (gtk_entry_get_text (self->name));
  }
  self->is_ready = FALSE;
  brres_progress_cancel (self->run ? &self->run->progress : NULL);
  gtk_widget_destroy (GTK_WIDGET (self));
  return accepted;
}
