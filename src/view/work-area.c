/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/work-area.h"

#include "view/arrangement.h"
#include "view/widgets/accessibility.h"
#include "view/widgets/actions.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25
#define FIRST_SHARE 0.58 /* of the width, until the user moves the divider */
#define FLASH_SECONDS 4

typedef struct {
  const BrresPageSpec *spec;
  gpointer data;
  GtkWidget *widget; /* NULL until it is first shown */
} Page;

struct _BrresWorkArea {
  GtkBox parent_instance;
  BrresView *view;
  GActionMap *actions;
  GtkPaned *split;
  GtkStack *first; /* also holds the pages that are out of sight */
  GtkContainer *second, *stepper_slot;
  GtkLabel *no_group, *hint, *flash;
  BrresCanvas *canvas;
  BrresNameEditor *editor;
  GArray *pages; /* all but the tree */
  BrresArrangement arrangement;
  const char *first_name, *second_name; /* of the pages on screen; the second may be NULL */
  gboolean is_presenting;
  guint flash_timer;
};

G_DEFINE_FINAL_TYPE (BrresWorkArea, brres_work_area, GTK_TYPE_BOX)

static guint arranged_signal;

static Page *find_page (BrresWorkArea *self, const char *name) {
  for (guint i = 0; i < self->pages->len; i++)
    if (g_str_equal (g_array_index (self->pages, Page, i).spec->name, name))
      return &g_array_index (self->pages, Page, i);
  return NULL;
}

/* The item that a page would show, or NULL. */
static const BrresItem *find_item (BrresWorkArea *self, const char *name) {
  const Page *page = find_page (self, name);
  const BrresItem *item = brres_view_get_item (self->view);
  return item && page && page->spec->find_item ? page->spec->find_item (self->view) : item;
}

static gboolean is_tracing (BrresView *view) {
  return brres_view_get_key (view) || brres_view_get_story_kind (view) != BRRES_STORY_LOOKUP;
}

static BrresSubject get_subject (BrresWorkArea *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  return (BrresSubject){ .has_textures = item && find_item (self, "gallery") == item,
                         .has_bones = item && find_item (self, "skeleton") == item,
                         .is_tracing = is_tracing (self->view) };
}

static gboolean shows_tree (const BrresWorkArea *self) {
  return gtk_stack_get_visible_child (self->first) == GTK_WIDGET (self->canvas);
}

static gboolean shows (const BrresWorkArea *self, const char *name) {
  return g_str_equal (self->first_name, name) || g_strcmp0 (self->second_name, name) == 0;
}

/* Builds the page if need be, and moves it into the first or the second place. */
static GtkWidget *place_page (BrresWorkArea *self, const char *name, GtkContainer *place) {
  Page *page = find_page (self, name);
  if (!page->widget)
    page->widget = page->spec->create (page->data);
  GtkWidget *parent = gtk_widget_get_parent (page->widget);
  if (parent == GTK_WIDGET (place))
    return page->widget;
  g_autoptr (GtkWidget) widget = g_object_ref_sink (page->widget);
  if (parent)
    gtk_container_remove (GTK_CONTAINER (parent), widget);
  if (place == self->second)
    gtk_box_pack_start (GTK_BOX (place), widget, TRUE, TRUE, 0);
  else
    gtk_stack_add_named (self->first, widget, name);
  return page->widget;
}

static void explain_no_group (BrresWorkArea *self, const BrresItem *item) {
  g_autofree char *what = brres_part_describe (item->part);
  g_autofree char *text = g_strdup_printf (
      item->part->children->len ? _ ("%s\n\nChoose something in it from the outline on the left.")
                                : _ ("%s\n\nIt has no list of names to draw."),
      what);
  text[0] = g_ascii_toupper (text[0]);
  gtk_label_set_text (self->no_group, text);
}

static void show_first (BrresWorkArea *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  const char *name = self->first_name;
  gboolean needs_group = brres_page_is_tree (name) || g_str_equal (name, "table");
  if (!item || (needs_group && !item->group)) {
    if (item)
      explain_no_group (self, item);
    name = "no-group";
  } else if (brres_page_is_tree (name)) {
    name = "canvas";
  } else {
    place_page (self, name, GTK_CONTAINER (self->first));
  }
  brres_stack_show_only (self->first, name);
}

