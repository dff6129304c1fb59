/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/snapshot/path.h"

#include "base/name.h"
#include "format/container/arc.h"
#include "model/snapshot/entry-index.h"

#include <glib/gi18n.h>

enum {
  MAX_CANDIDATES_LISTED = 12,
  SEARCHES_BEFORE_INDEXING = 24, /* which cost about as much as making the index */
  INDEX_MARK = '\0', /* stands for the @ of an index in a query, since no name can hold it */
};

/* One part of a path. */
typedef struct {
  const char *name;
  const BrresGroup *group; /* that it is an entry of, or NULL */
  guint entry;
  const BrresPart *member; /* of an ARC, which `name` is the position of; or NULL */
} Part;

static void add_part (GArray *parts, const char *name, const BrresGroup *group, guint entry) {
  Part part = { name, group, entry, NULL };
  if (*name || group)
    g_array_append_val (parts, part);
}

static void add_entry (GArray *parts, const BrresGroup *group, guint entry) {
  add_part (parts, group->nodes[entry].name, group, entry);
}

/* Last part first. */
static void list_parts (GArray *parts, BrresTarget target) {
  g_array_set_size (parts, 0);
  if (target.entry)
    add_entry (parts, target.item->group, target.entry);
  for (const BrresItem *item = target.item; item->parent; item = item->parent) {
    BrresTarget in_folder = brres_item_as_target (item);
    if (in_folder.entry)
      add_entry (parts, in_folder.item->group, in_folder.entry);
    else if (!item->is_section && item->part->member_header)
      g_array_append_vals (parts, &(Part){ .name = item->name, .member = item->part }, 1);
    else
      add_part (parts, item->name, NULL, 0);
    if (item->owner_entry)
      add_entry (parts, item->parent->group, item->owner_entry);
  }
}

static GArray *get_parts (BrresTarget target) {
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (Part));
  list_parts (parts, target);
  return parts;
}

static gboolean goes_by_name (const Part *part) {
  return !part->group ||
         (*part->name && brres_group_find_name (part->group, part->name) == part->entry);
}

static gboolean is_index (const char *text, gsize length) {
  return length > 1 && text[0] == '@' && strspn (text + 1, "0123456789") >= length - 1;
}

/* Escapes what a typed path would take for its own syntax. */
static void append_literally (GString *text, const char *name) {
  g_autoptr (GString) word = g_string_new (NULL);
  if (strcmp (name, ".") == 0 || is_index (name, strlen (name)))
    g_string_append_printf (word, "\\x%02X", *name++);
  brres_name_append (word, name);
  g_string_replace (word, "/", "\\x2F", 0);
  g_string_append (text, word->str);
}

/* An `exact` path can be typed again: it tells entries of one name apart, by hiding the name. */
static char *join_parts (const GArray *parts, guint count, gboolean exact) {
  GString *text = g_string_new (NULL);
  for (guint i = count; i-- > 0;) {
    const Part *part = &g_array_index (parts, Part, i);
    if (part->group && (!*part->name || is_index (part->name, strlen (part->name)) ||
                        (exact && !goes_by_name (part))))
      g_string_append_printf (text, "@%u", part->entry);
    else
      (exact ? append_literally : brres_name_append) (text, part->name);
    if (i > 0)
      g_string_append_c (text, '/');
  }
  return g_string_free (text, FALSE);
}

char *brres_target_get_path (BrresTarget target) {
  g_autoptr (GArray) parts = get_parts (target);
  return join_parts (parts, parts->len, target.entry != 0);
}

char *brres_target_describe (BrresTarget target) {
  const char *name = brres_target_get_name (target);
  if (!*name && target.entry)
    return g_strdup_printf ("%s @%u", brres_target_get_noun (target), target.entry);
  g_autofree char *text = brres_name_to_text (name);
  return g_strdup_printf ("%s “%s”", brres_target_get_noun (target),
                          *text ? text : target.item->snapshot->title);
}

char *brres_target_locate (BrresTarget target, gboolean with_title) {
  g_autofree char *path = brres_target_get_path (target);
  const char *title = target.item->snapshot->title;
  if (!*path)
    return g_strdup (title);
  return with_title ? g_strdup_printf ("%s: %s", title, path) : g_steal_pointer (&path);
}

