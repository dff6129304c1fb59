/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one description of each structure in a subfile. Finding names and groups, checking,
 * relocating and labelling bytes all read these tables. */

#pragma once

#include "format/group.h"

typedef enum {
  BRRES_FIELD_END,
  BRRES_FIELD_INTEGER,
  BRRES_FIELD_FLOAT,
  BRRES_FIELD_BYTES,
  BRRES_FIELD_ZERO,  /* filled in at run time */
  BRRES_FIELD_SIZE,  /* of the structure and what it owns */
  BRRES_FIELD_INDEX, /* the position of the structure's entry in its group */
  BRRES_FIELD_NAME,  /* `detail` is a BrresRole */
  /* Offsets */
  BRRES_FIELD_BACK,   /* to the start of the subfile */
  BRRES_FIELD_OFFSET, /* `detail` is the alignment of its target, if it has one */
  BRRES_FIELD_GROUP,  /* `detail` is a BrresGroupKind */
  BRRES_FIELD_USER_DATA,
  /* A constant if bit `detail` of the structure's flags is set, else an offset from the field */
  BRRES_FIELD_KEYS,
  BRRES_FIELD_COLOURS,
  BRRES_FIELD_BITS,
} BrresFieldType;

/* What a stored name means. */
typedef enum {
  BRRES_ROLE_OWN, /* repeats the name of the structure's entry */
  BRRES_ROLE_TEXT,
  BRRES_ROLE_TEXTURE,
  BRRES_ROLE_PALETTE,
  BRRES_ROLE_ARRAY,
  BRRES_ROLE_LIGHT,
  BRRES_ROLE_AMBIENT_LIGHT,
} BrresRole;

/* The fields that code asks for by name. */
typedef enum {
  BRRES_TAG_NONE,
  BRRES_TAG_SIZE,
  BRRES_TAG_NAME,
  BRRES_TAG_FLAGS,
  BRRES_TAG_DATA,
  BRRES_TAG_COUNT,
  BRRES_TAG_FORMAT,
  BRRES_TAG_WIDTH,
  BRRES_TAG_HEIGHT,
  BRRES_TAG_FRAMES,
  BRRES_TAG_LOOP,
  BRRES_TAG_TRACKS,
  BRRES_TAG_TABLES,
  BRRES_TAG_TABLE_SIZES,
  BRRES_TAG_RUN_TIME_TABLES,
  BRRES_TAG_TEXTURE_LINKS,
  BRRES_TAG_PALETTE_LINKS,
  BRRES_TAG_REFERENCE,
  BRRES_TAG_MATRIX,
  BRRES_TAG_MATRICES,
  BRRES_TAG_BILLBOARD,
  BRRES_TAG_BILLBOARD_BONE,
  BRRES_TAG_RELATIVES,
  BRRES_TAG_TRANSFORM,
  BRRES_TAG_INDEX,
  BRRES_TAG_BACK,
  BRRES_TAG_USER_DATA,
  BRRES_TAG_STRIDE,
  BRRES_TAG_SHADER,
  BRRES_TAG_LAYERS,
  BRRES_TAG_LISTS,
  BRRES_TAG_ARRAYS,
  BRRES_TAG_BOX,
  BRRES_TAG_PADDING,
  /* Models and objects */
  BRRES_TAG_VERTEX_COUNT,
  BRRES_TAG_TRIANGLE_COUNT,
  BRRES_TAG_MATRIX_NEEDS,
  BRRES_TAG_DESCRIPTOR,
  BRRES_TAG_ATTRIBUTES,
  /* Arrays */
  BRRES_TAG_COMPONENTS,
  BRRES_TAG_FRACTION_BITS,
  /* Materials and shaders */
  BRRES_TAG_COORDINATES,
  BRRES_TAG_CHANNELS,
  BRRES_TAG_STAGES,
  BRRES_TAG_INDIRECT_STAGES,
  BRRES_TAG_CULLING,
  BRRES_TAG_EARLY_DEPTH,
  BRRES_TAG_LIGHT_SET,
  BRRES_TAG_FOG,
  BRRES_TAG_INDIRECT_METHODS,
  BRRES_TAG_INDIRECT_LIGHTS,
  BRRES_TAG_FUR,
  BRRES_TAG_RUN_TIME,
  BRRES_TAG_UV_FLAGS,
  BRRES_TAG_UV_CONVENTION,
  BRRES_TAG_MAPPINGS,
  BRRES_TAG_CAMERA,
  BRRES_TAG_LIGHT,
  BRRES_TAG_MODE,
  BRRES_TAG_CHANNEL_FLAGS,
  BRRES_TAG_COLOUR,
  BRRES_TAG_AMBIENT,
  BRRES_TAG_CHANNEL_CONTROLS,
  /* Layers */
  BRRES_TAG_TEXTURE,
  BRRES_TAG_PALETTE,
  BRRES_TAG_TEXTURE_MAP,
  BRRES_TAG_PALETTE_SLOT,
  BRRES_TAG_WRAP,
  BRRES_TAG_MINIFYING,
  BRRES_TAG_MAGNIFYING,
  BRRES_TAG_LOD_BIAS,
  BRRES_TAG_ANISOTROPY,
  BRRES_TAG_CLAMPS_BIAS,
  BRRES_TAG_EDGE_LOD,
} BrresTag;

