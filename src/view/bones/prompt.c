/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/prompt.h"

#include "base/name.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  WIDTH_CHARS = 40,
};

typedef struct {
  const BrresPrompt *prompt;
  GtkDialog *dialog;
  GtkWidget *remark;
} Asking;

static void on_text_changed (GtkEntry *entry, const Asking *asking) {
  const char *text = gtk_entry_get_text (entry);
  g_autoptr (GError) error = NULL;
  g_autofree char *remark = asking->prompt->check (text, asking->prompt->data, &error);
  gtk_label_set_text (GTK_LABEL (asking->remark), remark ? remark : *text ? error->message : "");
  brres_widget_set_class (asking->remark, "problem", !remark);
  gtk_dialog_set_response_sensitive (asking->dialog, GTK_RESPONSE_OK, remark != NULL);
}

static void offer_names (GtkEntry *entry, const BrresGroup *group) {
  g_autoptr (GtkListStore) names = gtk_list_store_new (1, G_TYPE_STRING);
  for (guint i = 1; i < group->n_nodes; i++) {
    g_autofree char *text = brres_name_to_text (group->nodes[i].name);
    gtk_list_store_insert_with_values (names, NULL, -1, 0, text, -1);
  }
  g_autoptr (GtkEntryCompletion) completion =
      g_object_new (GTK_TYPE_ENTRY_COMPLETION, "model", names, "inline-selection", TRUE, NULL);
  gtk_entry_completion_set_text_column (completion, 0);
  gtk_entry_set_completion (entry, completion);
}

char *brres_prompt_run (GtkWindow *parent, const BrresPrompt *prompt, gboolean *checked) {
  GtkWidget *dialog =
      gtk_dialog_new_with_buttons (prompt->title, parent, GTK_DIALOG_MODAL, _ ("_Cancel"),
                                   GTK_RESPONSE_CANCEL, prompt->button, GTK_RESPONSE_OK, NULL);
  GtkEntry *entry =
      g_object_new (GTK_TYPE_ENTRY, "text", prompt->text, "activates-default", TRUE, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", prompt->label, "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars",
                                   WIDTH_CHARS, "mnemonic-widget", entry, NULL);
  GtkWidget *remark =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "width-chars", WIDTH_CHARS, "max-width-chars", WIDTH_CHARS, NULL);
  GtkWidget *option = prompt->option ? gtk_check_button_new_with_mnemonic (prompt->option) : NULL;
  GtkContainer *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, "margin", 12, NULL);
  gtk_container_add (box, label);
  gtk_container_add (box, GTK_WIDGET (entry));
  gtk_container_add (box, remark);
  if (option)
    gtk_container_add (box, option);
  if (prompt->choices)
    offer_names (entry, prompt->choices);
  gtk_container_add (GTK_CONTAINER (gtk_dialog_get_content_area (GTK_DIALOG (dialog))),
                     GTK_WIDGET (box));
  gtk_dialog_set_default_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);
  gtk_window_set_resizable (GTK_WINDOW (dialog), FALSE);
  gtk_widget_show_all (GTK_WIDGET (box));

  Asking asking = { prompt, GTK_DIALOG (dialog), remark };
  gulong handler = g_signal_connect (entry, "changed", G_CALLBACK (on_text_changed), &asking);
  on_text_changed (entry, &asking);
  gboolean accepted = gtk_dialog_run (GTK_DIALOG (dialog)) == GTK_RESPONSE_OK;
  char *text = accepted ? g_strdup (gtk_entry_get_text (entry)) : NULL;
  if (option)
    *checked = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (option));
  g_signal_handler_disconnect (entry, handler);
  gtk_widget_destroy (dialog);
  return text;
}
