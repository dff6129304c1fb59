/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/replace.h"

#include "base/name.h"
#include "model/edit/textures/options.h"
#include "view/actions/forms.h"
#include "view/state/texture-selection.h"
#include "view/textures/edit/image-chooser.h"
#include "view/textures/edit/import-dialog.h"
#include "view/widgets/actions.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>

/* An image on its way in. It comes from `path`, from `pixbuf`, or else from `texture` itself. */
typedef struct {
  const char *path;
  GdkPixbuf *pixbuf;
  const BrresItem *texture; /* the one to replace; NULL to add one */
  const BrresItem *holder;  /* what it is added to */

  BrresTextureFinder *finder; /* it keeps every item here alive */
  BrresImageFile *file;       /* NULL for the texture's own image */
  BrresImage *image;
  BrresImportQuestion question;
} Arrival;

static void clear_arrival (Arrival *arrival) {
  g_clear_pointer (&arrival->question.trial, brres_trial_unref);
  g_clear_pointer (&arrival->question.name, g_free);
  g_clear_pointer (&arrival->image, brres_image_unref);
  g_clear_pointer (&arrival->file, brres_image_file_free);
  g_clear_pointer (&arrival->finder, brres_texture_finder_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arrival, clear_arrival)

static BrresImageFile *keep_pasted (GdkPixbuf *pixbuf, GError **error) {
  g_autoptr (GdkPixbuf) rgba = gdk_pixbuf_add_alpha (pixbuf, FALSE, 0, 0, 0);
  g_autoptr (BrresImage) image =
      brres_image_new_from_rows (gdk_pixbuf_get_width (rgba), gdk_pixbuf_get_height (rgba),
                                 gdk_pixbuf_read_pixels (rgba), gdk_pixbuf_get_rowstride (rgba));
  return brres_image_file_keep (image, "pasted", error);
}

static BrresImage *get_image (Arrival *arrival, BrresTextureWithPalette former, GError **error) {
  if (!arrival->path && !arrival->pixbuf) {
    BrresTexture texture;
    if (!brres_texture_with_palette_read (former, &texture, error))
      return NULL;
    return brres_texture_decode (&texture, 0, BRRES_DECODE_AS_IMAGE);
  }
  arrival->file = arrival->path ? brres_image_file_open (arrival->path, TRUE, error)
                                : keep_pasted (arrival->pixbuf, error);
  return arrival->file ? brres_image_ref (arrival->file->image) : NULL;
}

static BrresTrial *try_addition (const Arrival *arrival) {
  g_autofree char *text = brres_image_suggest_name (arrival->file->path);
  g_autofree char *name = brres_name_from_text (text, NULL);
  BrresExample example = brres_find_example (arrival->holder, name ? name : "", arrival->image,
                                             arrival->file->texture);
  return brres_trial_new_addition (arrival->image, &example);
}

static gboolean prepare (gpointer data, BrresProgress *progress G_GNUC_UNUSED, GError **error) {
  Arrival *arrival = data;
  BrresTextureWithPalette former = { 0 };
  BrresRepeats repeats = { 0 };
  if (arrival->texture) {
    former = brres_texture_finder_find (arrival->finder, (BrresTarget){ arrival->texture, 0 });
    repeats = brres_texture_find_repeats (arrival->finder, arrival->texture);
  }
  arrival->image = get_image (arrival, former, error);
  if (!arrival->image)
    return FALSE;
  arrival->question.image = arrival->image;
  arrival->question.trial =
      arrival->texture ? brres_trial_new (arrival->image, former, repeats) : try_addition (arrival);
  return TRUE;
}

/* `subject` is the texture, or else what is to hold the new one. */
static BrresEdit *make_edit (BrresView *view, const Arrival *arrival, const BrresItem *subject) {
  const BrresEditType *type = &brres_convert_edit;
  if (arrival->file)
    type = arrival->texture ? &brres_replace_image_edit : &brres_add_image_edit;
  BrresEdit *edit =
      brres_edit_new (type, (BrresRef){ subject->uid, 0 }, "name", arrival->question.name, "from",
                      arrival->file ? arrival->file->path : NULL, NULL);
  brres_edit_set_encoding (edit, &arrival->question.encoding);
  if (arrival->texture)
    brres_edit_add_palette_choices (edit, subject->snapshot, brres_view_get_palette_choices (view));
  return edit;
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

/* Returns the dialog's title, which the caller frees. */
static char *word_question (Arrival *arrival, const BrresItem *holder) {
  BrresImportQuestion *question = &arrival->question;
  if (!arrival->texture) {
    question->verb = _ ("_Add");
    question->holder = brres_item_lists_textures (holder) ? holder : NULL;
    question->name = brres_image_suggest_name (arrival->file->path);
    return g_strdup (_ ("Add a Texture"));
  }
  g_autofree char *what = brres_target_describe (brres_item_as_target (arrival->texture));
  question->verb = arrival->file ? _ ("_Replace") : _ ("Con_vert");
  return g_strdup_printf (arrival->file ? _ ("Replace %s") : _ ("Convert %s"), what);
}

static void bring_in (BrresWindow *window, Arrival from) {
  BrresView *view = brres_window_get_view (window);
  GArray *choices = brres_view_get_palette_choices (view);
  const BrresItem *subject = from.texture ? from.texture : find_holder (window);
  g_autoptr (GPtrArray) snapshots =
      brres_snapshots_in_scope (brres_view_get_snapshots (view), subject->snapshot);
  g_auto (Arrival) arrival = from;
  g_autoptr (GError) error = NULL;
  arrival.holder = from.texture ? NULL : subject;
  arrival.finder = brres_texture_finder_new_for_files (snapshots, choices);
  if (!brres_job_run (GTK_WINDOW (window), _ ("Reading the image"), prepare, &arrival, &error)) {
    brres_tell_error (GTK_WINDOW (window), _ ("The image cannot be used"), error);
    return;
  }
  g_autofree char *title = word_question (&arrival, subject);
  arrival.question.title = title;
  if (!brres_import_dialog_run (GTK_WINDOW (window), &arrival.question))
    return;
  g_autoptr (BrresEdit) edit = make_edit (view, &arrival, subject);
  brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_IF_FAR_REACHING);
}

/* Each replaces the texture that it is named after, or else is added. */
static void bring_in_many (BrresWindow *window, const BrresItem *holder, const char *const *paths) {
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GPtrArray) edits = brres_edits_new ();
  for (const char *const *path = paths; *path; path++) {
    const BrresItem *texture = find_namesake (holder, *path);
    BrresEdit *edit = brres_edit_new (texture ? &brres_replace_image_edit : &brres_add_image_edit,
                                      (BrresRef){ (texture ? texture : holder)->uid, 0 }, "from",
                                      *path, "adapt", BRRES_ON, NULL);
    if (texture)
      brres_edit_add_palette_choices (edit, holder->snapshot,
                                      brres_view_get_palette_choices (view));
    g_ptr_array_add (edits, edit);
  }
  brres_perform_all (GTK_WINDOW (window), view, edits, BRRES_REVIEW_ALWAYS);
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
    bring_in_many (window, holder, paths);
  else
    bring_in (window, (Arrival){ .path = paths[0] });
  return TRUE;
}

