/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/timeline/timeline.h"

#include "base/name.h"
#include "base/numbers.h"
#include "model/edit/animations/key-text.h"
#include "model/edit/animations/tracks.h"
#include "model/textures/items.h"
#include "view/actions/perform.h"
#include "view/scene/preview.h"
#include "view/timeline/graph.h"
#include "view/widgets/accessibility.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

enum {
  COLUMN_NAME,
  COLUMN_COUNT,
  COLUMN_INDEX,
};

struct _BrresTimeline {
  GtkBox parent_instance;
  BrresWindow *window;
  GtkWidget *editor;
  GtkLabel *failure, *length;
  GtkTreeView *list;
  GtkListStore *channels, *texture_names;
  BrresGraph *graph;
  GtkEntry *frame, *value, *slope;

  BrresRef ref; /* of the track */
  BrresKeyedTrack track;
  BrresTrackChannel channel;
  gboolean is_filling;
  gboolean is_following; /* the window's frame cursor */
};

G_DEFINE_FINAL_TYPE (BrresTimeline, brres_timeline, GTK_TYPE_BOX)

static BrresView *get_view (BrresTimeline *self) {
  return brres_window_get_view (self->window);
}

static gboolean is_editing (BrresTimeline *self) {
  return self->ref.item && gtk_widget_get_visible (self->editor);
}

/* The fields */

static void show_number (GtkEntry *entry, float number) {
  g_autofree char *text = brres_number_to_text (number, BRRES_DIGITS_LOCALE);
  gtk_entry_set_text (entry, text);
}

/* A number is spelt as a command takes it. Other text stays, for the edit to refuse. */
static char *read_number (GtkEntry *entry) {
  float number;
  if (brres_number_from_text (gtk_entry_get_text (entry), BRRES_DIGITS_LOCALE, &number))
    return brres_number_to_text (number, BRRES_DIGITS_PLAIN);
  return g_strdup (gtk_entry_get_text (entry));
}

static void update_actions (BrresTimeline *self) {
  GActionMap *map = G_ACTION_MAP (self->window);
  brres_action_set_enabled (map, "set-key", is_editing (self));
  brres_action_set_enabled (map, "previous-key", is_editing (self));
  brres_action_set_enabled (map, "next-key", is_editing (self));
  brres_action_set_enabled (map, "remove-key",
                            is_editing (self) && brres_graph_is_on_key (self->graph));
}

static void show_key (BrresTimeline *self) {
  BrresKey key = brres_graph_get_key (self->graph);
  g_autofree char *text = brres_key_value_to_text (&key, self->channel.kind);
  show_number (self->frame, key.frame);
  show_number (self->slope, key.slope);
  if (self->channel.kind == BRRES_KEYS_NUMBER)
    show_number (self->value, key.value);
  else
    gtk_entry_set_text (self->value, text);
  gtk_widget_set_visible (GTK_WIDGET (self->slope), self->channel.kind == BRRES_KEYS_NUMBER);
  update_actions (self);
}

static void on_frame_changed (BrresTimeline *self) {
  show_key (self);
  if (self->is_following)
    return;
  gtk_adjustment_set_value (brres_window_get_frame_cursor (self->window),
                            brres_graph_get_frame (self->graph));
  g_autofree char *text = g_strdup_printf (
      brres_graph_is_on_key (self->graph) ? _ ("Key on frame %s: %s") : _ ("Frame %s: %s"),
      gtk_entry_get_text (self->frame), gtk_entry_get_text (self->value));
  brres_announce (GTK_WIDGET (self), text);
}

static void follow_frame_cursor (BrresTimeline *self) {
  self->is_following = TRUE;
  if (is_editing (self))
    brres_graph_set_frame (self->graph, (float) gtk_adjustment_get_value (
                                            brres_window_get_frame_cursor (self->window)));
  self->is_following = FALSE;
}

/* Text that is no frame of the animation stays, so that no key goes elsewhere unasked. */
static gboolean go_to_typed_frame (BrresTimeline *self) {
  float frame;
  if (is_editing (self) &&
      brres_number_from_text (gtk_entry_get_text (self->frame), BRRES_DIGITS_LOCALE, &frame) &&
      frame >= 0 && frame <= (float) self->track.n_frames)
    brres_graph_set_frame (self->graph, frame);
  return GDK_EVENT_PROPAGATE;
}