static void show_second (BrresWorkArea *self, const char *name) {
  if (self->second_name && g_strcmp0 (self->second_name, name) != 0) {
    gtk_widget_hide (find_page (self, self->second_name)->widget);
    place_page (self, self->second_name, GTK_CONTAINER (self->first));
  }
  self->second_name = name;
  if (name)
    gtk_widget_show (place_page (self, name, self->second));
  gtk_widget_set_visible (GTK_WIDGET (self->second), name != NULL);
}

static void show_hint (BrresWorkArea *self) {
  const BrresGroup *group = brres_view_get_group (self->view);
  gboolean is_empty = group && group->n_nodes == 1 && !brres_view_shows_draft (self->view);
  gboolean lists_entries =
      !g_str_equal (self->first_name, "bytes") && !g_str_equal (self->first_name, "preview");
  gtk_label_set_text (
      self->hint, _ ("This group is empty.\nClick Add or press Insert, and watch the tree grow."));
  gtk_widget_set_visible (GTK_WIDGET (self->hint), is_empty && lists_entries);
}

static void update_actions (BrresWorkArea *self) {
  gboolean can_zoom = shows_tree (self) || shows (self, "preview");
  brres_action_set_enabled (self->actions, "zoom-in", can_zoom);
  brres_action_set_enabled (self->actions, "zoom-out", can_zoom);
  brres_action_set_enabled (self->actions, "fit",
                            can_zoom || g_str_equal (self->first_name, "skeleton"));
  brres_action_set_enabled (self->actions, "zoom-reset", shows_tree (self));
  brres_action_show_choice (self->actions, "page", self->first_name);
  brres_action_show_choice (self->actions, "beside", self->arrangement.second);
  brres_action_show_flag (self->actions, "side-pane", self->arrangement.shows_second);
}

static void arrange (BrresWorkArea *self) {
  BrresSubject subject = get_subject (self);
  gboolean has_second =
      self->arrangement.shows_second && !self->is_presenting && brres_view_get_item (self->view);
  BrresLayoutKind layout =
      g_str_equal (self->arrangement.layout, "size") ? BRRES_LAYOUT_SIZE : BRRES_LAYOUT_TREE;
  if (layout != brres_canvas_get_layout (self->canvas))
    brres_canvas_set_layout (self->canvas, layout);
  self->first_name = brres_arrangement_get_first (&self->arrangement, subject);
  const BrresItem *item = brres_view_get_item (self->view);
  if (item && brres_snapshot_get_failure (item->snapshot)) {
    self->first_name = "bytes"; /* all that there is to see of a file that fails to parse */
    has_second = FALSE;
  }
  show_second (self,
               has_second ? brres_arrangement_get_second (&self->arrangement, subject) : NULL);
  show_first (self);
  show_hint (self);
  gtk_widget_set_visible (GTK_WIDGET (self->stepper_slot), subject.is_tracing && shows_tree (self));
  update_actions (self);
  g_signal_emit (self, arranged_signal, 0);
}

static void on_view_changed (BrresWorkArea *self, guint changes) {
  if (!(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_TRACE)))
    return;
  BrresSubject subject = get_subject (self);
  const char *first = brres_arrangement_get_first (&self->arrangement, subject);
  gboolean steps_out_of_sight =
      changes & BRRES_VIEW_STEP && subject.is_tracing && !brres_page_is_tree (first);
  if (steps_out_of_sight)
    brres_arrangement_choose_second (&self->arrangement, subject, "tree");
  arrange (self);
}

/* Goes to a group that the page can show. FALSE if the file has none. */
static gboolean go_to_item_for (BrresWorkArea *self, const char *name) {
  const BrresItem *item = find_item (self, name);
  brres_name_editor_cancel (self->editor);
  if (item == brres_view_get_item (self->view))
    return TRUE;
  brres_view_go_to (self->view, (BrresTarget){ item, 0 });
  return item != NULL;
}

static void choose_first (BrresWorkArea *self, const char *name) {
  if (g_str_equal (name, "gallery") && is_tracing (self->view))
    brres_view_set_story (self->view, BRRES_STORY_LOOKUP, NULL);
  if (go_to_item_for (self, name))
    brres_arrangement_choose_first (&self->arrangement, get_subject (self), name);
  arrange (self);
}

static void choose_second (BrresWorkArea *self, const char *name) {
  if (go_to_item_for (self, name))
    brres_arrangement_choose_second (&self->arrangement, get_subject (self), name);
  arrange (self);
}

static void change_page (BrresWorkArea *self, GVariant *page) {
  choose_first (self, g_intern_string (g_variant_get_string (page, NULL)));
  brres_work_area_focus_page (self);
}

