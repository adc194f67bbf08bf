# Getting into a room
room = 房间
room-pitch = 在房间里，最多 32 人可以用各自的电脑比赛，同一网络或互联网均可。
room-host = 创建房间
room-join = 加入房间
room-cannot-host = 无法在这台电脑上创建房间，请检查网络。（{ $cause }）
room-port-in-use = 端口 { $usual } 已被占用，本房间改用端口 { $port }。防火墙可能需要放行这个端口。
room-connecting = 正在连接…
join-name-help = 留空则自动取名
join-as = 你要
join-race = 参赛
join-nearby = 本地网络中的房间
join-searching = 暂未找到。有些网络会隐藏房间，但链接总是可用。
join-not-searching = 无法搜索房间，请输入链接。
join-room-of = { $name }的房间
join-unnamed = 一个房间
join-again = 回到房间 { $code }
join-link = 链接
join-link-help = 输入或粘贴链接或地址
join-enter = 加入
join-code-title = 输入房间码
join-code-note = 房间码显示在房主的屏幕上。房间地址是 { $address }。
join-code = 房间码
join-code-help = 六位字母和数字
join-new-room = 在那里创建新房间
keypad-erase = 删除
link-syntax = 链接形如 192.168.1.20:7477/KQ7MZD，显示在房主的屏幕上。
link-only-a-code = 这只是房间码。请在列表中选择房间，或先输入它的地址。
link-scheme = 只能加入以 http:// 或 https:// 开头的链接。
link-code = 房间码由六位字母和数字组成，不含 0、O、1、I、L。

# Why a room cannot be joined, or has ended
refused-wrong-code = 没有这个房间码对应的房间。请对照房主的屏幕检查。
refused-many-wrong-codes = 从这里输错房间码的次数太多。请等一分钟，并检查房间码。
refused-locked = 房间已锁定。请让房主解锁。
refused-full = 房间已满。请等别人离开，或以观众身份加入。
refused-busy = 服务器太忙，请稍后再试。
refused-no-new-rooms = 那位房主不提供新房间。请输入其房间的房间码。
refused-removed = 房主已将你移出房间。
refused-replaced = 另一个游戏窗口接管了你的座位。
refused-too-frequent = 游戏向房主发送的消息过多。请重新加入。
refused-closed = 房主已关闭房间。
refused-other-version = 房主的游戏版本不同。请在两台电脑上安装同一版本。
lost-no-host = 该地址没有响应。请检查地址、房间是否开着，以及防火墙是否拦截。（{ $detail }）
lost-not-a-room = 该地址有响应，但不是 Maze Race。请检查链接。
lost-insecure = 无法建立安全连接。请检查链接和服务器的证书。（{ $detail }）
lost-broken = 房主已离线，或这台电脑断网了。
lost-unreadable = 房主发来的内容无法读取。请在两台电脑上安装同一版本。
lost-absurd = 房主发来的内容无法进行比赛。（{ $detail }）
room-interrupted = 房主没有响应，正在重试…
room-ended = 你已不在房间中
room-rounds-kept = 你已完成的对局保存在“记录”中。
room-join-again = 重新加入

# The lobby
room-counts = 选手 { $racers } / { $most } · 观众 { $watchers }
room-how-to-join = 加入方法：好友 → 加入房间
room-other-addresses = 如果这个地址不通，请试试：
room-only-here = 只有这台电脑能访问这个地址。
room-copy-link = 复制链接
room-lock = 锁定房间
room-unlock = 解锁
room-is-locked = 已锁定：新人无法加入
room-members-hint = 选择一位成员，可为其设置让步或将其移出。
room-you = { $name }（你）
room-is-host = 房主
room-has-a-handicap = 有让步
room-is-ready = 已准备
room-not-ready = 未准备
room-is-watching = 观战中
room-is-away = 重连中…
room-is-out = 已淘汰
room-contest = 赛制
room-cup = 杯赛
room-knockout = 淘汰赛
room-cup-rule = 每局按名次得分，总分最高者获胜。
room-knockout-rule = 每局淘汰最慢的选手，直到只剩一人。
room-rounds = 局数
room-rounds-count = { $count } 局
room-servers-maze = 服务器指定的迷宫
room-names = 名字
room-names-own = 自己取的
room-names-generated = 自动生成
room-ready = 我准备好了
room-unready = 还没准备好
room-waits-for-host = 由房主开始下一局。
room-starts-by-itself = 下一局将自动开始。
room-needs-a-racer = 至少需要一位选手。
room-ready-count = 已准备 { $ready } / { $racers }
room-end-match = 结束比赛
room-end-match-title = 结束比赛？
room-end-match-note = 所有人回到大厅，积分作废。
room-remove = 移出房间
room-remove-title = 移出 { $name }？
room-remove-note = 除非锁定房间，否则对方仍可换个名字回来。
room-handicap-note = 有人提前出发时，其他人要等待。更改从下一局起生效。
room-leave = 离开
room-leave-title = 离开房间？
room-leave-note = 比赛结束前回来，座位和积分仍会保留。
room-close-note = 房间运行在这个游戏里，离开后所有人的房间都会关闭。
reaction-good-luck = 祝好运！
reaction-well-done = 真棒！
reaction-wow = 哇！
reaction-oops = 哎呀！

# A generated name is one word from each list.
room-name = { $trait }{ $animal }
room-traits = 勇敢的 沉着的 敏捷的 阳光的 聪明的 快乐的 灵巧的 幸运的 大胆的 机智的 热心的
room-animals = 兔子 海豹 猫头鹰 狐狸 水獭 熊猫 老虎 仙鹤 考拉 山猫 燕子 小獾 壁虎

# A round
room-round = { $contest } · 第 { $round } / { $rounds } 局
room-dropouts = 最慢的 { $count } 位将被淘汰
room-join-the-next = 加入下一局：{ $code }
room-arrivals = 已到达 { $arrived } / { $racers }
room-time-left = 还剩 { $seconds } 秒
room-wait = 别人提前出发，你将在 { $seconds } 秒后出发
room-goal-race = 冲向旗帜。机器人和其他人跑的是同一个迷宫
room-goal-duel = 冲向旗帜。你到达之前看不到其他人
room-trapped = 从这里无路可走，可在菜单中放弃
room-you-finished = 你用时 { $time }。正在等待其他人
room-you-stopped = 你这一局已结束
room-you-watch = 你将从下一局起参赛
room-you-are-out = 你已被淘汰，可以继续观战
room-round-over = 本局结束
room-in-danger = 危险
room-menu = 菜单
room-menu-note = 比赛仍在继续，房间无法暂停。
room-end-round = 为所有人结束本局

# The standings
room-after-round = 第 { $round } / { $rounds } 局之后
room-champions = { $count ->
    [1] { $names } 获胜！
   *[other] { $names } 并列第一！
}
room-many-champions = { $count } 位选手并列第一！
room-no-champion = 没有人得分
room-final = 最终排名
room-standings = 排名
room-last-round = 上一局
room-points = 积分
room-place = 名次
room-place-among = { $ending ->
   *[other] 第 { $place } 名 / { $racers }
}
room-lobby = 大厅
room-save-results = 保存为 CSV
room-results-saved = 成绩已保存：{ $path }
room-csv-place = 第 { $round } 局名次
room-csv-seconds = 第 { $round } 局秒数
room-csv-moves = 第 { $round } 局步数
