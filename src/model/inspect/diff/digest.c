/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/inspect/diff/digest.h"

#include "format/brres/mdl0/shader.h"
#include "format/brres/subfile/walk.h"

enum {
  ARC_MEMBER_SIZE_AT = 4,
  ARC_MEMBER_SIZE_END = 8,
  LONG_CLAIM = 256,
  MAX_OVERLAP = 8,
};

struct BrresDigests {
  GHashTable *subfiles; /* by part, a digest of its own data */
  GHashTable *groups;   /* by group, a digest for each entry */
};

/* Bytes of a subfile that go into a digest. */
typedef struct {
  BrresDigest *digest;
  guint32 at, size;
} Claim;

typedef struct {
  BrresDigests *digests;
  const BrresPart *subfile;
  guint8 *plain; /* a copy of its bytes, in which offsets, sizes and name pointers are blanked */
  BrresDigest *own;
  GArray *claims;
  GHashTable *entries; /* by the position of an entry's data, its number */
  guint next_group, next_name;
} Visit;

static void mix (BrresDigest *digest, guint64 value) {
  *digest = (*digest ^ value ^ 0x5BD1E995) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  *digest ^= *digest >> 32;
}

static void mix_bytes (BrresDigest *digest, BrresSpan span) {
  for (gsize at = 0; span.data && at < span.size; at += sizeof (guint64)) {
    guint64 word = 0;
    memcpy (&word, span.data + at, MIN (sizeof word, span.size - at));
    mix (digest, word);
  }
  mix (digest, span.size);
}

static void mix_unpadded (BrresDigest *digest, BrresSpan span) {
  mix_bytes (digest, (BrresSpan){ span.data, brres_span_trim (span, 0, span.size) });
}

static void blank (const Visit *visit, gint64 at, gint64 size) {
  if (brres_span_holds (brres_span_of (visit->subfile->bytes), at, size))
    memset (visit->plain + at, 0, size);
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind G_GNUC_UNUSED) {
  Visit *visit = walk->data;
  return brres_subfile_group_at (visit->subfile, at, &visit->next_group);
}

static void mix_name (Visit *visit, BrresDigest *digest, const BrresField *field, gint64 at) {
  if (field->optional && brres_u32 (brres_span_of (visit->subfile->bytes), at) == 0)
    return;
  const BrresNameField *name = brres_subfile_name_at (visit->subfile, at, &visit->next_name);
  if (name && name->role != BRRES_ROLE_OWN)
    mix (digest, GPOINTER_TO_SIZE (name->name));
}

/* A material's shader counts by its contents, so that it does not matter who else shares it. */
static void claim_shader (const BrresWalk *walk, BrresDigest *digest) {
  const Visit *visit = walk->data;
  BrresRecord shader = brres_material_get_shader (visit->subfile, walk->entry);
  gint64 start = brres_record_field_at (&shader, BRRES_TAG_STAGES, 0);
  gint64 size = shader.at + brres_record_size (&shader) + BRRES_SHADER_LIST_SIZE - start;
  if (shader.at && brres_span_holds (shader.span, start, size))
    g_array_append_vals (visit->claims, &(Claim){ digest, (guint32) start, (guint32) size }, 1);
}

/* Any other offset counts by the entry that it leads to, such as a bone's parent.
 * Whatever else it may lead to is visited in its own right. */
static void mix_offset (const BrresWalk *walk, BrresDigest *digest, gint64 at, gint64 base) {
  const Visit *visit = walk->data;
  gint64 offset = brres_s32 (walk->header.span, at);
  guint entry =
      GPOINTER_TO_UINT (g_hash_table_lookup (visit->entries, GSIZE_TO_POINTER (base + offset)));
  BrresGroupKind kind = walk->group ? walk->group->kind : BRRES_GROUP_FOLDER;
  gboolean is_link = kind == BRRES_GROUP_TEXTURE_LINKS || kind == BRRES_GROUP_PALETTE_LINKS;
  if (is_link && (at - base) % 8 == 0) /* a layer, which counts by its place in its material */
    mix (digest, offset - brres_s32 (walk->header.span, at - 4));
  else if (walk->group && walk->type == BRRES_MDL0)
    mix (digest, offset ? entry : 0);
}

