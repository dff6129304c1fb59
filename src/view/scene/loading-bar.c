/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/loading-bar.h"

#include <glib/gi18n.h>

enum {
  REFRESH_MS = 100,
};

struct _BrresLoadingBar {
  GtkBox parent_instance;
  GtkProgressBar *bar;
  BrresProgress *progress;
  guint timer;
};

G_DEFINE_FINAL_TYPE (BrresLoadingBar, brres_loading_bar, GTK_TYPE_BOX)

static gboolean refresh (gpointer data) {
  BrresLoadingBar *self = data;
  gtk_progress_bar_set_fraction (self->bar, brres_progress_get_fraction (self->progress));
  gtk_widget_show (GTK_WIDGET (self));
  return G_SOURCE_CONTINUE;
}

void brres_loading_bar_follow (BrresLoadingBar *self, BrresProgress *progress) {
  self->progress = progress;
  g_clear_handle_id (&self->timer, g_source_remove);
  if (progress)
    self->timer = g_timeout_add (REFRESH_MS, refresh, self);
  else
    gtk_widget_hide (GTK_WIDGET (self));
}

static void brres_loading_bar_dispose (GObject *object) {
  g_clear_handle_id (&BRRES_LOADING_BAR (object)->timer, g_source_remove);
  G_OBJECT_CLASS (brres_loading_bar_parent_class)->dispose (object);
}

static void brres_loading_bar_class_init (BrresLoadingBarClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_loading_bar_dispose;
}

static void brres_loading_bar_init (BrresLoadingBar *self) {
  self->bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "visible", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self->bar)), _ ("Loading the model"));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->bar));
  gtk_container_add (GTK_CONTAINER (self),
                     g_object_new (GTK_TYPE_BUTTON, "visible", TRUE, "label", _ ("Cancel"),
                                   "action-name", "win.preview-cancel", "focus-on-click", FALSE,
                                   "valign", GTK_ALIGN_CENTER, NULL));
  g_object_set (self, "spacing", 6, "no-show-all", TRUE, NULL);
}
