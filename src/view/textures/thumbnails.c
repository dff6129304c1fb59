/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/thumbnails.h"

#include "view/textures/surface.h"

struct BrresThumbnails {
  GtkWidget *widget;
  GHashTable *by_uid; /* of a texture, its latest Thumbnail */
  GCancellable *cancellable;
};

/* Parts never change, so one that is held stands for its picture. */
typedef struct {
  BrresPart *texture, *palette;
  int scale;
  cairo_surface_t *surface; /* for the main thread alone */
} Thumbnail;

static void clear_thumbnail (gpointer data) {
  Thumbnail *thumbnail = data;
  brres_part_unref (thumbnail->texture);
  g_clear_pointer (&thumbnail->palette, brres_part_unref);
  g_clear_pointer (&thumbnail->surface, cairo_surface_destroy);
}

static void release_thumbnail (gpointer thumbnail) {
  g_atomic_rc_box_release_full (thumbnail, clear_thumbnail);
}

BrresThumbnails *brres_thumbnails_new (GtkWidget *widget) {
  BrresThumbnails *self = g_new (BrresThumbnails, 1);
  *self = (BrresThumbnails){
    widget, g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, release_thumbnail),
    g_cancellable_new ()
  };
  return self;
}

void brres_thumbnails_free (BrresThumbnails *self) {
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_hash_table_unref (self->by_uid);
  g_free (self);
}

static cairo_surface_t *paint (const Thumbnail *thumbnail) {
  BrresTexture texture;
  if (!brres_texture_read (&texture, thumbnail->texture, thumbnail->palette, NULL))
    return NULL;
  int side = BRRES_THUMBNAIL_SIDE * thumbnail->scale;
  g_autoptr (BrresImage) image = brres_texture_decode (&texture, 0, BRRES_DECODE_AS_IMAGE);
  g_autoptr (cairo_surface_t) full = brres_surface_new (image, BRRES_CHANNELS_ALL);
  cairo_surface_t *small = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cairo_t *cr = cairo_create (small);
  brres_surface_paint (cr, full, side / 2.0, side / 2.0, brres_surface_fit (full, side, side));
  cairo_destroy (cr);
  cairo_surface_set_device_scale (small, thumbnail->scale, thumbnail->scale);
  return small;
}

static void work (GTask *task, gpointer source G_GNUC_UNUSED, gpointer thumbnail,
                  GCancellable *cancellable G_GNUC_UNUSED) {
  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, paint (thumbnail), (GDestroyNotify) cairo_surface_destroy);
}

static void on_painted (GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer widget) {
  Thumbnail *thumbnail = g_task_get_task_data (G_TASK (result));
  thumbnail->surface = g_task_propagate_pointer (G_TASK (result), NULL);
  if (thumbnail->surface) /* so it was not cancelled, and the widget is still there */
    gtk_widget_queue_draw (widget);
}

static Thumbnail *find (BrresThumbnails *self, BrresTextureWithPalette items) {
  Thumbnail *thumbnail = g_hash_table_lookup (self->by_uid, &items.texture->part->uid);
  return thumbnail && thumbnail->texture == items.texture->part &&
                 thumbnail->palette == (items.palette ? items.palette->part : NULL)
             ? thumbnail
             : NULL;
}

void brres_thumbnails_request (BrresThumbnails *self, BrresTextureWithPalette items) {
  static int n_requests;
  if (!items.texture || find (self, items))
    return;
  Thumbnail *thumbnail = g_atomic_rc_box_new0 (Thumbnail);
  thumbnail->texture = brres_part_ref (items.texture->part);
  thumbnail->palette = items.palette ? brres_part_ref (items.palette->part) : NULL;
  thumbnail->scale = gtk_widget_get_scale_factor (self->widget);
  g_hash_table_replace (self->by_uid, &thumbnail->texture->uid, thumbnail);
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_painted, self->widget);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (thumbnail), release_thumbnail);
  g_task_set_priority (task, G_MAXINT / 2 - n_requests++); /* what was scrolled past can wait */
  g_task_run_in_thread (task, work);
}

cairo_surface_t *brres_thumbnails_get (BrresThumbnails *self, BrresTextureWithPalette items) {
  const Thumbnail *thumbnail = items.texture ? find (self, items) : NULL;
  return thumbnail ? thumbnail->surface : NULL;
}