static gboolean is_bookkeeping (const BrresField *field, gint64 at) {
  return field->type == BRRES_FIELD_SIZE || field->type == BRRES_FIELD_INDEX ||
         field->type >= BRRES_FIELD_NAME || field->tag == BRRES_TAG_SIZE ||
         field->tag == BRRES_TAG_TRACKS || at == BRRES_SUBFILE_BACK;
}

static void on_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                      gint64 base) {
  Visit *visit = walk->data;
  BrresDigest *digest = visit->own;
  if (walk->group)
    digest =
        (BrresDigest *) g_hash_table_lookup (visit->digests->groups, walk->group) + walk->entry;
  if (field->type == BRRES_FIELD_NAME)
    mix_name (visit, digest, field, at);
  else if (field->tag == BRRES_TAG_SHADER)
    claim_shader (walk, digest);
  else if (field->type == BRRES_FIELD_OFFSET)
    mix_offset (walk, digest, at, base);
  if (is_bookkeeping (field, at))
    blank (visit, at, size);
  else
    g_array_append_vals (visit->claims, &(Claim){ digest, (guint32) at, (guint32) size }, 1);
}

static void list_entries (Visit *visit, const BrresGroup *group) {
  BrresDigest *digests = g_new0 (BrresDigest, group->n_nodes);
  g_hash_table_insert (visit->digests->groups, (gpointer) group, digests);
  blank (visit, group->at, (gint64) brres_group_size (group->n_nodes));
  for (guint entry = group->n_nodes - 1; entry > 0; entry--) {
    mix (&digests[entry], group->slots[entry].flag);
    g_hash_table_insert (visit->entries, GSIZE_TO_POINTER (brres_group_data_at (group, entry)),
                         GUINT_TO_POINTER (entry));
  }
}

static void mix_image_data (const Visit *visit) {
  BrresRecord header = brres_subfile_get_header (visit->subfile);
  gint64 at = brres_record_follow (&header, BRRES_TAG_DATA, 0);
  if (visit->subfile->payload) {
    mix_unpadded (visit->own, brres_span_of (visit->subfile->payload));
  } else if (at > 0 && brres_span_holds (header.span, at, 0)) {
    mix_unpadded (visit->own, (BrresSpan){ visit->plain + at, header.span.size - at });
    blank (visit, at, (gint64) header.span.size - at);
  }
}

static BrresDigest read_claim (const Visit *visit, const Claim *claim) {
  BrresDigest digest = 0;
  mix_unpadded (&digest, (BrresSpan){ visit->plain + claim->at, claim->size });
  return digest;
}

/* Any number of entries can share a long list, so each is read once. Lists that merely overlap are
 * read within a budget; past it, a change counts for another entry or for the subfile. Returns
 * whether this was the reading. */
static gboolean mix_long_claim (const Visit *visit, const Claim *claim, GHashTable *known,
                                gint64 *budget) {
  g_autoptr (GBytes) key = g_bytes_new ((const guint32[]){ claim->at, claim->size }, 8);
  BrresDigest *digest = g_hash_table_lookup (known, key);
  gboolean reads = !digest && (*budget -= claim->size) >= 0;
  if (reads) {
    digest = g_new (BrresDigest, 1);
    *digest = read_claim (visit, claim);
    g_hash_table_insert (known, g_steal_pointer (&key), digest);
  }
  mix (claim->digest, digest ? *digest : claim->at);
  return reads;
}

