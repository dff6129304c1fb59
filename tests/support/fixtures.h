/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Files for tests, generated on the spot. The caller owns every result.
 *
 * Lists and version sets are those of sample/builder.h: end a list with a NULL name, or write it
 * with SAMPLE_LIST() or SAMPLE_NAMES(). For anything not covered here, use that builder itself. */

#pragma once

#include "sample/builder.h"

/* The sample that ships with the program, in version set 11.
 *
 *   MDL0 Lantern
 *     Bones      Root (Hip (LegL (FootL), LegR (FootR), Spine (ArmL (ElbowL (HandL)),
 *                ArmR (ElbowR (HandR)), Head (Antenna (Flame)))))
 *     Materials  Brass, Coat, Face, Fire, with the textures Brass, Stripes, EyesOpen, Fire
 *     Objects    Coat, ShinL, ShinR, BootL, BootR, SleeveL, SleeveR, MittenL, MittenR, Collar,
 *                Glass, Roof, Wick, Flame; also their vertex and normal arrays; UVs #0 to #13
 *   TEX0 Brass (2 mipmaps), EyesOpen, EyesShut, Fire, Stripes (paletted); PLT0 Stripes
 *   CHR0 Idle (Spine, ElbowL, ElbowR, Head, Antenna), Wave (Spine, ArmR, ElbowR, HandR, Head,
 *        Antenna)
 *   VIS0 Snuff (Flame); CLR0 Glow (Face); SRT0 Flicker (Fire)
 *   PAT0 Blink (Face), which names EyesOpen and EyesShut */
GBytes *fixture_sample (void);

/* All ten kinds, in a version set from 8 to 11. Together the four hold every known version.
 *
 *   MDL0 Plant*
 *     Bones      Base (Stem* (Bud, Leaf), Tag). Stem and Bud are blended, Leaf has a rigid shape,
 *                and nothing is drawn with Base or Tag
 *     Materials  Bark* (layers Grain, and Dye0 with its palette), Petal (Dye1 with its palette;
 *                translucent), Plain (no layer)
 *     Objects    Stalk, StalkFat, Blade, BladeFat; also their vertex and normal arrays; UVs #0-#3
 *   TEX0 Dye0, Dye1, Dye2 (paletted; they share pixels), Grain* (1 mipmap; version 2 in set 10)
 *   PLT0 Dye0*, Dye1, Dye2
 *   CHR0 Sway* (Stem, Bud, Leaf); Stem and Bud share a key list
 *   VIS0 Hide* (Stem, Leaf)
 *   CLR0 Tint* (Bark, Petal)
 *   PAT0 Cycle* (Bark, Petal), which names Dye0 to Dye2 as textures and as palettes
 *   SRT0 Slide* (Bark, Petal)
 *   SHP0 Swell* (Stalk, Blade), which names all four vertex arrays
 *   SCN0 Stage*
 *     LightSet   Day (Sky; Sun, Lamp), two gaps, Night (Sky; Lamp)
 *     AmbLights  Sky;  Lights  Sun*, Lamp;  Fogs  Mist;  Cameras  Eye*
 *
 * A star marks user data: Count (s32 -7), Ratio (f32 0.5) and Label (the string "Stem", which so
 * shares its place in the pool with a bone's name). Subfiles have it in set 11 only. */
GBytes *fixture_complete (guint version_set);

/* The starred subfile of that kind from fixture_complete(), as an export. */
GBytes *fixture_standalone (SampleKind kind, guint version_set);

/* Archives that are only about names. Names may dangle, and bones and materials may repeat one. */

typedef struct {
  const char *name;
  const char *const *bones; /* the root, then its children */
  const SampleMaterial *materials;
} FixtureModel;

typedef struct {
  const char *name;
  const char *const *tracks;
} FixtureMotion;

typedef struct {
  guint version_set; /* 0 for the newest */
  const FixtureModel *models;
  const char *const *textures;
  const char *const *paletted_textures; /* each with a palette of the same name */
  const FixtureMotion *motions;         /* CHR0 */
  const SampleFile *others;             /* raw files, folders, and any further subfiles */
} FixtureBrres;

GBytes *fixture_brres (const FixtureBrres *contents);

/* The texture Grain, and raw files that hold the text of their own paths: ReadMe.txt,
 * External/Sound and Extras/Inner/Deep.bin. Extras/Empty is an empty folder. */
GBytes *fixture_raw_files (void);

/* Containers. They borrow their members' data. */

typedef struct {
  const char *path; /* folders end at a slash; keep the members of one folder together */
  GBytes *data;
} FixtureU8Member;

/* `members` is a list. With `dot_root`, a folder named "." wraps everything. */
GBytes *fixture_u8 (const FixtureU8Member *members, gboolean dot_root);

typedef enum {
  FIXTURE_ARC_MISC = 1,
  FIXTURE_ARC_MODEL = 2,
  FIXTURE_ARC_TEXTURE = 3,
  FIXTURE_ARC_ANIMATION = 4,
  FIXTURE_ARC_SCENE = 5,
  FIXTURE_ARC_PACKED_GROUP = 7,
  FIXTURE_ARC_EFFECT = 8,
} FixtureArcType;

typedef struct {
  FixtureArcType type;
  guint index;
  guint group;
  guint redirect; /* the position of the member that stands in, if there is no data */
  GBytes *data;   /* NULL for a redirect */
} FixtureArcMember;

GBytes *fixture_arc (const char *name, const FixtureArcMember *members, guint n_members);
