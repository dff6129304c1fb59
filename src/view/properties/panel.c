/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/properties/panel.h"

#include "base/name.h"
#include "model/edit/model-entries.h"
#include "view/actions/perform.h"
#include "view/properties/field.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

struct _BrresPropertyPanel {
  GtkBox parent_instance;
  BrresView *view;
  GtkGrid *grid;     /* of the rows that are in no section */
  GtkExpander *more; /* holds the sections */
  GtkContainer *sections;
  GHashTable *open_titles; /* of the sections that the user has opened, in any entry */
  GtkLabel *remark, *complaint;
  GArray *rows; /* BrresProperty, that the fields were made for */
  GPtrArray *fields;

  BrresProperties *shown; /* or NULL */
  BrresEdit *pending;     /* what was typed or dragged; or NULL */
  gboolean is_invalid;
  guint commit_source;
};

G_DEFINE_FINAL_TYPE (BrresPropertyPanel, brres_property_panel, GTK_TYPE_BOX)

static guint tried_signal, committing_signal;

static void set_text_or_hide (GtkLabel *label, const char *text) {
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void show_value (BrresPropertyPanel *self, BrresPropertyField *field) {
  const BrresProperty *row = brres_property_field_get_row (field);
  BrresValue value = brres_properties_get (self->shown, row);
  brres_property_field_set_value (field, &value);
  if (row->named_group)
    brres_property_field_offer_names (
        field, brres_part_find_group (self->shown->target.item->part, row->named_group));
}

static void show_values (BrresPropertyPanel *self) {
  self->is_invalid = FALSE;
  set_text_or_hide (self->complaint, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), self->shown != NULL);
  if (!self->shown)
    return;
  for (guint i = 0; i < self->fields->len; i++)
    show_value (self, self->fields->pdata[i]);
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
  g_signal_emit (self, committing_signal, 0, edit);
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

/* A value that changes nothing, such as another spelling, gives way to the stored one. */
static void on_settled (BrresPropertyPanel *self, BrresPropertyField *field) {
  if (self->pending || self->is_invalid || !self->shown) {
    commit_soon (self);
    return;
  }
  BrresValue value = brres_properties_get (self->shown, brres_property_field_get_row (field));
  brres_property_field_set_value (field, &value);
}

/* It goes right below the field that it is about, as the panel may be taller than the window. With
 * NULL it is taken out. Each field is followed by an empty line of its grid for this. */
static void place_complaint (BrresPropertyPanel *self, BrresPropertyField *field) {
  GtkWidget *complaint = GTK_WIDGET (self->complaint);
  if (gtk_widget_get_parent (complaint))
    gtk_container_remove (GTK_CONTAINER (gtk_widget_get_parent (complaint)), complaint);
  if (!field)
    return;
  GtkWidget *grid = gtk_widget_get_parent (GTK_WIDGET (field));
  int line = 0;
  gtk_container_child_get (GTK_CONTAINER (grid), GTK_WIDGET (field), "top-attach", &line, NULL);
  gtk_grid_attach (GTK_GRID (grid), complaint, 0, line + 1, 2, 1);
}

static void on_adjusted (BrresPropertyPanel *self) {
  if (!self->shown)
    return;
  g_autoptr (BrresProperties) tried = brres_properties_read (self->shown->target, NULL);
  g_autoptr (GError) error = NULL;
  BrresPropertyField *culprit = NULL;
  for (guint i = 0; i < self->fields->len; i++) {
    BrresPropertyField *field = self->fields->pdata[i];
    const BrresProperty *row = brres_property_field_get_row (field);
    BrresValue stored = brres_properties_get (self->shown, row);
    BrresValue value;
    if (brres_property_field_get_value (field, &value, error ? NULL : &error) &&
        !brres_values_equal (&stored, &value, &row->range))
      brres_properties_put (tried, row, &value);
    if (error && !culprit)
      culprit = field;
  }
  g_clear_pointer (&self->pending, brres_edit_free);
  self->pending = brres_properties_make_edit (tried);
  self->is_invalid = error != NULL;
  g_autofree char *complaint =
      error ? g_strdup_printf (_ ("%s, or press Escape"), error->message) : NULL;
  set_text_or_hide (self->complaint, complaint);
  place_complaint (self, culprit);
  g_signal_emit (self, tried_signal, 0, tried);
}

/* What was typed is applied first, which may replace the field. */
static void on_followed (BrresPropertyPanel *self, BrresPropertyField *field) {
  BrresProperty row = *brres_property_field_get_row (field);
  if (!brres_property_panel_commit (self) || !self->shown)
    return;
  g_autofree char *name =
      brres_name_from_text (brres_properties_get (self->shown, &row).text, NULL);
  BrresTarget named = brres_model_item_find_entry (self->shown->target.item, row.named_group,
                                                   brres_name_intern (name ? name : "", -1), NULL);
  if (named.item)
    brres_view_go_to (self->view, named);
}

static GtkGrid *new_grid (void) {
  return g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 6, NULL);
}

