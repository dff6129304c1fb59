/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/model-area.h"

#include "view/scene/figure.h"
#include "view/scene/gl/probe.h"
#include "view/widgets/theme.h"

#define MAX_DRIFT 0.2  /* how far an animated model may move before the camera follows, in radii */
#define MAX_SHIFT 0.25 /* of the width */

enum {
  UPLOAD_MS = 30, /* for each frame, until the models are on the graphics card */
};

struct _BrresModelArea {
  GtkGLArea parent_instance;
  BrresViewpoint *viewpoint;
  BrresCameraController *controller;
  BrresRenderer *renderer; /* NULL without OpenGL */
  const BrresScenePose *posed;
  const GPtrArray *highlights;
  guint cursor;
  gboolean shows_skeleton, names_cursor, is_plain;
  gboolean is_blank;     /* at rest and with its materials, nothing of the model would show */
  gboolean may_be_blank; /* the next picture is to find that out */
  char *warning;
  double shift;              /* the camera's, which is this picture's alone */
  double middle;             /* its X in the window */
  gboolean has_been_clicked; /* and the pointer has not left it since */
};

G_DEFINE_FINAL_TYPE (BrresModelArea, brres_model_area, GTK_TYPE_GL_AREA)

static guint picked_signal, clicked_signal, remark_signal;

static gboolean shows_one_model (const BrresModelArea *self) {
  return self->posed && self->posed->scene->cast->kind == BRRES_SCENE_MODEL;
}

/* The camera */

/* Moves the camera along with a model that is alone, or with a `sign` of -1 takes that back. */
static void follow_travel (const BrresModelArea *self, BrresCamera *camera, double sign) {
  if (!shows_one_model (self))
    return;
  BrresVector travel = brres_scene_pose_get_focus (self->posed)->travel;
  double distance = brres_vector_distance (travel, (BrresVector){ 0 });
  double drift = MAX_DRIFT * camera->radius;
  if (distance > drift)
    camera->target =
        brres_vector_add_scaled (camera->target, travel, sign * (1 - drift / distance));
}

BrresCamera brres_model_area_get_camera (BrresModelArea *self) {
  BrresCamera camera = brres_viewpoint_get_camera (self->viewpoint, GTK_WIDGET (self));
  camera.shift = self->shift;
  follow_travel (self, &camera, 1);
  return camera;
}

static void aim (BrresModelArea *self, BrresCamera *camera) {
  self->shift = camera->shift = 0;
  follow_travel (self, camera, -1);
  brres_viewpoint_aim (self->viewpoint, camera, self->posed->scene->subject);
}

static void frame (BrresModelArea *self, const GPtrArray *highlights) {
  if (!self->posed)
    return;
  BrresCamera camera = brres_model_area_get_camera (self);
  brres_scene_pose_frame (self->posed, highlights, &camera);
  self->may_be_blank |= !highlights;
  aim (self, &camera);
}

void brres_model_area_frame_all (BrresModelArea *self) {
  frame (self, NULL);
}

void brres_model_area_frame_selection (BrresModelArea *self) {
  frame (self, self->highlights);
}

void brres_model_area_introduce (BrresModelArea *self) {
  if (!self->posed || brres_viewpoint_is_aimed_at (self->viewpoint, self->posed->scene->subject))
    return;
  BrresCamera camera = brres_model_area_get_camera (self);
  brres_scene_pose_introduce (self->posed, &camera);
  self->may_be_blank = TRUE;
  aim (self, &camera);
}

/* The models */

BrresRenderedModel *brres_list_rendered_models (const BrresScenePose *posed,
                                                const GPtrArray *highlights) {
  BrresRenderedModel *models = g_new (BrresRenderedModel, posed->actors->len);
  for (guint i = 0; i < posed->actors->len; i++) {
    const BrresActor *actor = brres_scene_pose_actor (posed, i);
    models[i] =
        (BrresRenderedModel){ .pose = actor->pose,
                              .highlight = highlights ? highlights->pdata[actor->role] : NULL };
  }
  return models;
}

static gboolean shows_one_model_at_rest (const BrresModelArea *self) {
  return shows_one_model (self) && !self->posed->scene->animation;
}

gboolean brres_model_area_is_blank (BrresModelArea *self) {
  return self->is_blank && shows_one_model_at_rest (self);
}

const char *brres_model_area_get_warning (BrresModelArea *self) {
  return self->warning;
}

