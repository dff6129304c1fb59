/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What our code for Windows uses of gettext, so that clang-tidy can read it before the libraries
 * for Windows are built. */

#pragma once

#include <wchar.h>

wchar_t *wbindtextdomain (const char *domain, const wchar_t *folder);
