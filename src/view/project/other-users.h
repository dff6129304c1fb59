/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The project's other files that ask for the selected entry's name. Choosing one goes to it. */

#pragma once

#include "view/state/view.h"

#include <gtk/gtk.h>

#define BRRES_TYPE_OTHER_USERS (brres_other_users_get_type ())
G_DECLARE_FINAL_TYPE (BrresOtherUsers, brres_other_users, BRRES, OTHER_USERS, GtkBox)

/* It is visible only while there are any. It keeps a reference to the view. */
GtkWidget *brres_other_users_new (BrresView *view);
