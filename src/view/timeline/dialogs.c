/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/timeline/dialogs.h"

#include "base/name.h"
#include "base/numbers.h"
#include "model/edit/animations/scroll.h"
#include "model/edit/animations/tracks.h"
#include "model/textures/items.h"
#include "view/actions/perform.h"

#include <glib/gi18n.h>

/* Makes the edit that a dialog's fields stand for. The caller owns it. */
typedef BrresEdit *(*ReadFunc) (GtkBuilder *builder, BrresRef target);

static gpointer get (GtkBuilder *builder, const char *id) {
  return gtk_builder_get_object (builder, id);
}

static char *read_number (GtkBuilder *builder, const char *id) {
  gtk_spin_button_update (get (builder, id));
  return brres_number_to_text ((float) gtk_spin_button_get_value (get (builder, id)),
                               BRRES_DIGITS_PLAIN);
}

/* After a refusal the dialog comes back as it was left. Returns whether the edit was made. */
static gboolean run (BrresWindow *window, GtkBuilder *builder, BrresRef target, ReadFunc read) {
  GtkWidget *dialog = get (builder, "dialog");
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (window));
  gtk_widget_show_all (gtk_dialog_get_content_area (GTK_DIALOG (dialog)));
  gboolean is_made = FALSE;
  while (!is_made && gtk_dialog_run (GTK_DIALOG (dialog)) == GTK_RESPONSE_OK) {
    g_autoptr (BrresEdit) edit = read (builder, target);
    gtk_widget_hide (dialog);
    is_made = brres_perform (GTK_WINDOW (window), brres_window_get_view (window), edit,
                             BRRES_REVIEW_IF_FAR_REACHING);
  }
  gtk_widget_destroy (dialog);
  return is_made;
}

/* A new animation */

static BrresEdit *read_new_animation (GtkBuilder *builder, BrresRef archive) {
  g_autofree char *frames = read_number (builder, "frames");
  BrresEdit *edit =
      brres_edit_new (&brres_add_animation_edit, archive, "name",
                      gtk_entry_get_text (get (builder, "name")), "frames", frames, "loop",
                      gtk_toggle_button_get_active (get (builder, "loop")) ? BRRES_ON : NULL, NULL);
  edit->new_folder = g_strdup (gtk_combo_box_get_active_id (get (builder, "kind")));
  return edit;
}

/* The kind of animation that is shown, or that suits what is. */
static BrresType guess_type (const BrresItem *shown) {
  BrresType type = brres_type_of_folder (shown->name);
  if (shown->part->kind == BRRES_PART_SUBFILE)
    type = shown->part->type;
  if (brres_type_has_track_data (type))
    return type;
  if (type == BRRES_TEX0)
    return BRRES_PAT0;
  return shown->group && shown->group->kind == BRRES_GROUP_MATERIALS ? BRRES_SRT0 : BRRES_CHR0;
}

void brres_new_animation_dialog_run (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  const BrresItem *shown = brres_view_get_item (view);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/timeline/new-dialog.ui");
  gtk_combo_box_set_active_id (get (builder, "kind"), brres_types[guess_type (shown)].folder);
  gtk_widget_grab_focus (get (builder, "name"));
  BrresRef archive = { brres_item_get_archive (shown)->uid, 0 };
  if (run (window, builder, archive, read_new_animation))
    brres_view_go_to (view,
                      (BrresTarget){ brres_target_get_part (brres_view_get_target (view)), 0 });
}

/* Scrolling */

static BrresEdit *read_scroll (GtkBuilder *builder, BrresRef material) {
  g_autofree char *across = read_number (builder, "across");
  g_autofree char *down = read_number (builder, "down");
  g_autofree char *frames = read_number (builder, "frames");
  g_autofree char *repeats = g_strconcat (across, ",", down, NULL);
  g_autofree char *layer =
      g_strdup_printf ("%d", gtk_combo_box_get_active (get (builder, "layer")));
  return brres_edit_new (&brres_scroll_edit, material, "repeats", repeats, "layer", layer, "frames",
                         gtk_widget_get_sensitive (get (builder, "frames")) ? frames : NULL, NULL);
}

static void show_destination (GtkBuilder *builder, BrresTarget material) {
  const BrresItem *animation = brres_material_find_scroll_animation (material);
  g_autofree char *name = brres_name_to_text (
      brres_item_get_subfile_name (animation ? animation : brres_item_get_part (material.item)));
  g_autofree char *text = g_strdup_printf (
      animation ? _ ("The keys go into the animation “%s”, whose length stays as it is.")
                : _ ("The keys go into a new animation, “%s”. A second has 60 frames."),
      name);
  gtk_label_set_text (get (builder, "destination"), text);
  gtk_spin_button_set_value (get (builder, "frames"),
                             animation ? brres_animation_count_frames (animation->part)
                                       : BRRES_SCROLL_FRAMES);
  gtk_widget_set_sensitive (get (builder, "frames"), !animation);
}

void brres_scroll_dialog_run (BrresWindow *window) {
  BrresTarget material = brres_view_get_target (brres_window_get_view (window));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/timeline/scroll-dialog.ui");
  g_autoptr (GArray) layers = brres_material_get_layers (material);
  for (guint i = 0; i < layers->len; i++) {
    g_autofree char *text = brres_layers_describe (layers, i);
    gtk_combo_box_text_append_text (get (builder, "layer"), text);
  }
  gtk_combo_box_set_active (get (builder, "layer"), 0);
  show_destination (builder, material);
  gtk_widget_grab_focus (get (builder, "across"));
  run (window, builder, brres_target_get_ref (material), read_scroll);
}
