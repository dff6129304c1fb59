/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells when a file has been written or replaced, and has then been left alone for a moment. */

#pragma once

#include <glib.h>

typedef struct BrresFileWatch BrresFileWatch;
typedef void (*BrresFileChanged) (gpointer data);

/* The caller owns the watch, and keeps `data` alive for as long. */
BrresFileWatch *brres_file_watch_new (const char *path, BrresFileChanged changed, gpointer data);
void brres_file_watch_free (BrresFileWatch *watch);
