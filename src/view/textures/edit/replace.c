/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/replace.h"

#include "base/name.h"
#include "model/document/path.h"
#include "view/actions/perform.h"
#include "view/textures/edit/image-chooser.h"
#include "view/textures/edit/images.h"
#include "view/textures/edit/import-dialog.h"
#include "view/textures/selection.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

/* Where an image comes from: a path, or else the clipboard's picture. */
typedef struct {
  const char *path;
  GdkPixbuf *pixbuf;
  BrresImageFile *file;
} Source;

typedef struct {
  const BrresImageFile *file; /* NULL to convert */
  const BrresImportQuestion *answer;
} Swap;

static gboolean load (gpointer data, BrresProgress *progress G_GNUC_UNUSED, GError **error) {
  Source *source = data;
  source->file = source->path ? brres_image_file_open_any (source->path, error)
                              : brres_image_file_from_pixbuf (source->pixbuf, "pasted", error);
  return source->file != NULL;
}

static gboolean plan_swap (const BrresRequest *request, BrresPlan *plan, GError **error) {
  const Swap *swap = request->data;
  const BrresWishes *wishes = &swap->answer->wishes;
  if (!swap->file)
    return brres_edit_convert_texture (plan, request->ref, wishes, error);
  return swap->answer->name
             ? brres_edit_add_image (plan, request->ref.item, swap->answer->name, swap->file,
                                     wishes, error)
             : brres_edit_replace_image (plan, request->ref, swap->file, wishes, error);
}

/* `subject` is the texture, or what is to hold a new one. */
static void ask_and_swap (BrresWindow *window, const BrresItem *subject, const BrresImageFile *file,
                          BrresImportQuestion *question) {
  /* A file may be reloaded while the dialog is open. */
  g_autoptr (GPtrArray) snapshots G_GNUC_UNUSED =
      g_ptr_array_ref (brres_workspace_get_snapshots (brres_window_get_workspace (window)));
  if (brres_import_dialog_run (GTK_WINDOW (window), question))
    brres_perform (
        GTK_WINDOW (window), brres_window_get_view (window),
        (BrresRequest){ plan_swap, { subject->uid, 0 }, .data = &(Swap){ file, question } });
}

static const BrresItem *find_holder (BrresWindow *window) {
  return brres_view_find_texture_holder (brres_window_get_view (window));
}

/* The texture in `holder` that an image is named after, or NULL. */
static const BrresItem *find_namesake (const BrresItem *holder, const char *path) {
  g_autofree char *text = brres_image_suggest_name (path);
  g_autofree char *name = brres_name_from_text (text, NULL);
  guint entry = name ? brres_group_find_name (holder->group, brres_name_intern (name, -1)) : 0;
  return entry ? brres_target_get_texture ((BrresTarget){ holder, entry }) : NULL;
}

/* Replaces `former`, or without one adds a texture. */
static void bring_in (BrresWindow *window, Source source, BrresLook former) {
  g_autoptr (GPtrArray) snapshots G_GNUC_UNUSED =
      g_ptr_array_ref (brres_workspace_get_snapshots (brres_window_get_workspace (window)));
  const BrresItem *holder = find_holder (window);
  g_autoptr (GError) error = NULL;
  if (!brres_job_run (GTK_WINDOW (window), _ ("Reading the image"), load, &source, &error)) {
    brres_tell_error (GTK_WINDOW (window), _ ("The image cannot be used"), error);
    return;
  }
  g_autoptr (BrresImageFile) file = source.file;
  if (former.texture) {
    g_autofree char *what = brres_target_describe (brres_item_as_target (former.texture));
    g_autofree char *title = g_strdup_printf (_ ("Replace %s"), what);
    ask_and_swap (window, former.texture, file,
                  &(BrresImportQuestion){ title, _ ("_Replace"), file->image, .former = former });
    return;
  }
  BrresImportQuestion question = { _ ("Add a Texture"), _ ("_Add"), file->image,
                                   .holder = brres_item_lists_textures (holder) ? holder : NULL,
                                   .name = brres_image_suggest_name (source.path ? source.path
                                                                                 : file->path) };
  ask_and_swap (window, holder, file, &question);
  g_free (question.name);
}

static gboolean plan_one_of_many (BrresPlan *plan, BrresRef holder, const char *path,
                                  GError **error) {
  g_autoptr (BrresImageFile) file = brres_image_file_open_any (path, error);
  if (!file || !brres_plan_resolve (plan, holder, error).item)
    return FALSE;
  const BrresItem *texture =
      find_namesake (brres_snapshots_resolve (plan->after, holder).item, path);
  g_autofree char *name = brres_image_suggest_name (path);
  return texture ? brres_edit_replace_image (plan, (BrresRef){ texture->uid, 0 }, file, NULL, error)
                 : brres_edit_add_image (plan, holder.item, name, file, NULL, error);
}

static gboolean plan_many (const BrresRequest *request, BrresPlan *plan, GError **error) {
  for (const char *const *path = request->paths; *path; path++)
    if (!plan_one_of_many (plan, request->ref, *path, error))
      return FALSE;
  return TRUE;
}

static gboolean are_images (const char *const *paths) {
  for (const char *const *path = paths; *path; path++)
    if (!brres_file_is_image (*path))
      return FALSE;
  return paths[0] != NULL;
}

