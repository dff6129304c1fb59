/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Super Smash Bros. Brawl and its mods.
 *
 * Its files are ARC archives. A .pcs is the .pac of the same name, compressed; which of the two the
 * game loads depends on the mode. A fighter is several files in one folder: FitMario.pac has the
 * moveset, FitMarioMotionEtc.pac the animations, and FitMario00.pac a costume, with a model
 * FitMarioShd or FitMarioShd03 for its shadow. Movesets and a stage's collisions store the indices
 * of bones (BrawlCrate's FighterDefinition.cs and CollisionDef.cs). Mods spell file names in any
 * case. */

#include "format/container/arc.h"
#include "model/games/profile.h"

#define FIGHTER_PREFIX "fit"
#define STAGE_PREFIX "stg"

/* What may follow a fighter's name, before any costume number. */
static const struct {
  const char *suffix;
  BrresFileRole role;
} fighter_files[] = {
  { "motionetc", BRRES_FILE_MOTION }, { "motion", BRRES_FILE_MOTION },
  { "etc", BRRES_FILE_OTHER },        { "entry", BRRES_FILE_OTHER },
  { "final", BRRES_FILE_OTHER },      { "result", BRRES_FILE_OTHER },
  { "dark", BRRES_FILE_COSTUME },     { "fake", BRRES_FILE_COSTUME },
  { "spy", BRRES_FILE_COSTUME },      { "altr", BRRES_FILE_COSTUME },
  { "altz", BRRES_FILE_COSTUME },
};

/* The metal look. Of the 886 files of Project M that were read (adierkens/ProjectM), 381 are a
 * fighter's whose layers name this texture while they lack it. */
static const char *const fighter_textures[] = { "metal00", NULL };

static const char *const menu_prefixes[] = { "sc_", "mu_", "info", "common" };

/* `stem` is a name without its extension, in lower case. */
static gboolean recognise_fighter (const char *folder, const char *stem, BrresScope *scope) {
  gsize n_letters = strspn (stem, G_CSET_a_2_z);
  gsize n_digits = strspn (stem + n_letters, G_CSET_DIGITS);
  if (!g_str_has_prefix (stem, FIGHTER_PREFIX) || stem[n_letters + n_digits])
    return FALSE;
  g_autofree char *fighter = g_strndup (stem, n_letters);
  BrresFileRole role = n_digits > 0 ? BRRES_FILE_COSTUME : BRRES_FILE_OTHER;
  for (gsize i = 0; i < G_N_ELEMENTS (fighter_files); i++) {
    if (g_str_has_suffix (fighter, fighter_files[i].suffix)) {
      fighter[n_letters - strlen (fighter_files[i].suffix)] = '\0';
      role = fighter_files[i].role;
      break;
    }
  }
  if (strlen (fighter) <= strlen (FIGHTER_PREFIX))
    return FALSE;
  scope->key = brres_profile_make_key (folder, fighter);
  scope->fighter = g_intern_string (fighter);
  scope->role = role;
  scope->has_indexed_bones = TRUE;
  return TRUE;
}

/* A stage or a menu is a scope alone, under the key `own_key`. */
static gboolean recognise (const char *folder, const char *stem, const char *own_key,
                           BrresScope *scope) {
  if (recognise_fighter (folder, stem, scope))
    return TRUE;
  scope->has_indexed_bones = g_str_has_prefix (stem, STAGE_PREFIX);
  gboolean stands_alone = scope->has_indexed_bones;
  for (gsize i = 0; i < G_N_ELEMENTS (menu_prefixes); i++)
    stands_alone |= g_str_has_prefix (stem, menu_prefixes[i]);
  scope->key = stands_alone ? own_key : NULL;
  return stands_alone;
}

static gboolean find_scope (const BrresPart *root, const char *folder, const char *file_name,
                            BrresScope *scope) {
  g_autofree char *stem = g_ascii_strdown (file_name, -1);
  gboolean has_extension = g_str_has_suffix (stem, brres_brawl.pair_extensions[0]) ||
                           g_str_has_suffix (stem, brres_brawl.pair_extensions[1]);
  if (root ? root->kind != BRRES_PART_ARC : !has_extension)
    return FALSE;
  if (has_extension)
    *strrchr (stem, '.') = '\0';
  const char *own_key = brres_profile_make_key (folder, stem);
  scope->pair = has_extension ? own_key : NULL;
  if (!recognise (folder, stem, own_key, scope) && root) {
    /* A renamed copy still has the original's name in its header. */
    g_autofree char *stored_name = brres_arc_get_name (root);
    g_autofree char *stored_stem = g_ascii_strdown (stored_name, -1);
    recognise (folder, stored_stem, own_key, scope);
  }
  return TRUE;
}

const BrresGameProfile brres_brawl = {
  .find_scope = find_scope,
  .pair_extensions = { ".pac", ".pcs" },
  .fighter_textures = fighter_textures,
  .shadow_mark = "Shd",
};
