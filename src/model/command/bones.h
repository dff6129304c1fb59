/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bone edits, spelt as words. */

#pragma once

#include "format/brres/mdl0/skeleton/transform.h"
#include "model/command/verb.h"

#define BRRES_BONE_ADD_OPTIONS " parent copy "
#define BRRES_BONE_REMOVE_OPTIONS " drop-tracks "

typedef struct {
  char *parent, *copy;
  char *channels[BRRES_N_CHANNELS];
  char *visible, *billboard;
  gboolean keep_local, drop_tracks;
} BrresBoneOptions;

/* Ends with one that has no name. */
extern const BrresVerb brres_bone_verbs[];

/* Appends a GOptionEntry for each option. */
void brres_bone_options_list (BrresBoneOptions *options, GArray *entries);
void brres_bone_options_clear (BrresBoneOptions *options);

gboolean brres_command_add_bone (const BrresCommand *command, BrresPlan *plan,
                                 const BrresItem *bones, GError **error);
gboolean brres_command_remove_bone (const BrresCommand *command, BrresPlan *plan, BrresRef ref,
                                    GError **error);
