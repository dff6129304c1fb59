/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/actions/forms.h"

typedef struct {
  const BrresEditType *type;
  BrresForm form;
} Registration;

static GArray *get_registrations (BrresWindow *window) {
  GArray *all = g_object_get_data (G_OBJECT (window), "forms");
  if (!all) {
    all = g_array_new (FALSE, FALSE, sizeof (Registration));
    g_object_set_data_full (G_OBJECT (window), "forms", all, (GDestroyNotify) g_array_unref);
  }
  return all;
}

void brres_window_set_form (BrresWindow *window, const BrresEditType *type, BrresForm form) {
  g_array_append_vals (get_registrations (window), &(Registration){ type, form }, 1);
}

void brres_window_run_form (BrresWindow *window, GPtrArray *edits, BrresForm otherwise) {
  const GPtrArray *snapshots = brres_view_get_snapshots (brres_window_get_view (window));
  for (guint i = 0; i < edits->len; i++)
    brres_edit_choose_type (edits->pdata[i], brres_edit_resolve (edits->pdata[i], snapshots));
  const BrresEdit *first = edits->pdata[0];
  BrresTarget target = brres_edit_resolve (first, snapshots);
  g_autoptr (GError) error = NULL;
  if (target.item && !brres_edit_is_allowed (first, target, &error))
    brres_explain_refusal (GTK_WINDOW (window), error);
  if (!target.item || error)
    return;
  const GArray *all = get_registrations (window);
  BrresForm form = otherwise;
  for (guint i = 0; i < all->len; i++)
    if (g_array_index (all, Registration, i).type == first->type)
      form = g_array_index (all, Registration, i).form;
  form (window, edits);
}

void brres_form_perform (BrresWindow *window, GPtrArray *edits) {
  brres_perform_all (GTK_WINDOW (window), brres_window_get_view (window), edits,
                     BRRES_REVIEW_IF_FAR_REACHING);
}

GPtrArray *brres_edits_for_selection (BrresWindow *window, const BrresEditType *type) {
  g_autoptr (GArray) selection = brres_view_get_selection (brres_window_get_view (window));
  GPtrArray *edits = brres_edits_new ();
  for (guint i = 0; i < selection->len; i++)
    g_ptr_array_add (edits, brres_edit_new (type, g_array_index (selection, BrresRef, i), NULL));
  return edits;
}
