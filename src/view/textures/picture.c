/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/picture.h"

#include <glib/gi18n.h>
#include <math.h>

#define MIN_ZOOM (1.0 / 16)
#define MAX_ZOOM 32.0 /* which keeps the largest texture within cairo's coordinates */
#define KEY_STEP 32.0

struct _BrresPicture {
  GtkDrawingArea parent_instance;
  BrresImage *image;
  cairo_surface_t *surface;
  double zoom; /* 0 to fit */
  double x, y; /* what is in the middle, as fractions of the image */
  GtkGesture *drag;
  double dragged_x, dragged_y;
};

G_DEFINE_FINAL_TYPE (BrresPicture, brres_picture, GTK_TYPE_DRAWING_AREA)

static guint moved_signal;

double brres_picture_get_zoom (BrresPicture *self) {
  GtkWidget *widget = GTK_WIDGET (self);
  if (self->zoom > 0 || !self->surface)
    return self->zoom;
  return MIN (MAX_ZOOM, brres_surface_fit (self->surface, gtk_widget_get_allocated_width (widget),
                                           gtk_widget_get_allocated_height (widget)));
}

static void move_to (BrresPicture *self, double zoom, double x, double y) {
  self->zoom = zoom;
  self->x = CLAMP (x, 0, 1);
  self->y = CLAMP (y, 0, 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, moved_signal, 0);
}

static void pan (BrresPicture *self, double right, double down) {
  if (self->image && self->zoom > 0)
    move_to (self, self->zoom, self->x + right / self->zoom / self->image->width,
             self->y + down / self->zoom / self->image->height);
}

static void zoom_to_power (BrresPicture *self, double power) {
  if (self->image)
    move_to (self, CLAMP (exp2 (power), MIN_ZOOM, MAX_ZOOM), self->x, self->y);
}

void brres_picture_zoom_in (BrresPicture *self) {
  zoom_to_power (self, floor (log2 (brres_picture_get_zoom (self))) + 1);
}

void brres_picture_zoom_out (BrresPicture *self) {
  zoom_to_power (self, ceil (log2 (brres_picture_get_zoom (self))) - 1);
}

void brres_picture_fit (BrresPicture *self) {
  move_to (self, 0, 0.5, 0.5);
}

void brres_picture_follow (BrresPicture *self, BrresPicture *leader) {
  self->zoom =
      self->image && leader->image ? leader->zoom * leader->image->width / self->image->width : 0;
  self->x = leader->x;
  self->y = leader->y;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Where the middle of the image is in the widget. */
static void find_middle (BrresPicture *self, double *x, double *y) {
  double zoom = brres_picture_get_zoom (self);
  *x = gtk_widget_get_allocated_width (GTK_WIDGET (self)) / 2.0 +
       (0.5 - self->x) * self->image->width * zoom;
  *y = gtk_widget_get_allocated_height (GTK_WIDGET (self)) / 2.0 +
       (0.5 - self->y) * self->image->height * zoom;
}

static gboolean brres_picture_draw (GtkWidget *widget, cairo_t *cr) {
  BrresPicture *self = BRRES_PICTURE (widget);
  GtkStyleContext *style = gtk_widget_get_style_context (widget);
  int width = gtk_widget_get_allocated_width (widget);
  int height = gtk_widget_get_allocated_height (widget);
  gtk_render_background (style, cr, 0, 0, width, height);
  if (self->image) {
    double x;
    double y;
    find_middle (self, &x, &y);
    brres_surface_paint (cr, self->surface, x, y, brres_picture_get_zoom (self));
  }
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (style, cr, 0, 0, width, height);
  return GDK_EVENT_PROPAGATE;
}

static gboolean brres_picture_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                             GtkTooltip *tooltip) {
  BrresPicture *self = BRRES_PICTURE (widget);
  if (!self->image || by_keyboard)
    return FALSE;
  double middle_x;
  double middle_y;
  find_middle (self, &middle_x, &middle_y);
  double column = floor ((x - middle_x) / brres_picture_get_zoom (self) + self->image->width / 2.0);
  double row = floor ((y - middle_y) / brres_picture_get_zoom (self) + self->image->height / 2.0);
  if (column < 0 || row < 0 || column >= self->image->width || row >= self->image->height)
    return FALSE;
  BrresRgba c = self->image->pixels[(gsize) (row * self->image->width + column)];
  g_autofree char *text = g_strdup_printf (_ ("%.0f, %.0f: red %u, green %u, blue %u, alpha %u"),
                                           column, row, c.r, c.g, c.b, c.a);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static gboolean brres_picture_key_press (GtkWidget *widget, GdkEventKey *event) {
  BrresPicture *self = BRRES_PICTURE (widget);
  guint key = event->keyval;
  if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    brres_picture_zoom_in (self);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    brres_picture_zoom_out (self);
  else if (key == GDK_KEY_0)
    brres_picture_fit (self);
  else if (key == GDK_KEY_1)
    zoom_to_power (self, 0);
  else if (key >= GDK_KEY_Left && key <= GDK_KEY_Down && self->zoom > 0)
    pan (self, KEY_STEP * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)),
         KEY_STEP * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)));
  else
    return GTK_WIDGET_CLASS (brres_picture_parent_class)->key_press_event (widget, event);
  return GDK_EVENT_STOP;
}

