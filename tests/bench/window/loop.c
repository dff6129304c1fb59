/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times the main loop by what passes between its polls. */

#include "window.h"

enum {
  SETTLE_MS = 500,
};

static BenchLoad load;
static BenchCost woken;

static BenchCost read_clocks (void) {
  return (BenchCost){ bench_wall_time (), bench_thread_time () };
}

static void count_stretch (void) {
  BenchCost now = read_clocks ();
  load.busy.clock += now.clock - woken.clock;
  load.busy.cpu += now.cpu - woken.cpu;
  load.longest.clock = MAX (load.longest.clock, now.clock - woken.clock);
  load.longest.cpu = MAX (load.longest.cpu, now.cpu - woken.cpu);
}

static int poll_timed (GPollFD *descriptors, guint count, int timeout) {
  count_stretch ();
  int result = g_poll (descriptors, count, timeout);
  woken = read_clocks ();
  return result;
}

void bench_loop_begin (void) {
  load = (BenchLoad){ 0 };
  g_main_context_set_poll_func (NULL, poll_timed);
  woken = read_clocks ();
}

BenchLoad bench_loop_end (void) {
  count_stretch ();
  g_main_context_set_poll_func (NULL, NULL);
  return load;
}

static void raise_flag (gpointer flag) {
  *(gboolean *) flag = TRUE;
}

void bench_loop_run_frame (BrresWindow *window) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, handler);
  gdk_display_sync (gdk_display_get_default ());
}

void bench_loop_settle (BrresWindow *window) {
  BrresView *view = brres_window_get_view (window);
  gboolean waited = FALSE;
  g_timeout_add_once (SETTLE_MS, raise_flag, &waited);
  while (!waited || (brres_view_get_item (view) && !brres_view_get_analysis (view)))
    g_main_context_iteration (NULL, TRUE);
  bench_loop_run_frame (window);
}

BenchCost bench_median_cost (const BenchCost *costs, guint count) {
  g_autofree double *clocks = g_new (double, count);
  g_autofree double *cpus = g_new (double, count);
  for (guint i = 0; i < count; i++) {
    clocks[i] = costs[i].clock;
    cpus[i] = costs[i].cpu;
  }
  return (BenchCost){ bench_median (clocks, count), bench_median (cpus, count) };
}
