/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/window.h"

#include "view/actions/clipboard.h"
#include "view/actions/command-list.h"
#include "view/actions/edit.h"
#include "view/actions/export-picture.h"
#include "view/actions/file/drop.h"
#include "view/actions/file/extract.h"
#include "view/actions/file/new.h"
#include "view/actions/file/open.h"
#include "view/actions/file/reload.h"
#include "view/actions/file/save.h"
#include "view/actions/help.h"
#include "view/actions/navigate.h"
#include "view/bones/bones.h"
#include "view/bytes/bytes-page.h"
#include "view/deferral.h"
#include "view/exchange/export.h"
#include "view/exchange/import.h"
#include "view/games/games.h"
#include "view/inspector/inspector-pane.h"
#include "view/inspector/user-data.h"
#include "view/learn/lessons.h"
#include "view/learn/quizzes.h"
#include "view/learn/stepper.h"
#include "view/materials/materials.h"
#include "view/objects/objects.h"
#include "view/panel/panel.h"
#include "view/project/actions.h"
#include "view/project/overview.h"
#include "view/scene/preview.h"
#include "view/sidebar/sidebar.h"
#include "view/start-page.h"
#include "view/state/labels.h"
#include "view/status-line.h"
#include "view/textures/edit/actions.h"
#include "view/textures/textures.h"
#include "view/timeline/animations.h"
#include "view/tool-row.h"
#include "view/tree/narration.h"
#include "view/tree/table.h"
#include "view/widgets/actions.h"
#include "view/widgets/notices.h"
#include "view/widgets/panes.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

struct _BrresWindow {
  GtkApplicationWindow parent_instance;
  BrresView *view;
  BrresDeferral *deferral;
  BrresProblemIndex *problems;
  GtkHeaderBar *header;
  GtkWidget *undo_button, *redo_button, *save_button, *commands_button;
  GtkMenuButton *menu_button;
  GtkStack *screens;
  BrresSidebar *sidebar;
  BrresToolRow *tool_row;
  BrresWorkArea *work_area;
  GtkContainer *work_slot;
  GtkWidget *work_pane, *overview; /* the second is NULL until a folder is opened */
  GtkWidget *right_pane, *inspector_slot, *panel_slot, *stepper;
  BrresCoachBar *coach;
  BrresInspectorPane *inspector;
  BrresPropertyPanel *properties;
  BrresPanel *panel;
  BrresStatusLine *status_line;
  gboolean is_presenting;
  guint menu_builder;
};

G_DEFINE_FINAL_TYPE (BrresWindow, brres_window, GTK_TYPE_APPLICATION_WINDOW)

static guint files_dropped_signal, paste_clipboard_signal;

static void set_history_tooltip (GtkWidget *button, const char *verb, const char *title) {
  g_autofree char *text = g_strconcat (verb, title ? ": " : NULL, title, NULL);
  gtk_widget_set_tooltip_text (button, text);
}

/* Such as "• FitMario00.pac + FitMario00.pcs › ModelData[0] › FitMario00 › Bones". */
static char *make_title (BrresView *view) {
  const BrresDocument *document = brres_view_get_document (view);
  const BrresWalk *folder = brres_project_get_walk (brres_view_get_project (view));
  if (!document)
    return folder ? brres_label_file (folder->top) : g_strdup (g_get_application_name ());
  g_autofree char *pair = document->pair.path ? brres_label_file (document->pair.path) : NULL;
  g_autofree char *trail = brres_label_trail (brres_view_get_item (view));
  GString *title = g_string_new (brres_document_is_modified (document) ? "• " : "");
  g_string_append (title, document->snapshot->title);
  if (pair)
    g_string_append_printf (title, " + %s", pair);
  if (*trail)
    g_string_append_printf (title, " › %s", trail);
  return g_string_free (title, FALSE);
}

static gboolean has_edits (BrresWorkspace *workspace) {
  for (guint i = 0; i < brres_workspace_get_n_documents (workspace); i++)
    if (brres_document_is_modified (brres_workspace_get_document (workspace, i)))
      return TRUE;
  return FALSE;
}

static void show_header (BrresWindow *self) {
  BrresWorkspace *workspace = brres_view_get_workspace (self->view);
  g_autofree char *title = make_title (self->view);
  gtk_header_bar_set_title (self->header, title);
  brres_widget_set_class (self->save_button, GTK_STYLE_CLASS_SUGGESTED_ACTION,
                          has_edits (workspace));
  set_history_tooltip (self->undo_button, _ ("Undo"), brres_workspace_get_undo_title (workspace));
  set_history_tooltip (self->redo_button, _ ("Redo"), brres_workspace_get_redo_title (workspace));
}

