/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/tex0/store.h"

#include "format/brres/splice/splice.h"

enum {
  DATA_AT = 0x40,
  TEXTURE_USES_PALETTE = 1,
  LOD_RANGE_AFTER_COUNT = 4,
};

static void put_field (guint8 *bytes, const BrresRecord *header, BrresTag tag, gint64 value) {
  guint8 *at = bytes + brres_record_field_at (header, tag, 0);
  gboolean is_short = tag == BRRES_TAG_WIDTH || tag == BRRES_TAG_HEIGHT ||
                      (tag == BRRES_TAG_COUNT && header->layout == &brres_types[BRRES_PLT0].header);
  if (is_short)
    brres_put_u16 (at, (guint) value);
  else
    brres_put_u32 (at, value);
}

BrresPart *brres_pixel_subfile_new (BrresType type, guint32 version) {
  guint8 bytes[DATA_AT] = { 0 };
  BrresRecord header = { { bytes, sizeof bytes }, &brres_types[type].header, version, 0 };
  memcpy (bytes, brres_types[type].magic, 4);
  brres_put_u32 (bytes + BRRES_SUBFILE_SIZE, DATA_AT);
  brres_put_u32 (bytes + BRRES_SUBFILE_VERSION, version);
  put_field (bytes, &header, BRRES_TAG_DATA, DATA_AT);
  BrresNameField name = { .at = (guint32) brres_record_field_at (&header, BRRES_TAG_NAME, 0),
                          .role = BRRES_ROLE_OWN };
  BrresPart *subfile = brres_part_new (BRRES_PART_SUBFILE);
  subfile->type = type;
  subfile->version = version;
  subfile->edited = TRUE;
  subfile->bytes = g_bytes_new (bytes, sizeof bytes);
  subfile->names = g_array_new (FALSE, FALSE, sizeof name);
  g_array_append_val (subfile->names, name);
  return subfile;
}

/* How many bytes its header calls for; all that there are if it makes no sense. */
static gsize measure_data (const BrresPart *subfile, gsize available) {
  BrresRecord header = brres_subfile_get_header (subfile);
  BrresTexture texture;
  gsize size = available;
  if (subfile->type == BRRES_PLT0)
    size = 2 * (gsize) brres_record_get (&header, BRRES_TAG_COUNT);
  else if (brres_texture_read (&texture, subfile, NULL, NULL))
    size = texture.pixels.size;
  return MIN (brres_align (size, BRRES_GPU_ALIGNMENT), available);
}

static gboolean has_user_data_within (const BrresPart *subfile, gint64 start, gint64 end) {
  for (guint i = 0; i < subfile->groups->len; i++) {
    const BrresGroup *group = brres_part_group (subfile, i);
    if (group->at - BRRES_USER_DATA_GROUP < end &&
        brres_group_row_at (group, group->n_nodes) > start)
      return TRUE;
  }
  for (guint i = 0; i < subfile->names->len; i++)
    if (brres_part_name_field (subfile, i)->at >= start &&
        brres_part_name_field (subfile, i)->base < end)
      return TRUE;
  return FALSE;
}

gboolean brres_pixel_subfile_is_writable (const BrresPart *subfile) {
  if (subfile->kind != BRRES_PART_SUBFILE || subfile->opaque || subfile->keeps_distance)
    return FALSE;
  BrresRecord header = brres_subfile_get_header (subfile);
  gint64 at = brres_record_follow (&header, BRRES_TAG_DATA, 0);
  if (at < brres_record_size (&header))
    return FALSE;
  if (subfile->payload)
    return TRUE;
  return brres_span_holds (header.span, at, 0) &&
         !has_user_data_within (subfile, at,
                                at + (gint64) measure_data (subfile, header.span.size - at));
}

static void describe_pixels (guint8 *bytes, const BrresRecord *header,
                             const BrresEncoding *encoding) {
  guint32 flags = brres_record_get (header, BRRES_TAG_FLAGS) & ~(guint32) TEXTURE_USES_PALETTE;
  if (header->version != 2) /* where nobody knows what the field means */
    put_field (bytes, header, BRRES_TAG_FLAGS, flags | encoding->format->paletted);
  put_field (bytes, header, BRRES_TAG_WIDTH, encoding->width);
  put_field (bytes, header, BRRES_TAG_HEIGHT, encoding->height);
  put_field (bytes, header, BRRES_TAG_FORMAT, encoding->format->code);
  if (brres_record_get (header, BRRES_TAG_COUNT) == encoding->n_levels)
    return;
  union {
    float number;
    guint32 bits;
  } last_level = { (float) (encoding->n_levels - 1) };
  guint8 *range =
      bytes + brres_record_field_at (header, BRRES_TAG_COUNT, 0) + LOD_RANGE_AFTER_COUNT;
  put_field (bytes, header, BRRES_TAG_COUNT, encoding->n_levels);
  brres_put_u32 (range, 0);
  brres_put_u32 (range + 4, last_level.bits);
}