/* With no file open it is a setting that is being restored, and "side-pane" says whether it shows.
 */
static void change_beside (BrresWorkArea *self, GVariant *page) {
  const char *name = g_intern_string (g_variant_get_string (page, NULL));
  if (brres_view_get_item (self->view))
    choose_second (self, name);
  else if (!brres_page_is_tree (name))
    self->arrangement.second = name;
}

static void change_side_pane (BrresWorkArea *self, GVariant *shown) {
  self->arrangement.shows_second = g_variant_get_boolean (shown);
  arrange (self);
}

static void change_comparing (BrresWorkArea *self, GVariant *comparing) {
  brres_canvas_set_comparing (self->canvas, g_variant_get_boolean (comparing));
}

/* Zooming goes to the 3D view if that has the keyboard, or if no tree shows. */
static gboolean pass_to_preview (BrresWorkArea *self, const char *action) {
  gboolean has_keyboard =
      g_strcmp0 (self->second_name, "preview") == 0 && gtk_container_get_focus_child (self->second);
  if (shows_tree (self) && !has_keyboard)
    return FALSE;
  brres_activate_action (GTK_WIDGET (self), action);
  return TRUE;
}

static void zoom_in (BrresWorkArea *self) {
  if (!pass_to_preview (self, "preview-zoom-in"))
    brres_canvas_zoom_by (self->canvas, ZOOM_STEP);
}

static void zoom_out (BrresWorkArea *self) {
  if (!pass_to_preview (self, "preview-zoom-out"))
    brres_canvas_zoom_by (self->canvas, 1 / ZOOM_STEP);
}

static void zoom_reset (BrresWorkArea *self) {
  brres_canvas_zoom_to (self->canvas, 1);
}

static void fit (BrresWorkArea *self) {
  if (g_str_equal (self->first_name, "skeleton"))
    brres_activate_action (GTK_WIDGET (self), "bone-frame");
  else if (!pass_to_preview (self, "preview-frame-all"))
    brres_canvas_fit (self->canvas);
}

/* GTK would share the room by the pages' least widths. */
static void share_room (GtkPaned *split) {
  g_signal_handlers_disconnect_by_func (split, share_room, NULL);
  gtk_paned_set_position (
      split, (int) (FIRST_SHARE * gtk_widget_get_allocated_width (GTK_WIDGET (split))));
}

static void brres_work_area_dispose (GObject *object) {
  BrresWorkArea *self = BRRES_WORK_AREA (object);
  g_clear_handle_id (&self->flash_timer, g_source_remove);
  if (self->view)
    g_signal_handlers_disconnect_by_data (self->view, self);
  G_OBJECT_CLASS (brres_work_area_parent_class)->dispose (object);
  g_clear_object (&self->view);
  g_clear_pointer (&self->pages, g_array_unref);
}

static void brres_work_area_class_init (BrresWorkAreaClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_work_area_dispose;
  arranged_signal = g_signal_new ("arranged", BRRES_TYPE_WORK_AREA, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (BRRES_TYPE_CANVAS);
  g_type_ensure (BRRES_TYPE_NAME_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/work-area.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, split);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, first);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, second);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, stepper_slot);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, no_group);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, hint);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, flash);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, canvas);
  gtk_widget_class_bind_template_child (widget_class, BrresWorkArea, editor);
}

static void brres_work_area_init (BrresWorkArea *self) {
  self->pages = g_array_new (FALSE, FALSE, sizeof (Page));
  self->arrangement = brres_arrangement_default ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self->split, "notify::max-position", G_CALLBACK (share_room), NULL);
}

static void add_actions (BrresWorkArea *self) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("zoom-in", zoom_in, "<Primary>plus", "<Primary>equal", "<Primary>KP_Add"),
    BRRES_ACTION ("zoom-out", zoom_out, "<Primary>minus", "<Primary>KP_Subtract"),
    BRRES_ACTION ("zoom-reset", zoom_reset, "<Primary>0"),
    BRRES_ACTION ("fit", fit, "<Primary>9"),
    BRRES_ACTION ("focus-page", brres_work_area_focus_page, "F6"),
  };
  GActionMap *map = self->actions;
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), self);
  brres_action_add_with_state (map, "page", g_variant_new_string (self->arrangement.first),
                               G_CALLBACK (change_page), self);
  brres_action_add_with_state (map, "beside", g_variant_new_string (self->arrangement.second),
                               G_CALLBACK (change_beside), self);
  brres_action_add_with_state (map, "side-pane", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_side_pane), self);
  brres_action_add_with_state (map, "compare", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_comparing), self);
  brres_action_set_keys ("win.page::tree", "<Primary>1");
  brres_action_set_keys ("win.page::size", "<Primary>2");
  brres_action_set_keys ("win.page::table", "<Primary>3");
  brres_action_set_keys ("win.page::bytes", "<Primary>4");
  brres_action_set_keys ("win.page::preview", "<Primary>5");
  brres_action_set_keys ("win.page::skeleton", "<Primary>6");
  brres_action_set_keys ("win.page::gallery", "<Primary>7");
  brres_action_set_keys ("win.compare", "F7");
  brres_action_set_keys ("win.side-pane", "F3");
}

