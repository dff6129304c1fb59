/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bytes/bytes-page.h"

#include "base/name.h"
#include "view/bytes/hex-view.h"
#include "view/state/labels.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

enum {
  MAX_FLOAT_BYTES = 16, /* that the status line spells out */
};

/* What the worker needs, which lasts until it is done. */
typedef struct {
  BrresSnapshot *snapshot;
  const BrresItem *scope;
  BrresProgress progress;
} Mapping;

struct _BrresBytesPage {
  GtkBox parent_instance;
  BrresView *view;
  GActionMap *actions;
  BrresHexView *hex;
  GtkRange *scrollbar;
  GtkLabel *field;
  GtkSpinner *spinner;
  BrresByteMap *map;
  Mapping *mapping; /* under way, or NULL */
  GArray *trail;    /* the positions that offsets were followed from */
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BrresBytesPage, brres_bytes_page, GTK_TYPE_BOX)

static const BrresByteField *get_field (BrresBytesPage *self) {
  return self->map ? brres_byte_map_find (self->map, brres_hex_view_get_cursor (self->hex)) : NULL;
}

static BrresTarget get_owner (BrresBytesPage *self, const BrresByteField *field) {
  return brres_view_resolve (self->view, brres_byte_map_get_owner (self->map, field));
}

static void append_floats (GString *text, BrresSpan span, const BrresByteField *field) {
  for (guint32 at = field->start; at + 4 <= field->start + MIN (field->size, MAX_FLOAT_BYTES);
       at += 4) {
    GFloatIEEE754 number;
    guint32 bits = brres_u32 (span, at);
    memcpy (&number, &bits, sizeof bits);
    g_string_append_printf (text, " %g", number.v_float);
  }
  g_string_append (text, field->size > MAX_FLOAT_BYTES ? " …" : "");
}

static gboolean is_number (const BrresByteField *field) {
  gboolean is_text_or_data = field->kind <= BRRES_BYTES_MAGIC || field->kind == BRRES_BYTES_STRING;
  return !is_text_or_data && (field->size == 1 || field->size == 2 || field->size == 4);
}

static int read_number (BrresSpan span, const BrresByteField *field) {
  if (field->size == 4)
    return (int) brres_s32 (span, field->start);
  return field->size == 2 ? brres_u16 (span, field->start) : brres_u8 (span, field->start);
}

static void append_value (GString *text, const BrresByteMap *map, const BrresByteField *field) {
  g_assert (map->bytes);
  BrresSpan span = brres_span_of (map->bytes);
  if (field->kind == BRRES_BYTES_FLOAT)
    append_floats (text, span, field);
  else if (is_number (field))
    g_string_append_printf (text, " %d", read_number (span, field));
  else
    g_string_append_printf (text, ngettext (" %u byte", " %u bytes", field->size), field->size);
  if (field->leads_to != BRRES_NOWHERE)
    g_string_append_printf (text, " → 0x%X", field->leads_to);
  guint32 expected;
  if (brres_byte_map_get_expected (map, field, &expected))
    g_string_append_printf (text, _ (", expected %d"), (gint32) expected);
}

static void append_fault (GString *text, const BrresByteFault *fault) {
  if (fault)
    g_string_append_printf (
        text, " · %s", fault->problem ? fault->problem->message : _ ("It leads outside the file"));
}

static void describe_cursor (BrresBytesPage *self) {
  const BrresByteField *field = get_field (self);
  gboolean is_shown = self->map && gtk_widget_get_mapped (GTK_WIDGET (self));
  brres_action_set_enabled (self->actions, "follow-offset",
                            is_shown && field &&
                                field->leads_to < g_bytes_get_size (self->map->bytes));
  brres_action_set_enabled (self->actions, "follow-back", is_shown && self->trail->len > 0);
  if (!self->map)
    return;
  g_autoptr (GString) text = g_string_new (NULL);
  g_string_printf (text, "0x%zX · ", field ? field->start : brres_hex_view_get_cursor (self->hex));
  if (field) {
    g_autofree char *label = brres_byte_map_describe (self->map, field);
    g_string_append_printf (text, "%s:", label);
    append_value (text, self->map, field);
  } else {
    g_string_append (text, _ ("padding, or bytes of no known field"));
  }
  append_fault (text, brres_byte_map_find_fault (self->map, brres_hex_view_get_cursor (self->hex)));
  BrresTarget owner = field ? get_owner (self, field) : (BrresTarget){ 0 };
  g_autofree char *place = owner.item ? brres_label_place (owner) : NULL;
  if (place)
    g_string_append_printf (text, " · %s", place);
  gtk_label_set_text (self->field, text->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->field), text->str);
  atk_object_set_description (gtk_widget_get_accessible (GTK_WIDGET (self->hex)), text->str);
}

static void show_selection (BrresBytesPage *self) {
  BrresTarget target = brres_view_get_target (self->view);
  BrresByteRanges ranges = target.item->group
                               ? brres_byte_map_locate_node (self->map, target.item, target.entry)
                               : brres_byte_map_locate (self->map, target);
  if (self->map->stopped_at != BRRES_NOWHERE)
    brres_hex_view_go_to (self->hex, self->map->stopped_at);
  else
    brres_hex_view_select (self->hex, ranges);
  describe_cursor (self);
}

static void set_map (BrresBytesPage *self, BrresByteMap *map) {
  g_autoptr (BrresByteMap) old G_GNUC_UNUSED = self->map;
  self->map = map;
  g_array_set_size (self->trail, 0);
  brres_hex_view_set_map (self->hex, map);
  if (map)
    show_selection (self);
  else
    describe_cursor (self);
}

static void free_mapping (gpointer data) {
  brres_snapshot_unref (((Mapping *) data)->snapshot);
  g_free (data);
}

