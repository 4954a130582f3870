<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.sweepstone.sweepstone</id>
  <metadata_license>0BSD</metadata_license>
  <project_license>ISC</project_license>
  <name>Sweepstone</name>
  <summary>Minesweeper and Gomoku for the terminal</summary>
  <description>
    <p>Play Minesweeper and Gomoku in a terminal, by mouse or by keyboard, alone or with friends over SSH.</p>
    <p>Minesweeper has boards that need no guess, a daily board, explained hints, exact odds, lessons and replays.</p>
    <p>Gomoku has a computer with seven strengths, Renju, Swap2, clocks, 96 endgames and a study board that reads SGF.</p>
  </description>
  <developer_name>The Sweepstone authors</developer_name>
  <launchable type="desktop-id">sweepstone.desktop</launchable>
  <provides>
    <binary>sweepstone</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <translation type="gettext">sweepstone</translation>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.1.0" date="2026-12-26"/>
  </releases>
</component>