/* Any user data behind the data moves with its end. */
static gboolean splice_data (BrresPart *subfile, gsize start, BrresSpan data) {
  g_autoptr (BrresBlock) block = brres_block_new (BRRES_GPU_ALIGNMENT);
  block->phase = start % BRRES_GPU_ALIGNMENT;
  brres_append (block->bytes, data);
  gsize old_size = measure_data (subfile, g_bytes_get_size (subfile->bytes) - start);
  BrresSpliceRange range = { (gint64) start, (gint64) old_size, .offset_tag = BRRES_TAG_DATA };
  return brres_subfile_splice_range (subfile, range, block, NULL);
}

void brres_pixel_subfile_store (BrresPart *subfile, const BrresTexture *texture) {
  BrresRecord header = brres_subfile_get_header (subfile);
  gsize start = brres_record_follow (&header, BRRES_TAG_DATA, 0);
  BrresSpan data = subfile->type == BRRES_TEX0 ? texture->pixels : texture->colours;
  if (!subfile->payload && !splice_data (subfile, start, data))
    g_return_if_reached (); /* brres_pixel_subfile_is_writable() rules that out */
  header = brres_subfile_get_header (subfile);
  GByteArray *bytes = brres_subfile_copy_bytes (subfile);
  if (subfile->payload) {
    brres_put_u32 (bytes->data + BRRES_SUBFILE_SIZE, (gint64) (start + data.size));
    g_bytes_unref (subfile->payload);
    subfile->payload = g_bytes_new (data.data, data.size);
    subfile->room = 0;
  }
  if (subfile->type == BRRES_TEX0) {
    describe_pixels (bytes->data, &header, &texture->encoding);
  } else {
    put_field (bytes->data, &header, BRRES_TAG_FORMAT,
               texture->encoding.palette_format->code - BRRES_FIRST_PALETTE_FORMAT);
    put_field (bytes->data, &header, BRRES_TAG_COUNT, (gint64) data.size / 2);
  }
  if (subfile->payload) {
    g_bytes_unref (subfile->bytes);
    subfile->bytes = g_byte_array_free_to_bytes (bytes);
  } else {
    brres_subfile_take_bytes (subfile, bytes);
  }
}

static gsize find_data (const BrresPart *subfile) {
  BrresRecord header = brres_subfile_get_header (subfile);
  return brres_record_follow (&header, BRRES_TAG_DATA, 0);
}

gboolean brres_texture_can_share_pixels (const BrresPart *texture) {
  if (texture->payload)
    return TRUE;
  BrresSpan span = brres_span_of (texture->bytes);
  gsize start = find_data (texture);
  gsize end = start + measure_data (texture, span.size - start);
  return !texture->own_pool.end && start % BRRES_WORD_SIZE == 0 &&
         brres_span_trim (span, end, span.size) == end;
}

void brres_texture_share_pixels (BrresPart *texture, const BrresEncoding *encoding,
                                 GBytes *pixels) {
  if (!texture->payload) {
    g_autoptr (GBytes) whole = texture->bytes;
    texture->bytes = g_bytes_new_from_bytes (whole, 0, find_data (texture));
    texture->payload = g_bytes_ref (pixels);
  }
  brres_pixel_subfile_store (texture,
                             &(BrresTexture){ *encoding, .pixels = brres_span_of (pixels) });
  g_bytes_unref (texture->payload);
  texture->payload = g_bytes_ref (pixels);
}

/* By new position, the old position of each child. The caller frees the array. */
static guint *order_by_runs (const BrresPart *folder) {
  guint count = folder->children->len;
  g_autofree guint *next = g_new0 (guint, count); /* the next of its run, or 0 */
  g_autofree gboolean *follows = g_new0 (gboolean, count);
  g_autoptr (GHashTable) lasts = g_hash_table_new (NULL, NULL); /* by payload, its last `next` */
  for (guint i = 0; i < count; i++) {
    GBytes *payload = brres_part_child (folder, i)->payload;
    guint *link = payload ? g_hash_table_lookup (lasts, payload) : NULL;
    follows[i] = link != NULL;
    if (link)
      *link = i;
    g_hash_table_insert (lasts, payload, &next[i]);
  }
  guint *order = g_new0 (guint, count);
  for (guint first = 0, n_placed = 0; first < count; first++) {
    if (follows[first])
      continue;
    order[n_placed++] = first;
    for (guint i = next[first]; i; i = next[i])
      order[n_placed++] = i;
  }
  return order;
}

/* A part that has no place in the file yet is written behind the entry before it. */
static BrresPart *uproot (const BrresPart *texture) {
  BrresPart *copy = brres_part_copy (texture);
  copy->origin = 0;
  g_clear_pointer (&copy->gap, g_bytes_unref);
  return copy;
}

gboolean brres_folder_gather_runs (BrresPart *folder) {
  g_autofree guint *order = order_by_runs (folder);
  g_autoptr (GPtrArray) before = folder->children;
  folder->children = g_ptr_array_new_full (before->len, (GDestroyNotify) brres_part_unref);
  gboolean reorders = FALSE;
  for (guint i = 0; i < before->len; i++) {
    const BrresPart *child = before->pdata[order[i]];
    gboolean has_new_pixels = child->payload && child->origin && !child->room;
    g_ptr_array_add (folder->children, has_new_pixels ? uproot (child) : brres_part_ref (child));
    reorders |= order[i] != i;
  }
  if (reorders)
    brres_part_replace_group (folder, brres_group_reorder (brres_part_group (folder, 0), order));
  return reorders;
}
