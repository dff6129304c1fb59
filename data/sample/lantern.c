/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The lantern stands on the origin, faces +Z and is about 20 units tall. Its left is +X. */

#include "lantern.h"

#include "builder.h"

#include <math.h>

/* The model */

static const SampleBone bones[] = {
  { .name = "Root" },
  { "Hip", "Root", .translate = { 0, 4.5F, 0 } },
  { "LegL", "Hip", .translate = { 1.3F, 0, 0 } },
  { "FootL", "LegL", .translate = { 0, -3.5F, 0 } },
  { "LegR", "Hip", .translate = { -1.3F, 0, 0 } },
  { "FootR", "LegR", .translate = { 0, -3.5F, 0 } },
  { "Spine", "Hip", .translate = { 0, 2, 0 } },
  { "ArmL", "Spine", .translate = { 1.9F, 1.7F, 0 }, .rotate = { 0, 0, 45 } },
  { "ElbowL", "ArmL", .translate = { 0, -2, 0 } },
  { "HandL", "ElbowL", .translate = { 0, -2, 0 } },
  { "ArmR", "Spine", .translate = { -1.9F, 1.7F, 0 }, .rotate = { 0, 0, -45 } },
  { "ElbowR", "ArmR", .translate = { 0, -2, 0 } },
  { "HandR", "ElbowR", .translate = { 0, -2, 0 } },
  { "Head", "Spine", .translate = { 0, 2.8F, 0 } },
  { "Antenna", "Head", .translate = { 0, 6.4F, 0 } },
  { "Flame", "Antenna", .translate = { 0, 1.6F, 0 } },
  { 0 },
};

static const SampleMaterial materials[] = {
  { "Brass", .layers = { { "Brass", NULL } } },
  { "Coat", .layers = { { "Stripes", "Stripes" } } },
  { "Face", .layers = { { "EyesOpen", NULL } }, .unlit = TRUE },
  { "Fire", .layers = { { "Fire", NULL } }, .unlit = TRUE, .translucent = TRUE },
  { 0 },
};

static const SampleProfile coat =
    SAMPLE_PROFILE ({ -0.5F, 0, 0 }, { -0.5F, 2.9F, 0 }, { -0.5F, 2.9F, 0 }, { 1, 2.8F, 0.25F },
                    { 2.4F, 2.5F, 0.75F }, { 3.8F, 2, 1 }, { 4.8F, 1, 1 });
static const SampleProfile leg =
    SAMPLE_PROFILE ({ -3.5F, 0.45F, 1 }, { -2.5F, 0.45F, 0.5F }, { 0, 0.6F, 0 });
static const SampleProfile foot =
    SAMPLE_PROFILE ({ -1, 0, 0 }, { -1, 1.2F, 0 }, { -1, 1.2F, 0 }, { -0.4F, 1.05F, 0 },
                    { 0.1F, 0.6F, 0 }, { 0.2F, 0, 0 });
static const SampleProfile arm =
    SAMPLE_PROFILE ({ -4, 0.35F, 1 }, { -2.7F, 0.4F, 1 }, { -2, 0.45F, 0.5F }, { -1.3F, 0.45F, 0 },
                    { 0, 0.55F, 0 }, { 0.5F, 0, 0 });
static const SampleProfile hand = SAMPLE_PROFILE (
    { -1.3F, 0, 0 }, { -1.05F, 0.55F, 0 }, { -0.5F, 0.8F, 0 }, { 0.05F, 0.55F, 0 }, { 0.3F, 0, 0 });
static const SampleProfile collar =
    SAMPLE_PROFILE ({ -0.2F, 0, 0 }, { 0, 2.7F, 0 }, { 0, 2.7F, 0 }, { 0.6F, 2.9F, 0 },
                    { 0.6F, 2.9F, 0 }, { 0.7F, 0, 0 });
static const SampleProfile glass =
    SAMPLE_PROFILE ({ 0.6F, 2.6F, 0 }, { 1.9F, 3.1F, 0 }, { 3.3F, 3.1F, 0 }, { 4.6F, 2.6F, 0 });
static const SampleProfile roof = SAMPLE_PROFILE (
    { 4.6F, 0, 0 }, { 4.6F, 2.9F, 0 }, { 4.6F, 2.9F, 0 }, { 5, 2.9F, 0 }, { 5, 2.9F, 0 },
    { 5, 2.1F, 0 }, { 5, 2.1F, 0 }, { 5.7F, 1.9F, 0 }, { 6.3F, 1.2F, 0 }, { 6.6F, 0, 0 });
static const SampleProfile wick = SAMPLE_PROFILE (
    { 0, 0.15F, 0 }, { 1.2F, 0.15F, 0 }, { 1.6F, 0.6F, 0 }, { 1.6F, 0.6F, 0 }, { 1.65F, 0, 0 });
