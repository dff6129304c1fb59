/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/materials/materials.h"

#include "model/edit/materials/draft.h"
#include "model/properties/materials/formula.h"
#include "model/textures/items.h"
#include "view/actions/forms.h"
#include "view/materials/details.h"
#include "view/textures/edit/layer-dialog.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

#define SHARING_ACTION "share-shader"

/* The material that is selected, or whose shader is; or no item. */
static BrresTarget get_target (BrresWindow *window) {
  return brres_target_get_material (brres_view_get_target (brres_window_get_view (window)));
}

/* FALSE if no material is selected, or if it cannot be read. */
static gboolean read_selected (BrresWindow *window, BrresMaterialDraft *draft) {
  BrresTarget target = get_target (window);
  return target.item && brres_material_draft_read (draft, target, NULL);
}

/* A shared shader */

/* The action keeps the state itself, and each edit asks for it. */
static void leave_state (BrresWindow *window G_GNUC_UNUSED) {
}

static void apply_sharing (BrresWindow *window, BrresEdit *edit) {
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (window), SHARING_ACTION);
  if (g_variant_get_boolean (state))
    brres_edit_set (edit, brres_shared_parameter.name, BRRES_ON);
}

/* The choice holds for one material, so that it cannot change the shaders of others unnoticed. */
static void forget_sharing (BrresWindow *window) {
  BrresTarget target = get_target (window);
  gpointer entry = GSIZE_TO_POINTER (target.item ? brres_target_get_ref (target).entry : 0);
  if (g_object_get_data (G_OBJECT (window), SHARING_ACTION) != entry)
    brres_action_show_flag (G_ACTION_MAP (window), SHARING_ACTION, FALSE);
  g_object_set_data (G_OBJECT (window), SHARING_ACTION, entry);
}

/* Layers and stages */

typedef struct {
  const BrresEditType *type;
  const char *argument;       /* which takes the number of the choice */
  const char *title, *button; /* to be translated */
} Question;

/* Makes the edit with one of `choices` (text), of which the last is proposed. Returns the number of
 * that one; -1 if no edit was made. */
static int ask_and_perform (BrresWindow *window, Question question, const GPtrArray *choices) {
  g_autoptr (BrresEdit) edit =
      brres_edit_new (question.type, brres_target_get_ref (get_target (window)), NULL);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/brres/materials/choice-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GtkComboBox *list = GTK_COMBO_BOX (gtk_builder_get_object (builder, "list"));
  for (guint i = 0; i < choices->len; i++)
    gtk_combo_box_text_append_text (GTK_COMBO_BOX_TEXT (list), choices->pdata[i]);
  gtk_combo_box_set_active (list, (int) choices->len - 1);
  atk_object_set_name (gtk_widget_get_accessible (GTK_WIDGET (list)), _ (question.title));
  gtk_button_set_label (GTK_BUTTON (gtk_builder_get_object (builder, "apply")),
                        _ (question.button));
  gtk_window_set_title (dialog, _ (question.title));
  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  gboolean is_accepted = gtk_dialog_run (GTK_DIALOG (dialog)) == GTK_RESPONSE_OK;
  int number = gtk_combo_box_get_active (list);
  gtk_widget_destroy (GTK_WIDGET (dialog));

  g_autofree char *digits = g_strdup_printf ("%d", number);
  brres_edit_set (edit, question.argument, digits);
  if (brres_edit_type_find_parameter (question.type, brres_shared_parameter.name))
    apply_sharing (window, edit);
  gboolean is_made =
      is_accepted &&
      brres_perform (GTK_WINDOW (window), brres_window_get_view (window), edit, BRRES_REVIEW_NEVER);
  return is_made ? number : -1;
}

/* An entry of Shaders has only the stages, so all else is edited at its material. */
static gboolean go_to_material (BrresWindow *window) {
  if (!brres_window_commit_fields (window))
    return FALSE;
  BrresView *view = brres_window_get_view (window);
  if (!brres_target_equal (get_target (window), brres_view_get_target (view)))
    brres_view_go_to (view, get_target (window));
  return TRUE;
}

static void add_layer (BrresWindow *window) {
  if (go_to_material (window))
    brres_layer_dialog_run_for_new (window);
}

static void remove_layer (BrresWindow *window) {
  if (!brres_window_commit_fields (window))
    return;
  g_autoptr (GArray) layers = brres_material_get_layers (get_target (window));
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < layers->len; i++)
    g_ptr_array_add (choices, brres_layers_describe (layers, i));
  ask_and_perform (
      window,
      (Question){ &brres_remove_layer_edit, "layer", N_ ("Remove a Layer"), N_ ("_Remove") },
      choices);
}

