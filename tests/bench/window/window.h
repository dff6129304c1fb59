/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The benchmarks of the real window, and what they share. */

#pragma once

#include "bench/bench.h"
#include "view/window.h"

/* In milliseconds. The clock includes waiting for the display; `cpu` suits a loaded machine. */
typedef struct {
  double clock, cpu;
} BenchCost;

BenchCost bench_median_cost (const BenchCost *costs, guint count);

/* Watching the main loop */

typedef struct {
  BenchCost busy;    /* all the time in which it was not asleep */
  BenchCost longest; /* without a look at its events */
} BenchLoad;

void bench_loop_begin (void);
BenchLoad bench_loop_end (void);
/* Runs it until the display has finished the next frame. */
void bench_loop_run_frame (BrresWindow *window);
/* Runs it until the files are analysed and nodes have stopped gliding. */
void bench_loop_settle (BrresWindow *window);

/* Acting as the user */

void bench_press (BrresWindow *window, guint key);
void bench_scroll (GtkWidget *widget, double dx, double dy, GdkModifierType modifiers);
void bench_activate (BrresWindow *window, const char *action);
void bench_open_in (BrresWindow *window, const char *path);
void bench_show_group (BrresWindow *window, const char *path, guint entry);
void bench_close_all (BrresWindow *window);

/* Sections; `corpus` is the folder of the real files, and `folder` that of a mod */

void bench_start (const char *corpus, const char *folder);
void bench_project (BrresWindow *window, const char *folder);
void bench_panning (BrresWindow *window, const char *corpus);
void bench_typing (BrresWindow *window, const char *corpus);
void bench_edits (BrresWindow *window, const char *corpus);
void bench_stalls (BrresWindow *window, const char *corpus);
