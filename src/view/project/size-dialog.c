/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/project/size-dialog.h"

#include "model/size/savings.h"
#include "model/size/sizes.h"
#include "model/snapshot/path.h"
#include "view/actions/file/companions.h"
#include "view/actions/perform.h"
#include "view/state/labels.h"
#include "view/widgets/dialogs/dialogs.h"
#include "view/widgets/dialogs/job.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

enum {
  MAX_ROWS_UNFOLDED = 24,
};

enum {
  RESPONSE_PART = 1,
  RESPONSE_FIRST_SAVING,
};

typedef struct {
  const BrresWeighedKind *kind;
  const BrresWeighedPart *part; /* NULL for the kind's own row */
} Row;

typedef struct {
  const GPtrArray *scope;
  const BrresSnapshot *file;
  BrresPacking packing;
  BrresSizes *sizes;
  GArray *savings;
} Weighing;

struct _BrresSizeDialog {
  GtkDialog parent_instance;
  const BrresSizes *sizes;
  GArray *rows;
  GtkLabel *summary, *savings_heading;
  GtkTreeView *list;
  GtkGrid *savings;
};

G_DEFINE_FINAL_TYPE (BrresSizeDialog, brres_size_dialog, GTK_TYPE_DIALOG)

static const Row *get_row (const BrresSizeDialog *self, const GtkTreeIter *iter) {
  return &g_array_index (self->rows, Row, brres_row_model_get_row (iter));
}

static BrresWeight get_weight (const Row *row) {
  return row->part ? row->part->weight : row->kind->weight;
}

static void set_text (GtkCellRenderer *cell, const Row *row, char *text) {
  g_object_set (cell, "text", text, "weight", row->part ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD,
                NULL);
  g_free (text);
}

static void show_name (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                       GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const Row *row = get_row (data, iter);
  if (!row->part)
    set_text (cell, row, g_strdup (row->kind->label));
  else
    set_text (cell, row,
              (row->part->item->parent ? brres_label_trail : brres_label_item) (row->part->item));
}

static void show_reason (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                         GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const Row *row = get_row (data, iter);
  set_text (cell, row, row->part ? brres_weighed_part_describe (row->part) : NULL);
}

static void show_unpacked (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                           GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const Row *row = get_row (data, iter);
  set_text (cell, row, g_format_size (get_weight (row).unpacked));
}

static void show_packed (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                         GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const Row *row = get_row (data, iter);
  set_text (cell, row, g_format_size (get_weight (row).packed));
}

static void show_share (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                        GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresSizeDialog *self = data;
  guint64 total = MAX (self->sizes->total.packed, 1);
  guint64 packed = get_weight (get_row (self, iter)).packed;
  g_object_set (cell, "value", (int) ((100 * packed + total / 2) / total), NULL);
}

static void add_amount_column (BrresSizeDialog *self, const char *title, GtkTreeCellDataFunc func) {
  GtkTreeViewColumn *column = brres_row_model_add_column (self->list, title, 11);
  g_object_set (brres_row_model_add_cell (column, TRUE, func, self), "xalign", 1.0, "xpad", 6,
                NULL);
  gtk_tree_view_column_set_alignment (column, 1);
}

static void add_columns (BrresSizeDialog *self) {
  GtkTreeViewColumn *column = brres_row_model_add_column (self->list, _ ("Part"), 0);
  g_object_set (brres_row_model_add_cell (column, TRUE, show_name, self), "ellipsize",
                PANGO_ELLIPSIZE_START, NULL);
  brres_row_model_add_cell (brres_row_model_add_column (self->list, _ ("Contents"), 24), TRUE,
                            show_reason, self);
  add_amount_column (self, self->sizes->is_packed ? _ ("Unpacked") : _ ("Size"), show_unpacked);
  if (self->sizes->is_packed)
    add_amount_column (self, _ ("Packed"), show_packed);
  GtkCellRenderer *bar =
      g_object_new (GTK_TYPE_CELL_RENDERER_PROGRESS, "xpad", 6, "text-xalign", 1.0, NULL);
  column = brres_row_model_add_column (self->list, _ ("Share"), 13);
  gtk_tree_view_column_pack_start (column, bar, TRUE);
  gtk_tree_view_column_set_cell_data_func (column, bar, show_share, self, NULL);
}