/* A text for each stage, or for the place before each. */
static GPtrArray *describe_stages (const BrresShaderData *shader, gboolean are_places) {
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < shader->n_stages; i++) {
    g_autofree char *formula =
        brres_formula_to_text (&shader->tev.stages[i].colour, BRRES_FORMULA_COLOUR);
    g_ptr_array_add (
        texts,
        g_strdup_printf (are_places ? _ ("Before stage %u: %s") : _ ("Stage %u: %s"), i, formula));
  }
  return texts;
}

static void edit_stage (BrresWindow *window, int number) {
  g_autofree char *key = g_strdup_printf ("stage%d.colour", number);
  brres_property_panel_activate (brres_window_get_properties (window), key);
}

static void add_stage (BrresWindow *window) {
  BrresMaterialDraft draft;
  if (!brres_window_commit_fields (window) || !read_selected (window, &draft))
    return;
  g_autoptr (GPtrArray) choices = describe_stages (&draft.shader, TRUE);
  g_ptr_array_add (choices, g_strdup (_ ("After the last stage")));
  int number = ask_and_perform (
      window, (Question){ &brres_add_stage_edit, "at", N_ ("Add a Stage"), N_ ("_Add") }, choices);
  if (number >= 0)
    edit_stage (window, number);
}

static void remove_stage (BrresWindow *window) {
  BrresMaterialDraft draft;
  if (!brres_window_commit_fields (window) || !read_selected (window, &draft))
    return;
  g_autoptr (GPtrArray) choices = describe_stages (&draft.shader, FALSE);
  ask_and_perform (
      window,
      (Question){ &brres_remove_stage_edit, "stage", N_ ("Remove a Stage"), N_ ("_Remove") },
      choices);
}

static void edit_formulas (BrresWindow *window) {
  edit_stage (window, 0);
}

static void choose_transparency (BrresWindow *window) {
  if (go_to_material (window))
    brres_property_panel_activate (brres_window_get_properties (window), "transparency");
}

static void ask_for_name (BrresWindow *window, GPtrArray *edits) {
  brres_name_editor_start (brres_window_get_editor (window), BRRES_EDIT_ADD, edits->pdata[0], "");
}

static void update_actions (BrresWindow *window) {
  GActionMap *map = G_ACTION_MAP (window);
  BrresMaterialDraft draft;
  gboolean is_material = read_selected (window, &draft);
  guint n_layers = is_material ? draft.material.n_layers : 0;
  guint n_stages = is_material ? draft.shader.n_stages : 0;
  g_autoptr (GArray) sharers =
      is_material ? brres_material_list_sharers (get_target (window)) : NULL;
  brres_action_set_enabled (map, "material-transparency", is_material);
  brres_action_set_enabled (map, "material-formulas", n_stages > 0);
  brres_action_set_enabled (map, "add-layer", is_material && n_layers < BRRES_MAX_LAYERS);
  brres_action_set_enabled (map, "remove-layer", n_layers > 0);
  brres_action_set_enabled (map, "add-stage", is_material && n_stages < BRRES_MAX_TEV_STAGES);
  brres_action_set_enabled (map, "remove-stage", n_stages > 1);
  brres_action_set_enabled (map, SHARING_ACTION, sharers && sharers->len > 0);
  forget_sharing (window);
}

void brres_materials_install (BrresWindow *window) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("material-transparency", choose_transparency, NULL),
    BRRES_ACTION ("material-formulas", edit_formulas, NULL),
    BRRES_ACTION ("add-layer", add_layer, NULL),
    BRRES_ACTION ("remove-layer", remove_layer, NULL),
    BRRES_ACTION ("add-stage", add_stage, NULL),
    BRRES_ACTION ("remove-stage", remove_stage, NULL),
  };
  GActionMap *map = G_ACTION_MAP (window);
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/materials/menu.ui");
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), window);
  brres_action_add_with_state (map, SHARING_ACTION, g_variant_new_boolean (FALSE),
                               G_CALLBACK (leave_state), window);
  brres_window_add_menu (window, _ ("_Materials"),
                         G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  brres_window_add_details (window, brres_material_details_new (view));
  brres_window_set_form (window, &brres_add_material_edit, ask_for_name);
  g_signal_connect_object (brres_window_get_properties (window), "committing",
                           G_CALLBACK (apply_sharing), window, G_CONNECT_SWAPPED);
  brres_view_watch (view, G_CALLBACK (update_actions), window);
  update_actions (window);
}
