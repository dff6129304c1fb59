/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fighters.h"

#include <glib/gstdio.h>

GBytes *make_costume (const char *fighter, const char *extra) {
  const FixtureModel body = {
    text_of ("Fit%s00", fighter), SAMPLE_NAMES ("TopN", "HipN", "KneeJ", extra),
    SAMPLE_LIST (SampleMaterial, { "Eye", .layers = { { "Open", NULL } } })
  };
  GBytes *models = BRRES (.version_set = 9,
                          MODELS (body, MODEL (text_of ("Fit%sShd", fighter), "TopN", "HipN")));
  return ARC (MEMBER (models), MEMBER (BRRES (.version_set = 9, TEXTURES ("Open", "Shut"))));
}

static GBytes *make_motions (void) {
  const SampleCurve shut = SAMPLE_CURVE ({ 0, 0 }, { 5, 1 });
  const SampleAnimation blink = { 10, SAMPLE_LIST (SampleTrack, { "Eye", .value = &shut }),
                                  .names = SAMPLE_NAMES ("Open", "Shut") };
  return ARC (MEMBER (
      BRRES (.version_set = 9, MOTIONS (MOTION ("Wait", "TopN", "HipN", "KneeJ", "Hat")),
             .others = SAMPLE_LIST (SampleFile, { "Blink", SAMPLE_PAT0, .animation = &blink }))));
}

void put_fighter (const char *folder, const char *fighter) {
  assert_int_equal (g_mkdir_with_parents (folder, 0700), 0);
  GBytes *first = make_costume (fighter, NULL);
  put_file (text_of ("%s/Fit%s00.pac", folder, fighter), first);
  put_file (text_of ("%s/Fit%s00.pcs", folder, fighter), packed (BRRES_CODEC_LZ10, first));
  put_file (text_of ("%s/Fit%s01.pac", folder, fighter), make_costume (fighter, "Hat"));
  put_file (text_of ("%s/Fit%sMotionEtc.pac", folder, fighter), make_motions ());
}

const char *names_on_disk (const char *file, const char *group) {
  return names_at (snapshot_of (get_file (file)), group);
}
