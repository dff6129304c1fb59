/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Names that resolve nowhere, each once, with the name that was probably meant. */

#include "base/name.h"
#include "model/games/games.h"
#include "model/inspect/notes/notes-private.h"
#include "model/inspect/notes/spelling.h"

#include <glib/gi18n.h>

enum {
  /* Enough for 2,000 names against 2,000; past it, notes come without a suggestion. */
  MAX_COMPARISONS = 4000000,
};

typedef struct {
  const BrresBinding *first;
  const BrresPart *home; /* the model or scene that ought to have the name; NULL if not known */
  guint n_uses;
} Dangling;

typedef struct {
  const BrresBindings *bindings;
  BrresBindingRange range;
  GPtrArray *notes;
  GHashTable *homes;   /* by animation or scene, the part that its names resolve in */
  GPtrArray *dangling; /* Dangling, in the order of first use */
  GHashTable *by_name[BRRES_N_NAMESPACES][2]; /* the same; second, those with a home */
  BrresTally without_model;                   /* animations that belong to no open model */
  gint64 comparisons_left;
} Search;

static const char *const nouns[BRRES_N_NAMESPACES] = {
  [BRRES_NAMES_BONE] = N_ ("bone"),
  [BRRES_NAMES_MATERIAL] = N_ ("material"),
  [BRRES_NAMES_ARRAY] = N_ ("array"),
  [BRRES_NAMES_TEXTURE] = N_ ("texture"),
  [BRRES_NAMES_PALETTE] = N_ ("palette"),
  [BRRES_NAMES_LIGHT] = N_ ("light"),
  [BRRES_NAMES_AMBIENT_LIGHT] = N_ ("ambient light"),
};

static gboolean is_in_model (BrresNamespace names) {
  return names <= BRRES_NAMES_ARRAY;
}

static gboolean is_in_scene (BrresNamespace names) {
  return names == BRRES_NAMES_LIGHT || names == BRRES_NAMES_AMBIENT_LIGHT;
}

static void find_homes (Search *s) {
  for (guint i = s->range.start; i < s->range.end; i++) {
    const BrresBinding *binding = brres_bindings_get (s->bindings, i);
    if (is_in_model (binding->names) && binding->n_targets > 0)
      g_hash_table_insert (
          s->homes, (gpointer) binding->user.item->part,
          (gpointer) brres_binding_get_target (s->bindings, binding, 0).item->part);
  }
}

static const BrresPart *get_home (const Search *s, const BrresBinding *binding) {
  const BrresPart *user = binding->user.item->part;
  if (is_in_scene (binding->names))
    return user;
  return is_in_model (binding->names) ? g_hash_table_lookup (s->homes, user) : NULL;
}

static void add_use (Search *s, const BrresBinding *binding, const BrresPart *home) {
  GHashTable **by_name = &s->by_name[binding->names][home != NULL];
  if (!*by_name)
    *by_name = g_hash_table_new (NULL, NULL);
  Dangling *dangling = g_hash_table_lookup (*by_name, binding->name);
  if (!dangling) {
    dangling = g_memdup2 (&(Dangling){ binding, home, 0 }, sizeof *dangling);
    g_ptr_array_add (s->dangling, dangling);
    g_hash_table_insert (*by_name, (gpointer) binding->name, dangling);
  }
  dangling->n_uses++;
}

static void collect (Search *s) {
  const BrresItem *last_without_model = NULL;
  for (guint i = s->range.start; i < s->range.end; i++) {
    const BrresBinding *binding = brres_bindings_get (s->bindings, i);
    const BrresItem *user = binding->user.item;
    if (binding->n_targets > 0 || !*binding->name || brres_binding_is_link_list (binding))
      continue;
    if (binding->names == BRRES_NAMES_TEXTURE &&
        brres_games_supplies_texture (&user->snapshot->scope, binding->name))
      continue;
    const BrresPart *home = get_home (s, binding);
    if (is_in_model (binding->names) && !home && user != last_without_model) {
      brres_tally_add (&s->without_model, (BrresTarget){ user, 0 });
      last_without_model = user;
    }
    add_use (s, binding, home);
  }
}

static gboolean could_resolve_to (const Dangling *dangling, const BrresItem *bearer) {
  const BrresItem *user = dangling->first->user.item;
  if (dangling->home)
    return bearer->part == dangling->home;
  if (is_in_model (dangling->first->names))
    return brres_item_get_archive (bearer) == brres_item_get_archive (user);
  return brres_scope_sees (user->snapshot, bearer->snapshot);
}

/* Whether the reference could resolve to one of `bearers`, if it had their name. */
static gboolean is_in_reach (const Dangling *dangling, const GArray *bearers) {
  for (guint i = 0; i < bearers->len; i++)
    if (could_resolve_to (dangling, g_array_index (bearers, BrresTarget, i).item))
      return TRUE;
  return FALSE;
}

