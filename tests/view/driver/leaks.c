/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/driver/leaks.h"

#include <execinfo.h>
#include <gtk/gtk.h>

enum {
  TABLE_STEP = 2048 * sizeof (char *),
  MAX_STEPS = 8,
  TREE_PATH_SIZE = 16,
  FRAMES_TO_CALLER = 10, /* from the hook, through the allocators */
  CALL_WITHIN = 32,      /* bytes from the start of gtk_tree_path_new() */
};

static gboolean can_unwind;

/* GtkTreeView leaks paths of its own making, as on BackSpace at its top level. */
static gboolean is_making_tree_path (void) {
  void *frames[FRAMES_TO_CALLER];
  for (int i = can_unwind ? backtrace (frames, FRAMES_TO_CALLER) : 0; i-- > 0;)
    if ((guintptr) frames[i] - (guintptr) gtk_tree_path_new < CALL_WITHIN)
      return TRUE;
  return FALSE;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming):
 * the sanitizer's */
__attribute__ ((weak)) void __lsan_ignore_object (const void *block);
__attribute__ ((weak)) void __lsan_disable (void);
__attribute__ ((weak)) void __lsan_enable (void);
void __sanitizer_malloc_hook (const void *block, size_t size);

/* GLib 2.74 abandons its table of quarks each time that grows. It is known by its size. */
void __sanitizer_malloc_hook (const void *block, size_t size) {
  if ((size > 0 && size % TABLE_STEP == 0 && size / TABLE_STEP <= MAX_STEPS) ||
      (size == TREE_PATH_SIZE && is_making_tree_path ()))
    __lsan_ignore_object (block);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

/* GTK leaks the accessible objects of links in labels, and of cells in lists. */
static void excuse_accessible (GObject *object) {
  __lsan_ignore_object (object);
}

static void (*select_menu_item) (GtkMenuItem *item);

/* GTK leaks a timer's data when an item is left before its submenu has opened. */
static void excuse_selecting (GtkMenuItem *item) {
  __lsan_disable ();
  select_menu_item (item);
  __lsan_enable ();
}

/* GTK leaks some of the lengths that it works out for them. */
static void stop_css_transitions (void) {
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_data (style, "* { transition: none; }", -1, NULL);
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_USER);
}

/* Classes copy their parents' methods, so these are replaced before any subclass exists. */
void start_gtk_with_leaks_excused (void) {
  if (!__lsan_ignore_object) {
    gtk_init (NULL, NULL);
    return;
  }
  G_OBJECT_CLASS (g_type_class_ref (ATK_TYPE_OBJECT))->constructed = excuse_accessible;
  gtk_init (NULL, NULL);
  GtkMenuItemClass *items = g_type_class_ref (GTK_TYPE_MENU_ITEM);
  select_menu_item = items->select;
  items->select = excuse_selecting;
  stop_css_transitions ();
  void *frame;
  can_unwind = backtrace (&frame, 1) > 0; /* the first call allocates, so the hook cannot make it */
}