static gboolean draws_plain (BrresModelArea *self) {
  return self->is_plain || brres_model_area_is_blank (self);
}

static void set_remarks (BrresModelArea *self, gboolean is_blank, const char *warning) {
  if (is_blank == self->is_blank && g_strcmp0 (warning, self->warning) == 0)
    return;
  self->is_blank = is_blank;
  g_free (self->warning);
  self->warning = g_strdup (warning);
  g_signal_emit (self, remark_signal, 0);
}

/* Returns whether the picture is complete. A trial has the materials and no outline, and finds out
 * whether anything shows. */
static gboolean draw_models (BrresModelArea *self, gboolean is_trial) {
  g_autofree BrresRenderedModel *models =
      brres_list_rendered_models (self->posed, is_trial ? NULL : self->highlights);
  BrresCamera camera = brres_model_area_get_camera (self);
  BrresRendering rendering = { models, self->posed->actors->len, brres_camera_get_lens (&camera),
                               brres_theme_get_palette (GTK_WIDGET (self)),
                               .is_plain = !is_trial && draws_plain (self) };
  gint64 deadline = g_get_monotonic_time () + UPLOAD_MS * G_TIME_SPAN_MILLISECOND;
  if (!brres_renderer_draw (self->renderer, &rendering, deadline))
    return FALSE;
  set_remarks (self, is_trial ? brres_rendering_is_blank (&rendering) : self->is_blank,
               brres_renderer_get_warning (self->renderer));
  return TRUE;
}

static gboolean render (GtkGLArea *area, GdkGLContext *context G_GNUC_UNUSED) {
  BrresModelArea *self = BRRES_MODEL_AREA (area);
  gboolean is_complete = TRUE;
  if (self->may_be_blank && shows_one_model_at_rest (self)) {
    is_complete = draw_models (self, TRUE);
    self->may_be_blank = !is_complete;
  }
  if (!is_complete || !draw_models (self, FALSE))
    gtk_widget_queue_draw (GTK_WIDGET (area));
  return TRUE;
}

/* The skeleton */

static gboolean has_figure (const BrresModelArea *self) {
  return self->posed && (self->shows_skeleton || !self->renderer);
}

/* By bone of the focus; or NULL. */
static const gboolean *get_selected_bones (const BrresModelArea *self) {
  const BrresHighlight *focus =
      self->highlights ? self->highlights->pdata[self->posed->scene->cast->focus] : NULL;
  return focus ? focus->bones : NULL;
}

/* The figure points to `camera`, which this fills in. */
static BrresFigure get_figure (BrresModelArea *self, BrresCamera *camera) {
  const BrresPose *focus = brres_scene_pose_get_focus (self->posed);
  *camera = brres_model_area_get_camera (self);
  return (BrresFigure){ focus->skeleton, focus->worlds,
                        camera,          get_selected_bones (self),
                        self->cursor,    brres_camera_controller_get_hovered (self->controller) };
}

/* Clicks */

static guint pick (GtkWidget *widget, double x, double y) {
  BrresModelArea *self = BRRES_MODEL_AREA (widget);
  if (!has_figure (self))
    return BRRES_NO_BONE;
  BrresCamera camera;
  BrresFigure figure = get_figure (self, &camera);
  return brres_figure_pick (&figure, x, y);
}

static gboolean is_selected (GtkWidget *widget, guint bone) {
  const gboolean *selected = get_selected_bones (BRRES_MODEL_AREA (widget));
  return selected && selected[bone];
}

static void select_bone (GtkWidget *widget, guint bone, gboolean toggles) {
  BRRES_MODEL_AREA (widget)->has_been_clicked = TRUE;
  g_signal_emit (widget, picked_signal, 0, bone, toggles);
}

static void click (GtkWidget *widget, double x, double y, BrresClick kind) {
  BRRES_MODEL_AREA (widget)->has_been_clicked = TRUE;
  g_signal_emit (widget, clicked_signal, 0, x, y, kind);
}

static void frame_all (GtkWidget *widget) {
  frame (BRRES_MODEL_AREA (widget), NULL);
}

GArray *brres_model_area_list_hits (BrresModelArea *self, double x, double y) {
  if (!self->renderer)
    return g_array_new (FALSE, FALSE, sizeof (BrresSurfaceHit));
  BrresCamera camera = brres_model_area_get_camera (self);
  GArray *hits = brres_scene_pose_pick (self->posed, &camera, x, y, draws_plain (self));
  if (!draws_plain (self)) {
    gtk_gl_area_make_current (GTK_GL_AREA (self));
    brres_put_visible_hit_first (hits, self->renderer, self->posed,
                                 brres_camera_get_spot_lens (&camera, x, y));
  }
  return hits;
}