/* The bytes of a typed path, without slashes at its ends. */
static GString *parse_query (const char *path, GError **error) {
  g_autoptr (GString) query = g_string_new (NULL);
  g_auto (GStrv) words = g_strsplit (path, "/", -1);
  for (guint i = 0; words[i]; i++) {
    g_autofree char *name = brres_name_from_text (words[i], error);
    if (!name)
      return NULL;
    if (query->len == 0 && (!*name || strcmp (words[i], ".") == 0))
      continue;
    if (query->len > 0 && (*name || words[i + 1]))
      g_string_append_c (query, '/');
    gsize start = query->len;
    g_string_append (query, name);
    if (is_index (words[i], strlen (words[i])))
      query->str[start] = INDEX_MARK;
  }
  return g_steal_pointer (&query);
}

static gboolean ends_with_part (const char *query, gsize length, const char *name, gsize size) {
  return size > 0 && size <= length && memcmp (query + length - size, name, size) == 0 &&
         (size == length || query[length - size - 1] == '/');
}

/* How many bytes at the end of the query spell this part; 0 if they do not. */
static gsize match_part (const Part *part, const char *query, gsize length) {
  gsize size = strlen (part->name);
  if (ends_with_part (query, length, part->name, size))
    return goes_by_name (part) ? size : 0;
  if (g_str_has_suffix (part->name, BRRES_FOLDER_SUFFIX) &&
      ends_with_part (query, length, part->name, size - strlen (BRRES_FOLDER_SUFFIX)))
    return size - strlen (BRRES_FOLDER_SUFFIX);
  if (!part->group || !memchr (query, INDEX_MARK, length))
    return 0;
  char index[16] = { INDEX_MARK };
  size = 1 + g_snprintf (index + 1, sizeof index - 1, "%u", part->entry);
  return ends_with_part (query, length, index, size) ? size : 0;
}

/* The same for the names that modders give a member of an ARC, such as MiscData[30]. */
static gsize match_member_name (const BrresPart *member, const char *query, gsize length) {
  const char *names[] = { brres_arc_member_get_name (member),
                          brres_arc_member_get_typed_name (member) };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    if (ends_with_part (query, length, names[i], strlen (names[i])))
      return strlen (names[i]);
  return 0;
}

typedef enum {
  MATCH_NONE,
  MATCH_END_BY_MEMBER_NAME, /* these rank lower, so that they make no other path ambiguous */
  MATCH_WHOLE_BY_MEMBER_NAME,
  MATCH_END,
  MATCH_WHOLE,
} Match;

static Match match_parts (const GArray *parts, const GString *query) {
  gsize length = query->len;
  guint used = 0;
  gboolean names_member = FALSE;
  for (; length > 0 && used < parts->len; used++) {
    const Part *part = &g_array_index (parts, Part, used);
    gsize size = match_part (part, query->str, length);
    if (size == 0 && part->member) {
      size = match_member_name (part->member, query->str, length);
      names_member = TRUE;
    }
    if (size == 0)
      return MATCH_NONE;
    length -= MIN (length, size + 1);
  }
  if (length > 0)
    return MATCH_NONE;
  if (names_member)
    return used == parts->len ? MATCH_WHOLE_BY_MEMBER_NAME : MATCH_END_BY_MEMBER_NAME;
  return used == parts->len ? MATCH_WHOLE : MATCH_END;
}

static gboolean stands_alone (const BrresItem *item) {
  return item->parent && item->parent->part->kind == BRRES_PART_STANDALONE;
}

/* A standalone subfile shares its file's path, so as an entry it goes by its own name. */
static void list_entry_parts (GArray *parts, BrresTarget target) {
  list_parts (parts, target);
  Part own = { .name = brres_target_get_name (target) };
  if (!target.entry && stands_alone (target.item) && *own.name)
    g_array_prepend_val (parts, own);
}

