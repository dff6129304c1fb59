/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/properties/field.h"

#include "base/name.h"
#include "view/properties/number-field.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  MAX_OFFERED = 2049, /* nodes of a group; no model has more bones */
};

struct _BrresPropertyField {
  GtkBox parent_instance;
  BrresProperty row;
  GtkWidget *controls[BRRES_MAX_NUMBERS]; /* only numbers have more than one */
  GtkWidget *swatch;                      /* beside the digits of a colour; or NULL */
  BrresGroup *offered;                    /* or NULL */
  BrresValue shown;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (BrresPropertyField, brres_property_field, GTK_TYPE_BOX)

static guint adjusted_signal, settled_signal, followed_signal;

static void emit_adjusted (BrresPropertyField *self) {
  if (!self->is_showing)
    g_signal_emit (self, adjusted_signal, 0);
}

static void emit_settled (BrresPropertyField *self) {
  if (!self->is_showing)
    g_signal_emit (self, settled_signal, 0);
}

static void on_chosen (BrresPropertyField *self) {
  emit_adjusted (self);
  emit_settled (self);
}

static gboolean on_focus_lost (BrresPropertyField *self) {
  emit_settled (self);
  return GDK_EVENT_PROPAGATE;
}

static void on_name_chosen (BrresPropertyField *self, GtkMenuItem *item) {
  gtk_entry_set_text (GTK_ENTRY (self->controls[0]), gtk_menu_item_get_label (item));
  emit_settled (self);
}

static void show_names (BrresPropertyField *self) {
  GtkWidget *entry = self->controls[0];
  GList *earlier = gtk_menu_get_for_attach_widget (entry);
  if (earlier)
    gtk_widget_destroy (earlier->data);
  GtkWidget *menu = gtk_menu_new ();
  gtk_menu_attach_to_widget (GTK_MENU (menu), entry, NULL);
  g_signal_connect_object (entry, "destroy", G_CALLBACK (gtk_widget_destroy), menu,
                           G_CONNECT_SWAPPED);
  for (guint i = 1; i < MIN (self->offered->n_nodes, MAX_OFFERED); i++) {
    g_autofree char *text = brres_name_to_text (self->offered->nodes[i].name);
    GtkWidget *item = gtk_menu_item_new_with_label (text);
    g_signal_connect_object (item, "activate", G_CALLBACK (on_name_chosen), self,
                             G_CONNECT_SWAPPED);
    gtk_container_add (GTK_CONTAINER (menu), item);
  }
  gtk_widget_show_all (menu);
  g_object_set (menu, "anchor-hints", GDK_ANCHOR_SLIDE_X | GDK_ANCHOR_RESIZE, NULL);
  gtk_menu_popup_at_widget (GTK_MENU (menu), entry, GDK_GRAVITY_SOUTH_WEST, GDK_GRAVITY_NORTH_WEST,
                            NULL);
}

static void on_icon_pressed (BrresPropertyField *self, GtkEntryIconPosition position) {
  if (position == GTK_ENTRY_ICON_PRIMARY)
    g_signal_emit (self, followed_signal, 0);
  else
    show_names (self);
}

static gboolean on_key_pressed (BrresPropertyField *self, const GdkEventKey *event) {
  if (event->keyval == GDK_KEY_Return && event->state & GDK_CONTROL_MASK && self->offered) {
    g_signal_emit (self, followed_signal, 0);
    return GDK_EVENT_STOP;
  }
  if (event->keyval == GDK_KEY_Down && self->offered) {
    show_names (self);
    return GDK_EVENT_STOP;
  }
  if (event->keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  brres_property_field_set_value (self, &self->shown);
  emit_adjusted (self);
  return GDK_EVENT_STOP;
}

/* Scrolling through the inspector must not change a value. */
static gboolean pass_on_scrolling (GtkWidget *choices) {
  g_signal_stop_emission_by_name (choices, "scroll-event");
  return GDK_EVENT_PROPAGATE;
}

static GtkWidget *new_number (BrresPropertyField *self, guint i) {
  const BrresProperty *row = &self->row;
  g_autofree char *name = row->range.n_numbers > 1
                              ? g_strdup_printf ("%s %c", _ (row->label), "XYZW"[i])
                              : g_strdup (_ (row->label));
  BrresNumberField *field = brres_number_field_new (name, row->step > 0 ? row->step : 1);
  g_signal_connect_swapped (field, "adjusted", G_CALLBACK (emit_adjusted), self);
  g_signal_connect_swapped (field, "settled", G_CALLBACK (emit_settled), self);
  return GTK_WIDGET (field);
}

static GtkWidget *new_list (BrresPropertyField *self) {
  GtkWidget *list = g_object_new (GTK_TYPE_COMBO_BOX_TEXT, "popup-fixed-width", FALSE, NULL);
  for (const BrresChoice *choice = self->row.range.choices; choice->word; choice++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (list),
                                    choice->label ? _ (choice->label) : choice->word);
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (list));
  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_signal_connect_swapped (list, "changed", G_CALLBACK (on_chosen), self);
  g_signal_connect (list, "scroll-event", G_CALLBACK (pass_on_scrolling), NULL);
  return list;
}

static GtkWidget *new_entry (BrresPropertyField *self) {
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, NULL);
  g_signal_connect_swapped (entry, "changed", G_CALLBACK (emit_adjusted), self);
  g_signal_connect_swapped (entry, "activate", G_CALLBACK (emit_settled), self);
  g_signal_connect_swapped (entry, "icon-press", G_CALLBACK (on_icon_pressed), self);
  g_signal_connect_swapped (entry, "focus-out-event", G_CALLBACK (on_focus_lost), self);
  g_signal_connect_swapped (entry, "key-press-event", G_CALLBACK (on_key_pressed), self);
  return entry;
}

