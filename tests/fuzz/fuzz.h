/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fuzz targets. libFuzzer explores them, and the test suite replays their known inputs. */

#pragma once

#include "model/snapshot/snapshot.h"

typedef struct {
  const char *name;
  /* Aborts if the input breaks a property of the code under test. */
  void (*run) (GBytes *input, int variant);
  /* Adds generated inputs (GBytes), with the harness set up. */
  void (*sow) (GPtrArray *seeds, int variant);
  int variant; /* a codec or a kind of container, for functions that serve several */
} FuzzTarget;

/* A list that ends with a NULL name. */
extern const FuzzTarget fuzz_targets[];

/* Anything larger would only make each run slow. tests/limits has the large claims. */
#define FUZZ_MAX_UNPACKED (1 << 20)

/* The input as a file of any format. */
BrresSnapshot *fuzz_open (GBytes *input);

void fuzz_brres (GBytes *input, int variant);
void fuzz_container (GBytes *input, int kind);
void fuzz_codec (GBytes *input, int codec);
void fuzz_tpl (GBytes *input, int variant);
void fuzz_moveset_names (GBytes *input, int variant);
void fuzz_pixels (GBytes *input, int variant);
void fuzz_geometry (GBytes *input, int variant);
void fuzz_animation (GBytes *input, int variant);
void fuzz_export (GBytes *input, int variant);
/* The last FUZZ_N_CHOICES bytes choose how the scene of a model is changed. */
void fuzz_import (GBytes *input, int variant);
void fuzz_forms (GBytes *input, int variant);
void fuzz_moveset (GBytes *input, int variant);
void fuzz_placements (GBytes *input, int variant);
/* The last FUZZ_N_CHOICES bytes choose the edits, and the rest is the file. */
void fuzz_edits (GBytes *input, int variant);

#define FUZZ_N_CHOICES 32

void sow_brres (GPtrArray *seeds, int variant);
void sow_container (GPtrArray *seeds, int kind);
void sow_codec (GPtrArray *seeds, int codec);
void sow_tpl (GPtrArray *seeds, int variant);
void sow_moveset_names (GPtrArray *seeds, int variant);
void sow_pixels (GPtrArray *seeds, int variant);
void sow_geometry (GPtrArray *seeds, int variant);
void sow_animation (GPtrArray *seeds, int variant);
void sow_forms (GPtrArray *seeds, int variant);
void sow_moveset (GPtrArray *seeds, int variant);
void sow_placements (GPtrArray *seeds, int variant);
void sow_edits (GPtrArray *seeds, int variant);
