/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The items of a scene, and user data. */

#include "format/brres/splice/scene-values.h"
#include "model/properties/property.h"
#include "support/desk.h"

#define FOR_EACH_SET(set) for (guint set = SAMPLE_OLDEST_SET; set < SAMPLE_OLDEST_SET + 4; set++)
#define assert_property(path, key, text) assert_string_equal (property_at (path, key), text)

static const char *property_at (const char *path, const char *key) {
  g_autoptr (BrresProperties) properties =
      brres_properties_read (entry_at (reopened (0), path), NULL);
  assert_non_null (properties);
  const BrresProperty *row = brres_properties_find (properties, key, NULL);
  assert_non_null (row);
  return keep_text (brres_properties_get_text (properties, row));
}

static const char *remark_on (const char *path) {
  g_autoptr (BrresProperties) properties =
      brres_properties_read (entry_at (reopened (0), path), NULL);
  char *remark = brres_properties_get_remark (properties);
  return remark ? keep_text (remark) : NULL;
}

TEST (items_are_added_edited_and_removed_again) {
  FOR_EACH_SET (set) {
    GBytes *original = COMPLETE (set);
    DESK (original);
    edit ("add Lights Moon\nadd Fogs Haze\nadd Stage Top --kind camera\nadd AmbLights Dusk\n"
          "add LightSet Late\nset Late ambient=Dusk light3=Moon\n"
          "set Moon type=spot colour=102030FF position=1,2,3.5\nset Haze type=exp2 end=900\n"
          "set Cameras/Top field-of-view=55");
    assert_sound (0);
    assert_property ("Late", "number", "4");
    assert_property ("Late", "light0", "Moon");
    assert_property ("Moon", "position", "1,2,3.5");
    assert_property ("Moon", "type", "spot");
    assert_property ("Haze", "type", "exp2");
    assert_property ("Cameras/Top", "field-of-view", "55");
    assert_refused ("remove Moon", BRRES_ERROR_REFUSED, "Late");
    assert_refused ("set Late light1=Star", BRRES_ERROR_REFUSED, "no light “Star”");
    edit ("remove Late\nremove Moon\nremove Haze\nremove Cameras/Top\nremove Dusk");
    assert_same_bytes (extracted (reopened (0), "Stage"),
                       extracted (snapshot_of (original), "Stage"));
  }
}

TEST (the_others_keep_their_numbers_and_a_kind_goes_with_its_last_item) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("remove Day\nremove Sun\nremove Mist");
    assert_sound (0);
    assert_property ("Night", "number", "3");
    assert_property ("Lamp", "number", "1");
    edit ("remove Night\nremove Lamp\nremove Sky\nremove Eye");
    assert_names (0, "Stage", "");
    edit ("add Stage A --kind camera\nadd Stage B --kind light\nadd Stage C --kind fog");
    assert_names (0, "Stage", "Lights(NW4R) Fogs(NW4R) Cameras(NW4R)");
    assert_property ("Fogs/C", "number", "0");
    assert_sound (0);
  }
}

static guint32 field_of (const char *path, BrresTag tag) {
  BrresTarget target = entry_at (reopened (0), path);
  const BrresItem *subfile = brres_target_get_part (target);
  BrresRecord record =
      subfile ? brres_subfile_get_header (subfile->part)
              : brres_subfile_get_entry (target.item->part, target.item->group, target.entry);
  return brres_record_get (&record, tag);
}

TEST (specular_lights_are_numbered_after_all_the_others) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("set Lamp specular=yes");
    assert_int_equal (field_of ("Lamp", BRRES_TAG_LIGHT), 2);
    edit ("duplicate Lamp Torch\nadd Lights Moon");
    assert_int_equal (field_of ("Lamp", BRRES_TAG_LIGHT), 4);
    assert_int_equal (field_of ("Torch", BRRES_TAG_LIGHT), 5);
    assert_int_equal (field_of ("AnmScn/Stage", BRRES_TAG_LIGHT), 2);
    edit ("remove Moon\nset Lamp specular=no");
    assert_int_equal (field_of ("Torch", BRRES_TAG_LIGHT), 3);
    assert_int_equal (field_of ("AnmScn/Stage", BRRES_TAG_LIGHT), 1);
    assert_sound (0);
  }
}

TEST (a_light_set_holds_no_more_than_the_hardware) {
  DESK (COMPLETE (11));
  edit ("set Lamp specular=yes\nset Day light2=Lamp light3=Lamp light4=Sun");
  assert_refused ("set Day light5=Sun", BRRES_ERROR_LIMIT, "“Day” would need 9 lights");
  assert_refused ("set Sun specular=yes", BRRES_ERROR_LIMIT, "“Day” would need 10 lights");
}

TEST (an_animated_value_keeps_its_keys_until_it_is_set) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    guint32 size = field_of ("AnmScn/Stage", BRRES_TAG_SIZE);
    assert_property ("Eye", "position", "1,10,40");
    edit ("set Eye position=1,11,40 near=2");
    assert_holds (remark_on ("Eye"), "position");
    assert_refused ("set Eye position=5,11,40", BRRES_ERROR_HARMFUL, "lose its keys");
    edit ("set Eye position=5,11,40 --force");
    assert_property ("Eye", "position", "5,11,40");
    assert_null (remark_on ("Eye"));
    assert_int_equal (field_of ("AnmScn/Stage", BRRES_TAG_SIZE), size - (8 + 3 * 12));
    assert_holds (remark_on ("Mist"), "start");
    edit ("set Sun on=no");
    assert_property ("Sun", "on", "no");
    assert_sound (0);
  }
}

