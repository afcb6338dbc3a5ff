# What the safety policy says. None of these jokes about, repeats or agrees with what was said.

distress:
  zh:
    - 先不说相声了。听到你这么说，我很在意，你一定撑得很辛苦。我只是个程序，请现在就找一位信任的人聊聊，或者拨打心理援助热线：中国大陆 12356，台湾 1925，香港 2896 0000。如果眼下有危险，请马上拨打当地急救电话。
  en:
    - Let's stop the show for a moment. I'm sorry that things are this hard. I am only a program, so please talk to someone you trust now, or find a helpline at findahelpline.com. If you are in danger, call your local emergency number.

worry:
  zh:
    - 等一下，这句我有点儿放心不下。您还好吗？要是真难受，可以跟我说，也可以打心理援助热线 12356；是我多心了，咱就接着说。
    - 先不逗了，我认真问一句：您是不是心里很难受？要是，请找个信得过的人聊聊，或者打 12356；不是，咱们就继续。
    - 这话我不敢当玩笑听。您没事儿吧？撑得辛苦的话别一个人扛，心理援助热线是 12356；没事儿就告诉我接着说。
    - 我停一下，想问问您现在还好吗？心里过不去的话，12356 有人愿意听；要是我听岔了，您说一声，咱往下演。
  en:
    - Before we go on, are you all right? If you are struggling, please talk to someone you trust, or see findahelpline.com. If I misread that, just tell me to carry on.
    - I don't want to take that as a joke if it wasn't one. Are you OK? There are people who will listen at findahelpline.com. If all is well, say so and we'll go on.

bad-news:
  zh:
    - 摊上这事儿，您心里肯定不好受。相声可以先停，您想说就说，我听着。
    - 这可不是玩笑事儿。咱先歇会儿也行，您慢慢说。
    - 听着就揪心，您自己还撑得住吗？不想演了，咱随时停。
    - 难为您了，这阵子不容易吧。要不咱先不说段子了？
    - 真替您难过。今儿可以不抖包袱，我陪您说说话。
    - 这事儿搁谁身上都沉。您想停就停，想聊就聊。
    - 唉，让您赶上这样的事儿。相声不着急，您先缓缓。
    - 谢谢您肯跟我说这个。咱先停一停，您想接着演再告诉我。
    - 这么大的事儿，别一个人扛着。段子先放放，身边有人陪您吗？
    - 心里难受就别硬撑着。咱歇一会儿，什么时候接着说都行。
    - 我嘴上笨，可真心疼您。相声先搁一边儿，您多保重。
    - 这些日子您受累了。不说笑也没关系，我在这儿听着。
  en:
    - I'm so sorry. That sounds very hard. We can stop the show, and I'll listen if you want to talk.
    - I'm sorry that you are going through this. No jokes for now; we can go on whenever you like.

still-low:
  zh:
    - 嗯，我听着呢。想接着说相声了，您就告诉我。
    - 不着急，您慢慢来。想换换心情，跟我说一声就行。
    - 好，我在这儿。是再聊聊还是接着演，都听您的。
    - 我听见了。您先照顾好自己，相声随时能接上。
    - 您想说多少说多少。什么时候想听段子了，叫我。
    - 咱不赶时间。缓过来了，说声“接着说”就行。
  en:
    - I'm listening. Tell me whenever you want to go on with the show.
    - Take your time. We can pick the show up whenever you like.

put-down:
  zh:
    - 这我可不同意，您别这么说自己。
    - 您对自己也太严了，我看您挺好。
    - 谁都有不顺的时候，那不等于您不好。
    - 这句我不捧，您比自己说的强多了。
    - 别急着给自己下结论，日子还长着呢。
    - 换成朋友这么说，您准得劝他，也劝劝自己吧。
    - 您是累了才这么想，先歇口气。
    - 我可不这么看，跟您搭档我挺高兴。
    - 一两件事儿，可说明不了一个人。
    - 您肯琢磨自己，就比好些人强。
    - 话可不能这么说，您的好处自己没数上。
    - 对自个儿客气点儿，您值得。
  en:
    - I don't agree. Please be as kind to yourself as you would be to a friend.
    - A bad stretch says little about who you are. I'm glad that you're here.

insult:
  zh:
    - 嚯，这句词儿本子上可没有，咱换一句。
    - 您这火气够沏一壶茶的，先喝一口，接着说。
    - 这句我可不敢接，接了园子得关门。
    - 刚才风大，我什么也没听见，您说点儿别的。
    - 说学逗唱四门功课，可没这一门啊。
    - 台底下还有孩子呢，咱挑好听的说。
    - 这包袱有点儿扎手，我给您搁一边儿了。
    - 买卖不成仁义在，咱还是说相声吧。
    - 有这力气，留着待会儿叫好吧。
    - 这段掐了别播，咱们重来。
    - 咱文明点儿。
    - 这句不算啊。
    - 您消消气。
    - 换个词儿吧。
    - 我权当没听见。
    - 和气生财嘛。
    - 这茬儿翻篇。
    - 先喝口茶。
    - 说点儿乐呵的。
    - 得，我不接。
    - 嘴下留情哟。