static gboolean is_wanted (const BrresItem *item, BrresWanted wanted) {
  BrresPartKind kind = item->part->kind;
  gboolean is_dot = kind == BRRES_PART_DIRECTORY && !*item->name;
  switch (wanted) {
  case BRRES_WANT_GROUP:
    return item->group != NULL;
  case BRRES_WANT_HOLDER:
    return brres_part_is_folder (item->part) || kind == BRRES_PART_U8 || kind == BRRES_PART_ARC ||
           (kind == BRRES_PART_DIRECTORY && !is_dot);
  case BRRES_WANT_PART:
    return !is_dot && !stands_alone (item) && !item->is_section;
  case BRRES_WANT_ITEM:
    return !is_dot && (!stands_alone (item) || item->is_section);
  case BRRES_WANT_ENTRY:
    break;
  }
  if (!item->parent)
    return kind == BRRES_PART_ARC; /* which has a name to show and set */
  return !item->is_section && !is_dot && !brres_item_as_target (item).entry;
}

typedef struct {
  const GString *query;
  GArray *parts;
  GArray *found; /* BrresTarget */
  Match best;
} Search;

static void consider (Search *search, BrresTarget target, gboolean as_entry) {
  (as_entry ? list_entry_parts : list_parts) (search->parts, target);
  Match match = match_parts (search->parts, search->query);
  if (match > search->best)
    g_array_set_size (search->found, 0);
  search->best = MAX (search->best, match);
  if (match == search->best && match != MATCH_NONE)
    g_array_append_val (search->found, target);
}

static BrresEntryIndex *make_index (const BrresSnapshot *snapshot) {
  BrresEntryIndex *index = g_new (BrresEntryIndex, 1);
  index->entries =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  index->others = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    if (is_wanted (item, BRRES_WANT_ENTRY))
      g_array_append_vals (index->others, &(BrresTarget){ item, 0 }, 1);
    for (guint i = 1; item->group && i < item->group->n_nodes; i++) {
      const char *name = item->group->nodes[i].name;
      GArray *namesakes = g_hash_table_lookup (index->entries, name);
      if (!namesakes) {
        namesakes = g_array_sized_new (FALSE, FALSE, sizeof (BrresTarget), 1);
        g_hash_table_insert (index->entries, (gpointer) name, namesakes);
      }
      g_array_append_vals (namesakes, &(BrresTarget){ item, i }, 1);
    }
  }
  return index;
}

/* NULL until the snapshot has been searched often. */
static const BrresEntryIndex *get_index (const BrresSnapshot *snapshot) {
  BrresPathCache *cache = brres_snapshot_get_path_cache (snapshot);
  if (g_atomic_int_get (&cache->n_searches) < SEARCHES_BEFORE_INDEXING) {
    g_atomic_int_inc (&cache->n_searches);
    return NULL;
  }
  if (g_once_init_enter (&cache->index))
    g_once_init_leave (&cache->index, make_index (snapshot));
  return cache->index;
}

static void consider_entries (Search *search, const GArray *targets) {
  for (guint i = 0; targets && i < targets->len; i++)
    consider (search, g_array_index (targets, BrresTarget, i), TRUE);
}

static int compare_targets (gconstpointer first, gconstpointer second) {
  const BrresTarget *a = first;
  const BrresTarget *b = second;
  if (a->item != b->item)
    return a->item < b->item ? -1 : 1;
  return (int) a->entry - (int) b->entry;
}

/* A name may hold slashes, so it can start behind any of the query's. */
static void search_index (Search *search, const BrresEntryIndex *index) {
  consider_entries (search, index->others);
  for (const char *name = search->query->str; name;) {
    g_autofree char *folder = g_strconcat (name, BRRES_FOLDER_SUFFIX, NULL);
    consider_entries (search, g_hash_table_lookup (index->entries, name));
    consider_entries (search, g_hash_table_lookup (index->entries, folder));
    const char *slash = strchr (name, '/');
    name = slash ? slash + 1 : NULL;
  }
  g_array_sort (search->found, compare_targets);
}

static GArray *find_all (const BrresSnapshot *snapshot, const GString *query, BrresWanted wanted) {
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  Search search = { query, parts, g_array_new (FALSE, FALSE, sizeof (BrresTarget)), MATCH_NONE };
  gboolean is_by_name = query->len > 0 && !memchr (query->str, INDEX_MARK, query->len);
  const BrresEntryIndex *index =
      wanted == BRRES_WANT_ENTRY && is_by_name ? get_index (snapshot) : NULL;
  if (index) {
    search_index (&search, index);
    return search.found;
  }
  for (const BrresItem *item = snapshot->items; item < snapshot->items + snapshot->n_items;
       item++) {
    if (is_wanted (item, wanted))
      consider (&search, (BrresTarget){ item, 0 }, wanted == BRRES_WANT_ENTRY && query->len);
    for (guint i = 1; wanted == BRRES_WANT_ENTRY && item->group && i < item->group->n_nodes; i++)
      if (match_part (&(Part){ item->group->nodes[i].name, item->group, i, NULL }, query->str,
                      query->len))
        consider (&search, (BrresTarget){ item, i }, TRUE);
  }
  return search.found;
}

