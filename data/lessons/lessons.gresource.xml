<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/brres/lessons">
    <file>01-reading-an-id.lesson</file>
    <file>02-a-hit.lesson</file>
    <file>03-a-miss.lesson</file>
    <file>04-size-groups.lesson</file>
    <file>05-inserting.lesson</file>
    <file>06-a-duplicate.lesson</file>
  </gresource>
</gresources>
