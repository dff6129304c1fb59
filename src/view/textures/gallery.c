/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/gallery.h"

#include "base/name.h"
#include "view/state/texture-selection.h"
#include "view/textures/thumbnails.h"
#include "view/widgets/actions.h"
#include "view/widgets/context-menu.h"

#include <glib/gi18n.h>

enum {
  CELL_WIDTH = 122,
};

struct _BrresGallery {
  GtkScrolledWindow parent_instance;
  BrresWindow *window;
  BrresView *view;
  GtkIconView *icons;
  GtkListStore *rows; /* only their number matters */
  BrresSnapshot *snapshot;
  const BrresItem *item; /* in `snapshot`; NULL while it is hidden */
  GArray *textures;      /* BrresTextureWithPalette, by row */
  gboolean is_resolved;  /* a row without a texture then dangles */
  BrresThumbnails *thumbnails;
  gboolean is_syncing;
};

G_DEFINE_FINAL_TYPE (BrresGallery, brres_gallery, GTK_TYPE_SCROLLED_WINDOW)

static guint row_of (GtkTreePath *path) {
  return gtk_tree_path_get_indices (path)[0];
}

static guint row_at (GtkTreeModel *model, GtkTreeIter *iter) {
  g_autoptr (GtkTreePath) path = gtk_tree_model_get_path (model, iter);
  return row_of (path);
}

static BrresTextureWithPalette texture_at_row (BrresGallery *self, guint row) {
  return row < self->textures->len ? g_array_index (self->textures, BrresTextureWithPalette, row)
                                   : (BrresTextureWithPalette){ 0 };
}

static char *name_row (BrresGallery *self, guint row) {
  return brres_name_to_text (row < self->textures->len ? self->item->group->nodes[row + 1].name
                                                       : "");
}

static void fill_picture (GtkCellLayout *layout G_GNUC_UNUSED, GtkCellRenderer *cell,
                          GtkTreeModel *model, GtkTreeIter *iter, gpointer data) {
  BrresGallery *self = data;
  BrresTextureWithPalette items = texture_at_row (self, row_at (model, iter));
  BrresTexture texture;
  cairo_surface_t *surface = brres_thumbnails_get (self->thumbnails, items);
  if (!surface && (items.texture ? !brres_texture_with_palette_read (items, &texture, NULL)
                                 : self->is_resolved))
    g_object_set (cell, "icon-name",
                  items.texture ? "dialog-warning-symbolic" : "dialog-question-symbolic", NULL);
  else
    g_object_set (cell, "icon-name", NULL, "surface", surface, NULL);
}

static void fill_name (GtkCellLayout *layout G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model, GtkTreeIter *iter, gpointer self) {
  g_autofree char *name = name_row (self, row_at (model, iter));
  g_object_set (cell, "text", name, NULL);
}

/* GTK names an icon only after a column of the model. */
static void name_icon (BrresGallery *self, guint row) {
  g_autoptr (AtkObject) icon = atk_object_ref_accessible_child (
      gtk_widget_get_accessible (GTK_WIDGET (self->icons)), (int) row);
  g_autofree char *name = name_row (self, row);
  if (g_strcmp0 (icon->name, name) != 0)
    atk_object_set_name (icon, name);
}

