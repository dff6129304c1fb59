/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/figure.h"

#include "base/name.h"
#include "draw/paint/shades.h"

#include <math.h>

/* In pixels */
#define JOINT_RADIUS 2.5
#define RING_RADIUS 6.5
#define REACH 9.0
#define SAME_SPOT 1.0
#define AXIS_LENGTH 16.0
#define COMPASS_INSET 30.0
#define CAIRO_RANGE 1e6

static gboolean locate (const BrresFigure *figure, guint bone, BrresVector *shown) {
  return bone < figure->skeleton->n_bones &&
         brres_camera_project (figure->camera, brres_matrix_get_position (figure->worlds[bone]),
                               shown) &&
         hypot (shown->v[0], shown->v[1]) < CAIRO_RANGE;
}

static gboolean is_selected (const BrresFigure *figure, guint bone) {
  return figure->selected && bone != BRRES_NO_BONE && figure->selected[bone];
}

/* A limb is a wedge that narrows towards the child, and belongs to the parent, which turns it. */
static void paint_limbs (const BrresFigure *figure, cairo_t *cr, gboolean selected) {
  for (guint i = 0; i < figure->skeleton->n_bones; i++) {
    guint parent = figure->skeleton->bones[i].parent;
    BrresVector from;
    BrresVector to;
    if (is_selected (figure, parent) != selected || !locate (figure, parent, &from) ||
        !locate (figure, i, &to))
      continue;
    double angle = atan2 (to.v[1] - from.v[1], to.v[0] - from.v[0]);
    cairo_move_to (cr, to.v[0], to.v[1]);
    cairo_arc (cr, from.v[0], from.v[1], JOINT_RADIUS, angle + G_PI_2, angle - G_PI_2);
    cairo_fill (cr);
  }
}

/* Selected joints have a ring, and invisible bones are hollow. */
static void paint_joints (const BrresFigure *figure, cairo_t *cr, const BrresShades *shades,
                          gboolean selected) {
  for (guint i = 0; i < figure->skeleton->n_bones; i++) {
    BrresVector at;
    if (is_selected (figure, i) != selected || !locate (figure, i, &at))
      continue;
    const BrresColour *ink = selected ? &shades->accent : &shades->text;
    gboolean is_visible = (figure->skeleton->bones[i].flags & BRRES_BONE_VISIBLE) != 0;
    cairo_arc (cr, at.v[0], at.v[1], JOINT_RADIUS - 0.5, 0, 2 * G_PI);
    brres_set_colour (cr, is_visible ? ink : &shades->background);
    cairo_fill_preserve (cr);
    brres_set_colour (cr, ink);
    cairo_new_sub_path (cr);
    if (selected || i == figure->hovered)
      cairo_arc (cr, at.v[0], at.v[1], RING_RADIUS, 0, 2 * G_PI);
    cairo_set_line_width (cr, selected ? 2 : 1);
    cairo_stroke (cr);
  }
}

static void paint_name (const BrresFigure *figure, cairo_t *cr, const BrresShades *shades,
                        PangoLayout *layout, guint bone) {
  BrresVector at;
  if (!locate (figure, bone, &at))
    return;
  g_autofree char *text = brres_name_to_text (figure->skeleton->bones[bone].name);
  int width;
  int height;
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, &height);
  double gap = RING_RADIUS + 4;
  double x = at.v[0] + gap + width < figure->camera->width ? at.v[0] + gap
                                                           : fmax (at.v[0] - gap - width, 2);
  double y = fmax (at.v[1] - height - 2, 0);
  const BrresColour *ground = &shades->background;
  cairo_set_source_rgba (cr, ground->red, ground->green, ground->blue, 0.85);
  cairo_rectangle (cr, x - 2, y, width + 4, height);
  cairo_fill (cr);
  brres_set_colour (cr, &shades->text);
  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static void paint_compass (const BrresCamera *camera, cairo_t *cr, PangoLayout *layout) {
  BrresMatrix view = brres_camera_get_view (camera);
  double y = camera->height - COMPASS_INSET;
  cairo_set_line_width (cr, 1);
  for (int axis = 0; axis < 3; axis++) {
    double dx = AXIS_LENGTH * view.m[0][axis];
    double dy = -AXIS_LENGTH * view.m[1][axis];
    int width;
    int height;
    cairo_move_to (cr, COMPASS_INSET, y);
    cairo_rel_line_to (cr, dx, dy);
    cairo_stroke (cr);
    pango_layout_set_text (layout, &"XYZ"[axis], 1);
    pango_layout_get_pixel_size (layout, &width, &height);
    cairo_move_to (cr, COMPASS_INSET + 1.45 * dx - width / 2.0, y + 1.45 * dy - height / 2.0);
    pango_cairo_show_layout (cr, layout);
  }
  cairo_new_path (cr);
}

void brres_figure_paint (const BrresFigure *figure, cairo_t *cr, const BrresPalette *palette,
                         PangoLayout *layout) {
  BrresShades shades = brres_shades_mix (palette);
  cairo_save (cr);
  cairo_new_path (cr);
  brres_set_colour (cr, &shades.faint_text);
  if (layout)
    paint_compass (figure->camera, cr, layout);
  for (gboolean selected = FALSE; selected <= TRUE; selected++) {
    brres_set_colour (cr, selected ? &shades.accent : &shades.edge);
    paint_limbs (figure, cr, selected);
    paint_joints (figure, cr, &shades, selected);
  }
  if (layout) {
    paint_name (figure, cr, &shades, layout, figure->cursor);
    paint_name (figure, cr, &shades, layout, figure->hovered);
  }
  cairo_restore (cr);
}

guint brres_figure_pick (const BrresFigure *figure, double x, double y) {
  guint count = figure->skeleton->n_bones;
  guint best = BRRES_NO_BONE;
  double least = REACH + SAME_SPOT;
  for (guint i = 0; i < count; i++) {
    guint bone = (figure->cursor + 1 + i) % count;
    BrresVector at;
    if (locate (figure, bone, &at) && hypot (at.v[0] - x, at.v[1] - y) < least - SAME_SPOT) {
      least = hypot (at.v[0] - x, at.v[1] - y);
      best = bone;
    }
  }
  return best;
}

gboolean brres_figure_is_one_spot (const BrresFigure *figure) {
  for (guint i = 1; i < figure->skeleton->n_bones; i++)
    if (brres_vector_distance (brres_matrix_get_position (figure->worlds[i]),
                               brres_matrix_get_position (figure->worlds[0])) != 0)
      return FALSE;
  return figure->skeleton->n_bones > 1;
}

void brres_figure_frame (const BrresFigure *figure, BrresCamera *camera) {
  g_autofree BrresVector *points = g_new (BrresVector, figure->skeleton->n_bones);
  for (guint i = 0; i < figure->skeleton->n_bones; i++)
    points[i] = brres_matrix_get_position (figure->worlds[i]);
  brres_camera_frame (camera, points, figure->skeleton->n_bones);
}
