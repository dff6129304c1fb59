/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Adding, replacing and removing the tracks of CHR0, VIS0, PAT0, SRT0 and CLR0. */

#include "format/brres/animation/track.h"
#include "judging.h"

#define FOR_EACH_VERSION(version) for (guint version = 8; version <= 11; version++)
#define FOR_EACH_TYPE(type) for (BrresType type = BRRES_CHR0; type <= BRRES_SRT0; type++)
#define ADDED NAME ("Added")

enum {
  ROTATE_X = 3 * CHR0_ROTATION,
  TRANSLATE_X = 3 * CHR0_TRANSLATION,
};

static Draft draft_animation (GBytes *file, BrresType type) {
  return draft_first (file, type, BRRES_GROUP_TRACKS);
}

static guint count_tracks (const BrresPart *animation) {
  return brres_part_count_entries (animation, BRRES_GROUP_TRACKS);
}

/* The animation as a reader finds it in the saved file, which must be sound. */
static const BrresPart *reread (Draft draft) {
  GBytes *file = save_draft (draft);
  assert_string_equal (errors_of (snapshot_of (file)), "");
  return draft_animation (file, draft.subfile->type).subfile;
}

static void free_track (gpointer track) {
  brres_track_data_clear (track);
  g_free (track);
}

static BrresTrackData *new_track (BrresType type) {
  BrresTrackData *track = keep (g_new (BrresTrackData, 1), free_track);
  brres_track_data_init (track, type);
  return track;
}

static BrresTrackData *track_of (const BrresPart *animation, guint entry) {
  BrresTrackData *track = new_track (animation->type);
  assert_done (brres_track_data_read, track, animation, entry);
  return track;
}

static void set_key (BrresCurve *curve, float frame, float value) {
  brres_curve_set_key (curve, (BrresCurveKey){ .frame = frame, .value = value });
}

static const char *keys_of (const BrresCurve *curve) {
  const char *text = "";
  for (guint i = 0; curve->keys && i < curve->keys->len; i++) {
    const BrresCurveKey *key = &g_array_index (curve->keys, BrresCurveKey, i);
    text = text_of ("%s%s%g:%g", text, i ? " " : "", key->frame, key->value);
  }
  return text;
}

/* Makes a track drive one more thing, which takes a list. */
static BrresTrackData *extend (BrresTrackData *track) {
  if (track->type == BRRES_CHR0) {
    for (guint frame = 0; frame < 2; frame++)
      set_key (&track->chr0.curves[1], (float) frame, 100.125F);
  } else if (track->type == BRRES_SRT0) {
    track->srt0.layers[9].is_driven = TRUE;
    set_key (&track->srt0.layers[9].curves[SRT0_TRANSLATION_V], 1, -2.25F);
    set_key (&track->srt0.layers[9].curves[SRT0_TRANSLATION_V], 0, 1.5F);
  } else if (track->type == BRRES_VIS0) {
    g_clear_pointer (&track->vis0.frames, g_byte_array_unref);
    track->vis0.frames =
        g_byte_array_append (g_byte_array_new (), (const guint8[]){ FALSE, TRUE }, 2);
  } else if (track->type == BRRES_CLR0) {
    g_clear_pointer (&track->clr0.colours[10].values, g_array_unref);
    GArray *values = g_array_new (FALSE, FALSE, sizeof (guint32));
    g_array_append_vals (values, (const guint32[]){ 0x11223344, 0x55667788 }, 2);
    track->clr0.colours[10] = (BrresClr0Colour){ values, .mask = 0xFF };
  } else {
    const BrresPat0Key keys[] = { { 0, .names = { NAME ("Extra"), NAME ("ExtraColours") } },
                                  { 1, .names = { NAME ("Extra2"), NAME ("ExtraColours") } } };
    GArray *all = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *keys), keys, 2);
    track->pat0.layers[7] = (BrresPat0Layer){ all, .uses = { TRUE, TRUE } };
  }
  return track;
}

