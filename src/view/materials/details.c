/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/materials/details.h"

#include "model/edit/materials/draft.h"
#include "model/properties/materials/formula.h"

#include <glib/gi18n.h>

typedef struct {
  GtkLabel *formulas;
  GtkWidget *sharing;
} Details;

static char *mark_up_formulas (const BrresMaterialDraft *draft) {
  GString *markup = g_string_new (NULL);
  for (guint i = 0; i < draft->shader.n_stages; i++) {
    const BrresTevStage *stage = &draft->shader.tev.stages[i];
    guint layer = brres_material_find_layer (&draft->material, stage);
    g_autofree char *title =
        layer == BRRES_NO_LAYER ? g_strdup_printf (_ ("Stage %u"), i)
                                : g_strdup_printf (_ ("Stage %u, where tex is layer %u"), i, layer);
    g_autofree char *colour = brres_formula_to_text (&stage->colour, BRRES_FORMULA_COLOUR);
    g_autofree char *alpha = brres_formula_to_text (&stage->alpha, BRRES_FORMULA_ALPHA);
    g_autofree char *lines =
        g_markup_printf_escaped ("%s<b>%s</b>\n%s <tt>%s</tt>\n%s <tt>%s</tt>", i ? "\n" : "",
                                 title, _ ("Colour:"), colour, _ ("Alpha:"), alpha);
    g_string_append (markup, lines);
  }
  return g_string_free (markup, FALSE);
}

static void show_sharers (GtkWidget *sharing, BrresTarget material) {
  g_autoptr (GArray) sharers = brres_material_list_sharers (material);
  g_autofree char *names = brres_targets_join_names (sharers);
  g_autofree char *text =
      g_strdup_printf (ngettext ("Change this shader for %u other material too",
                                 "Change this shader for %u other materials too", sharers->len),
                       sharers->len);
  gtk_label_set_text (GTK_LABEL (gtk_bin_get_child (GTK_BIN (sharing))), text);
  gtk_widget_set_tooltip_text (sharing, names);
  gtk_widget_set_visible (sharing, sharers->len > 0);
}

static void on_view_changed (GtkWidget *panel, guint changes, BrresView *view) {
  if (!(changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM | BRRES_VIEW_SELECTION)))
    return;
  const Details *details = g_object_get_data (G_OBJECT (panel), "details");
  BrresTarget material = brres_target_get_material (brres_view_get_target (view));
  BrresMaterialDraft draft;
  gboolean is_shown = material.item && brres_material_draft_read (&draft, material, NULL);
  gtk_widget_set_visible (panel, is_shown);
  if (!is_shown)
    return;
  g_autofree char *markup = mark_up_formulas (&draft);
  gtk_label_set_markup (details->formulas, markup);
  show_sharers (details->sharing, material);
}

GtkWidget *brres_material_details_new (BrresView *view) {
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/brres/materials/details.ui");
  GObject *panel = gtk_builder_get_object (builder, "panel");
  Details details = { GTK_LABEL (gtk_builder_get_object (builder, "formulas")),
                      GTK_WIDGET (gtk_builder_get_object (builder, "sharing")) };
  g_object_set_data_full (panel, "details", g_memdup2 (&details, sizeof details), g_free);
  brres_view_watch (view, G_CALLBACK (on_view_changed), panel);
  /* It has to outlast the builder, and its container takes over the reference. */
  g_object_force_floating (g_object_ref (panel));
  return GTK_WIDGET (panel);
}
