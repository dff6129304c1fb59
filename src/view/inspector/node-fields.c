/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/inspector/node-fields.h"

#include "base/name.h"
#include "model/edit/entries/entries.h"
#include "view/actions/perform.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

struct _BrresNodeFields {
  GtkGrid parent_instance;
  BrresView *view;
  BrresRef edited; /* the entry whose numbers can be typed over; its item is 0 for none */
  GtkEntry *entries[BRRES_NODE_NONE]; /* by BrresNodeField */
  GtkLabel *numbers[BRRES_NODE_NONE]; /* in the entries' place, until they are asked for */
  GtkLabel *remarks[BRRES_NODE_NONE];
};

G_DEFINE_FINAL_TYPE (BrresNodeFields, brres_node_fields, GTK_TYPE_GRID)

static guint get_field (const BrresNode *node, BrresNodeField field) {
  return field == BRRES_NODE_ID ? node->id : brres_node_link (node, field);
}

static char *remark_on_link (const BrresGroup *group, guint node, guint side) {
  guint target = brres_node_link (&group->nodes[node], side);
  if (target >= group->n_nodes)
    return g_markup_escape_text (_ ("out of range"), -1);
  if (node == 0 && side == BRRES_NODE_RIGHT)
    return g_markup_escape_text (_ ("never taken"), -1);
  g_autofree char *name =
      target ? brres_name_to_text (group->nodes[target].name) : g_strdup (_ ("root"));
  gboolean ends = group->nodes[target].id >= group->nodes[node].id;
  return g_markup_printf_escaped (
      ends ? _ ("check <a href='%u'>%s</a>") : _ ("down to <a href='%u'>%s</a>"), target, name);
}

static char *remark_on_id (guint id) {
  if (id == BRRES_ROOT_ID)
    return g_strdup ("0xFFFF");
  if (id == BRRES_TWIN_ID)
    return g_strdup (_ ("a duplicate’s · 0xFFF8"));
  return g_strdup_printf (_ ("character %u, bit %u · 0x%04X"), brres_id_char (id),
                          brres_id_bit (id), id);
}

static void show_node (BrresNodeFields *self) {
  const BrresGroup *group = brres_view_get_group (self->view);
  guint node = brres_view_get_cursor (self->view);
  BrresRef shown =
      group ? brres_target_get_ref (brres_view_get_target (self->view)) : (BrresRef){ 0 };
  gboolean is_editing = self->edited.item && shown.item == self->edited.item &&
                        shown.entry == self->edited.entry && !brres_view_shows_draft (self->view);
  if (!is_editing)
    self->edited = (BrresRef){ 0 };
  for (BrresNodeField field = 0; group && field < BRRES_NODE_NONE; field++) {
    g_autofree char *number = g_strdup_printf ("%u", get_field (&group->nodes[node], field));
    g_autofree char *remark = field == BRRES_NODE_ID ? remark_on_id (group->nodes[node].id)
                                                     : remark_on_link (group, node, field);
    gtk_entry_set_text (self->entries[field], number);
    gtk_label_set_text (self->numbers[field], number);
    gtk_widget_set_visible (GTK_WIDGET (self->entries[field]), is_editing);
    gtk_widget_set_visible (GTK_WIDGET (self->numbers[field]), !is_editing);
    brres_widget_set_class (GTK_WIDGET (self->entries[field]), GTK_STYLE_CLASS_ERROR, FALSE);
    gtk_label_set_markup (self->remarks[field], remark);
  }
}

static void on_view_changed (BrresNodeFields *self, guint changes) {
  if (changes & (BRRES_VIEW_TREE | BRRES_VIEW_SELECTION))
    show_node (self);
}

static gboolean set_field (BrresNodeFields *self, BrresNodeField field, const char *text) {
  static const char *const options[] = {
    [BRRES_NODE_LEFT] = "left", [BRRES_NODE_RIGHT] = "right", [BRRES_NODE_ID] = "id"
  };
  BrresTarget node = brres_view_get_target (self->view);
  g_autofree char *number = g_strdup_printf ("%u", node.entry);
  g_autoptr (BrresEdit) edit =
      brres_edit_new (&brres_set_node_edit, (BrresRef){ node.item->uid, 0 }, "node", number,
                      options[field], text, NULL);
  return brres_perform (GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))), self->view, edit,
                        BRRES_REVIEW_NEVER);
}