static void enter_frame (BrresTimeline *self) {
  go_to_typed_frame (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->value));
}

/* Playback would overwrite what is typed. It stops when anything else announces the frame. */
static void stop_playback (BrresTimeline *self) {
  g_signal_emit_by_name (brres_window_get_frame_cursor (self->window), "value-changed");
}

/* The first click selects the text, as in the inspector. */
static gboolean on_field_pressed (BrresTimeline *self, const GdkEventButton *event,
                                  GtkWidget *field) {
  stop_playback (self);
  if (event->button != GDK_BUTTON_PRIMARY || gtk_widget_is_focus (field))
    return GDK_EVENT_PROPAGATE;
  gtk_widget_grab_focus (field);
  return GDK_EVENT_STOP;
}

static gboolean on_field_key (BrresTimeline *self, const GdkEventKey *event) {
  if (!event->is_modifier && !(event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK)))
    stop_playback (self);
  return GDK_EVENT_PROPAGATE;
}

/* Edits */

static BrresEdit *new_edit (BrresTimeline *self, const BrresEditType *type, const char *frame) {
  return brres_edit_new (type, self->ref, "channel", self->channel.name, "frame", frame, NULL);
}

static gboolean perform (BrresTimeline *self, const BrresEdit *edit) {
  return brres_perform (GTK_WINDOW (self->window), get_view (self), edit,
                        BRRES_REVIEW_IF_FAR_REACHING);
}

static void set_key (BrresTimeline *self) {
  gboolean is_number = self->channel.kind == BRRES_KEYS_NUMBER;
  g_autofree char *frame = read_number (self->frame);
  g_autofree char *value = read_number (self->value);
  g_autofree char *slope = read_number (self->slope);
  g_autofree char *own_slope =
      brres_number_to_text (brres_graph_get_key (self->graph).slope, BRRES_DIGITS_PLAIN);
  g_autoptr (BrresEdit) edit = new_edit (self, &brres_key_edit, frame);
  brres_edit_set (edit, "value", is_number ? value : gtk_entry_get_text (self->value));
  if (is_number && strcmp (slope, own_slope) != 0)
    brres_edit_set (edit, "slope", slope);
  perform (self, edit);
}

static void remove_key (BrresTimeline *self) {
  g_autofree char *frame =
      brres_number_to_text (brres_graph_get_frame (self->graph), BRRES_DIGITS_PLAIN);
  g_autoptr (BrresEdit) edit = new_edit (self, &brres_unkey_edit, frame);
  perform (self, edit);
}

static void on_key_wanted (BrresTimeline *self, const BrresKey *key, const BrresKey *old) {
  g_autofree char *frame = brres_number_to_text (key->frame, BRRES_DIGITS_PLAIN);
  g_autofree char *value = brres_key_value_to_text (key, self->channel.kind);
  if (!*value) { /* the first texture has to be named */
    gtk_widget_grab_focus (GTK_WIDGET (self->value));
    return;
  }
  g_autoptr (BrresEdit) edit = new_edit (self, &brres_key_edit, frame);
  brres_edit_set (edit, "value", value);
  if (old && old->frame != key->frame) {
    g_autofree char *from = brres_number_to_text (old->frame, BRRES_DIGITS_PLAIN);
    brres_edit_set (edit, "move-from", from);
  }
  if (old && old->slope != key->slope) {
    g_autofree char *slope = brres_number_to_text (key->slope, BRRES_DIGITS_PLAIN);
    brres_edit_set (edit, "slope", slope);
  }
  if (perform (self, edit))
    brres_graph_set_frame (self->graph, key->frame);
}

static void previous_key (BrresTimeline *self) {
  brres_graph_skip_to_key (self->graph, -1);
}

static void next_key (BrresTimeline *self) {
  brres_graph_skip_to_key (self->graph, 1);
}

