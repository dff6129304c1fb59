/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/notices.h"

#include "view/widgets/accessibility.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

enum {
  MAX_NOTICES = 3,
  MIN_TEXT_CHARS = 40, /* or GTK would measure the text at one letter a line, which is slow */
};

/* The oldest notice, or with `with_offer` the oldest that has a button; or NULL. */
static GtkWidget *find_bar (GtkBox *box, gboolean with_offer) {
  g_autoptr (GList) bars = gtk_container_get_children (GTK_CONTAINER (box));
  for (const GList *bar = bars; bar; bar = bar->next)
    if (!with_offer || g_object_get_data (bar->data, "action"))
      return bar->data;
  return NULL;
}

static void update_actions (GtkBox *box) {
  GActionMap *map = G_ACTION_MAP (gtk_widget_get_toplevel (GTK_WIDGET (box)));
  brres_action_set_enabled (map, "accept-offer", find_bar (box, TRUE) != NULL);
  brres_action_set_enabled (map, "dismiss-notice", find_bar (box, FALSE) != NULL);
}

static void on_response (GtkWidget *bar, int response) {
  GtkBox *box = GTK_BOX (gtk_widget_get_parent (bar));
  GActionGroup *actions = G_ACTION_GROUP (gtk_widget_get_toplevel (bar));
  g_autofree char *action = g_object_steal_data (G_OBJECT (bar), "action");
  g_autofree char *path = g_object_steal_data (G_OBJECT (bar), "path");
  gtk_widget_destroy (bar);
  update_actions (box);
  if (response == GTK_RESPONSE_ACCEPT)
    g_action_group_activate_action (actions, action, g_variant_new_bytestring (path));
}

/* GTK leaves it without a name, and out of reach. */
static void name_close_button (GtkWidget *widget, gpointer data) {
  if (gtk_style_context_has_class (gtk_widget_get_style_context (widget), "close"))
    gtk_widget_set_tooltip_text (widget, _ ("Dismiss"));
  else if (GTK_IS_CONTAINER (widget))
    gtk_container_forall (GTK_CONTAINER (widget), name_close_button, data);
}

static GObject *add_bar (GtkBox *box, const char *text, const char *button, const char *action,
                         const char *path) {
  g_autoptr (GList) bars = gtk_container_get_children (GTK_CONTAINER (box));
  if (g_list_length (bars) >= MAX_NOTICES)
    gtk_widget_destroy (bars->data);
  GtkInfoBar *bar = g_object_new (GTK_TYPE_INFO_BAR, "show-close-button", TRUE, "message-type",
                                  GTK_MESSAGE_OTHER, NULL);
  gtk_container_add (GTK_CONTAINER (gtk_info_bar_get_content_area (bar)),
                     g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "width-chars", MIN_TEXT_CHARS, "xalign",
                                   0.0, NULL));
  if (button) {
    gtk_info_bar_add_button (bar, button, GTK_RESPONSE_ACCEPT);
    g_object_set_data_full (G_OBJECT (bar), "action", g_strdup (action), g_free);
    g_object_set_data_full (G_OBJECT (bar), "path", g_strdup (path), g_free);
  }
  name_close_button (GTK_WIDGET (bar), NULL);
  g_signal_connect (bar, "response", G_CALLBACK (on_response), NULL);
  gtk_container_add (GTK_CONTAINER (box), GTK_WIDGET (bar));
  gtk_widget_show_all (GTK_WIDGET (bar));
  update_actions (box);
  brres_announce (GTK_WIDGET (bar), text);
  return G_OBJECT (bar);
}

void brres_notices_add (GtkBox *box, const char *text, const char *button, const char *action,
                        const char *path) {
  g_object_set_data (add_bar (box, text, button, action, path), "stays",
                     GINT_TO_POINTER (button != NULL));
}

void brres_notices_add_passing (GtkBox *box, const char *text, const char *button,
                                const char *action, const char *path) {
  add_bar (box, text, button, action, path);
}

static void on_view_changed (GtkBox *box, guint changes) {
  g_autoptr (GList) bars =
      changes & BRRES_VIEW_FILES ? gtk_container_get_children (GTK_CONTAINER (box)) : NULL;
  for (const GList *bar = bars; bar; bar = bar->next)
    if (!g_object_get_data (bar->data, "stays"))
      on_response (bar->data, GTK_RESPONSE_CLOSE);
}

static void accept_offer (GtkBox *box) {
  on_response (find_bar (box, TRUE), GTK_RESPONSE_ACCEPT);
}

static void dismiss_notice (GtkBox *box) {
  on_response (find_bar (box, FALSE), GTK_RESPONSE_CLOSE);
}

void brres_notices_install (GtkBox *box, BrresView *view, GActionMap *actions) {
  static const BrresAction entries[] = {
    BRRES_ACTION ("accept-offer", accept_offer, "<Alt>Return"),
    BRRES_ACTION ("dismiss-notice", dismiss_notice, "<Alt>BackSpace"),
  };
  brres_actions_add (actions, entries, G_N_ELEMENTS (entries), box);
  brres_view_watch (view, G_CALLBACK (on_view_changed), box);
  update_actions (box);
}
