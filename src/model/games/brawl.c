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
#include "model/games/moveset-names.h"
#include "model/games/profile.h"

#include <glib/gi18n.h>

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

/* Of the 886 files of Project M that were read (adierkens/ProjectM), 381 are a fighter's whose
 * layers name the metal look while they lack it. Ten are hats of Kirby's that lack the two textures
 * which BrawlCrate's MDL0MaterialNode.cs gives the material of the cloaking device. */
static const BrresSuppliedTexture supplied_textures[] = {
  { "metal00", FIGHTER_PREFIX },
  { "spycloak00", FIGHTER_PREFIX "kirby" },
  { "FB", FIGHTER_PREFIX "kirby" },
  { 0 },
};

/* As BrawlInstaller (squidgy617/BrawlInstaller) lists them in its settings for Project+ 3.0. Where
 * a PAT0 shows a series, the game sets that to the frame of the number; elsewhere it asks for the
 * name. Mods differ in which file does which, so that is read from the file. */
static const BrresCosmetic cosmetics[] = {
  { "InfStc", N_ ("stock icons"),
    "StockFaceTex.brres, info.pac, sc_selcharacter.pac, STGRESULT.pac" },
  { "MenSelchrFaceB", N_ ("portraits"), "sc_selcharacter.pac, char_bust_tex/" },
  { "InfFace", N_ ("battle portraits"), "portrite/" },
  { "MenSelchrChrFace", N_ ("fighters' icons"), "sc_selcharacter.pac, selchrcd_common.brres" },
  { "MenSelchrChrNm", N_ ("fighters' names"), "sc_selcharacter.pac" },
  { "MenSelchrChrNmS", N_ ("fighters' small names"), "info.pac, selchrcd_common.brres" },
  { "MenSelchrMark", N_ ("series symbols"),
    "sc_selcharacter.pac, sc_selmap.pac, mu_menumain.pac, info*.pac, if_adv_mngr.pac" },
  { "MenReplayChr", N_ ("replay icons"), "Replay.brres, mu_menumain.pac, sc_sel_event.pac" },
  { "MenSelmapIcon", N_ ("stage icons"), "sc_selmap.pac, sc_selcharacter2.pac, mu_menumain.pac" },
  { "MenSelmapPrevbase", N_ ("stage previews"), "sc_selmap.pac, mu_menumain.pac" },
  { "MenSelmapFrontStname", N_ ("stage names"), "sc_selmap.pac, mu_menumain.pac" },
  { "MenCollReplaySt", N_ ("replay banners"), "Replay.brres" },
  { 0 },
};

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

/* A moveset is the first member of its file. */
static void read_movesets (BrresNeeds *needs, const char *fighter) {
  needs->moveset_names = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < needs->scope->len; i++) {
    const BrresSnapshot *file = needs->scope->pdata[i];
    const BrresPart *first = file->root->children->len ? brres_part_child (file->root, 0) : NULL;
    if (file->scope.fighter == fighter && first && first->kind == BRRES_PART_RAW)
      needs->has_moveset |=
          brres_moveset_list_names (brres_span_of (first->bytes), needs->moveset_names);
  }
}

static BrresNeed find_need_of_animation (BrresNeeds *needs, BrresTarget target) {
  const BrresScope *scope = &target.item->snapshot->scope;
  if (!needs->moveset_names)
    read_movesets (needs, scope->fighter);
  if (g_hash_table_contains (needs->moveset_names, brres_target_get_name (target)))
    return (BrresNeed){ .reason = N_ ("The fighter's moveset plays it, and is not updated"),
                        .is_vital = TRUE };
  if (!needs->has_moveset && scope->role == BRRES_FILE_MOTION)
    return (BrresNeed){ .reason = N_ ("The fighter's moveset may play it, and is not in the same "
                                      "folder to tell") };
  return (BrresNeed){ 0 };
}

static void list_pattern_textures (GHashTable *names, const BrresSnapshot *file) {
  for (const BrresItem *item = file->items; item < file->items + file->n_items; item++) {
    if (item->is_section || !brres_part_is (item->part, BRRES_PAT0))
      continue;
    for (guint i = 0; i < item->part->names->len; i++)
      if (brres_part_name_field (item->part, i)->role == BRRES_ROLE_TEXTURE)
        g_hash_table_add (names, (gpointer) brres_part_name_field (item->part, i)->name);
  }
}

/* One that a PAT0 shows needs no particular name, since the keys follow a rename. */
static BrresNeed find_need_of_cosmetic (BrresNeeds *needs, BrresTarget target) {
  if (!needs->pattern_textures) {
    needs->pattern_textures = g_hash_table_new (NULL, NULL);
    for (guint i = 0; i < needs->scope->len; i++)
      list_pattern_textures (needs->pattern_textures, needs->scope->pdata[i]);
  }
  if (g_hash_table_contains (needs->pattern_textures, brres_target_get_name (target)))
    return (BrresNeed){ 0 };
  return (BrresNeed){ .reason = N_ ("It asks for that name whenever it shows this number") };
}

static gboolean is_animation (BrresType type) {
  return type == BRRES_CHR0 || type == BRRES_VIS0 || type == BRRES_PAT0 || type == BRRES_SRT0 ||
         type == BRRES_CLR0 || type == BRRES_SHP0;
}

static BrresNeed find_need (BrresNeeds *needs, BrresTarget target) {
  const BrresItem *item = target.entry ? brres_target_get_part (target) : NULL;
  if (!item || item->part->kind != BRRES_PART_SUBFILE)
    return (BrresNeed){ 0 };
  if (item->snapshot->scope.fighter && is_animation (item->part->type))
    return find_need_of_animation (needs, target);
  if (item->part->type == BRRES_TEX0 &&
      brres_games_find_cosmetic (brres_target_get_name (target), NULL))
    return find_need_of_cosmetic (needs, target);
  return (BrresNeed){ 0 };
}

const BrresGameProfile brres_brawl = {
  .name = "Brawl",
  .find_scope = find_scope,
  .find_need = find_need,
  .cosmetics = cosmetics,
  .container = BRRES_PART_ARC,
  .pair_extensions = { ".pac", ".pcs" },
  .supplied_textures = supplied_textures,
  .shadow_mark = "Shd",
};