/* Anywhere else these keys add and remove tracks, and the window would take them first. */
static gboolean on_window_key_press (BrresTimeline *self, const GdkEventKey *event) {
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));
  if (!focus || GTK_IS_EDITABLE (focus) || !gtk_widget_is_ancestor (focus, GTK_WIDGET (self)) ||
      event->state & gtk_accelerator_get_default_mod_mask ())
    return GDK_EVENT_PROPAGATE;
  if (event->keyval == GDK_KEY_Delete)
    brres_activate_action (focus, "remove-key");
  else if (event->keyval == GDK_KEY_Insert)
    brres_activate_action (focus, "set-key");
  else if (event->keyval == GDK_KEY_Return && focus == GTK_WIDGET (self->graph))
    gtk_widget_grab_focus (GTK_WIDGET (self->value));
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The channels */

static void show_channel (BrresTimeline *self) {
  GtkTreeIter iter;
  if (self->is_filling ||
      !gtk_tree_selection_get_selected (gtk_tree_view_get_selection (self->list), NULL, &iter))
    return;
  guint index;
  gtk_tree_model_get (GTK_TREE_MODEL (self->channels), &iter, COLUMN_INDEX, &index, -1);
  self->channel = brres_type_get_channel (self->track.data.type, index);
  brres_graph_set_channel (self->graph, &self->track, &self->channel);
  show_key (self);
}

/* The channel stays if it is the same track or has keys here too, and else the fullest shows. */
static void list_channels (BrresTimeline *self, const BrresTrackDraft *draft, gboolean is_same) {
  BrresType type = draft->track.data.type;
  int n_rows = 0, chosen = 0;
  guint most = 0;
  self->is_filling = TRUE;
  gtk_list_store_clear (self->channels);
  for (guint i = 0; i < brres_type_count_channels (type); i++) {
    BrresTrackChannel channel = brres_type_get_channel (type, i);
    if (!brres_track_draft_offers (draft, &channel))
      continue;
    g_autoptr (GArray) keys = brres_track_list_keys (&draft->track, &channel);
    g_autofree char *count = g_strdup_printf (ngettext ("%u key", "%u keys", keys->len), keys->len);
    gtk_list_store_insert_with_values (self->channels, NULL, -1, COLUMN_NAME, channel.name,
                                       COLUMN_COUNT, keys->len ? count : "", COLUMN_INDEX, i, -1);
    gboolean stays = strcmp (channel.name, self->channel.name) == 0 && (is_same || keys->len > 1);
    if (stays || keys->len > most) {
      most = stays ? G_MAXUINT : keys->len;
      chosen = n_rows;
    }
    n_rows++;
  }
  g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices (chosen, -1);
  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);
  gtk_tree_view_scroll_to_cell (self->list, path, NULL, TRUE, 0.5F, 0);
  self->is_filling = FALSE;
}

/* For completing the value, once the user turns to it. */
static gboolean list_textures (BrresTimeline *self) {
  gtk_list_store_clear (self->texture_names);
  const BrresItem *animation = brres_view_resolve (get_view (self), self->ref).item;
  if (!animation || self->channel.kind != BRRES_KEYS_TEXTURE)
    return GDK_EVENT_PROPAGATE;
  g_autoptr (GPtrArray) textures = brres_item_get_textures (animation->snapshot->items);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < textures->len; i++) {
    const char *name = brres_item_get_subfile_name (textures->pdata[i]);
    g_autofree char *text = brres_name_to_text (name);
    if (g_hash_table_add (listed, (gpointer) name))
      gtk_list_store_insert_with_values (self->texture_names, NULL, -1, COLUMN_NAME, text, -1);
  }
  return GDK_EVENT_PROPAGATE;
}

static void show_length (BrresTimeline *self, const BrresItem *animation) {
  BrresAnimationInfo info = brres_animation_get_info (animation->part);
  g_autofree char *text =
      g_strdup_printf (info.loops ? _ ("of %u, looping") : _ ("of %u"), info.n_frames);
  gtk_label_set_text (self->length, text);
}

static gboolean read_track (BrresTimeline *self, BrresTarget target, gboolean is_same,
                            GError **error) {
  g_autoptr (GPtrArray) scope =
      brres_workspace_get_scope (brres_window_get_workspace (self->window), target.item->snapshot);
  g_auto (BrresTrackDraft) draft = { 0 };
  if (!brres_track_draft_read (&draft, scope, target, error))
    return FALSE;
  list_channels (self, &draft, is_same);
  brres_keyed_track_clear (&self->track);
  self->track = draft.track;
  memset (&draft.track, 0, sizeof draft.track);
  show_length (self, target.item);
  show_channel (self);
  return TRUE;
}

