<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/brres">
    <file>bytes-page.ui</file>
    <file>coach-bar.ui</file>
    <file>diff-window.ui</file>
    <file>inspector.ui</file>
    <file>name-editor.ui</file>
    <file>problem-list.ui</file>
    <file>sidebar.ui</file>
    <file>stage.ui</file>
    <file>start-page.ui</file>
    <file>stepper.ui</file>
    <file>substitute-dialog.ui</file>
    <file>why-panel.ui</file>
    <file>window.ui</file>
    <file>gtk/menus.ui</file>
    <file>style.css</file>
    <file>sample.brres</file>
    <file>icons/scalable/apps/org.brres.Viewer.svg</file>
    <file>lessons/01-reading-an-id.lesson</file>
    <file>lessons/02-a-hit.lesson</file>
    <file>lessons/03-a-miss.lesson</file>
    <file>lessons/04-size-groups.lesson</file>
    <file>lessons/05-inserting.lesson</file>
    <file>lessons/06-a-duplicate.lesson</file>
  </gresource>
</gresources>