static void assert_extended (const BrresPart *animation, guint entry) {
  const BrresTrackData *track = track_of (animation, entry);
  guint last_frame = brres_animation_count_frames (animation);
  if (track->type == BRRES_CHR0) {
    BrresBone bone = { 0 };
    brres_track_move_bone ((BrresTrack){ animation, entry }, 1, &bone);
    assert_true (bone.transform.values[BRRES_SCALE][1] == 100.125F);
  } else if (track->type == BRRES_SRT0) {
    assert_string_equal (keys_of (&track->srt0.layers[9].curves[SRT0_TRANSLATION_V]),
                         "0:1.5 1:-2.25");
    assert_true (brres_curve_is_constant (&track->srt0.layers[9].curves[SRT0_SCALE_V], 1));
  } else if (track->type == BRRES_VIS0) {
    assert_false (brres_track_is_visible ((BrresTrack){ animation, entry }, 0));
    assert_true (brres_track_is_visible ((BrresTrack){ animation, entry }, (float) last_frame));
  } else if (track->type == BRRES_CLR0) {
    const BrresClr0Colour *colour = &track->clr0.colours[10];
    assert_int_equal (colour->mask, 0xFF);
    assert_int_equal (g_array_index (colour->values, guint32, 0), 0x11223344);
    assert_int_equal (g_array_index (colour->values, guint32, last_frame), 0x55667788);
  } else {
    const BrresPat0Key *key = &g_array_index (track->pat0.layers[7].keys, BrresPat0Key, 1);
    assert_true (key->frame == 1 && key->names[0] == NAME ("Extra2") &&
                 key->names[1] == NAME ("ExtraColours"));
  }
}

TEST (a_track_of_every_kind_and_version_can_be_added_and_removed_again) {
  FOR_EACH_VERSION (version) {
    FOR_EACH_TYPE (type) {
      Draft draft = draft_animation (COMPLETE (version), type);
      guint entry = count_tracks (draft.subfile) + 1;
      assert_done (brres_animation_add_track, draft.subfile, ADDED, extend (new_track (type)));
      assert_extended (reread (draft), entry);
      assert_done (brres_subfile_remove_entry, draft.subfile, BRRES_GROUP_TRACKS, entry);
      assert_int_equal (count_tracks (reread (draft)), entry - 1);
      if (type != BRRES_PAT0) /* which keeps the names that it gained */
        assert_same_bytes (save_draft (draft), COMPLETE (version));
    }
  }
}

TEST (a_track_can_be_replaced_by_a_larger_one_and_by_its_old_self) {
  FOR_EACH_VERSION (version) {
    FOR_EACH_TYPE (type) {
      Draft draft = draft_animation (COMPLETE (version), type);
      const BrresTrackData *original = track_of (draft.subfile, 1);
      assert_done (brres_animation_replace_track, draft.subfile, 1,
                   extend (track_of (draft.subfile, 1)));
      assert_extended (reread (draft), 1);
      assert_done (brres_animation_replace_track, draft.subfile, 1, original);
      if (type != BRRES_PAT0)
        assert_same_bytes (save_draft (draft), COMPLETE (version));
    }
  }
}

TEST (an_animation_can_lose_all_its_tracks_and_take_one_of_another_version) {
  FOR_EACH_VERSION (version) {
    FOR_EACH_TYPE (type) {
      Draft draft = draft_animation (COMPLETE (version), type);
      const BrresPart *source = draft_animation (COMPLETE (19 - version), type).subfile;
      while (count_tracks (draft.subfile) > 0)
        assert_done (brres_subfile_remove_entry, draft.subfile, BRRES_GROUP_TRACKS, 1);
      assert_string_equal (errors_of (snapshot_of (save_draft (draft))), "");
      assert_done (brres_animation_add_track, draft.subfile, ADDED, extend (track_of (source, 1)));
      assert_extended (reread (draft), 1);
    }
  }
}

static BrresCurve *find_keyed (BrresTrackData *track) {
  BrresCurve *curve = track->chr0.curves;
  while (!curve->keys)
    curve++;
  return curve;
}

TEST (equal_key_lists_are_stored_once_and_editing_one_leaves_its_sharers) {
  Draft draft = draft_animation (COMPLETE (9), BRRES_CHR0);
  gsize size = g_bytes_get_size (draft.subfile->bytes);
  const char *keys = keys_of (find_keyed (track_of (draft.subfile, 2)));
  assert_done (brres_animation_add_track, draft.subfile, ADDED, track_of (draft.subfile, 1));
  assert_int_equal (g_bytes_get_size (draft.subfile->bytes) - size, BRRES_ROW_SIZE + 8 + 6 * 4);

  BrresTrackData *first = track_of (draft.subfile, 1);
  assert_string_equal (keys_of (find_keyed (first)), keys);
  set_key (find_keyed (first), 0, 77);
  assert_done (brres_animation_replace_track, draft.subfile, 1, first);
  assert_holds (keys_of (find_keyed (track_of (reread (draft), 1))), "0:77 ");
  assert_string_equal (keys_of (find_keyed (track_of (reread (draft), 2))), keys);
}