static const char *suggest (Search *s, const Dangling *dangling) {
  GHashTable *definitions = s->bindings->definitions[dangling->first->names];
  s->comparisons_left -= g_hash_table_size (definitions);
  if (s->comparisons_left < 0)
    return NULL;
  const char *best = NULL;
  guint least = BRRES_SPELLING_UNLIKE;
  GHashTableIter iter;
  gpointer name;
  gpointer bearers;
  g_hash_table_iter_init (&iter, definitions);
  while (g_hash_table_iter_next (&iter, &name, &bearers)) {
    guint distance = brres_spelling_distance (dangling->first->name, name);
    gboolean is_better = distance < least || (best && distance == least && strcmp (name, best) < 0);
    if (is_better && is_in_reach (dangling, bearers)) {
      best = name;
      least = distance;
    }
  }
  return best == dangling->first->name ? NULL : best;
}

static const char *describe_effect (const BrresBinding *binding) {
  if (is_in_scene (binding->names))
    return _ ("The light set lacks a light");
  if (is_in_model (binding->names))
    return _ ("The game skips the track");
  if (brres_part_is (binding->user.item->part, BRRES_MDL0))
    return _ ("The game cannot bind the layer, unless another file supplies it");
  return _ ("The animation does not show it, unless another file supplies it");
}

static void report_name (Search *s, const Dangling *dangling) {
  const BrresBinding *binding = dangling->first;
  const char *suggestion = suggest (s, dangling);
  if (is_in_model (binding->names) && !dangling->home && !suggestion)
    return; /* the note on animations without a model covers it */
  g_autofree char *name = brres_name_to_text (binding->name);
  g_autoptr (GString) text = g_string_new (NULL);
  if (is_in_scene (binding->names))
    g_string_printf (text, _ ("The scene has no %s “%s”"), _ (nouns[binding->names]), name);
  else if (is_in_model (binding->names))
    g_string_printf (text, _ ("Its model has no %s “%s”"), _ (nouns[binding->names]), name);
  else
    g_string_printf (text, _ ("No open file has the %s “%s”"), _ (nouns[binding->names]), name);
  if (dangling->n_uses > 1)
    g_string_append_printf (text, _ (" (%u uses)"), dangling->n_uses);
  g_autofree char *meant = suggestion ? brres_name_to_text (suggestion) : NULL;
  if (meant)
    g_string_append_printf (text, _ (". Did you mean “%s”?"), meant);
  BrresProblem *note = brres_problems_add (s->notes, BRRES_PROBLEM_UNRESOLVED_NAME,
                                           brres_place_of (binding->user), "%s", text->str);
  brres_problem_set_effect (note, BRRES_SEVERITY_LEGAL, "%s", describe_effect (binding));
}

static void report_all (Search *s) {
  BrresTally absent[BRRES_N_NAMESPACES] = { 0 }; /* kinds of which nothing at all is open */
  for (guint i = 0; i < s->dangling->len; i++) {
    const Dangling *dangling = s->dangling->pdata[i];
    BrresNamespace names = dangling->first->names;
    if (g_hash_table_size (s->bindings->definitions[names]) > 0 || is_in_scene (names))
      report_name (s, dangling);
    else if (!is_in_model (names))
      brres_tally_add (&absent[names], dangling->first->user);
  }
  for (BrresNamespace names = 0; names < BRRES_N_NAMESPACES; names++)
    if (absent[names].count > 0)
      brres_problems_add (
          s->notes, BRRES_PROBLEM_UNRESOLVED_NAME, brres_place_of (absent[names].first),
          ngettext ("No open file has any %s, so %u name resolves nowhere",
                    "No open file has any %s, so %u names resolve nowhere", absent[names].count),
          _ (nouns[names]), absent[names].count);
  if (s->without_model.count > 0)
    brres_problems_add (s->notes, BRRES_PROBLEM_NO_MODEL, brres_place_of (s->without_model.first),
                        ngettext ("No open model has most of its tracks (%u such animation)",
                                  "No open model has most of its tracks (%u such animations)",
                                  s->without_model.count),
                        s->without_model.count);
}

void brres_note_names (GPtrArray *notes, const BrresBindings *bindings,
                       const BrresSnapshot *snapshot) {
  g_autoptr (GHashTable) homes = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) dangling = g_ptr_array_new_with_free_func (g_free);
  Search s = { bindings, brres_bindings_get_range (bindings, snapshot),
               notes,    homes,
               dangling, .comparisons_left = MAX_COMPARISONS };
  find_homes (&s);
  collect (&s);
  report_all (&s);
  for (BrresNamespace names = 0; names < BRRES_N_NAMESPACES; names++)
    for (guint has_home = 0; has_home < 2; has_home++)
      g_clear_pointer (&s.by_name[names][has_home], g_hash_table_unref);
}