static gboolean add_images (BrresWindow *window, const char *const *paths) {
  const BrresItem *holder = find_holder (window);
  if (!holder || !are_images (paths))
    return FALSE;
  if (paths[1])
    brres_perform (
        GTK_WINDOW (window), brres_window_get_view (window),
        (BrresRequest){
            plan_many, { holder->uid, 0 }, .paths = paths, .review = BRRES_REVIEW_ALWAYS });
  else
    bring_in (window, (Source){ .path = paths[0] }, (BrresLook){ 0 });
  return TRUE;
}

/* In other folders, an image is added as the file that it is. */
static gboolean on_add_files (BrresWindow *window, const char *const *paths) {
  const BrresItem *item = brres_view_get_item (brres_window_get_view (window));
  return (brres_item_lists_textures (item) || item == brres_item_get_archive (item)) &&
         add_images (window, paths);
}

static gboolean on_replace (BrresWindow *window, const char *const *paths) {
  BrresLook look = brres_view_get_look (brres_window_get_view (window));
  if (!look.texture || !are_images (paths) || paths[1])
    return FALSE;
  bring_in (window, (Source){ .path = paths[0] }, look);
  return TRUE;
}

static gboolean on_drop (BrresWindow *window, const char *const *paths) {
  if (on_replace (window, paths))
    return TRUE;
  const BrresItem *holder = find_holder (window);
  const BrresItem *namesake =
      holder && are_images (paths) && !paths[1] ? find_namesake (holder, paths[0]) : NULL;
  if (!namesake)
    return add_images (window, paths);
  brres_view_go_to (brres_window_get_view (window), (BrresTarget){ namesake, 0 });
  return on_replace (window, paths);
}

/* The program that dragged has the keyboard, and would keep it from the dialog that follows. */
static void on_drag_received (GtkWindow *window, GdkDragContext *context G_GNUC_UNUSED,
                              int x G_GNUC_UNUSED, int y G_GNUC_UNUSED,
                              GtkSelectionData *data G_GNUC_UNUSED, guint info G_GNUC_UNUSED,
                              guint time) {
  gtk_window_present_with_time (window, time);
}

static gboolean on_paste (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  GtkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window), GDK_SELECTION_CLIPBOARD);
  g_autoptr (GdkPixbuf) pixbuf = gtk_clipboard_wait_is_image_available (clipboard)
                                     ? gtk_clipboard_wait_for_image (clipboard)
                                     : NULL;
  if (!pixbuf || (!brres_view_get_look (view).texture && !find_holder (window)))
    return FALSE;
  bring_in (window, (Source){ .pixbuf = pixbuf }, brres_view_get_look (view));
  return TRUE;
}

static void choose_images (BrresWindow *window, const char *title, gboolean several,
                           gboolean (*take) (BrresWindow *, const char *const *)) {
  g_auto (GStrv) paths = brres_choose_images (window, title, several);
  g_autoptr (GError) error = NULL;
  if (!paths || take (window, (const char *const *) paths))
    return;
  brres_fail (&error, BRRES_ERROR_FOREIGN, _ ("Choose an image, such as a PNG or a JPEG file"));
  brres_tell_error (GTK_WINDOW (window), _ ("That is not an image"), error);
}

static void choose_replacement (BrresWindow *window) {
  choose_images (window, _ ("Replace With an Image"), FALSE, on_replace);
}

static void choose_additions (BrresWindow *window) {
  choose_images (window, _ ("Add Images"), TRUE, add_images);
}

static void paste_image (BrresWindow *window) {
  g_autoptr (GError) error = NULL;
  if (on_paste (window))
    return;
  brres_fail (&error, BRRES_ERROR_FOREIGN, _ ("Copy a picture in an image editor first"));
  brres_tell_error (GTK_WINDOW (window), _ ("The clipboard holds no image"), error);
}

static void convert (BrresWindow *window) {
  BrresLook look = brres_view_get_look (brres_window_get_view (window));
  BrresTexture texture;
  g_autoptr (GError) error = NULL;
  if (!brres_look_read (look, &texture, &error)) {
    brres_explain_refusal (GTK_WINDOW (window), error);
    return;
  }
  g_autoptr (BrresImage) image = brres_texture_decode (&texture, 0, BRRES_DECODE_AS_IMAGE);
  g_autofree char *what = brres_target_describe (brres_item_as_target (look.texture));
  g_autofree char *title = g_strdup_printf (_ ("Convert %s"), what);
  ask_and_swap (window, look.texture, NULL,
                &(BrresImportQuestion){ title, _ ("Con_vert"), image, .former = look });
}

static void update_actions (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  gboolean has_texture = brres_view_get_look (brres_window_get_view (window)).texture != NULL;
  brres_action_set_enabled (map, "replace-image", has_texture);
  brres_action_set_enabled (map, "convert-texture", has_texture);
  brres_action_set_enabled (map, "add-images", find_holder (window) != NULL);
  brres_action_set_enabled (map, "paste-image", has_texture || find_holder (window));
}

void brres_swapping_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("replace-image", choose_replacement, "<Primary><Alt>r"),
    BRRES_ACTION ("add-images", choose_additions, "<Primary><Alt>a"),
    BRRES_ACTION ("paste-image", paste_image, "<Primary><Alt>v"),
    BRRES_ACTION ("convert-texture", convert, "<Primary><Alt>f"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect (window, "intercept::add-files", G_CALLBACK (on_add_files), NULL);
  g_signal_connect (window, "intercept::replace", G_CALLBACK (on_replace), NULL);
  g_signal_connect (window, "intercept::drop", G_CALLBACK (on_drop), NULL);
  g_signal_connect (window, "drag-data-received", G_CALLBACK (on_drag_received), NULL);
  g_signal_connect (window, "intercept::paste", G_CALLBACK (on_paste), NULL);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