/* Stores a rotation about X in the first track, and returns what is read back. */
static BrresCurve *store_rotation (Draft draft, BrresCurveFormat format, const BrresCurveKey *keys,
                                   guint count) {
  BrresTrackData *track = new_track (BRRES_CHR0);
  track->chr0.curves[ROTATE_X] =
      (BrresCurve){ format, .step = 0.5F, .base = -1,
                    .keys = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *keys), keys,
                                                 count) };
  assert_done (brres_animation_replace_track, draft.subfile, 1, track);
  return &track_of (reread (draft), 1)->chr0.curves[ROTATE_X];
}

TEST (a_packed_format_stays_while_it_is_exact_and_otherwise_gives_way_to_floats) {
  static const BrresCurveKey exact[] = { { 0, 45, 0, 0 }, { 1, 90, 0, 0 } };
  static const BrresCurveKey finer[] = { { 0, 45, 0, 0 }, { 1, 90.1F, 0, 0 } };
  for (BrresCurveFormat format = BRRES_CURVE_KEYS_32; format <= BRRES_CURVE_ANGLE_KEYS; format++) {
    if (format == BRRES_CURVE_UNKNOWN)
      continue;
    Draft draft =
        draft_animation (COMPLETE (format == BRRES_CURVE_ANGLE_KEYS ? 8 : 11), BRRES_CHR0);
    const BrresCurve *curve = store_rotation (draft, format, exact, 2);
    assert_int_equal (curve->format, format);
    assert_holds (keys_of (curve), "0:45 1:90");
    curve = store_rotation (draft, format, finer, 2);
    assert_int_equal (curve->format, brres_list_layout (format)->has_keys ? BRRES_CURVE_KEYS_96
                                                                          : BRRES_CURVE_SAMPLES_32);
    assert_holds (keys_of (curve), "0:45 1:90.1");
  }
}

TEST (samples_become_keys_that_play_the_same_where_a_version_has_no_samples) {
  static const BrresCurveKey samples[] = { { 0, 0, 0, 0 }, { 1, 4, 0, 0 }, { 2, 2, 0, 0 } };
  Draft draft = draft_animation (COMPLETE (8), BRRES_CHR0);
  assert_int_equal (store_rotation (draft, BRRES_CURVE_SAMPLES_8, samples, 3)->format,
                    BRRES_CURVE_KEYS_96);
  static const float expected[] = { 0, 1, 2, 3, 4, 3.5F, 3, 2.5F, 2, 2 };
  for (gsize quarter = 0; quarter < G_N_ELEMENTS (expected); quarter++) {
    BrresBone bone = { 0 };
    brres_track_move_bone ((BrresTrack){ draft.subfile, 1 }, (float) quarter / 4, &bone);
    assert_true (bone.transform.values[BRRES_ROTATION][0] == expected[quarter]);
  }
}

TEST (flags_and_the_search_hint_follow_the_keys) {
  Draft draft = draft_animation (COMPLETE (11), BRRES_CHR0);
  BrresTrackData *track = new_track (BRRES_CHR0);
  assert_done (brres_animation_replace_track, draft.subfile, 1, track);
  assert_int_equal (track_of (reread (draft), 1)->chr0.flags.stored, 0x003FE07F);
  set_key (&track->chr0.curves[TRANSLATE_X], 2, 1);
  set_key (&track->chr0.curves[TRANSLATE_X], 10, 5);
  track->chr0.is_from_model[CHR0_ROTATION] = TRUE;
  assert_done (brres_animation_replace_track, draft.subfile, 1, track);
  track = track_of (reread (draft), 1);
  assert_int_equal (track->chr0.flags.stored, 0xC137E119);
  assert_float_equal (track->chr0.curves[TRANSLATE_X].hint.value, 0.125F, 1e-6);

  set_key (&track->chr0.curves[TRANSLATE_X], 18, 5);
  assert_done (brres_animation_replace_track, draft.subfile, 1, track);
  assert_float_equal (track_of (reread (draft), 1)->chr0.curves[TRANSLATE_X].hint.value, 0.0625F,
                      1e-6);
}

