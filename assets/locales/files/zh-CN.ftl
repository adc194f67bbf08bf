# Messages about files. The window replaces --wall, --invert and --pixels with the names of its controls.

## Any file

read-at = { $place }：{ $cause }
read-place = 第 { $line } 行第 { $column } 列
read-failed = 无法读取：{ $cause }
read-io-not-found = 文件或文件夹不存在
read-io-denied = 没有权限
read-io-folder = 这是一个文件夹
read-io-full = 磁盘已满
read-io-read-only = 磁盘是只读的
read-io-other = 系统报告了错误（{ $detail }）
read-file-too-large = 文件超过了 { $limit } MiB 的上限
read-text-too-large = 不是迷宫：文件转成文本后超过了 { $limit } MiB 的上限
read-too-many-lines = 文件超过了 { $limit } 行的上限
read-too-many-cells = 迷宫超过了 { $limit } 格的上限
read-size-too-large = { $size } 超过了 { $limit } 格的上限
read-size-empty = 迷宫至少要有一行一列
read-no-maze-in-sample = 不是迷宫：文件开头的 { $limit } MiB 内没有迷宫
read-empty = 文件是空的
read-not-a-maze = 不是迷宫：应为墙线文本（+---+）、字符或 0 和 1 组成的网格、图片、关卡，或吃豆人、Moving AI、电脑鼠文件
read-set-aside = 这部分无法读取，却比从第 { $line } 行开始的内容更像迷宫；如果那里才是迷宫，请删除这部分
read-second-maze = 这里似乎是第二个迷宫的开头；每个文件请只放一个迷宫
read-several-mazes = 这似乎是被空白隔开的多个迷宫；请裁出其中一个再打开
read-no-floor = 没有地面：每一格都是墙
read-useless-wall = --wall只适用于字符网格，而这是另一种文件
read-useless-pixels = --pixels只适用于图片，而这是另一种文件
read-useless-invert = --invert只适用于图片和方块网格，而这是另一种文件

## Starts and goals

read-two-starts = 有两个起点：第一个在{ $place }
read-too-many-robots = 出现了第四个 R：一个迷宫最多有三个机器人起点
read-cannot-place = 无法放置{ $end }：{ $cause }
read-end-start = 起点
read-end-goal = 终点
read-end-robot = 机器人
read-outside-the-maze = { $cell } 在 { $size } 的迷宫之外（格子写作 x,y，从左上角的 0 数起）
read-inside-a-wall = { $cell } 在墙里
read-on-terrain = { $cell } 处有地形

## A maze that is cut short. The first message is the sentence, and the others fill in its $detail.

read-cut-short = 迷宫不完整：{ $detail }
read-cut-bottom-gaps = 底边到处是缺口
read-cut-far-gaps = 远端的边到处是缺口
read-cut-no-top = 缺少顶边
read-cut-no-bottom = 缺少底边
read-cut-no-wall-below = 这一行下面没有墙
read-cut-only-top = 顶边之后没有内容
read-cut-line = 这一行提前结束了
read-cut-row = 这一排格子提前结束了
read-cut-last-row = 最后一行提前结束了
read-cut-list = 有一个列表没有闭合
read-cut-binary = 二进制电脑鼠文件应有 256 字节
read-cut-cell = 缺少格子 { $cell }（从西南角数起）
read-cut-header = 文件头不完整
read-cut-few-rows = 行数比文件头所写的少
read-cut-picture = 图片缺了一部分

## A wrong character. The first message is the sentence, and the others fill in its $expected.

read-unexpected = 此处应为{ $expected }，却是 { $found }
read-expected-cell = 迷宫的一格
read-expected-post = 墙柱
read-expected-plus = 墙柱 '+'
read-expected-dash = { " " }'-' 或空格
read-expected-dashes = { " " }'---' 或三个空格
read-expected-bar = { " " }'|' 或空格
read-expected-underscore = { " " }'_'、'|' 或空格
read-expected-inside = 格子的内部
read-expected-line = 线条或空格
read-expected-outer-wall = 外墙
read-expected-ground = { " " }. G S @ O T W 之一

## Thin walls in text