static gboolean on_draw (BrresGallery *self) {
  g_autoptr (GtkTreePath) first = NULL;
  g_autoptr (GtkTreePath) last = NULL;
  if (gtk_icon_view_get_visible_range (self->icons, &first, &last))
    for (guint row = row_of (last) + 1; row-- > row_of (first);) {
      brres_thumbnails_request (self->thumbnails, texture_at_row (self, row));
      name_icon (self, row);
    }
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_tooltip (BrresGallery *self, int x, int y, gboolean by_keyboard,
                            GtkTooltip *tooltip) {
  g_autoptr (GtkTreePath) path = NULL;
  if (!gtk_icon_view_get_tooltip_context (self->icons, &x, &y, by_keyboard, NULL, &path, NULL))
    return FALSE;
  g_autofree char *name = name_row (self, row_of (path));
  g_autofree char *facts =
      brres_texture_with_palette_describe (texture_at_row (self, row_of (path)));
  g_autofree char *text = g_strjoin ("\n", name, facts, NULL);
  gtk_tooltip_set_text (tooltip, text);
  gtk_icon_view_set_tooltip_item (self->icons, tooltip, path);
  return TRUE;
}

static void on_selection_changed (BrresGallery *self) {
  if (self->is_syncing || !self->item || brres_view_shows_draft (self->view))
    return;
  g_autofree gboolean *selected = g_new0 (gboolean, self->textures->len + 1);
  g_autolist (GtkTreePath) paths = gtk_icon_view_get_selected_items (self->icons);
  g_autoptr (GtkTreePath) cursor = NULL;
  for (const GList *path = paths; path; path = path->next)
    selected[row_of (path->data) + 1] = TRUE;
  gtk_icon_view_get_cursor (self->icons, &cursor, NULL);
  guint entry = paths ? row_of (paths->data) + 1 : 0;
  if (cursor && selected[row_of (cursor) + 1])
    entry = row_of (cursor) + 1;
  self->is_syncing = TRUE;
  brres_view_select_many (self->view, selected, entry);
  self->is_syncing = FALSE;
}

static void show_selection (BrresGallery *self) {
  guint cursor = brres_view_get_cursor (self->view);
  for (guint entry = 1; entry <= self->textures->len; entry++) {
    g_autoptr (GtkTreePath) path = gtk_tree_path_new_from_indices ((int) entry - 1, -1);
    if (entry == cursor)
      gtk_icon_view_set_cursor (self->icons, path, NULL, FALSE);
    if (brres_view_is_selected (self->view, entry))
      gtk_icon_view_select_path (self->icons, path);
    else
      gtk_icon_view_unselect_path (self->icons, path);
  }
}

/* Rows that stay keep the scroll position through an edit. */
static void fit_rows (BrresGallery *self) {
  GtkTreeModel *model = GTK_TREE_MODEL (self->rows);
  guint count = gtk_tree_model_iter_n_children (model, NULL);
  GtkTreeIter iter;
  gboolean detaches = self->textures->len == 0 || count == 0; /* or each row would be announced */
  if (detaches)
    gtk_icon_view_set_model (self->icons, NULL);
  for (; count < self->textures->len; count++)
    gtk_list_store_append (self->rows, &iter);
  while (gtk_tree_model_iter_nth_child (model, &iter, NULL, (int) self->textures->len))
    gtk_list_store_remove (self->rows, &iter);
  if (detaches)
    gtk_icon_view_set_model (self->icons, model);
}

static void show_item (BrresGallery *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  item = brres_item_lists_textures (item) ? item : NULL;
  g_array_set_size (self->textures, 0);
  if (self->item && (!item || item->uid != self->item->uid)) {
    brres_thumbnails_free (self->thumbnails);
    self->thumbnails = brres_thumbnails_new (GTK_WIDGET (self->icons));
    fit_rows (self);
  }
  g_clear_pointer (&self->snapshot, brres_snapshot_unref);
  self->snapshot = item ? brres_snapshot_ref (item->snapshot) : NULL;
  self->item = item;
  self->is_resolved = brres_view_get_analysis (self->view) != NULL;
  BrresTextureFinder *finder = brres_view_get_finder (self->view);
  for (guint entry = 1; item && entry < item->group->n_nodes; entry++) {
    BrresTextureWithPalette items =
        brres_texture_finder_find (finder, (BrresTarget){ item, entry });
    g_array_append_val (self->textures, items);
  }
  fit_rows (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->icons));
}

static void on_view_changed (BrresGallery *self, guint changes) {
  if (self->is_syncing)
    return;
  self->is_syncing = TRUE;
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_ANALYSIS))
    show_item (self);
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_TREE | BRRES_VIEW_SELECTION) && self->item &&
      brres_view_get_group (self->view) == self->item->group)
    show_selection (self);
  self->is_syncing = FALSE;
}

static GtkTreePath *find_path_at (BrresGallery *self, int x, int y) {
  gtk_icon_view_convert_widget_to_bin_window_coords (self->icons, x, y, &x, &y);
  return gtk_icon_view_get_path_at_pos (self->icons, x, y);
}

static gboolean on_button_pressed (BrresGallery *self, GdkEventButton *event) {
  if (!gdk_event_triggers_context_menu ((GdkEvent *) event))
    return GDK_EVENT_PROPAGATE;
  g_autoptr (GtkTreePath) path =
      gtk_icon_view_get_path_at_pos (self->icons, (int) event->x, (int) event->y);
  if (path && !gtk_icon_view_path_is_selected (self->icons, path))
    brres_view_go_to (self->view, (BrresTarget){ self->item, row_of (path) + 1 });
  brres_context_menu_show (GTK_WIDGET (self->icons), (GdkEvent *) event, NULL);
  return GDK_EVENT_STOP;
}

