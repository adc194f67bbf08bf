title = 迷宫竞速
tagline = 机器人知道路。你要比它先到。

## Main menu

mode-race = 竞速
mode-race-blurb = 同一起点，同一出口
mode-duel = 对决
mode-duel-blurb = 你的半场对它的半场
mode-chase = 追逐
mode-chase-blurb = 逃出怪物的追捕
lab = 实验室
lab-blurb = 看它如何思考；自己画迷宫
lab-open = 打开实验室
lab-pitch = 一步一步观看价值网格和 A* 搜索同一个迷宫。
play = 开始
quit = 退出
menu-keys = ↑ ↓ 选择 · → 选项 · Enter 开始
menu-option-keys = ↑ ↓ 选择 · ← → 更改 · Esc 返回
more-options = 更多选项
main-options = 主要选项
robot-speed = 机器人速度
speed-stroll = 散步
speed-jog = 慢跑
speed-run = 快跑
speed-sprint = 冲刺
speed-blitz = 闪电
speed = { $speed } 格/秒
exhibition = 表演赛
maze = 迷宫
size-small = 小
size-medium = 中
size-large = 大
size-huge = 50 × 50
size-file = 文件…
custom-size = 尺寸
custom-size-help = 从 2x2 到 1000x1000
best-of = 局数
generator = 生成算法
generator-backtracker = 回溯法
generator-growing-tree = 生长树
generator-kruskal = Kruskal
generator-prim = Prim
generator-wilson = Wilson
generator-arena = 竞技场
monsters = 怪物数量
monster-speed = 怪物速度
show-plans = 怪物路线
show-knowledge = 它已知的墙
loops = 回路
loops-share = { $percent }%
seed = 种子
seed-help = 任意文字；留空则随机
auto-run = 自动奔跑
off = 关
on = 开
loading = 正在生成迷宫

## A round

you = 你
rival = 对手
rival-oracle = 先知
rival-explorer = 探索者
hopes-to-go = 估计还差 { $count } 步
moves = { $count } 步
to-go = 还差 { $count } 步
round-of = 第 { $round } 局 · { $length } 局制
go = 开跑！
rival-monsters = 怪物
mood-hunting = 追捕中
mood-resting = 休息中
mood-waking = 即将醒来
caught = 被抓了！
chase-keys = 集齐钥匙后到达出口 · { $hint } 提示 · { $plans } 怪物路线 · { $restart } 重来 · Esc 暂停
assisted = 有辅助
practice = 练习
round-keys = 方向键或 { $moves } 移动 · { $hint } 提示 · { $values } 价值 · { $restart } 重来 · Esc 暂停
zoom-for-numbers = 按 + 放大以查看数值
pause = 暂停

## Pause

paused = 已暂停
resume = 继续
restart = 重来本局
quit-to-menu = 退出到菜单

## Results

round-player = 你赢下本局
round-robot = { $rival }赢下本局
round-draw = 同时到达
match-player = 你赢得比赛！
match-robot = { $rival }赢得比赛
match-draw = 比赛打平
chase-round-player = 你逃出来了
chase-round-robot = 怪物抓住了你
chase-match-robot = 怪物赢得比赛
lives-left = 剩余生命
score = 比分 { $player } – { $robot }
finish-or-skip = 可以走完迷宫，也可以跳过
your-time = 你的用时
rival-time = { $rival }的用时
your-moves = 你的步数
shortest = 最短步数
next-round = 下一局
rematch = 再来一场
menu = 菜单

## Why a maze cannot be played

no-route = 从起点到出口没有通路。
nothing-to-walk = 起点就是出口。
too-large = 这个迷宫太大，无法游玩。
too-small-for-mode = 此模式需要至少 5x5 的迷宫。
no-robot-start = 对决需要迷宫中用 R 标出机器人的起点。
too-small-for-chase = 这个迷宫放不下三把钥匙和怪物。

## The Lab

