/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/window.h"

#include "model/path.h"
#include "view/actions.h"
#include "view/bones/bones.h"
#include "view/bytes-page.h"
#include "view/editing.h"
#include "view/inspector.h"
#include "view/labels.h"
#include "view/lessons.h"
#include "view/notices.h"
#include "view/opening.h"
#include "view/picturing.h"
#include "view/practising.h"
#include "view/preview/preview.h"
#include "view/problem-list.h"
#include "view/saving.h"
#include "view/sidebar.h"
#include "view/start-page.h"
#include "view/stepper.h"
#include "view/table.h"
#include "view/textures/textures.h"
#include "view/theme.h"
#include "view/watching.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25
#define PRESENTING_ZOOM 1.4

enum {
  USUAL_WIDTH = 1480,
  USUAL_HEIGHT = 850,
};

struct _BrresWindow {
  GtkApplicationWindow parent_instance;
  BrresView *view;
  GtkHeaderBar *header;
  GtkWidget *undo_button, *redo_button;
  GtkMenuButton *menu_button;
  GtkButton *fit_button;
  GtkStack *screens, *pages;
  GtkBox *notices, *side_panes;
  GtkWidget *toolbar, *right_pane, *inspection;
  BrresCoachBar *coach;
  GtkLabel *no_group;
  BrresSidebar *sidebar;
  BrresCanvas *canvas;
  BrresTable *table;
  BrresBytesPage *bytes;
  BrresNameEditor *editor;
  BrresStepper *stepper;
  BrresInspector *inspector;
  BrresProblemList *problems;
  gboolean shows_side_panes, is_presenting;
  const char *page; /* interned: tree, size, table, bytes or preview */
};

G_DEFINE_FINAL_TYPE (BrresWindow, brres_window, GTK_TYPE_APPLICATION_WINDOW)

static guint intercept_signal;

static void fit_side_panes (BrresWindow *self) {
  g_autoptr (GList) panes = gtk_container_get_children (GTK_CONTAINER (self->side_panes));
  gboolean is_wide = strcmp (self->page, "bytes") == 0;
  gboolean any = FALSE;
  for (const GList *pane = panes; pane; pane = pane->next)
    any |= gtk_widget_get_visible (pane->data);
  gtk_widget_set_visible (GTK_WIDGET (self->side_panes), any && self->shows_side_panes && !is_wide);
}

static gboolean shows_preview (BrresWindow *self) {
  return strcmp (self->page, "preview") == 0;
}

