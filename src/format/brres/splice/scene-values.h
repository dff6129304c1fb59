/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values of one light set, light, fog or camera of an SCN0. */

#pragma once

#include "format/part.h"

enum {
  SCN0_MAX_ITEM_WORDS = 0x5C / BRRES_WORD_SIZE,
  SCN0_LIGHTS_IN_SET = 8,
  SCN0_LIGHT_IS_SPECULAR = 1 << 3, /* among a light's flags */
};

typedef struct {
  /* The record's words, in the machine's byte order. That of an animated value holds its first key,
   * and that of a light's switch holds 1 or 0. */
  guint32 words[SCN0_MAX_ITEM_WORDS];
  /* For each word, where its keys are in the scene as it was read; 0 for a constant. */
  gint64 lists[SCN0_MAX_ITEM_WORDS];
  const char *ambient, *lights[SCN0_LIGHTS_IN_SET]; /* of a light set; interned, or NULL */
} BrresSceneItem;

BrresSceneItem brres_scene_read_item (const BrresPart *scene, BrresGroupKind kind, guint entry);

/* Stores values in a changeable scene. The item keeps its name, its number and its user data. Keys
 * that nothing uses afterwards go, and a light set's lights close up over those that are NULL. */
gboolean brres_scene_write_item (BrresPart *scene, BrresGroupKind kind, guint entry,
                                 const BrresSceneItem *item, GError **error);

/* Reads an item of `source` as one to write into the changeable `scene`, where it first inserts the
 * item's keys at `at`. */
gboolean brres_scene_bring_item (BrresPart *scene, gint64 at, const BrresPart *source,
                                 BrresGroupKind kind, guint entry, BrresSceneItem *item,
                                 GError **error);

/* How many of the graphics chip's lights a light set takes. */
guint brres_scene_count_chip_lights (const BrresPart *scene, guint set);
gboolean brres_scene_require_set_fits (const BrresPart *scene, guint set, GError **error);

/* A specular light takes a second of the game's lights, whose number has to follow those of all the
 * others. This assigns them in `out`, which `header` is a record of. */
void brres_scene_number_specular_lights (BrresRecord header, GByteArray *out);