static void fail_ambiguous (const GArray *found, const char *path, BrresWanted wanted,
                            GError **error) {
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_autoptr (GString) list = g_string_new (NULL);
  for (guint i = 0; i < MIN (found->len, MAX_CANDIDATES_LISTED); i++) {
    (wanted == BRRES_WANT_ENTRY ? list_entry_parts
                                : list_parts) (parts, g_array_index (found, BrresTarget, i));
    g_autofree char *candidate = join_parts (parts, parts->len, TRUE);
    g_string_append_printf (list, "\n  %s", candidate);
  }
  if (found->len > MAX_CANDIDATES_LISTED)
    g_string_append_printf (list, _ ("\n  and %u more"), found->len - MAX_CANDIDATES_LISTED);
  brres_fail (error, BRRES_ERROR_PATH, _ ("“%s” could be any of these:%s"), path, list->str);
}

BrresTarget brres_path_resolve (const BrresSnapshot *snapshot, const char *path, BrresWanted wanted,
                                GError **error) {
  g_autoptr (GString) query = parse_query (path, error);
  g_autoptr (GArray) found = query ? find_all (snapshot, query, wanted) : NULL;
  if (found && found->len == 1)
    return g_array_index (found, BrresTarget, 0);
  if (!found)
    return (BrresTarget){ 0 };
  g_autofree char *shown = g_utf8_make_valid (path, -1);
  if (found->len > 1)
    fail_ambiguous (found, shown, wanted, error);
  else if (wanted == BRRES_WANT_GROUP)
    brres_fail (error, BRRES_ERROR_PATH, _ ("There is no group “%s”"), shown);
  else if (wanted == BRRES_WANT_ENTRY)
    brres_fail (error, BRRES_ERROR_PATH, _ ("There is no entry “%s”"), shown);
  else
    brres_fail (error, BRRES_ERROR_PATH, _ ("There is no “%s”"), shown);
  return (BrresTarget){ 0 };
}

GArray *brres_path_find_all (const BrresSnapshot *snapshot, const char *path, BrresWanted wanted) {
  g_autoptr (GString) query = parse_query (path, NULL);
  return query ? find_all (snapshot, query, wanted) : NULL;
}

gboolean brres_path_exists (const BrresSnapshot *snapshot, const char *path, BrresWanted wanted) {
  g_autoptr (GArray) found = brres_path_find_all (snapshot, path, wanted);
  return found && found->len > 0;
}

/* Whether `path` means `target` to every command that could be given it. */
static gboolean means (const char *path, BrresTarget target) {
  static const BrresWanted ways[] = { BRRES_WANT_ENTRY, BRRES_WANT_ITEM };
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    if ((target.entry ? ways[i] == BRRES_WANT_ENTRY : is_wanted (target.item, ways[i])) &&
        !brres_target_equal (brres_path_resolve (target.item->snapshot, path, ways[i], NULL),
                             target))
      return FALSE;
  return TRUE;
}

char *brres_target_get_exact_path (BrresTarget target) {
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  list_entry_parts (parts, target);
  return join_parts (parts, parts->len, TRUE);
}

BrresTarget brres_target_find_same_path (BrresTarget target, const BrresSnapshot *other,
                                         GError **error) {
  g_autofree char *path = brres_target_get_exact_path (target);
  return brres_path_resolve (other, path, target.entry ? BRRES_WANT_ENTRY : BRRES_WANT_ITEM, error);
}

char *brres_target_get_short_path (BrresTarget target) {
  g_autoptr (GArray) parts = g_array_new (FALSE, FALSE, sizeof (Part));
  list_entry_parts (parts, target);
  for (guint count = 2; count < parts->len; count++) {
    g_autofree char *path = join_parts (parts, count, TRUE);
    if (means (path, target))
      return g_steal_pointer (&path);
  }
  return join_parts (parts, parts->len, TRUE);
}
