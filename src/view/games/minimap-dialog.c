/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/games/minimap-dialog.h"

#include "view/actions/perform.h"
#include "view/games/minimap-area.h"
#include "view/textures/surface.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  X,
  Y,
  Z,
};

/* A field shows one decimal, and reads its own text back when it loses the keyboard. */
#define FIELD_ROUNDING 0.06

typedef struct {
  const BrresPart *model;
  BrresCorners fitted, present;
  gboolean has_present;
  cairo_surface_t *mask; /* the caller of the job owns it */
} Map;

struct _BrresMinimapDialog {
  GtkDialog parent_instance;
  const Map *map;
  BrresMinimapArea *area; /* it holds the corners that are chosen */
  GtkSpinButton *left, *right, *top, *bottom, *height;
  GtkWidget *restore;
  GtkLabel *advice;
  gboolean is_ready; /* the fields are filled in, so a change is the user's */
};

G_DEFINE_FINAL_TYPE (BrresMinimapDialog, brres_minimap_dialog, GTK_TYPE_DIALOG)

static void show_advice (BrresMinimapDialog *self) {
  BrresCorners corners = brres_minimap_area_get_corners (self->area);
  g_autoptr (GError) error = NULL;
  gtk_dialog_set_response_sensitive (GTK_DIALOG (self), GTK_RESPONSE_OK,
                                     brres_corners_require_order (&corners, &error));
  g_autofree char *text =
      error
          ? g_strdup_printf ("⚠ %s.", error->message)
          : g_strjoin (" ", _ ("The game shows what is in the frame, whose sides can be dragged."),
                       self->map->has_present ? _ ("The dashed frame is the present one.") : NULL,
                       NULL);
  gtk_label_set_text (self->advice, text);
}

static void fill_fields (BrresMinimapDialog *self) {
  BrresCorners corners = brres_minimap_area_get_corners (self->area);
  self->is_ready = FALSE;
  gtk_spin_button_set_value (self->left, corners.at[BRRES_LEFT_DOWN][X]);
  gtk_spin_button_set_value (self->bottom, corners.at[BRRES_LEFT_DOWN][Z]);
  gtk_spin_button_set_value (self->right, corners.at[BRRES_RIGHT_UP][X]);
  gtk_spin_button_set_value (self->top, corners.at[BRRES_RIGHT_UP][Z]);
  gtk_spin_button_set_value (self->height, corners.at[BRRES_LEFT_DOWN][Y]);
  self->is_ready = TRUE;
  show_advice (self);
}

static gboolean read_field (GtkSpinButton *field, float *value) {
  gboolean differs = fabs (gtk_spin_button_get_value (field) - *value) > FIELD_ROUNDING;
  if (differs)
    *value = (float) gtk_spin_button_get_value (field);
  return differs;
}

static void on_field_changed (BrresMinimapDialog *self) {
  if (!self->is_ready)
    return;
  BrresCorners corners = brres_minimap_area_get_corners (self->area);
  read_field (self->left, &corners.at[BRRES_LEFT_DOWN][X]);
  read_field (self->bottom, &corners.at[BRRES_LEFT_DOWN][Z]);
  read_field (self->right, &corners.at[BRRES_RIGHT_UP][X]);
  read_field (self->top, &corners.at[BRRES_RIGHT_UP][Z]);
  if (read_field (self->height, &corners.at[BRRES_LEFT_DOWN][Y]))
    corners.at[BRRES_RIGHT_UP][Y] = corners.at[BRRES_LEFT_DOWN][Y];
  brres_minimap_area_set_corners (self->area, &corners);
  show_advice (self);
}

static void use_fitted (BrresMinimapDialog *self) {
  brres_minimap_area_set_corners (self->area, &self->map->fitted);
  fill_fields (self);
}

static void use_present (BrresMinimapDialog *self) {
  brres_minimap_area_set_corners (self->area, &self->map->present);
  fill_fields (self);
}