/* Claims wait for the end of the walk, since a list can be visited before the offsets in it. */
static void settle_claims (const Visit *visit) {
  Claim *claims = (Claim *) visit->claims->data;
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  gint64 budget = MAX_OVERLAP * (gint64) g_bytes_get_size (visit->subfile->bytes);
  for (guint i = 0; i < visit->claims->len; i++)
    if (claims[i].size < LONG_CLAIM)
      mix (claims[i].digest, read_claim (visit, &claims[i]));
    else if (!mix_long_claim (visit, &claims[i], known, &budget))
      claims[i].size = 0;
  for (guint i = 0; i < visit->claims->len; i++)
    blank (visit, claims[i].at, claims[i].size);
}

static const BrresDigest *digest_subfile (BrresDigests *digests, const BrresPart *subfile) {
  static const BrresVisitor visitor = { TRUE, on_group, on_field, NULL };
  const BrresDigest *known = g_hash_table_lookup (digests->subfiles, subfile);
  if (known)
    return known;
  BrresSpan span = brres_span_of (subfile->bytes);
  g_autofree guint8 *plain = g_memdup2 (span.data, span.size);
  g_autoptr (GArray) claims = g_array_new (FALSE, FALSE, sizeof (Claim));
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);
  Visit visit = { digests, subfile, plain, g_new0 (BrresDigest, 1), claims, entries, 0, 0 };
  g_hash_table_insert (digests->subfiles, (gpointer) subfile, visit.own);
  blank (&visit, BRRES_SUBFILE_BACK, sizeof (guint32));
  for (guint i = 0; i < subfile->groups->len; i++)
    list_entries (&visit, brres_part_group (subfile, i));
  if (subfile->type < BRRES_N_TYPES && brres_type_has_version (subfile->type, subfile->version)) {
    brres_walk (span, &visitor, &visit);
    settle_claims (&visit);
    if (subfile->type == BRRES_TEX0 || subfile->type == BRRES_PLT0)
      mix_image_data (&visit);
  }
  for (gsize at = 0; at < span.size; at++) /* what no known structure claims */
    if (plain[at])
      mix (visit.own, plain[at]);
  return visit.own;
}

BrresDigests *brres_digests_new (void) {
  BrresDigests *digests = g_new (BrresDigests, 1);
  digests->subfiles = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  digests->groups = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return digests;
}

void brres_digests_free (BrresDigests *digests) {
  g_hash_table_unref (digests->subfiles);
  g_hash_table_unref (digests->groups);
  g_free (digests);
}

BrresDigest brres_digest_entry (BrresDigests *digests, const BrresPart *part,
                                const BrresGroup *group, guint entry) {
  if (part->kind != BRRES_PART_SUBFILE)
    return 0;
  digest_subfile (digests, part);
  return ((const BrresDigest *) g_hash_table_lookup (digests->groups, group))[entry];
}

BrresDigest brres_digest_own (BrresDigests *digests, const BrresPart *part) {
  BrresDigest digest = part->kind == BRRES_PART_SUBFILE ? *digest_subfile (digests, part) : 0;
  /* A BRRES stores no size for a raw file, so its padding cannot be told from its end. */
  if (part->kind == BRRES_PART_RAW)
    (part->name || part->member_header ? mix_bytes : mix_unpadded) (&digest,
                                                                    brres_span_of (part->bytes));
  BrresSpan header = brres_span_of (part->member_header);
  for (gsize at = 0; at < header.size; at++)
    if (at < ARC_MEMBER_SIZE_AT || at >= ARC_MEMBER_SIZE_END)
      mix (&digest, header.data[at]);
  return digest;
}

BrresDigest brres_digest_whole (BrresDigests *digests, const BrresPart *part) {
  BrresDigest digest = brres_digest_own (digests, part);
  for (guint i = 0; i < part->groups->len; i++) {
    const BrresGroup *group = brres_part_group (part, i);
    for (guint entry = 1; entry < group->n_nodes; entry++) {
      mix (&digest, GPOINTER_TO_SIZE (group->nodes[entry].name));
      mix (&digest, brres_digest_entry (digests, part, group, entry));
    }
  }
  for (guint i = 0; i < part->children->len; i++)
    mix (&digest, brres_digest_whole (digests, brres_part_child (part, i)));
  return digest;
}
