/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes assets that brres_describe_model() made as scene files. The caller owns the bytes.
 *
 * `image_files` has, by image, the name of the file that the caller puts beside the scene. */

#pragma once

#include "format/exchange/asset.h"

/* One file, with the images in it. */
GBytes *brres_glb_write (const BrresAsset *asset);
/* JSON, with all but the images in it. */
GBytes *brres_gltf_write (const BrresAsset *asset, const char *const *image_files);
/* COLLADA 1.4.1. */
GBytes *brres_collada_write (const BrresAsset *asset, const char *const *image_files);

/* The name that Blender gives to what holds the joints. */
#define BRRES_ARMATURE_NAME "Armature"
#define BRRES_GENERATOR "BRRES Viewer " BRRES_VERSION