TEST (a_copy_has_the_keys_and_the_user_data_and_outlives_its_original) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("duplicate Eye Twin\nduplicate Day Noon\nremove Eye\nduplicate Twin/UserData/Ratio Half");
    assert_property ("Twin", "position", "1,10,40");
    assert_holds (remark_on ("Twin"), "position");
    assert_names (0, "Twin/UserData", "Count Ratio Label Half");
    assert_property ("Twin/UserData/Label", "value", "Stem");
    assert_property ("Half", "value", "0.5");
    assert_property ("Noon", "light1", "Lamp");
    assert_sound (0);
  }
}

/* The first words of each list of an item. */
static const char *lists_of (const BrresSnapshot *file, const char *path) {
  BrresTarget target = entry_at (file, path);
  const BrresPart *scene = target.item->part;
  BrresSceneItem item = brres_scene_read_item (scene, target.item->group->kind, target.entry);
  BrresSpan span = brres_span_of (scene->bytes);
  const char *text = "";
  for (guint i = 0; i < SCN0_MAX_ITEM_WORDS; i++)
    if (item.lists[i])
      text = text_of ("%s %u:%X,%X", text, i, brres_u32 (span, item.lists[i]) >> 24, item.words[i]);
  return text;
}

TEST (items_are_copied_from_another_scene_with_what_they_need) {
  FOR_EACH_SET (set) {
    put_file ("donor", COMPLETE (11));
    DESK (COMPLETE (set));
    edit ("rename Sun Star\nremove Eye\nremove Mist");
    assert_holds (edit ("add AnmScn/Stage Noon --from donor --entry Day"),
                  "Copies its light “Sun”");
    edit ("add AnmScn/Stage Eye --from donor --entry Eye\nadd AnmScn/Stage Mist --from donor "
          "--entry Mist");
    static const char *const animated[] = { "Sun", "Eye", "Mist" };
    for (gsize i = 0; i < G_N_ELEMENTS (animated); i++) {
      assert_string_not_equal (lists_of (reopened (0), animated[i]), "");
      assert_string_equal (lists_of (reopened (0), animated[i]),
                           lists_of (snapshot_of (COMPLETE (11)), animated[i]));
    }
    assert_property ("Noon", "light0", "Sun");
    edit ("add Eye/UserData Tag --from donor --entry Sun/UserData/Label");
    assert_property ("Eye/UserData/Tag", "value", "Stem");
    assert_refused ("add AnmScn/Stage X --from donor --entry Bones/Stem", BRRES_ERROR_REFUSED,
                    "not an item");
    assert_sound (0);
  }
}

TEST (user_data_comes_and_goes_with_its_items) {
  static const char *const owners[] = { "Bones/Tag", "Materials/Petal", "Lamp" };
  FOR_EACH_SET (set) {
    for (gsize i = 0; i < G_N_ELEMENTS (owners); i++) {
      DESK (COMPLETE (set));
      edit (text_of ("add-user-data %s One\nadd-user-data %s Two", owners[i], owners[i]));
      edit ("set One type=floats value=0.1,-2\nset Two type=text value=hello");
      assert_property ("One", "value", "0.1,-2");
      assert_refused ("set Two type=integers", BRRES_ERROR_REFUSED, "Each part");
      edit ("remove One");
      assert_property ("Two", "value", "hello");
      assert_sound (0);
      edit ("remove Two");
      assert_false (
          brres_path_exists (reopened (0), text_of ("%s/UserData", owners[i]), BRRES_WANT_GROUP));
      assert_sound (0);
    }
  }
}

TEST (other_items_of_user_data_keep_their_values) {
  static const char *const owners[] = { "Bones/Stem", "Materials/Bark", "Sun",
                                        "Sway",       "Plant",          "Textures(NW4R)/Grain" };
  DESK (COMPLETE (11));
  for (gsize i = 0; i < G_N_ELEMENTS (owners); i++) {
    const char *group = text_of ("%s/UserData", owners[i]);
    edit (text_of ("set '%s/Count' value=1,2,3\nadd '%s' More", group, group));
    assert_names (0, group, "Count Ratio Label More");
    assert_property (text_of ("%s/Count", group), "value", "1,2,3");
    assert_property (text_of ("%s/Ratio", group), "value", "0.5");
    assert_property (text_of ("%s/Label", group), "value", "Stem");
    assert_sound (0);
  }
  DESK (COMPLETE (9));
  assert_refused ("add-user-data Sway One", BRRES_ERROR_REFUSED, "newest versions");
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (items_are_added_edited_and_removed_again),
    CASE (the_others_keep_their_numbers_and_a_kind_goes_with_its_last_item),
    CASE (specular_lights_are_numbered_after_all_the_others),
    CASE (a_light_set_holds_no_more_than_the_hardware),
    CASE (an_animated_value_keeps_its_keys_until_it_is_set),
    CASE (a_copy_has_the_keys_and_the_user_data_and_outlives_its_original),
    CASE (items_are_copied_from_another_scene_with_what_they_need),
    CASE (user_data_comes_and_goes_with_its_items),
    CASE (other_items_of_user_data_keep_their_values),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
