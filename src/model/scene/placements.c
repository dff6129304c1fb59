/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/scene/placements.h"

#include <math.h>

enum {
  HEADER_N_SECTIONS = 8,
  HEADER_SIZE = 10,
  HEADER_SECTIONS = 16, /* their offsets, which count from the end of the header */

  SECTION_N_ENTRIES = 4,
  SECTION_ENTRIES = 8,

  OBJECT_ID = 0,
  OBJECT_POSITION = 4,
  OBJECT_ROTATION = 0x10,
  OBJECT_SCALE = 0x1C,
  OBJECT_PRESENCE = 0x3A,
  OBJECT_SIZE = 0x3C,

  PRESENT_FOR_ONE_PLAYER = 1 << 0,
};

/* The game's numbers of the objects that stand still. The others follow routes, are sounds or
 * effects, or are put together by code. */
static const struct {
  guint id;
  const char *resource;
} standing[] = {
  { 0x065, "itembox" },         { 0x067, "flag" },          { 0x068, "flagBlend" },
  { 0x070, "woodbox" },         { 0x073, "coin" },          { 0x076, "itembox" },
  { 0x0C9, "itembox" },         { 0x0D3, "woodbox" },       { 0x0D4, "itembox" },
  { 0x0EE, "itembox" },         { 0x12E, "dokan_sfc" },     { 0x12F, "castletree1" },
  { 0x130, "castletree1" },     { 0x131, "castletree2" },   { 0x132, "castleflower1" },
  { 0x133, "mariotreeGC" },     { 0x134, "mariotreeGC" },   { 0x135, "donkytree1GC" },
  { 0x136, "donkytree2GC" },    { 0x137, "peachtreeGC" },   { 0x138, "peachtreeGC" },
  { 0x13D, "WLarrowGC" },       { 0x13E, "WLscreenGC" },    { 0x13F, "WLdokanGC" },
  { 0x140, "MarioGo64" },       { 0x141, "PeachHunsuiGC" }, { 0x142, "kinokoT1" },
  { 0x143, "kinokoT2" },        { 0x144, "pylon01" },       { 0x145, "PalmTree" },
  { 0x146, "parasol" },         { 0x147, "cruiser" },       { 0x14A, "HeyhoTreeGBA" },
  { 0x14B, "MFaceBill" },       { 0x14D, "MiiObj01" },      { 0x14E, "MiiObj02" },
  { 0x14F, "MiiObj03" },        { 0x150, "gardentreeDS" },  { 0x151, "gardentreeDS" },
  { 0x152, "FlagA1" },          { 0x153, "FlagA2" },        { 0x154, "FlagB1" },
  { 0x155, "FlagB2" },          { 0x156, "FlagA3" },        { 0x157, "DKtreeA64" },
  { 0x158, "DKtreeA64" },       { 0x159, "DKtreeB64" },     { 0x15A, "DKtreeB64" },
  { 0x15B, "TownTreeDS" },      { 0x15C, "Piston" },        { 0x15D, "oilSFC" },
  { 0x15E, "DKmarutaGC" },      { 0x15F, "DKropeGC" },      { 0x161, "windmill" },
  { 0x162, "dossun" },          { 0x163, "TownTreeDS" },    { 0x165, "monte_a" },
  { 0x166, "MiiStatueM1" },     { 0x167, "ShMiiObj01" },    { 0x168, "ShMiiObj02" },
  { 0x169, "ShMiiObj03" },      { 0x16B, "miiposter" },     { 0x16C, "dk_miiobj00" },
  { 0x16D, "light_house" },     { 0x16E, "r_parasol" },     { 0x171, "koopaFigure" },
  { 0x173, "v_stand1" },        { 0x174, "v_stand2" },      { 0x176, "karehayama" },
  { 0x17B, "M_obj_kanban" },    { 0x17C, "MiiStatueL1" },   { 0x17D, "MiiStatueD1" },
  { 0x17E, "MiiSphinxY1" },     { 0x17F, "MiiSphinxY2" },   { 0x180, "FlagA5" },
  { 0x182, "FlagA4" },          { 0x186, "MiiStatueL2" },   { 0x187, "MiiStatueD2" },
  { 0x188, "MiiStatueP1" },     { 0x189, "SentakuDS" },     { 0x18A, "fks_screen_wii" },
  { 0x18B, "KoopaFigure64" },   { 0x18D, "MiiStatueDK1" },  { 0x18E, "MiiKanban" },
  { 0x194, "pakkun_f" },        { 0x19F, "pile" },          { 0x1A2, "pakkun_dokan" },
  { 0x1FF, "TownBridgeDS" },    { 0x202, "DKturibashiGC" }, { 0x205, "venice_saku" },
  { 0x206, "casino_roulette" }, { 0x208, "dc_pillar" },     { 0x20A, "venice_hasi" },
  { 0x20F, "M_obj_jump" },      { 0x210, "starGate" },      { 0x213, "M_obj_s_jump" },
  { 0x217, "Mdush" },           { 0x21A, "M_obj_s_jump2" }, { 0x21B, "M_obj_jump2" },
  { 0x259, "DonkyCannonGC" },   { 0x25A, "BeltEasy" },      { 0x25B, "BeltCrossing" },
  { 0x25C, "BeltCurveA" },      { 0x25D, "BeltCurveB" },    { 0x25E, "escalator" },
  { 0x25F, "DonkyCannon_wii" }, { 0x261, "tree_cannon" },   { 0x2BD, "group_enemy_b" },
  { 0x2BE, "group_enemy_c" },   { 0x2BF, "taimatsu" },      { 0x2C1, "Mstand" },
  { 0x2C2, "dkmonitor" },       { 0x2C3, "group_enemy_a" }, { 0x2C4, "FlagB3" },
  { 0x2C6, "group_enemy_d" },   { 0x2C7, "FlagB4" },        { 0x2C8, "group_enemy_e" },
  { 0x2CA, "group_enemy_f" },
};