TEST (a_pattern_key_without_a_name_is_refused) {
  Draft draft = draft_animation (COMPLETE (9), BRRES_PAT0);
  BrresTrackData *track = extend (new_track (BRRES_PAT0));
  g_autoptr (GError) error = NULL;
  g_array_index (track->pat0.layers[7].keys, BrresPat0Key, 1).names[0] = NULL;
  assert_false (brres_animation_add_track (draft.subfile, ADDED, track, &error));
  assert_error (error, BRRES_ERROR_REFUSED, "on frame 1");
}

static void judge_edits (GBytes *file, BrresType type) {
  Draft draft = draft_animation (file, type);
  GBytes *original = save_draft (draft);
  const char *before = oracle_facts (original);
  guint entry = count_tracks (draft.subfile) + 1;
  assert_done (brres_animation_add_track, draft.subfile, ADDED, track_of (draft.subfile, 1));
  assert_done (brres_animation_replace_track, draft.subfile, entry,
               extend (track_of (draft.subfile, entry)));
  assert_done (brres_animation_add_track, draft.subfile, NAME ("Plain"), new_track (type));
  const char *after = oracle_facts (save_draft (draft));
  assert_no_new_faults (original, save_draft (draft));
  assert_string_equal (find_lost_fact (before, after, "^.*: order .*|settings [0-9]+ [0-9]+ "), "");
  assert_holds (after, type == BRRES_PAT0
                           ? "Added: layer 7 key 0001 frame 1 texture Extra2 palette ExtraColours"
                           : "Added: track ");

  const char *first = brres_part_find_group (draft.subfile, BRRES_GROUP_TRACKS)->nodes[1].name;
  assert_done (brres_subfile_remove_entry, draft.subfile, BRRES_GROUP_TRACKS, 1);
  assert_no_new_faults (original, save_draft (draft));
  const char *removed = text_of ("^.*(: order |\\Q%s\\E: ).*", first);
  assert_string_equal (find_lost_fact (after, oracle_facts (save_draft (draft)), removed), "");
}

TEST (the_oracle_finds_what_was_asked_for_and_no_other_change_in_real_animations_of_each_version) {
  static const struct {
    const char *name;
    BrresType type;
    guint version;
  } files[] = {
    { "choropu.brres", BRRES_CHR0, 3 }, { "EndingAll31.pac", BRRES_CHR0, 4 },
    { "pocha.brres", BRRES_CHR0, 5 },   { "FitCaptain.pac", BRRES_VIS0, 3 },
    { "brvia.brres", BRRES_VIS0, 4 },   { "EndingAll31.pac", BRRES_PAT0, 3 },
    { "Pat0.brres", BRRES_PAT0, 4 },    { "old_mario_gc_hayasi.brres", BRRES_SRT0, 4 },
    { "016.szs", BRRES_SRT0, 5 },       { "STGFAMICOM.pac", BRRES_CLR0, 3 },
    { "047.szs", BRRES_CLR0, 4 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    GBytes *file = get_file (shared_file (text_of ("corpus/%s", files[i].name)));
    assert_int_equal (draft_animation (file, files[i].type).subfile->version, files[i].version);
    judge_edits (file, files[i].type);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (a_track_of_every_kind_and_version_can_be_added_and_removed_again),
    CASE (a_track_can_be_replaced_by_a_larger_one_and_by_its_old_self),
    CASE (an_animation_can_lose_all_its_tracks_and_take_one_of_another_version),
    CASE (equal_key_lists_are_stored_once_and_editing_one_leaves_its_sharers),
    CASE (a_packed_format_stays_while_it_is_exact_and_otherwise_gives_way_to_floats),
    CASE (samples_become_keys_that_play_the_same_where_a_version_has_no_samples),
    CASE (flags_and_the_search_hint_follow_the_keys),
    CASE (a_pattern_key_without_a_name_is_refused),
    CASE (
        the_oracle_finds_what_was_asked_for_and_no_other_change_in_real_animations_of_each_version),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