/* Until it has the keyboard, the plain wheel scrolls whatever the picture is in. */
static gboolean brres_picture_scroll (GtkWidget *widget, GdkEventScroll *event) {
  if (!gtk_widget_get_can_focus (widget) ||
      !(gtk_widget_is_focus (widget) || event->state & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  if (event->direction == GDK_SCROLL_UP)
    brres_picture_zoom_in (BRRES_PICTURE (widget));
  else if (event->direction == GDK_SCROLL_DOWN)
    brres_picture_zoom_out (BRRES_PICTURE (widget));
  return GDK_EVENT_STOP;
}

static void on_drag_begin (BrresPicture *self) {
  self->dragged_x = self->dragged_y = 0;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void on_drag (BrresPicture *self, double x, double y) {
  pan (self, self->dragged_x - x, self->dragged_y - y);
  self->dragged_x = x;
  self->dragged_y = y;
}

static void brres_picture_finalize (GObject *object) {
  BrresPicture *self = BRRES_PICTURE (object);
  g_clear_pointer (&self->image, brres_image_unref);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  g_clear_object (&self->drag);
  G_OBJECT_CLASS (brres_picture_parent_class)->finalize (object);
}

static void brres_picture_class_init (BrresPictureClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_picture_finalize;
  widget_class->draw = brres_picture_draw;
  widget_class->query_tooltip = brres_picture_query_tooltip;
  widget_class->key_press_event = brres_picture_key_press;
  widget_class->scroll_event = brres_picture_scroll;
  gtk_widget_class_set_accessible_role (widget_class, ATK_ROLE_IMAGE);
  moved_signal = g_signal_new ("moved", BRRES_TYPE_PICTURE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void brres_picture_init (BrresPicture *self) {
  GtkWidget *widget = GTK_WIDGET (self);
  self->x = self->y = 0.5;
  gtk_widget_add_events (widget, GDK_SCROLL_MASK | GDK_BUTTON_PRESS_MASK | GDK_BUTTON_RELEASE_MASK |
                                     GDK_POINTER_MOTION_MASK);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_style_context_add_class (gtk_widget_get_style_context (widget), GTK_STYLE_CLASS_VIEW);
  self->drag = gtk_gesture_drag_new (widget);
  g_signal_connect_swapped (self->drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (self->drag, "drag-update", G_CALLBACK (on_drag), self);
}

void brres_picture_set_image (BrresPicture *self, const BrresImage *image, BrresChannels channels) {
  g_clear_pointer (&self->image, brres_image_unref);
  g_clear_pointer (&self->surface, cairo_surface_destroy);
  if (image) {
    self->image = brres_image_ref (image);
    self->surface = brres_surface_new (image, channels);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_picture_set_texture (BrresPicture *self, BrresTextureWithPalette items) {
  BrresTexture texture;
  g_autoptr (BrresImage) image =
      items.texture && brres_texture_with_palette_read (items, &texture, NULL)
          ? brres_texture_decode (&texture, 0, BRRES_DECODE_AS_IMAGE)
          : NULL;
  brres_picture_set_image (self, image, BRRES_CHANNELS_ALL);
}