read-cells-missing = 这一行上面缺少一行格子
read-posts-missing = 这里应该是一行墙柱
read-cell-width = 每格的宽度必须是 1 到 7 个字符
read-beyond-top-edge = 这里超出了迷宫顶边的范围
read-half-line = 有一条线在两根墙柱之间断开了
read-bars-out-of-line = 这个迷宫的 '|' 没有按列对齐
read-unclear-underscore = 无法判断这一格下面有没有墙

## Grids

read-stray = 无法判断 { $found } 是墙、地面还是标记；可用--wall指定墙，其余字符视为地面
read-either-way = { $wall } 和 { $floor } 都可能是墙；请用--wall指定 { $wall }，或用--invert选择 { $floor }
read-ragged-row = 这一行有 { $count } 项，而第一行有 { $expected } 项
read-one-long-list = 这是一个很长的列表；请把迷宫的每一行单独写成一行
read-row-numbers = 每一行都以行号或注释符号开头；请删除它们

## Micromouse and Moving AI files

read-binary-too-long = 二进制电脑鼠文件应有 256 字节，而这个文件更长
read-numeric-line = 每一行必须是 X Y N E S W，每面墙用 0 或 1 表示
read-cell-repeated = 这一格在前面出现过，而且墙不一样
read-header-numbers = 宽和高必须是整数
read-row-too-wide = 这一行比文件头所写的宽
read-too-many-rows = 行数比文件头所写的多

## Pictures

read-damaged-picture = 图片已损坏（{ $detail }）
read-no-grid-in-drawing = 图片中没有清晰的方形网格；如有倾斜请先摆正，并裁剪到只剩一个迷宫；没有留白的圆形或手绘迷宫可以用--pixels
read-no-grid-in-photograph = 图片中没有清晰的方形网格，照片或模糊的副本常会这样；请打开原图，或单个迷宫平整端正的扫描件

## Levels