/* The widget */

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

/* A click opens the inspector, which takes some of the picture's room. What was clicked has to stay
 * under the pointer, for the drag or the second click that follows. */
static void size_allocate (GtkWidget *widget, GtkAllocation *allocation) {
  BrresModelArea *self = BRRES_MODEL_AREA (widget);
  int left = 0;
  GTK_WIDGET_CLASS (brres_model_area_parent_class)->size_allocate (widget, allocation);
  gtk_widget_translate_coordinates (widget, gtk_widget_get_toplevel (widget), 0, 0, &left, NULL);
  double middle = left + allocation->width / 2.0;
  double shift = self->shift + self->middle - middle;
  if (middle != self->middle)
    self->shift =
        self->has_been_clicked && fabs (shift) <= MAX_SHIFT * allocation->width ? shift : 0;
  self->middle = middle;
}

static gboolean leave (GtkWidget *widget, GdkEventCrossing *event G_GNUC_UNUSED) {
  BRRES_MODEL_AREA (widget)->has_been_clicked = FALSE;
  return GDK_EVENT_PROPAGATE;
}

/* It lets the signal run on, so that handles can be painted on top. */
static gboolean draw (GtkWidget *widget, cairo_t *cr) {
  BrresModelArea *self = BRRES_MODEL_AREA (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  if (self->renderer && self->posed) {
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
    figure.cursor = self->names_cursor ? figure.cursor : BRRES_NO_BONE;
    brres_figure_paint (&figure, cr, &palette, names);
  }
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0,
                      gtk_widget_get_allocated_width (widget),
                      gtk_widget_get_allocated_height (widget));
  return GDK_EVENT_PROPAGATE;
}

static void brres_model_area_finalize (GObject *object) {
  BrresModelArea *self = BRRES_MODEL_AREA (object);
  g_clear_object (&self->controller);
  g_clear_object (&self->viewpoint);
  g_free (self->warning);
  G_OBJECT_CLASS (brres_model_area_parent_class)->finalize (object);
}

static void brres_model_area_class_init (BrresModelAreaClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_model_area_finalize;
  GTK_GL_AREA_CLASS (klass)->render = render;
  widget_class->realize = realize;
  widget_class->unrealize = unrealize;
  widget_class->size_allocate = size_allocate;
  widget_class->leave_notify_event = leave;
  widget_class->draw = draw;
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_DRAWING_AREA);
  picked_signal = g_signal_new ("picked", BRRES_TYPE_MODEL_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
  clicked_signal = g_signal_new ("clicked", BRRES_TYPE_MODEL_AREA, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 3, G_TYPE_DOUBLE, G_TYPE_DOUBLE, G_TYPE_UINT);
  remark_signal = g_signal_new ("remark-changed", BRRES_TYPE_MODEL_AREA, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void brres_model_area_init (BrresModelArea *self) {
  self->cursor = BRRES_NO_BONE;
  self->shows_skeleton = self->names_cursor = TRUE;
  gtk_gl_area_set_has_depth_buffer (GTK_GL_AREA (self), TRUE);
}

void brres_model_area_set_viewpoint (BrresModelArea *self, BrresViewpoint *viewpoint) {
  static const BrresPickingHooks hooks = { pick, is_selected, select_bone, frame_all, click };
  self->viewpoint = g_object_ref (viewpoint);
  self->controller = brres_camera_controller_new (GTK_WIDGET (self), viewpoint, &hooks);
}

BrresCameraController *brres_model_area_get_controller (BrresModelArea *self) {
  return self->controller;
}

void brres_model_area_show (BrresModelArea *self, const BrresScenePose *posed,
                            const GPtrArray *highlights, guint cursor) {
  self->may_be_blank |= self->is_blank; /* an edit may have cured it */
  self->posed = posed;
  self->highlights = highlights;
  self->cursor = cursor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_model_area_set_shows_skeleton (BrresModelArea *self, gboolean shown) {
  self->shows_skeleton = shown;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_model_area_set_names_cursor (BrresModelArea *self, gboolean is_named) {
  if (is_named != self->names_cursor)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->names_cursor = is_named;
}

void brres_model_area_set_plain (BrresModelArea *self, gboolean is_plain) {
  self->is_plain = is_plain;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
