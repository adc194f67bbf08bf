## Levels that are not part of the campaign

untitled-level = 未命名
from-friends = 朋友的关卡
test-run = 试玩
editor = 编辑器
quit-to-editor = 返回编辑器
level-needs-a-program = 关卡无法附带程序。请换一个对手。
## The map of the packs

packs = 关卡包
open-the-packs = 关卡包：另有 36 关
open-a-pack = 打开关卡包…
open-pack-title = 打开关卡包或关卡
paste-a-level-code = 粘贴关卡码
play-for-stars = 闯关赢星
level-count = { $count } 关
broken-level = 已损坏
authors-ghost-note = 最后一个目标是作者的成绩。首次获胜后，作者的幽灵会陪你一起跑。
remove-pack = 移除这个关卡包
remove-level = 移除这个关卡
really-remove = 再按一次即可移除
removed-from-the-map = 已移除。再次添加后，星星和成绩都会恢复。
pack-added = 已添加“{ $name }”。
pack-updated = 已更新“{ $name }”。
pack-has-broken-levels = 有 { $count } 个关卡已损坏，第一个是“{ $name }”；选中它可查看原因。
pack-has-false-ghosts = 有 { $count } 个关卡的作者记录无法通关，第一个是“{ $name }”，因此不采用其幽灵和成绩。
level-cannot-be-opened = 无法打开这个关卡：{ $cause }
level-code-copied = 已复制关卡码，可以粘贴到消息里。
notice-unreadable-pack = 有一个关卡包无法读取：{ $detail }