static void make_map (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                      GCancellable *cancellable G_GNUC_UNUSED) {
  Mapping *mapping = data;
  GError *error = NULL;
  BrresByteMap *map = brres_byte_map_new (mapping->scope, &mapping->progress, &error);
  if (map)
    g_task_return_pointer (task, map, (GDestroyNotify) brres_byte_map_free);
  else
    g_task_return_error (task, error);
}

static void stop_mapping (BrresBytesPage *self) {
  if (self->mapping)
    brres_progress_cancel (&self->mapping->progress);
  self->mapping = NULL;
}

static void on_mapped (GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED) {
  BrresBytesPage *self = BRRES_BYTES_PAGE (source);
  if (g_task_get_task_data (G_TASK (result)) != self->mapping)
    return;
  self->mapping = NULL;
  gtk_widget_hide (GTK_WIDGET (self->spinner));
  g_autoptr (GError) error = NULL;
  set_map (self, g_task_propagate_pointer (G_TASK (result), &error));
  if (error)
    gtk_label_set_text (self->field, error->message);
}

static void start_mapping (BrresBytesPage *self, const BrresItem *scope) {
  self->mapping = g_new0 (Mapping, 1);
  self->mapping->snapshot = brres_snapshot_ref (scope->snapshot);
  self->mapping->scope = scope;
  gtk_label_set_text (self->field, _ ("Laying out the bytes…"));
  gtk_widget_show (GTK_WIDGET (self->spinner));
  g_autoptr (GTask) task = g_task_new (self, NULL, on_mapped, NULL);
  g_task_set_task_data (task, self->mapping, free_mapping);
  g_task_run_in_thread (task, make_map);
}

static void on_view_changed (BrresBytesPage *self, guint changes) {
  const BrresItem *item =
      gtk_widget_get_mapped (GTK_WIDGET (self)) ? brres_view_get_item (self->view) : NULL;
  const BrresItem *scope = item ? brres_byte_map_get_scope (item) : NULL;
  if (self->map && self->map->item == scope) {
    if (changes & BRRES_VIEW_SELECTION && !self->syncing)
      show_selection (self);
  } else if (!self->mapping || self->mapping->scope != scope) {
    stop_mapping (self);
    set_map (self, NULL);
    if (scope)
      start_mapping (self, scope);
  }
}

static void on_visibility_changed (BrresBytesPage *self) {
  if (self->view)
    on_view_changed (self, 0);
}

static void on_moved (BrresBytesPage *self) {
  const BrresByteField *field = get_field (self);
  BrresTarget owner = field ? get_owner (self, field) : (BrresTarget){ 0 };
  self->syncing = TRUE;
  if (owner.item && brres_byte_map_get_scope (owner.item) == self->map->item)
    brres_view_go_to (self->view, owner);
  self->syncing = FALSE;
  describe_cursor (self);
}

static void follow_offset (BrresBytesPage *self) {
  const BrresByteField *field = get_field (self);
  if (!field || field->leads_to >= g_bytes_get_size (self->map->bytes))
    return;
  g_array_append_val (self->trail, field->start);
  brres_hex_view_go_to (self->hex, field->leads_to);
  on_moved (self);
}

static void follow_back (BrresBytesPage *self) {
  brres_hex_view_go_to (self->hex, g_array_index (self->trail, guint32, self->trail->len - 1));
  g_array_set_size (self->trail, self->trail->len - 1);
  on_moved (self);
}

static void brres_bytes_page_dispose (GObject *object) {
  BrresBytesPage *self = BRRES_BYTES_PAGE (object);
  stop_mapping (self);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_bytes_page_parent_class)->dispose (object);
  g_clear_pointer (&self->map, brres_byte_map_free);
  g_clear_pointer (&self->trail, g_array_unref);
}

static void brres_bytes_page_class_init (BrresBytesPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_bytes_page_dispose;
  g_type_ensure (BRRES_TYPE_HEX_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/bytes/bytes-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresBytesPage, hex);
  gtk_widget_class_bind_template_child (widget_class, BrresBytesPage, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, BrresBytesPage, field);
  gtk_widget_class_bind_template_child (widget_class, BrresBytesPage, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_visibility_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, follow_offset);
}

static void brres_bytes_page_init (BrresBytesPage *self) {
  self->trail = g_array_new (FALSE, FALSE, sizeof (guint32));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_range_set_adjustment (self->scrollbar, brres_hex_view_get_adjustment (self->hex));
}

static void follow_comparing (BrresBytesPage *self) {
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "compare");
  if (self->view)
    brres_hex_view_set_comparing (self->hex, g_variant_get_boolean (state));
}

static const BrresAction page_actions[] = {
  BRRES_ACTION ("follow-offset", follow_offset, "<Primary>j"),
  BRRES_ACTION ("follow-back", follow_back, "BackSpace"),
};

void brres_bytes_page_reserve_actions (GActionMap *actions) {
  brres_actions_reserve (actions, page_actions, G_N_ELEMENTS (page_actions));
}

GtkWidget *brres_bytes_page_new (BrresView *view, GActionMap *actions) {
  BrresBytesPage *self = g_object_new (BRRES_TYPE_BYTES_PAGE, NULL);
  self->view = g_object_ref (view);
  self->actions = actions;
  gtk_widget_show_all (GTK_WIDGET (self));
  brres_actions_add (actions, page_actions, G_N_ELEMENTS (page_actions), self);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  g_signal_connect_object (actions, "action-state-changed::compare", G_CALLBACK (follow_comparing),
                           self, G_CONNECT_SWAPPED);
  follow_comparing (self);
  describe_cursor (self);
  return GTK_WIDGET (self);
}