static void show_parts (BrresSizeDialog *self) {
  g_autoptr (GArray) parents = g_array_new (FALSE, FALSE, sizeof (int));
  for (guint i = 0; i < self->sizes->kinds->len; i++) {
    const BrresWeighedKind *kind = &g_array_index (self->sizes->kinds, BrresWeighedKind, i);
    int parent = (int) self->rows->len;
    g_array_append_vals (self->rows, &(Row){ kind, NULL }, 1);
    g_array_append_vals (parents, &(int){ -1 }, 1);
    for (guint k = 0; k < kind->parts->len; k++) {
      g_array_append_vals (self->rows,
                           &(Row){ kind, &g_array_index (kind->parts, BrresWeighedPart, k) }, 1);
      g_array_append_val (parents, parent);
    }
  }
  add_columns (self);
  brres_row_model_show (self->list, parents->len, (const int *) parents->data);
  g_autoptr (GtkTreePath) first = gtk_tree_path_new_first ();
  gtk_tree_view_set_cursor (self->list, first, NULL, FALSE);
  if (parents->len <= MAX_ROWS_UNFOLDED)
    gtk_tree_view_expand_all (self->list);
  else
    gtk_tree_view_expand_row (self->list, first, FALSE);
}

static void show_summary (BrresSizeDialog *self) {
  const BrresSizes *sizes = self->sizes;
  g_autofree char *title = g_strdup_printf (_ ("What Makes %s Big"), sizes->file->title);
  g_autofree char *packed = g_format_size (sizes->total.packed);
  g_autofree char *unpacked = g_format_size (sizes->total.unpacked);
  g_autofree char *summary =
      sizes->is_packed
          ? g_strdup_printf (_ ("It takes %s packed on disk, and %s unpacked."), packed, unpacked)
          : g_strdup_printf (_ ("It takes %s, and is not compressed."), packed);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_label_set_text (self->summary, summary);
}

static void on_saving_clicked (GtkWidget *button, gpointer number) {
  gtk_dialog_response (GTK_DIALOG (gtk_widget_get_toplevel (button)),
                       RESPONSE_FIRST_SAVING + GPOINTER_TO_INT (number));
}

static void show_savings (BrresSizeDialog *self, const GArray *savings) {
  if (savings->len == 0)
    gtk_label_set_text (self->savings_heading, _ ("There is no safe saving"));
  for (int i = 0; i < (int) savings->len; i++) {
    const BrresSaving *saving = &g_array_index (savings, BrresSaving, i);
    g_autofree char *size = g_format_size (saving->size);
    g_autofree char *gain = g_strdup_printf (_ ("saves %s"), size);
    GtkWidget *button = gtk_button_new_with_label (saving->label);
    g_signal_connect (button, "clicked", G_CALLBACK (on_saving_clicked), GINT_TO_POINTER (i));
    gtk_grid_attach (self->savings, button, 0, i, 1, 1);
    gtk_grid_attach (self->savings,
                     g_object_new (GTK_TYPE_LABEL, "label", gain, "xalign", 0.0, NULL), 1, i, 1, 1);
  }
}

static void on_activated (BrresSizeDialog *self, GtkTreePath *path) {
  if (g_array_index (self->rows, Row, brres_row_model_get_row_at (self->list, path)).part)
    gtk_dialog_response (GTK_DIALOG (self), RESPONSE_PART);
  else if (!gtk_tree_view_collapse_row (self->list, path))
    gtk_tree_view_expand_row (self->list, path, FALSE);
}

