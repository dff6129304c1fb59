/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/size/sizes.h"

#include "format/brres/tex0/texture.h"
#include "model/document/save.h"

#include <glib/gi18n.h>

typedef enum {
  KIND_TEXTURES,
  KIND_MODELS,
  KIND_ANIMATIONS,
  KIND_OTHER,
  KIND_STRUCTURE,
  N_KINDS,
} Kind;

static const struct {
  const char *key, *label;
} kind_names[N_KINDS] = {
  [KIND_TEXTURES] = { "textures", N_ ("Textures and palettes") },
  [KIND_MODELS] = { "models", N_ ("Models") },
  [KIND_ANIMATIONS] = { "animations", N_ ("Animations and scenes") },
  [KIND_OTHER] = { "other", N_ ("Other files") },
  [KIND_STRUCTURE] = { "structure", N_ ("Headers, names and padding") },
};

/* How much of an item there is. */
typedef struct {
  gsize unpacked;      /* of a leaf */
  gsize children_size; /* what its children take in its unpacked bytes */
  double inner;        /* what its contents would weigh, compressed if some stream holds them */
  double outer;        /* the same as its parent sees it, which is exact for a stream */
  double packed;       /* its share of the file */
  gboolean is_in_stream;
} Tally;

static gboolean is_leaf (const BrresPart *part) {
  return part->kind == BRRES_PART_SUBFILE || part->kind == BRRES_PART_RAW;
}

static Kind get_kind (const BrresPart *part) {
  if (part->kind != BRRES_PART_SUBFILE || part->type == BRRES_N_TYPES)
    return KIND_OTHER;
  if (part->type == BRRES_TEX0 || part->type == BRRES_PLT0)
    return KIND_TEXTURES;
  return part->type == BRRES_MDL0 ? KIND_MODELS : KIND_ANIMATIONS;
}

/* One quick codec stands in for all, since only the proportions count. */
static double weigh_bytes (GBytes *bytes, gboolean is_in_stream) {
  BrresSpan span = brres_span_of (bytes);
  g_autoptr (GBytes) packed =
      is_in_stream && span.size > 0
          ? brres_pack (BRRES_CODEC_LZ11, span, (BrresSpan){ 0 }, NULL, NULL)
          : NULL;
  return (double) (packed ? g_bytes_get_size (packed) : span.size);
}

static void weigh_leaf (Tally *tally, const BrresPart *part, GHashTable *payloads) {
  gboolean is_first =
      part->payload && g_hash_table_add (payloads, (gpointer) brres_span_of (part->payload).data);
  GBytes *payload = is_first ? part->payload : NULL;
  tally->unpacked = brres_span_of (part->bytes).size + brres_span_of (payload).size;
  tally->inner =
      weigh_bytes (part->bytes, tally->is_in_stream) + weigh_bytes (payload, tally->is_in_stream);
}

static gboolean weigh_leaves (const BrresSnapshot *file, Tally *tallies, BrresProgress *progress,
                              GError **error) {
  g_autoptr (GHashTable) payloads = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < file->n_items; i++) {
    const BrresItem *item = &file->items[i];
    if (!brres_progress_update (progress, i, file->n_items, error))
      return FALSE;
    tallies[i].is_in_stream = item->part->packing.n_codecs > 0 ||
                              (item->parent && tallies[item->parent - file->items].is_in_stream);
    if (!item->is_section && is_leaf (item->part))
      weigh_leaf (&tallies[i], item->part, payloads);
  }
  return TRUE;
}

/* From the leaves up. Returns the size of the file with every stream unpacked. */
static gsize weigh_containers (const BrresSnapshot *file, Tally *tallies) {
  gsize total = 0;
  for (guint i = file->n_items; i-- > 0;) {
    const BrresItem *item = &file->items[i];
    const BrresPart *part = item->part;
    Tally *tally = &tallies[i];
    if (item->is_section)
      continue;
    gsize size = is_leaf (part) ? tally->unpacked
                                : MAX (brres_span_of (part->bytes).size, tally->children_size);
    gsize own = size - tally->children_size;
    if (!is_leaf (part)) /* tables and names compress to about half */
      tally->inner += (double) own / (tally->is_in_stream ? 2 : 1);
    total += own;
    gboolean is_stream = part->packing.n_codecs > 0;
    gsize stored = is_stream ? brres_span_of (part->stored).size : size;
    tally->outer = is_stream ? (double) stored : tally->inner;
    if (item->parent) {
      tallies[item->parent - file->items].children_size += stored;
      tallies[item->parent - file->items].inner += tally->outer;
    }
  }
  return total;
}

static void share_out (const BrresSnapshot *file, Tally *tallies, gsize size) {
  tallies[0].packed = (double) size;
  for (guint i = 1; i < file->n_items; i++) {
    const Tally *parent = &tallies[file->items[i].parent - file->items];
    tallies[i].packed = parent->inner > 0 ? parent->packed / parent->inner * tallies[i].outer : 0;
  }
}

