/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Editing materials in the window. */

#include "model/properties/property.h"
#include "view/driver/driver.h"
#include "view/widgets/actions.h"

static gboolean value_is (guint entry, const char *key, const char *text) {
  BrresTarget material = { brres_view_get_item (view ()), entry };
  g_autoptr (BrresProperties) properties = brres_properties_read (material, NULL);
  const BrresProperty *row = properties ? brres_properties_find (properties, key, NULL) : NULL;
  g_autofree char *value = row ? brres_properties_get_text (properties, row) : NULL;
  return g_strcmp0 (value, text) == 0;
}

static gboolean activate (gpointer name) {
  brres_activate_action (GTK_WIDGET (window), name);
  return G_SOURCE_REMOVE;
}

/* As its menu item would. */
static void choose (const char *action) {
  g_idle_add (activate, (gpointer) action);
}

static void start_with_new_material (void) {
  START (put_file ("a.brres", COMPLETE (11)), "--group", "Materials");
  AWAIT (names_are ("Bark Petal Plain"));
  press ("Insert");
  AWAIT (focus_is_in (GTK_TYPE_ENTRY));
  type ("Fresh");
  press ("Return");
  AWAIT (cursor_is ("Fresh") && shows ("Transparency"));
}

TEST (a_formula_is_checked_as_it_is_typed_and_applied_with_enter) {
  start_with_new_material ();
  choose ("material-formulas");
  AWAIT (focus_is_in (GTK_TYPE_ENTRY));
  type ("ras *");
  AWAIT (shows ("formula ends"));
  type ("konst0");
  press ("Return");
  AWAIT (value_is (4, "stage0.colour", "ras * konst0"));
}

TEST (layers_and_stages_come_and_go) {
  start_with_new_material ();
  choose ("add-layer");
  answer ("Add Layer", "End Return");
  AWAIT (value_is (4, "layer0.texture", "Grain") && shows ("Stage 1"));
  choose ("remove-stage");
  answer ("Remove", "alt+r");
  AWAIT (value_is (4, "stage1.colour", NULL));
  choose ("remove-layer");
  answer ("Remove", "alt+r");
  AWAIT (value_is (4, "layer0.texture", NULL) && !shows ("Layer 0"));
}

TEST (a_shared_shader_changes_for_all_when_that_is_ticked) {
  start_with_new_material ();
  press ("ctrl+d");
  AWAIT (focus_is_in (GTK_TYPE_ENTRY));
  press ("Return");
  AWAIT (cursor_is ("Fresh_2"));
  choose ("share-shader");
  choose ("add-stage");
  answer ("Add", "alt+a");
  AWAIT (value_is (4, "stage1.colour", "prev") && value_is (5, "stage1.colour", "prev"));
}

TEST (an_entry_of_shaders_edits_its_material) {
  START (put_file ("a.brres", COMPLETE (11)), "--group", "Shaders");
  press ("Down");
  AWAIT (shows ("Stage 0"));
  choose ("add-stage");
  answer ("Add", "alt+a");
  AWAIT (is_modified () && focus_is_in (GTK_TYPE_ENTRY));
  choose ("add-layer");
  answer ("Add Layer", "End Return");
  AWAIT (shows ("Transparency"));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    UI_CASE (a_formula_is_checked_as_it_is_typed_and_applied_with_enter),
    UI_CASE (layers_and_stages_come_and_go),
    UI_CASE (an_entry_of_shaders_edits_its_material),
    UI_CASE (a_shared_shader_changes_for_all_when_that_is_ticked),
  };
  return cmocka_run_group_tests (tests, driver_set_up_group, driver_tear_down_group);
}
