/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/dialogs/job.h"

enum {
  PATIENCE_MS = 80,
  REFRESH_MS = 40,
};

typedef struct {
  BrresJobFunc func;
  gpointer data;
  GError **error;
  BrresProgress progress;
  gboolean succeeded;
  GAsyncQueue *finished;
  GtkProgressBar *bar;
} Job;

static gpointer work (gpointer data) {
  Job *job = data;
  job->succeeded = job->func (job->data, &job->progress, job->error);
  g_async_queue_push (job->finished, job);
  g_main_context_wakeup (NULL);
  return NULL;
}

static gboolean refresh (gpointer data) {
  Job *job = data;
  double fraction = brres_progress_get_fraction (&job->progress);
  if (fraction > 0 && fraction < 1)
    gtk_progress_bar_set_fraction (job->bar, fraction);
  else
    gtk_progress_bar_pulse (job->bar);
  return G_SOURCE_CONTINUE;
}

static void on_cancel (GtkDialog *dialog, int response G_GNUC_UNUSED, Job *job) {
  brres_progress_cancel (&job->progress);
  gtk_dialog_set_response_sensitive (dialog, GTK_RESPONSE_CANCEL, FALSE);
}

static void wait_behind_dialog (Job *job, GtkWindow *parent, const char *title) {
  GtkWidget *dialog = gtk_message_dialog_new (parent, GTK_DIALOG_MODAL, GTK_MESSAGE_OTHER,
                                              GTK_BUTTONS_CANCEL, "%s", title);
  job->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "visible", TRUE, "width-request", 280, NULL);
  gtk_container_add (
      GTK_CONTAINER (gtk_message_dialog_get_message_area (GTK_MESSAGE_DIALOG (dialog))),
      GTK_WIDGET (job->bar));
  g_signal_connect (dialog, "response", G_CALLBACK (on_cancel), job);
  g_signal_connect (dialog, "delete-event", G_CALLBACK (gtk_true), NULL);
  gtk_widget_show (dialog);
  guint timer = g_timeout_add (REFRESH_MS, refresh, job);
  while (!g_async_queue_try_pop (job->finished))
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
  gtk_widget_destroy (dialog);
}

gboolean brres_job_run (GtkWindow *parent, const char *title, BrresJobFunc func, gpointer data,
                        GError **error) {
  g_autoptr (GAsyncQueue) finished = g_async_queue_new ();
  Job job = { func, data, error, .finished = finished };
  GThread *thread = g_thread_new ("job", work, &job);
  if (!g_async_queue_timeout_pop (finished, PATIENCE_MS * G_TIME_SPAN_MILLISECOND))
    wait_behind_dialog (&job, parent, title);
  g_thread_join (thread);
  return job.succeeded;
}
