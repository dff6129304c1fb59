/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/timeline/animations.h"

#include "base/name.h"
#include "model/edit/animations/tracks.h"
#include "model/preview/choose.h"
#include "view/actions/forms.h"
#include "view/state/texture-selection.h"
#include "view/timeline/dialogs.h"
#include "view/timeline/timeline.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>

/* It belongs to the window. */
typedef struct {
  GtkWidget *holder;       /* NULL once it is destroyed */
  BrresTimeline *timeline; /* NULL until it first shows */
  GtkWidget *button;       /* in the inspector; NULL once it is destroyed */
  gboolean wants_timeline;
  const char *last_names[BRRES_N_GROUP_KINDS]; /* of the entries last selected; interned */
} Editor;

static Editor *get_editor (BrresWindow *window) {
  return g_object_get_data (G_OBJECT (window), "animations");
}

/* Its item is NULL while the group that shows is not the file's own. */
static BrresTarget get_target (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  return brres_view_get_item (view) && !brres_view_shows_draft (view) ? brres_view_get_target (view)
                                                                      : (BrresTarget){ 0 };
}

/* The button leads to the timeline while that is closed, or a list has its place. */
static void show_button (BrresWindow *window) {
  Editor *editor = get_editor (window);
  if (editor->holder && editor->button && !gtk_widget_in_destruction (GTK_WIDGET (window)))
    gtk_widget_set_visible (editor->button, brres_is_track (NULL, get_target (window)) &&
                                                !gtk_widget_get_mapped (editor->holder));
}

static void add_button (BrresWindow *window, Editor *editor) {
  editor->button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Show the Keys"), "action-name",
                                 "win.focus-timeline", "margin-top", 8, "no-show-all", TRUE, NULL);
  g_signal_connect (editor->button, "destroy", G_CALLBACK (gtk_widget_destroyed), &editor->button);
  g_signal_connect_object (editor->holder, "map", G_CALLBACK (show_button), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (editor->holder, "unmap", G_CALLBACK (show_button), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  brres_window_add_details (window, editor->button);
}

static void show_timeline (BrresWindow *window) {
  Editor *editor = get_editor (window);
  gboolean is_shown = editor->wants_timeline && brres_is_track (NULL, get_target (window));
  if (!editor->holder)
    return;
  if (is_shown && !editor->timeline) {
    editor->timeline = brres_timeline_new (window);
    gtk_box_pack_start (GTK_BOX (editor->holder), GTK_WIDGET (editor->timeline), TRUE, TRUE, 0);
  }
  gtk_widget_set_visible (editor->holder, is_shown);
  show_button (window);
  if (editor->timeline)
    brres_timeline_update (editor->timeline);
}

static void set_wants_timeline (BrresWindow *window, gboolean wanted) {
  get_editor (window)->wants_timeline = wanted;
  brres_action_show_flag (G_ACTION_MAP (window), "timeline", wanted);
  show_timeline (window);
}

static void change_timeline (BrresWindow *window, GVariant *state) {
  set_wants_timeline (window, g_variant_get_boolean (state));
}

static void hide_timeline (BrresWindow *window) {
  set_wants_timeline (window, FALSE);
}

static void focus_timeline (BrresWindow *window) {
  set_wants_timeline (window, TRUE);
  /* The search and the problems have the same place. */
  for (guint i = 0; i < 2; i++)
    brres_activate_action (GTK_WIDGET (window), "close-panel");
  brres_timeline_focus (get_editor (window)->timeline);
}

/* It suggests the bone or the material that was last selected. */
static void ask_for_name_of_track (BrresWindow *window, GPtrArray *edits) {
  const BrresEdit *edit = edits->pdata[0];
  const BrresItem *animation =
      brres_view_resolve (brres_window_get_view (window), edit->target).item;
  const char *last =
      get_editor (window)->last_names[brres_animation_get_target_kind (animation->part)];
  g_autofree char *text =
      brres_name_to_text (last && !brres_group_find_name (animation->group, last) ? last : "");
  brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_ADD, edit, text);
}

/* The scene's own group lists the kinds, so there the question is which kind to add. */
static void ask_for_scene_item (BrresWindow *window, GPtrArray *edits) {
  BrresEdit *edit = edits->pdata[0];
  const BrresItem *item = brres_view_resolve (brres_window_get_view (window), edit->target).item;
  if (item->group->kind != BRRES_GROUP_SCENE) {
    brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_ADD, edit, "");
    return;
  }
  int choice =
      brres_ask (GTK_WINDOW (window), _ ("What is to be added to the scene?"),
                 _ ("It starts with plain values, which the inspector shows."), _ ("Light _Set"),
                 _ ("_Ambient Light"), _ ("_Light"), _ ("_Fog"), _ ("Ca_mera"), NULL);
  if (choice == 0)
    return;
  brres_edit_set (
      edit, "kind",
      brres_edit_type_find_parameter (edit->type, "kind")->range.choices[choice - 1].word);
  brres_form_perform (window, edits);
}

static void new_animation (BrresWindow *window) {
  if (brres_window_commit_fields (window))
    brres_new_animation_dialog_run (window);
}

static void scroll_texture (BrresWindow *window) {
  if (brres_window_commit_fields (window))
    brres_scroll_dialog_run (window);
}

static void on_view_changed (BrresWindow *window, guint changes) {
  if (!(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_TREE | BRRES_VIEW_SELECTION)))
    return;
  GActionMap *map = G_ACTION_MAP (window);
  BrresTarget target = get_target (window);
  const BrresItem *archive = brres_item_get_archive (target.item);
  gboolean is_in_brres = archive && archive->part->kind == BRRES_PART_ARCHIVE;
  if (target.item && target.entry)
    get_editor (window)->last_names[target.item->group->kind] = brres_target_get_name (target);
  brres_action_set_enabled (map, "new-animation", is_in_brres);
  brres_action_set_enabled (map, "scroll-texture",
                            is_in_brres && brres_view_has_layers (brres_window_get_view (window)));
  brres_action_set_enabled (map, "focus-timeline", brres_is_track (NULL, target));
  show_timeline (window);
}

GtkWidget *brres_animations_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("new-animation", new_animation, "<Primary><Alt>n"),
    BRRES_ACTION ("scroll-texture", scroll_texture, "<Primary><Alt>o"),
    BRRES_ACTION ("focus-timeline", focus_timeline, "<Primary><Alt>k"),
    BRRES_ACTION ("hide-timeline", hide_timeline, NULL),
  };
  GActionMap *map = G_ACTION_MAP (window);
  Editor *editor = g_new0 (Editor, 1);
  editor->holder = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  editor->wants_timeline = TRUE;
  g_signal_connect (editor->holder, "destroy", G_CALLBACK (gtk_widget_destroyed), &editor->holder);
  g_object_set_data_full (G_OBJECT (window), "animations", editor, g_free);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/timeline/menu.ui");
  brres_window_add_menu (window, _ ("_Animations"),
                         G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), window);
  brres_action_add_with_state (map, "timeline", g_variant_new_boolean (TRUE),
                               G_CALLBACK (change_timeline), window);
  brres_timeline_reserve_actions (map);
  add_button (window, editor);
  brres_window_set_form (window, &brres_add_track_edit, ask_for_name_of_track);
  brres_window_set_form (window, &brres_add_scene_item_edit, ask_for_scene_item);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (on_view_changed), window);
  on_view_changed (window, BRRES_VIEW_FILES);
  return editor->holder;
}
