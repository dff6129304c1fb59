/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/animation/animation.h"

#include "format/brres/animation/track-private.h"
#include "format/brres/splice/splice.h"

static void put_info (const BrresRecord *header, GByteArray *bytes, BrresAnimationInfo info) {
  brres_record_put (header, bytes, BRRES_TAG_FRAMES, 0, info.n_frames);
  brres_record_put (header, bytes, BRRES_TAG_MODE, 0, info.mode);
  if ((brres_record_get (header, BRRES_TAG_LOOP) != 0) != info.loops)
    brres_record_put (header, bytes, BRRES_TAG_LOOP, 0, info.loops);
}

BrresPart *brres_animation_new (BrresType type, guint32 version, BrresAnimationInfo info) {
  BrresRecord header = { .layout = &brres_types[type].header, .version = version };
  BrresGroup *tracks = brres_group_new (BRRES_GROUP_TRACKS, 0);
  tracks->at = (guint32) brres_record_size (&header);
  GByteArray *bytes = g_byte_array_new ();
  brres_pad_to (bytes, tracks->at + brres_group_size (tracks->n_nodes));
  memcpy (bytes->data, brres_types[type].magic, BRRES_WORD_SIZE);
  brres_put_u32 (bytes->data + BRRES_SUBFILE_SIZE, bytes->len);
  brres_put_u32 (bytes->data + BRRES_SUBFILE_VERSION, version);
  brres_put_u32 (bytes->data + brres_record_group_at (&header, BRRES_GROUP_TRACKS), tracks->at);
  put_info (&header, bytes, info);
  brres_group_write (tracks, bytes->data + tracks->at);
  BrresNameField name = { .at = (guint32) brres_record_field_at (&header, BRRES_TAG_NAME, 0),
                          .role = BRRES_ROLE_OWN };
  brres_put_u32 (bytes->data + name.at, BRRES_PENDING_NAME);

  BrresPart *animation = brres_part_new (BRRES_PART_SUBFILE);
  animation->type = type;
  animation->version = version;
  animation->edited = TRUE;
  animation->bytes = g_byte_array_free_to_bytes (bytes);
  animation->names = g_array_new (FALSE, FALSE, sizeof name);
  g_array_append_val (animation->names, name);
  g_ptr_array_add (animation->groups, tracks);
  return animation;
}

BrresAnimationInfo brres_animation_get_info (const BrresPart *animation) {
  BrresRecord header = brres_subfile_get_header (animation);
  return (BrresAnimationInfo){ brres_record_get (&header, BRRES_TAG_FRAMES),
                               brres_record_get (&header, BRRES_TAG_LOOP) != 0,
                               brres_record_get (&header, BRRES_TAG_MODE) };
}

/* All the tracks at once */

static BrresTrackData *track_at (const GArray *tracks, guint i) {
  return &g_array_index (tracks, BrresTrackData, i);
}

static GArray *read_tracks (const BrresPart *animation, GError **error) {
  g_autoptr (GArray) tracks = g_array_new (FALSE, TRUE, sizeof (BrresTrackData));
  g_array_set_clear_func (tracks, (GDestroyNotify) brres_track_data_clear);
  g_array_set_size (tracks, brres_part_count_entries (animation, BRRES_GROUP_TRACKS));
  for (guint i = 0; i < tracks->len; i++)
    if (!brres_track_data_read (track_at (tracks, i), animation, i + 1, error))
      return NULL;
  return g_steal_pointer (&tracks);
}

/* Gives each entry its element of `replacements`, unless that is NULL. */
static gboolean replace_tracks (BrresPart *animation, const BrresTrackData *const *replacements,
                                GError **error) {
  guint count = brres_part_count_entries (animation, BRRES_GROUP_TRACKS);
  g_autoptr (GPtrArray) blocks = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_block_free);
  g_autofree BrresSpliceRow *rows = g_new0 (BrresSpliceRow, count + 1);
  for (guint i = 0; i < count; i++) {
    rows[i].origin = i + 1;
    if (!replacements[i])
      continue;
    BrresBlock *block = brres_track_data_encode (replacements[i], animation, error);
    if (!block)
      return FALSE;
    g_ptr_array_add (blocks, block);
    rows[i].block = block;
  }
  return blocks->len == 0 ||
         brres_subfile_splice (animation, BRRES_GROUP_TRACKS, rows, count, error);
}

/* The length */

static gboolean depends_on_length (const BrresTrackData *track) {
  gboolean depends = track->type == BRRES_VIS0 && track->vis0.frames;
  for (guint i = 0; track->type == BRRES_CHR0 && i < CHR0_N_SLOTS; i++)
    depends |= brres_curve_has_samples (&track->chr0.curves[i]);
  for (guint i = 0; track->type == BRRES_CLR0 && i < CLR0_N_SLOTS; i++)
    depends |= track->clr0.colours[i].values && !track->clr0.colours[i].is_constant;
  return depends;
}

