<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- A desktop reads a file's contents only if its name matches no type, or several. -->

  <!-- Older systems have no type for TOML. Without this one, every TOML file would match only the level. -->
  <mime-type type="application/toml">
    <comment>TOML document</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.toml"/>
  </mime-type>

  <!-- The weight is below TOML's 50, so a file is a level only if its contents say so. -->
  <mime-type type="application/x-maze-race-level">
    <comment>Maze Race level</comment>
    <comment xml:lang="zh_CN">迷宫竞速关卡</comment>
    <sub-class-of type="application/toml"/>
    <icon name="maze-race"/>
    <glob pattern="*.toml" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0" value='format = "maze-race-level"'/>
      <match type="string" offset="0" value="format = 'maze-race-level'"/>
      <match type="string" offset="0:1024" value='\nformat = "maze-race-level"'/>
      <match type="string" offset="0:1024" value="\nformat = 'maze-race-level'"/>
    </magic>
  </mime-type>

  <!-- Other games also name their files *.replay, so a replay is known only by its contents. -->
  <mime-type type="application/x-maze-race-replay">
    <comment>Maze Race replay</comment>
    <comment xml:lang="zh_CN">迷宫竞速回放</comment>
    <sub-class-of type="application/json"/>
    <icon name="maze-race"/>
    <magic priority="80">
      <match type="string" offset="0" value='{"format":"maze-race-replay"'/>
    </magic>
  </mime-type>
</mime-info>
