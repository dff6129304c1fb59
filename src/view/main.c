/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Where `brres-viewer` starts. */

#include "base/system/process.h"
#include "view/application.h"

#include <glib/gi18n.h>
#include <locale.h>

int main (int argc, char **argv) {
  brres_process_set_up ();
  setlocale (LC_ALL, "");
  g_set_application_name (_ ("BRRES Viewer"));
  g_autoptr (GtkApplication) application = brres_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
