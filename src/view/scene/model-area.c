/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/model-area.h"

#include "view/scene/figure.h"
#include "view/scene/framing.h"
#include "view/scene/gl/renderer.h"
#include "view/widgets/theme.h"

#define MAX_DRIFT 0.2 /* how far an animated model may move before the camera follows, in radii */

/* As shares of the camera's distance */
#define NEAR_PLANE 0.02
#define FAR_PLANE 1e4

enum {
  UPLOAD_MS = 30, /* for each frame, until the model is on the graphics card */
};

struct _BrresModelArea {
  GtkGLArea parent_instance;
  BrresViewpoint *viewpoint;
  BrresCameraController *controller;
  BrresRenderer *renderer; /* NULL without OpenGL */
  const BrresPose *pose;
  const BrresHighlight *highlight;
  guint cursor;
  gboolean shows_skeleton, is_plain;
  gboolean is_blank;     /* at rest and with its materials, nothing of the model would show */
  gboolean may_be_blank; /* the next picture is to find that out */
};

G_DEFINE_FINAL_TYPE (BrresModelArea, brres_model_area, GTK_TYPE_GL_AREA)

static guint picked_signal, blank_signal;

/* Moves the camera along with the model, or with a `sign` of -1 takes that back. */
static void follow_travel (BrresCamera *camera, const BrresPose *pose, double sign) {
  double distance = brres_vector_distance (pose->travel, (BrresVector){ 0 });
  double drift = MAX_DRIFT * camera->radius;
  for (int axis = 0; axis < 3 && distance > drift; axis++)
    camera->target.v[axis] += sign * pose->travel.v[axis] * (1 - drift / distance);
}

static BrresCamera follow_model (BrresModelArea *self) {
  BrresCamera camera = brres_viewpoint_get_camera (self->viewpoint, GTK_WIDGET (self));
  follow_travel (&camera, self->pose, 1);
  return camera;
}

static gboolean has_figure (const BrresModelArea *self) {
  return self->pose && (self->shows_skeleton || !self->renderer);
}

/* The figure points to `camera`, which this fills in. */
static BrresFigure get_figure (BrresModelArea *self, BrresCamera *camera) {
  *camera = follow_model (self);
  return (BrresFigure){ self->pose->skeleton,
                        self->pose->worlds,
                        camera,
                        self->highlight->bones,
                        self->cursor,
                        brres_camera_controller_get_hovered (self->controller) };
}

static void realize (GtkWidget *widget) {
  GtkGLArea *area = GTK_GL_AREA (widget);
  g_autoptr (GError) error = NULL;
  GTK_WIDGET_CLASS (brres_model_area_parent_class)->realize (widget);
  if (gtk_gl_area_get_error (area))
    return;
  gtk_gl_area_make_current (area);
  BRRES_MODEL_AREA (widget)->renderer = brres_renderer_new (&error);
  gtk_gl_area_set_error (area, error);
}

static void unrealize (GtkWidget *widget) {
  gtk_gl_area_make_current (GTK_GL_AREA (widget));
  g_clear_pointer (&BRRES_MODEL_AREA (widget)->renderer, brres_renderer_free);
  GTK_WIDGET_CLASS (brres_model_area_parent_class)->unrealize (widget);
}

static void set_blank (BrresModelArea *self, gboolean is_blank) {
  if (is_blank == self->is_blank)
    return;
  self->is_blank = is_blank;
  g_signal_emit (self, blank_signal, 0);
}

static gboolean render (GtkGLArea *area, GdkGLContext *context G_GNUC_UNUSED) {
  BrresModelArea *self = BRRES_MODEL_AREA (area);
  gboolean checks_for_blank = self->may_be_blank && !self->pose->preview->animation;
  BrresRenderedModel model = { self->pose, checks_for_blank ? NULL : self->highlight };
  BrresCamera camera = follow_model (self);
  BrresRendering rendering = { &model, 1, brres_camera_get_lens (&camera),
                               brres_theme_get_palette (GTK_WIDGET (area)),
                               .is_plain = !checks_for_blank &&
                                           (self->is_plain || brres_model_area_is_blank (self)) };
  gint64 deadline = g_get_monotonic_time () + UPLOAD_MS * G_TIME_SPAN_MILLISECOND;
  if (!brres_renderer_draw (self->renderer, &rendering, deadline)) {
    gtk_widget_queue_draw (GTK_WIDGET (area));
  } else if (checks_for_blank) {
    self->may_be_blank = FALSE;
    set_blank (self, brres_rendering_is_blank (&rendering));
    model.highlight = self->highlight;
    rendering.is_plain = self->is_plain || self->is_blank;
    brres_renderer_draw (self->renderer, &rendering, deadline);
  }
  return TRUE;
}

