<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Other programs have these endings too, so the contents decide. -->
  <mime-type type="application/x-maze-race-level">
    <comment>Maze Race level</comment>
    <comment xml:lang="zh_CN">迷宫竞速关卡</comment>
    <sub-class-of type="application/toml"/>
    <icon name="maze-race"/>
    <glob pattern="*.toml"/>
    <magic priority="80">
      <match type="string" offset="0:1024" value='format = "maze-race-level"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-maze-race-replay">
    <comment>Maze Race replay</comment>
    <comment xml:lang="zh_CN">迷宫竞速回放</comment>
    <sub-class-of type="application/json"/>
    <icon name="maze-race"/>
    <glob pattern="*.replay"/>
    <magic priority="80">
      <match type="string" offset="0:64" value='"maze-race-replay"'/>
    </magic>
  </mime-type>
</mime-info>