static int compare_weights (const BrresWeight *a, const BrresWeight *b) {
  return (a->packed < b->packed) - (a->packed > b->packed);
}

static int compare_parts (gconstpointer a, gconstpointer b) {
  return compare_weights (&((const BrresWeighedPart *) a)->weight,
                          &((const BrresWeighedPart *) b)->weight);
}

static int compare_kinds (gconstpointer a, gconstpointer b) {
  return compare_weights (&((const BrresWeighedKind *) a)->weight,
                          &((const BrresWeighedKind *) b)->weight);
}

static void clear_kind (gpointer data) {
  g_array_unref (((BrresWeighedKind *) data)->parts);
}

/* What no part accounts for is structure. */
static void sort_into_kinds (BrresSizes *sizes, const Tally *tallies) {
  for (Kind kind = 0; kind < N_KINDS; kind++) {
    BrresWeighedKind empty = { kind_names[kind].key, _ (kind_names[kind].label),
                               .parts = g_array_new (FALSE, FALSE, sizeof (BrresWeighedPart)) };
    g_array_append_val (sizes->kinds, empty);
  }
  BrresWeighedKind *kinds = (BrresWeighedKind *) sizes->kinds->data;
  BrresWeight *rest = &kinds[KIND_STRUCTURE].weight;
  *rest = sizes->total;
  for (guint i = 0; i < sizes->file->n_items; i++) {
    const BrresItem *item = &sizes->file->items[i];
    if (tallies[i].unpacked == 0)
      continue;
    BrresWeighedPart part = { item,
                              { MIN (tallies[i].unpacked, rest->unpacked),
                                MIN ((gsize) (tallies[i].packed + 0.001), rest->packed) } };
    BrresWeighedKind *kind = &kinds[get_kind (item->part)];
    g_array_append_val (kind->parts, part);
    kind->weight.unpacked += part.weight.unpacked;
    kind->weight.packed += part.weight.packed;
    rest->unpacked -= part.weight.unpacked;
    rest->packed -= part.weight.packed;
    sizes->is_packed |= tallies[i].is_in_stream;
  }
  for (guint kind = N_KINDS; kind-- > 0;) {
    g_array_sort (kinds[kind].parts, compare_parts);
    if (kinds[kind].weight.unpacked == 0 && kinds[kind].weight.packed == 0)
      g_array_remove_index (sizes->kinds, kind);
  }
  g_array_sort (sizes->kinds, compare_kinds);
}

BrresPacking brres_document_get_tightest_packing (const BrresDocument *document) {
  gboolean is_packed_elsewhere = document->home.packing.n_codecs == 0 && document->pair.path;
  return is_packed_elsewhere ? document->pair.packing : document->home.packing;
}

BrresSizes *brres_sizes_new (const BrresSnapshot *file, BrresPacking packing,
                             BrresProgress *progress, GError **error) {
  g_autoptr (GBytes) bytes = brres_snapshot_encode (file, packing, progress, error);
  g_autoptr (BrresPart) root = bytes ? brres_part_read (bytes, progress, error) : NULL;
  if (!root)
    return NULL;
  g_autoptr (BrresSizes) sizes = g_new0 (BrresSizes, 1);
  sizes->file = brres_snapshot_new_version (file, root);
  sizes->kinds = g_array_new (FALSE, FALSE, sizeof (BrresWeighedKind));
  g_array_set_clear_func (sizes->kinds, clear_kind);
  g_autofree Tally *tallies = g_new0 (Tally, sizes->file->n_items);
  if (!weigh_leaves (sizes->file, tallies, progress, error))
    return NULL;
  sizes->total = (BrresWeight){ weigh_containers (sizes->file, tallies), g_bytes_get_size (bytes) };
  share_out (sizes->file, tallies, sizes->total.packed);
  sort_into_kinds (sizes, tallies);
  return g_steal_pointer (&sizes);
}

void brres_sizes_free (BrresSizes *sizes) {
  g_array_unref (sizes->kinds);
  brres_snapshot_unref (sizes->file);
  g_free (sizes);
}

char *brres_weighed_part_describe (const BrresWeighedPart *weighed) {
  const BrresPart *part = weighed->item->part;
  BrresTexture texture;
  if (brres_part_is (part, BRRES_TEX0) && brres_texture_read (&texture, part, NULL, NULL))
    return brres_encoding_describe (&texture.encoding);
  guint n_objects = brres_part_count_entries (part, BRRES_GROUP_OBJECTS);
  guint n_tracks = brres_part_count_entries (part, BRRES_GROUP_TRACKS);
  if (n_objects > 0)
    return g_strdup_printf (ngettext ("%u object", "%u objects", n_objects), n_objects);
  if (n_tracks > 0)
    return g_strdup_printf (ngettext ("%u track", "%u tracks", n_tracks), n_tracks);
  return brres_part_describe (part);
}