/* An edit can bring in the very file that a notice offers to open. */
static void withdraw_spent_offers (BrresWindow *self) {
  BrresWorkspace *workspace = brres_view_get_workspace (self->view);
  for (guint i = 0; i < brres_workspace_get_n_documents (workspace); i++)
    brres_notices_withdraw (brres_window_get_notices (self), "open-companion",
                            brres_workspace_get_document (workspace, i)->home.path);
}

static void show_panes (BrresWindow *self);

/* The pages while a file is shown; else the overview of the project, or else the start page. */
static void show_screen (BrresWindow *self) {
  BrresProject *project = brres_view_get_project (self->view);
  gboolean has_file = brres_view_get_item (self->view) != NULL;
  gboolean wants_overview = !has_file && brres_project_get_walk (project);
  if (wants_overview && !self->overview) {
    self->overview = brres_overview_new (project);
    gtk_container_add (self->work_slot, self->overview);
  }
  gboolean is_new = wants_overview && gtk_widget_get_visible (self->work_pane);
  if (self->overview)
    gtk_widget_set_visible (self->overview, wants_overview);
  gtk_widget_set_visible (self->work_pane, !wants_overview);
  show_panes (self);
  brres_action_set_enabled (G_ACTION_MAP (self), "filter", has_file || wants_overview);
  brres_stack_show_only (self->screens, has_file || wants_overview ? "files" : "start");
  if (is_new)
    brres_sidebar_focus_outline (self->sidebar);
  else if (!has_file && !wants_overview)
    gtk_widget_grab_focus (gtk_stack_get_visible_child (self->screens));
}

static void on_view_changed (BrresWindow *self, guint changes) {
  if (!(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_PROJECT)))
    return;
  show_screen (self);
  show_header (self);
  if (changes & BRRES_VIEW_FILES)
    withdraw_spent_offers (self);
}

static void change_style (BrresWindow *self, GVariant *dark) {
  g_object_set (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-application-prefer-dark-theme",
                g_variant_get_boolean (dark), NULL);
}

/* A lesson or a quiz takes the place of the inspector, which would give answers away. It has its
 * own controls, so the outline, the tools and the stepper make way for it too. */
static void show_panes (BrresWindow *self) {
  gboolean is_coaching = gtk_widget_get_visible (GTK_WIDGET (self->coach));
  gboolean is_inspecting =
      gtk_widget_get_visible (GTK_WIDGET (self->inspector)) && !is_coaching && !self->is_presenting;
  gtk_widget_set_visible (self->inspector_slot, is_inspecting);
  gtk_widget_set_visible (self->right_pane, is_coaching || is_inspecting);
  gtk_widget_set_visible (self->panel_slot, gtk_widget_get_visible (GTK_WIDGET (self->panel)) &&
                                                !self->is_presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), !self->is_presenting && !is_coaching);
  gtk_widget_set_visible (GTK_WIDGET (self->tool_row), gtk_widget_get_visible (self->work_pane) &&
                                                           (self->is_presenting || !is_coaching));
  gtk_widget_set_visible (self->stepper, !is_coaching);
  brres_status_line_set_coaching (self->status_line, is_coaching);
  gtk_widget_set_visible (GTK_WIDGET (self->status_line), !self->is_presenting);
}

static void change_presenting (BrresWindow *self, GVariant *state) {
  gboolean presenting = self->is_presenting = g_variant_get_boolean (state);
  show_panes (self);
  brres_widget_set_class (GTK_WIDGET (self->screens), "presenting", presenting);
  (presenting ? gtk_window_fullscreen : gtk_window_unfullscreen) (GTK_WINDOW (self));
  brres_tool_row_set_presenting (self->tool_row, presenting);
  brres_work_area_set_presenting (self->work_area, presenting);
}

static void start_search (BrresWindow *self) {
  if (self->is_presenting)
    brres_activate_action (GTK_WIDGET (self), "present");
  brres_coach_bar_end (self->coach);
  gtk_widget_grab_focus (GTK_WIDGET (brres_sidebar_get_search_field (self->sidebar)));
}