static void write_info (BrresPart *animation, BrresAnimationInfo info) {
  BrresRecord header = brres_subfile_get_header (animation);
  GByteArray *bytes = brres_subfile_copy_bytes (animation);
  put_info (&header, bytes, info);
  brres_subfile_take_bytes (animation, bytes);
}

/* A splice measures lists by the length in the header, so the tracks that have such lists are
 * emptied while that changes. */
static gboolean change_length (BrresPart *animation, BrresAnimationInfo info, GError **error) {
  g_autoptr (GArray) tracks = read_tracks (animation, error);
  if (!tracks)
    return FALSE;
  guint n_kept = MIN (info.n_frames, brres_animation_count_frames (animation)) + 1;
  BrresTrackData empty;
  brres_track_data_init (&empty, animation->type);
  g_autofree const BrresTrackData **emptied = g_new0 (const BrresTrackData *, tracks->len + 1);
  g_autofree const BrresTrackData **refilled = g_new0 (const BrresTrackData *, tracks->len + 1);
  for (guint i = 0; i < tracks->len; i++) {
    BrresTrackData *track = track_at (tracks, i);
    if (!depends_on_length (track))
      continue;
    emptied[i] = &empty;
    refilled[i] = track;
    if (track->type == BRRES_VIS0) /* the bits that fill its last word are no frames */
      g_byte_array_set_size (track->vis0.frames, MIN (track->vis0.frames->len, n_kept));
  }
  if (!replace_tracks (animation, emptied, error))
    return FALSE;
  write_info (animation, info);
  return replace_tracks (animation, refilled, error);
}

gboolean brres_animation_set_info (BrresPart *animation, BrresAnimationInfo info, GError **error) {
  if (info.n_frames != brres_animation_count_frames (animation))
    return change_length (animation, info, error);
  write_info (animation, info);
  return TRUE;
}

/* The names in a PAT0 */

static BrresPat0Key *key_at (const BrresPat0Layer *layer, guint i) {
  return &g_array_index (layer->keys, BrresPat0Key, i);
}

void brres_pat0_layer_settle_palettes (BrresPat0Layer *layer) {
  const char *filler = NULL;
  for (guint i = 0; !filler && i < layer->keys->len; i++)
    filler = key_at (layer, i)->names[PAT0_PALETTES];
  layer->uses[PAT0_PALETTES] = filler != NULL;
  for (guint i = 0; i < layer->keys->len; i++)
    if (!key_at (layer, i)->names[PAT0_PALETTES])
      key_at (layer, i)->names[PAT0_PALETTES] = filler;
}

static gboolean is_named (const GArray *tracks, guint table, const char *name) {
  for (guint i = 0; i < tracks->len; i++) {
    const BrresPat0Layer *layers = track_at (tracks, i)->pat0.layers;
    for (const BrresPat0Layer *layer = layers; layer < layers + PAT0_N_SLOTS; layer++)
      for (guint k = 0; layer->keys && k < layer->keys->len; k++)
        if (key_at (layer, k)->names[table] == name)
          return TRUE;
  }
  return FALSE;
}

static void change_layer (BrresPat0Layer *layer, BrresPat0LayerFunc change, gconstpointer data) {
  if (!layer->keys)
    return;
  change (layer, data);
  brres_pat0_layer_settle_palettes (layer);
  if (layer->keys->len == 0 || !(layer->uses[PAT0_TEXTURES] || layer->uses[PAT0_PALETTES]))
    g_clear_pointer (&layer->keys, g_array_unref);
}

gboolean brres_pat0_change_layers (BrresPart *animation, BrresPat0LayerFunc change,
                                   gconstpointer data, const char *const *retired, GError **error) {
  g_autoptr (GArray) tracks = read_tracks (animation, error);
  if (!tracks)
    return FALSE;
  g_autofree const BrresTrackData **all = g_new0 (const BrresTrackData *, tracks->len + 1);
  for (guint i = 0; i < tracks->len; i++) {
    BrresTrackData *track = track_at (tracks, i);
    all[i] = track;
    for (guint slot = 0; slot < PAT0_N_SLOTS; slot++)
      change_layer (&track->pat0.layers[slot], change, data);
    if (!brres_pat0_list_names (animation, &track->pat0, error))
      return FALSE;
  }
  for (guint table = 0; table < PAT0_N_TABLES; table++)
    if (retired[table] && !is_named (tracks, table, retired[table]) &&
        !brres_pat0_unlist_name (animation, table, retired[table], error))
      return FALSE;
  return replace_tracks (animation, all, error);
}