static const char *find_resource (guint id) {
  for (gsize i = 0; i < G_N_ELEMENTS (standing); i++)
    if (standing[i].id == id)
      return standing[i].resource;
  return NULL;
}

/* Its position, or -1. */
static gint64 find_section (BrresSpan file, const char *magic) {
  guint count = brres_span_has_magic (file, 0, "RKMD") ? brres_u16 (file, HEADER_N_SECTIONS) : 0;
  for (gint64 i = 0; i < count; i++) {
    gint64 at = brres_u16 (file, HEADER_SIZE) + (gint64) brres_u32 (file, HEADER_SECTIONS + 4 * i);
    if (brres_span_has_magic (file, at, magic))
      return at;
  }
  return -1;
}

static BrresVector read_vector (BrresSpan file, gint64 at) {
  BrresVector vector;
  for (gint64 axis = 0; axis < 3; axis++) {
    guint32 bits = brres_u32 (file, at + 4 * axis);
    float value;
    memcpy (&value, &bits, sizeof value);
    vector.v[axis] = value;
  }
  return vector;
}

static BrresMatrix read_matrix (BrresSpan file, gint64 object) {
  BrresMatrix matrix =
      brres_matrix_scale (brres_matrix_from_angles (read_vector (file, object + OBJECT_ROTATION)),
                          read_vector (file, object + OBJECT_SCALE));
  BrresVector position = read_vector (file, object + OBJECT_POSITION);
  for (int axis = 0; axis < 3; axis++)
    matrix.m[axis][3] = position.v[axis];
  return matrix;
}

GArray *brres_kmp_list_placements (BrresSpan file) {
  GArray *placements = g_array_new (FALSE, FALSE, sizeof (BrresPlacedObject));
  gint64 section = find_section (file, "GOBJ");
  guint count = section < 0 ? 0 : brres_u16 (file, section + SECTION_N_ENTRIES);
  for (gint64 i = 0; i < count; i++) {
    gint64 at = section + SECTION_ENTRIES + i * OBJECT_SIZE;
    if (!brres_span_holds (file, at, OBJECT_SIZE))
      break;
    BrresPlacedObject placement = { find_resource (brres_u16 (file, at + OBJECT_ID)),
                                    read_matrix (file, at) };
    if (placement.resource && brres_u16 (file, at + OBJECT_PRESENCE) & PRESENT_FOR_ONE_PLAYER &&
        brres_matrix_fits_floats (placement.matrix))
      g_array_append_val (placements, placement);
  }
  return placements;
}
