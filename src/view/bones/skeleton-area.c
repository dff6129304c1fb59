/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/skeleton-area.h"

#include "view/scene/camera/controller.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  REMARK_MARGIN = 8, /* pixels */
};

struct _BrresSkeletonArea {
  GtkDrawingArea parent_instance;
  BrresRig *rig;
  BrresCameraController *controller;
};

G_DEFINE_FINAL_TYPE (BrresSkeletonArea, brres_skeleton_area, GTK_TYPE_DRAWING_AREA)

static BrresRig *get_rig (GtkWidget *widget) {
  return BRRES_SKELETON_AREA (widget)->rig;
}

static BrresViewpoint *get_viewpoint (GtkWidget *widget) {
  return brres_view_get_viewpoint (brres_rig_get_view (get_rig (widget)));
}

static const BrresItem *get_bones (GtkWidget *widget) {
  return brres_rig_get_target (get_rig (widget), BRRES_NO_BONE).item;
}

/* The figure points to `camera`, which this fills in. */
static BrresFigure get_figure (GtkWidget *widget, BrresCamera *camera) {
  BrresFigure figure = brres_rig_get_figure (get_rig (widget));
  *camera = brres_viewpoint_get_camera (get_viewpoint (widget), widget);
  figure.camera = camera;
  figure.hovered = brres_camera_controller_get_hovered (BRRES_SKELETON_AREA (widget)->controller);
  return figure;
}

/* The model or its whole file, if the preview has framed that, which puts the skeleton in sight
 * too; or else its bones. */
static BrresUid get_subject (GtkWidget *widget) {
  const BrresItem *bones = get_bones (widget);
  const BrresUid framed[] = { bones->part->uid, bones->snapshot->root->uid };
  for (gsize i = 0; i < G_N_ELEMENTS (framed); i++)
    if (brres_viewpoint_is_aimed_at (get_viewpoint (widget), framed[i]))
      return framed[i];
  return bones->uid;
}

static void frame (GtkWidget *widget) {
  BrresCamera camera;
  BrresFigure figure = get_figure (widget, &camera);
  if (!figure.skeleton)
    return;
  brres_figure_frame (&figure, &camera);
  brres_viewpoint_aim (get_viewpoint (widget), &camera, get_subject (widget));
}

void brres_skeleton_area_frame (BrresSkeletonArea *self) {
  frame (GTK_WIDGET (self));
}

static void on_rig_changed (GtkWidget *widget) {
  if (brres_rig_get_skeleton (get_rig (widget)) &&
      !brres_viewpoint_is_aimed_at (get_viewpoint (widget), get_subject (widget)))
    frame (widget);
  gtk_widget_queue_draw (widget);
}

/* A track's bones tend to be so, and a lone dot would look like a fault. */
static void remark_on_one_spot (const BrresFigure *figure, cairo_t *cr, PangoLayout *layout) {
  guint count = figure->skeleton->n_bones;
  g_autofree char *text = g_strdup_printf (
      ngettext ("%u bone is at this spot", "All %u bones are at one spot", count), count);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_width (layout, ((int) figure->camera->width - 2 * REMARK_MARGIN) * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  cairo_move_to (cr, REMARK_MARGIN, REMARK_MARGIN);
  pango_cairo_show_layout (cr, layout);
}

static gboolean draw (GtkWidget *widget, cairo_t *cr) {
  BrresCamera camera;
  BrresFigure figure = get_figure (widget, &camera);
  BrresPalette palette = brres_theme_get_palette (widget);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  brres_theme_set_source (cr, palette.background, 1);
  cairo_paint (cr);
  if (figure.skeleton)
    brres_figure_paint (&figure, cr, &palette, layout);
  if (figure.skeleton && brres_figure_is_one_spot (&figure)) {
    brres_theme_set_source (cr, palette.text, 1);
    remark_on_one_spot (&figure, cr, layout);
  }
  if (gtk_widget_has_focus (widget)) {
    brres_theme_set_source (cr, palette.accent, 0.6);
    cairo_new_path (cr);
    cairo_rectangle (cr, 1, 1, camera.width - 2, camera.height - 2);
    cairo_stroke (cr);
  }
  return GDK_EVENT_STOP;
}

static guint pick (GtkWidget *widget, double x, double y) {
  BrresCamera camera;
  BrresFigure figure = get_figure (widget, &camera);
  return figure.skeleton ? brres_figure_pick (&figure, x, y) : BRRES_NO_BONE;
}

static gboolean is_selected (GtkWidget *widget, guint bone) {
  return brres_rig_get_figure (get_rig (widget)).selected[bone];
}

static void select_bone (GtkWidget *widget, guint bone, gboolean toggles) {
  brres_rig_select (get_rig (widget), bone, toggles);
}

static void brres_skeleton_area_finalize (GObject *object) {
  g_clear_object (&BRRES_SKELETON_AREA (object)->controller);
  g_clear_object (&BRRES_SKELETON_AREA (object)->rig);
  G_OBJECT_CLASS (brres_skeleton_area_parent_class)->finalize (object);
}

static void brres_skeleton_area_class_init (BrresSkeletonAreaClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_skeleton_area_finalize;
  GTK_WIDGET_CLASS (klass)->draw = draw;
}

static void brres_skeleton_area_init (BrresSkeletonArea *self) {
  brres_widget_set_class (GTK_WIDGET (self), "small", TRUE);
}

void brres_skeleton_area_set_rig (BrresSkeletonArea *self, BrresRig *rig) {
  static const BrresPickingHooks hooks = { pick, is_selected, select_bone, frame, NULL };
  self->rig = g_object_ref (rig);
  self->controller =
      brres_camera_controller_new (GTK_WIDGET (self), get_viewpoint (GTK_WIDGET (self)), &hooks);
  brres_rig_watch (rig, G_CALLBACK (on_rig_changed), self);
  on_rig_changed (GTK_WIDGET (self));
}