static void ask_how_to_add (BrresWindow *window, GPtrArray *edits) {
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (edits->len, NULL, TRUE);
  for (guint i = 0; i < edits->len; i++)
    g_ptr_array_add (paths, (gpointer) brres_edit_get_text (edits->pdata[i], "from"));
  if (!add_images (window, (const char *const *) paths->pdata))
    brres_form_perform (window, edits);
}

static gboolean on_replace (BrresWindow *window, const char *const *paths) {
  BrresTextureWithPalette items = brres_view_get_texture (brres_window_get_view (window));
  if (!items.texture || !are_images (paths) || paths[1])
    return FALSE;
  bring_in (window, (Arrival){ .path = paths[0], .texture = items.texture });
  return TRUE;
}

static void ask_how_to_replace (BrresWindow *window, GPtrArray *edits) {
  on_replace (window, (const char *const[]){ brres_edit_get_text (edits->pdata[0], "from"), NULL });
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
  if (!pixbuf || (!brres_view_get_texture (view).texture && !find_holder (window)))
    return FALSE;
  bring_in (window,
            (Arrival){ .pixbuf = pixbuf, .texture = brres_view_get_texture (view).texture });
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
  bring_in (
      window,
      (Arrival){ .texture = brres_view_get_texture (brres_window_get_view (window)).texture });
}

static void update_actions (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  gboolean has_texture = brres_view_get_texture (brres_window_get_view (window)).texture != NULL;
  brres_action_set_enabled (map, "replace-image", has_texture);
  brres_action_set_enabled (map, "convert-texture", has_texture);
  brres_action_set_enabled (map, "add-images", find_holder (window) != NULL);
  brres_action_set_enabled (map, "paste-image", has_texture || find_holder (window));
}

void brres_replace_image_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("replace-image", choose_replacement, "<Primary><Alt>r"),
    BRRES_ACTION ("add-images", choose_additions, "<Primary><Alt>a"),
    BRRES_ACTION ("paste-image", paste_image, "<Primary><Alt>v"),
    BRRES_ACTION ("convert-texture", convert, "<Primary><Alt>f"),
  };
  brres_actions_add (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  brres_window_set_form (window, &brres_add_image_edit, ask_how_to_add);
  brres_window_set_form (window, &brres_replace_image_edit, ask_how_to_replace);
  g_signal_connect (window, "files-dropped", G_CALLBACK (on_drop), NULL);
  g_signal_connect (window, "drag-data-received", G_CALLBACK (on_drag_received), NULL);
  g_signal_connect (window, "paste-clipboard", G_CALLBACK (on_paste), NULL);
  brres_view_watch (brres_window_get_view (window), G_CALLBACK (update_actions), window);
  update_actions (window);
}
