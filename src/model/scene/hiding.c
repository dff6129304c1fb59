/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/hiding.h"

/* Both are sets of the BrresUid of objects. */
struct BrresHiding {
  GHashTable *hidden, *isolated;
};

static GHashTable *new_set (void) {
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

BrresHiding *brres_hiding_new (void) {
  BrresHiding *hiding = g_new (BrresHiding, 1);
  *hiding = (BrresHiding){ new_set (), new_set () };
  return hiding;
}

void brres_hiding_free (BrresHiding *hiding) {
  g_hash_table_unref (hiding->hidden);
  g_hash_table_unref (hiding->isolated);
  g_free (hiding);
}

static BrresUid identify (const BrresPreview *preview, guint draw) {
  const BrresGroup *objects = brres_part_find_group (preview->model->part, BRRES_GROUP_OBJECTS);
  return objects->slots[brres_geometry_draw (preview->geometry, draw)->object + 1].uid;
}

/* BrresUid elements. */
static GArray *list_objects (const BrresModelScene *scene, const GPtrArray *highlights) {
  GArray *objects = g_array_new (FALSE, FALSE, sizeof (BrresUid));
  for (guint role = 0; role < scene->previews->len; role++) {
    const BrresPreview *preview = scene->previews->pdata[role];
    const BrresHighlight *highlight = highlights->pdata[role];
    for (guint i = 0; i < preview->geometry->draws->len; i++) {
      guint bone = brres_geometry_draw (preview->geometry, i)->bone;
      if (highlight->draws[i] || (bone != BRRES_NO_BONE && highlight->bones[bone]))
        g_array_append_vals (objects, (BrresUid[]){ identify (preview, i) }, 1);
    }
  }
  return objects;
}

gboolean brres_highlights_hold_objects (const BrresModelScene *scene, const GPtrArray *highlights) {
  g_autoptr (GArray) objects = list_objects (scene, highlights);
  return objects->len > 0;
}

/* Returns whether any is new to the set. */
static gboolean add_all (GHashTable *set, const GArray *objects) {
  gboolean has_grown = FALSE;
  for (guint i = 0; i < objects->len; i++)
    has_grown |= g_hash_table_add (
        set, g_memdup2 (&g_array_index (objects, BrresUid, i), sizeof (BrresUid)));
  return has_grown;
}

static void toggle (BrresHiding *hiding, const GArray *objects) {
  if (add_all (hiding->hidden, objects))
    return;
  for (guint i = 0; i < objects->len; i++)
    g_hash_table_remove (hiding->hidden, &g_array_index (objects, BrresUid, i));
}

void brres_hiding_toggle (BrresHiding *hiding, const BrresModelScene *scene,
                          const GPtrArray *highlights) {
  g_autoptr (GArray) objects = list_objects (scene, highlights);
  toggle (hiding, objects);
}

void brres_hiding_toggle_model (BrresHiding *hiding, const BrresPreview *model) {
  g_autoptr (GArray) objects = g_array_new (FALSE, FALSE, sizeof (BrresUid));
  for (guint i = 0; i < model->geometry->draws->len; i++)
    g_array_append_vals (objects, (BrresUid[]){ identify (model, i) }, 1);
  toggle (hiding, objects);
}

void brres_hiding_isolate (BrresHiding *hiding, const BrresModelScene *scene,
                           const GPtrArray *highlights) {
  g_autoptr (GArray) objects = list_objects (scene, highlights);
  brres_hiding_end_isolation (hiding);
  add_all (hiding->isolated, objects);
  for (guint i = 0; i < objects->len; i++)
    g_hash_table_remove (hiding->hidden, &g_array_index (objects, BrresUid, i));
}

void brres_hiding_end_isolation (BrresHiding *hiding) {
  g_hash_table_remove_all (hiding->isolated);
}

void brres_hiding_show_all (BrresHiding *hiding) {
  g_hash_table_remove_all (hiding->hidden);
  brres_hiding_end_isolation (hiding);
}

gboolean brres_hiding_isolates (const BrresHiding *hiding) {
  return g_hash_table_size (hiding->isolated) > 0;
}

guint brres_hiding_apply (const BrresHiding *hiding, BrresScenePose *posed) {
  gboolean isolates = brres_hiding_isolates (hiding);
  guint count = 0;
  if (!isolates && g_hash_table_size (hiding->hidden) == 0)
    return 0;
  for (guint i = 0; i < posed->actors->len; i++) {
    const BrresActor *actor = brres_scene_pose_actor (posed, i);
    gboolean is_repeated = i > 0 && actor[-1].role == actor->role;
    BrresPose *pose = actor->pose;
    for (guint draw = 0; draw < pose->preview->geometry->draws->len; draw++) {
      BrresUid object = identify (pose->preview, draw);
      gboolean is_hidden = g_hash_table_contains (hiding->hidden, &object) ||
                           (isolates && !g_hash_table_contains (hiding->isolated, &object));
      pose->is_drawn[draw] = !is_hidden && (isolates || pose->is_drawn[draw]);
      count += is_hidden && !is_repeated;
    }
  }
  return count;
}