static void show_page (BrresWindow *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  gboolean has_group = item && item->group;
  gboolean is_canvas = strcmp (self->page, "tree") == 0 || strcmp (self->page, "size") == 0;
  gboolean needs_group = is_canvas || strcmp (self->page, "table") == 0;
  if (item && !has_group) {
    g_autofree char *what = brres_part_describe (item->part);
    g_autofree char *text = g_strdup_printf (
        item->part->children->len ? _ ("%s\n\nChoose something in it from the outline.")
                                  : _ ("%s\n\nIt has no resource group to draw."),
        what);
    text[0] = g_ascii_toupper (text[0]);
    gtk_label_set_text (self->no_group, text);
  }
  gtk_stack_set_visible_child_name (self->pages, !has_group && needs_group ? "no-group"
                                                 : is_canvas               ? "canvas"
                                                                           : self->page);
  fit_side_panes (self);
  brres_action_set_enabled (G_ACTION_MAP (self), "zoom-reset", has_group && is_canvas);
  static const char *const names[] = { "zoom-in", "zoom-out", "fit" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    brres_action_set_enabled (G_ACTION_MAP (self), names[i],
                              (has_group && is_canvas) || shows_preview (self));
}

static void set_history_tooltip (GtkWidget *button, const char *verb, const char *title) {
  g_autofree char *text = g_strconcat (verb, title ? ": " : NULL, title, NULL);
  gtk_widget_set_tooltip_text (button, text);
}

static void show_titles (BrresWindow *self) {
  BrresWorkspace *workspace = brres_view_get_workspace (self->view);
  const BrresDocument *document = brres_view_get_document (self->view);
  g_autofree char *trail = document ? brres_label_trail (brres_view_get_item (self->view)) : NULL;
  g_autofree char *title = document
                               ? g_strconcat (brres_document_is_modified (document) ? "• " : "",
                                              document->snapshot->title,
                                              document->twin.path ? _ (" and its twin") : "", NULL)
                               : g_strdup (g_get_application_name ());
  gtk_header_bar_set_title (self->header, title);
  gtk_header_bar_set_subtitle (self->header,
                               document && brres_view_get_item (self->view)->parent ? trail : NULL);
  set_history_tooltip (self->undo_button, _ ("Undo"), brres_workspace_get_undo_title (workspace));
  set_history_tooltip (self->redo_button, _ ("Redo"), brres_workspace_get_redo_title (workspace));
}

static void on_view_changed (BrresWindow *self, guint changes) {
  const BrresItem *item = brres_view_get_item (self->view);
  GActionMap *map = G_ACTION_MAP (self);
  brres_action_set_enabled (map, "open-entry", brres_view_get_cursor (self->view) > 0);
  if (!(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM)))
    return;
  brres_action_set_enabled (map, "go-up", item && item->parent);
  brres_action_set_enabled (map, "filter", item != NULL);
  gtk_stack_set_visible_child_name (self->screens, item ? "files" : "start");
  if (!item)
    gtk_widget_grab_focus (gtk_stack_get_visible_child (self->screens));
  show_titles (self);
  show_page (self);
}

static void on_zoom_changed (BrresWindow *self) {
  double zoom;
  g_object_get (self->canvas, "zoom", &zoom, NULL);
  g_autofree char *label =
      zoom < 0.01 ? g_strdup (_ ("Fit · <1%")) : g_strdup_printf (_ ("Fit · %.0f%%"), 100 * zoom);
  if (strcmp (label, gtk_button_get_label (self->fit_button)) != 0)
    gtk_button_set_label (self->fit_button, label);
}

static void change_page (BrresWindow *self, GVariant *page) {
  brres_name_editor_cancel (self->editor);
  self->page = g_intern_string (g_variant_get_string (page, NULL));
  if (strcmp (self->page, "tree") == 0)
    brres_canvas_set_layout (self->canvas, BRRES_LAYOUT_TREE);
  else if (strcmp (self->page, "size") == 0)
    brres_canvas_set_layout (self->canvas, BRRES_LAYOUT_SIZE);
  show_page (self);
  brres_window_focus_page (self);
}

static void change_side_panes (BrresWindow *self, GVariant *shown) {
  self->shows_side_panes = g_variant_get_boolean (shown);
  fit_side_panes (self);
}

static void change_style (BrresWindow *self, GVariant *dark) {
  g_object_set (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-application-prefer-dark-theme",
                g_variant_get_boolean (dark), NULL);
}

static void change_comparing (BrresWindow *self, GVariant *comparing) {
  brres_canvas_set_comparing (self->canvas, g_variant_get_boolean (comparing));
}

/* A lesson or a quiz takes the place of the inspector, which would give answers away. */
static void show_panels (BrresWindow *self) {
  gboolean coaching = gtk_widget_get_visible (GTK_WIDGET (self->coach));
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), !self->is_presenting);
  gtk_widget_set_visible (self->toolbar, !self->is_presenting);
  gtk_widget_set_visible (self->right_pane, coaching || !self->is_presenting);
  gtk_widget_set_visible (self->inspection, !coaching);
}

