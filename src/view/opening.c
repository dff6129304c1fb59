/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opening.h"

#include "format/archive/archive.h"
#include "format/name-list.h"
#include "model/companion.h"
#include "model/disk.h"
#include "view/actions.h"
#include "view/dialogs.h"
#include "view/job.h"
#include "view/labels.h"
#include "view/notices.h"
#include "view/recent.h"

#include <glib/gi18n.h>

typedef struct {
  const char *path;
  BrresDocument *document;
} Reading;

static gboolean read_and_check (gpointer data, BrresProgress *progress, GError **error) {
  Reading *reading = data;
  reading->document = brres_document_open (reading->path, BRRES_OPEN_LISTS_TOO, progress, error);
  return reading->document && brres_snapshot_get_problems (reading->document->snapshot);
}

static char *show_file_name (const char *path) {
  g_autofree char *name = g_path_get_basename (path);
  return brres_disk_show_path (name);
}

BrresDocument *brres_read_document (GtkWindow *window, const char *path, GError **error) {
  g_autofree char *name = show_file_name (path);
  g_autofree char *title = g_strdup_printf (_ ("Opening %s"), name);
  Reading reading = { path, NULL };
  brres_job_run (window, title, read_and_check, &reading, error);
  return reading.document;
}

static void show_document (BrresWindow *window, BrresDocument *document) {
  brres_workspace_add (brres_window_get_workspace (window), document);
  brres_view_enter (brres_window_get_view (window), document->snapshot->items);
  brres_window_focus_page (window);
}

static void offer_companions (BrresWindow *window, const BrresDocument *document) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  GtkBox *notices = brres_window_get_notices (window);
  g_autofree char *motion = brres_find_motion_file (document->snapshot, document->home.path);
  if (motion && !brres_workspace_find_path (workspace, motion)) {
    g_autofree char *name = show_file_name (motion);
    g_autofree char *text =
        g_strdup_printf (_ ("Open %s too, so that its animations follow renames?"), name);
    brres_notices_add (notices, text, _ ("Open It"), "open-companion", motion);
  }
  g_autofree char *twin = brres_find_twin_file (document->home.path);
  if (twin && !brres_workspace_find_path (workspace, twin)) {
    g_autofree char *name = show_file_name (twin);
    g_autofree char *text =
        g_strdup_printf (_ ("The game also loads %s. Save edits to both?"), name);
    brres_notices_add (notices, text, _ ("Keep in Step"), "keep-twin", twin);
  }
}

static BrresDocument *open_path (BrresWindow *window, const char *path, GError **error) {
  BrresDocument *document = brres_workspace_find_path (brres_window_get_workspace (window), path);
  if (document) {
    brres_view_enter (brres_window_get_view (window), document->snapshot->items);
    return NULL;
  }
  document = brres_read_document (GTK_WINDOW (window), path, error);
  if (!document)
    return NULL;
  show_document (window, document);
  brres_recent_add (path);
  g_autofree char *emptiness = brres_document_explain_emptiness (document);
  g_autofree char *text =
      emptiness ? g_strdup_printf ("%s: %s.", document->snapshot->title, emptiness) : NULL;
  if (text)
    brres_notices_add (brres_window_get_notices (window), text, NULL, NULL, NULL);
  return document;
}

void brres_open_paths (BrresWindow *window, const char *const *paths) {
  g_autoptr (GPtrArray) opened = g_ptr_array_new ();
  g_autoptr (GString) failures = g_string_new (NULL);
  for (; *paths; paths++) {
    g_autofree char *path = g_canonicalize_filename (*paths, NULL);
    g_autoptr (GError) error = NULL;
    BrresDocument *document = open_path (window, path, &error);
    if (g_error_matches (error, BRRES_ERROR, BRRES_ERROR_CANCELLED))
      break;
    if (error)
      g_string_append_printf (failures, "%s%s", failures->len ? "\n\n" : "", error->message);
    if (document)
      g_ptr_array_add (opened, document);
  }
  for (guint i = 0; i < opened->len; i++)
    offer_companions (window, opened->pdata[i]);
  if (failures->len > 0)
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot open"),
                      &(GError){ BRRES_ERROR, BRRES_ERROR_FOREIGN, failures->str });
}

static void open_chosen (BrresWindow *window) {
  g_autofree char *folder = brres_window_get_folder (window);
  g_auto (GStrv) paths = brres_choose_files (GTK_WINDOW (window), _ ("Open"), folder, TRUE, TRUE);
  if (paths)
    brres_open_paths (window, (const char *const *) paths);
}

static void open_one (BrresWindow *window, GVariant *path) {
  g_autofree char *copy = g_variant_dup_bytestring (path, NULL);
  brres_open_paths (window, (const char *const[]){ copy, NULL });
}

static void open_companion (BrresWindow *window, GVariant *path) {
  BrresView *view = brres_window_get_view (window);
  BrresRef place = brres_target_get_ref (brres_view_get_target (view));
  open_one (window, path);
  brres_view_go_to (view,
                    brres_snapshots_resolve (
                        brres_workspace_get_snapshots (brres_view_get_workspace (view)), place));
}

