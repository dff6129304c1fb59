/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words that go with the 3D picture. The caller frees them. */

#pragma once

#include "model/scene/pick.h"

/* What is shown. `n_put_away` objects are hidden at the user's wish. */
char *brres_describe_scene (const BrresScenePose *posed, guint n_put_away, gboolean is_blank);

/* Markup that names the parts of a surface, as links to "object", "material" and "texture". */
char *brres_describe_surface (const BrresSurface *surface);
