// The service writes reasons, alarms and errors in English, and records keep them so. The first pattern that
// matches translates one. `{}` is copied as it is, `{*}` is translated in turn, and `{0}` is the first of them.

export const CHINESE_SENTENCES = [
  // First, so that no other pattern is tried on a person's own words.
  ["QA ({}) set the grade to {*}: {}", "质检员（{0}）将等级改为 {1}：{2}"],
  ["face {}: {*}", "第 {0} 面：{1}"],
  ["its faces were graded by rule sets whose grades cannot be compared", "各材面所用规则集的等级无法比较"],
  ["reject", "不合格"],
  ["ungraded", "未评级"],

  // Grades
  ["meets every limit of grade {}", "满足 {0} 级的全部限值"],
  ["{*} is over grade {}'s {*}", "{0}，超过 {1} 级限值 {2}"],
  ["{*} is within measuring error of grade {}'s {*}", "{0}，与 {1} 级限值 {2} 之差在测量误差以内"],
  ["{*} is not allowed in grade {}", "{0}，{1} 级不允许"],

  // Boards that were not properly seen
  ["no board in the picture: nothing stands out from the belt", "图像中没有板材：只看到传送带"],
  ["no picture was taken", "未拍到图像"],
  ["the picture is too dark to show a board (brightness {} of 255)", "图像太暗，看不到板材（亮度 {0}/255）"],
  ["the picture shows noise, not wood", "图像是噪点，不是木材"],
  ["the picture is blank or wholly out of focus: it shows no grain", "图像空白或完全失焦：看不到木纹"],
  ["the picture does not show wood: its colours are not those of a board", "图像不是木材：颜色不符"],
  ["the picture does not show wood: it has no grain", "图像不是木材：没有木纹"],
  ["the picture shows {} boards, or one with a dark gap in it", "图像中有 {0} 块板材，或一块板材中有暗缝"],
  ["a dark gap runs along the face: the picture shows two boards, or one that has split", "材面上有一条纵向暗缝：可能是两块板材，或板材已劈开"],
  ["what the picture shows is not shaped like a board: its edges are not parallel", "图像中的物体不像板材：两边不平行"],
  ["the board measures {} mm across, outside {} to {} mm: check the scale", "板宽 {0} mm，不在 {1} 至 {2} mm 之间：请检查比例尺"],
  ["only {} mm of board is in the picture; grading takes {} mm", "图像中只有 {0} mm 板材，评级至少需要 {1} mm"],
  ["{} mm per pixel is too coarse to show small defects; the limit is {}", "每像素 {0} mm 太粗，看不到小缺陷；上限为 {1}"],
  ["the rule set limits {*}, which this model does not detect", "规则集限制了{0}，但此模型不检测该缺陷"],
  ["the board runs off the picture at {*}, and is graded as shown", "板材的{0}超出图像，按所见部分评级"],
  ["the board runs off the picture at {*}", "板材的{0}超出图像"],
  ["the board {*} between {} and {} mm", "板材在 {1} 至 {2} mm 之间{0}"],
  ["the board was not seen well enough to be measured", "板材未看清，无法测量"],
  ...[
    ["is blown out by too much light", "曝光过度"],
    ["is too dark to show defects", "太暗，看不到缺陷"],
    ["has a dark patch that is no known defect", "有不属于已知缺陷的暗斑"],
    ["is blank", "图像空白"],
    ["has something other than wood on or beside it", "表面或旁边有异物"],
    ["is too blurred to show small defects", "太模糊，看不到小缺陷"],
    ["is too smeared by motion to show small defects", "运动模糊，看不到小缺陷"],
  ].flatMap(([english, chinese]) => [[english, chinese], [`the board ${english}`, `板材${chinese}`]]),
  ["its record could not be saved", "记录未能保存"],
  ["the service was cut off while this board was being inspected", "检测此板材时服务中断"],

  // The line
  ["a trigger gave no frame", "有一次触发没有得到图像"],
  ["part of a frame did not arrive", "有一帧图像不完整"],
  ["frames came faster than they could be worked on", "图像到达过快，来不及处理"],
  ["its head had passed the gate when the line started", "生产线启动时板头已过光电门"],
  ["no frame shows the board's head", "没有拍到板头"],
  ["no frame shows the board's tail", "没有拍到板尾"],
  ["only the exit gate saw this board begin", "只有出口光电门检测到板头"],
  ["something shorter than a board broke the gate", "有比板材短的物体遮挡了光电门"],
  ["the entry gate stayed blocked after the board", "板材通过后入口光电门仍被遮挡"],
  ["the exit gate has been blocked for over {} m", "出口光电门被遮挡已超过 {0} m"],
  ["the belt ran at {} m/min; the camera allows {}", "传送带速度为 {0} m/min，相机上限为 {1}"],
  ["triggers came faster than the camera's {} a second", "触发频率超过相机的每秒 {0} 帧"],
  ["the camera is not ready", "相机未就绪"],
  ["the controller reported no trigger for its tail", "控制器未报告板尾的触发"],
  ["the controller restarted ({})", "控制器已重启（{0}）"],
  ["{} of the controller's reports were lost", "丢失了 {0} 条控制器报文"],
  ["the line stopped before it had passed", "板材尚未通过，生产线即已停止"],
  ["the wood ends at {} mm, but the gate measured {} mm", "木材止于 {0} mm，但光电门测得 {1} mm"],

  // Pictures, and the reference board
  ["the disk was full", "磁盘已满"],
  ["it could not be saved: {}", "未能保存：{0}"],
  ["the retention policy purged it on {}", "已于 {0} 按保留策略删除"],
  ["The data disk has {} GB left.", "数据盘仅剩 {0} GB。"],
  ["The reference board has not been passed for too long.", "已太久没有核查标准板。"],
  ["The reference board has drifted: {*}.", "标准板发生漂移：{0}。"],
  ["{*}; {*}", "{0}；{1}"],
  ["{*} is {}, and should be {}", "{0}为 {1}，应为 {2}"],

  // Refusals
  ["changing a grade needs a reason", "改判等级必须填写理由"],
  ["no board has the id {}", "没有编号为 {0} 的板材"],
  ["this board was not seen well enough to be the baseline", "此板材未看清，不能作为基准"],
  ["this pass is no newer than the last check: pass the reference board again", "这条记录不晚于上次核查：请再过一次标准板"],

  // Parts of the sentences above
  ["{*} at {} mm", "{1} mm 处{0}"],
  ["knot ratio {}", "集中节径比 {0}"],
  ["defect area ratio {}", "缺陷面积比 {0}"],
  ["small defect density {*}", "小缺陷密度 {0}"],
  ["{} per 100 cm²", "{0} 个/100 cm²"],
  ["a knot of {} of the width", "节径比 {0}"],
  ["an edge knot of {} of the width", "材边节径比 {0}"],
  ["a knot of {}", "节径 {0}"],
  ["{*} of {} mm", "{0}长 {1} mm"],
  ["{*} and {*}", "{0}和{1}"],
  ...Object.entries({
    "live knot": "活节", "dead knot": "死节", "knot with crack": "带裂节", "knot void": "节孔", crack: "裂纹",
    resin: "树脂囊", marrow: "髓心", "mineral streak": "矿物线", "blue stain": "蓝变",
    "its head": "板头", "its tail": "板尾", "both ends": "两端", "both edges": "两边",
    "its left edge": "左边", "its right edge": "右边", "its top edge": "上边", "its bottom edge": "下边",
    width: "宽度", length: "长度", brightness: "亮度", sharpness: "清晰度",
    "faces not seen": "未拍摄的材面", wane: "钝棱", decay: "腐朽", "slope of grain": "斜纹", strength: "强度",
  }),
];
