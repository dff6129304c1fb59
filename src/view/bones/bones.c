/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bones/bones.h"

void brres_bones_install (BrresWindow *window G_GNUC_UNUSED) {
}
