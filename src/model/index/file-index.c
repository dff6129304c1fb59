/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/index/file-index.h"

#include "base/name.h"
#include "model/edit/repair/repair.h"
#include "model/inspect/describe.h"
#include "model/inspect/summary.h"
#include "model/references/references.h"
#include "model/snapshot/path.h"

typedef struct {
  BrresSpot spot;
  guint32 name; /* its number */
} Occurrence;

typedef struct {
  GArray *names;       /* BrresIndexedName */
  GHashTable *numbers; /* by name, its number + 1 */
  Occurrence *occurrences;
  gsize n_occurrences;
} Builder;

BrresSpot brres_spot_of (BrresTarget target) {
  return (BrresSpot){ (guint32) (target.item - target.item->snapshot->items),
                      (guint16) target.entry, BRRES_N_NAMESPACES, FALSE };
}

BrresTarget brres_spot_resolve (BrresSpot spot, const BrresSnapshot *file) {
  const BrresItem *item = &file->items[spot.item < file->n_items ? spot.item : 0];
  return (BrresTarget){ item, item->group && spot.entry < item->group->n_nodes ? spot.entry : 0 };
}

/* The tracks of one animation mostly repeat those of the last in the same order, so the name after
 * the previous one is tried first. */
static guint number_name (Builder *builder, const char *name) {
  gsize n = builder->n_occurrences;
  guint guess = n > 0 ? builder->occurrences[n - 1].name + 1 : 0;
  if (guess < builder->names->len &&
      g_array_index (builder->names, BrresIndexedName, guess).name == name)
    return guess;
  guint known = GPOINTER_TO_UINT (g_hash_table_lookup (builder->numbers, name));
  if (known)
    return known - 1;
  g_array_append_vals (builder->names, &(BrresIndexedName){ .name = name }, 1);
  g_hash_table_insert (builder->numbers, (gpointer) name, GUINT_TO_POINTER (builder->names->len));
  return builder->names->len - 1;
}

static void add (Builder *builder, const char *name, BrresTarget target, BrresNamespace names,
                 gboolean is_reference) {
  if (!*name)
    return;
  Occurrence occurrence = { brres_spot_of (target), number_name (builder, name) };
  occurrence.spot.names = (guint8) names;
  occurrence.spot.is_reference = (guint8) is_reference;
  const Occurrence *last =
      builder->n_occurrences ? &builder->occurrences[builder->n_occurrences - 1] : NULL;
  if (last && last->name == occurrence.name && brres_spot_equal (last->spot, occurrence.spot) &&
      last->spot.is_reference == is_reference)
    return; /* such as a layer that names a texture and the palette of the same name */
  builder->occurrences[builder->n_occurrences++] = occurrence;
  BrresIndexedName *indexed = &g_array_index (builder->names, BrresIndexedName, occurrence.name);
  indexed->n_spots++;
  indexed->n_entries += !is_reference;
}

static void add_entry (Builder *builder, BrresTarget entry) {
  add (builder, brres_target_get_name (entry), entry, brres_target_get_namespace (entry), FALSE);
}

static void add_reference (const BrresBinding *reference, gpointer builder) {
  add (builder, reference->name, reference->user, reference->names, TRUE);
}

/* A file in a U8 and a standalone subfile have names although they are in no group. */
static gboolean is_named_outside_groups (const BrresItem *item) {
  return item->parent && !item->is_section && !item->part->member_header &&
         !brres_part_is_folder (item->parent->part);
}

static void add_item (Builder *builder, const BrresItem *item) {
  if (is_named_outside_groups (item))
    add_entry (builder, (BrresTarget){ item, 0 });
  gboolean has_entries = item->group && brres_item_get_referred (item) == BRRES_N_NAMESPACES;
  for (guint entry = 1; has_entries && entry < item->group->n_nodes; entry++)
    add_entry (builder, (BrresTarget){ item, entry });
  brres_item_foreach_reference (item, add_reference, builder);
}

static gsize count_occurrences_at_most (const BrresSnapshot *file) {
  gsize count = 0;
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
    gboolean has_fields = !item->is_section && item->part->kind == BRRES_PART_SUBFILE;
    count += 1 + (item->group ? item->group->n_nodes : 0);
    count += has_fields ? item->part->names->len : 0;
  }
  return count;
}

/* A counting sort, by name and with entries first. */
static void sort_spots (BrresFileIndex *index, const Builder *builder) {
  index->spots = g_new (BrresSpot, builder->n_occurrences);
  g_autofree guint32 *next = g_new (guint32, 2 * (gsize) index->n_names);
  for (guint i = 0, start = 0; i < index->n_names; start += index->names[i++].n_spots) {
    index->names[i].spots = index->spots + start;
    next[2 * i] = start;
    next[2 * i + 1] = start + index->names[i].n_entries;
  }
  for (gsize i = 0; i < builder->n_occurrences; i++) {
    const Occurrence *occurrence = &builder->occurrences[i];
    index->spots[next[2 * occurrence->name + occurrence->spot.is_reference]++] = occurrence->spot;
  }
}

static void fold_names (BrresFileIndex *index) {
  for (guint i = 0; i < index->n_names; i++) {
    index->names[i].folded_at = (guint32) index->folded_size;
    index->folded_size += strlen (index->names[i].name) + 1;
  }
  char *at = index->folded = g_malloc (index->folded_size);
  for (guint i = 0; i < index->n_names; i++) {
    for (const char *name = index->names[i].name; *name; name++)
      *at++ = g_ascii_tolower (*name);
    *at++ = '\0';
  }
}

