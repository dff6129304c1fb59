/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Writes the sample file during the build. */

#include "lantern.h"

#include <stdlib.h>

int main (int argc, char **argv) {
  if (argc != 2) {
    g_printerr ("Usage: make-sample OUTPUT\n");
    return EXIT_FAILURE;
  }
  g_autoptr (GBytes) sample = sample_build_lantern ();
  g_autoptr (GError) error = NULL;
  gsize size = 0;
  const char *data = g_bytes_get_data (sample, &size);
  if (!g_file_set_contents (argv[1], data, (gssize) size, &error)) {
    g_printerr ("make-sample: %s\n", error->message);
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}
