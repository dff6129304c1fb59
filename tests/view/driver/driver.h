/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the viewer on a thread of its own and works it as a person would, with real key and mouse
 * events from xdotool. The test looks at the program only while that is held still. */

#pragma once

#include "support/desk.h"
#include "view/window.h"

#define UI_CASE(name) cmocka_unit_test_setup_teardown (name, harness_set_up, driver_tear_down)

int driver_set_up_group (void **state);
int driver_tear_down_group (void **state);
int driver_tear_down (void **state);

/* Starts the viewer with these arguments and waits for its window. */
#define START(...) driver_start ((const char *const[]){ "brres-viewer", __VA_ARGS__, NULL })
void driver_start (const char *const *arguments);
/* Closes it without asking. The next start in the same case finds the settings that it left. */
void driver_close (void);

void hold (void);
void release (void);
gboolean driver_keeps_waiting (guint *attempts);

/* Waits until the condition holds, and fails if it does not come to. */
#define AWAIT(condition)                                                                           \
  for (guint attempts_ = 0;;) {                                                                    \
    hold ();                                                                                       \
    bool holds_ = (condition);                                                                     \
    release ();                                                                                    \
    if (holds_)                                                                                    \
      break;                                                                                       \
    if (!driver_keeps_waiting (&attempts_))                                                        \
      fail_msg ("It never came to: %s", #condition);                                               \
  }

/* Keys as xdotool spells them, between spaces. */
void press (const char *keys);
void type (const char *text);
void xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* At a place in a widget, as fractions of its size. */
void point_at (GtkWidget *widget, double x, double y);
void click_on (GtkWidget *widget, double x, double y);
/* Waits for a dialog that says `text`, presses the keys, and waits for it to go. */
void answer (const char *text, const char *keys);
/* Answers the file dialog that is about to show. */
void choose_file (const char *name);
/* Drops a file on the main window. GTK delivers that even while a modal dialog is open. */
void drop_file (const char *name);

/* For use while held, as in AWAIT(): */

extern BrresWindow *window;
BrresView *view (void);
gboolean has_quit (void);
/* Whether the main window has the keyboard, and a widget of this type in it. */
gboolean focus_is_in (GType type);
/* The first widget of a type that shows, or NULL. */
GtkWidget *find_widget (GType type);
/* Whether a label in the active window holds the text. */
gboolean shows (const char *text);
gboolean names_are (const char *names);
gboolean cursor_is (const char *name);
gboolean is_modified (void);
