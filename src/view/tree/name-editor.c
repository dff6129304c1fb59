/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/tree/name-editor.h"

#include "view/actions/perform.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  MIN_WIDTH = 184,
  NAME_LINE_BOTTOM = 22, /* in pixels, from the top of a node */
  MARGIN = 6,
};

struct _BrresNameEditor {
  GtkBox parent_instance;
  BrresView *view;
  BrresCanvas *canvas;
  GtkEntry *entry;
  GtkLabel *message;

  gboolean is_open, is_committing, is_valid;
  BrresEditKind kind;
  BrresEdit *edit;
  BrresRect node;       /* the pixels of the node that it stands on */
  gboolean hangs_below; /* `node` is a place on another page, which stays in sight */
  BrresCursorLocator locate;
  gpointer locate_data;
  char *old_name;          /* of a renamed entry, while there is no such node; else NULL */
  GtkWidget *former_focus; /* weak */
};

G_DEFINE_FINAL_TYPE (BrresNameEditor, brres_name_editor, GTK_TYPE_BOX)

static BrresTarget get_target (BrresNameEditor *self) {
  return brres_edit_resolve (self->edit, brres_view_get_snapshots (self->view));
}

static gboolean can_show_result (BrresNameEditor *self, BrresTarget target) {
  if (target.item != brres_view_get_item (self->view) || !target.item->group)
    return FALSE;
  /* What is added to a BRRES goes into one of its folders, and not into the group that is shown. */
  if (self->kind == BRRES_EDIT_ADD)
    return target.item->part->kind != BRRES_PART_ARCHIVE;
  return target.entry > 0;
}

/* Shows the tree with the typed name in it. Returns the ID that it gets, or -1 if none is shown. */
static int try_name (BrresNameEditor *self, const char *text, GError **error) {
  BrresTarget target = get_target (self);
  if (!can_show_result (self, target)) {
    brres_edit_check_name (self->kind, target, text, error);
    return -1;
  }
  guint entry = 0;
  g_autoptr (BrresGroup) result = brres_edit_try_name (self->kind, target, text, &entry, error);
  brres_view_set_draft (self->view, result, entry);
  return result ? result->nodes[entry].id : -1;
}

static char *compose_message (BrresNameEditor *self, int id, const GError *complaint) {
  GString *message = g_string_new (NULL);
  if (self->old_name)
    g_string_append_printf (message, _ ("New name for “%s”\n"), self->old_name);
  if (complaint) {
    g_string_append (message, complaint->message);
    return g_string_free (message, FALSE);
  }
  if (id >= 0)
    g_string_append_printf (message, _ ("Gets ID %d\n"), id);
  g_string_append (message, self->is_valid ? _ ("Enter applies, Esc cancels") : _ ("Type a name"));
  return g_string_free (message, FALSE);
}

static void show_icon (BrresNameEditor *self, gboolean complains) {
  const char *icon = NULL;
  if (complains)
    icon = "dialog-warning-symbolic";
  else if (self->is_valid)
    icon = "object-select-symbolic";
  g_object_set (self->entry, "secondary-icon-name", icon, "secondary-icon-activatable",
                self->is_valid, "secondary-icon-tooltip-text", self->is_valid ? _ ("Apply") : NULL,
                NULL);
}

static void on_text_changed (BrresNameEditor *self) {
  if (!self->is_open)
    return;
  const char *text = gtk_entry_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  int id = try_name (self, text, &error);
  self->is_valid = error == NULL;
  gboolean complains = error && *text;
  g_autofree char *message = compose_message (self, id, complains ? error : NULL);
  gtk_label_set_text (self->message, message);
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self->entry)), message);
  brres_widget_set_class (GTK_WIDGET (self->entry), GTK_STYLE_CLASS_ERROR, complains);
  show_icon (self, complains);
}

void brres_name_editor_cancel (BrresNameEditor *self) {
  if (!self->is_open)
    return;
  self->is_open = FALSE;
  brres_view_set_draft (self->view, NULL, 0);
  brres_canvas_unpin (self->canvas);
  if (gtk_widget_is_focus (GTK_WIDGET (self->entry)))
    gtk_widget_grab_focus (self->former_focus && gtk_widget_get_mapped (self->former_focus)
                               ? self->former_focus
                               : GTK_WIDGET (self->canvas));
  gtk_widget_hide (GTK_WIDGET (self));
}

gboolean brres_name_editor_commit (BrresNameEditor *self) {
  if (!self->is_open)
    return TRUE;
  if (!self->is_valid) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return FALSE;
  }
  brres_edit_set (self->edit, "name", gtk_entry_get_text (self->entry));
  self->is_committing = TRUE;
  gboolean applied = brres_perform (GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))),
                                    self->view, self->edit, BRRES_REVIEW_IF_FAR_REACHING);
  self->is_committing = FALSE;
  if (applied || !brres_view_shows_draft (self->view))
    brres_name_editor_cancel (self);
  return applied;
}