static gboolean locate_cursor (gpointer data, GdkRectangle *place) {
  BrresWorkArea *self = data;
  const Page *page = find_page (self, self->first_name);
  return page && page->widget && page->spec->locate_cursor &&
         page->spec->locate_cursor (page->widget, place) &&
         gtk_widget_translate_coordinates (page->widget,
                                           gtk_widget_get_parent (GTK_WIDGET (self->editor)),
                                           place->x, place->y, &place->x, &place->y);
}

void brres_work_area_set_view (BrresWorkArea *self, BrresView *view, GActionMap *actions) {
  self->view = g_object_ref (view);
  self->actions = actions;
  add_actions (self);
  brres_canvas_set_view (self->canvas, view);
  brres_canvas_add_actions (self->canvas, self->actions);
  brres_name_editor_set_view (self->editor, view, self->canvas, locate_cursor, self);
  /* After the pages, so that one which comes into sight is up to date. */
  g_signal_connect_object (view, "changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  arrange (self);
}

BrresCanvas *brres_work_area_get_canvas (BrresWorkArea *self) {
  return self->canvas;
}

BrresNameEditor *brres_work_area_get_editor (BrresWorkArea *self) {
  return self->editor;
}

void brres_work_area_set_stepper (BrresWorkArea *self, GtkWidget *stepper) {
  gtk_container_add (self->stepper_slot, stepper);
}

void brres_work_area_add_page (BrresWorkArea *self, const BrresPageSpec *spec, gpointer data) {
  g_array_append_vals (self->pages, &(Page){ spec, data, NULL }, 1);
}

gboolean brres_work_area_can_show (BrresWorkArea *self, const char *name) {
  return find_item (self, name) != NULL;
}

const char *brres_work_area_get_second (BrresWorkArea *self) {
  return brres_arrangement_get_second (&self->arrangement, get_subject (self));
}

GtkWidget *brres_work_area_show_page (BrresWorkArea *self, const char *name, gboolean beside) {
  if (!shows (self, name))
    (beside && !self->is_presenting ? choose_second : choose_first) (self, g_intern_string (name));
  return find_page (self, name)->widget;
}

void brres_work_area_prefer_tree (BrresWorkArea *self) {
  if (g_str_equal (self->first_name, "gallery"))
    choose_first (self, self->arrangement.layout);
}

void brres_work_area_set_presenting (BrresWorkArea *self, gboolean presenting) {
  self->is_presenting = presenting;
  arrange (self);
  brres_canvas_set_presenting (self->canvas, presenting);
  brres_work_area_focus_page (self);
}

void brres_work_area_focus_page (BrresWorkArea *self) {
  GtkWidget *page = gtk_stack_get_visible_child (self->first);
  if (!brres_view_get_item (self->view))
    return;
  /* Moving the focus into a list would also select its first row. */
  GtkWidget *content = GTK_IS_SCROLLED_WINDOW (page) ? gtk_bin_get_child (GTK_BIN (page)) : page;
  if (gtk_widget_get_can_focus (content) && !GTK_IS_PANED (content))
    gtk_widget_grab_focus (content);
  else if (!gtk_container_get_focus_child (GTK_CONTAINER (self->first)))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static gboolean end_flash (gpointer data) {
  BrresWorkArea *self = data;
  self->flash_timer = 0;
  gtk_widget_hide (GTK_WIDGET (self->flash));
  return G_SOURCE_REMOVE;
}

void brres_work_area_flash (BrresWorkArea *self, const char *text) {
  gtk_label_set_text (self->flash, text);
  gtk_widget_show (GTK_WIDGET (self->flash));
  brres_announce (GTK_WIDGET (self), text);
  g_clear_handle_id (&self->flash_timer, g_source_remove);
  self->flash_timer = g_timeout_add_seconds (FLASH_SECONDS, end_flash, self);
}
