/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Assimp, which is loaded when the first scene is read: linking to it would slow every start of the
 * programs. Private to this folder. */

#pragma once

#include "base/bytes.h"

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/scene.h>
#include <assimp/version.h>

#define BRRES_FOR_EACH_ASSIMP_FUNCTION(DO)                                                         \
  DO (aiCreatePropertyStore)                                                                       \
  DO (aiGetErrorString)                                                                            \
  DO (aiGetMaterialFloatArray)                                                                     \
  DO (aiGetMaterialIntegerArray)                                                                   \
  DO (aiGetMaterialString)                                                                         \
  DO (aiGetVersionMajor)                                                                           \
  DO (aiGetVersionMinor)                                                                           \
  DO (aiImportFileExWithProperties)                                                                \
  DO (aiReleaseImport)                                                                             \
  DO (aiReleasePropertyStore)                                                                      \
  DO (aiSetImportPropertyInteger)

typedef struct {
#define BRRES_DECLARE_POINTER(name) __typeof__ (name) *name;
  BRRES_FOR_EACH_ASSIMP_FUNCTION (BRRES_DECLARE_POINTER)
#undef BRRES_DECLARE_POINTER
} BrresAssimp;

/* It lasts as long as the program. NULL if it is not installed. */
const BrresAssimp *brres_assimp_get (GError **error);

/* The file that Assimp is to read. It borrows all its fields. */
typedef struct {
  const char *folder; /* a real path */
  const char *name;
  GBytes *bytes;
  char *missing; /* becomes the first reference that was never found, for the caller to free */
} BrresSceneFile;

/* Reads the scene, with its polygons cut into triangles. Release it with aiReleaseImport(). */
const struct aiScene *brres_assimp_import (const BrresAssimp *assimp, BrresSceneFile *file,
                                           GError **error);
