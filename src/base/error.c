/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/error.h"

GQuark brres_error_quark (void) {
  return g_quark_from_static_string ("brres-error");
}

gboolean brres_fail (GError **error, BrresError code, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (BRRES_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