static void change_presenting (BrresWindow *self, GVariant *state) {
  gboolean presenting = self->is_presenting = g_variant_get_boolean (state);
  show_panels (self);
  g_action_group_change_action_state (G_ACTION_GROUP (self), "side-pane",
                                      g_variant_new_boolean (!presenting));
  brres_widget_set_class (GTK_WIDGET (self->screens), "presenting", presenting);
  (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
  brres_canvas_zoom_to (self->canvas, presenting ? PRESENTING_ZOOM : 1);
  brres_window_focus_page (self);
}

static gboolean pass_to_preview (BrresWindow *self, const char *action) {
  if (shows_preview (self))
    g_action_group_activate_action (G_ACTION_GROUP (self), action, NULL);
  return shows_preview (self);
}

static void zoom_in (BrresWindow *self) {
  if (!pass_to_preview (self, "preview-zoom-in"))
    brres_canvas_zoom_by (self->canvas, ZOOM_STEP);
}

static void zoom_out (BrresWindow *self) {
  if (!pass_to_preview (self, "preview-zoom-out"))
    brres_canvas_zoom_by (self->canvas, 1 / ZOOM_STEP);
}

static void zoom_reset (BrresWindow *self) {
  brres_canvas_zoom_to (self->canvas, 1);
}

static void fit (BrresWindow *self) {
  if (!pass_to_preview (self, "preview-frame-all"))
    brres_canvas_fit (self->canvas);
}

static void filter (BrresWindow *self) {
  brres_sidebar_start_filter (self->sidebar);
}

/* An entry that leads to further groups opens; any other is looked up. */
static void open_entry (BrresWindow *self) {
  const BrresItem *part = brres_target_get_part (brres_view_get_target (self->view));
  if (part && part->group)
    brres_view_go_to (self->view, (BrresTarget){ part, 0 });
  else if (part && part->part->groups->len > 0)
    brres_view_enter (self->view, part);
  else
    g_action_group_activate_action (G_ACTION_GROUP (self), "trace-entry", NULL);
}

static void go_up (BrresWindow *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  BrresTarget in_folder = brres_item_as_target (item);
  brres_view_go_to (self->view,
                    in_folder.entry ? in_folder : (BrresTarget){ item->parent, item->owner_entry });
}

static void accept_offer (BrresWindow *self) {
  brres_notices_answer (self->notices, TRUE);
}

static void dismiss_notice (BrresWindow *self) {
  brres_notices_answer (self->notices, FALSE);
}

static void show_menu (BrresWindow *self) {
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->menu_button), TRUE);
}

static void show_about (BrresWindow *self) {
  gtk_show_about_dialog (GTK_WINDOW (self), "version", BRRES_VERSION, "license-type",
                         GTK_LICENSE_GPL_3_0, "logo-icon-name", "applications-engineering",
                         "comments",
                         _ ("Draws, traces and edits the look-up trees of Wii BRRES files."), NULL);
}

/* GTK tries shortcuts first, which would take Delete and Ctrl+V away from text fields. */
static gboolean brres_window_key_press (GtkWidget *widget, GdkEventKey *event) {
  GtkWindow *window = GTK_WINDOW (widget);
  GtkWidget *focus = gtk_window_get_focus (window);
  if (GTK_IS_EDITABLE (focus) && gtk_widget_get_realized (focus) &&
      !(event->state & GDK_MOD1_MASK) && gtk_widget_event (focus, (GdkEvent *) event))
    return GDK_EVENT_STOP;
  return GTK_WIDGET_CLASS (brres_window_parent_class)->key_press_event (widget, event);
}

static void brres_window_dispose (GObject *object) {
  BrresWindow *self = BRRES_WINDOW (object);
  if (self->view) {
    brres_view_stop (self->view);
    g_signal_handlers_disconnect_by_data (self->coach, self);
    g_signal_handlers_disconnect_by_data (self->canvas, self);
  }
  G_OBJECT_CLASS (brres_window_parent_class)->dispose (object);
  g_clear_object (&self->view);
}

