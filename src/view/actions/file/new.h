/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Documents that come from no file: the sample, an empty BRRES and scratch groups. */

#pragma once

#include "view/window.h"

void brres_creating_install (BrresWindow *window);

BrresDocument *brres_sample_document_new (void);
