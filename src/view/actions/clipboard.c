/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/clipboard.h"

#include "base/name.h"
#include "model/edit/entries/entries.h"
#include "view/actions/forms.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

#define CLIP_KEY "clip"

typedef struct {
  BrresSnapshot *file;
  char *path;      /* of that file, for the history's script */
  GArray *entries; /* BrresTarget */
  char *names;
} Clip;

static void free_clip (gpointer data) {
  Clip *clip = data;
  brres_snapshot_unref (clip->file);
  g_free (clip->path);
  g_array_unref (clip->entries);
  g_free (clip->names);
  g_free (clip);
}

static GtkClipboard *get_clipboard (BrresWindow *window) {
  return gtk_widget_get_clipboard (GTK_WIDGET (window), GDK_SELECTION_CLIPBOARD);
}

/* With nothing selected, it is the subfile or the member that is shown. */
static GArray *list_selected (BrresView *view) {
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  for (guint i = 0; i < selection->len; i++) {
    BrresTarget target = brres_view_resolve (view, g_array_index (selection, BrresRef, i));
    if (target.item && !target.entry)
      target = brres_item_as_target (target.item);
    if (target.item)
      g_array_append_val (entries, target);
  }
  return entries;
}

static void copy (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresDocument *document = brres_view_get_document (view);
  GArray *entries = list_selected (view);
  GString *names = g_string_new (NULL);
  for (guint i = 0; i < entries->len; i++) {
    g_string_append (names, i > 0 ? "\n" : "");
    brres_name_append (names, brres_target_get_name (g_array_index (entries, BrresTarget, i)));
  }
  Clip *clip = g_new (Clip, 1);
  *clip = (Clip){ brres_snapshot_ref (brres_view_get_item (view)->snapshot),
                  g_strdup (document->home.path ? document->home.path : document->snapshot->title),
                  entries, g_string_free (names, FALSE) };
  gtk_clipboard_set_text (get_clipboard (window), clip->names, -1);
  g_object_set_data_full (G_OBJECT (window), CLIP_KEY, clip, free_clip);
  g_autofree char *text =
      entries->len == 1
          ? g_strdup_printf (_ ("Copied “%s”."), clip->names)
          : g_strdup_printf (ngettext ("Copied %u entry.", "Copied %u entries.", entries->len),
                             entries->len);
  brres_window_flash (window, text);
}

/* The edits that paste the copied entries where the user is; none if they do not belong there. */
static GPtrArray *make_edits (BrresWindow *window) {
  /* Waiting runs the main loop, so it comes before anything is looked at. */
  g_autofree char *text = gtk_clipboard_wait_for_text (get_clipboard (window));
  const Clip *clip = g_object_get_data (G_OBJECT (window), CLIP_KEY);
  BrresTarget place = brres_view_get_target (brres_window_get_view (window));
  GPtrArray *edits = brres_edits_new ();
  for (guint i = 0; clip && g_strcmp0 (text, clip->names) == 0 && i < clip->entries->len; i++) {
    BrresEdit *edit =
        brres_edit_new_paste (g_array_index (clip->entries, BrresTarget, i), clip->path, place);
    if (edit)
      g_ptr_array_add (edits, edit);
  }
  return edits;
}

static void paste (BrresWindow *window) {
  brres_name_editor_cancel (brres_window_get_editor (window));
  if (!brres_window_commit_fields (window))
    return;
  g_autoptr (GPtrArray) edits = make_edits (window);
  if (edits->len > 0)
    brres_form_perform (window, edits);
  else
    brres_activate_action (GTK_WIDGET (window), "paste-scratch");
}

static void update_actions (BrresWindow *window) {
  BrresTarget target = brres_view_get_target (brres_window_get_view (window));
  brres_action_set_enabled (G_ACTION_MAP (window), "copy",
                            target.item && brres_is_entry (NULL, target));
}

void brres_clipboard_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("copy", copy, "<Primary>c"),
    BRRES_ACTION ("paste", paste, "<Primary>v"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