lab-help = 拖动以绘制或擦除 · 右键擦除 · 拖动起点和出口可移动它们
lab-no-route = 没有通路
example-textbook = 5 × 7
example-field = 空地
example-trap = U 形陷阱
example-walls = 薄墙
open-file = 打开…
save-file = 保存…
step = 下一步
step-back = 上一步
step-of = { $step } / { $steps }
steps-a-second = { $count } 步/秒
width = 宽 { $cells }
height = 高 { $cells }
undo = 撤销
redo = 重做
race-this = 在此竞速
chase-here = 在此追逐
expanded = 已扩展 { $count }
wave = 价值网格
wave-legend = 每格的价值是它到出口距离的负数 · 青色：波前
wave-ready = 出口的价值是 0。波将从那里扩散。
wave-step = 取出 { $cell }（价值 { $value }），给 { $count } 个邻格赋值 { $next }。
wave-found = 波已到达起点。每次走向价值最高的邻格，{ $moves } 步到达出口。
wave-no-route = 波已填满所有能到的格子，起点仍没有价值。没有通路。
astar = A*
astar-legend = 大字 F，左 G，右 H · 箭头：父格 · 青色：开放 · 蓝色：关闭
astar-ready = 只有起点是开放的。它的 G 是 0，H 是不计墙壁的距离。
astar-step = 关闭 F 最小的 { $cell }（{ $f } = G { $g } + H { $h }），并开放 { $count } 个邻格。
astar-found = 出口的 F 最小，为 { $moves }。沿箭头往回走就是最短路线。
astar-no-route = 已没有开放的格子，仍未到达出口。没有通路。
unsaved = 未保存
unsaved-title = 先保存你的迷宫吗？
unsaved-text = 实验室里的迷宫有未保存的更改。
save = 保存
discard = 放弃
cancel = 取消
saved = 已保存 { $path }

## Files

open-title = 打开迷宫
save-title = 保存迷宫
open-path-help = 输入路径，或把文件拖到窗口上
save-path-help = 输入路径
browse = 浏览…
open = 打开
use-this = 使用此迷宫
recent = 最近的文件
format = 格式
format-walls = 墙线文本
format-blocks = 方块文本
format-png = PNG
format-svg = SVG
drop-later = 请先退出本场比赛，再拖入文件。
route-of = 最短路线 { $count } 步
assumed-start-gaps = 未标出起点，因此取边缘缺口 { $cell }。
assumed-goal-gaps = 未标出终点，因此取边缘缺口 { $cell }。
assumed-start-micromouse = 未标出起点，因此按电脑鼠规则取西南角。
assumed-goal-micromouse = 未标出终点，因此按电脑鼠规则取中心。
assumed-start-order = 未标出起点，因此取第一个空格 { $cell }。
assumed-goal-order = 未标出终点，因此取最后一个空格 { $cell }。
nothing-browsed = 未选择文件。如果没有弹出对话框，说明此桌面不支持，请输入路径。
file-exists = 该文件已存在。再次保存将覆盖它。
cannot-write = 无法写入 { $path }：{ $cause }

## Ladder, Daily and Continue

ladder = 天梯
ladder-blurb = 你能赢多快的机器人？
ladder-rules = 与先知对决，它的速度就是你的等级分。走完五个迷宫完成定级；之后赢则加速，输则减速。没有提示，不能重来，放弃算输。
placement = 定级赛 { $round } / { $rounds } · { $speed } 格/秒
rating-now = 等级分 { $speed } 格/秒
rating = 等级分
best-rating = 最高等级分
rounds-played = 局数
daily = 每日挑战
daily-blurb = 今天所有人同一个迷宫
daily-rules = 每天一场对决，先知的速度为 3 格/秒。迷宫在开跑时出现，首次尝试的用时即为成绩。无论输赢，走完即可保持连续天数。
daily-line = 迷宫竞速每日挑战 { $date } · { $time } · { $result } · 连续 { $streak } 天
no-score = 无成绩
todays-score = 今日成绩
against-oracle = 对先知
days-running = 连续天数
streak = 连续 { $count } 天
no-preview = 迷宫在开跑时出现
strict-keys = 方向键或 { $moves } 移动 · Esc 暂停
strict-pause = 本局计入成绩，不能重来，也不能改变速度。开跑后放弃算输。关闭窗口只会暂存本局。
give-up = 放弃
must-finish = 请走完迷宫：你的用时仍然计入成绩
practise = 练习
continue = 继续
continue-blurb = 比赛还停在你离开的地方
continue-casual = 比赛将从关闭窗口的那一刻继续。
continue-strict = 本局计入成绩，将从关闭窗口的那一刻继续。
round = 局
on-the-clock = 已用时间
cells-a-second = 对手速度（格/秒）