static void brres_size_dialog_finalize (GObject *object) {
  g_array_unref (BRRES_SIZE_DIALOG (object)->rows);
  G_OBJECT_CLASS (brres_size_dialog_parent_class)->finalize (object);
}

static void brres_size_dialog_class_init (BrresSizeDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_size_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/project/size-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresSizeDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, BrresSizeDialog, list);
  gtk_widget_class_bind_template_child (widget_class, BrresSizeDialog, savings_heading);
  gtk_widget_class_bind_template_child (widget_class, BrresSizeDialog, savings);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void brres_size_dialog_init (BrresSizeDialog *self) {
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean weigh (gpointer data, BrresProgress *progress, GError **error) {
  Weighing *w = data;
  w->sizes = brres_sizes_new (w->file, w->packing, progress, error);
  w->savings =
      w->sizes ? brres_find_savings (w->scope, w->file, w->packing, progress, error) : NULL;
  return w->savings != NULL;
}

/* Returns the saving that the user chose, or NULL. */
static const BrresEditType *ask (BrresWindow *window, const Weighing *w) {
  BrresSizeDialog *self =
      g_object_new (BRRES_TYPE_SIZE_DIALOG, "transient-for", window, "use-header-bar", FALSE, NULL);
  self->sizes = w->sizes;
  show_summary (self);
  show_parts (self);
  show_savings (self, w->savings);
  gtk_widget_show_all (GTK_WIDGET (self));
  int response = gtk_dialog_run (GTK_DIALOG (self));
  if (response == RESPONSE_PART) {
    const Row *row = &g_array_index (self->rows, Row, brres_row_model_get_cursor (self->list));
    BrresTarget part =
        brres_target_find_same_path ((BrresTarget){ row->part->item, 0 }, w->file, NULL);
    BrresView *view = brres_window_get_view (window);
    brres_view_go_to (view, brres_view_resolve (view, brres_target_get_ref (part)));
  }
  gtk_widget_destroy (GTK_WIDGET (self));
  return response >= RESPONSE_FIRST_SAVING
             ? g_array_index (w->savings, BrresSaving, response - RESPONSE_FIRST_SAVING).type
             : NULL;
}

/* Whether a saving was made, after which the file is weighed again. */
static gboolean run_once (BrresWindow *window, BrresRef root) {
  BrresView *view = brres_window_get_view (window);
  BrresWorkspace *workspace = brres_view_get_workspace (view);
  if (!brres_read_companions (GTK_WINDOW (window), workspace,
                              brres_view_resolve (view, root).item->snapshot))
    return FALSE;
  const BrresDocument *document =
      brres_workspace_find (workspace, brres_view_resolve (view, root).item);
  g_autoptr (GPtrArray) scope = brres_workspace_get_scope (workspace, document->snapshot);
  Weighing w = { scope, document->snapshot,
                 .packing = brres_document_get_tightest_packing (document) };
  g_autoptr (GError) error = NULL;
  brres_job_run (GTK_WINDOW (window), _ ("Weighing the file"), weigh, &w, &error);
  g_autoptr (BrresSizes) sizes G_GNUC_UNUSED = w.sizes;
  g_autoptr (GArray) savings = w.savings;
  if (!savings) {
    brres_tell_error (GTK_WINDOW (window), _ ("Cannot weigh the file"), error);
    return FALSE;
  }
  const BrresEditType *saving = ask (window, &w);
  g_autoptr (BrresEdit) edit = saving ? brres_edit_new (saving, root, NULL) : NULL;
  return edit && brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_ALWAYS);
}

void brres_size_dialog_run (BrresWindow *window) {
  BrresRef root = { brres_view_get_item (brres_window_get_view (window))->snapshot->root->uid, 0 };
  for (gboolean goes_on = brres_window_commit_fields (window); goes_on;)
    goes_on = run_once (window, root);
}
