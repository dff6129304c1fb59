/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/properties/panel.h"

#include "view/actions/perform.h"
#include "view/properties/field.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

struct _BrresPropertyPanel {
  GtkBox parent_instance;
  BrresView *view;
  GtkGrid *grid;
  GtkLabel *remark, *complaint;
  const BrresPropertyTable *table; /* that the fields were made for */
  GPtrArray *fields;

  BrresProperties *shown; /* or NULL */
  BrresEdit *pending;     /* what was typed or dragged; or NULL */
  gboolean is_invalid;
  guint commit_source;
};

G_DEFINE_FINAL_TYPE (BrresPropertyPanel, brres_property_panel, GTK_TYPE_BOX)

static guint tried_signal;

static void set_text_or_hide (GtkLabel *label, const char *text) {
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void show_values (BrresPropertyPanel *self) {
  self->is_invalid = FALSE;
  set_text_or_hide (self->complaint, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), self->shown != NULL);
  if (!self->shown)
    return;
  for (guint i = 0; i < self->fields->len; i++) {
    BrresPropertyField *field = self->fields->pdata[i];
    BrresValue value = brres_properties_get (self->shown, brres_property_field_get_row (field));
    brres_property_field_set_value (field, &value);
  }
  g_autofree char *remark = brres_properties_get_remark (self->shown);
  set_text_or_hide (self->remark, remark);
}

gboolean brres_property_panel_commit (BrresPropertyPanel *self) {
  g_clear_handle_id (&self->commit_source, g_source_remove);
  if (self->is_invalid) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return FALSE;
  }
  g_autoptr (BrresEdit) edit = g_steal_pointer (&self->pending);
  if (!edit)
    return TRUE;
  BrresRef selected = brres_target_get_ref (brres_view_get_target (self->view));
  gboolean applied = brres_perform (GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))),
                                    self->view, edit, BRRES_REVIEW_NEVER);
  if (selected.entry != edit->target.entry) /* a click elsewhere ended the typing */
    brres_view_go_to (self->view, brres_view_resolve (self->view, selected));
  if (!applied) {
    g_signal_emit (self, tried_signal, 0, NULL);
    show_values (self);
  }
  return applied;
}

static gboolean commit_when_idle (gpointer data) {
  BrresPropertyPanel *self = data;
  self->commit_source = 0;
  brres_property_panel_commit (self);
  return G_SOURCE_REMOVE;
}

/* After the event at hand, whose handlers must not see the files change, and before the next. */
static void commit_soon (BrresPropertyPanel *self) {
  if (self->pending && !self->commit_source)
    self->commit_source = g_idle_add_full (G_PRIORITY_HIGH, commit_when_idle, self, NULL);
}

static void on_adjusted (BrresPropertyPanel *self) {
  if (!self->shown)
    return;
  g_autoptr (BrresProperties) tried = brres_properties_read (self->shown->target, NULL);
  g_autoptr (GError) error = NULL;
  for (guint i = 0; i < self->fields->len; i++) {
    BrresPropertyField *field = self->fields->pdata[i];
    const BrresProperty *row = brres_property_field_get_row (field);
    BrresValue stored = brres_properties_get (self->shown, row);
    BrresValue value;
    if (brres_property_field_get_value (field, &value, error ? NULL : &error) &&
        !brres_values_equal (&stored, &value, &row->range))
      brres_properties_put (tried, row, &value);
  }
  g_clear_pointer (&self->pending, brres_edit_free);
  self->pending = brres_properties_make_edit (tried);
  self->is_invalid = error != NULL;
  g_autofree char *complaint =
      error ? g_strdup_printf (_ ("%s, or press Escape"), error->message) : NULL;
  set_text_or_hide (self->complaint, complaint);
  g_signal_emit (self, tried_signal, 0, tried);
}

