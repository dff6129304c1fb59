/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays the lights and the fog of a SCN0. Materials ask for them by their reference numbers. */

#pragma once

#include "base/matrix.h"
#include "format/part.h"

#define BRRES_MAX_LIGHTS 8

/* How far away a light is put that has only a direction. */
#define BRRES_DISTANT_LIGHT 1e10

/* A light as the chip takes it. Its strength is a quadratic of an angle's cosine, divided by one of
 * the distance; both have their constant term first. */
typedef struct {
  guint32 colour;        /* 0xRRGGBBAA; black where it is off */
  BrresVector position;  /* in the world */
  BrresVector direction; /* in which it shines, as a unit vector; zeros for all round */
  float by_angle[3], by_distance[3];
} BrresLight;

/* The diffuse lights shine on a material's first channel, and the specular ones on its second. */
typedef struct {
  guint32 ambient;
  guint n_diffuse, n_specular;         /* these are the same at every frame */
  BrresLight lights[BRRES_MAX_LIGHTS]; /* the diffuse ones come first */
} BrresLightSet;

/* How fog thickens from its start to its end. */
typedef enum {
  BRRES_FOG_NONE,
  BRRES_FOG_LINEAR = 2,
  BRRES_FOG_EXPONENTIAL = 4,
  BRRES_FOG_EXPONENTIAL_SQUARED,
  BRRES_FOG_REVERSED,
  BRRES_FOG_REVERSED_SQUARED,
} BrresFogKind;

typedef struct {
  guint kind;       /* BrresFogKind; the same at every frame */
  float start, end; /* depths */
  guint32 colour;
} BrresFog;

/* A scene at one frame. It borrows the SCN0, which may be NULL for a scene that has nothing. */
typedef struct {
  const BrresPart *animation;
  float frame;
} BrresSceneFrame;

/* These two give FALSE if the scene has no such item, and the second also if the light is off. */
gboolean brres_scene_frame_get_light_set (BrresSceneFrame scene, guint number, BrresLightSet *set);
gboolean brres_scene_frame_get_light (BrresSceneFrame scene, guint number, BrresLight *light);

BrresFog brres_scene_frame_get_fog (BrresSceneFrame scene, guint number);