static void brres_minimap_dialog_class_init (BrresMinimapDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_type_ensure (BRRES_TYPE_MINIMAP_AREA);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/games/minimap-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, area);
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, left);
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, right);
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, top);
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, bottom);
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, height);
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, restore);
  gtk_widget_class_bind_template_child (widget_class, BrresMinimapDialog, advice);
  gtk_widget_class_bind_template_callback (widget_class, fill_fields);
  gtk_widget_class_bind_template_callback (widget_class, on_field_changed);
  gtk_widget_class_bind_template_callback (widget_class, use_fitted);
  gtk_widget_class_bind_template_callback (widget_class, use_present);
}

static void brres_minimap_dialog_init (BrresMinimapDialog *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean read_map (gpointer data, BrresProgress *progress, GError **error) {
  Map *map = data;
  if (!brres_minimap_fit_corners (map->model, &map->fitted, error))
    return FALSE;
  map->has_present = brres_minimap_read_corners (map->model, &map->present) &&
                     brres_corners_are_plausible (&map->present);
  g_autoptr (GArray) triangles = brres_minimap_flatten (map->model, progress, error);
  if (triangles)
    map->mask = brres_minimap_mask_new (triangles, &map->fitted);
  return triangles != NULL;
}

static gboolean ask (GtkWindow *parent, const Map *map, BrresCorners *corners) {
  BrresMinimapDialog *self =
      g_object_new (BRRES_TYPE_MINIMAP_DIALOG, "transient-for", parent, NULL);
  self->map = map;
  brres_minimap_area_set_map (self->area, map->mask, &map->fitted,
                              map->has_present ? &map->present : NULL);
  gtk_widget_set_sensitive (self->restore, map->has_present);
  use_fitted (self);
  gboolean accepted = gtk_dialog_run (GTK_DIALOG (self)) == GTK_RESPONSE_OK;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  if (GTK_IS_SPIN_BUTTON (focus)) /* takes what is being typed */
    gtk_spin_button_update (GTK_SPIN_BUTTON (focus));
  *corners = brres_minimap_area_get_corners (self->area);
  self->is_ready = FALSE;
  gtk_widget_destroy (GTK_WIDGET (self));
  return accepted;
}

static void set_corner (BrresEdit *edit, const char *parameter, const float *place) {
  BrresValue value = { .numbers = { place[X], place[Y], place[Z] } };
  g_autofree char *text =
      brres_value_to_text (&value, &brres_edit_type_find_parameter (edit->type, parameter)->range);
  brres_edit_set (edit, parameter, text);
}

void brres_minimap_dialog_run (BrresWindow *window, const BrresItem *model) {
  g_autoptr (BrresSnapshot) file G_GNUC_UNUSED = brres_snapshot_ref (model->snapshot);
  g_autoptr (GError) error = NULL;
  Map map = { .model = model->part };
  gboolean is_read =
      brres_job_run (GTK_WINDOW (window), _ ("Drawing the minimap"), read_map, &map, &error);
  g_autoptr (cairo_surface_t) mask G_GNUC_UNUSED = map.mask;
  BrresCorners corners;
  if (!is_read)
    brres_explain_refusal (GTK_WINDOW (window), error);
  if (!is_read || !ask (GTK_WINDOW (window), &map, &corners))
    return;
  g_autoptr (BrresEdit) edit =
      brres_edit_new (&brres_minimap_edit, (BrresRef){ model->uid, 0 }, NULL);
  /* So that the history's script fits the corners to whichever track it is run on. */
  if (!brres_corners_equal (&corners, &map.fitted)) {
    set_corner (edit, "left-down", corners.at[BRRES_LEFT_DOWN]);
    set_corner (edit, "right-up", corners.at[BRRES_RIGHT_UP]);
  }
  brres_perform (GTK_WINDOW (window), brres_window_get_view (window), edit,
                 BRRES_REVIEW_IF_FAR_REACHING);
}