/* Fields follow one another without gaps; a version that lacks one closes up. */
typedef struct {
  const char *label;
  guint8 type; /* BrresFieldType */
  guint16 size;
  guint8 tag;       /* BrresTag */
  guint8 detail;    /* by type */
  guint8 repeats;   /* further copies of the field that follow it */
  guint8 optional;  /* a name or offset that may be 0 */
  guint8 base;      /* where in the structure its name or offset counts from */
  guint8 is_list;   /* key frames or per-frame values, which several tracks may share */
  guint16 versions; /* a bit for each version that has it; 0 for all */
} BrresField;

/* A field of an animated type counts only where a deep walk finds it to be one. */
static inline gboolean brres_field_is_offset (const BrresField *field) {
  return field->type >= BRRES_FIELD_BACK;
}

/* The word that user data starts with. */
extern const BrresField brres_user_data_size;

typedef struct {
  const char *label;
  const BrresField *fields;
} BrresStruct;

typedef enum {
  BRRES_MDL0,
  BRRES_TEX0,
  BRRES_PLT0,
  BRRES_CHR0,
  BRRES_VIS0,
  BRRES_CLR0,
  BRRES_PAT0,
  BRRES_SRT0,
  BRRES_SHP0,
  BRRES_SCN0,
  BRRES_N_TYPES,
} BrresType;

/* In the order of Nintendo's folders. */
typedef struct {
  const char *magic;
  const char *folder;
  const char *noun; /* to be translated */
  guint16 versions;
  guint8 alignment;
  BrresStruct header;
} BrresTypeInfo;

extern const BrresTypeInfo brres_types[BRRES_N_TYPES];

/* These give BRRES_N_TYPES for none. */
BrresType brres_type_of_magic (BrresSpan span, gint64 at);
BrresType brres_type_of_folder (const char *name);

/* An unknown type has none. */
gboolean brres_type_has_version (BrresType type, guint32 version);

enum {
  BRRES_SUBFILE_SIZE = 4,
  BRRES_SUBFILE_VERSION = 8,
  BRRES_SUBFILE_BACK = 12,
  BRRES_SUBFILE_HEADER_SIZE = 16,
  BRRES_WORD_SIZE = 4,
  BRRES_GPU_ALIGNMENT = 32,
  BRRES_USER_DATA_GROUP = 4,  /* where its group is in user data */
  BRRES_USER_DATA_STRING = 2, /* the type of an item that holds text */
  BRRES_MAX_LAYERS = 8,
  BRRES_MATERIAL_RUN_TIME_SIZE = 0x168,
  BRRES_MATERIAL_LIST_SIZE = 0x180,
  BRRES_SHADER_LIST_SIZE = 0x1E0,
};

/* The layout of what an entry points to; NULL if it has no fixed part. */
const BrresStruct *brres_entry_struct (BrresType type, BrresGroupKind kind);

/* One structure in a subfile, whose bytes it borrows: it is good until the subfile gets new ones.
 * Fields that lie outside `span` read as 0. */
typedef struct {
  BrresSpan span;
  const BrresStruct *layout;
  guint version;
  gint64 at;
} BrresRecord;

static inline gboolean brres_field_in_version (const BrresField *field, guint version) {
  return field->versions == 0 || (version < 16 && field->versions >> version & 1);
}

gint64 brres_record_size (const BrresRecord *record);
gboolean brres_record_is_whole (const BrresRecord *record);
/* The position of copy `n` of a tagged field, or -1 if this version lacks it. */
gint64 brres_record_field_at (const BrresRecord *record, BrresTag tag, guint n);
guint32 brres_record_get_nth (const BrresRecord *record, BrresTag tag, guint n);
guint32 brres_record_get (const BrresRecord *record, BrresTag tag);
/* Where copy `n` of an offset field points; 0 if it is null. */
gint64 brres_record_follow (const BrresRecord *record, BrresTag tag, guint n);
/* Sets an integer or an offset in `out`, a new version of the subfile, if the field is there. */
void brres_record_put (const BrresRecord *record, GByteArray *out, BrresTag tag, guint n,
                       gint64 value);
/* The position of the offset to the group of `kind`, or -1 if this version lacks it. */
gint64 brres_record_group_at (const BrresRecord *record, BrresGroupKind kind);
/* Another structure in the same subfile. */
BrresRecord brres_record_other (const BrresRecord *record, const BrresStruct *layout, gint64 at);

/* Copies fields between a record and the members of a decoded structure, in either direction. One
 * function then describes that structure for both its reader and its writer. A field that this
 * version lacks leaves its member alone. */
typedef struct {
  BrresRecord record;
  GByteArray *out;    /* where to write, which must hold the record; NULL to read */
  gboolean overflows; /* set when a member does not fit in its field */
} BrresFieldMapper;

void brres_map_field (BrresFieldMapper *mapper, BrresTag tag, guint n, guint *member);
/* These two copy as much as the field holds. */
void brres_map_floats (BrresFieldMapper *mapper, BrresTag tag, guint n, float *members);
void brres_map_bytes (BrresFieldMapper *mapper, BrresTag tag, guint8 *members);

/* The structures of a model that no entry points to: */

typedef enum {
  BRRES_SETUP_LIST,
  BRRES_PRIMITIVE_LIST,
  BRRES_N_OBJECT_LISTS,
} BrresObjectList;

BrresRecord brres_model_get_info (BrresRecord header);
BrresRecord brres_material_get_layer (const BrresRecord *record, guint n);
/* How texture coordinate `n` is mapped. */
BrresRecord brres_material_get_mapping (const BrresRecord *record, guint n);
BrresRecord brres_object_get_list (const BrresRecord *record, BrresObjectList which);
