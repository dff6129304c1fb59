/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/details.h"

#include "base/name.h"
#include "format/brres/mdl0/skeleton/uses.h"
#include "model/edit/bones/settings.h"
#include "view/actions/perform.h"
#include "view/bones/number-field.h"
#include "view/widgets/actions.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  MAX_OBJECTS_LISTED = 6,
};

struct _BrresBoneDetails {
  GtkBox parent_instance;
  BrresRig *rig;
  GtkLabel *heading, *hidden, *uses;
  GtkGrid *grid;
  GtkWidget *complaint;
  GtkToggleButton *visible;
  GtkComboBox *billboard;
  BrresNumberField *fields[BRRES_N_CHANNELS][3];

  BrresPart *model; /* the version whose values are on show */
  BrresRef shown;
  gboolean is_showing;

  /* What was typed or dragged waits here, so that all of it makes one edit. */
  BrresRef pending;
  BrresBoneSettings settings;
  guint commit_source;
};

G_DEFINE_FINAL_TYPE (BrresBoneDetails, brres_bone_details, GTK_TYPE_BOX)

static char *describe_uses (BrresFigure figure, const BrresPart *model) {
  g_auto (BrresBoneUses) uses = brres_bone_find_uses (model, figure.skeleton, figure.cursor);
  const BrresGroup *objects = brres_part_find_group (model, BRRES_GROUP_OBJECTS);
  GString *markup = g_string_new (NULL);
  if (uses.n_blends > 0)
    g_string_printf (markup, ngettext ("In %u blend. ", "In %u blends. ", uses.n_blends),
                     uses.n_blends);
  if (uses.objects->len == 0)
    g_string_append (markup, _ ("No object depends on it"));
  else
    g_string_append_printf (
        markup,
        ngettext ("%u object depends on it:", "%u objects depend on it:", uses.objects->len),
        uses.objects->len);
  for (guint i = 0; i < MIN (uses.objects->len, MAX_OBJECTS_LISTED); i++) {
    guint entry = g_array_index (uses.objects, guint, i);
    g_autofree char *name = brres_name_to_text (objects->nodes[entry].name);
    g_autofree char *link = g_markup_printf_escaped ("<a href='%u'>%s</a>", entry, name);
    g_string_append_printf (markup, "%s %s", i ? "," : "", link);
  }
  if (uses.objects->len > MAX_OBJECTS_LISTED)
    g_string_append_printf (markup, _ (" and %u more"), uses.objects->len - MAX_OBJECTS_LISTED);
  return g_string_free (markup, FALSE);
}

static gboolean on_link (BrresBoneDetails *self, const char *entry) {
  const BrresItem *bones = brres_rig_get_target (self->rig, BRRES_NO_BONE).item;
  const BrresGroup *objects = brres_part_find_group (bones->part, BRRES_GROUP_OBJECTS);
  brres_view_go_to (brres_rig_get_view (self->rig),
                    (BrresTarget){ brres_snapshot_find (bones->snapshot, objects->uid),
                                   (guint) g_ascii_strtoull (entry, NULL, 10) });
  return TRUE;
}

static void show_bone (BrresBoneDetails *self) {
  BrresFigure figure = brres_rig_get_figure (self->rig);
  gtk_widget_set_visible (GTK_WIDGET (self), figure.cursor != BRRES_NO_BONE);
  if (figure.cursor == BRRES_NO_BONE)
    return;
  const BrresBone *bone = &figure.skeleton->bones[figure.cursor];
  BrresBoneSettings settings = brres_bone_get_settings (bone);
  gboolean is_root = bone->parent == BRRES_NO_BONE;
  g_autofree char *parent =
      brres_name_to_text (is_root ? "" : figure.skeleton->bones[bone->parent].name);
  g_autofree char *heading =
      is_root ? g_strdup_printf (_ ("Bone index %u, a root"), figure.cursor)
              : g_strdup_printf (_ ("Bone index %u, under %s"), figure.cursor, parent);
  g_autofree char *uses = describe_uses (figure, self->model);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_markup (self->uses, uses);
  g_autofree char *hidden = brres_bone_describe_hidden (bone);
  gtk_label_set_text (self->hidden, hidden);
  gtk_widget_set_visible (GTK_WIDGET (self->hidden), hidden != NULL);
  gtk_widget_hide (self->complaint);
  self->is_showing = TRUE;
  for (guint i = 0; i < 3 * BRRES_N_CHANNELS; i++)
    brres_number_field_set_value (self->fields[i / 3][i % 3],
                                  settings.transform.values[i / 3][i % 3]);
  gtk_toggle_button_set_active (self->visible, settings.is_visible);
  gtk_combo_box_set_active (self->billboard, settings.billboard < BRRES_N_BILLBOARD_MODES
                                                 ? (int) settings.billboard
                                                 : -1);
  self->is_showing = FALSE;
}

