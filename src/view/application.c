/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/application.h"

#include "base/name.h"
#include "base/system/disk.h"
#include "base/system/fonts.h"
#include "model/snapshot/path.h"
#include "view/actions/export-picture.h"
#include "view/actions/file/open.h"
#include "view/actions/file/recent.h"
#include "view/scene/preview.h"
#include "view/settings.h"
#include "view/widgets/accessibility.h"
#include "view/widgets/dialogs/dialogs.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum {
  EXIT_BAD_USAGE = 2,
};

static const GOptionEntry options[] = {
  { "group", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Show this group"), "GROUP" },
  { "find", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Trace the look-up of this name"), "NAME" },
  { "layout", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Lay the tree out this way"), "tree|size" },
  { "export", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Write the tree as SVG, PNG or PDF and quit; needs no display"), "PICTURE" },
  { "preview", 0, 0, G_OPTION_ARG_FILENAME, NULL,
    N_ ("Show this model in 3D; --export then writes it as PNG"), "MODEL" },
  { "animation", 0, 0, G_OPTION_ARG_FILENAME, NULL, N_ ("Pose it with this animation"), "NAME" },
  { "frame", 0, 0, G_OPTION_ARG_INT, NULL, N_ ("At this frame"), "N" },
  { "camera", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Export it as seen from this eye, looking at this target"), "EX,EY,EZ,TX,TY,TZ" },
  { "size", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Export it at this size"), "WxH" },
  { "background", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Export it on this colour"), "RRGGBB" },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE|FOLDER…]" },
  G_OPTION_ENTRY_NULL,
};

/* In the first file that has it. */
static gboolean show_group (BrresView *view, const char *path, GError **error) {
  const GPtrArray *snapshots = brres_view_get_snapshots (view);
  for (guint i = 0; i < snapshots->len; i++) {
    if (i + 1 < snapshots->len && !brres_path_exists (snapshots->pdata[i], path, BRRES_WANT_GROUP))
      continue;
    BrresTarget target = brres_path_resolve (snapshots->pdata[i], path, BRRES_WANT_GROUP, error);
    brres_view_go_to (view, target);
    return target.item != NULL;
  }
  return TRUE;
}

static gboolean apply_options (BrresView *view, GVariantDict *given, GError **error) {
  const char *text;
  if (g_variant_dict_lookup (given, "group", "^&ay", &text) && !show_group (view, text, error))
    return FALSE;
  if (!g_variant_dict_lookup (given, "find", "^&ay", &text))
    return TRUE;
  g_autofree char *key = brres_name_from_text (text, error);
  brres_view_set_story (view, BRRES_STORY_LOOKUP, key);
  return key != NULL;
}

static gboolean open_for_export (BrresView *view, GVariantDict *given, const char *output,
                                 GError **error) {
  g_autofree const char **paths = NULL;
  if (!g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &paths))
    return brres_fail (error, BRRES_ERROR_REFUSED, _ ("--export needs a file to draw"));
  for (guint i = 0; paths[i]; i++) {
    if (brres_disk_is_same_file (paths[i], output))
      return brres_fail (error, BRRES_ERROR_REFUSED,
                         _ ("The picture would replace the file itself"));
    BrresDocument *document = brres_document_open (paths[i], BRRES_OPEN_LISTS_TOO, NULL, error);
    if (!document)
      return FALSE;
    brres_workspace_add (brres_view_get_workspace (view), document);
  }
  return apply_options (view, given, error);
}

static int finish_export (const GError *error) {
  if (error)
    fprintf (stderr, "brres-viewer: %s\n", error->message);
  return error ? EXIT_BAD_USAGE : 0;
}

static int export_picture (GVariantDict *given, BrresLayoutKind layout) {
  const char *output = "";
  g_variant_dict_lookup (given, "export", "^&ay", &output);
  g_autoptr (BrresView) view = brres_view_new ();
  g_autoptr (GError) error = NULL;
  if (open_for_export (view, given, output, &error))
    brres_export_tree (view, layout, output, NULL, &error);
  brres_view_stop (view);
  return finish_export (error);
}

static int check_options (GApplication *application G_GNUC_UNUSED, GVariantDict *given) {
  const char *layout = "tree";
  g_variant_dict_lookup (given, "layout", "&s", &layout);
  if (strcmp (layout, "tree") != 0 && strcmp (layout, "size") != 0) {
    g_printerr ("%s\n", _ ("--layout takes tree or size"));
    return EXIT_BAD_USAGE;
  }
  if ((g_variant_dict_contains (given, "camera") || g_variant_dict_contains (given, "size") ||
       g_variant_dict_contains (given, "background")) &&
      !(g_variant_dict_contains (given, "export") && g_variant_dict_contains (given, "preview"))) {
    g_printerr ("%s\n", _ ("--camera, --size and --background need --preview and --export"));
    return EXIT_BAD_USAGE;
  }
  if (g_variant_dict_contains (given, "export") && !g_variant_dict_contains (given, "preview"))
    return export_picture (given,
                           strcmp (layout, "size") == 0 ? BRRES_LAYOUT_SIZE : BRRES_LAYOUT_TREE);
  if (g_variant_dict_contains (given, "version")) {
    puts ("brres-viewer " BRRES_VERSION);
    return 0;
  }
  pango_cairo_font_map_get_default (); /* Pango then reads the fonts on a thread while GTK starts */
  return -1;
}

/* While the window is built. This also loads the SVG library, which the theme's arrows will need.
 */
static void draw_icon (GTask *task, gpointer source G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED,
                       GCancellable *cancellable G_GNUC_UNUSED) {
  g_task_return_pointer (
      task, gdk_pixbuf_new_from_resource ("/brres/icons/scalable/apps/" BRRES_APP_ID ".svg", NULL),
      g_object_unref);
}

static void on_icon_drawn (GObject *source G_GNUC_UNUSED, GAsyncResult *result,
                           gpointer data G_GNUC_UNUSED) {
  g_autoptr (GdkPixbuf) icon = g_task_propagate_pointer (G_TASK (result), NULL);
  if (icon)
    gtk_window_set_default_icon (icon);
}

static void add_fallback_fonts (GtkSettings *settings) {
  g_autofree char *name = NULL;
  g_object_get (settings, "gtk-font-name", &name, NULL);
  PangoFontDescription *font = pango_font_description_from_string (name);
  g_autofree char *families =
      g_strconcat (pango_font_description_get_family (font), BRRES_FONT_FALLBACKS, NULL);
  pango_font_description_set_family (font, families);
  g_autofree char *longer = pango_font_description_to_string (font);
  g_object_set (settings, "gtk-font-name", longer, NULL);
  pango_font_description_free (font);
}

static void start_up (GtkApplication *application) {
  if (*BRRES_FONT_FALLBACKS)
    add_fallback_fonts (gtk_settings_get_default ());
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, "/brres/style.css");
  gtk_style_context_add_provider_for_screen (gdk_screen_get_default (), GTK_STYLE_PROVIDER (style),
                                             GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_icon_drawn, NULL);
  g_task_run_in_thread (task, draw_icon);
  brres_accessibility_install ();
  brres_recent_fill_menu (gtk_application_get_menu_by_id (application, "recent-menu"));
}

static int run_command_line (GtkApplication *application, GApplicationCommandLine *command_line) {
  GVariantDict *given = g_application_command_line_get_options_dict (command_line);
  BrresWindow *window = brres_window_new (application);
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GError) error = NULL;
  const char *text;
  if (g_variant_dict_lookup (given, "export", "^&ay", &text)) { /* a preview, which needs GL */
    if (open_for_export (view, given, text, &error)) {
      gtk_window_present (GTK_WINDOW (window));
      brres_preview_apply_options (window, given, &error);
    }
    gtk_widget_destroy (GTK_WIDGET (window));
    return finish_export (error);
  }
  brres_settings_install (window);
  g_autofree const char **paths = NULL;
  /* Files come first, which spares building the start page. */
  if (g_variant_dict_lookup (given, G_OPTION_REMAINING, "^a&ay", &paths))
    brres_open_paths (window, paths);
  gboolean applied = apply_options (view, given, &error);
  if (g_variant_dict_lookup (given, "layout", "&s", &text)) {
    g_action_group_activate_action (G_ACTION_GROUP (window), "page", g_variant_new_string (text));
    if (strcmp (text, "size") == 0 && g_variant_dict_contains (given, "find"))
      brres_canvas_set_whole_tree (brres_window_get_canvas (window),
                                   TRUE); /* a column has no bands */
  }
  if (g_variant_dict_contains (given, "group") || g_variant_dict_contains (given, "find"))
    brres_window_show_tree (window);
  gtk_window_present (GTK_WINDOW (window));
  if (!applied || !brres_preview_apply_options (window, given, &error))
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot show that"), error);
  return 0;
}

GtkApplication *brres_application_new (void) {
  GtkApplication *application =
      g_object_new (GTK_TYPE_APPLICATION, "application-id", BRRES_APP_ID, "flags",
                    G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_COMMAND_LINE,
                    "resource-base-path", "/brres", NULL);
  g_application_add_main_option_entries (G_APPLICATION (application), options);
  g_application_set_option_context_summary (
      G_APPLICATION (application),
      _ ("Draws, traces and edits the look-up trees of Wii BRRES files."));
  g_signal_connect (application, "handle-local-options", G_CALLBACK (check_options), NULL);
  g_signal_connect (application, "startup", G_CALLBACK (start_up), NULL);
  g_signal_connect (application, "command-line", G_CALLBACK (run_command_line), NULL);
  return application;
}