static const SampleProfile flame = SAMPLE_PROFILE (
    { 0, 0, 0 }, { 0.3F, 0.65F, 0 }, { 0.9F, 0.85F, 0 }, { 1.7F, 0.45F, 0 }, { 2.7F, 0, 0 });

static const SampleShape shapes[] = {
  { "Coat", "Coat", &coat, "Hip", "Spine" },
  { "ShinL", "Brass", &leg, "LegL", "FootL" },
  { "ShinR", "Brass", &leg, "LegR", "FootR" },
  { "BootL", "Brass", &foot, "FootL", NULL },
  { "BootR", "Brass", &foot, "FootR", NULL },
  { "SleeveL", "Coat", &arm, "ArmL", "ElbowL" },
  { "SleeveR", "Coat", &arm, "ArmR", "ElbowR" },
  { "MittenL", "Brass", &hand, "HandL", NULL },
  { "MittenR", "Brass", &hand, "HandR", NULL },
  { "Collar", "Brass", &collar, "Head", NULL },
  { "Glass", "Face", &glass, "Head", NULL },
  { "Roof", "Brass", &roof, "Head", NULL },
  { "Wick", "Brass", &wick, "Antenna", NULL },
  { "Flame", "Fire", &flame, "Flame", NULL },
  { 0 },
};

static const SampleModel model = { bones, materials, shapes };

/* Textures */

static float wave (float turns) {
  return sinf (2 * (float) G_PI * turns);
}

static guint32 paint_brass (float u, float v) {
  return sample_mix_colors (0xE8C068FF, 0x94622AFF, 0.15F + 0.6F * v + 0.15F * wave (4 * u));
}

static guint32 paint_fire (float u, float v) {
  return sample_mix_colors (0xFF501860, 0xFFF0A0FF, 1.2F * v + 0.15F * wave (3 * u + v));
}

/* Covers `color` where `distance` is negative, with a soft edge. */
static guint32 stamp (guint32 color, guint32 ink, float distance) {
  return sample_mix_colors (ink, color, 0.5F + 8 * distance);
}

static guint32 paint_face (float u, float v, gboolean awake) {
  const guint32 ink = 0x38241CFF;
  /* Model units on the glass, mirrored about the nose. */
  float x = fabsf (u - 0.5F) * 19;
  float y = (0.5F - v) * 4;
  guint32 color = sample_mix_colors (0xFFFCECFF, 0xFFD890FF, hypotf (x / 9, y / 3));
  color = stamp (color, 0xB8883CFF, fabsf (fmodf (x, 6.3F) - 3.15F) - 0.16F); /* the frame */
  color = stamp (color, 0xFFA080FF, hypotf ((x - 2) / 1.4F, y + 0.6F) - 0.3F);
  if (y < -0.7F)
    color = stamp (color, ink, fabsf (hypotf (x, y + 0.35F) - 0.65F) - 0.07F);
  if (awake) {
    color = stamp (color, ink, hypotf (x - 1.15F, (y - 0.35F) / 1.4F) - 0.42F);
    color = stamp (color, 0xFFFFFFFF, hypotf (x - 1.05F, y - 0.6F) - 0.14F);
  } else if (y < 0.35F) {
    color = stamp (color, ink, fabsf (hypotf (x - 1.15F, y - 0.5F) - 0.45F) - 0.07F);
  }
  return color;
}

static guint32 paint_open_eyes (float u, float v) {
  return paint_face (u, v, TRUE);
}

static guint32 paint_shut_eyes (float u, float v) {
  return paint_face (u, v, FALSE);
}

enum {
  TEAL,
  CREAM,
  NAVY,
  CORAL
};

static const SamplePalette coat_colors = {
  SAMPLE_ARRAY (
      guint32, [TEAL] = 0x2A9D9AFF, [CREAM] = 0xF4EAD0FF, [NAVY] = 0x24405CFF, [CORAL] = 0xE86A50FF)
};

static guint32 paint_stripes (float u, float v) {
  if (v > 0.86F + 0.03F * wave (8 * u))
    return NAVY;
  if (v < 0.16F)
    return CORAL;
  return wave (4 * v) > 0.3F ? CREAM : TEAL;
}

static const SampleTexture brass = { SAMPLE_RGB565, 32, 32, paint_brass, .n_mipmaps = 2 };
static const SampleTexture open_eyes = { SAMPLE_RGB565, 256, 64, .paint = paint_open_eyes };
static const SampleTexture shut_eyes = { SAMPLE_RGB565, 256, 64, .paint = paint_shut_eyes };
static const SampleTexture fire = { SAMPLE_RGB5A3, 32, 32, .paint = paint_fire };
static const SampleTexture stripes = { SAMPLE_C8, 64, 64, .paint = paint_stripes };