read-level-syntax = 文件不是有效的 TOML（{ $detail }）
read-level-format = 关卡必须在地图上方分两行写明 format = "{ $format }" 和 version = { $version }
read-level-version = 关卡必须写明 version = { $version }
read-level-newer = 关卡的版本是 { $found }，来自更新版本的游戏；当前游戏最高能读取版本 { $version }
read-level-no-map = 关卡必须有 `map`：写在两行 ''' 之间的墙线文本
read-level-too-long = 关卡太大：文件在这里超过了 { $limit } MiB 的上限
read-level-too-large = 关卡太大：{ $size } 超过了 { $limit } 格的上限
read-level-first-line = 地图的第一行必须形如 +---+---+
read-level-off-centre = 标记必须位于格子的正中
read-level-unknown-mark = 未知的标记 { $mark }；可用的标记有 S G R 2 3 4 ~ = x ^ > v < @ % & a b c A B C
read-level-ragged = 地图的这一行有 { $count } 个字符，而第一行有 { $expected } 个
read-level-no-start = 地图没有起点；请用 S 标出
read-level-no-exit = 地图没有出口；请用 G 标出
read-level-repeated = 出现了第二个 { $mark }：第一个在{ $place }
read-level-lone-portal = 传送门 { $mark } 没有另一端
read-level-crowded-portal = 传送门 { $mark } 出现了不止两次
read-level-keyless-door = 门 { $mark } 没有钥匙 { $key }
read-level-walled-bridge = 桥必须四面都通
read-level-barred-bridge = 桥旁边不能有箭头或门
read-level-blocks-value = `blocks` 只能是 true 或 false
read-level-blocks-disagree = 在方块关卡里，墙必须在每个 # 的四周，且不能在别处
read-pack-format = 关卡包必须写明 format = "{ $format }" 和 version = { $version }
read-pack-newer = 这个关卡包来自更新版本的游戏
read-pack-no-name = 关卡包必须在第一个 [[levels]] 之前写明 `name`
read-pack-no-levels = 关卡包里没有关卡；每个关卡以一行 [[levels]] 开头
read-pack-too-many = 关卡包超过了 { $limit } 个关卡的上限
read-pack-no-such-level = 这个关卡包的关卡编号是 1 到 { $last }
read-useless-pack-level = --pack-level 只用于关卡包，而这个文件不是
read-code-missing = 这段文字里没有关卡码；关卡码以 MRL1- 开头
read-code-newer = 这个关卡码来自更新版本的游戏
read-code-barely-begun = 关卡码刚开头就被截断了；请完整复制
read-code-cut-off = 关卡码被截断了：应有 { $expected } 个字符，现在只有 { $found } 个；请完整复制
read-code-changed = 关卡码校验失败，有字符被改动了；请注意区分大小写
read-code-damaged = 关卡码已损坏，里面不是一个关卡
read-code-too-large = 关卡码解开后会超过 { $limit } 格的上限
note-first-of-a-pack = 这是一个关卡包，读取的是 { $levels } 关中的第 1 关；可用 --pack-level 选择别的关卡
read-level-bad-value = `{ $key }` 的值有误：{ $key ->
        [mode] 请写 race、duel 或 chase
        [robot] 请写 oracle、explorer 或 learner
        [speed] 请写 0.5 到 15 之间的数
        [monsters] 请写 1 到 4 之间的整数
        [fog] 请写 true 或 false
       *[other] { $cause }
    }
read-level-has-terrain = 这个关卡有地形，`Maze` 无法容纳；请用 `read_board` 读取

## Kinds of file that are known and not read

read-kind-svg = 这是 SVG 图形，无法读取；请另存为 PNG 再打开
read-kind-tiled = 这是 Tiled 地图，无法读取；请把墙所在的图层导出为 CSV，或把地图导出为 PNG
read-kind-cell-table = 这是列出各格开口方向的表格，无法读取；请把迷宫存为墙线文本或 PNG
read-kind-hex-digits = 文件用一个十六进制数字表示每格的墙，而各个程序对每一位的含义规定不同；请把迷宫存为墙线文本或 PNG
read-kind-side-bits = 文件用一个数表示每格的墙，而各个程序对每一位的含义规定不同；请把迷宫存为墙线文本或 PNG
read-kind-digits = 这个表格里有 0 和 1 以外的数；如果某些数字表示墙，请用--wall指定
read-kind-long-numbers = 这个表格里有 0 和 1 以外的数，无法读取；请用 1 表示墙，用 0 表示地面
read-kind-characters = 这个网格由未知的字符组成；请用--wall指定墙
read-kind-replay = 这是回放，不是迷宫；`maze-race replay FILE` 可以校验它，`maze-race FILE` 可以播放它
read-kind-document = 这是{ $kind }，无法读取；请把迷宫存为 PNG 或文本
read-kind-pdf = { " " }PDF 文件
read-kind-zip = 电子表格、文档或压缩包
read-kind-tiff = { " " }TIFF 图片
read-kind-avif = { " " }AVIF 图片
read-kind-heic = { " " }HEIC 图片
read-kind-numpy = { " " }NumPy 数组

## Notes on how a file was read

note-assumed-gap = 未标出{ $end }，因此取边缘缺口 { $cell }
note-assumed-south-west = 未标出{ $end }，因此按电脑鼠规则取西南角 { $cell }
note-assumed-centre = 未标出{ $end }，因此按电脑鼠规则取中心 { $cell }
note-assumed-first-cell = 未标出{ $end }，因此取第一个空格 { $cell }
note-assumed-last-cell = 未标出{ $end }，因此取最后一个空格 { $cell }
note-walls = { $character } 视为墙
note-route = { $character } 视为已画出的路线，因此算作地面
note-wide-cells = 每格宽 { $count } 个字符
note-light-walls = 浅色线条视为墙
note-cells = 图中有 { $size } 格，每格 { $count } 像素
note-blocks = 图中有 { $size } 个方块，每块 { $count } 像素
note-first-frame = 这张图片是动画，只使用第一帧
note-spot = { $cell } 处的标记视为{ $end }（这是推测：它的颜色不能说明这一点，字母也不会被识别）
note-ignored-spots = 图中有 { $count } 个标记看不出是起点还是终点，已忽略
note-outside = 迷宫外墙之外的空白不算作地面
note-ignored-terrain = 已忽略 { $count } 个地形标记；要保留地形，{ $advice }
note-level-header = 请在地图上方加 format = "{ $format }"、version = { $version } 和 map = ''' 三行，下方加一行 '''
note-start-is-goal = 起点 { $cell } 同时也是终点，所以路线一步也没有

## The worksheet. Each message is one line of the page, which has room for about 110 Latin letters.

sheet-name = 姓名
sheet-rewards = 终点 G 的价值为 0，每走一步的奖励是 −1。
sheet-rewards-on-terrain = 终点 G 的价值为 0；除图例另有说明外，每走一步的奖励是 −1。
sheet-values = 请写出每一格的价值，即从该格走到 G 能得到的最高总奖励。走不到 G 的格子留空。
sheet-route = 然后从 S 出发，每次都走向价值最高的相邻格。
sheet-route-on-terrain = 然后画出一条从 S 到 G 的路线，使沿途的奖励之和等于 S 的价值。
sheet-key = 答案（附一条最佳路线）
sheet-legend = 图例
sheet-mud = 泥地：走进泥地的那一步，奖励是 −{ $cost }。
sheet-ice = 冰面：进入后一直向前滑，直到滑出冰面或被挡住；每滑一格算一步。
sheet-ice-value = 冰面格的价值，按停在该格、可朝任意方向出发来计算。
sheet-bridges = 桥：只能直行通过，上桥和下桥各算一步。桥上不能停留，所以留空。
sheet-arrows = 箭头：进出这一格时都不能逆着箭头走。
sheet-portals = 传送门：走进去就会落在符号相同的另一格上，不另算步数。
sheet-portals-value = 传送门格的价值，按刚落在该格来计算；要再次传送，必须先走出去。
sheet-doors = 钥匙和门：走到钥匙（小写字母）处就一直持有它，可以通过对应大写字母的门。
sheet-doors-value = 计算每格的价值时，假定身上没有钥匙（该格上的钥匙除外）。门所在的格子留空。

## Replays

replay-too-large = 回放太大：上限是 { $limit } MiB 和 24 小时
replay-cut-short = 回放是空的，或者不完整
replay-not-one = 这不是本游戏的回放
replay-newer = 这个回放来自更新的游戏版本
replay-damaged = 回放已损坏（技术细节：{ $detail }）
replay-altered = 回放被改动过：{ $cause }
replay-wrong-checksum = 校验和不符
replay-wrong-fingerprint = 它的指纹属于另一个迷宫
replay-wrong-movement = 其中玩家的移动方式与游戏不符
replay-ghost-race-counts = 与幽灵的比赛只能算练习
replay-wrong-rival = 它写明的对手与实际的对手不同
replay-wrong-contest = 它不是所写明的赛事中的一局
replay-code-of-another-round = 它的分享码属于另一局
replay-code-of-another-maze = 它的分享码属于另一个迷宫
replay-not-that-level = 它不是关卡“{ $level }”：迷宫、对手或速度不同
replay-unknown-level = 本版本的战役中没有名为“{ $level }”的关卡
replay-wrong-step = 其中的第 { $step } 步不可能接在前面的步骤之后
replay-wrong-attempt = 重放第 { $attempt } 次尝试，得不到所记录的结果
replay-wrong-score = 各关的得分之和与总分不符
replay-aided-run = 其中的玩家使用了帮助或改变了机器人的速度，而这个模式不允许这样做
replay-not-that-daily-run = 它与所写日期的每日狂飙不符

## The game's own files

profile-file-not-one = 这不是本游戏导出的档案
profile-file-newer = 这个档案来自更新的游戏版本
profile-file-damaged = 档案已损坏或不完整；请重新导出
profile-file-too-large = 档案超过了 { $limit } MiB 的上限
profile-file-unsaved-play = 还有游戏进度没有保存；请腾出磁盘空间后重试
stored-in-file = { $path }：{ $cause }
stored-browser-refuses = 浏览器不允许本页面保存数据。如需保留本次进度，请导出档案。
stored-browser-full = 浏览器的存储空间已满。请释放一些空间，或导出档案以保留本次进度。
stored-no-home = 找不到主文件夹；请设置 MAZE_RACE_HOME
stored-no-pack = 它不是关卡包
stored-newer = 它来自更新的版本
stored-damaged = 它已损坏
stored-cannot-move-aside = 它已损坏，而且无法移走：{ $cause }
stored-no-backup = 升级之前无法备份：{ $cause }
stored-busy = 另一个程序正在使用它
stored-cannot-open = 无法打开它

## Messages that only the window shows

files-note = { $note }。
files-about-worksheet = 两页 A4 纸：一页用来填写价值，一页是答案。请用浏览器打印；它无法在这里打开。
files-wrong-ending = 以 .{ $found } 结尾的文件名表示另一种格式。请改用 .{ $expected } 结尾。
files-job-failed = 由于游戏自身的错误，这项操作失败了。你的内容没有受到影响。
