/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A GTK module that ends a program, with status 0, once the display has finished the first frame
 * with a widget of the type named in BENCH_AWAITED. So the viewer is timed as it is installed. */

#include <gtk/gtk.h>
#include <unistd.h>

G_MODULE_EXPORT void gtk_module_init (int *argc, char ***argv);

static void finish (void) {
  gdk_display_sync (gdk_display_get_default ());
  _exit (0);
}

static gboolean on_draw (GtkWidget *widget) {
  g_signal_connect (gtk_widget_get_frame_clock (widget), "after-paint", finish, NULL);
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_map (GSignalInvocationHint *hint G_GNUC_UNUSED, guint n_values G_GNUC_UNUSED,
                        const GValue *values, gpointer awaited) {
  GObject *widget = g_value_get_object (values);
  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), awaited))
    g_signal_connect (widget, "draw", G_CALLBACK (on_draw), NULL);
  return TRUE;
}

void gtk_module_init (int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED) {
  g_type_class_ref (GTK_TYPE_WIDGET);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map,
                              g_strdup (g_getenv ("BENCH_AWAITED")), g_free);
}
