/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Documents that come from no file: the sample, an empty BRRES and scratch groups. */

#pragma once

#include "view/window.h"

void brres_new_install (BrresWindow *window);

/* The caller owns it. */
BrresDocument *brres_sample_document_new (void);
