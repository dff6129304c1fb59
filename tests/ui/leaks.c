/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/leaks.h"

#include <gtk/gtk.h>

enum {
  TABLE_STEP = 2048 * sizeof (char *),
  MAX_STEPS = 8,
};

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming):
 * the sanitizer's */
__attribute__ ((weak)) void __lsan_ignore_object (const void *block);
void __sanitizer_malloc_hook (const void *block, size_t size);

/* GLib 2.74 abandons its table of quarks each time that grows. It is known by its size. */
void __sanitizer_malloc_hook (const void *block, size_t size) {
  if (size > 0 && size % TABLE_STEP == 0 && size / TABLE_STEP <= MAX_STEPS)
    __lsan_ignore_object (block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

static void excuse (GObject *object) {
  if (__lsan_ignore_object)
    __lsan_ignore_object (object);
}

/* GTK leaks those of links in labels and of cells in lists. */
void excuse_accessible_objects (void) {
  GObjectClass *class = g_type_class_ref (ATK_TYPE_OBJECT);
  class->constructed = excuse;
}

/* GTK leaks some of the lengths that it works out for them. */
void stop_css_transitions (void) {
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_data (style, "* { transition: none; }", -1, NULL);
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_USER);
}
