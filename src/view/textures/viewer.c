/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/viewer.h"

#include "base/name.h"
#include "view/state/texture-selection.h"
#include "view/textures/picture.h"
#include "view/widgets/context-menu.h"

#include <glib/gi18n.h>

enum {
  MIN_SWATCHES_ACROSS = 32,
  WINDOW_WIDTH = 720,
  WINDOW_HEIGHT = 640,
};

struct _BrresTextureViewer {
  GtkBox parent_instance;
  BrresView *view;
  BrresPicture *picture, *palette;
  GtkLabel *facts;
  GtkComboBox *channels;
  GtkSpinButton *level;
  GtkWidget *frame, *controls, *edits, *level_row;
  GtkButton *fit;
  GtkWidget *palette_button;
  GtkLabel *palette_name;
  BrresUid shown;
};

G_DEFINE_FINAL_TYPE (BrresTextureViewer, brres_texture_viewer, GTK_TYPE_BOX)

/* The palette's one row, folded into a wide block. */
static BrresImage *make_swatches (const BrresTexture *texture) {
  g_autoptr (BrresImage) row = brres_texture_decode_palette (texture);
  if (!row)
    return NULL;
  guint width = MIN (row->width, MIN_SWATCHES_ACROSS);
  while (row->width / width > width / 4 && width < row->width)
    width *= 2;
  BrresImage *block = brres_image_new (width, (row->width + width - 1) / width);
  for (gsize i = 0; i < brres_image_area (block); i++)
    block->pixels[i] = i < row->width ? row->pixels[i] : (BrresRgba){ 0 };
  return block;
}

static void show_zoom (BrresTextureViewer *self) {
  g_autofree char *text = g_strdup_printf ("%.0f%%", 100 * brres_picture_get_zoom (self->picture));
  if (g_strcmp0 (text, gtk_button_get_label (self->fit)) != 0)
    gtk_button_set_label (self->fit, text);
}

static gboolean on_drawn (BrresTextureViewer *self) {
  show_zoom (self);
  return GDK_EVENT_PROPAGATE;
}

static void show_pixels (BrresTextureViewer *self) {
  BrresTextureWithPalette items = brres_view_get_texture (self->view);
  BrresTexture texture;
  if (!items.texture || !brres_texture_with_palette_read (items, &texture, NULL))
    return;
  guint level =
      MIN ((guint) gtk_spin_button_get_value_as_int (self->level), texture.encoding.n_levels - 1);
  g_autoptr (BrresImage) image = brres_texture_decode (&texture, level, BRRES_DECODE_AS_IMAGE);
  brres_picture_set_image (self->picture, image, gtk_combo_box_get_active (self->channels));
}

static void show_palette_name (BrresTextureViewer *self, const BrresItem *palette) {
  g_autofree char *name =
      palette ? brres_name_to_text (brres_item_get_subfile_name (palette)) : NULL;
  g_autofree char *text = name ? g_strdup_printf (_ ("Palette: %s"), name) : NULL;
  gtk_label_set_text (self->palette_name, text ? text : _ ("Choose a Palette…"));
}

