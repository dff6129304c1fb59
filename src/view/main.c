/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/application.h"

#include <glib/gi18n.h>
#include <signal.h>

int main (int argc, char **argv) {
  signal (SIGXFSZ, SIG_IGN); /* so that a size limit fails a write as a full disk does */
  g_set_application_name (_ ("BRRES Viewer"));
  g_autoptr (GtkApplication) application = brres_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