static gboolean fields_are_valid (BrresBoneDetails *self) {
  for (guint i = 0; i < 3 * BRRES_N_CHANNELS; i++)
    if (!brres_number_field_is_valid (self->fields[i / 3][i % 3]))
      return FALSE;
  return TRUE;
}

static gboolean plan_settings (const BrresRequest *request, BrresPlan *plan, GError **error) {
  return brres_bone_set (plan, request->ref, request->data, error);
}

gboolean brres_bone_details_commit (BrresBoneDetails *self) {
  g_clear_handle_id (&self->commit_source, g_source_remove);
  if (!self->pending.item)
    return TRUE;
  if (!fields_are_valid (self)) {
    gtk_widget_error_bell (GTK_WIDGET (self));
    return FALSE;
  }
  BrresView *view = brres_rig_get_view (self->rig);
  BrresRef selected = brres_target_get_ref (brres_view_get_target (view));
  BrresBoneSettings settings = self->settings;
  BrresRequest request = { plan_settings, self->pending, .data = &settings,
                           .review = BRRES_REVIEW_NEVER };
  self->pending = (BrresRef){ 0 };
  gboolean applied =
      brres_perform (GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))), view, request);
  if (selected.entry != request.ref.entry) /* a click elsewhere ended the typing */
    brres_view_go_to (view, brres_view_resolve (view, selected));
  if (!applied) {
    brres_rig_try_transform (self->rig, BRRES_NO_BONE, NULL);
    show_bone (self);
  }
  return applied;
}

static gboolean commit_when_idle (gpointer data) {
  BrresBoneDetails *self = data;
  self->commit_source = 0;
  brres_bone_details_commit (self);
  return G_SOURCE_REMOVE;
}

/* After the event at hand, whose handlers must not see the files change, and before the next. */
static void commit_soon (BrresBoneDetails *self) {
  if (self->pending.item && !self->commit_source)
    self->commit_source = g_idle_add_full (G_PRIORITY_HIGH, commit_when_idle, self, NULL);
}

static void on_adjusted (BrresBoneDetails *self) {
  BrresFigure figure = brres_rig_get_figure (self->rig);
  if (self->is_showing || figure.cursor == BRRES_NO_BONE)
    return;
  self->pending = self->shown;
  const BrresBone *bone = &figure.skeleton->bones[figure.cursor];
  self->settings = brres_bone_get_settings (bone);
  for (guint i = 0; i < 3 * BRRES_N_CHANNELS; i++)
    self->settings.transform.values[i / 3][i % 3] =
        brres_number_field_get_value (self->fields[i / 3][i % 3]);
  self->settings.is_visible = gtk_toggle_button_get_active (self->visible);
  if (gtk_combo_box_get_active (self->billboard) >= 0)
    self->settings.billboard = gtk_combo_box_get_active (self->billboard);
  gtk_widget_set_visible (self->complaint, !fields_are_valid (self));
  BrresTransform posed = brres_bone_try_settings (bone, &self->settings);
  brres_rig_try_transform (self->rig, figure.cursor, &posed);
}

static void on_chosen (BrresBoneDetails *self) {
  on_adjusted (self);
  commit_soon (self);
}

/* Scrolling through the inspector must not edit the bone. */
static gboolean pass_on_scrolling (GtkWidget *choices) {
  g_signal_stop_emission_by_name (choices, "scroll-event");
  return GDK_EVENT_PROPAGATE;
}

static void on_rig_changed (BrresBoneDetails *self) {
  guint cursor = brres_rig_get_figure (self->rig).cursor;
  BrresTarget target =
      cursor == BRRES_NO_BONE ? (BrresTarget){ 0 } : brres_rig_get_target (self->rig, cursor);
  BrresRef ref = brres_target_get_ref (target);
  const BrresPart *model = target.item ? target.item->part : NULL;
  if (model == self->model && ref.entry == self->shown.entry)
    return;
  if (model && self->model && model != self->model && model->uid == self->model->uid)
    self->pending = (BrresRef){ 0 }; /* an undo has overtaken it */
  commit_soon (self);
  g_clear_pointer (&self->model, brres_part_unref);
  self->model = model ? brres_part_ref (model) : NULL;
  self->shown = ref;
  show_bone (self);
}

