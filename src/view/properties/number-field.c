/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/properties/number-field.h"

#include "base/numbers.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>
#include <math.h>

#define SHOWN_FRACTIONS 1000.0
#define CLICK_SLOP 4.0 /* pixels */
#define PIXELS_PER_STEP 10.0

struct _BrresNumberField {
  GtkEntry parent_instance;
  double step;
  float given, value;
  gboolean is_valid, is_showing;
  gboolean is_pressed, is_dragging;
  double last_x;
};

G_DEFINE_FINAL_TYPE (BrresNumberField, brres_number_field, GTK_TYPE_ENTRY)

static guint adjusted_signal, settled_signal;

static void set_validity (BrresNumberField *self, gboolean is_valid) {
  self->is_valid = is_valid;
  brres_widget_set_class (GTK_WIDGET (self), GTK_STYLE_CLASS_ERROR, !is_valid);
}

static void show_value (BrresNumberField *self, float value) {
  g_autofree char *text =
      g_strdup_printf ("%g", round (value * SHOWN_FRACTIONS) / SHOWN_FRACTIONS + 0.0);
  self->value = value;
  self->is_showing = TRUE;
  gtk_entry_set_text (GTK_ENTRY (self), text);
  self->is_showing = FALSE;
  set_validity (self, TRUE);
}

static void adjust_to (BrresNumberField *self, float value) {
  show_value (self, value);
  g_signal_emit (self, adjusted_signal, 0);
}

/* Ctrl makes steps ten times as large, and Shift a tenth. */
static void adjust_by (BrresNumberField *self, double steps, guint modifiers) {
  double factor = modifiers & GDK_CONTROL_MASK ? 10 : modifiers & GDK_SHIFT_MASK ? 0.1 : 1;
  double sum = (isfinite (self->value) ? self->value : 0) + steps * factor * self->step;
  adjust_to (self, (float) (round (sum * SHOWN_FRACTIONS) / SHOWN_FRACTIONS + 0.0));
}

static void on_text_changed (BrresNumberField *self) {
  if (self->is_showing)
    return;
  self->value = self->given;
  set_validity (self, brres_number_from_text (gtk_entry_get_text (GTK_ENTRY (self)),
                                              BRRES_DIGITS_LOCALE, &self->value));
  g_signal_emit (self, adjusted_signal, 0);
}

static void activate (GtkEntry *entry) {
  if (BRRES_NUMBER_FIELD (entry)->is_valid)
    g_signal_emit (entry, settled_signal, 0);
  else
    gtk_widget_error_bell (GTK_WIDGET (entry));
}

static gboolean key_press (GtkWidget *widget, GdkEventKey *event) {
  BrresNumberField *self = BRRES_NUMBER_FIELD (widget);
  if (event->keyval == GDK_KEY_Escape)
    adjust_to (self, self->given);
  else if (event->keyval == GDK_KEY_Up || event->keyval == GDK_KEY_Down)
    adjust_by (self, event->keyval == GDK_KEY_Up ? 1 : -1, event->state);
  else
    return GTK_WIDGET_CLASS (brres_number_field_parent_class)->key_press_event (widget, event);
  return GDK_EVENT_STOP;
}

static gboolean focus_out (GtkWidget *widget, GdkEventFocus *event) {
  BrresNumberField *self = BRRES_NUMBER_FIELD (widget);
  if (!gtk_widget_is_focus (widget)) { /* else only another window came to the front */
    if (!self->is_valid)
      adjust_to (self, self->given);
    gtk_editable_select_region (GTK_EDITABLE (self), 0, 0);
    g_signal_emit (self, settled_signal, 0);
  }
  return GTK_WIDGET_CLASS (brres_number_field_parent_class)->focus_out_event (widget, event);
}

/* In a field that is being typed in, the mouse selects text as usual. */
static gboolean on_event (GtkWidget *widget, GdkEvent *event) {
  BrresNumberField *self = BRRES_NUMBER_FIELD (widget);
  if (event->type == GDK_BUTTON_PRESS && event->button.button == GDK_BUTTON_PRIMARY &&
      !gtk_widget_is_focus (widget)) {
    self->is_pressed = TRUE;
    self->is_dragging = FALSE;
    self->last_x = event->button.x_root;
  } else if (self->is_pressed && event->type == GDK_MOTION_NOTIFY) {
    double dx = event->motion.x_root - self->last_x;
    self->is_dragging |= fabs (dx) > CLICK_SLOP;
    if (self->is_dragging) {
      self->last_x = event->motion.x_root;
      adjust_by (self, dx / PIXELS_PER_STEP, event->motion.state);
    }
  } else if (self->is_pressed && event->type == GDK_BUTTON_RELEASE) {
    self->is_pressed = FALSE;
    if (self->is_dragging)
      g_signal_emit (self, settled_signal, 0);
    else
      gtk_widget_grab_focus (widget);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

static gboolean query_tooltip (GtkWidget *widget, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                               gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip) {
  const BrresNumberField *self = BRRES_NUMBER_FIELD (widget);
  g_autofree char *exact = brres_number_to_text (self->value, BRRES_DIGITS_LOCALE);
  g_autofree char *text =
      g_strdup_printf (_ ("%s: %s\nType, press Up or Down, or drag sideways"),
                       atk_object_get_name (gtk_widget_get_accessible (widget)), exact);
  gtk_tooltip_set_text (tooltip, text);
  return !self->is_pressed;
}

static void brres_number_field_class_init (BrresNumberFieldClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GTK_ENTRY_CLASS (klass)->activate = activate;
  widget_class->key_press_event = key_press;
  widget_class->focus_out_event = focus_out;
  widget_class->query_tooltip = query_tooltip;
  adjusted_signal = g_signal_new ("adjusted", BRRES_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  settled_signal = g_signal_new ("settled", BRRES_TYPE_NUMBER_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void brres_number_field_init (BrresNumberField *self) {
  self->is_valid = TRUE;
  g_signal_connect (self, "changed", G_CALLBACK (on_text_changed), NULL);
  g_signal_connect (self, "event", G_CALLBACK (on_event), NULL);
}

BrresNumberField *brres_number_field_new (const char *name, double step) {
  BrresNumberField *self =
      g_object_new (BRRES_TYPE_NUMBER_FIELD, "width-chars", 4, "max-width-chars", 4, "hexpand",
                    TRUE, "xalign", 1.0, "has-tooltip", TRUE, NULL);
  self->step = step;
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (self)), name);
  return self;
}

void brres_number_field_set_value (BrresNumberField *self, float value) {
  self->given = value;
  show_value (self, value);
}

float brres_number_field_get_value (BrresNumberField *self) {
  return self->value;
}

gboolean brres_number_field_is_valid (BrresNumberField *self) {
  return self->is_valid;
}
