/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/textures/textures.h"

void brres_textures_install (BrresWindow *window G_GNUC_UNUSED) {
}