/* Returns the next free line of the grid. */
static int add_field (BrresPropertyPanel *self, GtkGrid *grid, int line, const BrresProperty *row) {
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (row->label), "xalign", 0.0,
                                   "tooltip-text", row->key, NULL);
  brres_widget_set_class (label, GTK_STYLE_CLASS_DIM_LABEL, TRUE);
  BrresPropertyField *field = brres_property_field_new (row);
  show_value (self, field);
  g_signal_connect_swapped (field, "adjusted", G_CALLBACK (on_adjusted), self);
  g_signal_connect_swapped (field, "settled", G_CALLBACK (on_settled), self);
  g_signal_connect_swapped (field, "followed", G_CALLBACK (on_followed), self);
  g_ptr_array_add (self->fields, field);
  gtk_grid_attach (grid, label, 0, line, row->is_wide ? 2 : 1, 1);
  if (row->is_wide)
    gtk_grid_attach (grid, GTK_WIDGET (field), 0, ++line, 2, 1);
  else
    gtk_grid_attach (grid, GTK_WIDGET (field), 1, line, 1, 1);
  return line + 2;
}

static void fill_grid (BrresPropertyPanel *self, GtkGrid *grid, const char *section) {
  int line = 0;
  for (const BrresProperty *row = self->shown->rows; row->key; row++)
    if (row->section == section)
      line = add_field (self, grid, line, row);
  gtk_widget_show_all (GTK_WIDGET (grid));
}

static void on_section_toggled (GtkExpander *expander, GParamSpec *spec G_GNUC_UNUSED,
                                BrresPropertyPanel *self) {
  const char *title = g_intern_string (gtk_expander_get_label (expander));
  if (!gtk_expander_get_expanded (expander)) {
    g_hash_table_remove (self->open_titles, title);
    return;
  }
  g_hash_table_add (self->open_titles, (gpointer) title);
  if (!self->shown || gtk_bin_get_child (GTK_BIN (expander)))
    return;
  GtkGrid *grid = new_grid ();
  g_object_set (grid, "margin-top", 2, "margin-bottom", 6, NULL);
  gtk_container_add (GTK_CONTAINER (expander), GTK_WIDGET (grid));
  fill_grid (self, grid, title);
}

static void add_section (BrresPropertyPanel *self, const char *title) {
  GtkWidget *expander = g_object_new (GTK_TYPE_EXPANDER, "label", title, "visible", TRUE, NULL);
  gtk_container_add (self->sections, expander);
  g_signal_connect (expander, "notify::expanded", G_CALLBACK (on_section_toggled), self);
  gtk_expander_set_expanded (GTK_EXPANDER (expander),
                             g_hash_table_contains (self->open_titles, title));
}

static void destroy_child (GtkWidget *child, gpointer data G_GNUC_UNUSED) {
  gtk_widget_destroy (child);
}

static void make_fields (BrresPropertyPanel *self) {
  place_complaint (self, NULL);
  g_array_set_size (self->rows, 0);
  g_ptr_array_set_size (self->fields, 0);
  gtk_container_foreach (GTK_CONTAINER (self->grid), destroy_child, NULL);
  gtk_container_foreach (self->sections, destroy_child, NULL);
  fill_grid (self, self->grid, NULL);
  g_autoptr (GHashTable) titles = g_hash_table_new (NULL, NULL);
  for (const BrresProperty *row = self->shown->rows; row->key; row++) {
    g_array_append_vals (self->rows, row, 1);
    if (row->section && g_hash_table_add (titles, (gpointer) row->section))
      add_section (self, row->section);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->more), g_hash_table_size (titles) > 0);
  if (self->shown->rows->section) /* or else nothing would be in view */
    gtk_expander_set_expanded (self->more, TRUE);
}

