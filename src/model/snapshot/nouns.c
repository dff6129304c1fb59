/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts of things in words. Each is a whole phrase, since languages form plurals differently. */

#include "model/snapshot/path.h"

#include <glib/gi18n.h>

/* po/meson.build tells xgettext of this. */
#define BRRES_COUNT(one, many) g_strdup_printf (ngettext (one, many, count), count)

static char *count_entries (BrresGroupKind kind, guint count) {
  switch (kind) {
  case BRRES_GROUP_DEFINITIONS:
    return BRRES_COUNT ("%u definition", "%u definitions");
  case BRRES_GROUP_BONES:
    return BRRES_COUNT ("%u bone", "%u bones");
  case BRRES_GROUP_VERTICES:
    return BRRES_COUNT ("%u vertex array", "%u vertex arrays");
  case BRRES_GROUP_NORMALS:
    return BRRES_COUNT ("%u normal array", "%u normal arrays");
  case BRRES_GROUP_COLORS:
    return BRRES_COUNT ("%u colour array", "%u colour arrays");
  case BRRES_GROUP_UVS:
    return BRRES_COUNT ("%u UV array", "%u UV arrays");
  case BRRES_GROUP_FUR_VECTORS:
    return BRRES_COUNT ("%u fur vector array", "%u fur vector arrays");
  case BRRES_GROUP_FUR_LAYERS:
    return BRRES_COUNT ("%u fur layer array", "%u fur layer arrays");
  case BRRES_GROUP_MATERIALS:
    return BRRES_COUNT ("%u material", "%u materials");
  case BRRES_GROUP_SHADERS:
    return BRRES_COUNT ("%u shader entry", "%u shader entries");
  case BRRES_GROUP_OBJECTS:
    return BRRES_COUNT ("%u object", "%u objects");
  case BRRES_GROUP_TEXTURE_LINKS:
    return BRRES_COUNT ("%u texture link list", "%u texture link lists");
  case BRRES_GROUP_PALETTE_LINKS:
    return BRRES_COUNT ("%u palette link list", "%u palette link lists");
  case BRRES_GROUP_TRACKS:
    return BRRES_COUNT ("%u track", "%u tracks");
  case BRRES_GROUP_SCENE:
    return BRRES_COUNT ("%u scene folder", "%u scene folders");
  case BRRES_GROUP_LIGHT_SETS:
    return BRRES_COUNT ("%u light set", "%u light sets");
  case BRRES_GROUP_AMBIENT_LIGHTS:
    return BRRES_COUNT ("%u ambient light", "%u ambient lights");
  case BRRES_GROUP_LIGHTS:
    return BRRES_COUNT ("%u light", "%u lights");
  case BRRES_GROUP_FOGS:
    return BRRES_COUNT ("%u fog", "%u fogs");
  case BRRES_GROUP_CAMERAS:
    return BRRES_COUNT ("%u camera", "%u cameras");
  case BRRES_GROUP_USER_DATA:
    return BRRES_COUNT ("%u user data item", "%u user data items");
  case BRRES_GROUP_SCRATCH:
    return BRRES_COUNT ("%u name", "%u names");
  default:
    return BRRES_COUNT ("%u entry", "%u entries");
  }
}

static char *count_parts (const BrresItem *item, guint count) {
  switch (item->part->type) {
  case BRRES_MDL0:
    return BRRES_COUNT ("%u model", "%u models");
  case BRRES_TEX0:
    return BRRES_COUNT ("%u texture", "%u textures");
  case BRRES_PLT0:
    return BRRES_COUNT ("%u palette", "%u palettes");
  case BRRES_CHR0:
    return BRRES_COUNT ("%u bone animation", "%u bone animations");
  case BRRES_VIS0:
    return BRRES_COUNT ("%u visibility animation", "%u visibility animations");
  case BRRES_CLR0:
    return BRRES_COUNT ("%u colour animation", "%u colour animations");
  case BRRES_PAT0:
    return BRRES_COUNT ("%u texture pattern animation", "%u texture pattern animations");
  case BRRES_SRT0:
    return BRRES_COUNT ("%u texture transform animation", "%u texture transform animations");
  case BRRES_SHP0:
    return BRRES_COUNT ("%u shape animation", "%u shape animations");
  case BRRES_SCN0:
    return BRRES_COUNT ("%u scene animation", "%u scene animations");
  default:
    break;
  }
  if (item->part->kind == BRRES_PART_FOLDER || item->part->kind == BRRES_PART_DIRECTORY)
    return BRRES_COUNT ("%u folder", "%u folders");
  if (item->parent && item->parent->part->kind == BRRES_PART_ARC)
    return BRRES_COUNT ("%u member", "%u members");
  return BRRES_COUNT ("%u file", "%u files");
}

char *brres_target_count (BrresTarget target, guint count) {
  const BrresItem *part = brres_target_get_part (target);
  if (part)
    return count_parts (part, count);
  return target.entry ? count_entries (target.item->group->kind, count)
                      : BRRES_COUNT ("%u group", "%u groups");
}