static void make_fields (BrresPropertyPanel *self, const BrresPropertyTable *table) {
  self->table = table;
  g_ptr_array_set_size (self->fields, 0);
  gtk_container_foreach (GTK_CONTAINER (self->grid), (GtkCallback) (GCallback) gtk_widget_destroy,
                         NULL);
  for (const BrresProperty *row = table->rows; row->key; row++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (row->label), "xalign", 0.0, NULL);
    brres_widget_set_class (label, GTK_STYLE_CLASS_DIM_LABEL, TRUE);
    BrresPropertyField *field = brres_property_field_new (row);
    g_signal_connect_swapped (field, "adjusted", G_CALLBACK (on_adjusted), self);
    g_signal_connect_swapped (field, "settled", G_CALLBACK (commit_soon), self);
    gtk_grid_attach (self->grid, label, 0, (int) self->fields->len, 1, 1);
    gtk_grid_attach (self->grid, GTK_WIDGET (field), 1, (int) self->fields->len, 1, 1);
    g_ptr_array_add (self->fields, field);
  }
  gtk_widget_show_all (GTK_WIDGET (self->grid));
}

static const BrresPart *get_version (BrresTarget target) {
  const BrresItem *part = brres_target_get_part (target);
  return (part ? part : target.item)->part;
}

static void on_view_changed (BrresPropertyPanel *self) {
  BrresTarget target = brres_view_get_target (self->view);
  BrresTarget before = self->shown ? self->shown->target : (BrresTarget){ 0 };
  if (brres_target_equal (target, before))
    return;
  gboolean was_overtaken = target.item && before.item &&
                           get_version (target)->uid == get_version (before)->uid &&
                           get_version (target) != get_version (before);
  if (was_overtaken || self->is_invalid) /* as by an undo */
    g_clear_pointer (&self->pending, brres_edit_free);
  commit_soon (self);
  g_clear_pointer (&self->shown, brres_properties_free);
  BrresProperties *properties = target.item ? brres_properties_read (target, NULL) : NULL;
  if (properties && properties->table != self->table)
    make_fields (self, properties->table);
  self->shown = properties;
  show_values (self);
}

void brres_property_panel_activate (BrresPropertyPanel *self, const char *key) {
  for (guint i = 0; self->shown && i < self->fields->len; i++)
    if (strcmp (brres_property_field_get_row (self->fields->pdata[i])->key, key) == 0)
      brres_property_field_activate (self->fields->pdata[i]);
}

static void brres_property_panel_dispose (GObject *object) {
  BrresPropertyPanel *self = BRRES_PROPERTY_PANEL (object);
  g_clear_pointer (&self->shown, brres_properties_free);
  g_clear_pointer (&self->pending, brres_edit_free);
  g_clear_handle_id (&self->commit_source, g_source_remove);
  if (self->view)
    g_signal_handlers_disconnect_by_data (self->view, self);
  G_OBJECT_CLASS (brres_property_panel_parent_class)->dispose (object);
  g_clear_pointer (&self->fields, g_ptr_array_unref);
  g_clear_object (&self->view);
}

static void brres_property_panel_class_init (BrresPropertyPanelClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_property_panel_dispose;
  tried_signal = g_signal_new ("tried", BRRES_TYPE_PROPERTY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static GtkLabel *add_note (BrresPropertyPanel *self) {
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, NULL);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (label));
  return label;
}

static void brres_property_panel_init (BrresPropertyPanel *self) {
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "margin-top", 8,
                "no-show-all", TRUE, NULL);
  brres_widget_set_class (GTK_WIDGET (self), "properties", TRUE);
  brres_widget_set_class (GTK_WIDGET (self), "small", TRUE);
  self->fields = g_ptr_array_new ();
  self->grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 6, NULL);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->grid));
  self->remark = add_note (self);
  self->complaint = add_note (self);
  brres_widget_set_class (GTK_WIDGET (self->complaint), "problem", TRUE);
}

BrresPropertyPanel *brres_property_panel_new (BrresView *view) {
  BrresPropertyPanel *self = g_object_new (BRRES_TYPE_PROPERTY_PANEL, NULL);
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  return self;
}