static void on_colour_picked (BrresPropertyField *self) {
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba (GTK_COLOR_CHOOSER (self->swatch), &rgba);
  g_autofree char *digits = g_strdup_printf (
      "%02X%02X%02X%02X", (guint) lround (rgba.red * 255), (guint) lround (rgba.green * 255),
      (guint) lround (rgba.blue * 255), (guint) self->shown.integer & 0xFF);
  gtk_entry_set_text (GTK_ENTRY (self->controls[0]), digits);
  emit_settled (self);
}

/* It leaves the alpha out, since an alpha of 0 would hide a colour that still counts. */
static GtkWidget *new_swatch (BrresPropertyField *self) {
  GtkWidget *swatch =
      g_object_new (GTK_TYPE_COLOR_BUTTON, "show-editor", TRUE, "title", _ (self->row.label), NULL);
  atk_object_set_name (gtk_widget_get_accessible (swatch), _ (self->row.label));
  g_signal_connect_swapped (swatch, "color-set", G_CALLBACK (on_colour_picked), self);
  return swatch;
}

static GtkWidget *new_control (BrresPropertyField *self) {
  if (!brres_property_is_writable (&self->row))
    return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *control;
  if (self->row.range.type == BRRES_VALUE_BOOLEAN) {
    control = gtk_check_button_new ();
    g_signal_connect_swapped (control, "toggled", G_CALLBACK (on_chosen), self);
  } else {
    control = self->row.range.type == BRRES_VALUE_CHOICE ? new_list (self) : new_entry (self);
  }
  atk_object_set_name (gtk_widget_get_accessible (control), _ (self->row.label));
  return control;
}

static void brres_property_field_dispose (GObject *object) {
  BRRES_PROPERTY_FIELD (object)->is_showing = TRUE; /* its controls lose the focus as they go */
  G_OBJECT_CLASS (brres_property_field_parent_class)->dispose (object);
  g_clear_pointer (&BRRES_PROPERTY_FIELD (object)->offered, brres_group_unref);
}