void brres_timeline_update (BrresTimeline *self) {
  BrresTarget target = brres_view_get_target (get_view (self));
  BrresRef before = self->ref;
  gboolean is_shown = gtk_widget_get_visible (gtk_widget_get_parent (GTK_WIDGET (self)));
  self->ref = is_shown ? brres_target_get_ref (target) : (BrresRef){ 0 };
  if (is_shown) {
    g_autoptr (GError) error = NULL;
    gboolean is_same = before.item == self->ref.item && before.entry == self->ref.entry;
    gboolean is_read = read_track (self, target, is_same, &error);
    gtk_label_set_text (self->failure, is_read ? "" : error->message);
    gtk_widget_set_visible (GTK_WIDGET (self->failure), !is_read);
    gtk_widget_set_visible (self->editor, is_read);
    follow_frame_cursor (self);
  }
  update_actions (self);
}

void brres_timeline_focus (BrresTimeline *self) {
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void brres_timeline_dispose (GObject *object) {
  BrresTimeline *self = BRRES_TIMELINE (object);
  self->is_filling = TRUE; /* the list loses its selection as it goes */
  self->ref = (BrresRef){ 0 };
  G_OBJECT_CLASS (brres_timeline_parent_class)->dispose (object);
}

static void brres_timeline_finalize (GObject *object) {
  brres_keyed_track_clear (&BRRES_TIMELINE (object)->track);
  G_OBJECT_CLASS (brres_timeline_parent_class)->finalize (object);
}

static void brres_timeline_class_init (BrresTimelineClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_timeline_dispose;
  G_OBJECT_CLASS (klass)->finalize = brres_timeline_finalize;
  g_type_ensure (BRRES_TYPE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/timeline/timeline.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, editor);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, failure);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, length);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, list);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, channels);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, texture_names);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, graph);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, frame);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, value);
  gtk_widget_class_bind_template_child (widget_class, BrresTimeline, slope);
  gtk_widget_class_bind_template_callback (widget_class, enter_frame);
  gtk_widget_class_bind_template_callback (widget_class, go_to_typed_frame);
  gtk_widget_class_bind_template_callback (widget_class, list_textures);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_wanted);
  gtk_widget_class_bind_template_callback (widget_class, set_key);
}

static void brres_timeline_init (BrresTimeline *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (gtk_tree_view_get_selection (self->list), "changed",
                           G_CALLBACK (show_channel), self, G_CONNECT_SWAPPED);
  gtk_entry_completion_set_text_column (gtk_entry_get_completion (self->value), COLUMN_NAME);
  GtkEntry *const fields[] = { self->frame, self->value, self->slope };
  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++) {
    g_signal_connect_swapped (fields[i], "button-press-event", G_CALLBACK (on_field_pressed), self);
    g_signal_connect_swapped (fields[i], "key-press-event", G_CALLBACK (on_field_key), self);
  }
}

static const BrresAction actions[] = {
  BRRES_ACTION ("set-key", set_key, NULL),
  BRRES_ACTION ("remove-key", remove_key, NULL),
  BRRES_ACTION ("previous-key", previous_key, NULL),
  BRRES_ACTION ("next-key", next_key, NULL),
};

void brres_timeline_reserve_actions (GActionMap *map) {
  brres_actions_reserve (map, actions, G_N_ELEMENTS (actions));
}

BrresTimeline *brres_timeline_new (BrresWindow *window) {
  BrresTimeline *self = g_object_new (BRRES_TYPE_TIMELINE, NULL);
  self->window = window;
  brres_graph_set_view (self->graph, get_view (self));
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (window, "key-press-event", G_CALLBACK (on_window_key_press), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (brres_window_get_frame_cursor (window), "value-changed",
                           G_CALLBACK (follow_frame_cursor), self, G_CONNECT_SWAPPED);
  gtk_widget_show_all (GTK_WIDGET (self));
  return self;
}