static gboolean is_same_row (const BrresProperty *a, const BrresProperty *b) {
  return a->key == b->key && a->section == b->section && a->label == b->label && a->n == b->n &&
         a->read == b->read && a->read_nth == b->read_nth && a->member.offset == b->member.offset &&
         a->range.type == b->range.type && a->range.choices == b->range.choices &&
         a->range.min == b->range.min && a->range.max == b->range.max &&
         brres_property_is_writable (a) == brres_property_is_writable (b);
}

/* Fields that fit are kept, and with them the focus. */
static gboolean fields_fit (BrresPropertyPanel *self) {
  const BrresProperty *row = self->shown->rows;
  for (guint i = 0; i < self->rows->len; i++, row++)
    if (!is_same_row (row, &g_array_index (self->rows, BrresProperty, i)))
      return FALSE;
  return row->key == NULL;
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
  const BrresPropertyTable *table = self->shown ? self->shown->table : NULL;
  g_clear_pointer (&self->shown, brres_properties_free);
  self->shown = target.item ? brres_properties_read (target, NULL) : NULL;
  if (self->shown && (self->shown->table != table || !fields_fit (self)))
    make_fields (self);
  show_values (self);
}

static void open_if_titled (GtkWidget *expander, gpointer title) {
  if (g_strcmp0 (gtk_expander_get_label (GTK_EXPANDER (expander)), title) == 0)
    gtk_expander_set_expanded (GTK_EXPANDER (expander), TRUE);
}

void brres_property_panel_activate (BrresPropertyPanel *self, const char *key) {
  const BrresProperty *row = self->shown ? brres_properties_find (self->shown, key, NULL) : NULL;
  if (row && row->section) {
    gtk_expander_set_expanded (self->more, TRUE);
    gtk_container_foreach (self->sections, open_if_titled, (gpointer) row->section);
  }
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
  g_clear_pointer (&self->rows, g_array_unref);
  g_clear_pointer (&self->open_titles, g_hash_table_unref);
  g_clear_object (&self->complaint);
  g_clear_object (&self->view);
}

static void brres_property_panel_class_init (BrresPropertyPanelClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_property_panel_dispose;
  committing_signal = g_signal_new ("committing", BRRES_TYPE_PROPERTY_PANEL, G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  tried_signal = g_signal_new ("tried", BRRES_TYPE_PROPERTY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static GtkLabel *new_note (void) {
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                       0.0, "no-show-all", TRUE, NULL);
}

static void brres_property_panel_init (BrresPropertyPanel *self) {
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "margin-top", 8,
                "no-show-all", TRUE, NULL);
  brres_widget_set_class (GTK_WIDGET (self), "properties", TRUE);
  brres_widget_set_class (GTK_WIDGET (self), "small", TRUE);
  self->fields = g_ptr_array_new ();
  self->rows = g_array_new (FALSE, FALSE, sizeof (BrresProperty));
  self->open_titles = g_hash_table_new (NULL, NULL);
  self->grid = new_grid ();
  self->sections = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 2, "visible", TRUE, NULL);
  self->remark = new_note ();
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->grid));
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->remark));
  self->more = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("More properties"), "child",
                             self->sections, NULL);
  g_object_set (self->sections, "margin-start", 6, "margin-top", 2, NULL);
  gtk_container_add (GTK_CONTAINER (self), GTK_WIDGET (self->more));
  self->complaint = g_object_ref_sink (new_note ());
  brres_widget_set_class (GTK_WIDGET (self->complaint), "problem", TRUE);
}

BrresPropertyPanel *brres_property_panel_new (BrresView *view) {
  BrresPropertyPanel *self = g_object_new (BRRES_TYPE_PROPERTY_PANEL, NULL);
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  return self;
}