static void show_texture (BrresTextureViewer *self) {
  BrresTextureWithPalette items = brres_view_get_texture (self->view);
  BrresTexture texture;
  gboolean is_readable = items.texture && brres_texture_with_palette_read (items, &texture, NULL);
  g_autoptr (BrresImage) swatches = is_readable ? make_swatches (&texture) : NULL;
  g_autofree char *facts = items.texture ? brres_texture_with_palette_describe (items)
                                         : g_strdup (_ ("Select a texture"));
  gtk_label_set_text (self->facts, facts);
  /* In the inspector a texture's own properties follow, and say the same. */
  gboolean has_properties =
      gtk_widget_get_visible (self->edits) && items.texture &&
      brres_target_get_part (brres_view_get_target (self->view)) == items.texture;
  gtk_widget_set_visible (GTK_WIDGET (self->facts), !(is_readable && has_properties));
  /* In the inspector it makes way for other things; in its own window it stays. */
  gtk_widget_set_visible (GTK_WIDGET (self),
                          items.texture || !gtk_widget_get_visible (self->edits));
  gtk_widget_set_visible (self->frame, is_readable);
  gtk_widget_set_visible (self->controls, is_readable);
  gtk_widget_set_visible (self->level_row, is_readable && texture.encoding.n_levels > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->palette), swatches != NULL);
  gtk_widget_set_visible (self->palette_button, is_readable && texture.encoding.format->paletted &&
                                                    gtk_widget_get_visible (self->edits));
  show_palette_name (self, items.palette);
  if (!is_readable)
    return;
  if (items.texture->uid != self->shown)
    brres_picture_fit (self->picture);
  self->shown = items.texture->uid;
  brres_picture_set_image (self->palette, swatches, BRRES_CHANNELS_ALL);
  gtk_spin_button_set_range (self->level, 0, texture.encoding.n_levels - 1);
  show_pixels (self);
}

static void on_view_changed (BrresTextureViewer *self, guint changes) {
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_SELECTION | BRRES_VIEW_ANALYSIS))
    show_texture (self);
}

static gboolean on_button_pressed (GtkWidget *picture, GdkEvent *event) {
  gboolean asks = gdk_event_triggers_context_menu (event) &&
                  GTK_IS_APPLICATION_WINDOW (gtk_widget_get_toplevel (picture));
  if (asks)
    brres_context_menu_show (picture, event, NULL);
  return asks;
}

static void brres_texture_viewer_dispose (GObject *object) {
  BrresTextureViewer *self = BRRES_TEXTURE_VIEWER (object);
  if (self->view)
    g_signal_handlers_disconnect_by_data (self->view, self);
  G_OBJECT_CLASS (brres_texture_viewer_parent_class)->dispose (object);
  g_clear_object (&self->view);
}

static void brres_texture_viewer_class_init (BrresTextureViewerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_texture_viewer_dispose;
  g_type_ensure (BRRES_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/textures/viewer.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, picture);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, palette);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, facts);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, channels);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, level);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, frame);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, controls);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, edits);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, level_row);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, fit);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, palette_button);
  gtk_widget_class_bind_template_child (widget_class, BrresTextureViewer, palette_name);
  gtk_widget_class_bind_template_callback (widget_class, show_pixels);
  gtk_widget_class_bind_template_callback (widget_class, on_drawn);
  gtk_widget_class_bind_template_callback (widget_class, on_button_pressed);
  gtk_widget_class_bind_template_callback (widget_class, brres_picture_zoom_in);
  gtk_widget_class_bind_template_callback (widget_class, brres_picture_zoom_out);
  gtk_widget_class_bind_template_callback (widget_class, brres_picture_fit);
}

static void brres_texture_viewer_init (BrresTextureViewer *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *brres_texture_viewer_new (BrresView *view) {
  BrresTextureViewer *self = g_object_new (BRRES_TYPE_TEXTURE_VIEWER, NULL);
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  return GTK_WIDGET (self);
}

void brres_texture_viewer_open (GtkWindow *parent, BrresView *view) {
  BrresTextureViewer *self = BRRES_TEXTURE_VIEWER (brres_texture_viewer_new (view));
  GtkDialog *dialog = g_object_new (GTK_TYPE_DIALOG, "transient-for", parent, "destroy-with-parent",
                                    TRUE, "title", _ ("Texture"), "default-width", WINDOW_WIDTH,
                                    "default-height", WINDOW_HEIGHT, NULL);
  g_object_set (self, "margin", 10, NULL);
  gtk_widget_hide (self->edits);
  gtk_widget_set_vexpand (self->frame, TRUE);
  gtk_container_add (GTK_CONTAINER (gtk_dialog_get_content_area (dialog)), GTK_WIDGET (self));
  show_texture (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->picture));
  gtk_widget_show (GTK_WIDGET (dialog));
}
