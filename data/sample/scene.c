/* SPDX-License-Identifier: GPL-3.0-or-later */

/* SCN0. Only names, user data and one curve an item vary; the rest are plain defaults. */

#include "subfile.h"

enum {
  LIGHTS_IN_A_SET = 8,
  UNBOUND = 0xFFFF,
};

/* Writes what follows the item's common header. */
typedef void PutFields (SampleWriter *out, gsize start, const SampleSceneItem *item);

/* `flags` marks every field as constant; this unmarks the one that the item's curve drives. */
static void put_flags (SampleWriter *out, guint32 flags, const SampleSceneItem *item, guint bit) {
  sample_put_u32 (out, item->curve ? flags & ~(1U << bit) : flags);
}

static void put_light_set (SampleWriter *out, gsize start, const SampleSceneItem *item) {
  guint n_lights = sample_count (item->lights);
  sample_put_name (out, start, item->ambient_light);
  sample_put_u16 (out, UNBOUND);
  sample_put_u8 (out, n_lights);
  sample_align (out, 4);
  gsize table = sample_here (out);
  for (guint i = 0; i < LIGHTS_IN_A_SET; i++)
    sample_put_name (out, table, i < n_lights ? item->lights[i] : NULL);
  for (guint i = 0; i < LIGHTS_IN_A_SET; i++)
    sample_put_u16 (out, UNBOUND);
}

static void put_ambient_light (SampleWriter *out, gsize start G_GNUC_UNUSED,
                               const SampleSceneItem *item G_GNUC_UNUSED) {
  sample_put_u32 (out, 0x80000003); /* constant; lights both colour and alpha */
  sample_put_u32 (out, 0x606060FF);
}

static void put_light (SampleWriter *out, gsize start, const SampleSceneItem *item) {
  sample_pad_to (out, start + 0x1C);
  put_flags (out, 0xFFF80035, item, 19); /* directional and switched on */
  sample_pad_to (out, start + 0x24);
  sample_put_curve (out, sample_here (out), item->curve, 0);
  sample_put_floats (out, (const float[]){ 20, 20 }, 2); /* Y and Z; it aims at the origin */
  sample_put_u32 (out, 0xFFFFFFFF);
}

static void put_fog (SampleWriter *out, gsize start G_GNUC_UNUSED, const SampleSceneItem *item) {
  put_flags (out, 0xE0000000, item, 29);
  sample_put_u32 (out, 2); /* linear */
  sample_put_curve (out, sample_here (out), item->curve, 0);
  sample_put_f32 (out, 500); /* where it ends */
  sample_put_u32 (out, 0xC0D0E0FF);
}

static void put_camera (SampleWriter *out, gsize start, const SampleSceneItem *item) {
  sample_put_u32 (out, 0);               /* perspective */
  put_flags (out, 0xFFFE0003, item, 17); /* aims at a point, here the origin */
  sample_pad_to (out, start + 0x20);
  sample_put_curve (out, sample_here (out), item->curve, 0);
  sample_put_floats (out, (const float[]){ 10, 40, 4.0F / 3, 1, 1000 }, 5); /* Y, Z, frustum */
  sample_pad_to (out, start + 0x54);
  sample_put_f32 (out, 40); /* field of view */
}

static const struct {
  const char *name;
  PutFields *put_fields;
  gsize item_size;
  gsize user_data_at;
} kinds[SAMPLE_N_SCENE_GROUPS] = {
  [SAMPLE_LIGHT_SETS] = { "LightSet(NW4R)", put_light_set, 0x4C, 0 },
  [SAMPLE_AMBIENT_LIGHTS] = { "AmbLights(NW4R)", put_ambient_light, 0x1C, 0 },
  [SAMPLE_LIGHTS] = { "Lights(NW4R)", put_light, 0x5C, 0x18 },
  [SAMPLE_FOGS] = { "Fogs(NW4R)", put_fog, 0x28, 0 },
  [SAMPLE_CAMERAS] = { "Cameras(NW4R)", put_camera, 0x5C, 0x1C },
};

static guint count_places (const SampleSceneItem *items) {
  guint count = 0;
  for (; items && items->name; items++)
    count += items->n_gaps_before + 1;
  return count;
}

/* A gap has no `item`. */
static void put_place (SampleWriter *out, gsize scene, SampleSceneGroup kind,
                       const SampleSceneItem *item, guint index, guint place) {
  gsize start = sample_begin_item (out, scene);
  sample_put_name (out, start, item ? item->name : NULL);
  sample_put_u32 (out, item ? index : G_MAXUINT32);
  sample_put_u32 (out, item ? place : G_MAXUINT32);
  if (item)
    kinds[kind].put_fields (out, start, item);
  sample_pad_to (out, start + kinds[kind].item_size);
  sample_end_item (out, start);
}

static void put_array (SampleWriter *out, const SampleSubfile *subfile, SampleSceneGroup kind,
                       gsize group) {
  const SampleSceneItem *items = subfile->file->scene->groups[kind];
  sample_link_section (out, subfile, 1 + kind);
  for (guint i = 0, place = 0; items[i].name; i++) {
    for (guint gap = 0; gap < items[i].n_gaps_before; gap++)
      put_place (out, subfile->start, kind, NULL, i, place++);
    sample_link_entry (out, group, i);
    put_place (out, subfile->start, kind, &items[i], i, place++);
  }
}

static void put_user_data (SampleWriter *out, const SampleScene *scene, SampleSceneGroup kind,
                           gsize group) {
  const SampleSceneItem *items = scene->groups[kind];
  for (guint i = 0; kinds[kind].user_data_at && items[i].name; i++) {
    gsize start = sample_entry_target (out, group, i);
    sample_put_user_data (out, start + kinds[kind].user_data_at, start, items[i].user_data);
  }
}

void sample_put_scn0 (SampleWriter *out, const SampleSubfile *subfile) {
  const SampleScene *scene = subfile->file->scene;
  sample_put_name (out, subfile->start, NULL); /* source path */
  sample_put_u16 (out, scene->n_frames);
  sample_put_u16 (out, 0); /* specular lights */
  sample_put_u32 (out, 1); /* loops */

  const char *names[SAMPLE_N_SCENE_GROUPS + 1] = { 0 };
  SampleSceneGroup present[SAMPLE_N_SCENE_GROUPS];
  guint n_present = 0;
  for (SampleSceneGroup kind = 0; kind < SAMPLE_N_SCENE_GROUPS; kind++) {
    guint n_places = count_places (scene->groups[kind]);
    sample_put_u16 (out, n_places);
    if (n_places > 0) {
      names[n_present] = kinds[kind].name;
      present[n_present++] = kind;
    }
  }
  sample_align (out, 4);

  sample_link_section (out, subfile, 0);
  gsize top = sample_put_group (out, names);
  for (guint i = 0; i < n_present; i++) {
    sample_link_entry (out, top, i);
    sample_put_group (out, scene->groups[present[i]]);
  }
  for (guint i = 0; i < n_present; i++)
    put_array (out, subfile, present[i], sample_entry_target (out, top, i));
  sample_flush_deferred (out, scene->n_frames);
  for (guint i = 0; i < n_present; i++)
    put_user_data (out, scene, present[i], sample_entry_target (out, top, i));
}
