/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Add User Data, and what Add asks in a group of user data. */

#pragma once

#include "view/window.h"

void brres_user_data_install (BrresWindow *window);