/* Its hundred items need not hold up the first frame. */
static gboolean build_menu (gpointer data) {
  BrresWindow *self = data;
  self->menu_builder = 0;
  gtk_menu_button_set_menu_model (self->menu_button, G_MENU_MODEL (brres_get_menu ("main-menu")));
  return G_SOURCE_REMOVE;
}

static void show_menu (BrresWindow *self) {
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->menu_button), TRUE);
}

/* Escape first serves a name that is being typed, and a look-up field that has something in it. */
static gboolean ends_presentation (BrresWindow *self, const GdkEventKey *event) {
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean is_typing = brres_window_is_busy (self) ||
                       (GTK_IS_ENTRY (focus) && gtk_entry_get_text_length (GTK_ENTRY (focus)) > 0);
  return self->is_presenting && event->keyval == GDK_KEY_Escape && !is_typing;
}

static gboolean brres_window_key_press (GtkWidget *widget, GdkEventKey *event) {
  if (ends_presentation (BRRES_WINDOW (widget), event)) {
    brres_activate_action (widget, "present");
    return GDK_EVENT_STOP;
  }
  /* GTK tries shortcuts first, which would take Delete and Ctrl+V away from text fields. */
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (widget));
  gboolean is_for_field =
      GTK_IS_EDITABLE (focus) && gtk_widget_get_realized (focus) && !(event->state & GDK_MOD1_MASK);
  if (is_for_field && gtk_widget_event (focus, (GdkEvent *) event))
    return GDK_EVENT_STOP;
  if (GTK_WIDGET_CLASS (brres_window_parent_class)->key_press_event (widget, event))
    return GDK_EVENT_STOP;
  BrresView *view = BRRES_WINDOW (widget)->view;
  gboolean deselects = event->keyval == GDK_KEY_Escape && brres_view_get_cursor (view) > 0;
  if (deselects)
    brres_view_select (view, 0);
  return deselects;
}

/* A pane that has only just been shown is realised with the next frame, but keys may come sooner.
 */
static void brres_window_set_focus (GtkWindow *window, GtkWidget *focus) {
  if (focus && gtk_widget_get_realized (GTK_WIDGET (window)))
    gtk_widget_realize (focus);
  GTK_WINDOW_CLASS (brres_window_parent_class)->set_focus (window, focus);
}

static gboolean brres_window_draw (GtkWidget *widget, cairo_t *cr) {
  BrresWindow *self = BRRES_WINDOW (widget);
  if (!self->menu_builder && !gtk_menu_button_get_menu_model (self->menu_button))
    self->menu_builder = g_idle_add (build_menu, self);
  return GTK_WIDGET_CLASS (brres_window_parent_class)->draw (widget, cr);
}

static void brres_window_style_updated (GtkWidget *widget) {
  GTK_WIDGET_CLASS (brres_window_parent_class)->style_updated (widget);
  brres_widget_set_class (widget, "high-contrast", brres_theme_is_high_contrast (widget));
}

static void brres_window_dispose (GObject *object) {
  BrresWindow *self = BRRES_WINDOW (object);
  g_clear_handle_id (&self->menu_builder, g_source_remove);
  g_clear_pointer (&self->deferral, brres_deferral_free);
  if (self->view) {
    brres_view_stop (self->view);
    g_signal_handlers_disconnect_by_data (self->coach, self);
    g_signal_handlers_disconnect_by_data (self->inspector, self);
    g_signal_handlers_disconnect_by_data (self->panel, self);
  }
  G_OBJECT_CLASS (brres_window_parent_class)->dispose (object);
  g_clear_object (&self->problems);
  g_clear_object (&self->view);
}

static void brres_window_class_init (BrresWindowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_window_dispose;
  GTK_WINDOW_CLASS (klass)->set_focus = brres_window_set_focus;
  widget_class->draw = brres_window_draw;
  widget_class->style_updated = brres_window_style_updated;
  widget_class->key_press_event = brres_window_key_press;
  files_dropped_signal =
      g_signal_new ("files-dropped", BRRES_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRV);
  paste_clipboard_signal =
      g_signal_new ("paste-clipboard", BRRES_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  const GType panes[] = { BRRES_TYPE_START_PAGE, BRRES_TYPE_SIDEBAR,    BRRES_TYPE_TOOL_ROW,
                          BRRES_TYPE_WORK_AREA,  BRRES_TYPE_COACH_BAR,  BRRES_TYPE_INSPECTOR_PANE,
                          BRRES_TYPE_PANEL,      BRRES_TYPE_STATUS_LINE };
  for (gsize i = 0; i < G_N_ELEMENTS (panes); i++)
    g_type_ensure (panes[i]);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/window.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, header);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, commands_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, sidebar);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, tool_row);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, work_area);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, work_slot);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, work_pane);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, right_pane);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, inspector_slot);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, panel_slot);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, coach);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, inspector);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, panel);
  gtk_widget_class_bind_template_child (widget_class, BrresWindow, status_line);
}

