/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/preview/preview.h"

void brres_preview_install (BrresWindow *window G_GNUC_UNUSED) {
}

gboolean brres_preview_apply_options (BrresWindow *window G_GNUC_UNUSED,
                                      GVariantDict *given G_GNUC_UNUSED,
                                      GError **error G_GNUC_UNUSED) {
  return TRUE;
}
