/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/notices.h"

#include "view/widgets/accessibility.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

#define NOTICES_KEY "notices"

typedef struct {
  char *text;
  char *button, *action, *path; /* NULL for a plain message */
  gboolean was_seen;
} Notice;

typedef struct {
  GPtrArray *queue; /* Notice; the first is the one that shows */
  GtkWidget *box;
  GtkLabel *text, *more;
  GtkButton *accept;
} Notices;

static void notice_free (gpointer data) {
  Notice *notice = data;
  g_free (notice->text);
  g_free (notice->button);
  g_free (notice->action);
  g_free (notice->path);
  g_free (notice);
}

static void notices_free (gpointer data) {
  g_ptr_array_unref (((Notices *) data)->queue);
  g_free (data);
}

static Notices *get_notices (GtkBox *box) {
  return g_object_get_data (G_OBJECT (box), NOTICES_KEY);
}

static Notice *get_first (const Notices *self) {
  return self->queue->len > 0 ? self->queue->pdata[0] : NULL;
}

static void show_first (const Notices *self) {
  GActionMap *map = G_ACTION_MAP (gtk_widget_get_toplevel (self->box));
  const Notice *notice = get_first (self);
  brres_action_set_enabled (map, "accept-offer", notice && notice->action);
  brres_action_set_enabled (map, "dismiss-notice", notice != NULL);
  gtk_widget_set_visible (self->box, notice != NULL);
  if (!notice)
    return;
  guint n_waiting = self->queue->len - 1;
  g_autofree char *more =
      g_strdup_printf (ngettext ("%u more notice", "%u more notices", n_waiting), n_waiting);
  gtk_label_set_text (self->text, notice->text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->text), notice->text);
  gtk_button_set_label (self->accept, notice->button);
  gtk_widget_set_visible (GTK_WIDGET (self->accept), notice->button != NULL);
  gtk_label_set_text (self->more, more);
  gtk_widget_set_visible (GTK_WIDGET (self->more), n_waiting > 0);
}

static gboolean on_draw (const Notices *self) {
  if (get_first (self))
    get_first (self)->was_seen = TRUE;
  return GDK_EVENT_PROPAGATE;
}

static gboolean offers (const Notice *notice, const char *action, const char *path) {
  return action && g_strcmp0 (notice->action, action) == 0 && g_strcmp0 (notice->path, path) == 0;
}

void brres_notices_add (GtkBox *box, const char *text, const char *button, const char *action,
                        const char *path) {
  Notices *self = get_notices (box);
  for (guint i = self->queue->len; i-- > 0;) {
    const Notice *old = self->queue->pdata[i];
    if (strcmp (old->text, text) == 0 || offers (old, action, path))
      g_ptr_array_remove_index (self->queue, i);
  }
  /* News goes before what the user has seen, but notices that come together keep their order. */
  guint position = 0;
  while (position < self->queue->len && !((Notice *) self->queue->pdata[position])->was_seen)
    position++;
  Notice notice = { g_strdup (text), g_strdup (button), g_strdup (action), g_strdup (path), FALSE };
  g_ptr_array_insert (self->queue, (int) position, g_memdup2 (&notice, sizeof notice));
  show_first (self);
  brres_announce (self->box, text);
}

void brres_notices_withdraw (GtkBox *box, const char *action, const char *path) {
  Notices *self = get_notices (box);
  for (guint i = self->queue->len; i-- > 0;)
    if (offers (self->queue->pdata[i], action, path))
      g_ptr_array_remove_index (self->queue, i);
  show_first (self);
}

static void on_view_changed (GtkBox *box, guint changes) {
  Notices *self = get_notices (box);
  if (!(changes & BRRES_VIEW_FILES))
    return;
  for (guint i = self->queue->len; i-- > 0;)
    if (!((const Notice *) self->queue->pdata[i])->action)
      g_ptr_array_remove_index (self->queue, i);
  show_first (self);
}

static void accept_offer (GtkBox *box) {
  Notices *self = get_notices (box);
  Notice *notice = g_ptr_array_steal_index (self->queue, 0);
  show_first (self);
  g_action_group_activate_action (G_ACTION_GROUP (gtk_widget_get_toplevel (self->box)),
                                  notice->action, g_variant_new_bytestring (notice->path));
  notice_free (notice);
}

static void dismiss_notice (GtkBox *box) {
  g_ptr_array_remove_index (get_notices (box)->queue, 0);
  show_first (get_notices (box));
}

void brres_notices_install (GtkBox *box, BrresView *view, GActionMap *actions) {
  static const BrresAction entries[] = {
    BRRES_ACTION ("accept-offer", accept_offer, "<Alt>Return"),
    BRRES_ACTION ("dismiss-notice", dismiss_notice, "<Alt>BackSpace"),
  };
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/widgets/notice.ui");
  Notices *self = g_new (Notices, 1);
  *self = (Notices){ g_ptr_array_new_with_free_func (notice_free), GTK_WIDGET (box),
                     GTK_LABEL (gtk_builder_get_object (builder, "text")),
                     GTK_LABEL (gtk_builder_get_object (builder, "more")),
                     GTK_BUTTON (gtk_builder_get_object (builder, "accept")) };
  g_object_set_data_full (G_OBJECT (box), NOTICES_KEY, self, notices_free);
  GtkWidget *notice = GTK_WIDGET (gtk_builder_get_object (builder, "notice"));
  gtk_box_pack_start (box, notice, TRUE, TRUE, 0);
  gtk_widget_show_all (notice);
  g_signal_connect_swapped (box, "draw", G_CALLBACK (on_draw), self);
  brres_actions_add (actions, entries, G_N_ELEMENTS (entries), box);
  brres_view_watch (view, G_CALLBACK (on_view_changed), box);
  show_first (self);
}