static gboolean commit_field (BrresNodeFields *self, BrresNodeField field) {
  g_autofree char *text = g_strstrip (g_strdup (gtk_entry_get_text (self->entries[field])));
  gboolean is_hex = g_ascii_strncasecmp (text, "0x", 2) == 0;
  guint64 value;
  if (!g_ascii_string_to_unsigned (text + (is_hex ? 2 : 0), is_hex ? 16 : 10, 0, G_MAXUINT16,
                                   &value, NULL)) {
    brres_widget_set_class (GTK_WIDGET (self->entries[field]), GTK_STYLE_CLASS_ERROR, TRUE);
    gtk_label_set_text (self->remarks[field], _ ("must be from 0 to 65535"));
    return FALSE;
  }
  const BrresNode *node =
      &brres_view_get_group (self->view)->nodes[brres_view_get_cursor (self->view)];
  return value == get_field (node, field) || set_field (self, field, text);
}

gboolean brres_node_fields_commit (BrresNodeFields *self) {
  for (BrresNodeField field = 0; field < BRRES_NODE_NONE; field++)
    if (gtk_widget_is_focus (GTK_WIDGET (self->entries[field])) &&
        brres_view_get_group (self->view))
      return commit_field (self, field);
  return TRUE;
}

static gboolean on_key_pressed (BrresNodeFields *self, const GdkEventKey *event) {
  if (event->keyval == GDK_KEY_Escape)
    show_node (self);
  return event->keyval == GDK_KEY_Escape;
}

/* A number that was not applied must not stay on show. */
static gboolean on_focus_out (BrresNodeFields *self, GdkEvent *event G_GNUC_UNUSED,
                              GtkWidget *entry) {
  if (!gtk_widget_is_focus (entry) && self->view)
    show_node (self);
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_link (BrresNodeFields *self, const char *target) {
  brres_view_select (self->view, (guint) g_ascii_strtoull (target, NULL, 10));
  return TRUE;
}

void brres_node_fields_edit (BrresNodeFields *self) {
  self->edited = brres_target_get_ref (brres_view_get_target (self->view));
  show_node (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entries[BRRES_NODE_ID]));
}

static void add_row (BrresNodeFields *self, int row, BrresNodeField field, const char *title) {
  GtkWidget *entry = g_object_new (
      GTK_TYPE_ENTRY, "width-chars", 5, "max-width-chars", 5, "xalign", 1.0, "tooltip-text",
      _ ("Type another number and press Enter. Undo takes it back"), NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "mnemonic-widget", entry, NULL);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);
  GtkWidget *remark = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                    PANGO_ELLIPSIZE_END, "track-visited-links", FALSE, NULL);
  brres_widget_set_class (entry, "compact", TRUE);
  brres_widget_set_class (remark, "small", TRUE);
  brres_widget_set_class (label, GTK_STYLE_CLASS_DIM_LABEL, TRUE);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (brres_node_fields_commit), self);
  g_signal_connect_swapped (entry, "key-press-event", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (entry, "focus-out-event", G_CALLBACK (on_focus_out), self);
  g_signal_connect_swapped (remark, "activate-link", G_CALLBACK (on_link), self);
  gtk_grid_attach (GTK_GRID (self), label, 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), entry, 1, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), number, 1, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), remark, 2, row, 1, 1);
  self->entries[field] = GTK_ENTRY (entry);
  self->numbers[field] = GTK_LABEL (number);
  self->remarks[field] = GTK_LABEL (remark);
}

static void brres_node_fields_dispose (GObject *object) {
  g_clear_object (&BRRES_NODE_FIELDS (object)->view);
  G_OBJECT_CLASS (brres_node_fields_parent_class)->dispose (object);
}

static void brres_node_fields_class_init (BrresNodeFieldsClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_node_fields_dispose;
}

static void brres_node_fields_init (BrresNodeFields *self) {
  g_object_set (self, "row-spacing", 3, "column-spacing", 8, NULL);
  add_row (self, 0, BRRES_NODE_ID, _ ("Node ID"));
  add_row (self, 1, BRRES_NODE_LEFT, _ ("Left (0)"));
  add_row (self, 2, BRRES_NODE_RIGHT, _ ("Right (1)"));
}

void brres_node_fields_set_view (BrresNodeFields *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  show_node (self);
}
