/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window needs of a bone's properties beyond their rows. */

#pragma once

#include "model/edit/bones/bones.h"
#include "model/properties/property.h"

/* The transform that the game would pose a bone with, if it had these values. */
BrresTransform brres_bone_properties_get_pose (const BrresProperties *bone);