static void brres_window_class_init (BrresWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_window_dispose;
  widget_class->key_press_event = brres_window_key_press;
  intercept_signal =
      g_signal_new ("intercept", BRRES_TYPE_WINDOW, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRV);
  const GType panes[] = { BRRES_TYPE_START_PAGE, BRRES_TYPE_SIDEBAR,    BRRES_TYPE_CANVAS,
                          BRRES_TYPE_TABLE,      BRRES_TYPE_BYTES_PAGE, BRRES_TYPE_NAME_EDITOR,
                          BRRES_TYPE_STEPPER,    BRRES_TYPE_INSPECTOR,  BRRES_TYPE_PROBLEM_LIST,
                          BRRES_TYPE_COACH_BAR };
  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++)
    g_type_ensure (panes[i]);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/window.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, header);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, fit_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, notices);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, side_panes);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, toolbar);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, right_pane);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, inspection);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, coach);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, no_group);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, canvas);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, table);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, bytes);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, stepper);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, inspector);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_changed);
}

static void add_actions (BrresWindow *self) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("zoom-in", zoom_in, "<Primary>plus", "<Primary>equal", "<Primary>KP_Add"),
    BRRES_ACTION ("zoom-out", zoom_out, "<Primary>minus", "<Primary>KP_Subtract"),
    BRRES_ACTION ("zoom-reset", zoom_reset, "<Primary>0"),
    BRRES_ACTION ("fit", fit, "<Primary>9"),
    BRRES_ACTION ("filter", filter, "<Primary>f"),
    BRRES_ACTION ("focus-page", brres_window_focus_page, "F6"),
    BRRES_ACTION ("open-entry", open_entry, "<Alt>Down"),
    BRRES_ACTION ("go-up", go_up, "<Alt>Up"),
    BRRES_ACTION ("accept-offer", accept_offer, "<Alt>Return"),
    BRRES_ACTION ("dismiss-notice", dismiss_notice, "<Alt>BackSpace"),
    BRRES_ACTION ("menu", show_menu, "F10"),
    BRRES_ACTION ("about", show_about, NULL),
  };
  GActionMap *map = G_ACTION_MAP (self);
  gboolean dark;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-application-prefer-dark-theme",
                &dark, NULL);
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), self);
  brres_action_add_with_state (map, "page", g_variant_new_string (self->page),
                               G_CALLBACK (change_page), self);
  brres_action_add_with_state (map, "dark", g_variant_new_boolean (dark), G_CALLBACK (change_style),
                               self);
  brres_action_add_with_state (map, "compare", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_comparing), self);
  brres_action_set_keys ("win.page::tree", "<Primary>1");
  brres_action_set_keys ("win.page::size", "<Primary>2");
  brres_action_set_keys ("win.page::table", "<Primary>3");
  brres_action_set_keys ("win.page::bytes", "<Primary>4");
  brres_action_set_keys ("win.page::preview", "<Primary>5");
  brres_action_add_with_state (map, "side-pane", g_variant_new_boolean (TRUE),
                               G_CALLBACK (change_side_panes), self);
  brres_action_add_with_state (map, "present", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_presenting), self);
  brres_action_set_keys ("win.present", "F11");
  brres_action_set_keys ("win.side-pane", "F3");
  brres_action_set_keys ("win.compare", "F7");
}

static void brres_window_init (BrresWindow *self) {
  GActionMap *map = G_ACTION_MAP (self);
  self->view = brres_view_new ();
  self->page = "tree";
  self->shows_side_panes = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self->header));
  gtk_widget_show_all (GTK_WIDGET (self->screens));
  add_actions (self);
  brres_view_watch (self->view, G_CALLBACK (on_view_changed), self);
  brres_sidebar_set_view (self->sidebar, self->view);
  brres_canvas_set_view (self->canvas, self->view);
  brres_table_set_view (self->table, self->view);
  brres_bytes_page_set_view (self->bytes, self->view, map);
  brres_name_editor_set_view (self->editor, self->view, self->canvas);
  brres_stepper_set_view (self->stepper, self->view, map);
  brres_inspector_set_view (self->inspector, self->view, map);
  brres_problem_list_set_view (self->problems, self->view, map);
  brres_opening_install (self);
  brres_saving_install (self);
  brres_editing_install (self);
  brres_watching_install (self);
  brres_coach_bar_set_view (self->coach, self->view);
  g_signal_connect_swapped (self->coach, "notify::visible", G_CALLBACK (show_panels), self);
  brres_lessons_install (self);
  brres_practising_install (self);
  brres_picturing_install (self);
  brres_bones_install (self);
  brres_textures_install (self);
  brres_preview_install (self);
  fit_side_panes (self);
  on_view_changed (self, BRRES_VIEW_FILES);
}