static void add_actions (BrresWindow *self) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("filter", start_search, "<Primary>f"),
    BRRES_ACTION ("menu", show_menu, "F10"),
  };
  GActionMap *map = G_ACTION_MAP (self);
  gboolean dark;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-application-prefer-dark-theme",
                &dark, NULL);
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), self);
  brres_action_add_with_state (map, "dark", g_variant_new_boolean (dark), G_CALLBACK (change_style),
                               self);
  brres_action_add_with_state (map, "present", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_presenting), self);
  brres_action_set_keys ("win.present", "F11");
}

static GtkWidget *create_table (gpointer window) {
  return brres_table_page_new (brres_window_get_view (window));
}

static GtkWidget *create_bytes (gpointer window) {
  return brres_bytes_page_new (brres_window_get_view (window), window);
}

static void set_up_work_area (BrresWindow *self) {
  static const BrresPageSpec table = { .name = "table", .create = create_table };
  static const BrresPageSpec bytes = { .name = "bytes", .create = create_bytes };
  GActionMap *map = G_ACTION_MAP (self);
  brres_work_area_set_view (self->work_area, self->view, map);
  brres_window_add_page (self, &table, self);
  brres_window_add_page (self, &bytes, self);
  brres_bytes_page_reserve_actions (map);
  BrresStepper *stepper = g_object_new (BRRES_TYPE_STEPPER, NULL);
  self->stepper = GTK_WIDGET (stepper);
  gtk_widget_show_all (self->stepper);
  brres_work_area_set_stepper (self->work_area, GTK_WIDGET (stepper));
  brres_stepper_set_view (stepper, self->view, map);
  /* A lesson hides the field, so asking for it ends the lesson. */
  g_signal_connect_object (brres_stepper_get_field (stepper), "grab-focus",
                           G_CALLBACK (brres_coach_bar_end), self->coach, G_CONNECT_SWAPPED);
  brres_tool_row_set_up (self->tool_row, self->work_area, brres_stepper_get_field (stepper));
}

static void set_up_panes (BrresWindow *self) {
  GActionMap *map = G_ACTION_MAP (self);
  self->problems = brres_problem_index_new (GTK_WINDOW (self), self->view);
  brres_sidebar_set_view (self->sidebar, self->view);
  brres_inspector_pane_set_view (self->inspector, self->view);
  brres_panel_set_view (self->panel, self->view, self->problems,
                        brres_sidebar_get_search_field (self->sidebar), map);
  brres_status_line_set_view (self->status_line, self->view, self->problems, map);
  brres_coach_bar_set_view (self->coach, self->view);
  brres_panes_install (GTK_WINDOW (self));
  g_signal_connect_swapped (self->coach, "notify::visible", G_CALLBACK (show_panes), self);
  g_signal_connect_swapped (self->inspector, "notify::visible", G_CALLBACK (show_panes), self);
  g_signal_connect_swapped (self->panel, "notify::visible", G_CALLBACK (show_panes), self);
  show_panes (self);
}

static void brres_window_init (BrresWindow *self) {
  self->view = brres_view_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self->header));
  gtk_widget_show_all (GTK_WIDGET (self->screens));
  add_actions (self);
  brres_view_watch (self->view, G_CALLBACK (on_view_changed), self);
  set_up_work_area (self);
  set_up_panes (self);
  self->deferral = brres_deferral_new (GTK_WINDOW (self), self->view,
                                       GTK_WIDGET (brres_window_get_editor (self)));
  brres_navigate_install (self);
  brres_opening_install (self);
  brres_projects_install (self);
  brres_drop_install (self);
  brres_new_install (self);
  brres_saving_install (self);
  brres_extracting_install (self);
  brres_model_export_install (self);
  brres_scene_import_install (self);
  brres_editing_install (self);
  brres_clipboard_install (self);
  brres_reload_install (self);
  brres_lessons_install (self);
  brres_quizzes_install (self);
  brres_export_picture_install (self);
  brres_textures_install (self); /* in the inspector, the picture comes before the properties */
  self->properties = brres_property_panel_new (self->view);
  brres_window_add_details (self, GTK_WIDGET (self->properties));
  brres_bones_install (self);
  brres_user_data_install (self);
  brres_games_install (self);
  brres_objects_install (self);
  brres_materials_install (self);
  brres_texture_edits_install (self);
  brres_panel_set_editor (self->panel, brres_animations_install (self));
  brres_preview_install (self);
  brres_command_list_install (self->commands_button);
  brres_help_install (self);
  brres_narration_install (self);
  on_view_changed (self, BRRES_VIEW_FILES);
}

