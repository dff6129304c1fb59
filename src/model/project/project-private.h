/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the sources of the project share. */

#pragma once

#include "model/project/project.h"

typedef struct BrresProjectFile BrresProjectFile;

struct BrresProjectFile {
  const char *path, *relative, *label; /* interned */
  guint64 stamp, size;
  gboolean has_known_extension;
  BrresFileIndex *index; /* or NULL; it stays while the next is being made */
  gboolean is_indexed;
  BrresProjectFile *first_half; /* of the pair whose second half this is; or NULL */
  BrresProjectFile *second_half;
};

struct _BrresProject {
  GObject parent_instance;
  BrresWorkspace *workspace;
  BrresWalk *walk;     /* NULL while there is no folder */
  GPtrArray *files;    /* BrresProjectFile, in the order of the listing */
  GHashTable *by_path; /* the same, by any copy of the path */
  GPtrArray *links;    /* see links.h */
  GError *links_error;
  guint64 links_stamp;
  GHashTable *linked_keys; /* by BrresProjectFile, the key of its group */
  GHashTable *open_names;  /* by snapshot, a BrresFileIndex; it holds references to both */
};

/* The whole path, as the system spells it, of one that counts from the folder and has / on every
 * system. Free it. */
char *brres_project_make_path (BrresProject *self, const char *relative);
BrresProjectFile *brres_project_find_file (BrresProject *self, const char *path);
/* Whether it is of our formats; until it is indexed, whether its name says so. */
gboolean brres_project_file_is_ours (const BrresProjectFile *file);

void brres_project_read_links (BrresProject *self);
/* Works out the scopes of linked files again, and tells the workspace. */
void brres_project_regroup (BrresProject *self);
