/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/deferral.h"

enum {
  RETRY_MS = 50,
};

typedef struct {
  GFunc run;
  gpointer data;
  GDestroyNotify free_data;
} Work;

struct BrresDeferral {
  GtkWindow *window;
  BrresView *view;
  GtkWidget *name_editor;
  GQueue waiting;     /* Work */
  GPtrArray *current; /* the workspace's snapshots */
  GPtrArray *retired; /* arrays of snapshots that have been replaced */
  char *applied_text; /* what the focused field held when it last agreed with the file */
  guint timer;
};

static void work_free (gpointer data) {
  Work *work = data;
  work->free_data (work->data);
  g_free (work);
}

/* The field with the keyboard, or NULL. Fields for searching change no file, and do not count. */
static GtkEntry *get_field (const BrresDeferral *self) {
  GtkWidget *focus = gtk_window_get_focus (self->window);
  gboolean searches =
      focus && (GTK_IS_SEARCH_ENTRY (focus) ||
                gtk_style_context_has_class (gtk_widget_get_style_context (focus), "look-up"));
  return GTK_IS_ENTRY (focus) && !searches ? GTK_ENTRY (focus) : NULL;
}

static void note_field_text (BrresDeferral *self) {
  GtkEntry *field = get_field (self);
  g_free (self->applied_text);
  self->applied_text = field ? g_strdup (gtk_entry_get_text (field)) : NULL;
}

/* Whether some function further up the stack waits for an answer, and may point into a snapshot. */
static gboolean is_in_dialog (const BrresDeferral *self) {
  return g_main_depth () > 1 || gtk_grab_get_current () ||
         gtk_window_group_get_current_grab (gtk_window_get_group (self->window));
}

gboolean brres_deferral_is_busy (const BrresDeferral *self) {
  GtkEntry *field = get_field (self);
  gboolean is_typing = field && g_strcmp0 (gtk_entry_get_text (field), self->applied_text) != 0;
  return is_in_dialog (self) || is_typing || gtk_widget_get_visible (self->name_editor);
}

static gboolean on_timer (gpointer data);

static void schedule (BrresDeferral *self, guint delay_ms) {
  if (!self->timer && (self->waiting.length > 0 || self->retired->len > 0))
    self->timer = g_timeout_add (delay_ms, on_timer, self);
}

static gboolean on_timer (gpointer data) {
  BrresDeferral *self = data;
  self->timer = 0;
  if (!is_in_dialog (self))
    g_ptr_array_set_size (self->retired, 0);
  Work *work = brres_deferral_is_busy (self) ? NULL : g_queue_pop_head (&self->waiting);
  schedule (self, RETRY_MS);
  if (work) { /* last, since the window may close during it */
    g_autoptr (GtkWindow) window = g_object_ref (self->window);
    work->run (window, work->data);
    work_free (work);
  }
  return G_SOURCE_REMOVE;
}

static void on_view_changed (BrresDeferral *self, guint changes) {
  if (changes & BRRES_VIEW_FILES) {
    g_ptr_array_add (self->retired, self->current);
    self->current = g_ptr_array_ref (brres_view_get_snapshots (self->view));
    schedule (self, RETRY_MS);
  }
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_SELECTION))
    note_field_text (self);
}

BrresDeferral *brres_deferral_new (GtkWindow *window, BrresView *view, GtkWidget *name_editor) {
  BrresDeferral *self = g_new (BrresDeferral, 1);
  *self = (BrresDeferral){
    .window = window,
    .view = view,
    .name_editor = name_editor,
    .current = g_ptr_array_ref (brres_view_get_snapshots (view)),
    .retired = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
  };
  /* After the fields' own handlers, which fill them in. */
  GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  g_signal_connect_data (view, "changed", G_CALLBACK (on_view_changed), self, NULL, flags);
  g_signal_connect_data (window, "set-focus", G_CALLBACK (note_field_text), self, NULL, flags);
  return self;
}

void brres_deferral_free (BrresDeferral *self) {
  g_signal_handlers_disconnect_by_data (self->view, self);
  g_signal_handlers_disconnect_by_data (self->window, self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_clear_full (&self->waiting, work_free);
  g_ptr_array_unref (self->retired);
  g_ptr_array_unref (self->current);
  g_free (self->applied_text);
  g_free (self);
}

void brres_deferral_add (BrresDeferral *self, GFunc run, gpointer data, GDestroyNotify free_data) {
  Work work = { run, data, free_data };
  g_queue_push_tail (&self->waiting, g_memdup2 (&work, sizeof work));
  schedule (self, 0);
}