static void index_names (BrresFileIndex *index, const BrresSnapshot *file) {
  g_autoptr (GArray) names = g_array_new (FALSE, FALSE, sizeof (BrresIndexedName));
  g_autoptr (GHashTable) numbers = g_hash_table_new (NULL, NULL);
  g_autofree Occurrence *occurrences = g_new (Occurrence, count_occurrences_at_most (file));
  Builder builder = { names, numbers, occurrences, 0 };
  for (guint i = 0; i < file->n_items; i++)
    add_item (&builder, &file->items[i]);
  index->n_names = names->len;
  index->names = g_memdup2 (names->data, names->len * sizeof *index->names);
  sort_spots (index, &builder);
  fold_names (index);
}

static const char *name_item (const BrresItem *item) {
  if (!item->parent || (item->part->kind == BRRES_PART_DIRECTORY && !*item->name))
    return NULL;
  gboolean is_plain = *item->name && (item->is_section || !item->part->member_header);
  return is_plain ? item->name : brres_item_get_known_name (item);
}

static void index_items (BrresFileIndex *index, const BrresSnapshot *file) {
  index->n_items = file->n_items;
  index->items = g_new (BrresIndexedItem, file->n_items);
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++)
    index->items[item - file->items] =
        (BrresIndexedItem){ name_item (item),
                            item->parent ? (guint32) (item->parent - file->items) : 0,
                            item->part->kind == BRRES_PART_FOLDER };
}

static BrresFileIndex *new_empty (void) {
  BrresFileIndex *index = g_atomic_rc_box_new0 (BrresFileIndex);
  index->problems = g_array_new (FALSE, FALSE, sizeof (BrresIndexedProblem));
  index->held_problems = brres_problems_new ();
  return index;
}

BrresFileIndex *brres_file_index_new (const BrresSnapshot *file) {
  BrresFileIndex *index = new_empty ();
  index->scope = file->scope;
  index_items (index, file);
  index_names (index, file);
  return index;
}

gboolean brres_summary_line_has_cure (const BrresProblem *line) {
  for (guint i = 0; line->members && i < line->members->len; i++)
    if (brres_problem_has_cure (line->members->pdata[i]))
      return TRUE;
  return brres_problem_has_cure (line);
}

static void index_problems (BrresFileIndex *index, const BrresSnapshot *file,
                            const GPtrArray *notes) {
  g_autoptr (GPtrArray) lines = brres_problems_summarise (file, notes, BRRES_FOLD_CAUSES_TOO);
  for (guint i = 0; i < lines->len; i++) {
    const BrresProblem *line = lines->pdata[i];
    BrresTarget place = brres_snapshot_locate (file, line);
    BrresIndexedProblem indexed = { brres_problems_add_copy (index->held_problems, line),
                                    brres_problem_count (line), brres_summary_line_has_cure (line),
                                    brres_spot_of (place),
                                    place.entry ? brres_target_get_name (place) : NULL };
    g_array_append_val (index->problems, indexed);
    index->n_errors += brres_problem_is_error (line) ? indexed.count : 0;
  }
}

BrresFileIndex *brres_file_index_new_from_finding (const BrresFinding *finding) {
  if (!finding->document) {
    BrresFileIndex *index = new_empty ();
    index->failure = finding->error ? g_strdup (finding->error->message) : NULL;
    index->is_foreign = !finding->error;
    return index;
  }
  BrresFileIndex *index = brres_file_index_new (finding->document->snapshot);
  index->stamp = finding->document->home.stamp;
  index_problems (index, finding->document->snapshot, finding->notes);
  return index;
}

BrresFileIndex *brres_file_index_ref (const BrresFileIndex *index) {
  return g_atomic_rc_box_acquire ((gpointer) index);
}

static void clear_index (gpointer data) {
  BrresFileIndex *index = data;
  g_ptr_array_unref (index->held_problems);
  g_array_unref (index->problems);
  g_free (index->folded);
  g_free (index->spots);
  g_free (index->names);
  g_free (index->items);
  g_free (index->failure);
}

void brres_file_index_unref (BrresFileIndex *index) {
  g_atomic_rc_box_release_full (index, clear_index);
}

const BrresIndexedName *brres_file_index_find_name (const BrresFileIndex *index, const char *name) {
  for (guint i = 0; i < index->n_names; i++)
    if (index->names[i].name == name)
      return &index->names[i];
  return NULL;
}

gboolean brres_file_index_has_problem (const BrresFileIndex *index, BrresProblemCode code) {
  for (guint i = 0; i < index->problems->len; i++)
    if (g_array_index (index->problems, BrresIndexedProblem, i).problem->code == code)
      return TRUE;
  return FALSE;
}

char *brres_file_index_describe_item (const BrresFileIndex *index, guint item) {
  GString *trail = g_string_new (NULL);
  for (guint step = item; step > 0; step = index->items[step].parent) {
    const BrresIndexedItem *indexed = &index->items[step];
    if (!indexed->name || (indexed->is_folder && step != item))
      continue;
    g_autofree char *label = brres_name_to_text (indexed->name);
    if (g_str_has_suffix (label, BRRES_FOLDER_SUFFIX))
      label[strlen (label) - strlen (BRRES_FOLDER_SUFFIX)] = '\0';
    g_string_prepend (trail, trail->len > 0 ? " › " : "");
    g_string_prepend (trail, label);
  }
  return g_string_free (trail, FALSE);
}