static gboolean draw (GtkWidget *widget, cairo_t *cr) {
  BrresModelArea *self = BRRES_MODEL_AREA (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  if (self->renderer && self->pose) {
    GTK_WIDGET_CLASS (brres_model_area_parent_class)->draw (widget, cr);
    /* Otherwise GDK drops what cairo paints over OpenGL's pixels. */
    gdk_window_mark_paint_from_clip (gtk_widget_get_window (widget), cr);
  } else {
    brres_theme_set_source (cr, palette.background, 1);
    cairo_paint (cr);
  }
  if (has_figure (self)) {
    g_autoptr (PangoLayout) names = gtk_widget_create_pango_layout (widget, NULL);
    BrresCamera camera;
    BrresFigure figure = get_figure (self, &camera);
    brres_figure_paint (&figure, cr, &palette, names);
  }
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0,
                      gtk_widget_get_allocated_width (widget),
                      gtk_widget_get_allocated_height (widget));
  return GDK_EVENT_STOP;
}

static guint pick (GtkWidget *widget, double x, double y) {
  BrresModelArea *self = BRRES_MODEL_AREA (widget);
  if (!has_figure (self))
    return BRRES_NO_BONE;
  BrresCamera camera;
  BrresFigure figure = get_figure (self, &camera);
  return brres_figure_pick (&figure, x, y);
}

static gboolean is_selected (GtkWidget *widget, guint bone) {
  return BRRES_MODEL_AREA (widget)->highlight->bones[bone];
}

static void select_bone (GtkWidget *widget, guint bone, gboolean toggles) {
  g_signal_emit (widget, picked_signal, 0, bone, toggles);
}

static void frame (BrresModelArea *self, const BrresHighlight *highlight) {
  if (!self->pose)
    return;
  BrresCamera camera = brres_viewpoint_get_camera (self->viewpoint, GTK_WIDGET (self));
  brres_camera_frame_pose (&camera, self->pose, highlight);
  follow_travel (&camera, self->pose, -1);
  self->may_be_blank |= !highlight;
  brres_viewpoint_aim (self->viewpoint, &camera, self->pose->preview->model->uid);
}

static void frame_all (GtkWidget *widget) {
  frame (BRRES_MODEL_AREA (widget), NULL);
}

static void brres_model_area_finalize (GObject *object) {
  g_clear_object (&BRRES_MODEL_AREA (object)->controller);
  g_clear_object (&BRRES_MODEL_AREA (object)->viewpoint);
  G_OBJECT_CLASS (brres_model_area_parent_class)->finalize (object);
}

static void brres_model_area_class_init (BrresModelAreaClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_model_area_finalize;
  GTK_GL_AREA_CLASS (klass)->render = render;
  widget_class->realize = realize;
  widget_class->unrealize = unrealize;
  widget_class->draw = draw;
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_DRAWING_AREA);
  picked_signal = g_signal_new ("picked", BRRES_TYPE_MODEL_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
  blank_signal = g_signal_new ("blank-changed", BRRES_TYPE_MODEL_AREA, G_SIGNAL_RUN_LAST, 0, NULL,
                               NULL, NULL, G_TYPE_NONE, 0);
}

static void brres_model_area_init (BrresModelArea *self) {
  self->cursor = BRRES_NO_BONE;
  self->shows_skeleton = TRUE;
  gtk_gl_area_set_has_depth_buffer (GTK_GL_AREA (self), TRUE);
}

BrresLens brres_camera_get_lens (const BrresCamera *camera) {
  return (BrresLens){ .view = brres_camera_get_view (camera),
                      .width = camera->width,
                      .height = camera->height,
                      .focal_length = brres_camera_get_focal_length (camera),
                      .nearest = NEAR_PLANE * camera->distance,
                      .farthest = FAR_PLANE * camera->distance };
}

void brres_camera_frame_pose (BrresCamera *camera, const BrresPose *pose,
                              const BrresHighlight *highlight) {
  g_autoptr (GArray) points = brres_pose_list_points (pose, highlight);
  brres_camera_frame (camera, (const BrresVector *) points->data, points->len);
}

void brres_model_area_set_viewpoint (BrresModelArea *self, BrresViewpoint *viewpoint) {
  static const BrresPickingHooks hooks = { pick, is_selected, select_bone, frame_all };
  self->viewpoint = g_object_ref (viewpoint);
  self->controller = brres_camera_controller_new (GTK_WIDGET (self), viewpoint, &hooks);
}

BrresCameraController *brres_model_area_get_controller (BrresModelArea *self) {
  return self->controller;
}

void brres_model_area_show (BrresModelArea *self, const BrresPose *pose,
                            const BrresHighlight *highlight, guint cursor) {
  self->may_be_blank |= self->is_blank; /* an edit may have cured it */
  self->pose = pose;
  self->highlight = highlight;
  self->cursor = cursor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_model_area_set_shows_skeleton (BrresModelArea *self, gboolean shown) {
  self->shows_skeleton = shown;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_model_area_set_plain (BrresModelArea *self, gboolean is_plain) {
  self->is_plain = is_plain;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean brres_model_area_is_blank (BrresModelArea *self) {
  return self->is_blank && self->pose && !self->pose->preview->animation;
}

void brres_model_area_frame_all (BrresModelArea *self) {
  frame (self, NULL);
}

void brres_model_area_frame_selection (BrresModelArea *self) {
  frame (self, self->highlight);
}
