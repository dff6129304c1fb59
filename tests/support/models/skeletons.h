/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of bones share. Results last until the test ends. */

#pragma once

#include "format/brres/mdl0/skeleton/skeleton.h"
#include "support/desk.h"

/* The skeleton of the Bones group at a path. */
const BrresSkeleton *skeleton_at (const BrresSnapshot *snapshot, const char *path);
/* That of the only model in the desk's first file, as saved. */
#define saved_skeleton() skeleton_at (reopened (0), "Bones")

const BrresBone *bone_named (const BrresSkeleton *skeleton, const char *name);
/* "" for a root. */
const char *parent_of (const BrresSkeleton *skeleton, const char *name);
BrresMatrix world_of (const BrresSkeleton *skeleton, const char *name);

/* Makes `count` edits of every kind to a group in the desk's first file, and returns how many it
 * could make. Each must leave what it promises to. */
guint edit_bones_at_random (const char *path, guint32 seed, guint count);
