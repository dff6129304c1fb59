/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `tree --compare`: a group's stored IDs and links beside those that its names should give. */

#pragma once

#include "cli/cli.h"

/* Prints the comparison of each group among the items. With `only_differing`, the text leaves out
 * the groups that are as expected. Returns CLI_NO if any is not. */
CliStatus cli_compare_trees (const Cli *cli, const BrresItem *items, guint n_items,
                             gboolean only_differing);
