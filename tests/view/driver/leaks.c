/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE /* NOLINT: for dladdr() */

#include "view/driver/leaks.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <gtk/gtk.h>

enum {
  QUARK_TABLE_STEP = 2048 * sizeof (char *),
  TWO_POINTERS = 2 * sizeof (void *), /* the size of a GtkTreePath, and of a menu timer's data */
  FRAMES_TO_CALLER = 12,              /* from the hook, through the allocators */
  MAX_FRAMES = 64,
  /* Bytes from the start of a function, within which it allocates. */
  IN_TREE_PATH_NEW = 32,
  IN_REGISTER_WINDOW = 320,
};

static gboolean can_unwind;
static _Thread_local gboolean is_gtk_thread, is_selecting_menu_item, is_in_hook;

/* Whether a library allocates for a function of its own whose name starts with `prefix`, with no
 * code of ours between the two. */
static gboolean is_allocated_within (const char *prefix) {
  void *frames[MAX_FRAMES];
  int n_frames = backtrace (frames, MAX_FRAMES);
  Dl_info program;
  dladdr (&can_unwind, &program);
  gboolean is_past_hook = FALSE;
  for (int i = 0; i < n_frames; i++) {
    Dl_info frame;
    if (!dladdr (frames[i], &frame))
      return FALSE;
    if (frame.dli_fbase == program.dli_fbase && is_past_hook)
      return FALSE;
    is_past_hook |= strstr (frame.dli_fname, "libglib") != NULL;
    if (frame.dli_sname && strncmp (frame.dli_sname, prefix, strlen (prefix)) == 0)
      return TRUE;
  }
  return FALSE;
}

/* GLib 2.74 abandons its table of quarks each time that grows. The function that does so is not
 * exported, but our arrays, strings and hash tables do not get their memory in this way. */
static gboolean is_new_block_of_glib (void) {
  void *frames[FRAMES_TO_CALLER];
  int n_frames = backtrace (frames, FRAMES_TO_CALLER);
  for (int i = 0; i + 1 < n_frames; i++) {
    Dl_info allocator;
    Dl_info caller;
    if (dladdr (frames[i], &allocator) && g_strcmp0 (allocator.dli_sname, "g_malloc") == 0)
      return dladdr (frames[i + 1], &caller) && !caller.dli_sname &&
             caller.dli_fbase == allocator.dli_fbase;
  }
  return FALSE;
}

/* A quick test, for sizes of which there are many blocks. */
static gboolean is_allocated_by (GCallback function, guintptr within) {
  void *frames[FRAMES_TO_CALLER];
  for (int i = backtrace (frames, FRAMES_TO_CALLER); i-- > 0;)
    if ((guintptr) frames[i] - (guintptr) function < within)
      return TRUE;
  return FALSE;
}

static gboolean is_leaked_by_library (size_t size) {
  if (!can_unwind) /* the first table of quarks is made before main() */
    return size == QUARK_TABLE_STEP;
  if (size > 0 && size % QUARK_TABLE_STEP == 0)
    return is_new_block_of_glib ();
  /* GTK never unregisters the window of a popover that is taken out of its toplevel. */
  if (size == sizeof (GList) && is_gtk_thread)
    return is_allocated_by (G_CALLBACK (gtk_widget_register_window), IN_REGISTER_WINDOW);
  if (size != TWO_POINTERS)
    return FALSE;
  /* GTK leaks a timer's data when a menu item is left before its submenu has opened. */
  if (is_selecting_menu_item)
    return TRUE;
  /* GtkTreeView's keys leak paths, as BackSpace does at its top level. */
  return is_allocated_by (G_CALLBACK (gtk_tree_path_new), IN_TREE_PATH_NEW) &&
         is_allocated_within ("gtk_bindings_activate");
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming):
 * the sanitizer's */
__attribute__ ((weak)) void __lsan_ignore_object (const void *block);
void __sanitizer_malloc_hook (const void *block, size_t size);

void __sanitizer_malloc_hook (const void *block, size_t size) {
  if (is_in_hook) /* the unwinder allocates, and holds a lock meanwhile */
    return;
  is_in_hook = TRUE;
  if (is_leaked_by_library (size))
    __lsan_ignore_object (block);
  is_in_hook = FALSE;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

/* GTK leaks the accessible objects of links in labels, of cells in lists and of icons. */
static void excuse_accessible (GObject *object) {
  const char *type = G_OBJECT_TYPE_NAME (object);
  if (g_str_has_suffix (type, "CellAccessible") ||
      g_str_equal (type, "GtkLabelAccessibleLinkImpl") ||
      g_str_equal (type, "GtkIconViewItemAccessible"))
    __lsan_ignore_object (object);
}

static void note_window (GObject *window G_GNUC_UNUSED) {
  is_gtk_thread = TRUE;
}

static void (*select_menu_item) (GtkMenuItem *item);

static void note_selecting (GtkMenuItem *item) {
  is_selecting_menu_item = TRUE;
  select_menu_item (item);
  is_selecting_menu_item = FALSE;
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
  void *frame;
  can_unwind = backtrace (&frame, 1) > 0; /* the first call allocates, so the hook cannot make it */
  G_OBJECT_CLASS (g_type_class_ref (GDK_TYPE_WINDOW))->constructed = note_window;
  G_OBJECT_CLASS (g_type_class_ref (ATK_TYPE_OBJECT))->constructed = excuse_accessible;
  gtk_init (NULL, NULL);
  GtkMenuItemClass *items = g_type_class_ref (GTK_TYPE_MENU_ITEM);
  select_menu_item = items->select;
  items->select = note_selecting;
  stop_css_transitions ();
}
