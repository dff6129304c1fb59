/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/accessibility.h"

#include "view/widgets/actions.h"

#include <glib/gi18n.h>

static gboolean show_keys_in_tooltip (GtkWidget *widget, int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                                      gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip) {
  const char *action = gtk_actionable_get_action_name (GTK_ACTIONABLE (widget));
  g_autofree char *text = gtk_widget_get_tooltip_text (widget);
  g_auto (GStrv) keys =
      action ? brres_action_get_keys (
                   action, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)))
             : NULL;
  if (!text || !keys || !keys[0])
    return FALSE;
  guint key;
  GdkModifierType modifiers;
  gtk_accelerator_parse (keys[0], &key, &modifiers);
  g_autofree char *label = gtk_accelerator_get_label (key, modifiers);
  /* Translators: a tooltip, and the keys that do the same. */
  g_autofree char *whole = g_strdup_printf (C_ ("tooltip", "%s (%s)"), text, label);
  gtk_tooltip_set_text (tooltip, whole);
  return TRUE;
}

/* GTK would name it after its icon, if at all. */
static void name_by_tooltip (GtkWidget *button) {
  g_autofree char *text = gtk_widget_get_tooltip_text (button);
  AtkObject *accessible = gtk_widget_get_accessible (button);
  if (!accessible->name)
    atk_object_set_name (accessible, text);
}

static gboolean on_realize (GSignalInvocationHint *hint G_GNUC_UNUSED, guint n_values G_GNUC_UNUSED,
                            const GValue *values, gpointer data G_GNUC_UNUSED) {
  GtkWidget *widget = g_value_get_object (values);
  g_autofree char *text = GTK_IS_BUTTON (widget) ? gtk_widget_get_tooltip_text (widget) : NULL;
  if (!text)
    return TRUE;
  g_signal_connect (widget, "query-tooltip", G_CALLBACK (show_keys_in_tooltip), NULL);
  if (GTK_IS_IMAGE (gtk_bin_get_child (GTK_BIN (widget))))
    name_by_tooltip (widget);
  return TRUE;
}

void brres_accessibility_install (void) {
  static gulong hook;
  g_autoptr (GTypeClass) signal_owner G_GNUC_UNUSED = g_type_class_ref (GTK_TYPE_WIDGET);
  if (!hook)
    hook = g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_realize,
                                       NULL, NULL);
}

void brres_announce (GtkWidget *widget, const char *text) {
  g_signal_emit_by_name (gtk_widget_get_accessible (gtk_widget_get_toplevel (widget)),
                         "announcement", text);
}