## Records, replays and codes

records = 记录
history = 历史
wins = 胜场
bests = 最佳成绩与奖牌
no-records = 还没有记录。你玩的每一局都会连同回放出现在这里。
when = 时间
mode = 模式
result = 结果
remark = 奖牌或备注
won = 胜
lost = 负
drew = 平
won-of = { $won } / { $played }
wins-note = 介于两档之间的速度计入较慢的一档。有辅助、练习和中途改速的对局不计。
speed-changed = 中途改速
best-pace = 最佳配速
fastest-beaten = 战胜的最快对手
newer = 较新
older = 较早
back = 返回
medal-bronze = 铜
medal-silver = 银
medal-gold = 金
medal-platinum = 白金
medal-won = { $medal }牌
medal-pace = { $medal }牌 · 配速 { $pace }
would-have-beaten = 这次你能赢速度不超过 { $speed } 格/秒的机器人
try-it = 试一试
replay = 回放
ghost = 幽灵
ghost-time = 幽灵 { $time }
race-ghost = 挑战幽灵
open-replay = 打开回放…
open-replay-title = 打开回放
no-replay = 无法打开回放。{ $cause }
share-code = 分享码
share-code-help = 粘贴朋友的，或复制你的
copy = 复制
paste = 粘贴
copy-code = 复制分享码
copy-result = 复制成绩
copied = 已复制：{ $text }
code-length = 分享码由 20 个字母和数字组成。
code-typo = 这个分享码有输入错误。
code-newer = 这个分享码来自更新版本的游戏。
notice-moved-aside = 损坏的文件已移到：{ $detail }
notice-newer = 此文件来自更新的版本，将保持原样，不会写入：{ $detail }
notice-cannot-save = 游戏无法保存。{ $detail }
notice-bad-setting = 设置“{ $detail }”无效，已使用默认值。

## Settings and comfort

settings = 设置
general = 常规
keys = 按键
theme = 主题
theme-dark = 深色
theme-light = 浅色
theme-high-contrast = 高对比度
language = 语言
language-system = 跟随系统
language-english = English
language-chinese = 简体中文
no-chinese-font = 未找到中文字体，游戏将继续使用英文。请安装中文字体，例如 Noto Sans CJK。
ui-scale = 界面大小
ui-scale-note = 超过 100% 时，界面只在放得下的范围内放大；在宽窗口中即比赛画面。
fullscreen = 全屏（F11）
reduced-motion = 减少动效
volume = 音量
hold-to-run = 长按奔跑
seconds = { $seconds } 秒
key-up = 上
key-left = 左
key-down = 下
key-right = 右
key-hint = 提示
key-values = 价值网格
key-plans = 对手的计划
key-restart = 重来或回放
key-try-speed = 尝试该速度
key-ghost = 挑战幽灵
key-copy = 复制
key-mute = 静音
key-conflict = 与此冲突：{ $other }
press-a-key = 请按键
reset-keys = 恢复默认
keys-note = 按键以键盘上的位置为准，名称按美式键盘显示。方向键、Enter、Esc、+ 和 − 始终可用。使用鼠标时，按住左键即可朝指针奔跑。使用手柄时，请用十字键或左摇杆。
for-children = 儿童模式
fog = 迷雾
fog-explorer = 已选择探索者：它和你一样看不见路。
fog-oracle = 先知能看穿迷雾。探索者才是公平的对手。
lesson-tap = 圆形的是你。轻按方向键，朝旗子走
lesson-hold = 现在按住方向键奔跑
lesson-turn = 提前按住下一个方向，就会在第一个路口转弯
photo-finish = 毫厘之差：{ $seconds } 秒
statistics = 每帧 { $milliseconds } 毫秒 · { $entities } 个实体
