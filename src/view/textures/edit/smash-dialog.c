/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/edit/smash-dialog.h"

#include "base/name.h"
#include "model/textures/siblings.h"
#include "model/textures/smashing.h"
#include "view/actions/perform.h"
#include "view/state/texture-selection.h"
#include "view/textures/picture.h"
#include "view/widgets/dialogs/job.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  COLUMN_NAME,
  COLUMN_PSNR,
};

enum {
  RESPONSE_TRY_AGAIN = 1,
};

struct _BrresSmashDialog {
  GtkDialog parent_instance;
  const BrresSmashing *smashing; /* NULL while it is being worked out */
  GtkListStore *rows;
  GtkTreeView *list;
  BrresPicture *source, *result;
  GtkComboBox *colours;
  GtkLabel *size, *loss;
};

G_DEFINE_FINAL_TYPE (BrresSmashDialog, brres_smash_dialog, GTK_TYPE_DIALOG)

static void show_pictures (BrresSmashDialog *self) {
  g_autoptr (GtkTreePath) path = NULL;
  if (self->smashing)
    gtk_tree_view_get_cursor (self->list, &path, NULL);
  if (!path)
    return;
  const BrresSmashMember *member =
      brres_smashing_member (self->smashing, gtk_tree_path_get_indices (path)[0]);
  brres_picture_set_image (self->source, member->image, BRRES_CHANNELS_ALL);
  brres_picture_set_image (self->result, member->result, BRRES_CHANNELS_ALL);
}

/* It starts on the texture that loses most. */
static void show_smashing (BrresSmashDialog *self, const BrresSmashing *smashing) {
  gtk_list_store_clear (self->rows);
  for (guint i = 0; i < smashing->members->len; i++) {
    const BrresSmashMember *member = brres_smashing_member (smashing, i);
    g_autofree char *name = brres_name_to_text (member->name);
    g_autofree char *psnr = g_strdup_printf (_ ("%.1f dB"), member->psnr);
    gtk_list_store_insert_with_values (self->rows, NULL, -1, COLUMN_NAME, name, COLUMN_PSNR,
                                       isinf (member->psnr) ? _ ("exact") : psnr, -1);
  }
  g_autofree char *size = brres_smashing_describe_size (smashing);
  g_autofree char *loss = brres_smashing_describe_loss (smashing);
  g_autofree char *sentence = g_strconcat (loss, ".", NULL);
  gtk_label_set_text (self->size, size);
  gtk_label_set_text (self->loss, sentence);
  self->smashing = smashing;
  g_autoptr (GtkTreePath) worst = gtk_tree_path_new_from_indices ((int) smashing->worst, -1);
  gtk_tree_view_set_cursor (self->list, worst, NULL, FALSE);
}

static void on_colours_changed (BrresSmashDialog *self) {
  gtk_dialog_response (GTK_DIALOG (self), RESPONSE_TRY_AGAIN);
}

static void brres_smash_dialog_class_init (BrresSmashDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  g_type_ensure (BRRES_TYPE_PICTURE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/brres/textures/edit/smash-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresSmashDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, BrresSmashDialog, list);
  gtk_widget_class_bind_template_child (widget_class, BrresSmashDialog, source);
  gtk_widget_class_bind_template_child (widget_class, BrresSmashDialog, result);
  gtk_widget_class_bind_template_child (widget_class, BrresSmashDialog, colours);
  gtk_widget_class_bind_template_child (widget_class, BrresSmashDialog, size);
  gtk_widget_class_bind_template_child (widget_class, BrresSmashDialog, loss);
  gtk_widget_class_bind_template_callback (widget_class, show_pictures);
  gtk_widget_class_bind_template_callback (widget_class, on_colours_changed);
  gtk_widget_class_bind_template_callback (widget_class, brres_picture_follow);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_activate_default);
}