static void edit_transform (BrresBoneDetails *self) {
  gtk_widget_grab_focus (GTK_WIDGET (self->fields[BRRES_TRANSLATION][0]));
}

static void toggle_visible (BrresBoneDetails *self) {
  gtk_button_clicked (GTK_BUTTON (self->visible));
}

static void choose_billboard (BrresBoneDetails *self) {
  if (gtk_widget_get_mapped (GTK_WIDGET (self->billboard)))
    gtk_combo_box_popup (self->billboard);
}

static void add_row (BrresBoneDetails *self, int row, BrresChannel channel, const char *title,
                     double step) {
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  brres_widget_set_class (label, GTK_STYLE_CLASS_DIM_LABEL, TRUE);
  gtk_grid_attach (self->grid, label, 0, row, 1, 1);
  for (int axis = 0; axis < 3; axis++) {
    g_autofree char *name = g_strdup_printf ("%s %c", title, "XYZ"[axis]);
    BrresNumberField *field = self->fields[channel][axis] = brres_number_field_new (name, step);
    g_signal_connect_swapped (field, "adjusted", G_CALLBACK (on_adjusted), self);
    g_signal_connect_swapped (field, "settled", G_CALLBACK (commit_soon), self);
    gtk_grid_attach (self->grid, GTK_WIDGET (field), axis + 1, row, 1, 1);
  }
}

static void brres_bone_details_dispose (GObject *object) {
  BrresBoneDetails *self = BRRES_BONE_DETAILS (object);
  self->is_showing = TRUE; /* the fields lose the focus as they go */
  self->pending = (BrresRef){ 0 };
  g_clear_handle_id (&self->commit_source, g_source_remove);
  if (self->rig)
    g_signal_handlers_disconnect_by_data (self->rig, self);
  G_OBJECT_CLASS (brres_bone_details_parent_class)->dispose (object);
  g_clear_pointer (&self->model, brres_part_unref);
  g_clear_object (&self->rig);
}

static void brres_bone_details_class_init (BrresBoneDetailsClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_bone_details_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/bones/details.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresBoneDetails, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresBoneDetails, grid);
  gtk_widget_class_bind_template_child (widget_class, BrresBoneDetails, hidden);
  gtk_widget_class_bind_template_child (widget_class, BrresBoneDetails, complaint);
  gtk_widget_class_bind_template_child (widget_class, BrresBoneDetails, visible);
  gtk_widget_class_bind_template_child (widget_class, BrresBoneDetails, billboard);
  gtk_widget_class_bind_template_child (widget_class, BrresBoneDetails, uses);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_link);
  gtk_widget_class_bind_template_callback (widget_class, pass_on_scrolling);
}

static void brres_bone_details_init (BrresBoneDetails *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  add_row (self, 0, BRRES_TRANSLATION, _ ("Translate"), 0.1);
  add_row (self, 1, BRRES_ROTATION, _ ("Rotate"), 5);
  add_row (self, 2, BRRES_SCALE, _ ("Scale"), 0.1);
  for (guint mode = 0; mode < BRRES_N_BILLBOARD_MODES; mode++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (self->billboard),
                                    _ (brres_billboard_modes[mode].label));
  g_autoptr (GList) cells = gtk_cell_layout_get_cells (GTK_CELL_LAYOUT (self->billboard));
  g_object_set (cells->data, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_widget_show_all (GTK_WIDGET (self));
  g_object_set (self, "visible", FALSE, "no-show-all", TRUE, NULL);
}

BrresBoneDetails *brres_bone_details_new (BrresRig *rig, GActionMap *actions) {
  static const BrresAction own[] = {
    BRRES_ACTION ("bone-transform", edit_transform, "<Primary><Shift>t"),
    BRRES_ACTION ("bone-visible", toggle_visible, "<Primary><Shift>v"),
    BRRES_ACTION ("bone-billboard", choose_billboard, "<Primary><Shift>b"),
  };
  BrresBoneDetails *self = g_object_new (BRRES_TYPE_BONE_DETAILS, NULL);
  self->rig = g_object_ref (rig);
  brres_actions_add (actions, own, G_N_ELEMENTS (own), self);
  brres_rig_watch (rig, G_CALLBACK (on_rig_changed), self);
  return self;
}
