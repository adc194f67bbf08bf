<?xml version="1.0" encoding="UTF-8"?>
<!-- The game's licence and home page are left for the owner to choose, and the id should follow from the home page. -->
<component type="desktop-application">
  <id>org.example.maze_race</id>
  <!-- This licence covers only this file. Software centres need it to copy the text into their catalogues. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Maze Race</name>
  <name xml:lang="zh_CN">迷宫竞速</name>
  <summary>Race a robot through a maze</summary>
  <summary xml:lang="zh_CN">和机器人比赛走迷宫</summary>
  <description>
    <p>The robot knows the way, and its speed is the difficulty. Get there first, by keyboard, mouse or gamepad.</p>
    <ul>
      <li>A campaign of 48 levels, with mud, ice, bridges, arrows, portals and keys</li>
      <li>A party for two to four on one screen, with handicaps</li>
      <li>A daily maze, a ladder that finds your speed, and replays to race against</li>
      <li>A lab in which to draw mazes, and to watch robots search and learn</li>
    </ul>
  </description>
  <launchable type="desktop-id">maze-race.desktop</launchable>
  <provides>
    <binary>maze-race</binary>
    <mediatype>application/x-maze-race-level</mediatype>
    <mediatype>application/x-maze-race-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2026-12-29"/>
  </releases>
</component>