BrresWindow *brres_window_new (GtkApplication *application) {
  return g_object_new (BRRES_TYPE_WINDOW, "application", application, NULL);
}

BrresView *brres_window_get_view (BrresWindow *self) {
  return self->view;
}

BrresWorkspace *brres_window_get_workspace (BrresWindow *self) {
  return brres_view_get_workspace (self->view);
}

BrresNameEditor *brres_window_get_editor (BrresWindow *self) {
  return brres_work_area_get_editor (self->work_area);
}

BrresPropertyPanel *brres_window_get_properties (BrresWindow *self) {
  return self->properties;
}

BrresCanvas *brres_window_get_canvas (BrresWindow *self) {
  return brres_work_area_get_canvas (self->work_area);
}

BrresCoachBar *brres_window_get_coach (BrresWindow *self) {
  return self->coach;
}

GtkBox *brres_window_get_notices (BrresWindow *self) {
  return brres_status_line_get_notices (self->status_line);
}

char *brres_window_get_folder (BrresWindow *self) {
  const BrresDocument *document = brres_view_get_document (self->view);
  return document && document->home.path ? g_path_get_dirname (document->home.path) : NULL;
}

gboolean brres_window_commit_fields (BrresWindow *self) {
  return brres_name_editor_commit (brres_window_get_editor (self)) &&
         brres_inspector_pane_commit (self->inspector) &&
         brres_property_panel_commit (self->properties);
}

gboolean brres_window_is_busy (BrresWindow *self) {
  return brres_deferral_is_busy (self->deferral);
}

void brres_window_defer (BrresWindow *self, BrresWindowFunc run, gpointer data,
                         GDestroyNotify free_data) {
  brres_deferral_add (self->deferral, (GFunc) run, data, free_data);
}

void brres_window_add_page (BrresWindow *self, const BrresPageSpec *spec, gpointer data) {
  brres_work_area_add_page (self->work_area, spec, data);
}

GtkWidget *brres_window_show_page (BrresWindow *self, const char *name) {
  return brres_work_area_show_page (self->work_area, name, FALSE);
}

GtkWidget *brres_window_show_page_beside (BrresWindow *self, const char *name) {
  return brres_work_area_show_page (self->work_area, name, TRUE);
}

void brres_window_add_details (BrresWindow *self, GtkWidget *panel) {
  brres_inspector_pane_add_details (self->inspector, panel);
}

void brres_window_add_menu (BrresWindow *self G_GNUC_UNUSED, const char *label, GMenuModel *menu) {
  g_menu_append_submenu (brres_get_menu ("editor-menus"), label, menu);
}

gboolean brres_window_offer_files (BrresWindow *self, const char *const *paths) {
  gboolean taken = FALSE;
  g_signal_emit (self, files_dropped_signal, 0, paths, &taken);
  return taken;
}

gboolean brres_window_offer_clipboard (BrresWindow *self) {
  gboolean taken = FALSE;
  g_signal_emit (self, paste_clipboard_signal, 0, &taken);
  return taken;
}

void brres_window_focus_page (BrresWindow *self) {
  brres_work_area_focus_page (self->work_area);
}

void brres_window_flash (BrresWindow *self, const char *text) {
  brres_work_area_flash (self->work_area, text);
}

void brres_window_add_document (BrresWindow *self, BrresDocument *document) {
  document = brres_workspace_add (brres_window_get_workspace (self), document);
  const BrresProblem *error =
      brres_problem_index_open_on_error (self->problems, document->snapshot);
  if (!error)
    brres_view_enter (self->view, document->snapshot->items);
  else if (brres_problem_code_is_about_tree (error->code))
    brres_work_area_prefer_tree (self->work_area);
  brres_window_focus_page (self);
}

void brres_window_show_tree (BrresWindow *self) {
  brres_activate_action (GTK_WIDGET (self), "close-panel");
  brres_work_area_prefer_tree (self->work_area);
  brres_window_focus_page (self);
}