/* Animations */

#define N_FRAMES 120

static const SampleCurve breathe = SAMPLE_CURVE ({ 0, 2 }, { 60, 1.75F }, { 120, 2 });
static const SampleCurve sway = SAMPLE_CURVE ({ 0, -4 }, { 60, 4 }, { 120, -4 });
static const SampleCurve swing = SAMPLE_CURVE ({ 0, -5 }, { 60, -25 }, { 120, -5 });
static const SampleCurve wobble = SAMPLE_CURVE ({ 0, 0 }, { 30, 12 }, { 90, -12 }, { 120, 0 });

static const SampleTrack idle_tracks[] = {
  { "Spine", .translate[1] = &breathe }, { "ElbowL", .rotate[0] = &swing },
  { "ElbowR", .rotate[0] = &swing },     { "Head", .rotate[2] = &sway },
  { "Antenna", .rotate[2] = &wobble },   { 0 },
};

static const SampleCurve lean = SAMPLE_CURVE ({ 0, 0 }, { 25, -8 }, { 95, -8 }, { 120, 0 });
static const SampleCurve raise_arm =
    SAMPLE_CURVE ({ 0, -45 }, { 25, -100 }, { 95, -100 }, { 120, -45 });
static const SampleCurve wag = SAMPLE_CURVE ({ 0, 0 }, { 30, -60 }, { 45, -5 }, { 60, -60 },
                                             { 75, -5 }, { 90, -60 }, { 120, 0 });

static const SampleTrack wave_tracks[] = {
  { "Spine", .rotate[2] = &lean },
  { "ArmR", .rotate[2] = &raise_arm },
  { "ElbowR", .rotate[2] = &wag },
  { "HandR", .rotate[2] = &wobble },
  { "Head", .rotate[2] = &lean },
  { "Antenna", .rotate[2] = &wobble },
  { 0 },
};

static const SampleCurve go_out =
    SAMPLE_CURVE ({ 0, 1 }, { 50, 1 }, { 51, 0 }, { 90, 0 }, { 91, 1 });
static const SampleCurve pulse = SAMPLE_CURVE ({ 0, 0 }, { 60, 1 }, { 120, 0 });
static const SampleCurve shut = SAMPLE_CURVE ({ 0, 0 }, { 90, 1 }, { 98, 0 });

static const SampleAnimation idle = { N_FRAMES, idle_tracks, .rest_pose = bones };
static const SampleAnimation greet = { N_FRAMES, wave_tracks, .rest_pose = bones };
static const SampleAnimation snuff = {
  N_FRAMES,
  .tracks = SAMPLE_LIST (SampleTrack, { "Flame", .value = &go_out }),
};
static const SampleAnimation glow = {
  N_FRAMES,
  .tracks =
      SAMPLE_LIST (SampleTrack, { "Face", .value = &pulse, .colors = { 0xFFFFFFFF, 0xE0B890FF } }),
};
static const SampleAnimation blink = {
  N_FRAMES,
  .tracks = SAMPLE_LIST (SampleTrack, { "Face", .value = &shut }),
  .names = SAMPLE_NAMES ("EyesOpen", "EyesShut"),
};
static const SampleAnimation flicker = {
  N_FRAMES,
  .tracks = SAMPLE_LIST (SampleTrack, { "Fire", .translate[0] = &pulse }),
};

GBytes *sample_build_lantern (void) {
  static const SampleFile files[] = {
    { "Lantern", SAMPLE_MDL0, .model = &model },
    { "Brass", SAMPLE_TEX0, .texture = &brass },
    { "EyesOpen", SAMPLE_TEX0, .texture = &open_eyes },
    { "EyesShut", SAMPLE_TEX0, .texture = &shut_eyes },
    { "Fire", SAMPLE_TEX0, .texture = &fire },
    { "Stripes", SAMPLE_TEX0, .texture = &stripes },
    { "Stripes", SAMPLE_PLT0, .palette = &coat_colors },
    { "Idle", SAMPLE_CHR0, .animation = &idle },
    { "Wave", SAMPLE_CHR0, .animation = &greet },
    { "Snuff", SAMPLE_VIS0, .animation = &snuff },
    { "Glow", SAMPLE_CLR0, .animation = &glow },
    { "Blink", SAMPLE_PAT0, .animation = &blink },
    { "Flicker", SAMPLE_SRT0, .animation = &flicker },
    { 0 },
  };
  return sample_build_archive (files, SAMPLE_NEWEST_SET);
}
