/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/notices.h"

enum {
  MAX_NOTICES = 3,
};

static void on_response (GtkWidget *bar, int response) {
  GActionGroup *actions = G_ACTION_GROUP (gtk_widget_get_toplevel (bar));
  g_autofree char *action = g_object_steal_data (G_OBJECT (bar), "action");
  g_autofree char *path = g_object_steal_data (G_OBJECT (bar), "path");
  gtk_widget_destroy (bar);
  if (response == GTK_RESPONSE_ACCEPT)
    g_action_group_activate_action (actions, action, g_variant_new_bytestring (path));
}

void brres_notices_add (GtkBox *box, const char *text, const char *button, const char *action,
                        const char *path) {
  g_autoptr (GList) bars = gtk_container_get_children (GTK_CONTAINER (box));
  if (g_list_length (bars) >= MAX_NOTICES)
    gtk_widget_destroy (bars->data);
  GtkInfoBar *bar = g_object_new (GTK_TYPE_INFO_BAR, "show-close-button", TRUE, "message-type",
                                  GTK_MESSAGE_OTHER, NULL);
  gtk_container_add (GTK_CONTAINER (gtk_info_bar_get_content_area (bar)),
                     g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL));
  if (button) {
    gtk_info_bar_add_button (bar, button, GTK_RESPONSE_ACCEPT);
    g_object_set_data_full (G_OBJECT (bar), "action", g_strdup (action), g_free);
    g_object_set_data_full (G_OBJECT (bar), "path", g_strdup (path), g_free);
  }
  g_signal_connect (bar, "response", G_CALLBACK (on_response), NULL);
  gtk_container_add (GTK_CONTAINER (box), GTK_WIDGET (bar));
  gtk_widget_show_all (GTK_WIDGET (bar));
}

void brres_notices_answer (GtkBox *box, gboolean accept) {
  g_autoptr (GList) bars = gtk_container_get_children (GTK_CONTAINER (box));
  const GList *bar = bars;
  while (bar && accept && !g_object_get_data (bar->data, "action"))
    bar = bar->next;
  if (bar)
    on_response (bar->data, accept ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CLOSE);
}