static void brres_property_field_class_init (BrresPropertyFieldClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_property_field_dispose;
  adjusted_signal = g_signal_new ("adjusted", BRRES_TYPE_PROPERTY_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  settled_signal = g_signal_new ("settled", BRRES_TYPE_PROPERTY_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  followed_signal = g_signal_new ("followed", BRRES_TYPE_PROPERTY_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void brres_property_field_init (BrresPropertyField *self) {
  g_object_set (self, "spacing", 3, "homogeneous", TRUE, "hexpand", TRUE, NULL);
}

BrresPropertyField *brres_property_field_new (const BrresProperty *row) {
  BrresPropertyField *self = g_object_new (BRRES_TYPE_PROPERTY_FIELD, NULL);
  self->row = *row;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), row->help ? _ (row->help) : NULL);
  guint n_numbers = brres_property_is_writable (row) ? row->range.n_numbers : 0;
  for (guint i = 0; i < MAX (n_numbers, 1); i++) {
    self->controls[i] = n_numbers > 0 ? new_number (self, i) : new_control (self);
    gtk_container_add (GTK_CONTAINER (self), self->controls[i]);
  }
  if (row->range.type == BRRES_VALUE_COLOUR && brres_property_is_writable (row)) {
    self->swatch = new_swatch (self);
    gtk_container_add (GTK_CONTAINER (self), self->swatch);
  }
  return self;
}

const BrresProperty *brres_property_field_get_row (BrresPropertyField *self) {
  return &self->row;
}

static void show_colour (GtkColorChooser *chooser, guint32 colour) {
  GdkRGBA rgba = { (colour >> 24) / 255.0, (colour >> 16 & 0xFF) / 255.0,
                   (colour >> 8 & 0xFF) / 255.0, 1 };
  gtk_color_chooser_set_rgba (chooser, &rgba);
}

void brres_property_field_offer_names (BrresPropertyField *self, const BrresGroup *group) {
  g_clear_pointer (&self->offered, brres_group_unref);
  self->offered = group ? brres_group_ref (group) : NULL;
  g_object_set (self->controls[0], "secondary-icon-name", group ? "pan-down-symbolic" : NULL,
                "secondary-icon-tooltip-text", group ? _ ("Choose from a list (Down)") : NULL,
                NULL);
  gboolean can_follow = group && *self->shown.text;
  g_object_set (self->controls[0], "primary-icon-name", can_follow ? "go-jump-symbolic" : NULL,
                "primary-icon-tooltip-text", can_follow ? _ ("Go to it (Ctrl+Enter)") : NULL, NULL);
}

void brres_property_field_set_value (BrresPropertyField *self, const BrresValue *value) {
  GtkWidget *control = self->controls[0];
  g_autofree char *text = brres_value_to_text (value, &self->row.range);
  self->shown = *value;
  self->is_showing = TRUE;
  if (BRRES_IS_NUMBER_FIELD (control)) {
    for (guint i = 0; i < self->row.range.n_numbers; i++)
      brres_number_field_set_value (BRRES_NUMBER_FIELD (self->controls[i]), value->numbers[i]);
  } else if (GTK_IS_TOGGLE_BUTTON (control)) {
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (control), value->integer != 0);
  } else if (GTK_IS_COMBO_BOX (control)) {
    gboolean is_listed = value->integer < brres_range_count_choices (&self->row.range);
    gtk_combo_box_set_active (GTK_COMBO_BOX (control), is_listed ? (int) value->integer : -1);
  } else if (GTK_IS_ENTRY (control)) {
    gtk_entry_set_text (GTK_ENTRY (control), text);
  } else {
    gtk_label_set_text (GTK_LABEL (control), *text ? text : _ ("none"));
  }
  if (self->swatch)
    show_colour (GTK_COLOR_CHOOSER (self->swatch), (guint32) value->integer);
  self->is_showing = FALSE;
}

static gboolean get_numbers (BrresPropertyField *self, BrresValue *value, GError **error) {
  for (guint i = 0; i < self->row.range.n_numbers; i++) {
    BrresNumberField *field = BRRES_NUMBER_FIELD (self->controls[i]);
    if (!brres_number_field_is_valid (field))
      return brres_fail (error, BRRES_ERROR_REFUSED, _ ("Type a finite number"));
    value->numbers[i] = brres_number_field_get_value (field);
  }
  return TRUE;
}

gboolean brres_property_field_get_value (BrresPropertyField *self, BrresValue *value,
                                         GError **error) {
  GtkWidget *control = self->controls[0];
  *value = self->shown;
  if (BRRES_IS_NUMBER_FIELD (control))
    return get_numbers (self, value, error);
  if (GTK_IS_ENTRY (control))
    return brres_value_parse (value, &self->row.range, gtk_entry_get_text (GTK_ENTRY (control)),
                              _ (self->row.label), error);
  if (GTK_IS_TOGGLE_BUTTON (control))
    value->integer = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (control));
  else if (GTK_IS_COMBO_BOX (control) && gtk_combo_box_get_active (GTK_COMBO_BOX (control)) >= 0)
    value->integer = gtk_combo_box_get_active (GTK_COMBO_BOX (control));
  return TRUE;
}

void brres_property_field_activate (BrresPropertyField *self) {
  GtkWidget *control = self->controls[0];
  if (GTK_IS_BUTTON (control))
    gtk_button_clicked (GTK_BUTTON (control));
  else if (GTK_IS_COMBO_BOX (control) && gtk_widget_get_mapped (control))
    gtk_combo_box_popup (GTK_COMBO_BOX (control));
  else
    gtk_widget_grab_focus (control);
}
