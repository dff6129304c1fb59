/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Repairs the errors of all files, open or in the project's folder, as one plan and one undo step.
 */

#pragma once

#include "view/window.h"

void brres_repair_all_files (BrresWindow *window);