static void keep_twin (BrresWindow *window, GVariant *parameter) {
  BrresWorkspace *workspace = brres_window_get_workspace (window);
  const char *path = g_variant_get_bytestring (parameter);
  g_autofree char *own_path = brres_find_twin_file (path);
  BrresDocument *document = own_path ? brres_workspace_find_path (workspace, own_path) : NULL;
  if (!document || brres_workspace_find_path (workspace, path))
    return;
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresDocument) twin = brres_read_document (GTK_WINDOW (window), path, &error);
  if (!twin) {
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot open"), error);
    return;
  }
  g_autofree char *detail = g_strdup_printf (
      _ ("%s does not hold the same as %s. Keeping it in step replaces all of it at "
         "the next save."),
      twin->snapshot->title, document->snapshot->title);
  if (brres_documents_are_twins (document, twin) ||
      brres_ask (GTK_WINDOW (window), _ ("The two files differ"), detail,
                 _ ("!_Keep in Step Anyway"), NULL))
    brres_workspace_set_twin (workspace, document, &twin->home);
}

BrresDocument *brres_sample_document_new (void) {
  g_autoptr (GBytes) bytes = g_resources_lookup_data ("/brres/sample.brres", 0, NULL);
  g_autoptr (BrresPart) root = brres_part_read (bytes, NULL, NULL);
  return brres_document_new (root, _ ("Sample.brres"));
}

static void open_sample (BrresWindow *window) {
  show_document (window, brres_sample_document_new ());
}

static void new_archive (BrresWindow *window) {
  g_autoptr (BrresPart) root = brres_archive_new ();
  show_document (window, brres_document_new (root, _ ("Untitled.brres")));
}

static void show_scratch (BrresWindow *window, const BrresGroup *group, const char *origin) {
  static guint n_made;
  g_autofree char *title = origin ? g_strdup_printf (_ ("Scratch %u (%s)"), ++n_made, origin)
                                  : g_strdup_printf (_ ("Scratch %u"), ++n_made);
  show_document (window, brres_document_new_scratch (group, title));
}

static void new_scratch (BrresWindow *window) {
  g_autoptr (BrresGroup) group = brres_group_new (BRRES_GROUP_SCRATCH, 0);
  show_scratch (window, group, NULL);
}

static void paste_scratch (BrresWindow *window) {
  if (brres_window_intercept (window, "paste", NULL))
    return;
  g_autofree char *text = gtk_clipboard_wait_for_text (
      gtk_widget_get_clipboard (GTK_WIDGET (window), GDK_SELECTION_CLIPBOARD));
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresGroup) group =
      text ? brres_name_list_read ((BrresSpan){ (guint8 *) text, strlen (text) }, &error) : NULL;
  if (!text)
    brres_fail (&error, BRRES_ERROR_FOREIGN, _ ("Copy a list of names first, one a line"));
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
      ngettext ("%u entry was left out, as its name is empty or another's.",
                "%u entries were left out, as their names are empty or others'.", n_dropped),
      n_dropped);
  if (n_dropped > 0)
    brres_notices_add (brres_window_get_notices (window), text, NULL, NULL, NULL);
}

typedef struct {
  BrresWindow *window;
  GStrv paths;
} Drop;

static void open_dropped (gpointer data) {
  Drop *drop = data;
  if (!brres_window_intercept (drop->window, "drop", (const char *const *) drop->paths))
    brres_open_paths (drop->window, (const char *const *) drop->paths);
  g_object_unref (drop->window);
  g_strfreev (drop->paths);
  g_free (drop);
}

static void on_drop (BrresWindow *window, GdkDragContext *context G_GNUC_UNUSED,
                     int x G_GNUC_UNUSED, int y G_GNUC_UNUSED, GtkSelectionData *data) {
  g_auto (GStrv) uris = gtk_selection_data_get_uris (data);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  for (GStrv uri = uris; uri && *uri; uri++) {
    g_autoptr (GFile) file = g_file_new_for_uri (*uri);
    g_strv_builder_add (paths, g_file_peek_path (file) ? g_file_peek_path (file) : *uri);
  }
  /* Opening may ask questions, which the program that dragged should not have to wait for. */
  Drop drop = { g_object_ref (window), g_strv_builder_end (paths) };
  g_idle_add_once (open_dropped, g_memdup2 (&drop, sizeof drop));
}

static void update_actions (BrresWindow *window) {
  brres_action_set_enabled (G_ACTION_MAP (window), "scratch-copy",
                            brres_view_get_group (brres_window_get_view (window)) != NULL);
}

void brres_opening_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("open", open_chosen, "<Primary>o"),
    BRRES_ACTION ("open-sample", open_sample, NULL),
    BRRES_ACTION ("new-archive", new_archive, "<Primary><Shift>n"),
    BRRES_ACTION ("new-scratch", new_scratch, "<Primary>n"),
    BRRES_ACTION ("paste-scratch", paste_scratch, "<Primary>v"),
    BRRES_ACTION ("scratch-copy", copy_to_scratch, "<Primary>k"),
  };
  GActionMap *map = G_ACTION_MAP (window);
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), window);
  brres_action_add_with_parameter (map, "open-path", "ay", G_CALLBACK (open_one), window);
  brres_action_add_with_parameter (map, "open-companion", "ay", G_CALLBACK (open_companion),
                                   window);
  brres_action_add_with_parameter (map, "keep-twin", "ay", G_CALLBACK (keep_twin), window);
  gtk_drag_dest_set (GTK_WIDGET (window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (window));
  g_signal_connect (window, "drag-data-received", G_CALLBACK (on_drop), NULL);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
