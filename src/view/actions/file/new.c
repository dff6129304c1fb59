/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/file/new.h"

#include "view/state/labels.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/notices.h"

#include <glib/gi18n.h>

BrresDocument *brres_sample_document_new (void) {
  g_autoptr (GBytes) bytes = g_resources_lookup_data ("/brres/sample.brres", 0, NULL);
  return brres_document_new_from_bytes (bytes, _ ("Sample.brres"));
}

static void open_sample (BrresWindow *window) {
  brres_window_add_document (window, brres_sample_document_new ());
}

static void new_archive (BrresWindow *window) {
  brres_window_add_document (window, brres_document_new_archive (_ ("Untitled.brres")));
}

static void show_scratch (BrresWindow *window, const BrresGroup *group, const char *origin) {
  static guint n_made;
  g_autofree char *title = origin ? g_strdup_printf (_ ("Scratch %u (%s)"), ++n_made, origin)
                                  : g_strdup_printf (_ ("Scratch %u"), ++n_made);
  brres_window_add_document (window, brres_document_new_scratch (group, title));
}

static void new_scratch (BrresWindow *window) {
  g_autoptr (BrresGroup) group = brres_group_new (BRRES_GROUP_SCRATCH, 0);
  show_scratch (window, group, NULL);
}

static void paste_scratch (BrresWindow *window) {
  if (brres_window_offer_clipboard (window))
    return;
  g_autofree char *text = gtk_clipboard_wait_for_text (
      gtk_widget_get_clipboard (GTK_WIDGET (window), GDK_SELECTION_CLIPBOARD));
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresGroup) group = text ? brres_scratch_from_text (text, &error) : NULL;
  if (!text)
    brres_fail (&error, BRRES_ERROR_FOREIGN,
                _ ("Copy a list of names first, with one name on each line"));
  if (group)
    show_scratch (window, group, NULL);
  else
    brres_tell_error (GTK_WINDOW (window), _ ("The clipboard holds no list of names"), error);
}

static void copy_to_scratch (BrresWindow *window) {
  const BrresItem *item = brres_view_get_item (brres_window_get_view (window));
  g_autoptr (BrresGroup) group = brres_scratch_copy (item->group);
  g_autofree char *origin = brres_label_item (item);
  guint n_dropped = item->group->n_nodes - group->n_nodes;
  show_scratch (window, group, origin);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u entry was left out, because its name is empty or a duplicate.",
                "%u entries were left out, because their names are empty or duplicates.",
                n_dropped),
      n_dropped);
  if (n_dropped > 0)
    brres_notices_add (brres_window_get_notices (window), text, NULL, NULL, NULL);
}

static void update_actions (BrresWindow *window) {
  brres_action_set_enabled (G_ACTION_MAP (window), "scratch-copy",
                            brres_view_get_group (brres_window_get_view (window)) != NULL);
}

void brres_new_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("open-sample", open_sample, NULL),
    BRRES_ACTION ("new-archive", new_archive, "<Primary><Shift>n"),
    BRRES_ACTION ("new-scratch", new_scratch, "<Primary>n"),
    BRRES_ACTION ("paste-scratch", paste_scratch, NULL),
    BRRES_ACTION ("scratch-copy", copy_to_scratch, "<Primary>k"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
