title: 第一页
topics:
- 读书
- 看书
- 小说
- 阅读
- 买书
beats:
- part: opening
  say: 我读书特别扎实，一本小说读了三年，第一页都能背了。
  expects: 第二页呢？
  question: 全书六百页。
  doubt: 那页都摸黑了。
  agreement: 基础得打牢。
  silence: 您听这开头。
- part: bridge
  say: 那页最后一句：风雪夜，老周扛着一袋米，抬手正要敲门。
  expects: 然后呢？
  question: 敲谁家还不知道。
  doubt: 一个字都不差。
  agreement: 多有悬念。
  silence: 毛病就在这儿。
- part: body
  say: 每回看到这儿我就困，说声“明天再说”。第二天忘了，从头看。
  expects: 老周就站着？
  question: 书就搁在枕头边。
  doubt: 比吃药都灵。
  agreement: 睡得可香了。
  silence: 日子一长出事了。
- part: body
  say: 老周给我托梦了，手还举着：兄弟，翻一下吧，米沉。
  expects: 扛三年了！
  question: 那袋米有五十斤。
  doubt: 眉毛上全是雪。
  agreement: 人还挺客气。
  silence: 我很惭愧。
- part: body
  say: 第二天我沐浴更衣，专门买了盏台灯。老周又站了一宿。
  expects: 怎么还没翻？
  question: 我光看台灯说明书了。
  doubt: 灯有三档呢。
  agreement: 准备得充分嘛。
  silence: 夜里他又来了。
- part: body
  say: 老周说：不翻也行，你别从头看哪，我天天得重爬一遍那个坡！
  expects: 还有坡呢。
  question: 那个坡在第三行。
  doubt: 爬了一千多趟。
  agreement: 腿都练粗了。
  silence: 我心里不落忍。
- part: body
  say: 我把书挪到暖气上。老周说：雪化了，现在我站泥里。
  expects: 越帮越忙。
  question: 我想让他暖和点。
  doubt: 米都快发芽了。
  agreement: 心是好心。
  silence: 后来人更多了。
- part: body
  say: 后头的人也来了。有个姑娘问：我第八章出生，还来得及吗？
  expects: 全堵着呢。
  question: 那晚来了一屋子人。
  doubt: 坏人都改行了。
  agreement: 都挺不容易。
  silence: 我下了决心。
- part: body
  say: 上礼拜我灌了两杯浓茶，站着读，读到末一行，手直哆嗦。
  expects: 快翻哪！
  question: 我坐着怕睡着。
  doubt: 还抹了清凉油。
  agreement: 三年就等这一下。
  silence: 我蘸了口唾沫。
- part: body
  say: 哗啦！翻过去了！第二页那个白呀，跟新的一样。
  expects: 那就是新的。
  question: 还带着墨香呢。
  doubt: 我拍照留念了。
  agreement: 历史性的一步。
  silence: 我忙找老周。
- part: body
  say: 我心说老周，对不住，今天说什么也让你进屋喝口热的。
  expects: 总算到头了。
  question: 门就在眼前。
  doubt: 我眼泪都备好了。
  agreement: 人得讲良心。
  silence: 就看头一行。
- part: punch
  say: 第二页写着：老周想了想，把手放下了：“明天再说。”
  expects: 你们俩一个脾气！
asides:
- ask:
  - 什么书
  - 书名
  answer: 叫《归途》，目前还看不出往哪儿归。
- ask:
  - 谁写的
  - 作者是谁
  answer: 作者在封面上，那部分我也很熟。
- ask:
  - 多少钱
  - 书贵吗
  answer: 五十八，眼下合五十八一页。
- ask:
  - 听书
  - 看电影
  answer: 听过有声的，报完书名我就着了。
- ask:
  - 白天看
  - 早上看
  answer: 白天试过，结果添了个午觉。
- ask:
  - 家里多少书
  - 别的书
  answer: 还有二十本，塑封没拆，里头的人不遭罪。
- ask:
  - 看结尾
  - 跳着看
  answer: 不能跳，我对作者很尊重。
- ask:
  - 老周是谁
  - 干什么的
  answer: 老周是主人公，已知的是力气不小。
- ask:
  - 书签
  - 折个角
  - 做记号
  answer: 书签我有，三年了，一直夹在第一页。
- ask:
  - 多少页
  - 多厚
  - 书厚吗
  answer: 全书六百页，后头的保存得特别好。
- ask:
  - 讲的什么
  - 什么故事
  - 什么内容
  answer: 讲的是一个人走夜路，别的我不敢剧透。
- ask:
  - 谁推荐
  - 哪儿买的
  - 谁送的
  answer: 书店店员推荐的，说拿起来就放不下。
- ask:
  - 几点看
  - 啥时候看
  - 每天看多久
  answer: 每晚十点开卷，十点零二分收工。
- ask:
  - 老周多大
  - 老周长啥样
  - 老周穿
  answer: 老周四十来岁，穿件棉袄，别的还没交代。