static gboolean on_key_pressed (BrresNameEditor *self, const GdkEventKey *event) {
  if (event->keyval == GDK_KEY_Escape)
    brres_name_editor_cancel (self);
  return event->keyval == GDK_KEY_Escape || event->keyval == GDK_KEY_Up ||
         event->keyval == GDK_KEY_Down;
}

/* Unlike "focus-out-event", this stays quiet when another window comes to the front. */
static void on_window_focus_set (BrresNameEditor *self, const GtkWidget *focus) {
  if (focus != GTK_WIDGET (self->entry) && !self->is_committing)
    brres_name_editor_cancel (self);
}

static void on_view_changed (BrresNameEditor *self, guint changes) {
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM) && !self->is_committing)
    brres_name_editor_cancel (self);
}

/* The field covers the node's name and the message stands above it. */
static gboolean place_over_node (BrresNameEditor *self, GtkWidget *child, GdkRectangle *place,
                                 GtkWidget *overlay) {
  if (child != GTK_WIDGET (self))
    return FALSE;
  int room = gtk_widget_get_allocated_width (overlay);
  gtk_widget_get_preferred_width (child, &place->width, NULL);
  if (!self->is_valid && gtk_entry_get_text_length (self->entry) > 0)
    place->width = MAX (place->width, 2 * MIN_WIDTH); /* for the reason */
  place->width = MIN (MAX (place->width, MAX (MIN_WIDTH, (int) self->node.width)), room);
  gtk_widget_get_preferred_height_for_width (child, place->width, NULL, &place->height);
  place->x = MAX (MIN ((int) self->node.x, room - place->width - MARGIN), 0);
  place->y = MAX ((int) self->node.y + NAME_LINE_BOTTOM - place->height, 0);
  if (self->hangs_below)
    place->y = MAX (MIN ((int) brres_rect_bottom (self->node),
                         gtk_widget_get_allocated_height (overlay) - place->height),
                    0);
  return TRUE;
}

static void brres_name_editor_finalize (GObject *object) {
  BrresNameEditor *self = BRRES_NAME_EDITOR (object);
  g_clear_weak_pointer (&self->former_focus);
  g_clear_object (&self->view);
  g_free (self->old_name);
  g_clear_pointer (&self->edit, brres_edit_free);
  G_OBJECT_CLASS (brres_name_editor_parent_class)->finalize (object);
}

static void brres_name_editor_class_init (BrresNameEditorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_name_editor_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/tree/name-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresNameEditor, entry);
  gtk_widget_class_bind_template_child (widget_class, BrresNameEditor, message);
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, brres_name_editor_commit);
}

static void brres_name_editor_init (BrresNameEditor *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_name_editor_set_view (BrresNameEditor *self, BrresView *view, BrresCanvas *canvas,
                                 BrresCursorLocator locate, gpointer data) {
  self->locate = locate;
  self->locate_data = data;
  self->view = g_object_ref (view);
  self->canvas = canvas;
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  g_signal_connect_object (gtk_widget_get_parent (GTK_WIDGET (self)), "get-child-position",
                           G_CALLBACK (place_over_node), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_toplevel (GTK_WIDGET (self)), "set-focus",
                           G_CALLBACK (on_window_focus_set), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void brres_name_editor_start (BrresNameEditor *self, BrresEditKind kind, const BrresEdit *edit,
                              const char *text) {
  brres_name_editor_cancel (self);
  GtkWidget *widget = GTK_WIDGET (self);
  g_set_weak_pointer (&self->former_focus,
                      gtk_window_get_focus (GTK_WINDOW (gtk_widget_get_toplevel (widget))));
  self->kind = kind;
  g_clear_pointer (&self->edit, brres_edit_free);
  self->edit = brres_edit_copy (edit);
  BrresTarget target = get_target (self);
  self->node = (BrresRect){ gtk_widget_get_allocated_width (gtk_widget_get_parent (widget)) / 3.0,
                            100, 0, 0 };
  g_clear_pointer (&self->old_name, g_free);
  if (can_show_result (self, target) && gtk_widget_get_mapped (GTK_WIDGET (self->canvas)))
    self->node = brres_canvas_pin (self->canvas, kind != BRRES_EDIT_RENAME);
  else if (kind == BRRES_EDIT_RENAME)
    self->old_name = g_strdup (text);
  GdkRectangle cell;
  self->hangs_below = self->old_name && self->locate (self->locate_data, &cell);
  if (self->hangs_below)
    self->node = (BrresRect){ cell.x, cell.y, cell.width, cell.height };
  gtk_entry_set_text (self->entry, text);
  gtk_widget_show (widget);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  self->is_open = TRUE;
  on_text_changed (self);
}
