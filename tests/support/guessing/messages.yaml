question: {zh: 猜猜是什么水果？, en: "Which fruit is it?"}
won: {zh: 猜对了！, en: Right!}
tally: {zh: "猜了 {count} 次", en: "{count} guesses"}
