/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/dialogs/dialogs.h"

#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  MAX_LINES_SHOWN = 300,
  MAX_PLAN_HEIGHT = 380,
  PLAN_WIDTH_CHARS = 64,
};

static GtkDialog *new_message (GtkWindow *parent, GtkMessageType type, const char *title,
                               const char *detail) {
  return g_object_new (GTK_TYPE_MESSAGE_DIALOG, "transient-for", parent, "modal", TRUE,
                       "message-type", type, "text", title, "secondary-text", detail, NULL);
}

static int run (GtkDialog *dialog) {
  int response = gtk_dialog_run (dialog);
  gtk_widget_destroy (GTK_WIDGET (dialog));
  return MAX (response, 0);
}

void brres_tell_error (GtkWindow *parent, const char *title, const GError *error) {
  if (g_error_matches (error, BRRES_ERROR, BRRES_ERROR_CANCELLED))
    return;
  g_autofree char *detail = g_utf8_make_valid (error->message, -1);
  GtkDialog *dialog = new_message (parent, GTK_MESSAGE_ERROR, title, detail);
  gtk_dialog_add_button (dialog, _ ("_OK"), GTK_RESPONSE_OK);
  gtk_dialog_set_default_response (dialog, GTK_RESPONSE_OK);
  run (dialog);
}

static void add_choice (GtkDialog *dialog, const char *label, int response) {
  gtk_widget_grab_focus (gtk_dialog_add_button (dialog, label, response));
  gtk_dialog_set_default_response (dialog, response);
}

int brres_ask (GtkWindow *parent, const char *title, const char *detail, ...) {
  GtkDialog *dialog = new_message (parent, GTK_MESSAGE_QUESTION, title, detail);
  add_choice (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  va_list labels;
  va_start (labels, detail);
  int response = 1;
  for (const char *label; (label = va_arg (labels, const char *)); response++) {
    if (strcmp (label, BRRES_DESTRUCTIVE) == 0)
      brres_widget_set_class (
          gtk_dialog_add_button (dialog, va_arg (labels, const char *), response),
          GTK_STYLE_CLASS_DESTRUCTIVE_ACTION, TRUE);
    else
      add_choice (dialog, label, response);
  }
  va_end (labels);
  return run (dialog);
}

static void add_line (GtkGrid *grid, int row, int width, BrresLineKind kind, const char *text) {
  static const char *const icons[] = {
    [BRRES_LINE_CHANGE] = "document-edit-symbolic",
    [BRRES_LINE_FOLLOW] = "go-next-symbolic",
    [BRRES_LINE_NOTE] = "dialog-information-symbolic",
    [BRRES_LINE_WARNING] = "dialog-warning-symbolic",
  };
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "icon-name", icons[kind], "valign",
                                  GTK_ALIGN_START, "margin-top", 2, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", width,
                                   "max-width-chars", width, "hexpand", TRUE, NULL);
  brres_widget_set_class (label, "strong", kind == BRRES_LINE_CHANGE);
  brres_widget_set_class (icon, "problem", kind == BRRES_LINE_WARNING);
  gtk_grid_attach (grid, icon, 0, row, 1, 1);
  gtk_grid_attach (grid, label, 1, row, 1, 1);
}

GtkWidget *brres_plan_lines_new (const GArray *lines, int width) {
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 10, "margin", 18, NULL);
  int row = 0;
  guint n_hidden = 0;
  for (guint i = 0; i < lines->len; i++) {
    const BrresLine *line = &g_array_index (lines, BrresLine, i);
    if (row < MAX_LINES_SHOWN * (line->kind == BRRES_LINE_WARNING ? 2 : 1))
      add_line (grid, row++, width, line->kind, line->text);
    else
      n_hidden++;
  }
  g_autofree char *more =
      g_strdup_printf (ngettext ("And %u more line", "And %u more lines", n_hidden), n_hidden);
  if (n_hidden > 0 || row == 0)
    add_line (grid, row, width, BRRES_LINE_NOTE, row ? more : _ ("There is nothing to do here."));
  gtk_widget_show_all (GTK_WIDGET (grid));
  return GTK_WIDGET (grid);
}

static GtkWidget *list_lines (const GArray *lines) {
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                      "max-content-height", MAX_PLAN_HEIGHT, "vexpand", TRUE, NULL);
  gtk_container_add (GTK_CONTAINER (scroller), brres_plan_lines_new (lines, PLAN_WIDTH_CHARS));
  gtk_widget_show_all (scroller);
  return scroller;
}

BrresDecision brres_review_plan (GtkWindow *parent, const BrresPlan *plan,
                                 const char *alternative) {
  gboolean is_empty = brres_plan_is_empty (plan);
  GtkDialog *dialog = g_object_new (
      GTK_TYPE_DIALOG, "transient-for", parent, "modal", TRUE, "use-header-bar", FALSE, "resizable",
      FALSE, "title", is_empty ? _ ("Nothing Will Change") : _ ("What Will Change"), NULL);
  gtk_container_add (GTK_CONTAINER (gtk_dialog_get_content_area (dialog)),
                     list_lines (plan->lines));
  add_choice (dialog, is_empty ? _ ("_Close") : _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  if (alternative)
    add_choice (dialog, alternative, BRRES_DECISION_ALTERNATIVE);
  if (!is_empty) {
    add_choice (dialog, _ ("_Apply"), BRRES_DECISION_APPLY);
    brres_widget_set_class (gtk_dialog_get_widget_for_response (dialog, BRRES_DECISION_APPLY),
                            GTK_STYLE_CLASS_SUGGESTED_ACTION, TRUE);
  }
  return run (dialog);
}