gboolean brres_gallery_locate_cursor (GtkWidget *gallery, GdkRectangle *place) {
  GtkIconView *icons = BRRES_GALLERY (gallery)->icons;
  g_autoptr (GtkTreePath) cursor = NULL;
  return gtk_icon_view_get_cursor (icons, &cursor, NULL) &&
         gtk_icon_view_get_cell_rect (icons, cursor, NULL, place);
}

static gboolean on_menu_key (BrresGallery *self) {
  GdkRectangle place = { 0 };
  brres_gallery_locate_cursor (GTK_WIDGET (self), &place);
  brres_context_menu_show (GTK_WIDGET (self->icons), NULL, &place);
  return TRUE;
}

static void on_activated (BrresGallery *self) {
  brres_activate_action (GTK_WIDGET (self), "view-texture");
}

/* The selection shows which texture a drop would replace. */
static gboolean on_drag_motion (BrresGallery *self, GdkDragContext *context G_GNUC_UNUSED, int x,
                                int y) {
  g_autoptr (GtkTreePath) path = find_path_at (self, x, y);
  guint entry = path ? row_of (path) + 1 : 0;
  /* GTK also sends this under a dialog, which is about the texture that is selected now. */
  if (entry != brres_view_get_cursor (self->view) && !brres_window_is_busy (self->window))
    brres_view_go_to (self->view, (BrresTarget){ self->item, entry });
  return TRUE;
}

static void on_drop (BrresGallery *self, GdkDragContext *context, int x, int y,
                     GtkSelectionData *data, guint info, guint time) {
  on_drag_motion (self, context, x, y);
  g_signal_emit_by_name (self->window, "drag-data-received", context, x, y, data, info, time);
}

static void brres_gallery_finalize (GObject *object) {
  BrresGallery *self = BRRES_GALLERY (object);
  g_clear_pointer (&self->snapshot, brres_snapshot_unref);
  g_array_unref (self->textures);
  g_object_unref (self->rows);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_gallery_parent_class)->finalize (object);
}

static void brres_gallery_dispose (GObject *object) {
  BrresGallery *self = BRRES_GALLERY (object);
  self->is_syncing = TRUE; /* for good */
  G_OBJECT_CLASS (brres_gallery_parent_class)->dispose (object);
  g_clear_pointer (&self->thumbnails, brres_thumbnails_free);
}

static void brres_gallery_class_init (BrresGalleryClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_gallery_dispose;
  G_OBJECT_CLASS (klass)->finalize = brres_gallery_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/textures/gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresGallery, icons);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_button_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_key);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_drop);
}

/* With fixed sizes, laying out measures no text. */
static void add_cell (BrresGallery *self, GtkCellRenderer *cell, int height,
                      GtkCellLayoutDataFunc fill) {
  gtk_cell_renderer_set_fixed_size (cell, CELL_WIDTH, height);
  gtk_cell_layout_pack_start (GTK_CELL_LAYOUT (self->icons), cell, FALSE);
  gtk_cell_layout_set_cell_data_func (GTK_CELL_LAYOUT (self->icons), cell, fill, self, NULL);
}

static void brres_gallery_init (BrresGallery *self) {
  self->textures = g_array_new (FALSE, FALSE, sizeof (BrresTextureWithPalette));
  self->rows = gtk_list_store_new (1, G_TYPE_BOOLEAN);
  gtk_widget_init_template (GTK_WIDGET (self));
  self->thumbnails = brres_thumbnails_new (GTK_WIDGET (self->icons));
  int line_height;
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (GTK_WIDGET (self), "");
  pango_layout_get_pixel_size (line, NULL, &line_height);
  add_cell (self,
            g_object_new (GTK_TYPE_CELL_RENDERER_PIXBUF, "stock-size", GTK_ICON_SIZE_DND, NULL),
            BRRES_THUMBNAIL_SIDE, fill_picture);
  add_cell (self,
            g_object_new (GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                          "xalign", 0.5, "xpad", 0, "scale", PANGO_SCALE_SMALL, NULL),
            line_height + 2, fill_name);
  gtk_drag_dest_set (GTK_WIDGET (self), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_dest_add_uri_targets (GTK_WIDGET (self));
}

BrresGallery *brres_gallery_new (BrresWindow *window) {
  BrresGallery *self = g_object_new (BRRES_TYPE_GALLERY, NULL);
  self->window = window;
  self->view = g_object_ref (brres_window_get_view (window));
  brres_view_watch (self->view, G_CALLBACK (on_view_changed), self);
  on_view_changed (self, BRRES_VIEW_FILES);
  return self;
}

void brres_gallery_focus (BrresGallery *self) {
  gtk_widget_grab_focus (GTK_WIDGET (self->icons));
}
