/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Composes BRRES files from plain descriptions, laid out as Nintendo's converter lays them out.
 *
 * It shares only the engine and base/bytes.h with the program, so that tests can check one
 * against the other. Descriptions are trusted: a mistake in one is a failed assertion.
 *
 * A "list" is an array of names, or of structs that begin with a name, ended by a NULL name. A NULL
 * list is empty. Lists are stored in the order given. Of two entries with one name, the later is
 * left out of the tree. Descriptions are only borrowed, and the caller owns the bytes it gets. */

#pragma once

#include <glib.h>

#define SAMPLE_LIST(Type, ...) ((const Type[]){ __VA_ARGS__, { 0 } })
#define SAMPLE_NAMES(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* Initialises a pointer and the count that follows it. */
#define SAMPLE_ARRAY(Type, ...)                                                                    \
  (const Type[]){ __VA_ARGS__ }, sizeof ((const Type[]){ __VA_ARGS__ }) / sizeof (Type)

#define sample_count(list) sample_count_strided (list, sizeof *(list))
guint sample_count_strided (gconstpointer list, gsize stride);

/* User data */

typedef enum {
  SAMPLE_S32,
  SAMPLE_F32,
  SAMPLE_STRING,
} SampleValueType;

typedef struct {
  const char *name;
  SampleValueType type;
  union {
    gint32 s32;
    float f32;
    const char *string;
  };
} SampleUserData;

/* Models */

typedef struct {
  const char *name;
  const char *parent; /* an earlier bone; NULL for the root */
  float translate[3];
  float rotate[3]; /* degrees */
  const SampleUserData *user_data;
} SampleBone;

typedef struct {
  const char *texture;
  const char *palette;
} SampleLayer;

#define SAMPLE_MAX_LAYERS 8

typedef struct {
  const char *name;
  SampleLayer layers[SAMPLE_MAX_LAYERS + 1]; /* a list; only the first layer is drawn */
  gboolean unlit;
  gboolean translucent; /* blended, two-sided and drawn last */
  const SampleUserData *user_data;
} SampleMaterial;

typedef struct {
  float y;
  float radius;
  float weight; /* the share of the shape's second bone, from 0 to 1 */
} SampleRing;

/* Rings from the bottom up. Shading is smooth, except at a ring that is given twice. */
typedef struct {
  const SampleRing *rings;
  guint n_rings;
} SampleProfile;

#define SAMPLE_PROFILE(...)                                                                        \
  { SAMPLE_ARRAY (SampleRing, __VA_ARGS__) }

/* A profile turned about the Y axis of `bone`. The middle of the texture faces +Z. */
typedef struct {
  const char *name; /* of its object, its vertex array and its normal array */
  const char *material;
  const SampleProfile *profile;
  const char *bone;
  const char *second_bone;
} SampleShape;

typedef struct {
  const SampleBone *bones;
  const SampleMaterial *materials;
  const SampleShape *shapes;
} SampleModel;

/* Textures and palettes */

typedef enum {
  SAMPLE_RGB565 = 4,
  SAMPLE_RGB5A3 = 5,
  SAMPLE_C8 = 9,
} SampleFormat;

/* The colour as 0xRRGGBBAA, or the palette index, at a point from (0, 0), top left, to (1, 1). */
typedef guint32 (*SamplePaint) (float u, float v);

/* `amount` is clamped to the range from 0 to 1. */
guint32 sample_mix_colors (guint32 from, guint32 to, float amount);

typedef struct {
  SampleFormat format;
  guint width;
  guint height;
  SamplePaint paint;
  guint n_mipmaps; /* beyond the image itself */
  /* So many of the next textures have the same pixels; the last holds them. */
  guint n_later_sharers;
} SampleTexture;

typedef struct {
  const guint32 *colors; /* 0xRRGGBBAA, stored as RGB5A3 */
  guint n_colors;
} SamplePalette;

/* Animations */

typedef struct {
  float frame;
  float value;
} SampleKey;

/* Two or more keys, each with slope 0. A subfile stores a curve once, however often it uses it. */
typedef struct {
  const SampleKey *keys;
  guint n_keys;
} SampleCurve;

#define SAMPLE_CURVE(...)                                                                          \
  { SAMPLE_ARRAY (SampleKey, __VA_ARGS__) }

typedef struct {
  const char *name;
  const SampleCurve *rotate[3];    /* CHR0 */
  const SampleCurve *translate[3]; /* CHR0; U and V of the first layer in SRT0 */
  /* VIS0: shown from 0.5 up. CLR0: the mix of `colors`. PAT0: an index into the animation's
   * `names` and `palettes`. SHP0: the weight of `morph`. */
  const SampleCurve *value;
  guint32 colors[2];
  const char *morph;
} SampleTrack;

typedef struct {
  guint n_frames;
  const SampleTrack *tracks;
  const SampleBone *rest_pose; /* CHR0: gives the axes that have no curve, which are else 0 */
  const char *const *names;    /* PAT0: textures. SHP0: vertex arrays */
  const char *const *palettes; /* PAT0: none, or one for each texture */
} SampleAnimation;

typedef enum {
  SAMPLE_LIGHT_SETS,
  SAMPLE_AMBIENT_LIGHTS,
  SAMPLE_LIGHTS,
  SAMPLE_FOGS,
  SAMPLE_CAMERAS,
  SAMPLE_N_SCENE_GROUPS,
} SampleSceneGroup;

typedef struct {
  const char *name;
  guint n_gaps_before;             /* unused places in the array */
  const char *ambient_light;       /* light sets */
  const char *const *lights;       /* light sets */
  const SampleCurve *curve;        /* X of a light or camera; where a fog starts */
  const SampleUserData *user_data; /* lights and cameras */
} SampleSceneItem;

typedef struct {
  guint n_frames;
  const SampleSceneItem *groups[SAMPLE_N_SCENE_GROUPS];
} SampleScene;

/* Files */

/* The subfile kinds are in the order of their folders. */
typedef enum {
  SAMPLE_MDL0,
  SAMPLE_TEX0,
  SAMPLE_PLT0,
  SAMPLE_CHR0,
  SAMPLE_VIS0,
  SAMPLE_CLR0,
  SAMPLE_PAT0,
  SAMPLE_SRT0,
  SAMPLE_SHP0,
  SAMPLE_SCN0,
  SAMPLE_N_SUBFILE_KINDS,
  SAMPLE_RAW = SAMPLE_N_SUBFILE_KINDS,
  SAMPLE_FOLDER,
} SampleKind;

typedef struct SampleFile SampleFile;
struct SampleFile {
  const char *name;
  SampleKind kind;
  guint version; /* 0 for the one that matches the version set */
  union {
    const SampleModel *model;
    const SampleTexture *texture;
    const SamplePalette *palette;
    const SampleAnimation *animation;
    const SampleScene *scene;
    const char *text;           /* a raw file's bytes, without the NUL */
    const SampleFile *children; /* a folder's list */
  };
  const SampleUserData *user_data; /* dropped if the version has no field for it */
};

/* A version set is named after its MDL0 version. In the oldest, each section has its own pool. */
#define SAMPLE_OLDEST_SET 8U
#define SAMPLE_NEWEST_SET 11U

/* Subfiles go into the folders of their kinds; raw files and folders follow in the root group. */
GBytes *sample_build_archive (const SampleFile *files, guint version_set);

GBytes *sample_build_standalone (const SampleFile *subfile, guint version_set);