static void choose_size (BrresWindow *self) {
  GdkMonitor *monitor = gdk_display_get_monitor (gtk_widget_get_display (GTK_WIDGET (self)), 0);
  GdkRectangle room = { .width = USUAL_WIDTH, .height = USUAL_HEIGHT };
  if (monitor)
    gdk_monitor_get_workarea (monitor, &room);
  gtk_window_set_default_size (GTK_WINDOW (self), MIN (USUAL_WIDTH, room.width * 19 / 20),
                               MIN (USUAL_HEIGHT, room.height * 17 / 20));
}

BrresWindow *brres_window_new (GtkApplication *application) {
  BrresWindow *self = g_object_new (BRRES_TYPE_WINDOW, "application", application, NULL);
  gtk_menu_button_set_menu_model (
      self->menu_button, G_MENU_MODEL (gtk_application_get_menu_by_id (application, "main-menu")));
  choose_size (self);
  return self;
}

BrresView *brres_window_get_view (BrresWindow *self) {
  return self->view;
}

BrresWorkspace *brres_window_get_workspace (BrresWindow *self) {
  return brres_view_get_workspace (self->view);
}

BrresNameEditor *brres_window_get_editor (BrresWindow *self) {
  return self->editor;
}

BrresCanvas *brres_window_get_canvas (BrresWindow *self) {
  return self->canvas;
}

BrresCoachBar *brres_window_get_coach (BrresWindow *self) {
  return self->coach;
}

GtkBox *brres_window_get_notices (BrresWindow *self) {
  return self->notices;
}

char *brres_window_get_folder (BrresWindow *self) {
  const BrresDocument *document = brres_view_get_document (self->view);
  return document && document->home.path ? g_path_get_dirname (document->home.path) : NULL;
}

gboolean brres_window_commit_fields (BrresWindow *self) {
  return brres_name_editor_commit (self->editor) &&
         brres_node_fields_commit (brres_inspector_get_fields (self->inspector)) &&
         !brres_window_intercept (self, "commit", NULL);
}

void brres_window_add_side_pane (BrresWindow *self, GtkWidget *pane) {
  gtk_box_pack_start (self->side_panes, pane, TRUE, TRUE, 0);
  g_signal_connect_object (pane, "notify::visible", G_CALLBACK (fit_side_panes), self,
                           G_CONNECT_SWAPPED);
  fit_side_panes (self);
}

void brres_window_add_page (BrresWindow *self, const char *name, GtkWidget *page) {
  gtk_stack_add_named (self->pages, page, name);
}

void brres_window_add_details (BrresWindow *self, GtkWidget *panel) {
  brres_inspector_add_details (self->inspector, panel);
}

void brres_window_add_menu (BrresWindow *self G_GNUC_UNUSED, const char *label, GMenuModel *menu) {
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());
  g_menu_append_submenu (gtk_application_get_menu_by_id (application, "editor-menus"), label, menu);
}

gboolean brres_window_intercept (BrresWindow *self, const char *what, const char *const *paths) {
  gboolean taken = FALSE;
  g_signal_emit (self, intercept_signal, g_quark_from_string (what), paths, &taken);
  return taken;
}

void brres_window_focus_page (BrresWindow *self) {
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  if (!brres_view_get_item (self->view))
    return;
  if (page == GTK_WIDGET (self->canvas))
    gtk_widget_grab_focus (page);
  else if (gtk_widget_is_ancestor (GTK_WIDGET (self->table), page))
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
  else if (!gtk_container_get_focus_child (GTK_CONTAINER (self->pages)))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}
