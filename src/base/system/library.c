/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/system/library.h"

#include <gmodule.h>

enum {
  MISSING = 1,
  LOADED,
};

static gboolean find_symbols (const BrresLibrary *library) {
  GModule *module = g_module_open (library->file_name, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (!module)
    return FALSE;
  g_module_make_resident (module);
  for (const BrresSymbol *symbol = library->symbols; symbol->name; symbol++)
    if (!g_module_symbol (module, symbol->name, symbol->function))
      return FALSE;
  return TRUE;
}

gboolean brres_library_load (BrresLibrary *library) {
  if (g_once_init_enter (&library->state))
    g_once_init_leave (&library->state, find_symbols (library) ? LOADED : MISSING);
  return library->state == LOADED;
}