static void brres_smash_dialog_init (BrresSmashDialog *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

typedef struct {
  BrresTextureFinder *finder; /* it keeps the textures alive */
  GPtrArray *selection;       /* BrresItem */
  BrresSmashing *smashing;
} Attempt;

/* The selection, or else the one texture with its siblings. The caller owns the array. */
static GPtrArray *choose_textures (const Attempt *attempt, BrresProgress *progress,
                                   GError **error) {
  if (attempt->selection->len == 1)
    return brres_texture_find_siblings (attempt->finder, attempt->selection->pdata[0], progress,
                                        error);
  return g_ptr_array_ref (attempt->selection);
}

static gboolean add_members (const Attempt *attempt, BrresProgress *progress, GError **error) {
  g_autoptr (GPtrArray) textures = choose_textures (attempt, progress, error);
  if (!textures)
    return FALSE;
  for (guint i = 0; i < textures->len; i++) {
    BrresTarget texture = { textures->pdata[i], 0 };
    if (!brres_progress_update (progress, i, textures->len, error) ||
        !brres_smashing_add (attempt->smashing,
                             brres_texture_finder_find (attempt->finder, texture), NULL, error))
      return FALSE;
  }
  return textures->len > 1 ||
         brres_fail (
             error, BRRES_ERROR_REFUSED,
             _ ("Select two or more textures of one size, such as the recolours of a costume"));
}

static gboolean try_smash (gpointer data, BrresProgress *progress, GError **error) {
  const Attempt *attempt = data;
  return (attempt->smashing->members->len > 0 || add_members (attempt, progress, error)) &&
         brres_smashing_run (attempt->smashing, progress, error);
}

static gboolean work_out (GtkWindow *parent, Attempt *attempt) {
  g_autoptr (GError) error = NULL;
  if (brres_job_run (parent, _ ("Trying the smash"), try_smash, attempt, &error))
    return TRUE;
  brres_explain_refusal (parent, error);
  return FALSE;
}

static gboolean ask (GtkWindow *parent, Attempt *attempt) {
  BrresSmashDialog *self = g_object_new (BRRES_TYPE_SMASH_DIALOG, "transient-for", parent, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
  int response;
  do {
    show_smashing (self, attempt->smashing);
    response = gtk_dialog_run (GTK_DIALOG (self));
    self->smashing = NULL;
    if (response == RESPONSE_TRY_AGAIN)
      attempt->smashing->n_colours =
          (guint) g_ascii_strtoull (gtk_combo_box_get_active_id (self->colours), NULL, 10);
  } while (response == RESPONSE_TRY_AGAIN && work_out (GTK_WINDOW (self), attempt));
  gtk_widget_destroy (GTK_WIDGET (self));
  return response == GTK_RESPONSE_OK;
}

/* The caller owns the array of BrresItem. */
static GPtrArray *list_selected_textures (BrresView *view) {
  g_autoptr (GArray) selection = brres_view_get_selection (view);
  GPtrArray *textures = g_ptr_array_new ();
  for (guint i = 0; i < selection->len; i++) {
    const BrresItem *texture = brres_target_get_texture (
        brres_view_resolve (view, g_array_index (selection, BrresRef, i)));
    if (texture)
      g_ptr_array_add (textures, (gpointer) texture);
  }
  if (textures->len == 0)
    g_ptr_array_add (textures, (gpointer) brres_view_get_texture (view).texture);
  return textures;
}

static BrresEdit *make_edit (const BrresSmashing *smashing) {
  g_autofree char *colours =
      smashing->n_colours ? g_strdup_printf ("%u", smashing->n_colours) : NULL;
  BrresEdit *edit = brres_edit_new (
      &brres_smash_edit, (BrresRef){ brres_smashing_member (smashing, 0)->uid, 0 }, "colours",
      colours, "lossy", brres_smashing_loses (smashing) ? BRRES_ON : NULL, NULL);
  for (guint i = 1; i < smashing->members->len; i++)
    brres_edit_add_entry (edit, "with", (BrresRef){ brres_smashing_member (smashing, i)->uid, 0 });
  return edit;
}

void brres_smash_dialog_run (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GPtrArray) textures = list_selected_textures (view);
  g_autoptr (GPtrArray) snapshots = brres_snapshots_in_scope (brres_view_get_snapshots (view),
                                                              brres_view_get_item (view)->snapshot);
  g_autoptr (BrresTextureFinder) finder = brres_texture_finder_new_for_files (snapshots, NULL);
  g_autoptr (BrresSmashing) smashing = brres_smashing_new ();
  smashing->is_for_room = TRUE;
  Attempt attempt = { finder, textures, smashing };
  if (!work_out (GTK_WINDOW (window), &attempt) || !ask (GTK_WINDOW (window), &attempt))
    return;
  BrresRef cursor = brres_target_get_ref (brres_view_get_target (view));
  g_autoptr (BrresEdit) edit = make_edit (smashing);
  if (brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_IF_FAR_REACHING))
    brres_view_go_to (view, brres_view_resolve (view, cursor));
}
