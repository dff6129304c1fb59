/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/subfile/layout.h"

#include <glib/gi18n.h>

/* clang-format off */
#define ONLY(version) (1U << (version))
#define FROM(version) ((guint16) (0xFFFFU << (version)))
#define BEFORE(version) (ONLY (version) - 1)
#define TAG(name) .tag = BRRES_TAG_##name
#define FIELD(kind, bytes, text, ...) \
  { .label = (text), .type = BRRES_FIELD_##kind, .size = (bytes), __VA_ARGS__ }

#define U8(...) FIELD (INTEGER, 1, __VA_ARGS__)
#define U16(...) FIELD (INTEGER, 2, __VA_ARGS__)
#define U32(...) FIELD (INTEGER, 4, __VA_ARGS__)
#define FLOATS(count, ...) FIELD (FLOAT, 4 * (count), __VA_ARGS__)
#define BYTES(count, ...) FIELD (BYTES, count, __VA_ARGS__)
#define OFFSET(alignment, text, ...) FIELD (OFFSET, 4, text, .detail = (alignment), __VA_ARGS__)
#define NAME(role, text, ...) FIELD (NAME, 4, text, .detail = BRRES_ROLE_##role, __VA_ARGS__)
#define GROUP(kind, text, ...) FIELD (GROUP, 4, text, .detail = BRRES_GROUP_##kind, __VA_ARGS__)
#define SECTION(kind, text, ...) GROUP (kind, text, .optional = 1, __VA_ARGS__)
#define USER_DATA(...) \
  FIELD (USER_DATA, 4, "user data", TAG (USER_DATA), .optional = 1, __VA_ARGS__)
#define ANIMATED(kind, bit, text, ...) FIELD (kind, 4, text, .detail = (bit), __VA_ARGS__)
#define END { .type = BRRES_FIELD_END }

#define SIZE FIELD (SIZE, 4, "size", TAG (SIZE))
#define BACK FIELD (BACK, 4, "offset to the subfile", TAG (BACK))
#define INDEX FIELD (INDEX, 4, "index", TAG (INDEX))
#define OWN_NAME NAME (OWN, "name", TAG (NAME))
#define FLAGS U32 ("flags", TAG (FLAGS))
#define SOURCE_PATH(...) NAME (TEXT, "source path", .optional = 1, __VA_ARGS__)
#define HEADER \
  BYTES (4, "magic"), U32 ("size", TAG (SIZE)), U32 ("version"), U32 ("offset to the archive")
#define TRACKS GROUP (TRACKS, "tracks")
#define FRAMES U16 ("frames", TAG (FRAMES))
#define LOOP U32 ("loop mode", TAG (LOOP))
#define ANIMATION_INFO OWN_NAME, SOURCE_PATH (), FRAMES, U16 ("track count", TAG (TRACKS))
#define ARRAY_START SIZE, BACK, OFFSET (32, "data", TAG (DATA)), OWN_NAME, INDEX
#define NUMBER_ARRAY \
  ARRAY_START, U32 ("components", TAG (COMPONENTS)), U32 ("type", TAG (FORMAT)), \
  U8 ("fraction bits", TAG (FRACTION_BITS)), U8 ("stride", TAG (STRIDE)), U16 ("count", TAG (COUNT))
#define DRAW_COUNTS \
  U32 ("vertex count", TAG (VERTEX_COUNT)), U32 ("triangle count", TAG (TRIANGLE_COUNT))
#define COLOUR_CHANNEL \
  U32 ("channel flags", TAG (CHANNEL_FLAGS)), U32 ("material colour", TAG (COLOUR)), \
  U32 ("ambient colour", TAG (AMBIENT)), U32 ("channel control", TAG (CHANNEL_CONTROLS), .repeats = 1)
#define SCENE_ITEM SIZE, BACK, OWN_NAME, INDEX, U32 ("reference number", TAG (REFERENCE))

static const BrresField mdl0[] = {
  HEADER,
  SECTION (DEFINITIONS, "definitions"),
  SECTION (BONES, "bones"),
  SECTION (VERTICES, "vertex arrays"),
  SECTION (NORMALS, "normal arrays"),
  SECTION (COLORS, "colour arrays"),
  SECTION (UVS, "UV arrays"),
  SECTION (FUR_VECTORS, "fur vectors", .versions = FROM (10)),
  SECTION (FUR_LAYERS, "fur layers", .versions = FROM (10)),
  SECTION (MATERIALS, "materials"),
  SECTION (SHADERS, "shaders"),
  SECTION (OBJECTS, "objects"),
  SECTION (TEXTURE_LINKS, "texture links", TAG (TEXTURE_LINKS)),
  SECTION (PALETTE_LINKS, "palette links", TAG (PALETTE_LINKS)),
  USER_DATA (.versions = FROM (11)),
  OWN_NAME,
  END,
};

static const BrresField model_info[] = {
  SIZE, BACK,
  U32 ("scaling rule", TAG (MODE)),
  U32 ("texture matrix mode", TAG (MODE)),
  DRAW_COUNTS,
  SOURCE_PATH (),
  U32 ("view matrix count", TAG (COUNT)),
  U8 ("needs normal matrices", TAG (MATRIX_NEEDS)),
  U8 ("needs texture matrices", TAG (MATRIX_NEEDS)),
  BYTES (2, "flags"),
  OFFSET (4, "matrix table", TAG (MATRICES)),
  FLOATS (6, "bounding box", TAG (BOX), .versions = FROM (9)),
  END,
};

static const BrresField bone[] = {
  SIZE, BACK, OWN_NAME, INDEX,
  U32 ("matrix id", TAG (MATRIX)),
  FLAGS,
  U32 ("billboard mode", TAG (BILLBOARD)),
  U32 ("billboard bone", TAG (BILLBOARD_BONE)),
  FLOATS (3, "scale", TAG (TRANSFORM)),
  FLOATS (3, "rotation", TAG (TRANSFORM)),
  FLOATS (3, "translation", TAG (TRANSFORM)),
  FLOATS (6, "bounding box", TAG (BOX)),
  OFFSET (0, "parent", TAG (RELATIVES), .optional = 1),
  OFFSET (0, "first child", TAG (RELATIVES), .optional = 1),
  OFFSET (0, "next sibling", TAG (RELATIVES), .optional = 1),
  OFFSET (0, "previous sibling", TAG (RELATIVES), .optional = 1),
  USER_DATA (),
  FLOATS (12, "world matrix", TAG (MATRICES)),
  FLOATS (12, "inverse matrix", TAG (MATRICES)),
  END,
};

static const BrresField vertex_array[] = {
  NUMBER_ARRAY, FLOATS (3, "bounding box", TAG (BOX), .repeats = 1), END,
};

static const BrresField normal_array[] = { NUMBER_ARRAY, END };

static const BrresField uv_array[] = {
  NUMBER_ARRAY, FLOATS (2, "bounding box", TAG (BOX), .repeats = 1), END,
};

static const BrresField colour_array[] = {
  ARRAY_START, U32 ("components", TAG (COMPONENTS)), U32 ("type", TAG (FORMAT)),
  U8 ("stride", TAG (STRIDE)), U8 ("padding", TAG (PADDING)), U16 ("count", TAG (COUNT)),
  END,
};

static const BrresField fur_array[] = { ARRAY_START, END };

static const BrresField material[] = {
  SIZE, BACK, OWN_NAME, INDEX, FLAGS,
  U8 ("texture coordinate count", TAG (COORDINATES)),
  U8 ("channel count", TAG (CHANNELS)),
  U8 ("stage count", TAG (STAGES)),
  U8 ("indirect stage count", TAG (INDIRECT_STAGES)),
  U32 ("culling", TAG (CULLING)),
  U8 ("depth test before texturing", TAG (EARLY_DEPTH)),
  U8 ("light set", TAG (LIGHT_SET)),
  U8 ("fog", TAG (FOG)),
  U8 ("padding", TAG (PADDING)),
  BYTES (4, "indirect methods", TAG (INDIRECT_METHODS)),
  BYTES (4, "normal map lights", TAG (INDIRECT_LIGHTS)),
  OFFSET (4, "shader", TAG (SHADER)),
  U32 ("layer count", TAG (COUNT)),
  OFFSET (4, "layers", TAG (LAYERS), .optional = 1),
  OFFSET (0, "fur", TAG (FUR), .optional = 1, .versions = FROM (10)),
  USER_DATA (),
  OFFSET (32, "display list", TAG (DATA)),
  BYTES (BRRES_MATERIAL_RUN_TIME_SIZE, "run-time objects", TAG (RUN_TIME)),
  U32 ("UV flags", TAG (UV_FLAGS)),
  U32 ("UV convention", TAG (UV_CONVENTION)),
  FLOATS (5, "UV transform", TAG (TRANSFORM), .repeats = 7),
  BYTES (52, "UV mapping", TAG (MAPPINGS), .repeats = 7),
  COLOUR_CHANNEL, COLOUR_CHANNEL,
  END,
};

static const BrresField mapping[] = {
  U8 ("camera", TAG (CAMERA)),
  U8 ("light", TAG (LIGHT)),
  U8 ("mode", TAG (MODE)),
  U8 ("flags", TAG (FLAGS)),
  FLOATS (12, "effect matrix", TAG (MATRIX)),
  END,
};

static const BrresField layer[] = {
  NAME (TEXTURE, "texture", TAG (TEXTURE)),
  NAME (PALETTE, "palette", TAG (PALETTE), .optional = 1),
  FIELD (ZERO, 8, "run-time pointers"),
  U32 ("texture map", TAG (TEXTURE_MAP)),
  U32 ("palette slot", TAG (PALETTE_SLOT)),
  U32 ("wrap mode", TAG (WRAP), .repeats = 1),
  U32 ("minifying filter", TAG (MINIFYING)),
  U32 ("magnifying filter", TAG (MAGNIFYING)),
  FLOATS (1, "LOD bias", TAG (LOD_BIAS)),
  U32 ("anisotropy", TAG (ANISOTROPY)),
  U8 ("clamps the bias", TAG (CLAMPS_BIAS)),
  U8 ("edge LOD", TAG (EDGE_LOD)),
  U16 ("padding", TAG (PADDING)),
  END,
};

static const BrresField shader[] = {
  SIZE, BACK,
  U32 ("index", TAG (REFERENCE)),
  U8 ("stage count", TAG (STAGES)),
  U8 ("padding", TAG (PADDING), .repeats = 2),
  BYTES (8, "texture map of each coordinate", TAG (TEXTURE_MAP)),
  U32 ("padding", TAG (PADDING), .repeats = 1),
  END,
};

/* The two lists are `list` structures of their own, which their offsets count from. */
static const BrresField object[] = {
  SIZE, BACK,
  U32 ("matrix id", TAG (MATRIX)),
  U32 ("vertex descriptor", TAG (DESCRIPTOR), .repeats = 2),
  BYTES (12, "setup list", TAG (LISTS)),
  BYTES (12, "primitive list", TAG (LISTS)),
  U32 ("attributes", TAG (ATTRIBUTES)),
  FLAGS, OWN_NAME, INDEX,
  DRAW_COUNTS,
  U16 ("array index", TAG (ARRAYS), .repeats = 11),
  U16 ("fur array index", TAG (ARRAYS), .repeats = 1, .versions = FROM (10)),
  OFFSET (4, "matrix list", TAG (MATRICES)),
  END,
};

static const BrresField list[] = {
  U32 ("buffer size", TAG (SIZE)),
  U32 ("used size", TAG (COUNT)),
  OFFSET (32, "commands", TAG (DATA)),
  END,
};

static const BrresField tex0[] = {
  HEADER,
  U32 ("unknown", .versions = ONLY (2)),
  OFFSET (32, "pixels", TAG (DATA)),
  OWN_NAME, FLAGS,
  U16 ("width", TAG (WIDTH)),
  U16 ("height", TAG (HEIGHT)),
  U32 ("format", TAG (FORMAT)),
  U32 ("level count", TAG (COUNT)),
  FLOATS (2, "LOD range"),
  SOURCE_PATH (.versions = ONLY (1) | ONLY (3)),
  USER_DATA (.versions = ONLY (3)),
  END,
};

static const BrresField plt0[] = {
  HEADER,
  OFFSET (32, "colours", TAG (DATA)),
  OWN_NAME,
  U32 ("format", TAG (FORMAT)),
  U16 ("colour count", TAG (COUNT)),
  U16 ("padding"),
  SOURCE_PATH (),
  USER_DATA (.versions = FROM (3)),
  END,
};

static const BrresField chr0[] = {
  HEADER, TRACKS, USER_DATA (.versions = FROM (5)),
  ANIMATION_INFO, LOOP, U32 ("scaling rule", TAG (MODE)),
  END,
};

static const BrresField vis0_and_clr0[] = {
  HEADER, TRACKS, USER_DATA (.versions = FROM (4)),
  ANIMATION_INFO, LOOP,
  END,
};

static const BrresField srt0[] = {
  HEADER, TRACKS, USER_DATA (.versions = FROM (5)),
  ANIMATION_INFO, U32 ("matrix mode", TAG (MODE)), LOOP,
  END,
};

static const BrresField pat0[] = {
  HEADER, TRACKS,
  OFFSET (0, "texture names", TAG (TABLES), .optional = 1),
  OFFSET (0, "palette names", TAG (TABLES), .optional = 1),
  OFFSET (0, "run-time table", TAG (RUN_TIME_TABLES), .optional = 1, .repeats = 1),
  USER_DATA (.versions = FROM (4)),
  ANIMATION_INFO,
  U16 ("texture count", TAG (TABLE_SIZES)),
  U16 ("palette count", TAG (TABLE_SIZES)),
  LOOP,
  END,
};

static const BrresField shp0[] = {
  HEADER, TRACKS,
  OFFSET (0, "array names", TAG (TABLES), .optional = 1),
  USER_DATA (.versions = FROM (4)),
  OWN_NAME, SOURCE_PATH (), FRAMES,
  U16 ("array name count", TAG (TABLE_SIZES)),
  LOOP,
  END,
};

static const BrresField scn0[] = {
  HEADER,
  GROUP (SCENE, "folders"),
  OFFSET (0, "item array", TAG (TABLES), .optional = 1, .repeats = 4),
  USER_DATA (.versions = FROM (5)),
  OWN_NAME, SOURCE_PATH (), FRAMES,
  U16 ("specular light count", TAG (LIGHT)),
  LOOP,
  U16 ("item count", TAG (TABLE_SIZES), .repeats = 4),
  END,
};

static const BrresField track[] = { OWN_NAME, FLAGS, END };

static const BrresField srt0_track[] = {
  OWN_NAME, U32 ("layer bits", TAG (FLAGS)), U32 ("indirect bits", TAG (FLAGS)), END,
};

static const BrresField shp0_track[] = {
  U32 ("flags"), OWN_NAME,
  U16 ("base shape", TAG (REFERENCE)),
  U16 ("shape count", TAG (COUNT)),
  U32 ("constant bits", TAG (FLAGS)),
  OFFSET (0, "shape indices", TAG (DATA), .optional = 1),
  END,
};

static const BrresField light_set[] = {
  SCENE_ITEM,
  NAME (AMBIENT_LIGHT, "ambient light", .optional = 1),
  U16 ("run-time id"), U8 ("light count"), U8 ("padding"),
  NAME (LIGHT, "light", .optional = 1, .repeats = 7, .base = 0x1C),
  BYTES (16, "run-time ids"),
  END,
};

static const BrresField ambient_light[] = {
  SCENE_ITEM, FLAGS, ANIMATED (COLOURS, 31, "colour"), END,
};

/* The optional fields are those that some types of light do not use. */
static const BrresField light[] = {
  SCENE_ITEM, U32 ("specular light", TAG (LIGHT)), USER_DATA (), FLAGS,
  ANIMATED (BITS, 23, "on or off"),
  ANIMATED (KEYS, 19, "position", .repeats = 2),
  ANIMATED (COLOURS, 22, "colour"),
  ANIMATED (KEYS, 24, "aim", .repeats = 2, .optional = 1),
  U32 ("distance function"),
  ANIMATED (KEYS, 28, "reference distance and brightness", .repeats = 1, .optional = 1),
  U32 ("spot function"),
  ANIMATED (KEYS, 27, "cut-off", .optional = 1),
  ANIMATED (COLOURS, 30, "specular colour", .optional = 1),
  ANIMATED (KEYS, 31, "shininess", .optional = 1),
  END,
};

static const BrresField fog[] = {
  SCENE_ITEM, FLAGS, U32 ("type"),
  ANIMATED (KEYS, 29, "start and end", .repeats = 1),
  ANIMATED (COLOURS, 31, "colour"),
  END,
};

static const BrresField camera[] = {
  SCENE_ITEM, U32 ("projection"), FLAGS, USER_DATA (),
  ANIMATED (KEYS, 17, "position, aspect, near and far", .repeats = 5),
  ANIMATED (KEYS, 29, "rotation", .repeats = 2),
  ANIMATED (KEYS, 25, "aim and twist", .repeats = 3),
  ANIMATED (KEYS, 23, "field of view and height", .repeats = 1),
  END,
};

/* The second word is a name pointer in a string item, else an offset. */
static const BrresField user_item[] = {
  SIZE,
  BYTES (4, "value", TAG (DATA)),
  U32 ("count", TAG (COUNT)),
  U32 ("type", TAG (FORMAT)),
  OWN_NAME, INDEX,
  END,
};

const BrresField brres_user_data_size = { .label = "user data size", .type = BRRES_FIELD_SIZE };

const BrresTypeInfo brres_types[BRRES_N_TYPES] = {
  { "MDL0", "3DModels(NW4R)", N_ ("model"), FROM (8) & BEFORE (12), 32, { "header", mdl0 } },
  { "TEX0", "Textures(NW4R)", N_ ("texture"), FROM (1) & BEFORE (4), 32, { "header", tex0 } },
  { "PLT0", "Palettes(NW4R)", N_ ("palette"), ONLY (1) | ONLY (3), 32, { "header", plt0 } },
  { "CHR0", "AnmChr(NW4R)", N_ ("bone animation"), FROM (3) & BEFORE (6), 4, { "header", chr0 } },
  { "VIS0", "AnmVis(NW4R)", N_ ("visibility animation"), ONLY (3) | ONLY (4), 4,
    { "header", vis0_and_clr0 } },
  { "CLR0", "AnmClr(NW4R)", N_ ("colour animation"), ONLY (3) | ONLY (4), 4,
    { "header", vis0_and_clr0 } },
  { "PAT0", "AnmTexPat(NW4R)", N_ ("texture pattern animation"), ONLY (3) | ONLY (4), 4,
    { "header", pat0 } },
  { "SRT0", "AnmTexSrt(NW4R)", N_ ("texture transform animation"), ONLY (4) | ONLY (5), 4,
    { "header", srt0 } },
  { "SHP0", "AnmShp(NW4R)", N_ ("shape animation"), ONLY (3) | ONLY (4), 4, { "header", shp0 } },
  { "SCN0", "AnmScn(NW4R)", N_ ("scene animation"), ONLY (4) | ONLY (5), 4, { "header", scn0 } },
};
/* clang-format on */

static const BrresStruct entry_structs[BRRES_N_GROUP_KINDS] = {
  [BRRES_GROUP_BONES] = { "bone", bone },
  [BRRES_GROUP_VERTICES] = { "vertex array", vertex_array },
  [BRRES_GROUP_NORMALS] = { "normal array", normal_array },
  [BRRES_GROUP_COLORS] = { "colour array", colour_array },
  [BRRES_GROUP_UVS] = { "UV array", uv_array },
  [BRRES_GROUP_FUR_VECTORS] = { "fur array", fur_array },
  [BRRES_GROUP_FUR_LAYERS] = { "fur array", fur_array },
  [BRRES_GROUP_MATERIALS] = { "material", material },
  [BRRES_GROUP_SHADERS] = { "shader", shader },
  [BRRES_GROUP_OBJECTS] = { "object", object },
  [BRRES_GROUP_TRACKS] = { "track", track },
  [BRRES_GROUP_LIGHT_SETS] = { "light set", light_set },
  [BRRES_GROUP_AMBIENT_LIGHTS] = { "ambient light", ambient_light },
  [BRRES_GROUP_LIGHTS] = { "light", light },
  [BRRES_GROUP_FOGS] = { "fog", fog },
  [BRRES_GROUP_CAMERAS] = { "camera", camera },
  [BRRES_GROUP_USER_DATA] = { "user data item", user_item },
};

const BrresStruct *brres_entry_struct (BrresType type, BrresGroupKind kind) {
  static const BrresStruct srt0_struct = { "track", srt0_track };
  static const BrresStruct shp0_struct = { "track", shp0_track };
  if (kind == BRRES_GROUP_TRACKS && type == BRRES_SRT0)
    return &srt0_struct;
  if (kind == BRRES_GROUP_TRACKS && type == BRRES_SHP0)
    return &shp0_struct;
  return entry_structs[kind].fields ? &entry_structs[kind] : NULL;
}

BrresType brres_type_of_magic (BrresSpan span, gint64 at) {
  BrresType type = 0;
  while (type < BRRES_N_TYPES && !brres_span_has_magic (span, at, brres_types[type].magic))
    type++;
  return type;
}

BrresType brres_type_of_folder (const char *name) {
  BrresType type = 0;
  while (type < BRRES_N_TYPES && strcmp (name, brres_types[type].folder) != 0)
    type++;
  return type;
}

gboolean brres_type_has_version (BrresType type, guint32 version) {
  return type < BRRES_N_TYPES && version < 16 && (brres_types[type].versions >> version & 1);
}

BrresRecord brres_model_get_info (BrresRecord header) {
  static const BrresStruct layout = { "model info", model_info };
  return brres_record_other (&header, &layout, brres_record_size (&header));
}

BrresRecord brres_material_get_layer (const BrresRecord *record, guint n) {
  static const BrresStruct layout = { "layer", layer };
  BrresRecord nth =
      brres_record_other (record, &layout, brres_record_follow (record, BRRES_TAG_LAYERS, 0));
  nth.at += n * brres_record_size (&nth);
  return nth;
}

BrresRecord brres_material_get_mapping (const BrresRecord *record, guint n) {
  static const BrresStruct layout = { "UV mapping", mapping };
  return brres_record_other (record, &layout,
                             brres_record_field_at (record, BRRES_TAG_MAPPINGS, n));
}

BrresRecord brres_object_get_list (const BrresRecord *record, BrresObjectList which) {
  static const BrresStruct layout = { "display list", list };
  return brres_record_other (record, &layout,
                             brres_record_field_at (record, BRRES_TAG_LISTS, which));
}
